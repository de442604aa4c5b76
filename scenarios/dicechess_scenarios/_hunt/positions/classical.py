"""Classical positions, built around the rules that move generators get wrong."""

from collections.abc import Iterator
from random import Random

from dicechess import DiceChessError
from dicechess.classic import Board, Move

from ..._faults import STEPS
from ..._variants import Variant
from . import features
from .builder import PositionBuilder

GAME_SHARE = 0.04  # of the positions come from random games, which fill the board
MAX_GAME_PLIES = 120
MAX_ATTEMPTS = 10  # to place an attacker, which may fall off the board
CLOCK_SHARE = 0.1  # of the built positions without a target get one of these half-move clocks
CLOCKS = (49, 50, 98, 99, 100, 101)  # around the fifty-move rule, counted in moves or in plies


def free_castling(builder: PositionBuilder) -> None:
    """A clear way to castle, on one wing or both."""
    builder.put("K", 4, 0)
    for right in builder.random.choice(("K", "Q", "KQ")):
        builder.put("R", builder.rook_files[right], 0)
        builder.rights.add(right)


def castling_with_a_spare_rook(builder: PositionBuilder) -> None:
    """The same, with a rook that has no right, often on the file or rank of one that has."""
    free_castling(builder)
    files = [builder.rook_files[right.upper()] for right in sorted(builder.rights)]
    file, rank = builder.random.choice((*files, *files, builder.any_file())), builder.any_file()
    if builder.put("R", file, rank) and builder.chance(0.4):
        _attack(builder, "nb", file, rank)


def castling_under_fire(builder: PositionBuilder) -> None:
    """A way to castle, with one attack on the home rank or one piece in the way."""
    free_castling(builder)
    right = builder.random.choice(sorted(builder.rights))
    file = builder.random.choice((4, 5, 5, 5, 6, 7) if right == "K" else (4, 3, 3, 3, 2, 1, 0))
    if builder.chance(0.15):
        builder.put("NBnb", builder.random.choice((5, 6) if right == "K" else (1, 2, 3)), 0)
        return
    _attack(builder, "ppnbrqk", file, 0)


def _attack(builder: PositionBuilder, letters: str, file: int, rank: int) -> None:
    attacker, count = builder.random.choice(letters), len(builder.pieces)
    for _ in range(MAX_ATTEMPTS):
        if len(builder.pieces) == count:
            builder.put_aimed_at(attacker, file, rank)


def rook_taken_at_home(builder: PositionBuilder) -> None:
    """A rook with its right that any kind of piece captures, and another to take its place."""
    right = builder.random.choice("KQ")
    file = builder.rook_files[right]
    builder.put("k", 4, 7)
    builder.put("r", file, 7)
    builder.rights.add(right.lower())
    capturer = builder.random.choice("PPNBRQKK")
    _attack(builder, capturer, file, 7)
    if capturer != "K" and builder.chance(0.7):  # a king cannot take a defended rook
        builder.put("r", file, builder.random.randint(2, 6))


def move_while_a_target_stands(builder: PositionBuilder) -> None:
    """Any kind of move instead of en passant, and an enemy pawn that attacks a leftover target."""
    file = builder.any_file()
    beside = builder.random.choice([f for f in (file - 1, file + 1) if 0 <= f < 8])
    builder.put("p", file, 4)
    builder.put("P", beside, 4)
    builder.put("p", beside, 6)
    builder.targets.add(40 + file)
    others = (free_castling, free_castling, features.promotion, features.lone_piece, pin)
    builder.random.choice(others)(builder)


def double_step_beside_a_pawn(builder: PositionBuilder) -> None:
    """A double step that offers en passant. Kings in corners leave room for a deeper count."""
    file = builder.any_file()
    builder.put("P", file, 1)
    builder.put("p", builder.random.choice([f for f in (file - 1, file + 1) if 0 <= f < 8]), 3)
    if builder.chance(0.5):
        builder.put("K", 7 * (file < 4), 0)
        builder.put("k", 7 * (file < 4), 7)


def en_passant_near_the_king(builder: PositionBuilder) -> None:
    """A capture en passant with the king on a line through either pawn or the target."""
    random, file = builder.random, builder.any_file()
    beside = random.choice([f for f in (file - 1, file + 1) if 0 <= f < 8])
    builder.put("p", file, 4)
    builder.put("P", beside, 4)
    builder.targets.add(40 + file)
    if builder.chance(0.25):
        builder.put("P", 2 * file - beside, 4)
    if builder.chance(0.2):
        builder.put("K", file + random.choice((-1, 1)), 3)  # the pawn gives check
        return
    through = random.choice(((file, 4), (beside, 4), (beside, 4), (file, 5)))
    _line_through(builder, *through, random.choice((*STEPS["K"], (1, 0), (-1, 0))))


