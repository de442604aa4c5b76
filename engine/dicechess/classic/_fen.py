# cython: nonecheck=True
"""Reading and writing FEN. Reading asks only that the text be well formed."""

from __future__ import annotations

import re
from typing import Literal

from dicechess._core import bits, geometry, reader, writer
from dicechess._core.board import Board
from dicechess._core.codes import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from dicechess._core.geometry import A1, H1, RANK_1, RANK_8, SQUARE_NAMES, Bitboard
from dicechess._errors import quoted
from dicechess._notation import SQUARES_BY_NAME
from dicechess.classic import _attributes
from dicechess.classic._state import State

BIT = geometry.BIT
NO_SQUARE = -1

STARTING_BOARD_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
STARTING_FEN = f"{STARTING_BOARD_FEN} w KQkq - 0 1"

EnPassantSpec = Literal["legal", "fen", "xfen"]

_DEFAULTS = STARTING_FEN.replace("KQkq", "-").split()
_USUAL_COUNTS = {str(count): count for count in range(300)}  # quicker than int()
_LETTERS = list(b".PNBRQK..pnbrqk.")  # as ``Board.squares`` numbers them
_RANK = re.compile(r"(?:[pnbrqkPNBRQK]~?|[1-8](?![1-8]))*")
_PIECE = re.compile(r"[pnbrqkPNBRQK]~?")


def read(fen: str) -> State:
    """Raises ``ValueError``. Any number of fields may be left off the end."""
    words = fen.split()
    if not 1 <= len(words) <= 6:
        raise ValueError(f"a FEN has 1 to 6 fields, and {quoted(fen)} has {len(words)}")
    if len(words) < 6:
        words += _DEFAULTS[len(words) :]
    placement, side, castling, target, clock, number = words
    state = State.__new__(State)
    state.turn = side == "w"
    read_placement(state, placement)
    if not state.turn and side != "b":
        raise ValueError(f"the side to move is w or b, not {quoted(side)}")
    if target != "-" and target not in SQUARES_BY_NAME:
        raise ValueError(f"the en passant field is a square or -, not {quoted(target)}")
    state.target = NO_SQUARE if target == "-" else SQUARES_BY_NAME[target]
    state.clock = _count(clock, "half-move clock")
    state.number = _count(number, "move number") or 1
    state.rights, state.quiet = read_castling(state, castling), 0
    state.forget()
    return state


def _count(word: str, name: str) -> int:
    count = _USUAL_COUNTS.get(word)
    if count is not None:
        return count
    try:  # python-chess takes whatever int() does, such as +1
        count = int(word)
    except ValueError:
        count = -1
    if count < 0:
        raise ValueError(f"the {name} is a whole number from 0 up, not {quoted(word)}")
    return _attributes.checked_counter(count)


def read_placement(state: State, placement: str) -> int:
    """Replace the pieces of a new state, whose turn is set."""
    board = Board()
    if placement.isascii() and reader.read_placement(board, placement.encode("ascii")):
        state.promoted = 0
    else:  # it is faulty, or marks promoted pieces
        _check_placement(placement)
        board = Board()
        reader.read_placement(board, placement.replace("~", "").encode("ascii"))
        state.promoted = _promoted(placement, board.white | board.black)
    state.pawns, state.knights = board.kinds[PAWN], board.kinds[KNIGHT]
    state.bishops, state.rooks = board.kinds[BISHOP], board.kinds[ROOK]
    state.queens, state.kings = board.kinds[QUEEN], board.kinds[KING]
    state.occupied = board.white | board.black
    state.ours = board.white if state.turn else board.black
    state.theirs = state.occupied ^ state.ours
    state.placement_key, state.hashed = 0, False
    return 0


def _check_placement(placement: str) -> None:
    rows = placement.split("/")
    if len(rows) != 8:
        raise ValueError(f"a board has 8 ranks, and {quoted(placement)} has {len(rows)}")
    for rank, row in zip("87654321", rows, strict=True):
        if not _RANK.fullmatch(row):
            raise ValueError(
                f"rank {rank}, {quoted(row)}, may hold only piece letters and lone digits 1-8"
            )
        width = sum(map(int, _PIECE.sub("1", row)))
        if width != 8:
            raise ValueError(f"rank {rank}, {quoted(row)}, has {width} squares instead of 8")


