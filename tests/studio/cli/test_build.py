"""``dicechess build``."""

from tests.docgen.suites import FREE_A_ROOK, Page, lone_pawn, write_suite
from tests.scenarios.protocol.engines import LONE_PAWN, UNLUCKY, puppet
from tests.studio.command_line import dicechess
from tests.studio.pyodide import pyodide_folder


def test_it_builds_the_scenarios_folder_beside_the_users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_suite(tmp_path / "scenarios/mine.json", FREE_A_ROOK)
    notes = write_suite(tmp_path / "site/notes.json")
    outcome = dicechess("build", "--out", "site")
    assert (outcome.status, outcome.err) == (0, "")
    assert "1 scenario:" in outcome.out
    assert FREE_A_ROOK["title"] in (tmp_path / "site/suites/mine.html").read_text("utf-8")
    assert notes.exists()


def test_a_bad_suite_is_reported_and_the_others_are_built(tmp_path):
    write_suite(tmp_path / "in/good.json", FREE_A_ROOK)
    write_suite(tmp_path / "in/bad.json", lone_pawn("seven", dice=[7]))
    outcome = dicechess("build", tmp_path / "in", "--out", tmp_path / "site")
    assert outcome.status == 2
    assert "bad.json" in outcome.err
    assert "bad.json" in Page((tmp_path / "site/index.html").read_bytes()).text
    assert (tmp_path / "site/suites/good.html").exists()


def test_a_site_can_be_rebuilt_inside_the_folder_of_suites(tmp_path):
    write_suite(tmp_path / "mine.json", FREE_A_ROOK)
    for _ in range(2):
        assert dicechess("build", tmp_path, "--out", tmp_path / "site").status == 0


def test_fault_pages_come_with_the_option_and_go_without_it(tmp_path):
    suite, site = write_suite(tmp_path / "a.json", FREE_A_ROOK), tmp_path / "site"
    assert dicechess("build", suite, "--out", site, "--coverage").status == 0
    assert "1 scenario tried" in Page((site / "faults/index.html").read_bytes()).text
    assert dicechess("build", suite, "--out", site).status == 0
    assert not (site / "faults").exists()


def test_a_path_without_scenarios_builds_nothing(tmp_path):
    outcome = dicechess("build", tmp_path, "--out", tmp_path / "site")
    assert outcome.status == 2
    assert "no scenarios" in outcome.err
    assert not (tmp_path / "site").exists()


def test_someone_elses_front_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    outcome = dicechess("build", write_suite(tmp_path / "a.json", FREE_A_ROOK), "--out", tmp_path)
    assert outcome.status == 2
    assert "index.html" in outcome.err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_plain_build_has_no_studio_and_asks_for_no_runtime(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    suite = write_suite(tmp_path / "a.json", FREE_A_ROOK)
    assert dicechess("build", suite, "--out", tmp_path / "site").status == 0
    assert not (tmp_path / "site/studio").exists()
    outcome = dicechess("build", suite, "--out", tmp_path / "site", "--send-to", "me")
    assert (outcome.status, "add --studio" in outcome.err) == (2, True)


def test_without_its_runtime_nothing_is_built(tmp_path):
    suite = write_suite(tmp_path / "a.json", FREE_A_ROOK)
    outcome = dicechess(
        "build", suite, "--out", tmp_path / "site", "--studio", "--pyodide", tmp_path
    )
    assert outcome.status == 2
    assert "npm pack pyodide@" in outcome.err
    assert not (tmp_path / "site").exists()


def test_a_studio_can_be_rebuilt_among_the_suites_and_left_out_again(tmp_path):
    write_suite(tmp_path / "in/mine.json", FREE_A_ROOK)
    site, runtime = tmp_path / "in/site", pyodide_folder(tmp_path / "pyodide")
    manifests = set()
    for _ in range(2):
        outcome = dicechess(
            "build", tmp_path / "in", "--out", site, "--studio", "--pyodide", runtime
        )
        assert (outcome.status, outcome.err) == (0, "")
        manifests.add((site / "studio/site.txt").read_bytes())
    assert len(manifests) == 1
    assert dicechess("check", tmp_path / "in").err == ""
    assert dicechess("build", tmp_path / "in", "--out", site).status == 0
    assert not (site / "studio").exists()


def test_failing_scenarios_are_named(tmp_path):
    wrong = {**LONE_PAWN, "id": "wrong", "title": "One step only", "expectedMoves": ["a2a3"]}
    suite = write_suite(tmp_path / "a.json", LONE_PAWN, wrong)
    (line,) = dicechess("build", suite, "--pages", tmp_path / "pages").err.splitlines()
    assert line.startswith("FAILED One step only")
    assert line.endswith("id wrong): 1 unexpected")


def test_neither_an_engines_log_nor_the_home_folder_is_published(tmp_path, monkeypatch):
    home = tmp_path / "private-name"
    monkeypatch.setenv("HOME", str(home))
    folder = write_suite(home / "suites/a.json", UNLUCKY).parent
    write_suite(folder / "bad.json", lone_pawn("seven", dice=[7]))
    reports = {
        kind: dicechess("check", folder, "--engine", puppet("crash"), "--format", kind).out
        for kind in ("json", "junit")
    }
    for report in reports.values():
        assert ("last words" in report, "~/suites/bad.json" in report) == (True, True)
        assert home.name not in report
    (tmp_path / "r.json").write_text(reports["json"])
    dicechess("build", folder, "--out", tmp_path / "site", "--results", tmp_path / "r.json")
    pages = " ".join(Page(path.read_bytes()).text for path in tmp_path.glob("site/**/*.html"))
    assert ("status 3" in pages, "bad.json" in pages) == (True, True)
    assert ("last words" in pages, home.name in pages) == (False, False)
