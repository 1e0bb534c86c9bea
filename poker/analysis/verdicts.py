"""The verdict on a call, reached the same way by Check a hand, the coach and the drills."""

from collections.abc import Sequence
from typing import NamedTuple

from poker import engine
from poker.engine import Cards, Equity, PotOdds, Range, Verdict


class Judgement(NamedTuple):
    verdict: Verdict | None  # None before the flop with chips behind
    next_card: Equity | None  # your share after the turn alone, where the verdict needs it


def judge_call(
    odds: PotOdds,
    equity: Equity,
    hero: Range,
    villains: Sequence[Range],
    board: Cards,
    dead: Cards = (),
) -> Judgement:
    """`equity` is that of the same hands and board, which every caller has counted already."""
    if odds.all_in or len(board) != 3:
        return Judgement(engine.verdict(odds, equity.equity, len(board)), None)
    next_card = engine.next_card_share(hero, villains, board, dead)
    return Judgement(engine.verdict(odds, equity.equity, len(board), next_card.equity), next_card)
