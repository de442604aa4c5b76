"""Everything that one scenario's card shows, worked out by the engine."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from dicechess import Position
from dicechess_scenarios import Result, Review, Scenario, check_scenario
from dicechess_scenarios._model import (
    EXPECTATIONS,
    Expectation,
    expectations_of,
    stale_reviews,
    standing_reviews,
)
from dicechess_scenarios._variants import Variant, variant_of

from .._drawing import Diagram, draw_board, draw_outcome
from .._text import describe
from .classic import checked_king, ending
from .moves import Forbidden, PieceMoves, by_piece, by_rule
from .odds import Capture, king_captures, likeliest_moves
from .special_moves import SPECIAL_MOVES, dice_moves, special_moves
from .turns import TurnData, move_data, turn_data

_MOST_OUTCOMES = 4


@dataclass(frozen=True)
class Outcome:
    """A turn and the position that the scenario expects after it."""

    turn: str
    dfen: str
    diagram: Diagram
    alt: str


@dataclass(frozen=True)
class Card:
    """A scenario, ready to show."""

    scenario: Scenario
    game: Variant
    result: Result
    diagram: Diagram
    alt: str
    moves: list[PieceMoves]  # the scenario's own answer, or the engine's where it gives none
    disputed: frozenset[str]
    forbidden: list[Forbidden]
    illegal_turns: list[tuple[str, str]]  # each with the engine's reason
    outcomes: list[Outcome]
    captures: list[Capture]  # if the scenario gives the odds of taking the king
    turns: TurnData | None  # None when the side passes, or has yet to roll
    in_check: bool
    ending: str  # how a classical game stands, if the scenario says or there are no moves
    # What has been made from this card, so that a rebuild need not make it again.
    rendered: dict[tuple[str, ...], str] = field(default_factory=dict, compare=False)

    @property
    def reviews(self) -> list[Review]:
        """Each reviewer's last word, the latest first. Those that still count precede the stale."""
        groups = standing_reviews(self.scenario), stale_reviews(self.scenario)
        return [r for group in groups for r in sorted(group, key=lambda r: r.on)[::-1]]

    @property
    def expectations(self) -> list[Expectation]:
        """What the card shows: the scenario's own, and the engine's moves and ending without them.

        Those about the whole position come before those about one roll's turns.
        """
        shown = {row.name for row in expectations_of(self.scenario)}
        if not self.is_before_the_roll:
            shown.add("expectedMoves")
        if self.ending:
            shown.add("expectedOutcome")
        rows = [row for name, row in EXPECTATIONS.items() if name in shown]
        return sorted(rows, key=lambda row: row.op in ("moves", "turns", "apply"))

    @property
    def is_before_the_roll(self) -> bool:
        return self.game.has_dice and not self.scenario.dice

    @property
    def fails(self) -> bool:
        return self.result.status == "failed"

    @cached_property
    def struck(self) -> frozenset[str]:
        """What the card strikes out: special moves, moves of some pieces, a pass."""
        pieces = [piece for rule in self.forbidden for piece in rule.pieces]
        written = {move for piece in pieces for move in piece.moves}
        special = special_moves(m for m in dice_moves(self.scenario.position) if m.uci() in written)
        passing = ["pass"] if "" in self.scenario.illegal_turns else []
        return frozenset((*special, *passing, *(f"{piece.name} move" for piece in pieces)))

    @property
    def absent(self) -> frozenset[str]:
        """The special moves that the scenario is about, and that none of the card's turns has."""
        about = SPECIAL_MOVES.intersection(() if self.is_before_the_roll else self.scenario.tags)
        return about - self.turns.shows if self.turns else about

    @property
    def move_count(self) -> int:
        return sum(len(piece.moves) for piece in self.moves)

    @cached_property
    def piece_count(self) -> int:
        return len(self.scenario.position.piece_map())

    @property
    def diagrams(self) -> list[Diagram]:
        return [self.diagram, *(outcome.diagram for outcome in self.outcomes)]


def make_card(scenario: Scenario) -> Card:
    position, variant = scenario.position, variant_of(scenario)
    legal = set(variant.answers(position).moves())
    shown = legal if scenario.expected_moves is None else set(scenario.expected_moves)
    forbidden = sorted(set(variant.candidate_moves(position)) - legal - shown)
    verdicts = {move: variant.explain_move(position, move) for move in forbidden}
    reasons = {move: verdict.message for move, verdict in verdicts.items()}
    if not variant.has_dice:
        turns, check = move_data(position, reasons), checked_king(position)
        outcome = scenario.expected_outcome
        end = ending(position, outcome) if outcome or not legal else ""
    else:
        named = [
            *scenario.expected_results,
            *scenario.legal_turns,
            *(scenario.expected_turns or ()),
        ]
        turns, check, end = turn_data(position, named, reasons), None, ""
    captures = [] if scenario.expected_capture_rolls is None else king_captures(position)
    arrows = shown & legal if scenario.dice or not captures else likeliest_moves(captures)
    return Card(
        scenario=scenario,
        game=variant,
        result=check_scenario(scenario),
        diagram=draw_board(
            position, legal=arrows, forbidden=forbidden, disputed=shown ^ legal, check=check
        ),
        alt=describe(position),
        moves=by_piece(position, shown),
        disputed=frozenset(shown ^ legal),
        forbidden=by_rule(scenario, verdicts),
        illegal_turns=[(turn, _objection(position, turn)) for turn in scenario.illegal_turns],
        outcomes=[
            _outcome(position, turn, dfen)
            for turn, dfen in islice(scenario.expected_results.items(), _MOST_OUTCOMES)
        ],
        captures=captures,
        turns=turns,
        in_check=check is not None,
        ending=end,
    )


def _objection(position: Position, turn: str) -> str:
    explanation = position.explain(turn)
    return "The engine allows this turn." if explanation.legal else explanation.reason


def _outcome(before: Position, turn: str, dfen: str) -> Outcome:
    after = Position.from_dfen(dfen, chess960=before.chess960)
    return Outcome(turn, dfen, draw_outcome(before, turn, after), describe(after))
