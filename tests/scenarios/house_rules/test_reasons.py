"""In a team's game, each verdict is the referee's, and each reason is true of that game."""

import random
from dataclasses import replace

import pytest

from dicechess import Position
from dicechess_scenarios._faults import DIFFERENCES, EXAMPLES
from dicechess_scenarios._house_rules import HouseRules, games_of

CHECK = ("king-avoids-attack", "pinned-piece-stays", "check-must-be-answered")
ONE_MOVE = ("one-move-a-turn", *CHECK, "castling-without-rook-die", "classical-castling")
TWO_DICE = ("one-move-a-turn", *CHECK, "checkmate-and-stalemate", "doubles-allow-any-move")
GAMES = [
    HouseRules(differences=(*ONE_MOVE, "no-pass")),
    HouseRules(differences=(*TWO_DICE, "castling-on-either-die"), dice=2),
    HouseRules(differences=("no-maximum-rule", "promotion-on-any-die", "piece-moves-once")),
    HouseRules(differences=("en-passant-by-latecomer", "all-dice-or-pass", "no-castling")),
]
BOARDS = sorted({EXAMPLES[name] for name, fault in DIFFERENCES.items() if not fault.chess960})


def attempts(game, position, rng):
    """Turns of either game, their beginnings, their continuations, and nonsense."""
    pools = [sorted(map(str, position.legal_turns())), sorted(game.answers(position).turns())]
    turns = [turn for pool in pools for turn in rng.sample(pool, min(2, len(pool)))]
    moves = [move.uci() for move in position.with_dice("PRK").pseudo_legal_moves()]
    moves = [*rng.sample(moves, min(2, len(moves))), "e1g1", "a1h7"]
    longer = (f"{turn} {rng.choice(moves)}" for turn in turns)
    return {"", *turns, *(turn.split()[0] for turn in turns), *moves, *longer}


def assert_reasons_fit(rules, position, rng):
    game = games_of(rules)["dice960" if position.chess960 else "dice"]
    referee, first_moves = game.answers(position), set(game.legal_moves(position))
    for turn in attempts(game, position, rng):
        why, place = game.explain_turn(position, turn), (position.dfen(), turn)
        assert why.legal == referee.allows(turn), place
        assert why.witness is None or referee.allows(why.witness.uci()), place
        cited = [fault for fault in rules.faults if fault.sentence in why.message]
        if why.legal != position.explain(turn).legal:
            assert why.rule in {fault.rule for fault in cited}, (*place, why.message)
        if cited:
            rest = tuple(name for name in rules.differences if DIFFERENCES[name] not in cited)
            other = games_of(replace(rules, differences=rest))[game.name]
            assert other.explain_turn(position, turn).message != why.message, place
        if {"one-move-a-turn", "no-maximum-rule"} & {*rules.differences}:
            assert why.code != "maximum", (*place, why.message)
        if turn and " " not in turn:
            assert game.explain_move(position, turn).legal == (turn in first_moves), place


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.differences[-1])
def test_verdicts_and_reasons_agree_with_the_referee(rules):
    rng = random.Random(22)
    for dfen in rng.sample(BOARDS, 40):
        position = Position.from_dfen(dfen)
        rolled = position.with_dice(rng.choices(range(1, 7), k=rules.dice))
        for each in position, rolled:
            if each.count_turns() < 1_000:
                assert_reasons_fit(rules, each, rng)


def test_each_difference_explains_the_turns_that_it_changes():
    rng = random.Random(22)
    for name, fault in DIFFERENCES.items():
        position = Position.from_dfen(EXAMPLES[name], fault.chess960)
        assert_reasons_fit(HouseRules(differences=(name,)), position, rng)


@pytest.mark.parametrize(
    ("game", "dfen", "turn", "reason"),
    [
        (0, "4k3/8/8/8/8/8/P7/R3K3 w - - 0 1 PR", "a2a3 a1a2", "in this game, a turn is one move"),
        (0, "4k3/8/8/8/8/8/8/4KB1R w K - 0 1 K", "e1g1", "f1"),
        (0, "4kr2/8/8/8/8/8/8/4K2R w K - 0 1 K", "e1g1", "through and into check"),
        (0, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 Q", "", "there is no pass"),
        (1, "4k3/8/8/8/8/8/8/4K1N1 w - - 0 1 PP", "g1f3", "may move any piece"),
        (1, "4k3/8/8/8/8/8/8/4K1N1 w - - 0 1 PP", "g1g3", "knight"),
        (1, "4k3/8/8/8/8/8/8/4K1N1 w - - 0 1 PB", "g1f3", "no knight die was rolled"),
        (1, "4k3/8/8/8/8/8/8/4K2R w K - 0 1 PB", "e1g1", "no rook or king die was rolled"),
    ],
)
def test_a_reason_names_the_true_cause(game, dfen, turn, reason):
    message = games_of(GAMES[game])["dice"].explain_turn(Position.from_dfen(dfen), turn).message
    assert reason in message
    assert "rook die" not in message
    assert ("die was rolled" in message) == ("die was rolled" in reason)
