from agents.advice import Advice, Option
from agents.showing import mix_of
from poker.engine.rules.actions import CALL, RAISE, Move
from tests.agents.hands import CLONE, spot

SPLIT = Advice(
    CLONE, (Option(Move(CALL), 0.4), Option(Move(RAISE, 200), 0.25), Option(Move(RAISE, 300), 0.35))
)


def test_sizes_do_not_split_the_vote_for_a_raise():
    assert SPLIT.favourite == (Move(RAISE, 300), 0.35)


def test_the_picture_gets_the_favourite_and_the_marker_of_whoever_advised():
    mix = mix_of(SPLIT, spot("AsKs"))
    assert [option.name for option in mix.options] == ["Call 100", "Raise to 300", "Raise to 200"]
    assert (mix.favourite.name, mix.favourite_kind_share) == ("Raise to 300", 0.6)
    assert mix.marker == "imitates pros, weak"
