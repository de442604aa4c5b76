"""A position in words, for readers who cannot see the board and for the facts beside it."""

from collections import defaultdict
from collections.abc import Iterable

from dicechess import PIECE_LETTERS, PIECE_NAMES, Position, color_name, square_name
from dicechess_scenarios import Scenario
from dicechess_scenarios._variants import variant_of

KINDS = range(1, 7)
_NAME_OF = {PIECE_LETTERS[kind]: PIECE_NAMES[kind] for kind in KINDS}


def piece_name(letter: str) -> str:
    return _NAME_OF[letter.upper()]


def join_with_and(words: Iterable[str]) -> str:
    """'a, b and c'."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def sentence(clause: str) -> str:
    """Capitalise a clause, unless it begins with a square or a move."""
    return clause if clause[1:2].isdigit() else clause[:1].upper() + clause[1:]


def to_move(scenario: Scenario) -> str:
    """'White · pawn and rook', and the game unless the roll says which it is."""
    game, position = variant_of(scenario), scenario.position
    roll = _roll(position) or ("before the roll" if game.has_dice else "")
    parts = (color_name(position.side_to_move), roll, "" if game.is_default else game.title)
    return " · ".join(filter(None, parts))


def _roll(position: Position) -> str:
    return join_with_and(PIECE_NAMES[die] for die in position.dice)


def castling(position: Position) -> list[str]:
    """One phrase for each side that has a right left."""
    phrases = []
    for side, short, long in (("White", "K", "Q"), ("Black", "k", "q")):
        kingside, queenside = (right in position.castling_rights for right in (short, long))
        if position.chess960:
            rank = "1" if side == "White" else "8"
            rooks = sorted(s for s in map(square_name, position.castling_rooks) if s[1] == rank)
            phrases += [f"{side} with {join_with_and(rooks)}"] if rooks else []
        elif kingside and queenside:
            phrases.append(f"{side} both wings")
        elif kingside or queenside:
            phrases.append(f"{side} {'kingside' if kingside else 'queenside'}")
    return phrases


def describe(position: Position) -> str:
    """Whose turn it is, the roll, and where every piece stands."""
    squares = defaultdict(list)
    for square, letter in position.piece_map().items():
        squares[letter].append(square_name(square))
    dice = f" with {_roll(position)}" if position.dice else ""
    sentences = [f"{color_name(position.side_to_move)} to move{dice}."]
    for side, letters in (("White", "KQRBNP"), ("Black", "kqrbnp")):
        pieces = [_piece_squares(letter, squares[letter]) for letter in letters if squares[letter]]
        sentences.append(f"{side}: {'; '.join(pieces) or 'no pieces'}.")
    return " ".join(sentences)


def _piece_squares(letter: str, squares: list[str]) -> str:
    return f"{piece_name(letter)}{'s' if len(squares) > 1 else ''} on {', '.join(sorted(squares))}"
