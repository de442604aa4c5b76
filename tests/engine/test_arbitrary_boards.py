"""Boards that no game could reach. ``make sanitize`` runs many more of them under the sanitizers.

Uncompiled, the buffers are lists of the same sizes, so an overrun there is an IndexError.
"""

import os
import random
from contextlib import suppress

from dicechess import COMPILED, ROLLS, DfenError, Position, classic
from dicechess.search import ExpectimaxSearch, GreedySearch, king_capture_chance
from dicechess.testing import board

BOARDS = int(os.environ.get("DICECHESS_BOARDS", 100 if COMPILED else 10))


def arbitrary_positions(rng):
    while True:
        letters = rng.sample("PNBRQpnbrq", rng.randint(1, 6)) + ["."] * rng.randint(1, 8)
        cells = rng.choices(letters, k=64)
        cells[:8] = ["R" if cell in "Pp" else cell for cell in cells[:8]]
        cells[56:] = ["r" if cell in "Pp" else cell for cell in cells[56:]]
        for king, home in ("K", 60), ("k", 4):
            if rng.random() < 0.8:
                cells[rng.choice([home, home ^ rng.randrange(8), rng.randrange(64)])] = king
        targets = "".join(file + rank for file in "abcdefgh" for rank in "36")
        with suppress(DfenError):
            position = board(
                "".join(cells), castling="KQkq", en_passant=targets, chess960=rng.random() < 0.5
            )
            position = position.with_dice(rng.choices(range(1, 7), k=3 if COMPILED else 2))
            yield rng.choice([position, position.mirrored()])


def test_every_search_agrees_with_the_others_on_any_board():
    for _, position in zip(range(BOARDS), arbitrary_positions(random.Random(14)), strict=False):
        turns = position.legal_turns()
        assert len(turns) == position.count_turns(), position
        chosen = [bot.best_turn(position) for bot in (GreedySearch(1), ExpectimaxSearch(nodes=3))]
        for turn in [*turns[:: len(turns) // 3 + 1], *(best.turn for best in chosen if best)]:
            assert position.play(turn) == turn.position, position
            assert turn.moves[0] in position.legal_moves(), position
            assert Position.from_dfen(turn.position.dfen(), position.chess960) == turn.position
        if chosen[0] and chosen[0].turn.captures_king:
            assert king_capture_chance(position) > 0, position
            assert position.dice not in ROLLS or position.dice in position.king_captures(), position


def test_the_fullest_fans_fit_the_buffers():
    """Every knight has a quiet move and a capture, and each rank of pawns can step forward."""
    for placement, dice in (
        ("NNNNNNNN/Nn1Nn1Nn/NNNNNNNN/Nn1Nn1Nn/NNNNNNNN/Nn1Nn1Nn/NNNNNNNN/NNNNNNNN", "NN"),
        ("1n1n1n1n/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/8/QQQQQQQQ", "PQ"),
    ):
        position = Position.from_dfen(f"{placement} w - - 0 1 {dice}")
        first = position.begin_turn()
        by_steps = sum(len(first.play(move).legal_moves()) for move in first.legal_moves())
        assert len(position.legal_turns()) == by_steps > 500


def test_classical_boards_with_any_bitboards_count_what_they_list():
    rng = random.Random(15)
    masks = [
        "pawns",
        "knights",
        "bishops",
        "rooks",
        "queens",
        "kings",
        "occupied",
        "promoted",
        "castling_rights",
    ]
    for _ in range(BOARDS):
        game = classic.Board()
        for name in rng.sample(masks, rng.randint(1, 5)):
            setattr(game, name, rng.getrandbits(64) & rng.getrandbits(64))
        game.occupied_co[rng.random() < 0.5] ^= rng.getrandbits(64) & rng.getrandbits(64)
        game.ep_square = rng.randrange(64)
        for _ in range(6):
            moves = list(game.legal_moves)
            assert len(moves) == game.legal_moves.count()
            game.fen(), game.status(), game.outcome(claim_draw=True), classic.perft(game, 2)
            wild = classic.Move(rng.randrange(64), rng.randrange(64), rng.choice([None, 1, 5, 6]))
            with suppress(ValueError, AssertionError):
                game.push(rng.choice([wild, *moves[:1]]))
        while game.move_stack:
            game.pop()
