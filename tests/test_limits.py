"""Limits of docs/limits.md that no other test reaches: accepted at the limit, refused past it."""

import pytest

from dicechess import DfenError, Position
from dicechess_scenarios import SuiteError, load_suite

KINGS = "7k/8/8/8/8/8/8/K7 w - -"
ABOVE_OWN_FIELD = 2  # the suite's list and the scenario


def nested(levels):
    return "[" * (levels - ABOVE_OWN_FIELD) + "]" * (levels - ABOVE_OWN_FIELD)


def digits(count):
    return "1" * count


def items(count):
    return str([0] * count)


@pytest.mark.parametrize(("value", "limit"), [(nested, 64), (digits, 100), (items, 100_000)])
def test_a_value_in_a_suite(value, limit, tmp_path):
    def load(size):
        path = tmp_path / f"{size}.json"
        scenario = f'"fen": "{KINGS} 0 1 P", "expectedMoves": [], "x-own": {value(size)}'
        path.write_text(f"[{{{scenario}}}]")
        return load_suite(path)

    assert len(load(limit).scenarios) == 1
    with pytest.raises(SuiteError, match=f"limit of {limit:,}"):
        load(limit + 1)


def test_the_length_of_a_dfen():
    def spaced(length):
        return KINGS.ljust(length - len("0 1")) + "0 1"

    assert Position.from_dfen(spaced(1000)).fen() == f"{KINGS} 0 1"
    with pytest.raises(DfenError, match="1001 characters"):
        Position.from_dfen(spaced(1001))


def test_the_digits_of_a_move_number():
    assert Position.from_dfen(f"{KINGS} 0 {digits(15)}").fullmove_number == int(digits(15))
    with pytest.raises(DfenError, match="more than 15 digits"):
        Position.from_dfen(f"{KINGS} 0 {digits(16)}")
