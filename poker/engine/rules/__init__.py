"""The rules of a hand: betting, pots, the price of a call, and PHH actions."""
