import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker import engine
from tests.cases import each_case


@each_case("cards")
def test_cards_are_read_or_refused(case):
    if case["cards"] == "error":
        with pytest.raises(engine.InputError):
            engine.parse_cards(case["text"])
    else:
        assert engine.cards_text(engine.parse_cards(case["text"])) == "".join(case["cards"])


@pytest.mark.parametrize(
    "text",
    ["Q♡ 10♢", "\ufeffqh\u00a010D\n", "(Qh) (Td)", "Qh-Td", "\uff31h Td", "Q ♥ 10 ♦", "Q❤️ T♦️."],
)
def test_cards_as_people_paste_them(text):
    assert engine.cards_text(engine.parse_cards(text)) == "QhTd"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("K\u0441 4d", "cyrillic small letter es"),
        ("8d 8d", "8♦ appears twice"),
        ("AhK", "“K” needs a suit"),
        ("Ah 3x", "“x” in “3x” is not a suit"),
        ("Ah " * 200, "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(engine.InputError, match=cause):
        engine.parse_cards(text)


@given(st.lists(st.integers(0, 51), unique=True))
def test_written_cards_read_back(cards):
    assert engine.parse_cards(engine.cards_text(cards)) == tuple(cards)
