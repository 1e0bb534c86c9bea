import pytest

from poker import engine
from tests.cases import each_case


def ask(case):
    villains = [engine.parse_range(text) for text in case["villains"]]
    return engine.equity(
        engine.parse_range(case["hero"]), villains, engine.parse_cards(case["board"])
    )


@each_case("equity")
def test_equity_matches_outside_enumerations(case):
    if case.get("error"):
        with pytest.raises(engine.InputError):
            ask(case)
        return
    result = ask(case)
    assert result.exact
    assert result.win + result.tie + result.lose == pytest.approx(1, abs=1e-12)
    for figure in {"win", "tie", "equity"} & case.keys():
        assert getattr(result, figure) == pytest.approx(case[figure], abs=1e-9)
