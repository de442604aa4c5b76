import pytest

from dicechess import (
    BLACK,
    KNIGHT,
    PAWN,
    WHITE,
    DiceChessError,
    IllegalMoveError,
    InvalidMoveError,
    Position,
    Turn,
    mirror_turn,
)
from dicechess.testing import board, sq
from tests.engine.strategies import random_positions, start, ucis

KNIGHT_HUNTS_KING = board(
    """
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . k . .
    . . . . . . . .
    . . . . . . N .
    . . . . . P . .
    . . . . . . . K
    """,
    dice="PPN",
)


def every_sequence(progress):
    """The sequences that cannot be extended."""
    moves = progress.pseudo_legal_moves()
    if not moves:
        yield Turn(progress._start, progress._packed)
    for move in moves:
        yield from every_sequence(progress._then(move))


def step_by_step(progress):
    if progress.is_complete:
        yield progress.finish()
    for move in progress.legal_moves():
        yield from step_by_step(progress.play(move))


@pytest.mark.parametrize("chess960", [False, True])
def test_every_short_cut_agrees_with_the_maximum_rule_read_literally(chess960):
    positions = random_positions(250, seed=2, most_pieces=8, chess960=chess960)
    small = [position for position in positions if position.count_turns() < 400]
    assert len(small) > 150
    for position in small:
        sequences = list(every_sequence(position.begin_turn()))
        most = max(turn.dice_spent for turn in sequences)
        legal = [t for t in sequences if t.moves and (t.dice_spent == most or t.captures_king)]
        assert position.max_dice() == most, position
        assert position.count_turns() == len(legal), position
        assert ucis(position.legal_turns()) == ucis(legal), position
        assert ucis(position.legal_moves()) == ucis({turn.moves[0] for turn in legal}), position
        if most:
            assert ucis(step_by_step(position.begin_turn())) == ucis(legal), position


def test_legal_moves_are_the_first_moves_of_the_turns_on_crowded_boards():
    for position in random_positions(150, seed=13, most_pieces=30):
        if position.count_turns() < 1500:
            first_moves = {turn.moves[0] for turn in position.legal_turns()}
            assert ucis(position.legal_moves()) == ucis(first_moves), position


def test_both_colours_play_by_the_same_rules():
    for position in random_positions(40, seed=3, most_pieces=6):
        twins = sorted(mirror_turn(turn) for turn in position.legal_turns())
        assert ucis(position.mirrored().legal_turns()) == twins


def test_a_turn_in_progress_remembers_the_maximum():
    progress = KNIGHT_HUNTS_KING.begin_turn().play("f2f4")
    assert progress.dice_left == (PAWN, KNIGHT)
    assert ucis(progress.legal_moves()) == ["g3f5"]
    assert "g3e2" in ucis(progress.position.legal_moves())
    with pytest.raises(IllegalMoveError, match="only 2 of 3 dice"):
        progress.play("g3e2")


def test_a_dead_end_can_be_played_but_not_finished():
    dead_end = KNIGHT_HUNTS_KING.begin_turn().play("f2f4").play("g3e2", enforce_maximum=False)
    assert dead_end.legal_moves() == []
    with pytest.raises(IllegalMoveError) as error:
        dead_end.finish()
    assert error.value.explanation.code == "maximum"


def test_capturing_the_king_wins():
    assert KNIGHT_HUNTS_KING.winner is None
    assert KNIGHT_HUNTS_KING.play("g3f5").winner is WHITE
    assert KNIGHT_HUNTS_KING.mirrored().play("g6f4").winner is BLACK


@pytest.mark.parametrize(("clock", "turn", "drawn"), [(98, "a1b1", False), (99, "a1b1", True)])
def test_the_game_is_drawn_when_the_clock_reaches_100(clock, turn, drawn):
    assert Position.from_dfen(f"7k/8/8/8/8/8/8/K7 w - - {clock} 1 K").play(turn).is_draw is drawn


def test_a_malformed_turn_and_an_illegal_turn_raise_different_errors():
    with pytest.raises(InvalidMoveError):
        start("PR").play("a2a9")
    with pytest.raises(IllegalMoveError):
        start("PR").play("a2a5")


def test_turns_are_a_sequence_that_play_accepts():
    position = start("PR")
    turns = position.legal_turns()
    assert len(turns) == 6
    assert list(turns[-2:]) == [turns[4], turns[-1]]
    assert turns[0] in turns
    assert turns[0] not in start("PPR").legal_turns()
    assert [position.play(turn) for turn in turns] == [turn.position for turn in turns]


@pytest.mark.parametrize("dice", ["PPP", "PNR", "NNK"])
def test_indexing_and_slicing_agree_with_iteration_across_chunks(dice):
    turns = start(dice).legal_turns()
    listed = list(turns)
    assert len(set(listed)) == len(turns)
    assert [turns[index] for index in range(0, len(turns), 7)] == listed[::7]
    for part in slice(5, None), slice(None, None, -50), slice(-9, -2), slice(len(turns), None):
        assert list(turns[part]) == listed[part]
    with pytest.raises(IndexError):
        turns[len(turns)]


def test_a_move_knows_what_kind_it_is():
    position = Position.from_dfen("n3k3/1P6/8/1pP5/8/8/7P/4K2R w K b6 0 1 PRK")
    moves = {move.uci(): move for move in position.pseudo_legal_moves()}
    assert [uci for uci, move in moves.items() if move.is_castling] == ["e1g1"]
    assert [uci for uci, move in moves.items() if move.is_en_passant] == ["c5b6"]
    assert [uci for uci, move in moves.items() if move.is_double_step] == ["h2h4"]
    move = moves["b7a8n"]
    assert (move.origin, move.destination) == (sq("b7"), sq("a8"))
    assert (move.promotion, move.is_capture) == (KNIGHT, True)
    assert all(0 < int(move) < 2**16 for move in moves.values())


@pytest.mark.parametrize("square", [-1, 64, 10**30])
def test_a_square_off_the_board_is_refused(square):
    with pytest.raises(DiceChessError, match="not a square"):
        start("P").piece_at(square)
