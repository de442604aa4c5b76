"""``dicechess export``, and the runners that take its file to other languages."""

import io
import json
import os
import subprocess

import pytest
from jsonschema import Draft202012Validator

from dicechess_scenarios import load_suites
from dicechess_scenarios._house_rules import HouseRules, games_of
from dicechess_scenarios._protocol import (
    EXPORT_SCHEMA,
    PROTOCOL_SCHEMA,
    limits,
    operations_of,
    reply_lines,
)
from dicechess_scenarios._reports import download_files
from tests.scenarios.protocol.engines import EXAMPLES, LONE_PAWN, needs
from tests.scenarios.samples import CASTLE, DROPPED_RIGHT, START, write_suite
from tests.studio.command_line import dicechess

KNIGHT = {"fen": "4k3/8/8/8/8/1P6/8/N3K3 w - - 0 1 N", "expectedMoves": ["a1c2"]}
EVERY_KIND = [
    KNIGHT,
    DROPPED_RIGHT,
    {**LONE_PAWN, "expectedTurns": ["a2a3", "a2a4"], "illegalTurns": ["", "a2a5"]},
    {**CASTLE, "expectedResults": {"e1g1": "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"}},
    {"fen": f"{START} BQK", "expectedTurns": [], "expectedTurnCount": 0, "legalTurns": [""]},
    {
        "fen": f"{START} PPP",
        "expectedTurnCount": 3376,
        "legalTurns": ["a2a3 a3a4 a4a5"],
        "illegalTurns": ["a2a3"],
    },
    {"fen": START, "expectedPerft": {"1": 11245}, "expectedCaptureRolls": 0},
    {"variant": "dice960", "fen": CASTLE["fen"], "legalTurns": ["e1h1"]},
    {
        "variant": "classic",
        "fen": START,
        "expectedOutcome": "none",
        "expectedResults": {"e2e4": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"},
    },
]
HOUSE_RULES = HouseRules(
    differences=("no-pass",), ignore=("clock", "unusable-targets", "side-after-win")
)
IN_THE_HOUSE = [
    {"fen": f"{START} BQK", "illegalTurns": ["", "e2e4"]},
    {"fen": f"{START} BQK", "illegalTurns": [""]},
    {
        "fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 PKK",
        "expectedResults": {"a2a4 e1e2 e2e3": "4k3/8/8/8/P7/4K3/8/8 b - a3 2 1"},
    },
    {
        "fen": "8/8/8/8/8/1k6/8/N3K3 w - - 0 1 N",
        "expectedResults": {"a1c2": "8/8/8/8/8/1k6/2N5/4K3 b - - 1 1"},
    },
    {
        "variant": "dice960",
        "fen": "8/8/8/8/8/1k6/8/N3K3 w - - 0 1 N",
        "expectedResults": {"a1b3": "8/8/8/8/8/1N6/8/4K3 b - - 0 1"},
    },
]
REPLAY = """
import { readFileSync } from "node:fs";
const answers = JSON.parse(readFileSync("answers.json"));
const next = () => {
  const answer = answers.shift();
  if (answer === null) throw new Error("illegal");
  return answer;
};
const game = new Proxy({}, { get: (_, op) => (["dice960", "classic"].includes(op) ? game : next) });
export default game;
"""


@pytest.fixture
def requests(tmp_path, monkeypatch):
    """The lines of requests.jsonl, in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(limits, "MAX_LISTED_TURNS", 1_000)
    suite = write_suite(tmp_path / "suite.json", *EVERY_KIND)
    assert dicechess("export", suite, "--out", "requests.jsonl").status == 0
    return list(map(json.loads, (tmp_path / "requests.jsonl").read_text().splitlines()))


@pytest.fixture
def answered(requests, tmp_path):
    """Those requests, then some under house rules, and a right answer to each."""
    (tmp_path / "rules.json").write_text(json.dumps(HOUSE_RULES.to_dict()))
    suite = write_suite(tmp_path / "house.json", *IN_THE_HOUSE)
    lines = dicechess("export", suite, "--house-rules", "rules.json").out
    with (tmp_path / "requests.jsonl").open("a") as file:
        file.write(lines)
    more = list(map(json.loads, lines.splitlines()))
    assert {request["op"] for request in more if "patterns" in request} == {"apply", "results"}
    # Its engine also keeps the ignored fields in its own way.
    own = ("clock-counts-turns", "only-capturable-targets-written", "winner-keeps-the-move")
    rules = HouseRules(differences=(*HOUSE_RULES.differences, *own))
    return requests + more, our_answers(requests) + our_answers(more, rules)


def our_answers(requests, rules=None):
    lines = io.BytesIO("\n".join(map(json.dumps, requests)).encode())
    replies = map(json.loads, reply_lines(lines, operations_of(games_of(rules))))
    return [
        [entry["dfen"] for entry in reply["results"]]
        if "results" in reply
        else reply.get(request["op"], reply.get("dfen"))
        for request, reply in zip(requests, replies, strict=True)
    ]


def spoilt(request, answer):
    """A wrong answer of the right shape."""
    if request["op"] == "apply":
        return None if answer and "patterns" not in request else "a position"
    if request["op"] == "results":
        is_list = request["id"] % 2 or request["expect"]["kingCapture"]
        return ["8/8/8/8/8/8/8/8 b - - 0 1"] if is_list else "king-capture"
    if request["op"] == "turns":
        return [["h8h1"], *request["expect"].get("excludes", ())]
    return answer + {"moves": ["h8h1"], "outcome": "?"}.get(request["op"], 1)


def test_each_line_is_a_request_that_fits_both_schemas(requests):
    schemas = [json.loads(path.read_bytes()) for path in (EXPORT_SCHEMA, PROTOCOL_SCHEMA)]
    for schema in schemas:
        assert all(map(Draft202012Validator(schema).is_valid, requests))
    used = {key for request in requests for key in request["expect"]}
    assert used == set(schemas[0]["properties"]["expect"]["properties"])
    assert DROPPED_RIGHT["fen"] in (request["dfen"] for request in requests)


def test_boards_are_exported_only_where_the_scenario_is_right(tmp_path):
    capture = {"fen": "8/8/8/8/8/1k6/8/N3K3 w - - 0 1 N", "expectedMoves": ["a1b3", "a1c2"]}
    suite = write_suite(tmp_path / "suite.json", capture, {**KNIGHT, "expectedMoves": ["a1b3"]})
    requests = map(json.loads, dicechess("export", suite).out.splitlines())
    assert [request["expect"] for request in requests if request["op"] == "results"] == [
        {"boards": ["8/8/8/8/8/1N6/8/4K3", "8/8/8/8/8/1k6/2N5/4K3"], "kingCapture": True}
    ]


@pytest.mark.parametrize(
    ("dfen", "illegal", "includes"),
    [
        (KNIGHT["fen"], "a1b3", [["a1c2"]]),
        (LONE_PAWN["fen"], "a2a3", None),  # the scenario has the last word
        (f"{START} BQK", "e2e4", None),
    ],
)
def test_an_engine_with_no_turns_does_not_pass_illegal_turns(tmp_path, dfen, illegal, includes):
    suite = write_suite(tmp_path / "suite.json", {"fen": dfen, "illegalTurns": [illegal]})
    request = json.loads(dicechess("export", suite).out.splitlines()[0])
    assert (request["op"], request["expect"].get("includes")) == ("turns", includes)


def test_an_export_is_no_suite_and_is_what_a_site_publishes(requests, tmp_path):
    library = load_suites([tmp_path])
    assert (len(library.suites), library.problems, library.unchecked) == (1, (), ())
    assert download_files(library)["requests.jsonl"] == (tmp_path / "requests.jsonl").read_bytes()


def test_it_writes_over_nothing_but_an_export_and_leaves_out_no_damaged_suite(requests, tmp_path):
    assert dicechess("export", ".", "-k", "calm", "--out", "requests.jsonl").status == 0
    assert dicechess("export", ".", "--out", "suite.json").status == 2
    write_suite(tmp_path / "damaged.json", {**KNIGHT, "fen": "nonsense"})
    assert dicechess("export", ".")[:2] == (2, "")


def node_counts(**environment):
    command = ["node", "--test", "--test-reporter=tap", EXAMPLES / "javascript/scenarios.test.mjs"]
    out = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment
    ).stdout
    counts = dict(line.split()[1:] for line in out.splitlines()[-8:])
    return int(counts["pass"]) - 1, int(counts["fail"])  # one test is the runner's own


@needs("node")
def test_node_passes_right_answers_and_fails_each_wrong_one(answered, tmp_path):
    requests, answers = answered
    assert node_counts() == (1, 0)
    (tmp_path / "replay.mjs").write_text(REPLAY)
    (tmp_path / "answers.json").write_text(json.dumps(answers))
    assert node_counts(ENGINE="replay.mjs") == (len(requests), 0)
    (tmp_path / "answers.json").write_text(json.dumps(list(map(spoilt, requests, answers))))
    assert node_counts(ENGINE="replay.mjs") == (0, len(requests))


@needs("javac")
def test_java_passes_right_answers_and_fails_each_wrong_one(answered, tmp_path):
    requests, right = answered

    def totals(source):
        run = subprocess.run(["java", source, "requests.jsonl"], capture_output=True, text=True)
        return run.returncode, run.stdout.splitlines()[-1]

    runner = EXAMPLES / "java/ScenarioRunner.java"
    assert totals(runner) == (0, f"1 passed, 0 failed, {len(requests) - 1} skipped")
    # An engine that finds its answer in the request: first each right one, then each wrong one.
    replay = 'request.containsKey("given") ? request.get("given") : REFUSED;'
    source = runner.read_text().replace("= answer(request);", f"= {replay}")
    (tmp_path / "ScenarioRunner.java").write_text(source)
    pairs = zip(requests * 2, [*right, *map(spoilt, requests, right)], strict=True)
    lines = (request if given is None else {**request, "given": given} for request, given in pairs)
    (tmp_path / "requests.jsonl").write_text("\n".join(map(json.dumps, lines)))
    count = len(requests)
    assert totals("ScenarioRunner.java") == (1, f"{count} passed, {count} failed, 0 skipped")
