"""Cards, the two-card combos, what beats what, and what a hand is called."""
