"""What one game's rules say about a position."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from dicechess import Explanation, Position
from dicechess.algebraic import Pieces, Step, pieces_of, play_by_hand

from .._model import JudgesOutcome
from .._variants import Variant
from .move_names import Wording, name_of, wording

SPECIAL_MOVES = frozenset(("castling", "en-passant", "promotion"))  # the ids of their rules


class Capture(NamedTuple):
    """A turn that takes the king, the rolls for which none is shorter, and their throws."""

    turn: str
    rolls: list[tuple[int, ...]]
    throws: int


class TurnVerdict(NamedTuple):
    """Whether a whole turn is legal, by which rule, and the DFEN after it if it is."""

    explanation: Explanation
    rule: str
    result: str | None


class ResultingPosition(NamedTuple):
    """The position that somebody expects after a turn, rightly or not.

    Attributes:
        changed: The squares that differ from before the turn.
        astray: The squares that differ from what the turn's moves leave.
    """

    turn: str
    dfen: str
    position: Position
    changed: list[str]
    astray: list[str]


class PositionView:
    """A position's moves, with the reasons. Nothing here lists or counts its turns.

    With `played`, the start of a legal turn, the moves are those that come next. Everything else
    is about `position` itself.
    """

    def __init__(self, game: Variant, position: Position, played: tuple[str, ...] = ()) -> None:
        self.game = game
        self.position = position
        self.played = played

    @property
    def is_before_the_roll(self) -> bool:
        return self.game.has_dice and not self.position.dice

    @cached_property
    def pieces(self) -> Pieces:
        return pieces_of(self.position)

    @cached_property
    def legal_moves(self) -> frozenset[str]:
        return frozenset(self.game.legal_moves(self.position, self.played))

    @property
    def listed_moves(self) -> frozenset[str]:
        """The moves to show as legal."""
        return self.legal_moves

    @property
    def disputed_moves(self) -> frozenset[str]:
        """The moves that are listed but not legal, or legal but not listed."""
        return self.listed_moves ^ self.legal_moves

    @cached_property
    def forbidden_moves(self) -> dict[str, Explanation]:
        """The moves that look playable but are neither legal nor listed, each with its reason."""
        candidates = set(self.game.candidate_moves(self.position, self.played))
        return {
            move: self.game.explain_move(self.position, " ".join((*self.played, move)))
            for move in sorted(candidates - self.legal_moves - self.listed_moves)
        }

    @property
    def forbidden_by_rule(self) -> dict[str, list[str]]:
        by_rule = defaultdict(list)
        for move, explanation in self.forbidden_moves.items():
            by_rule[explanation.rule].append(move)
        return dict(by_rule)

    @cached_property
    def checked_king(self) -> int | None:
        return self.game.checked_king(self.position)

    @property
    def outcome(self) -> str | None:
        """How the game has ended, as ``expectedOutcome`` spells it. None while there are moves."""
        answers = self.game.answers(self.position)
        if self.legal_moves or not (self.game.has_outcomes and isinstance(answers, JudgesOutcome)):
            return None
        return None if (outcome := answers.outcome()) == "none" else outcome

    @cached_property
    def captures(self) -> list[Capture]:
        """Every roll that takes the king is under one of these. The likeliest come first."""
        by_turn = defaultdict(list)
        for roll, turn in sorted(self.game.king_captures(self.position).items()):
            by_turn[turn].append(roll)
        captures = [
            Capture(turn, rolls, sum(self.game.rolls[roll] for roll in rolls))
            for turn, rolls in by_turn.items()
        ]
        return sorted(captures, key=lambda capture: (-capture.throws, capture.turn))

    def judge(self, turn: str) -> TurnVerdict:
        explanation = self.game.explain_turn(self.position, turn)
        if not explanation.legal:
            return TurnVerdict(explanation, explanation.rule, None)
        rule = self.game.allowing_rule(self.position, turn) or explanation.rule
        return TurnVerdict(explanation, rule, self.game.answers(self.position).apply(turn))

    def objection(self, turn: str) -> str:
        """The reason to show beside a turn that somebody calls illegal."""
        explanation = self.game.explain_turn(self.position, turn)
        return "The engine allows this turn." if explanation.legal else explanation.reason

    def san(self, turn: str) -> str:
        return name_of(self.game, self.position, turn)

    def wording(self, text: str) -> Wording:
        return wording(self.san, text)

    def accepted_moves(self, turn: str) -> tuple[str, ...]:
        """The moves before the first that no legal turn has in its place."""
        played: tuple[str, ...] = ()
        for move in turn.split():
            if move not in self.game.legal_moves(self.position, played):
                break
            played += (move,)
        return played

    def steps(self, turn: str) -> list[Step]:
        """A turn in normal form, legal or not, as the pages play it."""
        return self._play(turn)[0]

    def clocks_after(self, turn: str) -> tuple[int, int]:
        """The halfmove clock and the move number, counted from the moves as they are written."""
        pieces, clock = dict(self.pieces), self.position.halfmove_clock
        for move in turn.split():
            count = len(pieces)
            step = play_by_hand(pieces, move, self.game.chess960)
            clock = 0 if step.moves_pawn or len(pieces) < count else clock + 1
        return clock, self.position.fullmove_number + (not self.position.side_to_move)

    def resulting_position(self, turn: str, dfen: str) -> ResultingPosition:
        """Raises `DiceChessError` if the DFEN cannot be read."""
        after = self.game.position(dfen)
        pieces, played = pieces_of(after), self._play(turn)[1]
        changed, astray = _differing(self.pieces, pieces), _differing(played, pieces)
        return ResultingPosition(turn, dfen, after, changed, astray)

    def _play(self, turn: str) -> tuple[list[Step], Pieces]:
        pieces = dict(self.pieces)
        return [play_by_hand(pieces, move, self.game.chess960) for move in turn.split()], pieces


def _differing(one: Pieces, other: Pieces) -> list[str]:
    return sorted({square for square, _ in one.items() ^ other.items()})
