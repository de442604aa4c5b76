"""Each function sets up a situation for one rule, with random details.

They do not use the list of known faults. Each varies every condition in its rule, so it also
finds bugs that nobody has listed.
"""

from collections.abc import Callable

from ..._faults import STEPS
from .builder import PositionBuilder

Feature = Callable[[PositionBuilder], None]

_ANY = "PNBRQpnbrq"
_OWN = "PNBRQK"
_ENEMY = "pnbrq"


def lone_piece(builder: PositionBuilder) -> None:
    """Any piece anywhere, with others in its way and across the edge from it."""
    file, rank = builder.any_file(), builder.any_file()
    kind = builder.random.choice(_OWN)
    builder.put(kind, file, rank)
    builder.wanted_dice.append(kind)
    for _ in range(builder.random.randint(0, 3)):
        builder.put_near(_ANY, file, rank, builder.random.randint(1, 2))
    if file in (0, 7):
        builder.put_near(_ENEMY, 7 - file, rank + 1)


def home_pawns(builder: PositionBuilder) -> None:
    """Double steps, blocked or free, with pawns nearby and pieces that can land on the target."""
    file = builder.any_file()
    for _ in range(builder.random.randint(1, 3)):
        builder.put("P", file, 1)
        builder.wanted_dice.append("P")
        if builder.chance(0.5):
            builder.put_near("PppnN", file, builder.random.randint(2, 3))
        if builder.chance(0.3):
            builder.wanted_dice.append(builder.put_aimed_at("NBRK", file, 2))
        file = (file + builder.random.choice((1, 1, 7, 3))) % 8


def en_passant(builder: PositionBuilder) -> None:
    """Targets with pawns beside them, behind them and across the edge, and pieces that intrude."""
    file = builder.any_file()
    for _ in range(builder.random.choice((1, 1, 1, 2, 2, 3))):
        builder.put("p" if builder.chance(0.92) else "nN", file, 4)
        if builder.chance(0.9):
            builder.targets.add(40 + file)
        builder.wanted_dice.append("P")
        _surround_target(builder, file)
        file = (file + builder.random.randint(2, 6)) % 8


