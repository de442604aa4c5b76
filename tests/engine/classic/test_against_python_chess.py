"""python-chess is the reference for every name that the two libraries share."""

import inspect
import os
from random import Random

import anima_chess
import chess as peer
import pytest

import dicechess.classic as chess
from tests.engine.classic.peers import PERFT_POSITIONS, Twins, answer, for_peer, plain

ROUNDS = int(os.environ.get("DICECHESS_CLASSIC_ROUNDS", "1"))
ENDINGS = [
    "8/5k2/8/8/8/2n5/1P6/K6B w - - 92 80",
    "7k/8/5K2/8/8/8/8/6Q1 w - - 135 90",
    "4k3/pppppppp/8/PP4PP/pp4pp/8/PPPPPPPP/4K3 w - - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
]


@pytest.mark.parametrize("fen", [*PERFT_POSITIONS, *ENDINGS])
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_random_game_with_take_backs_agrees_at_every_ply(fen, seed):
    random, twins = Random(f"{fen}{seed}"), Twins(fen)
    for _ in range(150):
        twins.agree_on_everything(random)
        moves = list(twins.ours.legal_moves)
        if not moves or random.random() < 0.15:
            twins.agree("pop")
        elif random.random() < 0.02 and not twins.ours.is_check():
            twins.agree("push", chess.Move.null())
        else:
            twins.agree("push", random.choice(moves))


@pytest.mark.parametrize("seed", range(4 * ROUNDS))
def test_a_game_of_shuffling_agrees_on_repetitions_and_claims(seed):
    random, twins = Random(seed), Twins("r3k3/1p6/8/2P5/8/8/8/4K2R w Kq - 70 40")
    endings = set()
    for _ in range(100):
        board, moves = twins.ours, list(twins.ours.legal_moves)
        earlier = board.move_stack[-2] if len(board.move_stack) > 1 else chess.Move.null()
        back = chess.Move(earlier.to_square, earlier.from_square)
        if not moves or random.random() < 0.05:
            twins.agree("pop")
        else:
            twins.agree(
                "push", back if back in moves and random.random() < 0.9 else random.choice(moves)
            )
        for count in range(7):
            twins.agree("is_repetition", count)
        twins.agree("can_claim_threefold_repetition can_claim_fifty_moves can_claim_draw outcome")
        twins.agree("outcome result is_game_over", claim_draw=True)
        endings.add(board.is_repetition())
    assert endings == {True, False}


@pytest.mark.parametrize("clock", [98, 99, 100, 101, 148, 149, 150, 151])
def test_clocks_near_the_limits_agree(clock):
    last_moves = [
        "7k/5K1P/6PP/8/8/8/8/8 w - -",  # every quiet move stalemates
        "6rk/8/8/8/8/8/PP6/KR4r1 w - -",
        "kb6/1p6/1P6/8/8/7p/5q1P/6RK w - -",
        "k7/8/1K6/8/8/8/8/7R w - -",  # one mates
        "7k/5K2/6PP/8/8/8/8/8 b - -",  # stalemate already
        "k7/8/8/8/8/1q6/7P/K7 w - -",  # only a pawn can move
    ]
    random = Random(clock)
    for position in [*last_moves, *(scattered(random).removesuffix(" 0 1") for _ in range(150))]:
        twins = Twins(f"{position} {clock} 80")
        twins.agree("can_claim_fifty_moves can_claim_draw is_fifty_moves is_seventyfive_moves")
        for claim in (True, False):
            twins.agree("outcome result is_game_over", claim_draw=claim)


def test_a_claim_stands_although_every_quiet_move_would_stalemate():
    board = chess.Board("7k/5K1P/6PP/8/8/8/8/8 w - - 99 80")
    assert (board.can_claim_fifty_moves(), board.result(claim_draw=True)) == (True, "1/2-1/2")


@pytest.mark.parametrize(
    "operations", ["sm --;", "pv -- e5;", '- id "x";', "- - bm e4; - c0;", "-"]
)
def test_epd_takes_the_null_move_and_spare_dashes(operations):
    epd = f"{chess.Board().epd()} {operations}"
    assert plain(chess.Board.from_epd(epd)) == plain(peer.Board.from_epd(epd))


