"""The arena: measuring Matiz AI by play, against fixed opponents and one that learns."""