def en_passant_across_the_edge(builder: PositionBuilder) -> None:
    """A target on one edge, and pawns on the other that reach it if squares wrap around."""
    file = builder.random.choice((0, 7))
    builder.put("p", file, 4)
    builder.put("P", abs(file - 1), 4)  # or the target would be void
    builder.targets.add(40 + file)
    for rank in 3, 4, 5:
        builder.put("P", 7 - file, rank)


def pin(builder: PositionBuilder) -> None:
    """One piece, or two, between the king and a slider. A pawn may be about to promote."""
    file, rank = builder.random.randint(1, 6), builder.random.choice((1, 1, 2, 3, 4, 5, 6, 6))
    builder.put("P" if rank == 6 else "PPPNBRQn", file, rank)
    across, up = builder.random.choice(STEPS["K"])
    _line_through(builder, file, rank, (across, up))
    if builder.chance(0.4):
        builder.put_near("PNpnr", file, rank + 1)


def _line_through(builder: PositionBuilder, file: int, rank: int, step: tuple[int, int]) -> None:
    across, up = step
    for letters, way in (("K", -1), ("bq" if across and up else "rq", 1)):
        distances = builder.random.sample(range(1, 5), 4)
        any(builder.put(letters, file + way * n * across, rank + way * n * up) for n in distances)


def check(builder: PositionBuilder) -> None:
    """One check or two, with pieces that may block, capture or defend."""
    file, rank = builder.any_file(), builder.any_file()
    builder.put("K", file, rank)
    for _ in range(builder.random.choice((1, 2))):
        _attack(builder, "pnbrq", file, rank)
    if builder.chance(0.6):  # aimed at the last piece placed, which is usually a checker
        checker_rank, checker_file = divmod(list(builder.pieces)[-1], 8)
        _attack(builder, "PNBR", checker_file, checker_rank)
    for _ in range(builder.random.randint(0, 2)):
        builder.put_near("PPNBRQpnk", file, rank, 3)


def check_across_a_pawn(builder: PositionBuilder) -> None:
    """A check that a pawn can block with a single step, a double step or a promotion."""
    file = builder.random.randint(1, 6)
    start, end = builder.random.choice(((1, 2), (1, 3), (1, 3), (6, 7)))
    builder.put("P", file, start)
    _line_through(builder, file, end, builder.random.choice([s for s in STEPS["K"] if s[0]]))


def many_moves(builder: PositionBuilder) -> None:
    """Promoted queens, whose moves overflow a list that is too short."""
    for _ in range(builder.random.randint(4, 7)):
        builder.put("Q", builder.random.randint(1, 6), builder.random.randint(0, 5))
    for letter, file, rank in (("k", 7, 7), ("b", 6, 7), ("p", 6, 6), ("p", 7, 6)):
        builder.put(letter, file, rank)


FEATURES: tuple[features.Feature, ...] = (
    *[castling_under_fire] * 6,
    *[en_passant_near_the_king, rook_taken_at_home, castling_with_a_spare_rook] * 4,
    *[pin, double_step_beside_a_pawn] * 3,
    *[free_castling, check, move_while_a_target_stands] * 2,
    *[features.en_passant, features.promotion, features.home_pawns, features.lone_piece] * 2,
    features.castling,
    features.losing_rights,
    check_across_a_pawn,
    en_passant_across_the_edge,
    many_moves,
)


def classical_candidates(random: Random, game: Variant) -> Iterator[str]:
    """FENs without repeats, void rights or void targets. No game may reach some of them."""
    seen: set[str] = set()
    for fen in _generated(random, game):
        if fen not in seen:
            seen.add(fen)
            yield fen


def _generated(random: Random, game: Variant) -> Iterator[str]:
    while True:
        if random.random() < GAME_SHARE:
            yield _played(random)
            continue
        builder = PositionBuilder(random)
        for feature in random.choices(FEATURES, k=random.choice((1, 1, 1, 2))):
            feature(builder)
        for king in "Kk":
            while king not in builder.pieces.values():
                builder.put(king, builder.any_file(), builder.any_file())
        clock = random.choice(CLOCKS) if not builder.targets and builder.chance(CLOCK_SHARE) else 0
        try:
            position = game.position(builder.dfen("", clock, for_black=builder.chance(0.5)))
        except DiceChessError:
            continue
        yield position.dfen()


def _played(random: Random) -> str:
    board = Board()
    for _ in range(random.randrange(MAX_GAME_PLIES)):
        if moves := sorted(board.legal_moves, key=Move.uci):
            board.push(random.choice(moves))
    return board.fen()
