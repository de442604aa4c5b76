"""One edit is one small diff, and nothing else in the file changes."""

import codecs
import errno
import json
import os
import random
import shutil
import subprocess
import sys

import pytest

from dicechess_scenarios import (
    ConflictError,
    SuiteError,
    SuiteFile,
    bundled_dir,
    find_suite_files,
    load_suite,
    scenario_from_dict,
)

FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
NEW = {"expectedMoves": ["E2-E3", "e2e4"], "dice": "P", "fen": FEN, "id": "new"}
ANNOTATED = f"""\
// Pawns
{{
    "title": "Poussées",
    "scenarios": [
        // about one
        {{
            "id": "one",
            "ticket": 1.50, // ours
            "fen": "{FEN.replace(" ", "_")}_p",
            "expectedMoves": [
                "E2-E4", // the double step
                "e2e5", /* doubtful */
            ],
            "tags": null
        }}, // after one
        {{"id": "two", "fen": "{FEN}", "dice": "P", "legalTurns": [["e2e4"]]}}
    ]
}}
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "suite.json"


def opened(path, text):
    path.write_bytes(text.encode())
    return SuiteFile.open(path)


def test_a_new_suite_is_written_in_the_house_style(tmp_path):
    shutil.copy(bundled_dir() / "schema.json", tmp_path)
    file = SuiteFile.create(tmp_path / "new" / "pawns.json", title="Poussées")
    file.append(NEW)
    file.save()
    assert (tmp_path / "new" / "pawns.json").read_bytes().decode() == (
        "{\n"
        '  "$schema": "../schema.json",\n'
        '  "title": "Poussées",\n'
        '  "scenarios": [\n'
        "    {\n"
        '      "id": "new",\n'
        f'      "fen": "{FEN}",\n'
        '      "dice": [1],\n'
        '      "expectedMoves": ["e2e3", "e2e4"]\n'
        "    }\n"
        "  ]\n"
        "}\n"
    )


def test_the_same_content_in_another_spelling_changes_no_byte(path):
    file = opened(path, ANNOTATED)
    file.replace("one", {"id": "one", "fen": FEN, "dice": [1], "expectedMoves": ["e2e5", "e2e4"]})
    file.replace("two", {"id": "two", "fen": f"{FEN} P", "legalTurns": ["e2e4"]})
    assert file.text == ANNOTATED


@pytest.mark.parametrize(
    ("name", "change", "old", "new"),
    [
        ("one", {"title": "É"}, '"id": "one",\n', '"id": "one",\n            "title": "É",\n'),
        ("one", {"tags": ["pawn"]}, "null", '["pawn"]'),
        ("one", {"fen": FEN, "dice": [1, 6]}, FEN.replace(" ", "_") + "_p", f"{FEN} PK"),
        ("one", {"ticket": None}, '"ticket": 1.50, // ours', "// ours"),
        ("one", {"expectedMoves": ["e2e4"]}, '"e2e5", /* doubtful */', "/* doubtful */"),
        ("two", {"fen": f"{FEN} PK", "dice": None}, '"P"', "[1, 6]"),
        ("two", {"legalTurns": ["e2e4", "e2e3"]}, '[["e2e4"]]', '[["e2e4"], "e2e3"]'),
        ("two", {"answerSource": "engine"}, "]]}", ']], "answerSource": "engine"}'),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_edit_touches_only_what_changed(path, name, change, old, new):
    file = opened(path, ANNOTATED)
    file.replace(name, file.data(name) | change)
    assert file.text == ANNOTATED.replace(old, new)


def test_a_deleted_scenario_leaves_its_comments(path):
    file = opened(path, ANNOTATED)
    file.delete("one")
    assert [line.strip() for line in file.text.splitlines()[4:9]] == [
        *("// about one", "// ours", "// the double step", "/* doubtful */", "// after one")
    ]
    assert [scenario.id for scenario in file.suite.scenarios] == ["two"]


def test_a_review_is_added_beside_the_others(path):
    file = opened(path, ANNOTATED)
    review = {"by": "Test reviewer", "on": "2026-01-01", "verdict": "disputed", "seat": 4}
    review["digest"] = file.suite.scenarios[0].digest
    assert file.replace("one", file.data("one") | {"reviews": [review]}).review_state == "disputed"
    both = [review, review | {"verdict": "approved"}]
    assert file.replace("one", file.data("one") | {"reviews": both}).review_state == "vetted"
    assert file.data("one")["reviews"] == both


def entry(name):
    return {"id": name, "fen": f"{FEN} P", "expectedTurnCount": 2}


FORMS = {
    "tabs": lambda entries: json.dumps(entries, indent="\t") + "\n",
    "crlf": lambda entries: json.dumps({"scenarios": entries}, indent=3).replace("\n", "\r\n"),
    "one line": json.dumps,
    "minified": lambda entries: json.dumps(entries, separators=(",", ":")),
    "json lines": lambda entries: "".join(json.dumps(entry) + "\n" for entry in entries),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_stays_as_its_author_would_have_written_it(path, form):
    file = opened(path, form([entry("a"), entry("b")]))
    file.append(entry("c") | {"fen": FEN, "dice": [1]})
    assert file.text == form([entry("a"), entry("b"), entry("c")])
    file.replace("b", entry("b") | {"answerSource": "model"})
    file.delete("a")
    assert file.text == form([entry("b") | {"answerSource": "model"}, entry("c")])
    file.delete("c")
    assert file.text == form([entry("b") | {"answerSource": "model"}])


def test_a_lone_scenario_becomes_an_array_only_when_it_must(path):
    file = opened(path, json.dumps(entry("a"), indent=4))
    file.replace("a", entry("b"))
    assert file.text == json.dumps(entry("b"), indent=4)
    file.append(entry("c"))
    assert file.text == json.dumps([entry("b"), entry("c")], indent=4)


@pytest.mark.parametrize("seed", range(40))
def test_random_edits_among_random_comments_lose_nothing(path, seed):
    rng = random.Random(seed)
    fillers = ["", "", " ", "\n", " // note\n", "/* note */", "\n# note\r\n  "]
    entries = [entry(name) | {"expectedMoves": ["e2e4", "e2e3"]} for name in "ab"]
    text = rng.choice([json.dumps(entries), "\n".join(map(json.dumps, entries))])
    text = "".join(
        rng.choice(fillers) + char + rng.choice(fillers) if char in "[]{},:" else char
        for char in text
    )
    file = opened(path, text)
    for name in "cdefg":
        moves = rng.sample(["a2a3", "e2e3", "e2e4", "h2h4"], rng.randrange(4))
        data = entry(name) | {"expectedMoves": rng.choice([moves, moves, None])}
        index = rng.randrange(len(entries) + 1)
        if index == len(entries):
            file.append(data)
            entries.append(data)
        elif rng.random() < 0.4:
            file.delete(entries.pop(index)["id"])
        else:
            file.replace(entries[index]["id"], data)
            entries[index] = data
        assert file.suite.scenarios == tuple(map(scenario_from_dict, entries))
        assert file.text.count("note") == text.count("note")


def test_saving_keeps_the_encoding_the_mode_and_a_link(path):
    path.write_bytes(codecs.BOM_UTF16_BE + ANNOTATED.encode("utf-16-be"))
    path.chmod(0o640)
    link = path.with_name("link.json")
    link.symlink_to(path)
    file = SuiteFile.open(link)
    file.replace("two", file.data("two") | {"id": "deux"})
    file.save()
    expected = ANNOTATED.replace('"two"', '"deux"').encode("utf-16-be")
    assert path.read_bytes() == codecs.BOM_UTF16_BE + expected
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("bad", [{"id": "two"}, {"dice": [7]}, {"title": "\ud800"}, {"x": {1}}])
def test_an_invalid_edit_changes_nothing(path, bad):
    file = opened(path, ANNOTATED)
    with pytest.raises(SuiteError, match=r"suite\.json"):
        file.append(NEW | bad)
    assert file.text == ANNOTATED


def test_somebody_elses_change_is_never_overwritten(path):
    mine, theirs = opened(path, ANNOTATED), SuiteFile.open(path)
    theirs.delete("one")
    theirs.save()
    mine.delete("two")
    for file in (mine, SuiteFile.create(path)):
        with pytest.raises(ConflictError):
            file.save()
    assert load_suite(path).scenarios == theirs.suite.scenarios


def test_a_full_disk_leaves_the_file_and_no_litter(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    file = opened(path, ANNOTATED)
    file.append(NEW)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SuiteError, match="cannot be written: No space"):
        file.save()
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == ANNOTATED.encode()


def test_a_kill_during_a_save_leaves_the_old_suite_and_no_second_one(path):
    opened(path, ANNOTATED)
    script = (
        "import os, sys; from dicechess_scenarios import SuiteFile;"
        "file = SuiteFile.open(sys.argv[1]); file.delete('one');"
        "os.fsync = lambda descriptor: os._exit(9); file.save()"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert find_suite_files([path.parent]) == [path]
    assert path.read_bytes() == ANNOTATED.encode()
    with SuiteFile.editing(path) as file:  # the lock died with its process
        file.delete("one")
    assert not list(path.parent.glob("*.lock"))


def test_a_scenario_that_is_taken_to_another_suite_brings_its_comments(path):
    line = '"fen": "7k/8/8/8/8/8/8/K7 w - - 0 1 Q", "expectedMoves": []'
    source = opened(
        path,
        f"""[ // the file's
  {{"id": "a", {line}}}, // beside a
  // above b
  {{"id": "b", /* in b */ {line}}}, // beside b
  // above c
  {{"id": "c", {line}}}
]""",
    )
    before, data = source.text.splitlines(), source.data("b")
    target = SuiteFile.create(path.with_name("other.json"))
    target.append(data, source.take("b"))
    assert source.text.splitlines() == before[:2] + before[4:]
    assert target.text.startswith("[\n  // above b\n  /* in b */\n  // beside b\n  {\n")


def test_taking_a_scenario_never_moves_the_next_one_into_a_comment(tmp_path):
    a, b, c = (json.dumps(NEW | {"id": name}) for name in "abc")
    (path := tmp_path / "suite.json").write_text(f"[\n{a}, // about a\n{b}, {c}\n]")
    file = SuiteFile.open(path)
    file.take("b")
    assert [scenario.id for scenario in file.suite.scenarios] == ["a", "c"]
