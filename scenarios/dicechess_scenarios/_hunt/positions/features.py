"""Each function sets the scene for one rule, and leaves the details to chance.

None knows of any fault: a scene varies every condition that its rule names, so that it also
meets mistakes that nobody has listed.
"""

from collections.abc import Callable

from ..._faults import STEPS
from .sketch import Sketch

Feature = Callable[[Sketch], None]

_ANY = "PNBRQpnbrq"
_OWN = "PNBRQK"
_ENEMY = "pnbrq"


def lone_piece(sketch: Sketch) -> None:
    """Any piece anywhere, with others in its way and across the edge from it."""
    file, rank = sketch.any_file(), sketch.any_file()
    kind = sketch.random.choice(_OWN)
    sketch.put(kind, file, rank)
    sketch.wanted_dice.append(kind)
    for _ in range(sketch.random.randint(0, 3)):
        sketch.put_near(_ANY, file, rank, sketch.random.randint(1, 2))
    if file in (0, 7):
        sketch.put_near(_ENEMY, 7 - file, rank + 1)


def home_pawns(sketch: Sketch) -> None:
    """Double steps: blocked or free, beside friend or foe, and pieces to land on the target."""
    file = sketch.any_file()
    for _ in range(sketch.random.randint(1, 3)):
        sketch.put("P", file, 1)
        sketch.wanted_dice.append("P")
        if sketch.chance(0.5):
            sketch.put_near("PppnN", file, sketch.random.randint(2, 3))
        if sketch.chance(0.3):
            sketch.wanted_dice.append(sketch.put_aimed_at("NBRK", file, 2))
        file = (file + sketch.random.choice((1, 1, 7, 3))) % 8


def en_passant(sketch: Sketch) -> None:
    """Targets with pawns beside them, behind them and across the edge, and pieces that intrude."""
    file = sketch.any_file()
    for _ in range(sketch.random.choice((1, 1, 1, 2, 2, 3))):
        sketch.put("p" if sketch.chance(0.92) else "nN", file, 4)
        if sketch.chance(0.9):
            sketch.targets.add(40 + file)
        sketch.wanted_dice.append("P")
        _surround_target(sketch, file)
        file = (file + sketch.random.randint(2, 6)) % 8


