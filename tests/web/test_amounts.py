import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker.display.formats import chips
from poker.engine import InputError
from poker.web.amounts import parse_amount


@pytest.mark.parametrize(
    ("amount", "spellings"),
    [
        (1250, ["1250", "1,250", "1 250", "1\u202f250", "1'250", " $1,250 ", "1250."]),
        (12.5, ["12.5", "12,5", "12,50", "12.500", "12,5 €", "\uff11\uff12.\uff15"]),
        (1250.5, ["1,250.5", "1.250,50", "1 250,5"]),
        (1_250_000, ["1,250,000", "1.250.000", "12,50,000"]),
        (0.125, ["0,125", ".125"]),
        (0, ["0", "0.00"]),
    ],
)
def test_an_amount_reads_the_same_however_it_is_written(amount, spellings):
    assert [parse_amount(text) for text in spellings] == [amount] * len(spellings)


@pytest.mark.parametrize(
    "text", ["-1", "−1", "nan", "1e3", ".", "$", "1,2,3", "12 5", "5k", "0.001", "2²", "1" * 31]
)
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        parse_amount(text)


@given(st.integers(0, 10**11))
def test_an_amount_as_matiz_writes_it_reads_back(cents):
    assert parse_amount(chips(cents / 100)) == cents / 100
