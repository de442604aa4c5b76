"""One declared difference on a small board: our answer, and the answer under the house rule."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from dicechess import Position
from dicechess_scenarios._faults import plain_answers
from dicechess_scenarios._house_rules import DifferenceExample
from dicechess_scenarios._variants import VARIANTS, Variant
from dicechess_scenarios._view import PositionView

from .._drawing import Diagram, draw_board
from .results import DrawnResult, draw_result

_OURS, _THEIRS = "Standard rules", "House rules"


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
    def view(self) -> PositionView:
        return PositionView(self.game, self.position)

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
    view = PositionView(game, position)
    choices = [
        _allowed_turns(view, _OURS, [], ours, only_ours, only_theirs),
        _allowed_turns(view, _THEIRS, [example.fault.name], theirs, only_theirs, only_ours),
    ]
    reason = game.explain_turn(position, (only_theirs or only_ours)[0]).message
    return DrawnHouseRule(example, game, position, choices, reason, None, [])


def _allowed_turns(
    view: PositionView,
    whose: str,
    faults: list[str],
    legal: Collection[str],
    allows: list[str],
    forbids: list[str],
) -> AllowedTurns:
    """Marks one turn, since several would be unreadable. Only the move to blame is red."""
    moves = (allows or forbids)[0].split()
    blamed = len(moves) if allows else _move_to_blame(view, faults, legal, moves)
    diagram = draw_board(view.position, legal=moves[:blamed], forbidden=moves[blamed:][:1])
    return AllowedTurns(whose, diagram, allows, forbids)


def _move_to_blame(
    view: PositionView, faults: list[str], legal: Collection[str], moves: list[str]
) -> int:
    """The index of the first move that cannot be made, or else of the first that wastes a die."""
    turns = [turn.split() for turn in legal]
    sound = sum(any(t[:n] == moves[:n] for t in turns) for n in range(1, len(moves) + 1))
    for index in range(sound, len(moves)):
        played = " ".join(moves[: index + 1])
        # With no die to spare, the maximum rule has no say.
        dice = Counter(die for step in view.steps(played) for die in step.spends)
        if not dice or not dice <= Counter(view.position.dice):
            return index
        dfen = view.position.with_dice(list(dice.elements())).dfen()
        if played not in plain_answers(dfen, view.game.name, faults).turns():
            return index
    return sound
