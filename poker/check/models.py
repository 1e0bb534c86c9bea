"""A player's own named ranges."""

from django.db import models

from poker.display.links import for_link
from poker.engine import parse_range
from poker.models import Player

MAX_NAME = 60
MAX_RANGES = 200


class SavedRange(models.Model):
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="saved_ranges")
    name = models.CharField(max_length=MAX_NAME)
    text = models.TextField()  # the shortest shorthand

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_range_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def for_link(self) -> str:
        return for_link(self.text, parse_range(self.text))
