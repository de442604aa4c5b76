import random

import pytest

from dicechess import Position, square_name
from dicechess._position.explanation import RULE_OF_CODE
from dicechess_scenarios.rules import RULES
from tests.engine.strategies import random_positions, start, ucis

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
CASTLE = "rn2k2r/8/8/8/8/8/8/4K3 b kq - 0 1"
PASSANT = "4k3/8/8/1pP3pP/N1P5/8/8/4K3 w - b6 0 5"
PROMOTE = "2k5/1P6/8/8/8/8/8/K7 w - - 0 1"


def test_the_maximum_rule_is_explained_with_a_turn_that_does_better():
    explanation = start("PR").explain("e2e3")
    assert explanation.message == "e2e3 can spend only 1 of 2 dice; a2a3 a1a2 spends both"
    assert explanation.witness.uci() == "a2a3 a1a2"
    assert not explanation


@pytest.mark.parametrize(
    ("dfen", "turn", "code", "words"),
    [
        (f"{START} PR", "a2a3 a1a2", "legal", "spends both dice"),
        (f"{START} PK", "a2a3", "maximum", "only 1 of 2"),
        (f"{START} NK", "g1f3", "legal", "no turn spends more"),
        (f"{START} PR", "a2a3", "unfinished", "stops after 1 of 2 dice; a2a3 a1a2 spends both"),
        (f"{START} PR", "", "cannot-pass", "White may not pass"),
        (f"{START} BQK", "", "forced-pass", "White must pass"),
        (f"{START} PR", "g1f3", "no-die", "no knight die was rolled"),
        (f"{START} PR", "a2a3 a3a4", "no-die", "after a2a3: no pawn die is left"),
        (f"{START} P", "a2a3 a3a4", "no-die", "every die has been spent"),
        (f"{START} PR", "e4e5", "no-piece", "no piece on e4"),
        (f"{START} PR", "e7e5", "wrong-side", "the pawn on e7 is not White's"),
        (f"{START} PR", "a1a3", "blocked", "the pawn on a2 is in the way"),
        (f"{START} N", "g1e2", "blocked", "cannot capture its own pawn on e2"),
        (f"{START} PN", "g1f3 f2f4", "blocked", "the knight on f3 is in the way"),
        (f"{START} N", "g1g3", "bad-shape", "a knight moves"),
        (f"{START} PP", "a2a3 a3a5", "bad-shape", "only from its starting rank"),
        (f"{START} P", "a2b3", "bad-shape", "b3 is empty"),
        (f"{START} PP", "b2b4 a2b3", "en-passant", "White's own en passant target"),
        (f"{CASTLE} kk", "e8g8", "castling", "no rook die was rolled"),
        (f"{CASTLE} rk", "e8c8", "castling", "the knight on b8 is in the way"),
        (f"{CASTLE} rrk", "h8h7 e8g8", "castling", "has moved"),
        ("4k2r/8/8/8/8/8/8/4K3 b - - 0 1 rk", "e8g8", "castling", "no right to castle kingside"),
        (f"{PASSANT} PPP", "c5c6 c4c5 c5b6", "en-passant", "arrived during the turn"),
        (f"{PASSANT} PN", "a4b6 c5b6", "en-passant", "the knight on b6 stands on it"),
        (f"{PASSANT} PP", "c4b5 c5b6", "en-passant", "went with its pawn"),
        (f"{PASSANT} P", "h5g6", "en-passant", "g6 is not an en passant target"),
        (f"{PROMOTE} P", "b7b8", "promotion", "must promote"),
        (f"{PROMOTE} P", "b7c8q", "promotion", "captures the king does not promote"),
        (f"{PROMOTE} K", "a1a2q", "promotion", "only a pawn"),
        (f"{PROMOTE} PK", "b7c8", "king-capture", "captures the king, which ends the turn"),
        (f"{PROMOTE} PK", "b7c8 a1a2", "turn-over", "ended the turn"),
    ],
)
def test_each_reason_is_put_in_a_players_words(dfen, turn, code, words):
    explanation = Position.from_dfen(dfen).explain(turn)
    assert explanation.code == code
    assert words in explanation.message


def test_every_reason_belongs_to_a_rule_of_the_catalog():
    assert set(RULE_OF_CODE.values()) <= set(RULES)


def test_explanations_agree_with_the_generator_and_witnesses_are_legal():
    rng = random.Random(4)
    for position in random_positions(120, seed=4, most_pieces=8):
        turns, moves = set(ucis(position.legal_turns())), ucis(position.legal_moves())
        for _ in range(12):
            tried, progress = [], position.begin_turn()
            while progress.pseudo_legal_moves() and rng.random() < 0.8:
                tried.append(rng.choice(progress.pseudo_legal_moves()).uci())
                progress = progress.play(tried[-1], enforce_maximum=False)
            if rng.random() < 0.4:
                origin = rng.choice(list(progress.position.piece_map()))
                tried.append(square_name(origin) + square_name(rng.randrange(64)))
            explanation = position.explain(tried)
            assert explanation.legal == (" ".join(tried) in (turns or {""})), (position, tried)
            assert explanation.to_dict()["witness"] in (turns or {None})
            if tried:
                assert position.explain_move(tried[0]).legal == (tried[0] in moves)


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        ("a2a3 g1f3", "no knight die was rolled"),
        ("e2e3", "it can spend only 1 of 2 dice; a2a3 a1a2 spends both"),
        ("a2a3", "it stops after 1 of 2 dice; a2a3 a1a2 spends both"),
    ],
)
def test_a_reason_does_not_repeat_the_move_in_question(turn, reason):
    assert start("PR").explain(turn).reason == reason