def _surround_target(builder: PositionBuilder, file: int) -> None:
    for neighbour in (file - 1, file + 1):
        for letters, rank, probability in (("P", 4, 0.55), ("P", 3, 0.25), ("p", 5, 0.3)):
            if builder.chance(probability):  # off the board, a square wraps as a mailbox would
                builder.put(letters, neighbour % 8, rank + neighbour // 8)
                builder.wanted_dice += "P" * (rank == 3) * 2
    if builder.chance(0.15):
        builder.put("nbrqk", file, 5)
    if builder.chance(0.15):
        builder.put("P", file, 3)
    if builder.chance(0.45):
        die = builder.put_aimed_at("NNBRQK", file, builder.random.choice((5, 5, 4)))
        builder.required_dice = "P" + die * builder.random.randint(1, 2)  # to come, and perhaps go


def en_passant_later(builder: PositionBuilder) -> None:
    """One capture en passant, and two dice with which to disturb it first."""
    file = builder.any_file()
    beside = builder.random.choice([f for f in (file - 1, file + 1) if 0 <= f < 8])
    builder.put("p", file, 4)
    builder.put("P", beside, 4)
    builder.targets.add(40 + file)
    if builder.chance(0.6):
        builder.required_dice = "P" + 2 * builder.put_aimed_at("NNKKBRQ", file, 5)
    else:
        builder.put("P", *builder.random.choice(((beside, 3), (beside, 3), (7 - file, 1))))
        builder.required_dice = "PPP"


def castling(builder: PositionBuilder) -> None:
    """King and rooks at home or nearly, any rights, pieces between them and attacks on them."""
    _home_rank(builder, "KRQ", 0)
    builder.wanted_dice += "KR"
    if builder.chance(0.7):
        builder.required_dice = "KR"
    if builder.chance(0.5):
        files = range(8) if builder.chess960 else (1, 1, 2, 3, 3, 5, 5, 6)
        builder.put("NBQnbR" if builder.chess960 else "NBQnb", builder.random.choice(files), 0)
    for _ in range(builder.random.randint(0, 2)):
        builder.put_aimed_at(_ENEMY, builder.random.randint(0, 7), 0)
    for file in sorted(builder.rook_files.values()):
        if builder.chance(0.75):
            builder.put("P", file, 1)
    if builder.chance(0.3):
        _home_rank(builder, "krq", 7)


def losing_rights(builder: PositionBuilder) -> None:
    """Rights, and moves that may or may not cost them: by the king, its rooks or other pieces."""
    _home_rank(builder, "KRQ", 0)
    file = builder.random.choice((*sorted(builder.rook_files.values()), builder.any_file()))
    builder.put("RRRQ", file, builder.random.randint(0 if builder.chess960 else 1, 7))
    builder.required_dice = builder.random.choice("RRRQK")


def enemy_castling(builder: PositionBuilder) -> None:
    """The opponent's rights, and a way to capture the king or a rook."""
    _home_rank(builder, "krq", 7)
    files = sorted((builder.king_file, *builder.rook_files.values()))
    for _ in range(2):
        builder.wanted_dice.append(
            builder.put_aimed_at("PP" + _OWN, builder.random.choice(files), 7)
        )


def _home_rank(builder: PositionBuilder, letters: str, rank: int) -> None:
    """The letters are a side's king, rook and queen, and so also spell its rights."""
    king, rook, queen = letters[0], letters[1], letters[2]
    builder.put(king if builder.chance(0.88) else rook + queen, builder.king_file, rank)
    for right, file in ((king, builder.rook_files["K"]), (queen, builder.rook_files["Q"])):
        has_rook = builder.chance(0.75) and builder.put(rook, file, rank)
        if builder.chance(0.8 if has_rook else 0.2):
            builder.rights.add(right)


def promotion(builder: PositionBuilder) -> None:
    """A pawn one to three steps from the last rank, with pieces to block it or be captured."""
    file, rank = builder.any_file(), builder.random.choice((6, 6, 6, 5, 5, 4))
    builder.put("P", file, rank)
    builder.wanted_dice += "P" * (7 - rank) + builder.random.choice("NBRQ")
    for neighbour in (file - 1, file, file + 1):
        if builder.chance(0.2 if neighbour == file else 0.5):
            builder.put("nbrqkkN", neighbour, 7)


def king_in_reach(builder: PositionBuilder) -> None:
    """The enemy king one or two moves away, and a blocked pawn or two to compete for the dice."""
    file, rank = builder.any_file(), builder.random.randint(2, 7)
    builder.put("k", file, rank)
    if builder.chance(0.5):
        builder.wanted_dice.append(builder.put_aimed_at(_OWN, file, rank))
        short_pawn(builder)
    else:
        _pawn_on_the_way(builder, file, rank)


def _pawn_on_the_way(builder: PositionBuilder, king_file: int, king_rank: int) -> None:
    """A pawn that can reach the king, but may have another capture or be blocked."""
    file, steps = king_file + builder.random.choice((-1, 1)), builder.random.choice((1, 2, 2, 3))
    builder.put("P", file, king_rank - steps)
    builder.required_dice = "P" * steps
    if builder.chance(0.7):
        builder.put("pnNBK", file, king_rank)
    for aside, probability in ((king_file, 0.7), (2 * file - king_file, 0.3)):
        if builder.chance(probability):
            builder.put(_ENEMY, aside, king_rank - steps + 1)
    if builder.chance(0.3):
        short_pawn(builder)


def king_under_attack(builder: PositionBuilder) -> None:
    """What would be a check or a pin in classical chess."""
    file, rank = builder.any_file(), builder.any_file()
    builder.put("K", file, rank)
    if builder.chance(0.5):
        builder.put_aimed_at(_ENEMY + "k", file, rank)
    across, up = builder.random.choice(STEPS["K"])
    shield, distance = builder.random.choice("PNBRQ"), builder.random.randint(2, 4)
    builder.put(shield, file + across, rank + up)
    builder.put("bq" if across and up else "rq", file + distance * across, rank + distance * up)
    builder.wanted_dice += builder.random.choice(("K", shield, "K" + shield))


def short_pawn(builder: PositionBuilder) -> None:
    """A pawn that runs out of moves, so that the maximum rule has something to choose."""
    file, rank = builder.any_file(), builder.random.choice((1, 1, 2, 3, 4))
    builder.put("P", file, rank)
    builder.put("ppN", file, rank + builder.random.randint(1, 3))
    builder.wanted_dice += "P" * builder.random.randint(1, 2)


def shut_in_piece(builder: PositionBuilder) -> None:
    """A piece that cannot move until another has."""
    file, kind = builder.random.choice((0, 7, builder.any_file())), builder.random.choice("NBRQK")
    builder.put(kind, file, 0)
    for across, up in STEPS[kind]:
        if builder.chance(0.9):
            builder.put("P" if up else "NBK", file + across, up)
    builder.wanted_dice += kind + "P"


# A rule with more conditions comes up more often.
FEATURES: tuple[Feature, ...] = (
    *[en_passant, castling] * 4,
    *[lone_piece, promotion, king_in_reach] * 3,
    *[home_pawns, en_passant_later, losing_rights, enemy_castling, king_under_attack] * 2,
    short_pawn,
    shut_in_piece,
)
# Only castling differs in Chess960, and an ordinary hunt looks at the rest.
CHESS960_FEATURES: tuple[Feature, ...] = (
    *[castling] * 30,
    *[losing_rights, enemy_castling] * 8,
    *FEATURES,
)
