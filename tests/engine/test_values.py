"""Positions and turns as Python objects, which they remain when they are compiled."""

import copy
import pickle

import pytest

from dicechess import Position, Turn

POSITION = Position.from_dfen("r3k3/1P6/8/8/8/8/6p1/4K2R w Kq - 0 1 RK")
VALUES = {
    "position": POSITION,
    "move": POSITION.legal_moves()[0],
    "turn": POSITION.legal_turns()[3],
    "turns": POSITION.legal_turns()[2:9],
    "explanation": POSITION.explain("e1e3"),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_value_survives_copying_and_pickling(name):
    value = VALUES[name]
    for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (twin, repr(twin)) == (value, repr(value))
        assert name == "turns" or hash(twin) == hash(value)


def test_a_turn_in_progress_can_be_played_on_after_pickling():
    progress = pickle.loads(pickle.dumps(POSITION.begin_turn("h1h2")))
    assert progress.play("e1d1").finish().uci() == "h1h2 e1d1"


def test_a_position_can_be_subclassed():
    class Labelled(Position):
        pass

    position = Labelled.from_dfen(POSITION.dfen())
    position.label = "mine"
    assert (type(position), position) == (Labelled, POSITION)
    assert position.legal_turns()[0].position == POSITION.legal_turns()[0].position


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Position("8/8/8/8/8/8/8/8 w - -"),
        lambda: Position.__new__(Position).dfen(),
        lambda: Position.__new__(Position).legal_moves(),
        lambda: Position.__new__(Position).end_turn(),
        lambda: Turn.__new__(Turn).position,
        lambda: Turn("e2e4", 0).captures_king,
    ],
)
def test_an_object_that_the_engine_did_not_make_raises_and_never_crashes(misuse):
    with pytest.raises((TypeError, AttributeError)):
        misuse()


def test_an_exhausted_iterator_stays_exhausted():
    turns = iter(VALUES["turns"])
    assert len(list(turns)) == 7
    assert list(turns) == []
