import json
from argparse import ArgumentParser
from typing import Any

from agents import records
from agents.clone import CLONE
from agents.clone.policy import Clone
from agents.clone.scoring import score, score_table
from agents.loading import load
from agents.management.base import AgentCommand, add_output_options
from poker.histories.recorded.hands import HELD_OUT
from poker.web.hands_store import load_hands


class Command(AgentCommand):
    help = "Accuracy the shipped weights on the professionals' decisions in the held-out hands."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_output_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        scores = score(Clone(CLONE, load(CLONE).weights), load_hands()[:HELD_OUT])
        if options["record"]:
            records.record_figures(CLONE, records.HELD_OUT, scores)
        self.stdout.write(json.dumps(scores, indent=2) if options["json"] else score_table(scores))
