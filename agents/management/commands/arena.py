import json
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from agents import default, records
from agents.arena import crude, strategies
from agents.arena.matches import play_match, workers
from agents.management.base import AgentCommand, add_play_options, keeper


def match(text: str) -> tuple[str, str]:
    hero, _, rival = text.strip().lower().partition(":")
    if not {hero, rival} <= set(strategies.names()):
        raise ArgumentTypeError(f"write ONE:FIVE, each one of {', '.join(strategies.names())}")
    return hero, rival


def published_matches() -> list[tuple[str, str]]:
    agent = default.agent_id()
    return [
        *[(hero, agent) for hero in crude.STRATEGIES],
        *[(agent, rival) for rival in (*strategies.RULE_BOTS, agent)],
    ]


class Command(AgentCommand):
    help = "Play one player against five of another, and report the one's big blinds per 100 hands."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "matches",
            nargs="*",
            type=match,
            metavar="ONE:FIVE",
            help=f"from {', '.join(strategies.names())}; by default, Matiz AI's published matches",
        )
        add_play_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        figures = {}
        with workers(options["workers"]) as pool:
            for hero, rival in options["matches"] or published_matches():
                result = play_match(pool, hero, rival, options["hands"], options["seed"])
                name = records.match_name(hero, rival)
                figures[name] = result._asdict() | {"seed": options["seed"]}
                if options["record"]:
                    records.record_figures(
                        keeper(hero, rival), records.ARENA, {name: figures[name]}
                    )
                if not options["json"]:
                    self.stdout.write(f"{hero} against five of {rival}: {result}")
                    self.stdout.flush()
        if options["json"]:
            self.stdout.write(json.dumps(figures, indent=2))
