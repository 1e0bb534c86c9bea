"""Real hands: recorded spots, the comparison and the reveal."""
