"""The base app: Check a hand, and all that the other apps share."""
