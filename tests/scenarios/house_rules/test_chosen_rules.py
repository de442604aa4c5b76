"""The rules that only a team chooses, and what `--write-house-rules` takes for a choice."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.adapter import client_for
from dicechess_scenarios import bundled_dir, load_suites, scenario_from_dict
from dicechess_scenarios._base import SuiteError
from dicechess_scenarios._checking import check_against
from dicechess_scenarios._faults import FAULTS, HARMLESS_WITH, SOMETIMES_CHOSEN, side_to_move
from dicechess_scenarios._house_rules import (
    HouseRules,
    games_of,
    read_house_rules,
    write_house_rules,
)
from dicechess_scenarios._protocol import EngineClient
from dicechess_scenarios._reports import Run, check_one, chosen_rules, run_lines
from dicechess_scenarios._suites import scenario_in
from tests.scenarios.diagnosis.recorded import recorded_command
from tests.scenarios.faults.bundled import faulty_engine
from tests.scenarios.samples import START

SEVENTH = "8/1P6/8/7k/8/8/8/K7 w - - 0 1"
CASTLE = "4k3/8/8/8/8/8/3PPP1P/3QK2R w K - 0 1"


@pytest.mark.parametrize(
    ("difference", "dfen", "turns"),
    [
        ("promotion-on-any-die", f"{SEVENTH} B", "b7b8b,b7b8n,b7b8q,b7b8r"),
        ("promotion-chosen-by-die", f"{SEVENTH} B", "b7b8b"),
        ("promotion-chosen-by-die", f"{SEVENTH} P", "b7b8b,b7b8n,b7b8q,b7b8r"),
        ("promotion-chosen-by-die", "k7/2P5/8/8/8/8/8/8 w - - 0 1 K", ""),
        ("castling-on-either-die", f"{CASTLE} K", "e1f1,e1g1"),
        ("castling-on-either-die", f"{CASTLE} R", "e1g1,h1f1,h1g1"),
        ("doubles-allow-any-move", "8/8/8/8/8/P7/8/8 w - - 0 1 NN", "a3a4 a4a5"),
        ("doubles-allow-any-move", "8/8/8/8/8/P7/8/8 w - - 0 1 NNQ", "a3a4 a4a5"),
        ("doubles-allow-any-move", "8/8/8/8/8/P7/8/8 w - - 0 1 NQ", ""),
    ],
)
def test_turns(difference, dfen, turns):
    assert ",".join(sorted(HouseRules(differences=(difference,)).answers(dfen).turns())) == turns


def test_perft_and_odds_follow_the_dice_and_the_pass():
    # Of six faces, a pawn has 16 moves, a knight has 4, and the other four pass.
    assert HouseRules(dice=1).answers(START).perft(1) == 24
    assert HouseRules(differences=("no-pass",), dice=1).answers(START).perft(1) == 20
    attacked = "4k3/8/8/8/8/8/8/K3R3 w - - 0 1"
    odds = [HouseRules(dice=dice).answers(attacked).capture_rolls() for dice in (1, 2, 3)]
    assert odds == [6 - 5, 36 - 25, 216 - 125]


def test_an_empty_list_of_turns_is_right_in_a_game_without_a_pass():
    rules = HouseRules(differences=("no-pass",))
    stuck = scenario_from_dict({"fen": f"{START} BQK", "illegalTurns": [""]})
    engine = client_for(faulty_engine("no-pass"))
    assert check_against(engine, scenario_in(games_of(rules), stuck)).status == "passed"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"dice": 4}', "dice"),
        ('{"dice": "two"}', "dice"),
        ('{"dice": true}', "dice"),
        ('{"differences": ["checkmate-and-stalemate"]}', "add king-avoids-attack"),
        ('{"differences": ["impossible-positions"]}', 'belongs under "ignore"'),
    ],
)
def test_a_wrong_declaration_is_named(text, words, tmp_path):
    (path := tmp_path / "rules.json").write_text(text)
    with pytest.raises(SuiteError, match=words):
        read_house_rules(path)


def test_the_choices_name_known_faults():
    assert SOMETIMES_CHOSEN.union(HARMLESS_WITH, *HARMLESS_WITH.values()) <= FAULTS.keys()


def diagnosed(client, house_rules=None, core=False):
    library = load_suites([bundled_dir() / "movegen"], house_rules=house_rules)
    checks = [
        check_one(suite, scenario, client)
        for suite in library.suites
        for scenario in suite.scenarios
        if not core or library.is_core(suite, scenario)
    ]
    run = Run(checks=tuple(checks), outside=True)
    return replace(run, diagnosis=run.diagnose(client))


def unexplained(run):
    return len(run.diagnosis.unexplained_ids) if run.diagnosis else run.count("failed")


def with_written_rules(client, path, core=False):
    """The file, and the run under it, which must be no worse than the run that wrote it."""
    before = diagnosed(client, core=core)
    write_house_rules(path, *chosen_rules(before))
    after = diagnosed(client, path, core)
    assert after.count("failed") <= before.count("failed")
    assert unexplained(after) <= unexplained(before)
    for run in (before, after):
        headings = Counter(line.text for line in run_lines(run) if line.tone == "heading")
        assert all(count == 1 or text[0] == " " for text, count in headings.items())  # a failure's
        assert not run.diagnosis or run.diagnosis.failures == run.count("failed")
    return json.loads(path.read_text()), after


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("c", {"one-move-a-turn", "check-must-be-answered", "no-pass", "impossible-positions"}),
        ("d", {"one-move-a-turn", "no-castling", "no-en-passant", "promotion-on-any-die"}),
    ],
)
def test_a_recorded_engine_s_game_is_written_and_leaves_nothing_unexplained(name, rules, tmp_path):
    with EngineClient.for_command(recorded_command(name)) as client:
        written, after = with_written_rules(client, tmp_path / "rules.json")
    assert rules <= {*written["differences"], *written["ignore"]}
    assert unexplained(after) == 0


@pytest.mark.parametrize("seed", range(3))
def test_the_written_file_does_not_make_a_faulty_engine_fail_more(seed, tmp_path):
    random = Random(seed)
    bugs = sorted(name for name, fault in FAULTS.items() if not fault.chess960)
    faults = [*random.sample(sorted(SOMETIMES_CHOSEN), 2), random.choice(bugs)]
    with_written_rules(client_for(faulty_engine(*faults)), tmp_path / "rules.json", core=True)


def test_a_fault_of_one_side_or_one_that_nobody_designs_is_a_bug(tmp_path):
    def engine(scenario):
        black = ["no-en-passant"] * (side_to_move(scenario.dfen) == "black")
        return faulty_engine("promotion-to-queen-only", "knight-wraps", *black)(scenario)

    written, after = with_written_rules(client_for(engine), path := tmp_path / "rules.json")
    assert written["differences"] == ["promotion-to-queen-only"]
    assert written["_bugs"].keys() == {"knight-wraps", "no-en-passant"}
    assert written["_bugs"]["no-en-passant"].endswith("with Black to move only")
    write_house_rules(path, *chosen_rules(after))
    assert json.loads(path.read_text()) == written
