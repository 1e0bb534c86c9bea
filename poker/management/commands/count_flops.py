from itertools import combinations
from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from poker import index
from poker.engine.cards.deck import DECK
from poker.engine.counting import flops


class Command(BaseCommand):
    help = "Count what every starting hand makes on every flop, and rewrite data/flops.json."

    def handle(self, *args: Any, **options: Any) -> None:
        content = flops.recount(tqdm(list(combinations(DECK, 3)), desc="Flops"))
        index.record(flops.INDEX_KEY, "flops.json", content)
        self.stdout.write(f"Wrote flops.json, {len(content):,} bytes.")
