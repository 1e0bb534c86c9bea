"""Winamax. Its total is what is left after rake, with any uncalled bet still in it."""

from poker.histories.figures import AMOUNT, CARDS
from poker.histories.sites.site import Site
from poker.histories.transcript import Transcript

_REMARKS = "(?: out of position| and is all-in)*"


def _sum_up(said: Transcript, total: str, rake: str | None) -> None:
    said.sum_up(total, rake)
    said.total = (said.total or 0) + (said.rake or 0)


WINAMAX = Site(
    "Winamax",
    opening=r"Winamax Poker - .{0,200}?HandId: #",
    game=rf"- Hold.?em no limit \((?:[^/()]+/){{1,2}}{AMOUNT}\)",
    table_lines={
        rf"Seat (\d+): (.+) \({AMOUNT}(?:, [^()]*)?\)": Transcript.seat,
        r"Table: .* Seat #(\d+) is the button": Transcript.button_at,
        rf"Dealt to (.+) {CARDS}": Transcript.dealt_to,
        r"\*\*\* PRE-FLOP \*\*\*": Transcript.deal,
        rf"\*\*\* (?:FLOP|TURN|RIVER) \*\*\*.*{CARDS}": Transcript.board,
        rf"Total pot {AMOUNT} \| (?:No rake|Rake {AMOUNT})": _sum_up,
    },
    player_lines={
        " folds": Transcript.fold,
        " checks": Transcript.check,
        f" calls {AMOUNT}{_REMARKS}": Transcript.call,
        f" bets {AMOUNT}{_REMARKS}": Transcript.put_in,
        f" raises (?:{AMOUNT} )?to {AMOUNT}{_REMARKS}": Transcript.raise_to,
        f" posts ante {AMOUNT}{_REMARKS}": Transcript.ante,
        f" posts small blind {AMOUNT}{_REMARKS}": Transcript.small_blind,
        f" posts big blind {AMOUNT}{_REMARKS}": Transcript.big_blind,
        f" (?:posts straddle|straddles) {AMOUNT}{_REMARKS}": Transcript.straddle,
        rf" shows {CARDS}(?: \(.*\))?": Transcript.show,
        rf" collected {AMOUNT} from (?:main |side )?pot(?: \d+)?": Transcript.collect,
    },
)
