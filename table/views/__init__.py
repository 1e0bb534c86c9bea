"""The Table's pages: `play` for the hand in progress, `past` for those that are over."""
