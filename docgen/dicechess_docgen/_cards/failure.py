"""Where an engine under test went wrong on one scenario, drawn. A report is users' text."""

from contextlib import suppress
from dataclasses import dataclass

from dicechess import DiceChessError, Position, normalize_turn
from dicechess_scenarios import Result

from .._drawing import Diagram, draw_board, draw_outcome
from .._text import describe


@dataclass(frozen=True)
class Ending:
    """The position after a turn, according to one of two who differ."""

    whose: str
    dfen: str
    diagram: Diagram | None  # None if the DFEN cannot be read
    alt: str = ""


@dataclass(frozen=True)
class Failure:
    """A failed result, ready to show."""

    result: Result
    diagram: Diagram
    endings: list[Ending]  # for the first resulting position that differs

    @property
    def diagrams(self) -> list[Diagram]:
        return [self.diagram, *(ending.diagram for ending in self.endings if ending.diagram)]


def draw_failure(result: Result) -> Failure:
    """Marks every first move that differs, or else one turn: several would be a tangle."""
    position = result.scenario.position
    drawable = [difference for difference in result.differences if moves_of(difference.subject)]
    drawn = [d for d in drawable if d.field == "expectedMoves"] or drawable[:1]
    diagram = draw_board(
        position,
        legal=[move for d in drawn if d.kind != "unexpected" for move in moves_of(d.subject)],
        forbidden=[move for d in drawn if d.kind == "unexpected" for move in moves_of(d.subject)],
    )
    for wrong in result.differences:
        if (wrong.field, wrong.kind) == ("expectedResults", "wrong"):
            sides = (("Expected", wrong.expected), ("The engine gives", wrong.actual))
            endings = [
                draw_ending(position, wrong.subject, whose, str(dfen)) for whose, dfen in sides
            ]
            return Failure(result, diagram, endings)
    return Failure(result, diagram, [])


def moves_of(subject: str) -> list[str]:
    """A difference's moves: none for a pass, a count, or text that is no turn."""
    with suppress(DiceChessError):
        return normalize_turn(subject).split()
    return []


def draw_ending(before: Position, turn: str, whose: str, dfen: str) -> Ending:
    try:
        after = Position.from_dfen(dfen, chess960=before.chess960)
    except DiceChessError:
        return Ending(whose, dfen, None)
    diagram = draw_outcome(before, " ".join(moves_of(turn)), after)
    return Ending(whose, dfen, diagram, describe(after))
