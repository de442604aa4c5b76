# cython: nonecheck=True
"""A position with its dice, and the questions that the rules answer about it."""

from __future__ import annotations

from collections.abc import Callable

from dicechess._core import bits, reader, writer
from dicechess._core.board import Board
from dicechess._core.codes import KING
from dicechess._core.fans import turn_of
from dicechess._core.geometry import BIT, SQUARE_NAMES, Bitboard, Square, squares_of
from dicechess._core.maximum import MaximumSearch
from dicechess._core.rolls import throws
from dicechess._core.threats import KingCaptureSearch, king_rolls
from dicechess._core.turns import Collector, Counter
from dicechess._errors import DiceChessError, quoted
from dicechess._move import MOVES_BY_CODE, Move, moves_of
from dicechess._notation import (
    BLACK,
    PIECE_LETTERS,
    WHITE,
    Color,
    Dice,
    DiceLike,
    TurnLike,
    checked_square,
    draw,
    parse_dfen,
    parse_dice,
    split_turn,
    start_fen,
)
from dicechess._position.explanation import Explanation, IllegalMoveError
from dicechess._position.turn import Turn, Turns
from dicechess._position.turn_in_progress import TurnInProgress, TurnTree

DRAW_CLOCK = 100


class Position:
    """A board, the side to move and its unspent dice. Immutable, hashable and picklable.

    >>> position = Position.from_dfen("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN")
    >>> position.legal_moves()
    [<Move b7b8n>]
    >>> position.play("b7b8n b8d7").dfen()
    '7k/3N4/8/8/8/8/8/K7 b - - 1 1'
    """

    __slots__ = ("_board", "_dice")

    def __init__(self, _board: Board, _dice: Dice = (), /) -> None:
        """Private: use ``from_dfen``."""
        if type(_board) is not Board:
            raise TypeError("make a position with Position.from_dfen(text)")
        self._board = _board
        self._dice = _dice

    @classmethod
    def from_dfen(cls, text: str, chess960: bool = False) -> Position:
        """Read a DFEN, or a FEN, which has no dice. Raises ``DfenError``."""
        board, dice = reader.read(text, chess960) or parse_dfen(text, chess960)[:2]
        return cls(board, dice)

    @classmethod
    def chess960_start(cls, number: int) -> Position:
        """The Chess960 start with this number, 0 to 959. 518 is the ordinary layout."""
        return cls.from_dfen(start_fen(number), chess960=True)

    def with_dice(self, dice: DiceLike) -> Position:
        """The same board with another roll, such as ``[6, 4]`` or ``"KR"``."""
        return Position(self._board, parse_dice(dice))

    def mirrored(self) -> Position:
        """The same position with the colours swapped and the ranks reversed."""
        board, mirror = self._board, Board()
        for square in squares_of(board.white | board.black):
            mirror.toggle(square ^ 56, board.kind_at(square), bool(board.black & BIT[square]))
        mirror.white_to_move, mirror.chess960 = not board.white_to_move, board.chess960
        mirror.rights, mirror.targets = bits.flip(board.rights), bits.flip(board.targets)
        mirror.clock, mirror.number = board.clock, board.number
        return Position(mirror, self._dice)

    # As text

    def dfen(self) -> str:
        return writer.dfen(self._board, self._dice)

    def fen(self) -> str:
        """The DFEN without the dice."""
        return writer.dfen(self._board, ())

    def placement(self) -> str:
        """The DFEN's first field."""
        return writer.placement(self._board)

    def diagram(self) -> str:
        """The board in ASCII, from White's side."""
        return "\n".join(draw(lambda square: self.piece_at(square) or "."))

    def san(self, turn: TurnLike) -> str:
        """A turn in algebraic notation, legal or not: ``"a1b3 e1g1"`` is ``"Nb3 O-O"``."""
        from dicechess.algebraic import write_moves  # here, because most programs never need it

        return " ".join(write_moves(self, split_turn(turn)))

    def parse_san(self, text: str) -> str:
        """The reverse of ``san``. It does not judge the turn. Raises ``InvalidMoveError``."""
        from dicechess.algebraic import read_moves

        return " ".join(read_moves(self, text))

    # Contents

    @property
    def dice(self) -> Dice:
        """The unspent dice, sorted."""
        return self._dice

    @property
    def side_to_move(self) -> Color:
        return self._board.white_to_move

    @property
    def chess960(self) -> bool:
        """Whether castling follows the rules of Chess960."""
        return self._board.chess960

    @property
    def castling_rights(self) -> str:
        """Letters from ``KQkq``, or in Chess960 an inner rook's file; empty when there are none."""
        return writer.rights(self._board) if self._board.rights else ""

    @property
    def castling_rooks(self) -> tuple[Square, ...]:
        """The squares of the rooks that have a right, lowest first."""
        return tuple(squares_of(self._board.rights))

    @property
    def en_passant_targets(self) -> tuple[Square, ...]:
        return tuple(sorted(squares_of(self._board.targets), key=SQUARE_NAMES.__getitem__))

    @property
    def halfmove_clock(self) -> int:
        return self._board.clock

    @property
    def fullmove_number(self) -> int:
        return self._board.number

    def pieces(self, kind: int, color: Color) -> Bitboard:
        if not 1 <= kind <= KING:
            raise DiceChessError(f"{quoted(kind)} is not a kind of piece", "kinds are 1 to 6")
        return self._board.pieces(kind, color)

    def piece_at(self, square: Square) -> str | None:
        """The FEN letter of the piece on a square."""
        letter = PIECE_LETTERS[self._board.kind_at(checked_square(square))]
        return (letter.lower() if self._board.black & BIT[square] else letter) or None

    def piece_map(self) -> dict[Square, str]:
        """The FEN letter on each occupied square."""
        occupied = squares_of(self._board.white | self._board.black)
        return {square: letter for square in occupied if (letter := self.piece_at(square))}

    @property
    def winner(self) -> Color | None:
        """The side whose king is the only one on the board."""
        white, black = self._board.pieces(KING, WHITE), self._board.pieces(KING, BLACK)
        return None if bool(white) == bool(black) else bool(white)

    @property
    def is_draw(self) -> bool:
        """Whether the clock has drawn the game. A draw never changes which moves are legal."""
        return self._board.clock >= DRAW_CLOCK and self.winner is None

    # What the rules allow

    def pseudo_legal_moves(self) -> list[Move]:
        """The first moves that the dice allow, ignoring the maximum rule."""
        return moves_of(MaximumSearch(self._board, self._dice).pseudo_legal_moves())

    def max_dice(self) -> int:
        """The most dice that any sequence spends. With 0, the side passes."""
        return MaximumSearch(self._board, self._dice).maximum()

    def legal_moves(self) -> list[Move]:
        """The first micro-moves of the legal turns."""
        search = MaximumSearch(self._board, self._dice)
        return search.legal_moves(search.maximum(), MOVES_BY_CODE)

    def count_turns(self) -> int:
        """``len(legal_turns())``, in constant memory."""
        counter = Counter(self._board, self._dice)
        return counter.count(counter.maximum())

    def legal_turns(self) -> Turns:
        """Every legal turn. There are none when the side must pass."""
        collector = Collector(self._board, self._dice)
        store = collector.collect(collector.maximum())
        return Turns(self, store, range(len(store)))

    def turn_tree(self) -> TurnTree:
        """The legal turns as nested moves: ``{"a2a3": {"a1a2": {}}}``. Empty on a pass."""
        return self.begin_turn().turn_tree()

    def begin_turn(self, moves: TurnLike = "") -> TurnInProgress:
        """Start a turn that is played one micro-move at a time, with these moves if any.

        Raises ``IllegalMoveError`` if no legal turn begins with them.
        """
        progress = TurnInProgress(self, self.max_dice(), 0)
        if not (written := split_turn(moves)):
            return progress
        if following := progress._follow(written, enforce_maximum=True):
            return following
        raise IllegalMoveError(self.explain_move(written))

    def play(self, turn: TurnLike) -> Position:
        """The position after a whole turn; ``""`` is a forced pass.

        Raises ``IllegalMoveError`` if the rules forbid it, and ``InvalidMoveError`` if it is not
        written as a turn.
        """
        moves = split_turn(turn)
        progress = TurnInProgress(self, self.max_dice(), 0)._follow(moves)
        if progress is None or not progress.is_complete:
            raise IllegalMoveError(self.explain(moves))
        return self._after_turn(progress._packed)

    def explain(self, turn: TurnLike) -> Explanation:
        """Whether this is a whole legal turn, and why."""
        return self._explain(turn, True)

    def explain_move(self, move: TurnLike) -> Explanation:
        """Whether a legal turn can begin with this move, or these moves, and why."""
        return self._explain(move, False)

    def allowing_rule(self, moves: TurnLike) -> str | None:
        """The id of the rule that makes a turn, or its beginning, legal. None if it is not."""
        from dicechess._explain import allowing_rule

        try:
            return allowing_rule(self.begin_turn(moves))
        except IllegalMoveError:
            return None

    def _explain(self, moves: TurnLike, whole: bool) -> Explanation:
        from dicechess._explain import judge  # here, because most programs never need it

        code, message, witness, reason = judge(self.begin_turn(), split_turn(moves), whole=whole)
        return Explanation(code, message, Turn(self, witness._packed) if witness else None, reason)

    # What the next roll could do, whatever dice the position has

    def count_capture_throws(self) -> int:
        """With how many of the 216 throws of three dice the side to move can take the king."""
        return throws(king_rolls(self._board))

    def king_captures(self) -> dict[Dice, Turn]:
        """Each roll that lets the side to move take the king, and a shortest turn that does."""
        return {
            roll: Turn(Position(self._board, roll), turn_of(line, self.side_to_move))
            for roll, line in KingCaptureSearch(self._board).shortest_lines().items()
        }

    # Playing without checking the rules

    def end_turn(self) -> Position:
        """The position once the turn ends here, whether or not the rules allow it to."""
        return self._after_turn(0)

    def _after_turn(self, turn: int) -> Position:
        position = Position.__new__(Position)  # compiled, this skips the call of __init__
        position._board, position._dice = self._board.after_turn(turn), ()
        return position

    def _after_moves(self, turn: int, dice_left: Dice) -> Position:
        return Position(self._board.after_moves(turn), dice_left)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        same_game = self.chess960 == other.chess960
        return same_game and self._dice == other._dice and self._board.key() == other._board.key()

    def __hash__(self) -> int:
        return hash((self._board.key(), self._dice))

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        return Position.from_dfen, (self.dfen(), True) if self.chess960 else (self.dfen(),)

    def __str__(self) -> str:
        return self.dfen()

    def __repr__(self) -> str:
        game = ", chess960=True" if self.chess960 else ""
        return f"Position.from_dfen({self.dfen()!r}{game})"