def test_moves_and_pieces_equal_the_peers():
    for ours in (chess.Move.from_uci("a7a8q"), chess.Piece.from_symbol("n")):
        assert ours == for_peer(ours) == ours
        assert ours in {for_peer(ours)}
        assert ours != str(ours)
    assert chess.Move.from_uci("a7a8q") != peer.Move.from_uci("a7a8r")
    assert chess.Piece.from_symbol("n") != peer.Piece.from_symbol("N")


def test_moves_have_a_length_as_in_anima_chess():
    fen = "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1"
    assert len(chess.Board(fen).legal_moves) == len(anima_chess.Board(fen).legal_moves) == 3
    assert len(chess.Board(fen).pseudo_legal_moves) == 5


@pytest.mark.parametrize("name", ["File", "Rank", "ColorName", "EnPassantSpec"])
def test_the_names_of_types(name):
    assert getattr(chess, name) == getattr(peer, name)


def scattered(random):
    """A position with no regard for how it could arise, except that no side has two kings."""
    board = peer.Board(None)
    symbols = random.choices("PPPNBRQpppnbrq", k=random.choice([1, 2, 6, 12, 30]))
    for symbol in [*symbols, *random.choice(["Kk"] * 10 + ["K", ""])]:
        board.set_piece_at(random.randrange(64), peer.Piece.from_symbol(symbol))
    board.turn = random.random() < 0.5
    if random.random() < 0.3:
        for square, symbol in random.sample([(0, "R"), (7, "R"), (56, "r"), (63, "r")], 3):
            board.set_piece_at(square, peer.Piece.from_symbol(symbol))
        for color, home in (peer.WHITE, peer.E1), (peer.BLACK, peer.E8):
            board.remove_piece_at(home if board.king(color) is None else board.king(color))
            board.set_piece_at(home, peer.Piece(peer.KING, color))
    target = "-"
    if random.random() < 0.4:
        square = random.randrange(8) + (40 if board.turn else 16)
        board.set_piece_at(square ^ 8, peer.Piece(peer.PAWN, not board.turn))
        board.set_piece_at(square ^ 9, peer.Piece(peer.PAWN, board.turn))
        target = peer.square_name(square)
    rights = random.choice(["-", "-", "KQkq", "Kq"])
    return f"{board.board_fen()} {'w' if board.turn else 'b'} {rights} {target} 0 1"


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_scattered_positions_agree_however_unlikely(seed):
    random = Random(seed)
    for _ in range(800):
        Twins(scattered(random)).agree_on_everything(random)


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_nonsensical_move_does_the_same_or_is_refused_without_harm(seed):
    random = Random(seed)
    for _ in range(1500):
        twins = Twins(fen := random.choice([*PERFT_POSITIONS, scattered(random)]))
        origin = random.choice([random.randrange(64), *twins.ours.piece_map()])
        move = chess.Move(origin, random.randrange(64), random.choice([None] * 9 + [2, 5]))
        try:
            twins.ours.push(move)
        except (AssertionError, chess.IllegalMoveError):
            assert not twins.theirs.is_pseudo_legal(for_peer(move))
        else:
            twins.theirs.push(for_peer(move))
            twins.agree("board_fen ply peek castling_xfen")
            assert twins.ours.halfmove_clock == twins.theirs.halfmove_clock
            assert twins.ours.ep_square == twins.theirs.ep_square
            twins.ours.pop()
        assert (twins.ours, twins.ours.move_stack) == (chess.Board(fen), [])


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        *((name, ()) for name in ["reset", "reset_board", "clear", "clear_board", "clear_stack"]),
        ("apply_mirror", ()),
        ("apply_transform", (peer.flip_horizontal,)),
        ("set_piece_at", (chess.E8, chess.Piece.from_symbol("Q"))),
        ("set_piece_at", (chess.H1, None)),
        ("remove_piece_at", (chess.A1,)),
        ("remove_piece_at", (chess.A4,)),
        ("set_piece_map", ({chess.A1: chess.Piece.from_symbol("k")},)),
        ("set_board_fen", ("4k3/8/8/8/4P3/8/8/Q~3K2R",)),
        ("set_castling_fen", ("Kq",)),
        ("set_fen", ("4k3/8/8/8/8/8/8/4K2R b K",)),
        (
            "set_epd",
            ('4k3/8/8/8/8/8/8/4K2R w K - bm O-O Rh8+; id "a; \\"b\\""; hmvc 4; ce -.5; c0;',),
        ),
        ("set_epd", (f"{chess.STARTING_BOARD_FEN} w - - pv e4 e5; sm Nf3",)),
        ("set_epd", (f"{chess.STARTING_BOARD_FEN} w - -",)),
        ("push_san", ("--",)),
        ("variation_san", ([chess.Move.from_uci("e7e5"), chess.Move.from_uci("g1f3")],)),
        ("variation_san", ([chess.Move.from_uci("e7e4")],)),
        ("epd", ({"id": 'a "b"\n', "hmvc": 3, "noop": None, "ce": 0.5},)),
    ],
)
def test_setting_up_agrees(method, arguments):
    twins = Twins()
    twins.agree("push_san", "e4")
    twins.agree(method, *arguments)
    twins.agree_on_everything(Random(0))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("turn", chess.WHITE),
        ("castling_rights", chess.BB_H1 | chess.BB_A8),
        ("ep_square", None),
        ("halfmove_clock", 150),
        ("fullmove_number", 77),
        ("promoted", chess.BB_D1),
    ],
)
def test_assigning_an_attribute_agrees_and_is_undone_by_a_take_back(name, value):
    twins = Twins()
    twins.agree("push_san", "e4")
    twins.assign(name, value)
    twins.agree_on_everything(Random(0))
    twins.agree("pop")
    twins.agree_on_everything(Random(0))


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "8/8", "8/8/8/8/8/8/8/9", "8/8/8/8/8/8/8/44", "8/8/8/8/8/8/8/~8"],
        *["8/8/8/8/8/8/8/8p", "8/8/8/8/8/8/8/7", "8/8/8/8/8/8/8/7x", "8/8/8/8/8/8/8/7Q~~"],
        *(
            f"1r2k1r1/8/8/8/8/8/8/R3K2R {rest}"
            for rest in [
                *["", "b", "x", "w KQkq", "w QK", "w qK", "w HAgb", "w KKK", "w K-", "w - e4"],
                *["w - e9", "w - - 5", "w - - -1", "w - - x", "w - - 0 0", "w - - 0 -1"],
                "w - - 0 1 PN",
            ]
        ),
    ],
)
def test_the_same_fens_are_read_and_refused(text):
    def read(library):
        board = library.Board(text)
        return board.fen(en_passant="fen"), board.castling_rights

    assert answer(read, chess) == answer(read, peer)