def _promoted(placement: str, occupied: Bitboard) -> Bitboard:
    """The pieces that a ``~`` follows. A FEN names them in the order of the flipped board."""
    rest, promoted = bits.flip(occupied), 0
    for piece in _PIECE.findall(placement):
        if piece.endswith("~"):
            promoted |= BIT[bits.lsb(rest)]
        rest &= rest - 1
    return bits.flip(promoted)


def read_castling(state: State, castling: str) -> Bitboard:
    """The squares of the rooks named, by wing (``KQkq``) or by file (``HAha``)."""
    if castling == "-":
        return 0
    rights, whites, blacks = 0, 0, 0
    for letter in castling:
        code = ord(letter)
        if letter in "KQABCDEFGH" and whites < 2 and not blacks:
            rights |= _named_rook(state, True, code)
            whites += 1
        elif letter in "kqabcdefgh" and blacks < 2:
            rights |= _named_rook(state, False, code - ord("a") + ord("A"))
            blacks += 1
        else:
            raise ValueError(f"the castling field is - or letters of KQkq, not {quoted(castling)}")
    return rights


def _named_rook(state: State, white: bool, capital: int) -> Bitboard:
    """A wing's letter means the rook farthest from the king on that side, or else the corner."""
    home = 0 if white else 56
    if capital <= ord("H"):
        return BIT[home + capital - ord("A")]
    kingside = capital == ord("K")
    kings = state.kings & state.side(white)
    rooks = state.rooks & state.side(white) & (RANK_1 if white else RANK_8)
    if rooks and bits.popcount(kings) == 1:
        rook = BIT[bits.msb(rooks) if kingside else bits.lsb(rooks)]
        if (rook > kings) == kingside:
            return rook
    return BIT[home + (H1 if kingside else A1)]


def write_placement(state: State, promoted: Bitboard) -> str:
    """A ``~`` follows each of the promoted pieces."""
    placement = writer.placement(_by_square(state))
    if not promoted:
        return placement
    rest, marked = bits.flip(state.occupied), ""
    for letter in placement:
        marked += letter
        if letter.isalpha():
            marked += "~" if bits.flip(promoted) & BIT[bits.lsb(rest)] else ""
            rest &= rest - 1
    return marked


def write_diagram(state: State) -> str:
    """The placement in eight lines, with a dot for each empty square."""
    if not bits.is_compiled():
        out = bytearray(128)
    board = _by_square(state)
    for place in range(64):
        out[2 * place] = _LETTERS[board.squares[place ^ 56]]
        out[2 * place + 1] = ord("\n") if place & 7 == 7 else ord(" ")
    return bits.to_text(out, 127)


def _by_square(state: State) -> Board:
    """The pieces as the writers read them. The first kind that claims a square has it."""
    board, unclaimed = Board(), state.occupied
    board.white = state.occupied & state.side(True)
    board.black = state.occupied ^ board.white
    for kind in range(PAWN, KING + 1):
        pieces = unclaimed if kind == KING else unclaimed & state.of_kind(kind)
        unclaimed ^= pieces
        while pieces:
            square = bits.lsb(pieces)
            board.squares[square] = kind + 8 * (board.black >> square & 1)
            pieces &= pieces - 1
    return board


def write_castling(state: State, shredder: bool) -> str:
    rights, written = state.castling_rooks(), ""
    if rights & BIT[H1]:
        written += "H" if shredder else "K"
    if rights & BIT[A1]:
        written += "A" if shredder else "Q"
    if rights & BIT[56 + H1]:
        written += "h" if shredder else "k"
    if rights & BIT[56 + A1]:
        written += "a" if shredder else "q"
    return written or "-"


def write_target(state: State, en_passant: EnPassantSpec) -> str:
    if state.target == NO_SQUARE:
        return "-"
    shown = en_passant == "fen" or state.en_passant_capturers(en_passant != "xfen") != 0
    return SQUARE_NAMES[state.target] if shown else "-"
