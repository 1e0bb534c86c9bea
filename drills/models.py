"""What the drills store: every answer with its spot, and the missed spots that are to return."""

from django.db import models

from poker.models import Player


class Answer(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    drill = models.CharField(max_length=20)  # or "review"; the spot then names its own drill
    round = models.CharField(max_length=40)
    number = models.PositiveSmallIntegerField()  # from 1
    kind = models.CharField(max_length=20)
    spot = models.JSONField()
    choice = models.CharField(max_length=10)
    correct = models.BooleanField(null=True)  # None when the question is not scored
    milliseconds = models.PositiveIntegerField(null=True)  # None when the browser did not time it
    answered = models.DateTimeField()

    class Meta:
        # This stops every repeat: a double tap, a second tab, a queue sent twice.
        constraints = [
            models.UniqueConstraint(
                fields=["player", "drill", "round", "number"], name="one_answer_a_question"
            )
        ]
        indexes = [models.Index(fields=["player", "drill", "id"], name="latest_answers")]

    def __str__(self) -> str:
        return f"{self.drill} {self.round} {self.number}: {self.choice}"


class Review(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    spot = models.JSONField()
    card = models.JSONField(null=True)  # the scheduler's memory; None until the first review
    due = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["player", "due", "id"], name="due_reviews")]

    def __str__(self) -> str:
        return f"{self.spot['drill']} due {self.due:%Y-%m-%d %H:%M}"
