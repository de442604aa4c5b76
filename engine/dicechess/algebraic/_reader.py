"""Moves as a chess player types them: ``Nf3``, ``exd5``, ``O-O`` or both squares."""

import re
from collections.abc import Callable
from contextlib import suppress

from dicechess._errors import InvalidMoveError, quoted
from dicechess._notation import PIECE_LETTERS, PIECE_NAMES, color_name, normalize_move
from dicechess.algebraic._origins import castling_move, is_written_as_castling, origins, path
from dicechess.algebraic._steps import Pieces, Setting, pieces_of, play_by_hand

_SHORT = re.compile(
    r"(?P<kind>[KQRBNPkqrnp])?(?P<file>[a-h])?(?P<rank>[1-8])?(?P<takes>[x:])?-?"
    r"(?P<to>[a-h][1-8])(?:=?(?P<promotion>[QRBNqrbn]))?"
)
_DESTINATION = re.compile(r"[a-h][1-8](=?[qrbn])?", re.IGNORECASE)
_CASTLING = re.compile(r"[O0o]-?[O0o](?P<long>-?[O0o])?")
# Move numbers, "e.p.", signs of check, annotations and separators.
_NOT_MOVES = re.compile(r"(?<![^\s,;])\d{1,4}\.+|\.\.\.|e\.p\.?|(?<=[36\s])ep\b|[+#!?,;]")
# Dashes from a word processor, and figurines.
_PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2014♔♕♖♗♘♙♚♛♜♝♞♟", "-----" + "KQRBNP" * 2)


def read_moves(
    start: Setting,
    text: str,
    in_turn: bool = True,
    is_meant: Callable[[str], bool] | None = None,
) -> list[str]:
    """The moves in UCI. Unless `in_turn`, each is a first move. Raises ``InvalidMoveError``.

    Where a name fits several moves, `is_meant` may choose among them.
    """
    if not isinstance(text, str):
        raise InvalidMoveError(f"expected text, not {quoted(text)}")
    words = _NOT_MOVES.sub(" ", text.translate(_PLAIN)).split() or text.split()
    if in_turn and [word.lower() for word in words] == ["pass"]:
        return []
    pieces, moves = pieces_of(start), []
    words.reverse()
    while words:
        word = words.pop()
        if words and _holds_own_piece(start, pieces, word) and _DESTINATION.fullmatch(words[-1]):
            word += words.pop()  # "e2 e4"
        fitting = _fitting_moves(start, pieces, word)
        if len(fitting) > 1 and is_meant:
            fitting = list(filter(is_meant, fitting)) or fitting
        if len(fitting) > 1:
            cause = f"{quoted(word)} could be {' or '.join(fitting)}"
            raise InvalidMoveError(cause, "write both squares")
        moves += fitting
        if in_turn:
            play_by_hand(pieces, moves[-1], start.chess960)
    return moves


def _holds_own_piece(start: Setting, pieces: Pieces, word: str) -> bool:
    piece = pieces.get(word.lower())
    return piece is not None and piece.isupper() == start.side_to_move


def _fitting_moves(start: Setting, pieces: Pieces, word: str) -> list[str]:
    """At least one move that the word can mean."""
    if castling := _CASTLING.fullmatch(word):
        if move := castling_move(start, pieces, bool(castling["long"])):
            return [move]
        rank = 1 if start.side_to_move else 8
        needs = "a king and a rook on that side of it" if start.chess960 else f"a king on e{rank}"
        side = color_name(start.side_to_move)
        raise InvalidMoveError(f"{side} cannot play {quoted(word)} without {needs}")
    as_bishop = _SHORT.fullmatch(f"B{word[1:]}") if word[0] in "Bb" else None
    by_bishops = _short_moves(start, pieces, as_bishop) if as_bishop else []
    if not (word[0] == "B" and _any_has_shape(pieces, by_bishops)):  # B2c3 is not b2c3
        with suppress(InvalidMoveError):
            return [normalize_move(word)]
    # Capitals such as NF3 are understood too, except that a B could be the bishop or the file.
    short = _SHORT.fullmatch(word.lower() if word.isupper() and word[0] != "B" else word)
    moves = _short_moves(start, pieces, short) if short else []
    # A small b is a pawn's file if that pawn is making a capture, and otherwise may be a bishop.
    captures = short and (short["takes"] or short["to"] in pieces)
    is_pawn_capture = captures and _any_has_shape(pieces, moves)
    if word[0] == "b" and not is_pawn_capture and _any_has_shape(pieces, by_bishops):
        return by_bishops
    if not short:
        raise InvalidMoveError(f"{quoted(word)} is not a move", "write it like Nf3, O-O or g1f3")
    if not moves:
        kind = PIECE_NAMES[PIECE_LETTERS.index((short["kind"] or "P").upper())]
        cause = f"{quoted(word)} fits no {color_name(start.side_to_move).lower()} {kind}"
        raise InvalidMoveError(cause, "write both squares")
    if is_written_as_castling(pieces, moves[0], start.chess960):
        cause = f"{quoted(word)} is not a move that a king makes alone"
        raise InvalidMoveError(cause, "to castle, write O-O or O-O-O")
    return moves


def _short_moves(start: Setting, pieces: Pieces, name: re.Match[str]) -> list[str]:
    kind, to = (name["kind"] or "P").upper(), name["to"]
    file = name["file"] or (to[0] if kind == "P" and not name["takes"] else None)
    named = [
        square
        for square, piece in sorted(pieces.items())
        if piece == (kind if start.side_to_move else kind.lower())
        and file in (None, square[0])
        and name["rank"] in (None, square[1])
        and square != to
    ]
    return [
        origin + to + (name["promotion"] or "").lower() for origin in origins(pieces, named, to)
    ]


def _any_has_shape(pieces: Pieces, moves: list[str]) -> bool:
    return any(path(pieces[move[:2]], move[:2], move[2:4]) is not None for move in moves)
