"""Ignition, Bovada and Bodog. Players go by their position, and every hand is given."""

from poker.histories.figures import AMOUNT, CARDS
from poker.histories.sites.site import Site
from poker.histories.transcript import Transcript

_DOES = r"(?: \[ME\])? ?: "
_WHY = r"(?: chip info)?(?: ?\([a-z -]+\))?"  # a timeout, a disconnection, or (raise)


def _seat(said: Transcript, number: str, name: str, is_you: str | None, stack: str) -> None:
    said.seat(number, name, stack)
    if is_you:
        said.you = name
    if name == "Dealer":
        said.button_at(number)


def _all_in(said: Transcript, name: str, amount: str) -> None:
    (said.put_in if said.is_dealt else said.ante)(name, amount)


def _deal(said: Transcript) -> None:
    """An all-in so far was taken for an ante. Any of it above the others' antes was a blind."""
    said.deal()
    all_in = [name for name, stack in said.stacks.items() if said.dead[name] == stack]
    ante = min((said.dead[name] for name in said.stacks if name not in all_in), default=0)
    for name in all_in:
        if said.dead[name] > ante:
            said.live[name], said.dead[name] = said.dead[name] - ante, ante
            if name == "Big Blind":
                said.big = name
            else:
                said.small = said.small or name


IGNITION = Site(
    "Ignition",
    opening=r"(?:Ignition|Bovada|Bodog)(?:\.\w+| UK| Canada|88)? Hand #",
    game=rf"HOLDEM(?:ZonePoker)? (?:No Limit|Tournament)(?:.*Level \d+ \([^/()]+/{AMOUNT}\))?",
    table_lines={
        rf"Seat (\d+): (.+?)( \[ME\])? \({AMOUNT} in chips\)": _seat,
        r"\*\*\* HOLE CARDS \*\*\*": _deal,
        rf"\*\*\* (?:FLOP|TURN|RIVER) \*\*\*.* {CARDS}": Transcript.board,
        rf"Total Pot ?\({AMOUNT}\)": Transcript.sum_up,
        f"Board {CARDS}": Transcript.board_in_summary,
    },
    player_lines={
        f"{_DOES}Card dealt to a spot {CARDS}": Transcript.holds,
        f"{_DOES}Folds?{_WHY}(?: & shows.*)?": Transcript.fold,
        rf"{_DOES}Leave ?\(Auto\)": Transcript.leave,
        f"{_DOES}Checks?{_WHY}": Transcript.check,
        f"{_DOES}Calls?{_WHY} {AMOUNT}": Transcript.call,
        f"{_DOES}(?:Raises|All-in){_WHY} {AMOUNT} to {AMOUNT}": Transcript.raise_to,
        f"{_DOES}(?:Bets?|Raises){_WHY} {AMOUNT}": Transcript.put_in,
        f"{_DOES}All-in{_WHY} {AMOUNT}": _all_in,
        f"{_DOES}Ante chip {AMOUNT}": Transcript.ante,
        f"{_DOES}(?:Ante/)?Small blind {AMOUNT}": Transcript.small_blind,
        f"{_DOES}Big blind(?:/Bring in)? {AMOUNT}": Transcript.big_blind,
        f"{_DOES}Posts (?:dead )?(?:chip )?{AMOUNT}": Transcript.post,
        f"{_DOES}Showdown.*": Transcript.show,
        f"{_DOES}Return uncalled (?:portion of bet|blind) {AMOUNT}": Transcript.take_back,
        f"{_DOES}Hand result(?:-Side pot)? {AMOUNT}": Transcript.collect,
    },
)
