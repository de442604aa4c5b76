"""Where an engine under test went wrong on one scenario, drawn. A report's text is untrusted."""

from dataclasses import dataclass

from dicechess_scenarios import Result

from .._drawing import Diagram, draw_board
from .results import DrawnResult, draw_result, moves_of


@dataclass(frozen=True)
class DrawnFailure:
    """A failed result, ready to show."""

    result: Result
    diagram: Diagram
    claimed_results: list[DrawnResult]  # for the first resulting position that differs

    @property
    def diagrams(self) -> list[Diagram]:
        return [self.diagram, *filter(None, (claimed.diagram for claimed in self.claimed_results))]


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
            claimed = [draw_result(position, wrong.subject, str(dfen), who) for who, dfen in sides]
            return DrawnFailure(result, diagram, claimed)
    return DrawnFailure(result, diagram, [])
