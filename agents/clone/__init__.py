"""`pros-clone`, the Matiz AI that the app plays: an imitation of the professionals."""

CLONE = "pros-clone"
