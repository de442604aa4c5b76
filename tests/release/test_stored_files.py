"""Files that the release wrote still open whole, and mean what they meant."""

import json
import shutil

from dicechess_scenarios import SuiteFile, check_scenario, load_suite
from tests.release.support import DATA, FAULTY, dicechess, lost, recorded

MANIFEST = ".dicechess-manifest"
ENTRIES = recorded("report")["scenarios"]
FAILED = [entry["id"] for entry in ENTRIES if entry["status"] == "failed"]


def test_the_reviewed_suite_keeps_its_ids_digests_and_reviews(project):
    suite = load_suite(project / "reviewed.json")
    assert [(s.id, s.title, list(s.tags), s.dfen, s.digest) for s in suite.scenarios] == [
        (e["id"], e["title"], e["tags"], e["dfen"], e["digest"]) for e in ENTRIES
    ]
    states = [scenario.review_state for scenario in suite.scenarios]
    assert states == ["vetted", "disputed", "stale", "vetted"]
    for scenario, written in zip(suite.scenarios, recorded("reviewed")["scenarios"], strict=True):
        assert check_scenario(scenario).status == "passed"
        for review, old in zip(scenario.reviews, written["reviews"], strict=True):
            assert {key: getattr(review, key) for key in old} == old


def test_saving_the_reviewed_suite_again_loses_nothing(project):
    file = SuiteFile.open(project / "reviewed.json")
    for entry in ENTRIES:
        file.replace(entry["id"], file.data(entry["id"]))
    file.save()
    assert json.loads((project / "reviewed.json").read_text("utf-8")) == recorded("reviewed")


def test_known_failures_keep_their_meaning(project):
    check = ["check", "reviewed.json", "--known-failures", "known.txt", "--format", "json"]
    faulty = json.loads(dicechess(*check, "--engine", FAULTY, cwd=project))
    assert [entry["id"] for entry in faulty["scenarios"] if entry["known"]] == FAILED
    mended = json.loads(dicechess(*check, "--engine", FAULTY.rpartition(" ")[0], cwd=project))
    assert mended["nowPassing"] == FAILED


def test_a_build_draws_the_report_and_keeps_the_addresses_of_scenarios(project):
    dicechess("build", "reviewed.json", "--out", "site", "--results", "report.json", cwd=project)
    site = project / "site"
    pages = {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.html")}
    lines = (DATA / "site" / MANIFEST).read_text("utf-8").splitlines()[1:]
    paths = [line.split("  ")[1] for line in lines]
    assert lost((path for path in paths if path.startswith(("link/", "suites/"))), pages) == []
    about_it = [page for path, page in pages.items() if path.startswith("engines/")]
    wanted = ("Short of castling", "Long castling", "e1c1")
    assert any(all(words in page for words in wanted) for page in about_it)


def test_a_build_over_the_old_site_replaces_and_removes_only_its_own_files(project):
    site = shutil.copytree(DATA / "site", project / "site")
    (permalink,) = site.glob("*/*.html")
    (site / "mine.txt").write_text("mine")
    shutil.copy(DATA / "version_0_1.txt", project / "other.json")
    dicechess("build", "other.json", "--out", "site", cwd=project)
    assert (site / "index.html").read_bytes() != (DATA / "site/index.html").read_bytes()
    assert not permalink.exists()
    assert (site / "mine.txt").read_text() == "mine"
