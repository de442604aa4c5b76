"""``dicechess best`` and ``arena``."""

import json
import os
import signal
import subprocess
import time

import pytest

from tests.scenarios.protocol.engines import OURS, python
from tests.scenarios.samples import START
from tests.studio.command_line import PROCESS, dicechess

WIN_IN_ONE = "8/8/8/5k2/8/6N1/5P2/7K w - - 0 1 PPN"


def test_a_pipe_gets_the_turn_alone_and_an_empty_line_for_a_pass():
    assert dicechess("best", WIN_IN_ONE, "--bot", "greedy") == (0, "g3f5\n", "")
    assert dicechess("best", f"{START} BQK") == (0, "\n", "")


def test_json_gives_the_score_the_result_and_the_risk():
    dfen = "7k/8/8/8/8/p7/1r6/2K5 w - - 0 1 K"
    answer = json.loads(dicechess("best", dfen, "--bot", "greedy", "--json").out)
    assert (answer["turn"], answer["score"]) == ("c1b2", -100)
    assert answer["result"] == "7k/8/8/8/8/p7/1K6/8 b - - 0 1"
    assert answer["risk"] == pytest.approx(91 / 216)


def test_a_terminal_gets_a_sentence():
    assert "It captures the king." in dicechess("best", WIN_IN_ONE, terminal=True).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["best", WIN_IN_ONE, "--bot", "clever"], "no bot is named 'clever'"),
        (["best", WIN_IN_ONE, "--seconds", "0"], "seconds must be a number above 0"),
        (["arena", "greedy", "clever"], "no bot is named 'clever'"),
        (["arena", "greedy", "random", "--jobs", 1, "--record", "."], "not a file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    status, _, err = dicechess(*arguments)
    assert status == 2
    assert cause in err


def test_a_match_prints_its_score_and_records_games_that_import_reads(tmp_path):
    games = tmp_path / "games.jsonl"
    status, out, _ = dicechess("arena", "greedy", "random", "--games", 4, "--record", games)
    assert status == 0
    assert "against random (95% interval" in out
    assert len(games.read_text().splitlines()) == 4
    assert dicechess("import", games, "--out", tmp_path / "drafts.json").status == 0


def test_ctrl_c_ends_a_match_and_its_workers_without_a_traceback(tmp_path):
    games = tmp_path / "games.jsonl"
    command = [*PROCESS, "arena", "greedy", "random", "--games", "9999999", "--record", games]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as arena:
        while not games.exists() and arena.poll() is None:
            time.sleep(0.02)
        os.killpg(arena.pid, signal.SIGINT)
        assert b"Traceback" not in arena.communicate(timeout=60)[1]
    assert arena.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(arena.pid, 0)


def outside_bot(reply):
    return python(
        "-c",
        "import json, sys\n"
        "for line in sys.stdin:\n"
        f"    print(json.dumps({{'id': json.loads(line)['id'], **{reply}}}), flush=True)",
    )


@pytest.mark.parametrize("layout", [(), ("--chess960",)])
def test_an_outside_bot_plays_whole_games(tmp_path, layout):
    options = ("--games", 2, "--nodes", 20, "--json", "--record", tmp_path / "games.jsonl")
    status, out, _ = dicechess("arena", OURS, "random", *options, *layout)
    assert (status, json.loads(out)["forfeits"]) == (0, [])
    games = list(map(json.loads, (tmp_path / "games.jsonl").read_text().splitlines()))
    assert [game.get("variant") for game in games] == ["dice960" if layout else None] * 2
    assert games[0]["initial_fen"] == games[1]["initial_fen"]


@pytest.mark.parametrize(
    ("turn", "why"),
    [(["e4e5"], "e4e5 cannot be played"), ([], "may not pass"), (["Nf3"], "Nf3")],
)
def test_an_illegal_turn_loses_with_the_explanation(turn, why):
    bot = outside_bot({"turn": turn})
    status, out, _ = dicechess("arena", "random", bot, "--games", 2)
    assert (status, out.splitlines()[-1], out.count(why) >= 2) == (
        0,
        "wins 2, draws 0, losses 0",
        True,
    )
    forfeits = json.loads(dicechess("arena", bot, "random", "--games", 2, "--json").out)["forfeits"]
    assert [(forfeit["game"], forfeit["bot"]) for forfeit in forfeits] == [(1, bot), (2, bot)]


@pytest.mark.parametrize(
    ("bot", "why"),
    [(outside_bot({"unsupported": True}), 'does not answer "best"'), ("./absent", "cannot start")],
)
def test_a_command_that_is_no_bot_is_an_error(bot, why):
    status, out, err = dicechess("arena", bot, "random")
    assert (status, out, why in err) == (2, "", True)
