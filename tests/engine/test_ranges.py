import pickle
import signal
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.notation import LONG_RUNS, PARSERS, longest_text
from poker import engine
from poker.engine import Range, parse_range, range_text
from poker.engine.cards.combos import CELL_NAMES, COMBO_CARDS, COMBOS
from poker.engine.ranges.baseline import BASELINE, BASELINE_TEXT
from poker.engine.ranges.ordering import cells_by_strength
from tests.cases import each_case


@each_case("ranges")
def test_ranges_are_read_or_refused(case):
    check_case(case)


@each_case("dialects")
def test_other_tools_notations_read_as_those_tools_mean_them(case):
    check_case(case)


def check_case(case):
    if case["combos"] == "error":
        with pytest.raises(engine.InputError):
            parse_range(case["text"])
        return
    hands = parse_range(case["text"])
    assert (len(hands), hands.weight) == (case["combos"], pytest.approx(case["weight"]))
    assert parse_range(range_text(hands)) == hands


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("J♠️ J♦️", "JsJd"),
        ("[Js, Jd]", "JsJd"),
        ("Js Jd:0.5 10h 9h", "JsJd:0.5, Th9h"),
        ("JJ - 99, QQ +", "99+"),
        ("1010+, 109s", "TT+, T9s"),
        ("top 15 %", "15%"),
        ("any2", "100%"),
        ("AKs : 50 %\r\nAQs:.25\tAJs:1e-3", "AKs:0.5, AQs:0.25, AJs:0.001"),
        ('\ufeff"QQ+, AKs"', "QQ+, AKs"),
        ("[50]JTs, KJo:1[/50]", "JTs:0.5, KJo"),
        ("QQ+, KK:0, 55", "AA, QQ, 55"),
        ("AJ+", "AK, AQ, AJ"),
        ("QQ+. AKs:0.5. AQs.", "QQ+, AKs:0.5, AQs"),
        ("AK suited, AQ offsuit, KQ Off-suit:0.5, QJ off", "AKs, AQo, KQo:0.5, QJo"),
        ("Any two cards", "random"),
        ("any 22", "random"),
        ("top15%", "15%"),
        ("(15%)", "15%"),
        ("AA,22,5%", "22, 5%"),
        ("\u2018AA、KK\u2019", "KK+"),
        ("\u2066AKs\u2069", "AKs"),
        ("AKs:5.000000e-01,AA:1.000000e+00", "AA, AKs:0.5"),
        ("AKs:1e-15", "AKs:0.000000000001"),
        ("[50.0]AA[/50]", "AA:0.5"),
        ("QQ+, 40 % ( AJs+, KQs:0.1 ), 77 (66)", "QQ+, AJs+:0.4, KQs:0.1, 77, 66"),
        ("#UTG#, .5(Js Jd), 1(AA)", "JsJd:0.5, AA"),
        ("AA, 62.5: KK, QQ; 75:22, 33:55, 44:0.5", "AA, KK-QQ:0.625, 22:0.75, 55:0.33, 44:0.5"),
        ("22:77+, 60:(AK, AQ)", "77+:0.22, AQ+:0.6"),
        ("22:0.5, 33:1, 44:25%, 55:1e-1", "22:50%, 33, 44:0.25, 55:0.1"),
        ("{QQ+, AsKs}\nWeights: AKs:60%, JJ:10%", "QQ+, AsKs:0.6"),
        ("Kxs, Axo:0.5", "K2s+, AKs, A2o+:0.5"),
        ("AX", "A2+"),
        ("A*", "A2+, AA"),
        ("(AK, AQ) @ 50, 22@12.5%", "AQ+:0.5, 22:0.125"),
        ("TT+@100, AA@50, 99+@20", "TT+, 99:0.2"),
        ("QQ+, KK@50", "QQ, AA, KK:0.5"),
        ("AA, TT+!AA!KK@50", "AA, QQ-TT:0.5"),
        ("(TT+, AK) ! (AA, AKo)", "KK-TT, AKs"),
        ("TT+, AK, !AA", "KK-TT, AK"),
        ("*!(100%!AA)", "AA"),
        ("Axs!Ahxh!A2s+!AKs, (AA", "AA"),
    ],
)
def test_ranges_as_people_type_them(typed, clean):
    assert parse_range(typed) == parse_range(clean)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("QQ+,AZs", "“AZs” is not a hand"),
        ("AA, AKs:0,25", "Write a weight with a point"),
        ("AKs:0. 55", "is unclear"),
        ("Ah 9 suited", "“Ah” is one card"),
        ("22,5%", "as in 22.5%"),
        ("AKs:0,25%", "Write a weight with a point"),
        ("AA, AKs (50%)", "after a colon"),
        ("[50]AA[/25]", "does not close"),
        ("QQ+, \u0410Ks", "cyrillic capital letter a"),
        ("AK♠", "Give each card a suit"),
        ("AA, Kh", "“Kh” is one card"),
        ("AAs", "neither suited nor offsuit"),
        ("A5s-A2o", "do not match"),
        ("AA-AK", "do not match"),
        ("[50]AA", "never closed"),
        ("AA[/50]", "out of place"),
        ("[150]AA[/150]", "from 0 to 1"),
        ("AA:-1", "from 0 to 1"),
        ("120%", "more than all hands"),
        ("40%(AJs+", "never closed"),
        ("40(AJs+)", "from 0 to 1"),
        ("AA, 22:75", "from 0 to 1"),
        ("AA, 55:", "from 0 to 1"),
        ("120:AA", "from 0 to 1"),
        ("KK@150", "from 0 to 1"),
        ("0.5:AA", "a fraction, or per cent"),
        ("KK@0.5", "a fraction, or per cent"),
        ("100:AA,62,5:KK", "with a point"),
        ("AxKx", "tools read it differently"),
        ("TT+!", "hands to take out"),
        ("(" * 21, "20 brackets"),
        ("AA:0", "no hands left"),
        ("AA," * 20_000, "50,000 characters"),
        ("*," * 4_001, "4,000 terms"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(engine.InputError, match=cause):
        parse_range(text)


@pytest.mark.parametrize(
    "text",
    [
        "QQ+, AKs:0.5",
        "JJ-99, 22, A5s-A2s, KTo+",
        "AQ+",
        "A2s+, AJo+",
        "KQs-65s",
        "TT, 76s, 5h5c",
        "random:0.25",
    ],
)
def test_the_writer_gives_ordinary_shorthand(text):
    assert range_text(parse_range(text)) == text


terms = st.sampled_from(
    [*CELL_NAMES, "22+", "A2+", "K9s+", "T9-32", "30%", "random"]
    + [engine.cards_text(cards) for cards in COMBO_CARDS[::9]]
)
weights = st.sampled_from(["", "", "", ":0", ":0.5"]) | st.floats(0, 1).map(":{}".format)


@given(st.lists(st.tuples(terms, weights).map("".join), max_size=40))
def test_every_form_of_a_range_reads_back_the_same(parts):
    hands = parse_range(", ".join([*parts, "7h2c"]))
    assert parse_range(range_text(hands)) == hands
    assert Range.from_bytes(hands.to_bytes()) == hands
    assert pickle.loads(pickle.dumps(hands)) == hands


def test_a_range_of_1326_different_weights_fits_the_limit():
    random = Random(1)
    text = ", ".join(f"{engine.cards_text(cards)}: {random.random()}" for cards in COMBO_CARDS)
    assert len(parse_range(text)) == COMBOS


@given(st.text("AKT10952shdo+-:%.,[]/ e♠()!@x*#") | st.text())
def test_any_text_is_a_range_or_a_clear_error(text):
    with suppress(engine.InputError):
        assert len(parse_range(text)) > 0


@pytest.fixture
def watchdog():
    """Fail rather than hang. A pattern that goes back over one long run needs many seconds."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("The parser stalled."))
    signal.setitimer(signal.ITIMER_VIRTUAL, 10)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize("run", LONG_RUNS, ids=ascii)
def test_no_long_run_stalls_a_parser(run, watchdog):
    for start in ("", "AA:", "Ah"):
        for parse, limit in PARSERS:
            with pytest.raises(engine.InputError):
                parse(longest_text(start, run, limit))


def test_a_range_is_a_collection_of_hands():
    hands = parse_range("AKs, 2d2c:0.5")
    assert sorted(map(engine.cards_text, hands)) == ["2d2c", "AcKc", "AdKd", "AhKh", "AsKs"]
    assert all(hand in hands for hand in [*hands, "Kh Ah", "AKs", "2c2d", hands])
    assert not any(hand in hands for hand in ["AhKd", "AK", engine.parse_cards("2h2s")])
    assert [hands.weight_of(text) for text in ("2c2d", "AK", "33")] == [0.5, 4, 0]


def test_ranges_combine_by_weight():
    one, other = parse_range("QQ+, AKs:0.5"), parse_range("KK:0.25, AKs, 22")
    assert one | other == parse_range("QQ+, AKs, 22")
    assert one & other == parse_range("KK:0.25, AKs:0.5")
    assert one - other == parse_range("AA, QQ, KK:0.75")
    assert one - "AA" | "JJ" == parse_range("KK-JJ, AKs:0.5")
    assert not one - one


@pytest.mark.parametrize("cut", [0, 5, -1])
def test_packed_bytes_that_were_cut_short_are_refused(cut):
    with pytest.raises(engine.InputError, match="damaged"):
        Range.from_bytes(BASELINE["CO"].to_bytes()[:cut])


def test_blockers_remove_the_hands_that_hold_them():
    assert len(parse_range("AA, AKs").without(engine.parse_cards("AsKh"))) == 3 + 2


def test_the_top_hands_follow_the_known_order_and_grow_by_whole_cells():
    names = [CELL_NAMES[cell] for cell in cells_by_strength()]
    assert (names[:8], names[-1]) == (["AA", "KK", "QQ", "JJ", "TT", "99", "88", "AKs"], "32o")
    for percent in range(1, 101):
        assert abs(len(parse_range(f"{percent}%")) - COMBOS * percent / 100) <= 6


@pytest.mark.parametrize(
    ("seat", "combos"),
    [("UTG", 132), ("MP", 200), ("CO", 340), ("Button", 546), ("Small blind", 422)],
)
def test_every_chart_entry_adds_a_hand(seat, combos):
    entries = BASELINE_TEXT[seat].split(", ")
    assert len(BASELINE[seat]) == combos
    for entry in entries:
        others = [other for other in entries if other is not entry]
        assert len(parse_range(", ".join(others))) < combos, entry
