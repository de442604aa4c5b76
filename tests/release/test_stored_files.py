"""Files that a release wrote still open whole, and mean what they meant."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from dicechess_scenarios import SuiteFile, check_scenario, load_suite
from tests.studio.command_line import dicechess

FIRST = Path(__file__).parent / "data/4290290"
SECOND = Path(__file__).parent / "data/0843ec2"
REVIEW_STATES = {
    FIRST: ["vetted", "disputed", "stale", "vetted"],
    SECOND: ["vetted", "disputed", "vetted", "disputed"],
}
RIGHT = shlex.join([sys.executable, "-m", "dicechess_studio", "engine"])
FAULTY = f"{RIGHT} --fault no-long-castling"


def stored(release, name):
    return json.loads((release / f"{name}.txt").read_text("utf-8"))


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=[FIRST, SECOND], ids=lambda folder: folder.name)
def release(request):
    """Copies a release's files into the project, under the names that they were written with."""
    shutil.copy(request.param / "reviewed.txt", "reviewed.json")
    shutil.copy(request.param / "report.txt", "report.json")
    shutil.copy(request.param / "known_failures.txt", "known.txt")
    return request.param


def succeed(*words):
    outcome = dicechess(*words)
    assert outcome.status == 0, outcome
    return outcome.out


def test_a_reviewed_suite_keeps_its_ids_digests_and_reviews(release):
    scenarios = load_suite("reviewed.json").scenarios
    assert [(s.id, s.title, list(s.tags), s.dfen, s.digest) for s in scenarios] == [
        (e["id"], e["title"], e["tags"], e["dfen"], e["digest"])
        for e in stored(release, "report")["scenarios"]
    ]
    assert [scenario.review_state for scenario in scenarios] == REVIEW_STATES[release]
    for scenario, written in zip(scenarios, stored(release, "reviewed")["scenarios"], strict=True):
        assert check_scenario(scenario).status == "passed"
        for review, old in zip(scenario.reviews, written["reviews"], strict=True):
            assert {key: getattr(review, key) for key in old} == old


def test_saving_a_reviewed_suite_again_loses_nothing(release):
    file = SuiteFile.open("reviewed.json")
    for entry in stored(release, "report")["scenarios"]:
        file.replace(entry["id"], file.data(entry["id"]))
    file.save()
    assert json.loads(Path("reviewed.json").read_text("utf-8")) == stored(release, "reviewed")


def test_derived_ids_digests_and_review_states_never_change():
    """Users' links hold derived ids, and their files hold digests."""
    scenarios = load_suite(FIRST / "version_0_1.txt").scenarios
    assert [(scenario.id, scenario.digest, scenario.review_state) for scenario in scenarios] == [
        ("roque-a-droite-ou-pas-39a659ea44", "1558d46bc1d018c4", "vetted"),
        ("scenario-cb56b742d8", "06b493f04429cef0", "disputed"),
        ("a-classical-scenario-whose-title-is-long-a75a5d2a20", "1864f1389f78024b", "vetted"),
        ("given", "344ab9196e2cdf5f", "stale"),
        ("scenario-d7c861bb4b-2", "3d73bd14ab6f290b", "unreviewed"),
        ("scenario-d7c861bb4b", "3d73bd14ab6f290b", "unreviewed"),
    ]
    assert {check_scenario(scenario).status for scenario in scenarios} == {"passed"}


def test_known_failures_keep_their_meaning(release):
    failed = [e["id"] for e in stored(release, "report")["scenarios"] if e["status"] == "failed"]
    check = ["check", "reviewed.json", "--known-failures", "known.txt", "--format", "json"]
    faulty = json.loads(succeed(*check, "--engine", FAULTY))
    assert [entry["id"] for entry in faulty["scenarios"] if entry["known"]] == failed != []
    assert json.loads(succeed(*check, "--engine", RIGHT))["nowPassing"] == failed


def test_a_build_draws_a_report_and_keeps_the_addresses_of_scenarios(release):
    succeed("build", "reviewed.json", "--out", "site", "--results", "report.json")
    site = Path("site")
    pages = {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.html")}
    lines = (FIRST / "site/.dicechess-manifest").read_text("utf-8").splitlines()[1:]
    paths = [line.split("  ")[1] for line in lines]
    assert {path for path in paths if path.startswith(("link/", "suites/"))} <= pages.keys()
    about_it = [page for path, page in pages.items() if path.startswith("engines/")]
    wanted = ("Short of castling", "Long castling", "e1c1")
    assert any(all(words in page for words in wanted) for page in about_it)


def test_a_build_over_an_old_site_replaces_and_removes_only_its_own_files():
    site = Path(shutil.copytree(FIRST / "site", "site"))
    (permalink,) = site.glob("*/*.html")
    (site / "mine.txt").write_text("mine")
    shutil.copy(FIRST / "version_0_1.txt", "other.json")
    succeed("build", "other.json", "--out", "site")
    assert (site / "index.html").read_bytes() != (FIRST / "site/index.html").read_bytes()
    assert not permalink.exists()
    assert (site / "mine.txt").read_text() == "mine"


def test_a_changes_file_merges_as_it_did():
    Path("suites").mkdir()
    shutil.copy(FIRST / "reviewed.txt", "suites/reviewed.json")
    shutil.copy(SECOND / "changes.txt", "changes.json")
    succeed("merge", "changes.json", "suites")
    merged = json.loads(Path("suites/reviewed.json").read_text("utf-8"))
    assert merged == stored(SECOND, "reviewed")
    (added,) = load_suite("suites/my_scenarios.json").scenarios
    assert (added.title, added.expected_moves) == ("A lone pawn", ("h2h3", "h2h4"))


def test_house_rules_excuse_their_engine_and_no_other():
    shutil.copy(SECOND / "house_rules.txt", "club.json")
    check = ["check", "dicechess-bundled/movegen/castling.json", "--house-rules", "club.json"]
    succeed(*check, "--engine", FAULTY)
    assert dicechess(*check, "--engine", RIGHT).status == 1
