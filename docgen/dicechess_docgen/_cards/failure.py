"""Where an engine under test went wrong on one scenario, drawn. A report's text is untrusted."""

from contextlib import suppress
from dataclasses import dataclass

from dicechess import DiceChessError, Position, normalize_turn
from dicechess_scenarios import Result

from .._drawing import Diagram, draw_after_turn, draw_board
from .._text import describe


@dataclass(frozen=True)
class ClaimedResult:
    """The position after a turn according to one side of a disagreement, `whose`."""

    whose: str
    dfen: str
    diagram: Diagram | None  # None if the DFEN cannot be read
    alt: str = ""


@dataclass(frozen=True)
class DrawnFailure:
    """A failed result, ready to show."""

    result: Result
    diagram: Diagram
    claimed_results: list[ClaimedResult]  # for the first resulting position that differs

    @property
    def diagrams(self) -> list[Diagram]:
        return [
            self.diagram,
            *(claimed.diagram for claimed in self.claimed_results if claimed.diagram),
        ]


def draw_failure(result: Result) -> DrawnFailure:
    """Marks every first move that differs, or else one turn: several would be unreadable."""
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
            claimed_results = [
                draw_claimed_result(position, wrong.subject, whose, str(dfen))
                for whose, dfen in sides
            ]
            return DrawnFailure(result, diagram, claimed_results)
    return DrawnFailure(result, diagram, [])


def moves_of(subject: str) -> list[str]:
    """A difference's moves: none for a pass, a count, or text that is not a turn."""
    with suppress(DiceChessError):
        return normalize_turn(subject).split()
    return []


def draw_claimed_result(before: Position, turn: str, whose: str, dfen: str) -> ClaimedResult:
    try:
        after = Position.from_dfen(dfen, chess960=before.chess960)
    except DiceChessError:
        return ClaimedResult(whose, dfen, None)
    diagram = draw_after_turn(before, " ".join(moves_of(turn)), after)
    return ClaimedResult(whose, dfen, diagram, describe(after))
