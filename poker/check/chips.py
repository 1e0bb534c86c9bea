"""The typed amounts of a question, to the chips of a decision."""

import re
from collections.abc import Callable, Mapping
from math import inf

from poker.analysis import Decision, Opponent, Rake, bet_of_size
from poker.analysis.decision import AmountError, tidy
from poker.display.formats import chips
from poker.display.units import BIG_BLINDS
from poker.engine import InputError
from poker.web.amounts import parse_amount, parse_sum

_ALL_IN = re.compile(r"all[ -]?in|max|shove|jam", re.IGNORECASE)


class Chips:
    """Reads every amount. `errors` is by parameter."""

    def __init__(self, texts: Mapping[str, str], suffixes: list[str]) -> None:
        self._texts, self._suffixes = texts, suffixes
        self.errors: dict[str, str] = {}
        self.amounts: dict[str, float] = {}
        # An opponent who has neither called nor been given an amount, so that there is no price.
        self.unexplained: str | None = None

        self._read("pot", parse_sum)
        self._read("rake", lambda text: parse_amount(text.removesuffix("%")))
        names = [name + suffix for suffix in suffixes for name in ("in", "behind", "side_pot")]
        for name in ("already_in", "stack", "rake_cap", *names):
            self._read(name, lambda text: parse_sum(text, self._of_the_pot))
        self._read("bet", lambda text: parse_sum(text, self._their_bet))

    def at(self, cards: Decision, callers: int | None, all_in: bool) -> Decision:
        """`cards` with these chips. Those beyond `callers` have called. Raises AmountError."""
        amount, bet = self.amounts.get, self.amounts.get("bet", 0.0)
        if bet and "pot" not in self.amounts:
            raise AmountError("Enter the pot too: a bet has no price without it.", "pot")
        already_in, stack = amount("already_in", 0.0) if bet else 0.0, amount("stack", inf)
        if all_in and bet > already_in:
            stack = min(stack, tidy(bet - already_in))
        called = [] if callers is None else self._suffixes[1 + callers :]
        assumed = [suffix for suffix in called if f"in{suffix}" not in self.amounts]
        bettor, *others = (
            Opponent(
                hands,
                amount(f"in{suffix}", bet if suffix in called else 0.0) if bet else 0.0,
                amount(f"behind{suffix}", inf),
                amount(f"side_pot{suffix}", 0.0),
            )
            for suffix, hands in zip(self._suffixes, cards.ranges, strict=True)
        )
        # `callers` says that the calls already made were counted in the pot.
        pot = tidy(amount("pot", 0.0) - bet * len(assumed))
        if assumed and pot < already_in:
            self.unexplained = assumed[0]
            return cards
        return Decision.of(
            cards.hero,
            bettor,
            cards.board,
            pot=pot,
            bet=bet,
            already_in=already_in,
            stack=stack,
            others=others,
            dead=cards.dead,
            rake=Rake(amount("rake", 0.0), amount("rake_cap", inf)),
        )

    def my_bet(self, decision: Decision) -> float | None:
        """Raises AmountError."""
        text = self._texts["my_bet"].strip()
        if _ALL_IN.fullmatch(text):
            if decision.all_in_to == inf:
                raise AmountError("Enter the effective stack, to say what all in is.", "stack")
            return decision.all_in_to
        if not text or self.unexplained:
            return None
        if "pot" not in self.amounts:
            raise AmountError("Enter the pot too: a bet needs a pot to win.", "pot")
        try:
            if decision.bet and text[-1] in "xX×":
                to = tidy(parse_amount(text[:-1]) * decision.bet)
            else:
                to = parse_sum(self._in_pot_units(text), lambda size: bet_of_size(decision, size))
        except InputError as error:
            raise AmountError(str(error), "my_bet") from None
        if decision.behind_after_call and 0 < to < decision.least_raise_to:
            least = chips(decision.least_raise_to)
            raise AmountError(f"Give the total that you raise to: {least} or more.", "my_bet")
        self.amounts["my_bet"] = to
        return to

    def _read(self, name: str, parse: Callable[[str], float]) -> None:
        if text := self._texts.get(name, "").strip():
            try:
                self.amounts[name] = parse(self._in_pot_units(text))
            except InputError as error:
                self.errors[name] = str(error)

    def _in_pot_units(self, text: str) -> str:
        """`100bb` is 100 where the pot is in big blinds too. Elsewhere its size is not known."""
        if not text.lower().endswith(BIG_BLINDS):
            return text
        if not self._texts["pot"].strip().lower().endswith(BIG_BLINDS):
            raise InputError("To give an amount in big blinds, give the pot in them too, as 12bb.")
        return text[: -len(BIG_BLINDS)]

    def _of_the_pot(self, size: float) -> float:
        if "pot" not in self.amounts:
            raise InputError("Enter the pot first, to take a share of it.")
        return size * self.amounts["pot"]

    def _their_bet(self, size: float) -> float:
        """A raise is sized on the pot once they have called what you have in."""
        already_in = self.amounts.get("already_in", 0.0)
        return already_in + self._of_the_pot(size) + size * already_in
