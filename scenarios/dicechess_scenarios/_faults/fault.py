"""A known fault, and an engine that has some."""

from collections.abc import Mapping
from dataclasses import dataclass

from dicechess import dfen_fields

from .._model import Answers, Engine, Scenario, UnsupportedError
from .._variants import variant_of
from ..rules import RULES
from .known import IN_FIRST_MOVES, ONE_SIDED, ONLY_LATER
from .plain import PlainAnswers, Switches


@dataclass(frozen=True)
class Fault:
    """One way to get a rule wrong.

    Attributes:
        name: Its switch in the plain rules.
        sentence: What an engine with it does, as a clause: no capital, no full stop.
        rule: The id of the rule that it breaks.
        shows_in_first_moves: Whether it changes the legal first moves of any position.
        sides: Those that it can affect as the side to move: ``white``, ``black`` or both.
    """

    name: str
    sentence: str
    rule: str
    shows_in_first_moves: bool
    sides: tuple[str, ...]


FAULTS: Mapping[str, Fault] = {
    name: Fault(
        name,
        sentence,
        rule,
        shows_in_first_moves=table is IN_FIRST_MOVES,
        sides=(ONE_SIDED[name],) if name in ONE_SIDED else ("white", "black"),
    )
    for rule in RULES
    for table in (IN_FIRST_MOVES, ONLY_LATER)
    for name, sentence in table.get(rule, {}).items()
}


def side_to_move(dfen: str) -> str:
    """``white`` or ``black``."""
    return "white" if dfen_fields(dfen).side == "w" else "black"


def faulty_engine(*names: str) -> Engine:
    """The plain rules with these faults on, to check scenarios against."""
    on = [FAULTS[name].name for name in names]

    def engine(scenario: Scenario) -> Answers:
        if not variant_of(scenario).has_known_faults:
            raise UnsupportedError("the plain rules are those of Dice Chess alone")
        return PlainAnswers(scenario.fen_as_written, Switches(on))

    return engine
