"""One declared difference on a small board: our answer, and the answer under the house rule."""

from dataclasses import dataclass

from dicechess import Position
from dicechess_scenarios._house_rules import DifferenceExample
from dicechess_scenarios._variants import VARIANTS, Variant

from .._drawing import Diagram, draw_board
from .results import DrawnResult, draw_result

_OURS, _THEIRS = "Our rules", "House rules"


@dataclass(frozen=True)
class AllowedTurns:
    """The turns that one side allows and the other does not, and the reverse."""

    whose: str
    diagram: Diagram
    allows: list[str]
    forbids: list[str]


@dataclass(frozen=True)
class DrawnHouseRule:
    """Has `choices` if the two games differ on what is legal, and else `claimed_results`."""

    example: DifferenceExample
    game: Variant
    position: Position
    choices: list[AllowedTurns]
    reason: str  # what our rules say about the first turn that differs
    start: Diagram | None
    claimed_results: list[DrawnResult]

    @property
    def diagrams(self) -> list[Diagram]:
        sides = [choice.diagram for choice in self.choices]
        results = [claimed.diagram for claimed in self.claimed_results]
        return [diagram for diagram in (self.start, *sides, *results) if diagram]


def draw_house_rule(example: DifferenceExample) -> DrawnHouseRule:
    game, ours, theirs = VARIANTS[example.variant], example.ours, example.theirs
    position = game.position(example.dfen)
    if isinstance(ours, str) or isinstance(theirs, str):
        sides = ((_OURS, ours), (_THEIRS, theirs))
        results = [draw_result(position, example.turn, str(dfen), whose) for whose, dfen in sides]
        start = draw_board(position, legal=example.turn.split())
        return DrawnHouseRule(example, game, position, [], "", start, results)
    only_ours, only_theirs = sorted(ours - theirs), sorted(theirs - ours)
    choices = [
        _allowed_turns(position, _OURS, only_ours, only_theirs),
        _allowed_turns(position, _THEIRS, only_theirs, only_ours),
    ]
    reason = game.explain_turn(position, (only_theirs or only_ours)[0]).message
    return DrawnHouseRule(example, game, position, choices, reason, None, [])


def _allowed_turns(
    position: Position, whose: str, allows: list[str], forbids: list[str]
) -> AllowedTurns:
    """Marks one turn: several would be unreadable."""
    if allows:
        diagram = draw_board(position, legal=allows[0].split())
    else:
        diagram = draw_board(position, forbidden=forbids[0].split())
    return AllowedTurns(whose, diagram, allows, forbids)
