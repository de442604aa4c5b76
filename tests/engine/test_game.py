import pytest

from dicechess import BLACK, DiceChessError, IllegalMoveError, Position
from dicechess.search import Game, GreedySearch, MatchResult, RandomSearch, play_match


def game_from(dfen, seed=1):
    return Game(seed, Position.from_dfen(dfen))


def test_a_record_replays_to_the_end_of_its_game():
    passes = 0
    for seed in range(6):
        game = Game(seed)
        result = game.play_out(GreedySearch(seed), RandomSearch(seed))
        record = game.record()
        position = Position.from_dfen(record["initial_fen"])
        for turn in record["turns"]:
            position = position.with_dice(turn["dice"]).play(turn["moves"])
            passes += not turn["moves"]
        assert position == game.position
        assert (position.winner, record["result"]) == (game.winner, result)
        assert result == ("1-0" if position.winner else "0-1")
    assert passes


def test_the_dice_depend_on_the_seed_and_not_on_the_players():
    def rolls(bot):
        game = Game(3)
        game.play_out(bot(1), bot(2))
        return [turn["dice"] for turn in game.record()["turns"]][:5]

    assert rolls(GreedySearch) == rolls(RandomSearch)


def test_capturing_the_king_wins_even_as_the_clock_runs_out():
    game = game_from("8/8/8/8/8/8/1k6/K7 b - - 99 70 k")
    game.play("b2a1")
    assert (game.winner, game.result) == (BLACK, "0-1")
    with pytest.raises(DiceChessError, match="over"):
        game.play("a1a2")


def test_the_clock_draws_the_game():
    game = game_from("7k/8/8/8/8/8/8/K7 w - - 99 70 K")
    assert game.result == "*"
    game.play("a1a2")
    assert (game.is_over, game.winner, game.result) == (True, None, "1/2-1/2")


def test_a_game_in_which_nothing_can_ever_move_is_drawn():
    assert game_from("8/8/8/4p3/4P3/8/8/8 w - - 0 1").result == "1/2-1/2"


def test_an_illegal_turn_changes_nothing():
    game = game_from("7k/8/8/8/8/8/8/K7 w - - 0 1 K")
    with pytest.raises(IllegalMoveError):
        game.play("")
    assert game.record()["turns"] == []


def test_a_match_swaps_colours_on_paired_dice_whatever_the_number_of_processes():
    records = []
    match = play_match("greedy", "random", 6, seed=1, jobs=2, on_game=records.append)
    assert match == play_match("greedy", "random", 6, seed=1, jobs=1)
    assert [record["white"] for record in records] == ["greedy", "random"] * 3
    opening = [[turn["dice"] for turn in record["turns"][:3]] for record in records]
    assert opening[0] == opening[1] != opening[2] == opening[3]
    won = [(record["result"] == "1-0") == (record["white"] == "greedy") for record in records]
    assert (match.wins, match.draws, match.losses) == (sum(won), 0, 6 - sum(won))


def test_independent_games_get_wilsons_interval():
    match = MatchResult((1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0) * 25)
    assert match.score == 0.5
    assert match.interval == pytest.approx((0.4314, 0.5686), abs=1e-4)


def test_a_clean_sweep_of_a_few_games_proves_little():
    low, high = MatchResult((1.0,) * 4).interval
    assert low < 0.5
    assert high == pytest.approx(1)