@pytest.mark.parametrize(
    "text",
    [
        *["", "e4!", "Pe4", "O-O", "0-0-0+", "O-0", "o-o", "Kg1", "Kh1", "e1h1", "e1g1q", "Z0"],
        *["0000", "b8", "b8q", "b8=K", "b7b8", "b7b8n", "bxa8=R+", "Rd1", "Nd4", "Nbd4", "N3d4"],
        *["Nb3d4", "Nb3-d4", "b3d4", "E2E4", "e2e2", "a1a1", "Q@e4", "e2e4 ", "e2e4\n", "a7a8k"],
    ],
)
def test_the_same_moves_are_read_and_refused(text):
    twins = Twins("r3k3/1P6/8/8/8/1N3N2/4P3/R3K2R w KQq - 0 1")
    twins.agree("parse_uci" if text.endswith("\n") else "parse_san parse_uci", text)
    assert answer(chess.Move.from_uci, text) == answer(peer.Move.from_uci, text)


@pytest.mark.parametrize("borders", [False, True])
@pytest.mark.parametrize("orientation", chess.COLORS)
def test_the_unicode_diagram_agrees(borders, orientation):
    Twins(ENDINGS[0]).agree(
        "unicode", borders=borders, orientation=orientation, invert_color=borders
    )


