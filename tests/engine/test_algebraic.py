"""Algebraic notation, which never depends on the dice or on what is legal."""

import copy
import pickle
import random

import chess
import pytest

from dicechess import ROLLS, STARTING_DFEN, InvalidMoveError, Position, square_name
from dicechess.algebraic import Moves

AFTER_E4 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


@pytest.mark.parametrize(
    ("dfen", "uci", "san"),
    [
        ("4k3/8/8/8/8/8/8/N3K2R w K - 0 1 NRK", "a1b3 e1g1", "Nb3 O-O"),
        ("r3k3/8/8/8/8/8/8/4K3 b q - 0 1 RK", "e8c8", "O-O-O"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 RR", "a1a8 a8e8", "Ra8 Rxe8"),  # no check marks
        ("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN", "b7b8n b8d7", "b8=N Nd7"),
        ("2k5/1P6/8/8/8/8/8/K7 w - - 0 1 P", "b7c8", "bxc8"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1 P", "e5d6", "exd6"),
        (STARTING_DFEN, "g1f3 d2d4 b1d2", "Nf3 d4 Nbd2"),  # an earlier move makes the rival
        ("7k/8/8/8/8/1p6/B1B5/7K w - - 0 1 B", "a2b3", "Baxb3"),
        ("7k/8/8/8/1B6/8/1B6/7K w - - 0 1 B", "b2c3", "B2c3"),
        ("7k/8/8/8/8/Q7/8/Q1Q4K w - - 0 1 Q", "a1b2", "Qa1b2"),
        ("4k3/8/8/8/8/8/K7/4R2R w - - 0 1 R", "e1g1", "Reg1"),
        (STARTING_DFEN, "f1c4 e3e4 e7e5 g1g3", "Bc4 e3e4 e7e5 g1g3"),  # none is legal
        (STARTING_DFEN, "", ""),
    ],
)
def test_a_turn_is_written_and_read(dfen, uci, san):
    position = Position.from_dfen(dfen)
    assert (position.san(uci), position.parse_san(san)) == (san, uci)


def test_chess960_castles_with_the_rook_that_has_the_right():
    position = Position.from_dfen("4k3/8/8/8/8/8/8/4K1RR w G - 0 1 RK", chess960=True)
    assert (position.san("e1g1"), position.parse_san("O-O")) == ("O-O", "e1g1")
    assert position.san("e1h1") == "e1h1"


def test_a_name_does_not_reveal_that_only_one_of_two_pieces_may_move():
    position = Position.from_dfen("7k/8/8/8/8/5N2/P7/RN5K w - - 0 1 NB")
    assert {position.with_dice(roll).san("b1d2") for roll in ROLLS} == {"Nbd2"}
    freeing = Position.from_dfen("7k/8/8/8/p7/P4N2/P7/RN5K w - - 0 1 NR")
    assert freeing.explain_move("b1d2").legal
    assert not freeing.explain_move("f3d2").legal
    with pytest.raises(InvalidMoveError, match="could be b1d2 or f3d2"):
        freeing.parse_san("Nd2")


@pytest.mark.parametrize(
    ("dfen", "typed", "uci"),
    [
        (AFTER_E4, "bc4 nf3 qe2", "f1c4 g1f3 d1e2"),
        (AFTER_E4, "bb5 b4", "f1b5 b2b4"),
        ("7k/8/8/8/2p5/1P6/8/K4B2 w - - 0 1", "bxc4", "b3c4"),
        ("7k/8/8/8/2p5/1P6/8/K4B2 w - - 0 1", "bc4", "b3c4"),
        ("7k/8/8/8/8/1P6/8/K4B2 w - - 0 1", "bc4", "f1c4"),
        ("7k/8/8/8/2p5/8/1P6/K4B2 w - - 0 1", "bxc4", "f1c4"),
        (STARTING_DFEN, "1. e4 Nf3", "e2e4 g1f3"),
        (STARTING_DFEN, "12.e4, ♘f3!?", "e2e4 g1f3"),
        (STARTING_DFEN, "e2 e4 g1 f3", "e2e4 g1f3"),
        (STARTING_DFEN, "E4 NF3", "e2e4 g1f3"),
        (STARTING_DFEN, "e4 e5", "e2e4 e4e5"),
        (STARTING_DFEN, "B2-B4 Ng1-f3 0-0", "b2b4 g1f3 e1g1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6 e.p.", "e5d6"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6ep+ Kd2", "e5d6 e1d2"),
        ("4k3/8/8/3pP3/8/8/8/4K3 b - - 0 1", "1... d4", "d5d4"),
        (STARTING_DFEN, "Pass", ""),
    ],
)
def test_turns_are_read_as_players_type_them(dfen, typed, uci):
    assert Position.from_dfen(dfen).parse_san(typed) == uci


@pytest.mark.parametrize(
    ("dfen", "typed", "cause"),
    [
        ("4k3/8/8/8/8/8/K7/4R2R w - - 0 1 R", "O-O", "without a king on e1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK", "Kg1", "to castle, write O-O"),
        (STARTING_DFEN, "e4 pass", "'pass' is not a move"),
        (STARTING_DFEN, "?", "is not a move"),
        (STARTING_DFEN, None, "expected text"),
    ],
)
def test_a_name_is_never_taken_for_another_kind_of_move(dfen, typed, cause):
    with pytest.raises(InvalidMoveError, match=cause):
        Position.from_dfen(dfen).parse_san(typed)


def played_positions(rng, chess960):
    for _ in range(8):
        position = Position.chess960_start(rng.randrange(960) if chess960 else 518)
        position = Position.from_dfen(position.dfen(), chess960)
        for _ in range(40):
            position = position.with_dice(rng.choice(list(ROLLS)))
            yield position
            turns = position.legal_turns()
            position = position.play(rng.choice(turns) if turns else "")
            if position.winner is not None:
                break


@pytest.mark.parametrize("chess960", [False, True])
def test_any_turn_comes_back_from_its_name(chess960):
    rng = random.Random(21)
    for position in played_positions(rng, chess960):
        legal = position.legal_turns()
        turns = [rng.choice(legal).uci() for _ in range(min(len(legal), 12))]
        occupied = list(position.piece_map())
        for _ in range(12):
            pairs = [(rng.choice(occupied), rng.randrange(64)) for _ in range(3)]
            moves = [square_name(a) + square_name(b) + rng.choice(["", "", "q"]) for a, b in pairs]
            turns.append(" ".join(moves))
        for turn in turns:
            assert position.parse_san(position.san(turn)) == turn, position


def test_names_agree_with_python_chess_where_no_pin_or_check_matters():
    compared = 0
    for position in played_positions(random.Random(5), chess960=False):
        board = chess.Board(" ".join([*position.fen().split()[:3], "-"]))
        if board.is_valid() and list(board.legal_moves) == list(board.pseudo_legal_moves):
            for move in board.legal_moves:
                assert position.san(move.uci()) == board.san(move).rstrip("+#")
                compared += 1
    assert compared > 1000


def test_a_reason_keeps_its_moves_as_data_even_when_copied():
    message = Position.from_dfen(f"{STARTING_DFEN} PN").explain("e2e4 d1h5").message
    assert message == "d1h5 cannot be played after e2e4: no queen die was rolled"
    for same in message, copy.deepcopy(message), pickle.loads(pickle.dumps(message)):
        moves = [part for part in same.parts if isinstance(part, Moves)]
        assert moves == [Moves("d1h5", after="e2e4"), Moves("e2e4")]


def test_a_reason_as_data_is_plain_text():
    assert (
        type(Position.from_dfen(f"{STARTING_DFEN} P").explain("e2e4").to_dict()["message"]) is str
    )