def _surround_target(sketch: Sketch, file: int) -> None:
    for neighbour in (file - 1, file + 1):
        for letters, rank, probability in (("P", 4, 0.55), ("P", 3, 0.25), ("p", 5, 0.3)):
            if sketch.chance(probability):  # off the board, a square wraps as a mailbox would
                sketch.put(letters, neighbour % 8, rank + neighbour // 8)
                sketch.wanted_dice += "P" * (rank == 3) * 2
    if sketch.chance(0.15):
        sketch.put("nbrqk", file, 5)
    if sketch.chance(0.15):
        sketch.put("P", file, 3)
    if sketch.chance(0.45):
        die = sketch.put_aimed_at("NNBRQK", file, sketch.random.choice((5, 5, 4)))
        sketch.promised_dice = "P" + die * sketch.random.randint(1, 2)  # to come, and perhaps go


def en_passant_later(sketch: Sketch) -> None:
    """One capture en passant, and two dice with which to disturb it first."""
    file = sketch.any_file()
    beside = sketch.random.choice([f for f in (file - 1, file + 1) if 0 <= f < 8])
    sketch.put("p", file, 4)
    sketch.put("P", beside, 4)
    sketch.targets.add(40 + file)
    if sketch.chance(0.6):
        sketch.promised_dice = "P" + 2 * sketch.put_aimed_at("NNKKBRQ", file, 5)
    else:
        sketch.put("P", *sketch.random.choice(((beside, 3), (beside, 3), (7 - file, 1))))
        sketch.promised_dice = "PPP"


def castling(sketch: Sketch) -> None:
    """King and rooks at home or nearly, any rights, pieces between them and attacks on them."""
    _home_rank(sketch, "KRQ", 0)
    sketch.wanted_dice += "KR"
    if sketch.chance(0.7):
        sketch.promised_dice = "KR"
    if sketch.chance(0.5):
        files = range(8) if sketch.chess960 else (1, 1, 2, 3, 3, 5, 5, 6)
        sketch.put("NBQnbR" if sketch.chess960 else "NBQnb", sketch.random.choice(files), 0)
    for _ in range(sketch.random.randint(0, 2)):
        sketch.put_aimed_at(_ENEMY, sketch.random.randint(0, 7), 0)
    for file in sorted(sketch.rook_files.values()):
        if sketch.chance(0.75):
            sketch.put("P", file, 1)
    if sketch.chance(0.3):
        _home_rank(sketch, "krq", 7)


def losing_rights(sketch: Sketch) -> None:
    """Rights, and moves that may or may not cost them: by the king, its rooks or other pieces."""
    _home_rank(sketch, "KRQ", 0)
    file = sketch.random.choice((*sorted(sketch.rook_files.values()), sketch.any_file()))
    sketch.put("RRRQ", file, sketch.random.randint(0 if sketch.chess960 else 1, 7))
    sketch.promised_dice = sketch.random.choice("RRRQK")


def enemy_castling(sketch: Sketch) -> None:
    """The opponent's rights, and a way to capture the king or a rook."""
    _home_rank(sketch, "krq", 7)
    files = sorted((sketch.king_file, *sketch.rook_files.values()))
    for _ in range(2):
        sketch.wanted_dice.append(sketch.put_aimed_at("PP" + _OWN, sketch.random.choice(files), 7))


def _home_rank(sketch: Sketch, letters: str, rank: int) -> None:
    """The letters are a side's king, rook and queen, and so also spell its rights."""
    king, rook, queen = letters[0], letters[1], letters[2]
    sketch.put(king if sketch.chance(0.88) else rook + queen, sketch.king_file, rank)
    for right, file in ((king, sketch.rook_files["K"]), (queen, sketch.rook_files["Q"])):
        has_rook = sketch.chance(0.75) and sketch.put(rook, file, rank)
        if sketch.chance(0.8 if has_rook else 0.2):
            sketch.rights.add(right)


def promotion(sketch: Sketch) -> None:
    """A pawn one to three steps from the last rank, and what waits for it there."""
    file, rank = sketch.any_file(), sketch.random.choice((6, 6, 6, 5, 5, 4))
    sketch.put("P", file, rank)
    sketch.wanted_dice += "P" * (7 - rank) + sketch.random.choice("NBRQ")
    for neighbour in (file - 1, file, file + 1):
        if sketch.chance(0.2 if neighbour == file else 0.5):
            sketch.put("nbrqkkN", neighbour, 7)


def king_in_reach(sketch: Sketch) -> None:
    """The enemy king one or two moves away, and a blocked pawn or two to compete for the dice."""
    file, rank = sketch.any_file(), sketch.random.randint(2, 7)
    sketch.put("k", file, rank)
    if sketch.chance(0.5):
        sketch.wanted_dice.append(sketch.put_aimed_at(_OWN, file, rank))
        short_pawn(sketch)
    else:
        _pawn_on_the_way(sketch, file, rank)


def _pawn_on_the_way(sketch: Sketch, king_file: int, king_rank: int) -> None:
    """It can reach the king, and may be lured aside by a capture or stopped by a blocker."""
    file, steps = king_file + sketch.random.choice((-1, 1)), sketch.random.choice((1, 2, 2, 3))
    sketch.put("P", file, king_rank - steps)
    sketch.promised_dice = "P" * steps
    if sketch.chance(0.7):
        sketch.put("pnNBK", file, king_rank)
    for aside, probability in ((king_file, 0.7), (2 * file - king_file, 0.3)):
        if sketch.chance(probability):
            sketch.put(_ENEMY, aside, king_rank - steps + 1)
    if sketch.chance(0.3):
        short_pawn(sketch)


def king_under_attack(sketch: Sketch) -> None:
    """What would be a check or a pin in classical chess."""
    file, rank = sketch.any_file(), sketch.any_file()
    sketch.put("K", file, rank)
    if sketch.chance(0.5):
        sketch.put_aimed_at(_ENEMY + "k", file, rank)
    across, up = sketch.random.choice(STEPS["K"])
    shield, distance = sketch.random.choice("PNBRQ"), sketch.random.randint(2, 4)
    sketch.put(shield, file + across, rank + up)
    sketch.put("bq" if across and up else "rq", file + distance * across, rank + distance * up)
    sketch.wanted_dice += sketch.random.choice(("K", shield, "K" + shield))


def short_pawn(sketch: Sketch) -> None:
    """A pawn that runs out of moves, so that the maximum rule has something to choose."""
    file, rank = sketch.any_file(), sketch.random.choice((1, 1, 2, 3, 4))
    sketch.put("P", file, rank)
    sketch.put("ppN", file, rank + sketch.random.randint(1, 3))
    sketch.wanted_dice += "P" * sketch.random.randint(1, 2)


def shut_in_piece(sketch: Sketch) -> None:
    """A piece that cannot move until another has."""
    file, kind = sketch.random.choice((0, 7, sketch.any_file())), sketch.random.choice("NBRQK")
    sketch.put(kind, file, 0)
    for across, up in STEPS[kind]:
        if sketch.chance(0.9):
            sketch.put("P" if up else "NBK", file + across, up)
    sketch.wanted_dice += kind + "P"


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
