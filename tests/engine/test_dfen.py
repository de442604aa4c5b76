import pickle
import random

import pytest

from dicechess import (
    BLACK,
    STARTING_DFEN,
    DfenError,
    DiceError,
    InvalidMoveError,
    Position,
    dfen_fields,
    dfen_warnings,
    normalize_move,
    normalize_turn,
    parse_dice,
)
from dicechess._core import reader
from dicechess._notation import parse_dfen
from tests.engine.strategies import random_positions

BOARD = "r3k2r/8/8/8/8/8/8/R3K2R"


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD} b KQkq - 0 1 bkk",
        f"{BOARD} b KQkq - 0 1 BKK",
        f"{BOARD} b qkQK - 0 0 kBk",
        f"{BOARD} b KQkq - bkk",
        f"{BOARD} b KQkq - 0 bkk",
        f"{BOARD}_b_KQkq_-_0_1_bkk",
        f'  "{BOARD}\u00a0b  KQkq\t\u2013 0 1 bkk"\n',
    ],
)
def test_reading_is_more_generous_than_writing(text):
    assert Position.from_dfen(text).dfen() == f"{BOARD} b KQkq - 0 1 bkk"


@pytest.mark.parametrize("tail", ["", " -", " 0", " 0 1", " 0 1 -"])
def test_a_position_without_dice_is_written_with_six_fields(tail):
    assert Position.from_dfen(f"{BOARD} w - -{tail}").dfen() == f"{BOARD} w - - 0 1"


def test_targets_are_written_in_alphabetical_order():
    position = Position.from_dfen("8/8/8/8/1P1P2P1/8/8/8 b - g3b3d3 0 1")
    assert position.fen().split()[3] == "b3d3g3"


@pytest.mark.parametrize(
    ("text", "field", "cause"),
    [
        ("", "placement", "missing"),
        (BOARD, "side", "missing"),
        ("8/8/8 w - -", "placement", "8 ranks, not 3"),
        ("8/8/8/8/8/8/8/4K4 w - -", "placement", "rank 1, '4K4', has 9 squares"),
        ("8/8/8/8/8/8/8/8K w - -", "placement", "has 9 squares"),
        ("8/8/8/8/8/8/8/4X3 w - -", "placement", "'X' on rank 1"),
        ("8/8/8/8/8/8/8/K6K w - -", "placement", "more than one king, on a1 and h1"),
        ("8/8/8/8/8/8/8/P7 w - -", "placement", "own first rank"),
        ("p7/8/8/8/8/8/8/8 w - -", "placement", "own first rank"),
        ("P6k/8/8/8/8/8/8/8 w - -", "placement", "last rank"),
        (f"{BOARD} x - -", "side", "'x'"),
        (f"{BOARD} w KK -", "castling", "'KK'"),
        (f"{BOARD} w - e4", "en passant", "'e4'"),
        (f"{BOARD} w - - -1 1", "clock", "'-1'"),
        (f"{BOARD} w - - 0 {'9' * 20}", "move number", "digits"),
        (f"{BOARD} w - - 0 1 PPPP", "dice", "not 4"),
        (f"{BOARD} w - - 0 1 X", "dice", "'x' is not a die"),
        (f"{BOARD} w - - 0 1 P R", "DFEN", "eighth field"),
    ],
)
def test_a_bad_dfen_names_the_field_and_the_cause(text, field, cause):
    with pytest.raises(DfenError) as error:
        Position.from_dfen(text)
    assert error.value.field == field
    assert cause in error.value.cause
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)


def test_a_pawn_may_stand_on_the_last_rank_once_the_king_is_gone():
    assert Position.from_dfen("8/8/8/8/8/8/8/p6k w - -").winner is BLACK


def test_unfounded_rights_and_targets_are_dropped_with_a_warning():
    text = "r3k3/8/8/1p6/8/8/8/3K3R w KQkq b6e6 0 1"
    assert Position.from_dfen(text).dfen() == "r3k3/8/8/1p6/8/8/8/3K3R w q b6 0 1"
    dropped = [warning.split(" is dropped")[0].split()[-1] for warning in dfen_warnings(text)]
    assert dropped == ["K", "Q", "k", "e6"]
    assert dfen_warnings(STARTING_DFEN) == []


