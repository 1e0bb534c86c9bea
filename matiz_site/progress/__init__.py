"""A player's progress across every part of Matiz."""
