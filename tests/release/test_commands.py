"""A script that runs the release's commands, and reads what they print, still can."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from tests.release.support import CASTLING, FAULTY, dicechess, furnish, keys_of, lost, recorded, run

FLAGS = recorded("flags")
# The installed command, asked for each help in one process, since starting it takes the time.
EVERY_HELP = """
import contextlib, importlib.metadata, sys
(script,) = importlib.metadata.entry_points(group="console_scripts", name="dicechess")
for command in sys.argv[1:]:
    sys.argv = ["dicechess", *command.split(), "--help"]
    with contextlib.suppress(SystemExit):
        script.load()()
    print(end="\\0", flush=True)
"""
CHECK = ["check", "reviewed.json", "--engine", FAULTY]
ARENA = ["arena", "greedy", "random", "--games", "1", "--jobs", "1"]
HUNT = ["hunt", "--engine", FAULTY, "--positions", "60", "--out", "out.json"]
# The words, the exit status, and the file that is written, if the output is not printed.
OUTPUTS = {
    "moves": (["moves", CASTLING, "--json"], 0, None),
    "turns": (["turns", CASTLING, "--json"], 0, None),
    "explain": (["explain", CASTLING, "e1c1", "--json"], 0, None),
    "best": (["best", CASTLING, "--nodes", "50", "--seed", "1", "--json"], 0, None),
    "arena": ([*ARENA, "--json"], 0, None),
    "arena record": ([*ARENA, "--record", "games.jsonl"], 0, "games.jsonl"),
    "check": ([*CHECK, "--format", "json", "--name", "Faulty"], 1, None),
    "check problems": (["check", "absent.json", "reviewed.json", "--format", "json"], 2, None),
    "check junit": ([*CHECK, "absent.json", "--format", "junit"], 2, None),
    "known junit": ([*CHECK, "--known-failures", "known.txt", "--format", "junit"], 0, None),
    "coverage": (["coverage", "reviewed.json", "--json"], 0, None),
    "hunt": (HUNT, 1, "out.json"),
    "import": (["import", "-", "--all"], 0, None),
}


def flags_in(help_text):
    rows = re.findall(r"^[│| *]{1,7}(--.*)", help_text, re.MULTILINE)
    heads = (re.match(r"(?:--?[\w-]+[ ,]*)+", row)[0] for row in rows)
    return {flag for head in heads for flag in re.findall(r"[\w-]+", head)}


def attributes_of(element, path=""):
    path = f"{path}/{element.tag}"
    own = {path, *(f"{path}@{name}" for name in element.attrib)}
    return own.union(*(attributes_of(child, path) for child in element))


def output_of(name, folder):
    words, status, file = OUTPUTS[name]
    text = dicechess(*words, cwd=folder, stdin=CASTLING, status=status)
    if "junit" in words:
        return attributes_of(ElementTree.fromstring(text))
    return keys_of(json.loads((folder / file).read_text("utf-8") if file else text))


def pytest_in(folder, *words):
    (folder / "pytest.ini").touch()
    return run(sys.executable, "-m", "pytest", "--strict-markers", *words, cwd=folder)


def test_each_command_keeps_its_flags():
    helps = run(sys.executable, "-c", EVERY_HELP, *FLAGS).split("\0")[:-1]
    for command, text in zip(FLAGS, helps, strict=True):
        assert lost(FLAGS[command], flags_in(text)) == [], command


def test_each_output_keeps_its_keys(tmp_path_factory):
    old = recorded("outputs")
    folders = [furnish(tmp_path_factory.mktemp("output")) for _ in old]
    with ThreadPoolExecutor(4) as pool:
        for name, keys in zip(old, pool.map(output_of, old, folders), strict=True):
            assert lost(old[name], keys) == [], name


def test_perft_prints_a_bare_count():
    assert dicechess("perft", "startpos", "2") == "400\n"


def test_the_protocol_gives_its_old_replies():
    pairs = recorded("protocol")
    requests = "".join(f"{json.dumps(request)}\n" for request, _ in pairs)
    replies = map(json.loads, dicechess("engine", stdin=requests).splitlines())
    for (request, old), new in zip(pairs, replies, strict=True):
        assert ("error" in new) == ("error" in old), request
        assert_kept({key: value for key, value in old.items() if key != "error"}, new)


def assert_kept(old, new):
    if isinstance(old, dict):
        for key, value in old.items():
            assert_kept(value, new[key])
    elif isinstance(old, list):
        for old_item, new_item in zip(old, new, strict=True):
            assert_kept(old_item, new_item)
    else:
        assert new == old


def test_the_faulty_engine_runs_as_a_module():
    request = json.dumps({"id": 1, "op": "moves", "dfen": CASTLING})
    module = [sys.executable, "-m", "dicechess_scenarios._faults"]
    faulty = json.loads(run(*module, "no-long-castling", stdin=request))
    ours = json.loads(dicechess("engine", stdin=request))
    assert set(ours["moves"]) ^ set(faulty["moves"]) == {"e1c1"}


def test_pytest_keeps_its_options_and_marker(project):
    printed = pytest_in(
        project,
        "reviewed.json",
        *("-m", "dicechess", "--dicechess-tag=castling", "--dicechess-variant=dice"),
        *(f"--dicechess-engine={FAULTY}", "--dicechess-timeout=60"),
        "--dicechess-known-failures=known.txt",
    )
    assert "1 passed, 2 deselected, 1 xfailed" in printed


@pytest.mark.parametrize("option", ["--dicechess-bundled", "--override-ini=dicechess_bundled=true"])
def test_pytest_still_adds_the_bundled_suites(option, tmp_path):
    assert "dicechess-bundled/" in pytest_in(tmp_path, option, "--collect-only", "-q")


def test_pytest_still_asks_the_engine_fixture(project):
    (project / "conftest.py").write_text(
        "import pytest\n"
        "@pytest.fixture\n"
        "def dicechess_engine():\n"
        "    return lambda dfen: ['h7h5']\n"
    )
    words = ["reviewed.json", "--dicechess-variant=dice"]
    assert "h7h5" in run(sys.executable, "-m", "pytest", *words, cwd=project, status=1)