def test_fields_are_named_as_written_and_join_again():
    fields = dfen_fields(f"{BOARD}_W_qK_-_np")
    assert (fields.side, fields.castling, fields.clock, fields.dice) == ("W", "qK", "0", "np")
    assert fields._replace(number="9").dfen() == f"{BOARD} W qK - 0 9 np"
    assert fields.fen() == dfen_fields(f"{BOARD} W qK - 0 1 -").dfen() == f"{BOARD} W qK - 0 1"


def test_a_turn_can_be_ended_although_the_rules_forbid_a_pass():
    position = Position.from_dfen(f"{BOARD} b KQkq - 3 7 r")
    assert not position.explain("").legal
    assert position.end_turn().dfen() == f"{BOARD} w KQkq - 3 8"


def slips(text, rng):
    """The text with one character put in, left out or replaced."""
    for _ in range(25):
        place, stray = (
            rng.randrange(len(text) + 1),
            rng.choice("KkQqPpRHa036891/- wb\0\u00e9\ud800"),
        )
        yield text[:place] + rng.choice([stray, ""]) + text[place + rng.randrange(2) :]


@pytest.mark.parametrize("chess960", [False, True])
def test_the_quick_reader_takes_only_what_the_forgiving_one_reads_alike(chess960):
    rng, taken = random.Random(16), 0
    for position in random_positions(200, seed=16, chess960=chess960):
        assert (
            chess960
            or len({"K", "k"} & set(position.placement())) < 2
            or reader.read(position.dfen(), False)
        )
        for text in position.dfen(), *slips(position.dfen(), rng):
            if quick := reader.read(text, chess960):
                board, dice, warnings = parse_dfen(text, chess960)
                assert (Position(*quick), warnings) == (Position(board, dice), []), text
                taken += 1
    assert 1000 < taken < 4000


def test_the_longest_dfen_fits_the_writers_buffer():
    targets = "".join(file + rank for file in "abcdefgh" for rank in "36")
    ranks = "rnbqkbnr/nnnnnnnn/nnnnnnnn/pppppppp/PPPPPPPP/NNNNNNNN/NNNNNNNN/RNBQKBNR"
    text = f"{ranks} w KQkq {targets} {'9' * 15} {'9' * 15} PNB"
    assert Position.from_dfen(text).dfen() == text


@pytest.mark.parametrize("chess960", [False, True])
def test_positions_survive_writing_pickling_and_mirroring_twice(chess960):
    positions = random_positions(200, seed=1, chess960=chess960)
    for position in positions:
        copies = [
            Position.from_dfen(position.dfen(), chess960),
            pickle.loads(pickle.dumps(position)),
            position.mirrored().mirrored(),
        ]
        assert {position, *copies} == {position}
    assert len(set(positions)) == len({position.dfen() for position in positions})


@pytest.mark.parametrize("dice", [[1, 4], ["4", "1"], "PR", "rp", "1,4", "14", ["Rook", "pawn"]])
def test_dice_may_be_numbers_letters_or_names(dice):
    assert parse_dice(dice) == (1, 4)


@pytest.mark.parametrize(
    "dice", [[], [0], [7], [True], [1.5], None, "pwan", [1, 1, 1, 1], [10**5000]], ids=type
)
def test_anything_else_is_not_a_roll(dice):
    with pytest.raises(DiceError):
        parse_dice(dice)


def test_moves_may_be_written_as_people_write_them():
    assert normalize_turn(["E2E4", "g1-f3", "e7e8=Q"]) == "e2e4 g1f3 e7e8q"
    assert normalize_turn(" e2xd3,  e7e8Q ") == "e2d3 e7e8q"


@pytest.mark.parametrize("san", ["e4", "Nf3", "exd5", "O-O", "e8=Q+"])
def test_san_is_refused_with_a_hint(san):
    with pytest.raises(InvalidMoveError, match="SAN"):
        normalize_move(san)
