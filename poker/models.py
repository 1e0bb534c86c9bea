"""The anonymous player. Everything stored about one hangs from this row and goes with it."""

from django.db import models, transaction
from django.utils import timezone


class Player(models.Model):
    # Only a hash is kept, so a copy of the database lets nobody in as a player.
    token_hash = models.CharField(max_length=64, unique=True)
    preferences = models.JSONField(default=dict)
    created = models.DateTimeField(default=timezone.now)
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    def prefer(self, **preferences: object) -> None:
        """Store these preferences and keep the others, which another request may have changed."""
        with transaction.atomic():
            own = Player.objects.select_for_update().filter(pk=self.pk)
            stored = own.values_list("preferences", flat=True).first() or {}
            self.preferences = stored | preferences
            own.update(preferences=self.preferences)
