"""What a game must provide for its scenarios to be read, checked and drawn."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from dicechess import DfenError, IllegalMoveError, Position, dfen_warnings, perft, perft_divide

from .._model import EXPECTATIONS

if TYPE_CHECKING:
    from dicechess import Explanation

    from .._house_rules import HouseRules
    from .._model import Answers, Scenario, ValidationLog

DEFAULT_VARIANT = "dice"  # the game of a scenario or request that names none

Roll = tuple[int, ...]


class Setup(NamedTuple):
    position: Position
    fen_as_written: str
    default_title: str


class Variant(ABC):
    """One game's rules.

    A `Position` holds the board of either game, but its own methods play Dice Chess. Code that
    serves both games asks the variant instead.

    Attributes:
        name: The value of a scenario's ``variant``.
        title: What readers call the game.
        has_dice: Whether a roll decides a turn of micro-moves. If not, a turn is one move, and
            there is check.
        has_known_faults: Whether the plain rules, and so the known faults, can play it.
        has_outcomes: Whether it has checkmate and stalemate.
        chess960: Whether king and rooks may start on any file, and castle as in Chess960.
        notation: What a written position is called.
        turn_word: What a whole turn is called.
        rules: The title of each rule, by the id that tags and explanations use.
        rolls: Each distinct roll, and how many throws of the dice give it.
        fen_rules: The rule that sets each field of a position after a turn.
        house_rules: Those of the folder whose game it is, if it has any.
        ignore: The kinds of bookkeeping that are left out when results are compared.
        plays_as_our_engine: Whether the bitboard engine, and so its bots, play by these rules.
    """

    name: str
    title: str
    has_dice: bool
    has_known_faults = False
    has_outcomes = False
    chess960 = False
    notation: str
    turn_word: str
    rules: Mapping[str, str]
    rolls: Mapping[tuple[int, ...], int] = {}
    fen_rules: tuple[str | None, ...]
    house_rules: HouseRules | None = None
    ignore: tuple[str, ...] = ()
    plays_as_our_engine = True

    @property
    def is_default(self) -> bool:
        """Whether scenarios and requests leave its name out."""
        return self.name == DEFAULT_VARIANT

    @cached_property
    def expectations(self) -> tuple[str, ...]:
        """The expectations that its scenarios may have."""
        has = {"all": True, "with dice": self.has_dice, "with outcomes": self.has_outcomes}
        return tuple(name for name, row in EXPECTATIONS.items() if has[row.games])

    def _foreign_expectations(self, fields: dict[str, Any]) -> list[str]:
        return [name for name in EXPECTATIONS if name in fields and name not in self.expectations]

    @abstractmethod
    def read(self, fields: dict[str, Any], log: ValidationLog) -> Setup | None:
        """The position of a scenario's fields, whose positions are put into normal form."""

    def tidy(self, position: str) -> str:
        """A position as people write it for this game, as a DFEN. May raise `DiceChessError`."""
        return position

    def position(self, dfen: str) -> Position:
        """The position of a DFEN in this game. May raise `DiceChessError`."""
        position = Position.from_dfen(dfen, self.chess960)
        if position.chess960 != self.chess960:
            raise DfenError(f"the address is of a Chess960 board, and this is {self.title}")
        return position

    def warnings(self, dfen: str) -> list[str]:
        """A sentence for each right and target that `position` drops."""
        return dfen_warnings(dfen, self.chess960)

    def why_unreachable(self, position: Position) -> str | None:
        """Why no game can reach this position, or None if it is valid."""
        return None

    def why_impossible(self, dfen: str) -> str | None:
        """Like `why_unreachable`, for a position as it is sent to an engine."""
        position = self.position(dfen)
        if why := self._why_too_many_dice(position) or self.why_unreachable(position):
            return why
        return "a castling right or target lacks its piece" if self.warnings(dfen) else None

    def why_left_out(self, dfen: str) -> str | None:
        """Why the house rules keep this position from an engine, if they do."""
        if self.house_rules is None:
            return None
        if self.house_rules.ignores_impossible:
            return self.why_impossible(dfen)
        return self._why_too_many_dice(self.position(dfen))

    def _why_too_many_dice(self, position: Position) -> str | None:
        most = self.house_rules.dice if self.house_rules else len(position.dice)
        return f"it has more dice than the game's {most}" if len(position.dice) > most else None

    @abstractmethod
    def answers(self, position: Position) -> Answers:
        """What the game's referee says about a position."""

    def scenario_answers(self, scenario: Scenario) -> Answers:
        return self.answers(scenario.position)

    def has_no_turn_or_pass(self, scenario: Scenario) -> bool:
        """If so, an engine's empty list of turns does not stand for the pass."""
        return False

    @abstractmethod
    def legal_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        """The moves that may follow `played`, which must begin a legal turn. Empty at its end."""

    @abstractmethod
    def candidate_moves(self, position: Position, played: Sequence[str] = ()) -> list[str]:
        """The `legal_moves`, and those that look playable but that a rule forbids."""

    @abstractmethod
    def explain_move(self, position: Position, move: str) -> Explanation:
        """Whether a legal turn can begin with this move, or these moves, and why."""

    @abstractmethod
    def explain_turn(self, position: Position, turn: str) -> Explanation:
        """Whether this is a whole legal turn, and why."""

    def play(self, position: Position, turn: str) -> Position:
        """The position after a whole turn. Raises `IllegalMoveError` unless the turn is legal."""
        if after := self.answers(position).apply(turn):
            return self.position(after)
        raise IllegalMoveError(self.explain_turn(position, turn))

    def allowing_rule(self, position: Position, turn: str) -> str | None:
        """The rule that allows a legal turn, if it is more exact than `explain_turn`'s."""
        return None

    def san(self, position: Position, turn: str) -> str:
        """A turn in algebraic notation, legal or not, with one word for each move."""
        return position.san(turn)

    def parse_san(self, position: Position, text: str) -> str:
        """The reverse of `san`. Raises `InvalidMoveError`."""
        return position.parse_san(text)

    def ending(self, position: Position) -> str:
        """How the game has ended in this position, as a sentence. Empty if it goes on."""
        return ""

    def ending_at(self, dfen: str) -> str:
        """The `ending` of a result. One that house rules make unreadable has none."""
        try:
            return self.ending(self.position(dfen))
        except DfenError:
            return ""

    def checked_king(self, position: Position) -> int | None:
        """The square of the mover's king if it is in check, in a game that has check."""
        return None

    def king_captures(self, position: Position) -> dict[tuple[int, ...], str]:
        """Each roll that lets the side to move take the king, and a shortest turn that does."""
        return {}

    def perft(self, position: Position, depth: int) -> int:
        """In a game with dice, the number of sequences of so many whole turns."""
        return perft(position, depth)

    def perft_divide(self, position: Position, depth: int) -> Iterator[tuple[Roll, str, int]]:
        """That count, for each first roll and turn."""
        return ((roll, turn.uci(), n) for roll, turn, n in perft_divide(position, depth))

    def normal_result(self, turn: str, dfen: str) -> str:
        """The position after a turn, in the one form in which two of them are compared."""
        return dfen

    def rule_title(self, rule: str) -> str:
        """The title of a rule that is named by its id or its anchor, or else that name."""
        return self.rules.get(self.rule_at(rule), rule)

    def anchor(self, rule: str) -> str:
        """A rule's name among those of both games, and its anchor on the rules page."""
        return rule

    def rule_at(self, anchor: str) -> str:
        """The reverse of `anchor`."""
        return anchor.removeprefix(self.anchor(""))
