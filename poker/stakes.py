"""The game that Matiz deals, drills and trains at, and that the recorded hands were played at."""

PLAYERS = 6
BLINDS = (50, 100)
BIG_BLIND = BLINDS[1]
FULL_STACK = 100 * BIG_BLIND
STACKS = (FULL_STACK,) * PLAYERS
