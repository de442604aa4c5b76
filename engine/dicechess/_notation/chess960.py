"""The 960 starting layouts."""

from itertools import combinations

from dicechess._errors import DiceChessError, quoted

_KNIGHT_PAIRS = list(combinations(range(5), 2))


def start_fen(number: int) -> str:
    """The start with this number in Scharnagl's scheme, in which 518 is the ordinary one."""
    if not isinstance(number, int) or isinstance(number, bool) or not 0 <= number < 960:
        raise DiceChessError(f"{quoted(number)} is not a Chess960 start", "starts are 0 to 959")
    number, light_bishop = divmod(number, 4)
    number, dark_bishop = divmod(number, 4)
    knights, queen = divmod(number, 6)
    # The number places each piece among the files that those before it left free, so the rank
    # is built backwards, by insertion.
    rank = list("RKR")
    for place in _KNIGHT_PAIRS[knights]:
        rank.insert(place, "N")
    rank.insert(queen, "Q")
    for file in sorted([2 * dark_bishop, 2 * light_bishop + 1]):
        rank.insert(file, "B")
    pieces = "".join(rank)
    return f"{pieces.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{pieces} w KQkq - 0 1"
