"""A published site has none of a suite's private parts, and its edits do not delete them."""

import json
import zlib

import pytest

from dicechess_scenarios import load_suite
from dicechess_scenarios._suites import public_text
from dicechess_studio._in_browser import BuiltSuites
from dicechess_studio._in_browser.archives import ArchivedTexts
from tests.scenarios.protocol.engines import python
from tests.scenarios.samples import CASTLE, FREE_A_ROOK, write_suite
from tests.studio.command_line import dicechess
from tests.studio.pyodide import pyodide_folder

REVIEW = {"by": "Test reviewer", "on": "2026-01-31", "verdict": "approved", "digest": "0" * 16}
PRIVATE = CASTLE | {
    "_why": "hush-1",
    "//": "hush-a",
    "X-Note": "hush-b",
    "x-ticket": {"link": "hush-2"},
    "source": {"book": "A book", "$price": "hush-3"},
    "reviews": [REVIEW | {"x-email": "hush-4"}],
}
TEXT = f"""// hush-5
{{"$schema": "/home/hush-6/schema.json", "title": "Mine", "_owner": "hush-7", "scenarios": [
  /* hush-8 */ {json.dumps(PRIVATE)}, # hush-9
  {json.dumps(FREE_A_ROOK | {"size": 0}).replace('"size": 0', '"size": 1e999')}
]}}
"""


@pytest.fixture
def suite(tmp_path):
    path = write_suite(tmp_path / "in/other.json", CASTLE | {"id": "other"}).with_name("mine.json")
    path.write_text(TEXT)
    return path


def test_no_file_of_a_site_has_a_comment_a_private_field_or_the_folders_path(suite, tmp_path):
    site, runtime = tmp_path / "site", pyodide_folder(tmp_path / "pyodide")
    write_suite(suite.with_name("partly.json"), CASTLE | {"expectedFen": "a"})
    suite.with_name("broken.json").write_text('[{"fen": "startpos", "_key": hush-c}]')
    built = dicechess("build", suite.parent, "--out", site, "--studio", "--pyodide", runtime)
    assert built.status == 2
    files = [path for path in site.rglob("*") if path.is_file() and "pyodide" not in path.parts]
    views = b"".join(zlib.decompress(path.read_bytes()) for path in site.glob("studio/data/*.bin"))
    built_data = json.loads((site / "studio/site.txt").read_bytes())
    texts = ArchivedTexts((site / "studio" / built_data["build"]).read_bytes())
    assert "free-a-rook" in texts[suite.name]
    everything = (
        views + "".join(texts.values()).encode() + b"".join(path.read_bytes() for path in files)
    )
    assert b"free-a-rook" in views
    assert b"A book" in everything
    assert b"hush" not in everything
    assert str(tmp_path).encode() not in everything
    assert "expectedFen" in (site / "index.html").read_text("utf-8")


@pytest.mark.parametrize("act", ["sys.exit('hush')", "print('hush')", "print(json.dumps(log))"])
def test_no_page_has_what_an_engine_logged(tmp_path, act):
    (engine := tmp_path / "engine.py").write_text(f"""
import json, sys
for request in map(json.loads, sys.stdin):
    log = {{"level": "debug", "token": "hush"}}
    {act} if "K2R" in request["dfen"] else print(json.dumps({{"id": request["id"], "moves": []}}))
    sys.stdout.flush()
""")
    suite = write_suite(tmp_path / "a.json", FREE_A_ROOK, CASTLE)
    checked = dicechess("check", suite, "--engine", python(engine), "--format=json")
    assert "hush" in checked.out
    (report := tmp_path / "report.json").write_text(checked.out)
    assert dicechess("build", suite, "--pages", tmp_path / "site", "--results", report).status == 0
    pages = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*.md"))
    assert (b"No answer" in pages, b"hush" in pages) == (True, False)


def retitle(site, file):
    file.replace("short", file.data("short") | {"title": "New"})


def review(site, file):
    file.add_review("short", REVIEW | {"by": "Another reviewer"})


def move(site, file):
    other = site.open("other.json")
    other.append(file.data("short"))
    site.save("other.json", other)
    file.delete("short")


def delete(site, file):
    file.delete("short")


def merged(suite, edit):
    site = BuiltSuites({path.name: public_text(path) for path in suite.parent.glob("*.json")})
    edit(site, file := site.open("mine.json"))
    site.save("mine.json", file)
    changes = {"format": "dicechess-changes", "version": 1, "by": "Another reviewer"}
    changes["edits"] = site.take_saved()
    (sent := suite.parent.with_name("changes.json")).write_text(json.dumps(changes))
    return dicechess("merge", sent, suite.parent)


@pytest.mark.parametrize("edit", [retitle, review, move])
def test_a_merged_edit_keeps_what_the_site_left_out(suite, edit):
    assert merged(suite, edit).status == 0
    assert suite.read_text() != TEXT
    kept = suite.read_text() + suite.with_name("other.json").read_text()
    assert [kept.count(f"hush-{number}") for number in range(1, 10)] == [1] * 9


def test_private_fields_do_not_stand_in_the_way_of_a_deletion(suite):
    suite.write_text(TEXT.replace('"reviews"', '"_reviews"'))
    assert merged(suite, delete).status == 0
    assert [scenario.id for scenario in load_suite(suite).scenarios] == ["free-a-rook"]
