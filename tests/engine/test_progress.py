"""What a game client asks in the middle of a turn."""

from collections import Counter

import pytest

from dicechess import KING, KNIGHT, PAWN, QUEEN, ROOK, IllegalMoveError, Position
from tests.engine.strategies import random_positions, start, ucis

KNIGHT_HUNTS_KING = Position.from_dfen("8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN")


def paths(tree):
    return [[move, *rest] for move, branch in tree.items() for rest in paths(branch) or [[]]]


def test_the_tree_nests_the_moves_of_the_legal_turns():
    assert start("PR").turn_tree() == {
        "a2a3": {"a1a2": {}},
        "a2a4": {"a1a2": {}, "a1a3": {}},
        "h2h3": {"h1h2": {}},
        "h2h4": {"h1h2": {}, "h1h3": {}},
    }
    assert start("BQK").turn_tree() == {}


@pytest.mark.parametrize("chess960", [False, True])
def test_at_every_step_the_tree_and_the_playable_dice_follow_from_the_legal_turns(chess960):
    positions = random_positions(80, seed=19, most_pieces=8, chess960=chess960)
    small = [position for position in positions if 0 < position.count_turns() < 150]
    assert len(small) > 30
    for position in small:
        turns = [turn.uci().split() for turn in position.legal_turns()]
        sample = turns[len(turns) // 2]
        for played in range(len(sample) + 1):
            progress = position.begin_turn(sample[:played])
            matching = [turn for turn in turns if turn[:played] == sample[:played]]
            endings = sorted(turn[played:] for turn in matching if turn[played:])
            assert sorted(paths(progress.turn_tree())) == endings, position
            assert progress.count_turns() == len(endings), position
            playable = Counter()
            for turn in matching:
                playable |= Counter(progress.dice_left) - Counter(
                    position.begin_turn(turn).dice_left
                )
            assert progress.playable_dice == tuple(sorted(playable.elements())), position


def test_a_die_is_playable_if_another_move_can_free_its_piece():
    assert start("PRK").begin_turn().playable_dice == (PAWN, ROOK, KING)
    assert start("PRK").begin_turn("e2e4").playable_dice == (KING,)
    assert start("NQK").begin_turn().playable_dice == (KNIGHT,)
    assert start("PQK").begin_turn("d2d4").playable_dice == (QUEEN, KING)


def test_a_die_is_not_playable_if_only_an_illegal_turn_could_spend_it():
    progress = KNIGHT_HUNTS_KING.begin_turn("f2f3")
    assert progress.playable_dice == (PAWN, KNIGHT)
    assert KNIGHT_HUNTS_KING.begin_turn("f2f4").playable_dice == (KNIGHT,)
    won = KNIGHT_HUNTS_KING.begin_turn("g3f5")
    assert (won.dice_left, won.playable_dice, won.turn_tree()) == ((PAWN, PAWN), (), {})


@pytest.mark.parametrize(
    ("moves", "code"), [("f2f4 g3e2", "maximum"), ("g3f5 f2f3", "turn-over"), ("h1h2", "no-die")]
)
def test_a_turn_cannot_be_begun_with_moves_that_no_legal_turn_has(moves, code):
    with pytest.raises(IllegalMoveError) as error:
        KNIGHT_HUNTS_KING.begin_turn(moves)
    assert error.value.explanation.code == code


def test_a_move_in_text_is_taken_exactly_when_it_is_listed():
    position = Position.from_dfen("n1k5/1P6/8/1pP5/8/8/7P/4K2R w K b6 0 1 PRK")
    squares = [file + rank for file in "abcdefgh" for rank in "12345678"]
    for side in position, position.mirrored():
        progress = side.begin_turn()
        origins = {move.uci()[:2] for move in side.pseudo_legal_moves()} | {"a1", "a8"}
        tried = [a + b + piece for a in origins for b in squares for piece in ("", "n", "q")]
        listed = [uci for uci in ucis(side.pseudo_legal_moves()) if uci[4:] not in ("b", "r")]
        assert sorted(uci for uci in tried if progress._follow([uci])) == listed


@pytest.mark.parametrize(
    ("dfen", "moves", "rule"),
    [
        ("4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN", "c5b6", "en-passant"),
        ("4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN", "g1f3 c5b6", "en-passant"),
        ("4k3/8/2p5/1pP5/8/8/8/4K1N1 w - b6 0 5 PN", "g1f3", "en-passant"),
        ("4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN", "g1f3", "movement"),
        ("4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 PN", "g1f3 c5c6", "micro-moves"),
        ("4k3/8/8/1pP5/8/8/8/4K1N1 w - b6 0 5 NQ", "g1f3", "maximum"),
        ("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN", "b7b8n", "promotion"),
        ("7k/1P6/8/8/8/8/8/K7 w - - 0 1 PN", "b7b8q", None),
        ("r3k3/8/8/8/8/8/8/4K3 b q - 3 9 rk", "e8c8", "castling"),
        ("8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN", "g3f5", "king-capture"),
        ("8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN", "f2f4", "king-capture"),
        ("1r5k/8/8/8/8/8/8/K7 w - - 0 1 K", "a1b1", "no-check"),
        ("1r5k/8/8/8/8/8/8/K7 w - - 0 1 Q", "", "pass"),
    ],
)
def test_a_legal_move_is_put_under_the_rule_that_makes_it_legal(dfen, moves, rule):
    assert Position.from_dfen(dfen).allowing_rule(moves) == rule
