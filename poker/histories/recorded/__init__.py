"""The 10,000 recorded hands: getting them from their publisher, and reading them."""
