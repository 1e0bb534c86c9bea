import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from poker import index
from poker.histories.recorded.hands import HELD_OUT
from poker.measured.counting import INDEX_KEY, TRAINING, measured_file
from poker.measured.likelihood import bettor_likelihoods
from poker.measured.model import Rates
from poker.web.hands_store import HandsUnavailableError, load_hands


class Command(BaseCommand):
    help = "Regenerate data/measured.json from the recorded hands, and score it on held-out bets."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            hands = load_hands()
        except HandsUnavailableError as error:
            raise CommandError(error) from error
        content = measured_file(hands)
        index.record(INDEX_KEY, "measured.json", content)
        scores = bettor_likelihoods(Rates(json.loads(content)[TRAINING]), hands[:HELD_OUT])
        self.stdout.write(
            f"Wrote data/measured.json, {len(content):,} bytes.\n"
            f"Mean log likelihood of the cards behind {scores.bets:,} held-out bets:\n"
            f"  {scores.measured:.3f}  measured (its lead has a standard error of "
            f"{scores.standard_error:.3f})\n"
            f"  {scores.unweighted:.3f}  unweighted\n"
            f"  {scores.rule_of_thumb:.3f}  value always bets, air one time in seven"
        )
