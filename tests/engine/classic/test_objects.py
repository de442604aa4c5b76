"""Boards and moves as Python objects: copied, pickled, subclassed, assigned to and misused."""

import contextlib
import copy
import dataclasses
import os
import pickle
import subprocess
import sys
from random import Random

import chess as peer
import pytest

import dicechess.classic as chess
from tests.engine.classic import peers

E2E4 = chess.Move(chess.E2, chess.E4)


class CountingBoard(chess.Board):
    def __init__(self, fen=chess.STARTING_FEN):
        super().__init__(fen)
        self.pushes = 0

    def push(self, move):
        self.pushes += 1
        super().push(move)


def shuffled(board):
    for san in ["Nf3", "Nf6", "Ng1", "Ng8"] * 2:
        board.push_san(san)
    return board


def repickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("duplicate", [chess.Board.copy, copy.copy, copy.deepcopy, repickled])
def test_a_duplicate_has_the_whole_game_and_a_life_of_its_own(duplicate):
    board = shuffled(CountingBoard())
    twin = duplicate(board)
    assert (type(twin), twin, twin.move_stack) == (CountingBoard, board, board.move_stack)
    assert twin.is_repetition()
    twin.turn = chess.BLACK
    while twin.move_stack:
        twin.pop()
    assert (twin, twin.is_repetition(2)) == (chess.Board(), False)
    assert (board.turn, len(board.move_stack), board.is_repetition()) == (chess.WHITE, 8, True)


@pytest.mark.parametrize(("stack", "kept"), [(False, 0), (3, 3), (4, 4), (10**30, 8), (-1, 0)])
def test_a_copy_remembers_only_the_moves_it_keeps(stack, kept):
    twin = shuffled(chess.Board()).copy(stack=stack)
    assert (len(twin.move_stack), twin.is_repetition(2)) == (kept, kept >= 4)


def test_a_subclass_sees_every_push_and_pickles_its_own_attributes():
    board = shuffled(CountingBoard())
    board.push_uci("e2e4")
    assert repickled(board).pushes == 9


def test_a_pickle_is_read_by_the_uncompiled_engine():
    reader = "import pickle, sys; print(pickle.load(sys.stdin.buffer).is_repetition())"
    output = subprocess.check_output(
        [sys.executable, "-c", reader],
        input=pickle.dumps(shuffled(chess.Board())),
        env=os.environ | {"DICECHESS_PURE": "1"},
    )
    assert output.strip() == b"True"


def test_importing_dicechess_leaves_classical_chess_out():
    probe = "import sys, dicechess; print('dicechess.classic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe]).strip() == b"False"


def test_equality_is_that_of_the_fen():
    board = chess.Board()
    board.push(E2E4)
    assert board == chess.Board(board.fen())
    assert board != board.fen()
    for name, value in ("turn", True), ("halfmove_clock", 1), ("castling_rights", 0), ("pawns", 0):
        other = board.copy()
        setattr(other, name, value)
        assert other != board
    with pytest.raises(TypeError):
        hash(board)


@pytest.mark.parametrize(
    ("base", "one", "other"),
    [(chess.Board, [], [None]), (chess.Move, [0, 1], [0, 2]), (chess.SquareSet, [1], [2])],
)
def test_inequality_is_the_opposite_of_whichever_equality_applies(base, one, other):
    lenient = type("Lenient", (base,), {"__eq__": lambda self, other: True})
    assert (lenient(*one) != lenient(*other), base(*one) != lenient(*other)) == (False, False)
    assert (base(*one) != base(*one), base(*one) != base(*other)) == (False, True)
    assert base(*one).__ne__(object()) is NotImplemented


@pytest.mark.parametrize("color", [2, -1, "w", None, ""])
def test_a_colour_is_taken_by_its_truth(color):
    def answers(board, color):
        pawns, pinned = board.pieces(chess.PAWN, color), board.is_pinned(color, chess.E2)
        return pawns, pinned, board.king(color), board.attackers(color, chess.F3)

    for turn in "wb":
        board = chess.Board(f"4k3/4r1p1/8/8/8/8/4P3/4K3 {turn}")
        assert answers(board, color) == answers(board, bool(color))


def test_a_piece_is_a_frozen_dataclass():
    piece = chess.Piece(piece_type=chess.ROOK, color=chess.WHITE)
    assert dataclasses.asdict(piece) == {"piece_type": chess.ROOK, "color": chess.WHITE}
    assert dataclasses.replace(piece, color=chess.BLACK) == chess.Piece.from_symbol("r")
    assert pickle.loads(pickle.dumps(piece)) == copy.copy(piece) == piece
    with pytest.raises(dataclasses.FrozenInstanceError):
        piece.color = chess.BLACK
    with pytest.raises(IndexError):
        chess.Piece(7, chess.WHITE).symbol()


def test_a_board_without_a_move_stack_raises():
    board = chess.Board()
    board.move_stack = None
    for blank in board, chess.Board.__new__(chess.Board):
        with pytest.raises(AttributeError):
            blank.push(chess.Move.null())
        with pytest.raises((AttributeError, IndexError)):
            blank.pop()


def test_a_piece_can_be_added_through_the_bitboards():
    board = chess.Board("4k3/8/8/8/8/8/8/4K3 b")
    board.rooks |= chess.BB_E4
    board.occupied |= chess.BB_E4
    board.occupied_co[chess.WHITE] |= chess.BB_E4
    assert (board, board.is_check()) == (chess.Board("4k3/8/8/8/4R3/8/8/4K3 b"), True)
    for san in "Kd8", "Rd4", "Ke8", "Re4":
        board.push_san(san)
    assert board.is_repetition(2)


