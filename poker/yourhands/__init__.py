"""Your hands: every decision of hands that a player really played, by arithmetic alone."""

from poker.yourhands.figures import analyse

__all__ = ["analyse"]
