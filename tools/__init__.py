"""For working on Matiz. Nothing here ships."""