def test_the_legal_moves_follow_the_board():
    board = chess.Board()
    moves = board.legal_moves
    board.push(E2E4)
    assert E2E4 not in moves
    assert None not in moves
    assert repr(chess.Board("7k/8/8/8/8/8/8/K7").legal_moves).endswith("(Kb2, Ka2, Kb1)>")


def test_moves_and_pieces_are_values():
    generated = chess.Board().find_move(chess.E2, chess.E4), chess.Board().parse_san("e4")
    assert {*generated, E2E4, repickled(E2E4), chess.Move.from_uci("e2e4")} == {E2E4}
    assert E2E4 not in ("e2e4", chess.Move(chess.E2, chess.E4, chess.QUEEN))
    assert not chess.Move.null()
    assert {repickled(chess.Board().piece_at(chess.E1))} == {chess.Piece(chess.KING, chess.WHITE)}
    assert repickled(chess.SquareSet([chess.E4])) == chess.BB_E4


def test_a_move_of_ones_own_can_be_changed_and_a_generated_one_cannot():
    generated = next(iter(chess.Board().legal_moves))
    with pytest.raises(AttributeError, match="cannot be changed"):
        generated.promotion = chess.QUEEN
    move = copy.copy(generated)
    assert hash(move) == hash(generated)
    move.from_square, move.to_square, move.promotion = chess.A7, chess.A8, chess.QUEEN
    assert move in chess.Board("7k/P7/8/8/8/8/8/K7").legal_moves
    assert hash(move) == hash(chess.Move.from_uci("a7a8q"))
    assert generated.uci() == "g1h3"


def test_a_move_from_python_chess_can_be_played():
    board = chess.Board()
    board.push(peer.Move.from_uci("e2e4"))
    assert board.piece_type_at(chess.E4) == chess.PAWN


@pytest.mark.parametrize("square", [-1, 64, 2**31, 2**32, 2**64, -(2**70)])
def test_a_square_out_of_range_raises_index_error_and_changes_nothing(square):
    board, queen = chess.Board(), chess.Piece.from_symbol("Q")
    calls = [(name, square) for name in f"{peers.OF_A_SQUARE} remove_piece_at".split()]
    calls += [(name, chess.WHITE, square) for name in peers.OF_A_SIDE_AND_SQUARE.split()]
    calls += [("set_piece_at", square, queen), ("set_piece_map", {square: queen})]
    calls += [("__setattr__", "ep_square", square)]
    for move in chess.Move(square, 1), chess.Move(1, square), chess.Move(12, 28, square):
        calls += [(name, move) for name in f"push san gives_check {peers.OF_ANY_MOVE}".split()]
    for name, *arguments in calls:
        with pytest.raises(IndexError):
            getattr(board, name)(*arguments)
    for function in chess.rook_attacks, chess.between, lambda a, b: chess.SquareSet([a, b]):
        with pytest.raises(IndexError):
            function(square, 0)
    assert (board, board.move_stack) == (chess.Board(), [])


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (chess.Move(chess.E4, chess.E5), AssertionError),
        (chess.Move(chess.E1, chess.E2), chess.IllegalMoveError),
        (chess.Move(chess.E8, chess.G8), chess.IllegalMoveError),
        (chess.Move(chess.E1, chess.A1, chess.QUEEN), chess.IllegalMoveError),
        (chess.Move.from_uci("Q@e4"), chess.IllegalMoveError),
        ("e2e4", AttributeError),
        (None, AttributeError),
    ],
)
def test_a_push_that_cannot_be_carried_out_raises(move, error):
    with pytest.raises(error):
        chess.Board().push(move)


def test_chess960_and_endless_counters_are_refused():
    with pytest.raises(ValueError, match="Chess960"):
        chess.Board(chess960=True)
    with pytest.raises(ValueError, match="18 digits"):
        chess.Board(f"{chess.STARTING_BOARD_FEN} w - - {2**63} 1")


def test_bitboards_that_contradict_each_other_do_no_harm():
    random = Random(0)
    names = ["pawns", "knights", "bishops", "rooks", "queens", "kings", "occupied"]
    for _ in range(150):
        board = chess.Board(random.choice([*peers.PERFT_POSITIONS]))
        for name in random.sample(names, 3):
            setattr(board, name, random.choice([0, -1, random.getrandbits(64)]))
        board.occupied_co[random.random() < 0.5] ^= random.getrandbits(64)
        board.ep_square, board.castling_rights = random.randrange(64), random.getrandbits(64)
        fen, moves = board.fen(), list(board.pseudo_legal_moves)
        assert board.legal_moves.count() == len(list(board.legal_moves)) <= len(moves)
        for move in random.sample(moves, min(5, len(moves))):
            with contextlib.suppress(AssertionError, chess.IllegalMoveError):
                board.push(move)
                assert all(isinstance(reply, chess.Move) for reply in board.legal_moves)
                board.pop()
        assert board.fen() == fen


@pytest.mark.parametrize(
    "kind", [chess.Board, chess.Move, chess.LegalMoveGenerator, type(chess.Board().occupied_co)]
)
def test_an_object_that_was_never_initialised_raises_or_answers_but_does_not_crash(kind):
    blank = kind.__new__(kind)
    answers = [peers.answer(function, blank) for function in (repr, list, bool, hash, copy.copy)]
    assert any(answer[0] == "raises" for answer in answers)


@pytest.mark.parametrize("namespace", [{}, {"__slots__": ()}])
def test_a_subclass_of_move_is_made_and_freed_like_any_object(namespace):
    annotated = type("Annotated", (chess.Move,), namespace)
    for _ in range(3):
        moves = [kind.from_uci("e2e4") for kind in [annotated, chess.Move] * 20]
        assert [type(move) for move in moves[:2]] == [annotated, chess.Move]
        assert set(moves) == {E2E4}
