"""One declared difference on a small board: our answer, and the answer under the house rule."""

from dataclasses import dataclass
from itertools import chain

from dicechess import Position
from dicechess_scenarios._house_rules import Example
from dicechess_scenarios._variants import VARIANTS, Variant

from .._drawing import Diagram, draw_board
from .._text import describe
from .failure import Ending, draw_ending

_OURS, _THEIRS = "Our rules", "House rules"


@dataclass(frozen=True)
class Choice:
    """The turns that one side allows and the other does not, and the reverse."""

    whose: str
    diagram: Diagram
    allows: list[str]
    forbids: list[str]


@dataclass(frozen=True)
class HouseRule:
    """It has `choices` if the two differ on what is legal, and otherwise `endings`."""

    example: Example
    game: Variant
    position: Position
    choices: list[Choice]
    reason: str  # ours, on the first of the turns
    start: Diagram | None
    endings: list[Ending]

    @property
    def alt(self) -> str:
        return describe(self.position)

    @property
    def diagrams(self) -> list[Diagram]:
        sides = [choice.diagram for choice in self.choices], [end.diagram for end in self.endings]
        return [diagram for diagram in chain([self.start], *sides) if diagram]


def draw_house_rule(example: Example) -> HouseRule:
    game, ours, theirs = VARIANTS[example.variant], example.ours, example.theirs
    position = game.position(example.dfen)
    if isinstance(ours, str) or isinstance(theirs, str):
        sides = ((_OURS, ours), (_THEIRS, theirs))
        endings = [draw_ending(position, example.turn, whose, str(dfen)) for whose, dfen in sides]
        start = draw_board(position, legal=example.turn.split())
        return HouseRule(example, game, position, [], "", start, endings)
    only_ours, only_theirs = sorted(ours - theirs), sorted(theirs - ours)
    choices = [
        _choice(position, _OURS, only_ours, only_theirs),
        _choice(position, _THEIRS, only_theirs, only_ours),
    ]
    reason = game.explain_turn(position, (only_theirs or only_ours)[0]).message
    return HouseRule(example, game, position, choices, reason, None, [])


def _choice(position: Position, whose: str, allows: list[str], forbids: list[str]) -> Choice:
    """Marks one turn: several would be a tangle."""
    if allows:
        diagram = draw_board(position, legal=allows[0].split())
    else:
        diagram = draw_board(position, forbidden=forbids[0].split())
    return Choice(whose, diagram, allows, forbids)
