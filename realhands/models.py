"""A player's answers. Each is whole in itself: it needs neither the hands file nor the agent."""

from django.db import models
from django.utils import timezone

from agents.advice import Advice, Option
from poker.engine.cards.deck import Cards, parse_cards
from poker.engine.rules.actions import STREET_NAMES, Move
from poker.models import Player
from realhands.spots import Address

ROUND = 10  # answers


class RealAnswers(models.QuerySet["RealAnswer"]):
    def of(self, player: Player | None) -> "RealAnswers":
        return self.filter(player=player) if player else self.none()

    def at(self, address: Address) -> "RealAnswer | None":
        return self.filter(hand=address.hand, decision=address.decision).first()

    def give_away(self, address: Address) -> bool:
        """Whether the Pro's move here has been shown: by a later spot's action, or by a reveal."""
        shown = models.Q(decision__gt=address.decision) | models.Q(turned_over=True)
        return self.filter(shown, hand=address.hand).exists()

    def in_round(self, number: int) -> "RealAnswers":
        last = number * ROUND
        return self.filter(number__gt=last - ROUND, number__lte=last).order_by("number")


class RealAnswer(models.Model):
    """Kinds are the engine's: fold, check, call, bet or raise. A `to` is 0 but for the last two."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="real_answers", db_index=False)
    number = models.PositiveIntegerField()  # among this player's answers, from 1
    answered = models.DateTimeField(default=timezone.now)
    turned_over = models.BooleanField(default=False)  # the player went on to see the whole hand

    hand = models.PositiveSmallIntegerField()
    decision = models.PositiveSmallIntegerField()
    street = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    hole = models.CharField(max_length=4)
    board = models.CharField(max_length=10)  # as it stood at the decision
    pot = models.PositiveIntegerField()
    to_call = models.PositiveIntegerField()
    facing = models.BooleanField()

    your_kind = models.CharField(max_length=5)
    your_to = models.PositiveIntegerField()
    pro_kind = models.CharField(max_length=5)
    pro_to = models.PositiveIntegerField()

    # Matiz AI as it was at the time. The kind and the mix are empty if it could not play.
    ai_agent = models.CharField(max_length=32)  # its id
    ai_kind = models.CharField(max_length=5)
    ai_mix = models.JSONField()  # [kind, to, share] for each move that it makes
    ai_learned = models.BooleanField()  # whether it was trained on this hand
    ai_weights = models.CharField(max_length=8)  # the start of their SHA-256

    objects = RealAnswers.as_manager()

    class Meta:
        db_table = "realhands_answer"
        constraints = [
            models.UniqueConstraint(fields=["player", "hand", "decision"], name="one_real_answer"),
            models.UniqueConstraint(fields=["player", "number"], name="real_answers_in_order"),
        ]

    def __str__(self) -> str:
        return f"Hand {self.hand}, decision {self.decision}: {self.your_kind}"

    @property
    def round(self) -> int:
        return round_of(self.number)

    @property
    def ends_round(self) -> bool:
        return self.scored and self.number % ROUND == 0

    @property
    def scored(self) -> bool:
        """An answer to a spot that had been given away is compared, but never saved."""
        return self.pk is not None

    @property
    def matched(self) -> bool:
        """In kind: the size of a bet is shown, but never scored."""
        return self.your_kind == self.pro_kind

    @property
    def advice(self) -> Advice | None:
        options = [Option(Move(kind, to), share) for kind, to, share in self.ai_mix]
        return Advice(self.ai_agent, tuple(options)) if options else None

    @property
    def ai_matched(self) -> bool:
        return self.ai_kind == self.pro_kind

    @property
    def street_name(self) -> str:
        return STREET_NAMES[self.street]

    @property
    def hole_cards(self) -> Cards:
        return parse_cards(self.hole)


def round_of(number: int) -> int:
    """The round, from 1, that holds a player's answer of this number."""
    return (number - 1) // ROUND + 1