def test_every_shared_constant_has_the_same_value():
    names = [name for name in chess.__all__ if name.isupper() and hasattr(peer, name)]
    assert len(names) > 190
    for name in names:
        assert plain(getattr(chess, name)) == plain(getattr(peer, name)), name


def test_every_helper_gives_the_same_answers():
    random = Random(0)
    samples = {
        "square": lambda: random.randrange(64),
        "index": lambda: random.randrange(1, 7),
        "mask": lambda: random.getrandbits(64),
        "name": lambda: random.choice(["e4", "h8", "e", "4", "E4", "", "e44", "i1", "ť4", None]),
    }
    helpers = {
        "square": "square_file square_rank square_name square_mirror",
        "square square": "ray between square_distance "
        "square_manhattan_distance square_knight_distance",
        "index": "file_name rank_name piece_name piece_symbol",
        "index index": "square",
        "name": "parse_square parse_file parse_rank",
        "mask": "lsb msb popcount scan_forward scan_reversed "
        + " ".join(name for name in chess.__all__ if name.startswith(("shift_", "flip_"))),
    }
    for kinds, names in helpers.items():
        for name in names.split() * 100:
            arguments = [samples[kind]() for kind in kinds.split()]
            ours, theirs = getattr(chess, name), getattr(peer, name)
            assert answer(ours, *arguments) == answer(theirs, *arguments), (name, arguments)
            named = inspect.signature(ours).bind(*arguments).arguments
            assert answer(ours, **named) == answer(theirs, **named), (name, named)


def test_square_sets_agree():
    random = Random(0)
    unary = "copy mirror tolist pop clear __invert__ __iter__ __reversed__ __len__ __int__ __str__"
    binary = """
        isdisjoint issubset issuperset union intersection difference symmetric_difference update
        intersection_update difference_update symmetric_difference_update __eq__
        __or__ __and__ __sub__ __xor__ __ior__ __iand__ __isub__ __ixor__
    """
    by_square = "add discard remove __contains__ __lshift__ __rshift__ from_square"
    for _ in range(30):
        mask = random.choice([0, random.getrandbits(64)])
        other = random.choice([mask, mask & random.getrandbits(64), [1, 63]])
        for names, arguments in (unary, []), (binary, [other]), (by_square, [random.randrange(64)]):
            for name in names.split():
                ours, theirs = chess.SquareSet(mask), peer.SquareSet(mask)
                results = [answer(getattr(each, name), *arguments) for each in (ours, theirs)]
                assert (results[0], ours.mask) == (results[1], theirs.mask), name


def test_shared_methods_take_arguments_by_the_same_names():
    shared = [name for name in dir(chess.Board) if name[0] != "_" and hasattr(peer.Board, name)]
    methods = [name for name in shared if inspect.isroutine(getattr(peer.Board, name))]
    assert len(methods) > 90
    for name in methods:
        ours = list(inspect.signature(getattr(chess.Board, name)).parameters)
        theirs = list(inspect.signature(getattr(peer.Board, name)).parameters)
        assert ours[: len(theirs)] == theirs, name


def test_every_public_name_of_anima_chess_exists():
    assert set(anima_chess.__all__) <= set(chess.__all__)
    for name in "Board", "Move", "Piece", "Status":
        public = {member for member in dir(getattr(anima_chess, name)) if member[0] != "_"}
        assert [member for member in public if not hasattr(getattr(chess, name), member)] == []


def test_the_slider_attacks_are_anima_chesss():
    random = Random(0)
    for name in ["bishop_attacks", "rook_attacks", "queen_attacks"] * 50:
        arguments = random.randrange(64), random.getrandbits(64) & random.getrandbits(64)
        assert getattr(chess, name)(*arguments) == getattr(anima_chess, name)(*arguments)
