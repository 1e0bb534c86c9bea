from argparse import ArgumentParser
from dataclasses import asdict, replace
from typing import Any

from django.core.management import CommandError

from agents import default, records
from agents.arena.matches import workers
from agents.clone.scoring import score, score_table
from agents.management.base import AgentCommand
from poker.histories.recorded.hands import HELD_OUT
from poker.web.hands_store import load_hands

VALIDATION = 1_500  # the first of the training hands


class Command(AgentCommand):
    help = "Train Matiz AI on the 9,000 training hands, and replace its weights and index entry."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, help="by default, that of the shipped weights")
        parser.add_argument(
            "--validate",
            action="store_true",
            help=f"leave {VALIDATION:,} training hands out, score on those, and save nothing",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            from agents.clone.training.recipe import METHOD, RECIPE, train
        except ModuleNotFoundError as error:
            raise CommandError(
                f"Training needs {error.name}. Run “uv sync --group train” in a clone."
            ) from error
        recipe = RECIPE if options["seed"] is None else replace(RECIPE, seed=abs(options["seed"]))
        hands, left_out = load_hands()[HELD_OUT:], VALIDATION if options["validate"] else 0
        with workers() as pool:
            weights = train(recipe, hands[left_out:], pool)
        if left_out:
            self.stdout.write(score_table(score(weights, hands[:left_out])))
        else:
            path = records.record_weights(
                default.agent_id(), weights, {"method": METHOD, **asdict(recipe)}
            )
            self.stdout.write(f"Wrote {path}, {path.stat().st_size:,} bytes.")
