"""How any limit says no."""

import math

from poker.display.formats import counted


class OverLimitError(Exception):
    """Left uncaught, it becomes a 429 page with Retry-After. The message is fit for the visitor."""

    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = max(1, math.ceil(seconds))
        minutes = math.ceil(self.seconds / 60)
        wait = counted(minutes, "minute") if minutes > 1 else counted(self.seconds, "second")
        super().__init__(f"Your network has asked for {what}. Try again in {wait}.")
