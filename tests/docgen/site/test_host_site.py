"""The catalog inside somebody else's site, through the MkDocs plugin or Zensical."""

import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from tests.docgen.host_site import GUIDE, RULES, SCENARIOS, build_with, configure, new_project, run
from tests.docgen.suites import Page, lone_pawn, write_suite


def mkdocs(project):
    build(load_config(str(project / "mkdocs.yml"), strict=True))
    site = project / "site"
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.html")}


def dead_links(site):
    files = {f"/{path.relative_to(site).as_posix()}": path for path in site.rglob("*.*")}
    pages = {url: Page(files[url].read_bytes()) for url in files if url.endswith((".html", ".svg"))}
    for url, page in pages.items():
        for link in page.values("href") + page.values("src"):
            target = urlsplit(urljoin(url, link))
            path = re.sub("/$", "/index.html", target.path)
            is_to_anchor = target.fragment and not target.query and url != "/404.html"
            is_dead = path not in files or (
                is_to_anchor and target.fragment not in pages[path].values("id")
            )
            if is_dead and not target.netloc:
                yield url, link


@pytest.mark.parametrize("directory_urls", [True, False])
@pytest.mark.parametrize("tool", ["mkdocs", "zensical"])
def test_each_rule_shows_its_boards_and_no_link_is_dead(tmp_path, tool, directory_urls):
    site = build_with(tool, tmp_path, use_directory_urls=directory_urls)
    assert list(dead_links(site)) == []
    guide = site / ("guide/pawns/index.html" if directory_urls else "guide/pawns.html")
    (rules,) = (*site.glob("catalog/rules.html"), *site.glob("catalog/rules/index.html"))
    for path, count in ((guide, 2), (rules, 4)):
        assert Page(path.read_bytes()).values("class").count("dc-board") == count
    links = Page(re.search(b"See <a.*?</p>", rules.read_bytes())[0])
    assert ["pawns" in link for link in links.values("href")] == [True, False]
    assert "only-an-example" in Page(guide.read_bytes()).text
    assert b"catalog/static" not in (site / "index.html").read_bytes()


@pytest.mark.parametrize("nav", [None, ["index.md", "guide/pawns.md"]])
def test_the_host_gains_one_navigation_entry_and_nothing_else(tmp_path, nav):
    project = new_project(tmp_path, nav=nav)
    (project / "docs/guide/pawns.md").write_text("# Pawns")
    before = mkdocs(project)
    configure(project, nav=nav, plugins=["search", {"dicechess": {"path": "chess/rules"}}])
    after = mkdocs(project)
    assert {path for path in after if not path.startswith("chess/rules/")} == before.keys()
    old, new = (Page(site["index.html"]) for site in (before, after))
    assert [link for link in new.values("href") if link not in old.values("href")] == [
        "chess/rules/index.html"
    ]
    assert new.values("src") == old.values("src")


def test_a_site_that_lists_the_catalog_itself_gets_no_second_entry(tmp_path):
    nav = ["index.md", "guide/pawns.md", {"Rules": "catalog/rules.md"}]
    home = Page(mkdocs(new_project(tmp_path, nav=nav, plugins=["dicechess"]))["index.html"])
    assert [link for link in home.values("href") if "catalog" in link] == ["catalog/rules.html"]


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("docs/guide/pawns.md", GUIDE.replace(":blocked", ":step,bloked"), "pawns.md:6: no scen"),
        ("docs/guide/pawns.md", GUIDE.replace("\nstep", "\nstep\nstop"), "pawns.md:10: no scen"),
        ("docs/guide/pawns.md", GUIDE.replace("](scen", "] (scen"), "pawns.md:6: not a link"),
        ("docs/guide/pawns.md", GUIDE.replace(":blocked", ":"), "pawns.md:6: this cites no"),
        ("scenarios/rules.md", RULES.replace(",blocked", ",bloked"), "rules.md:5: no scenario"),
        ("docs/catalog/index.md", "# Our shop", "catalog/index.md is where the catalog"),
    ],
    ids=["link", "fence", "space", "empty", "rulebook", "address taken"],
)
def test_a_mistake_stops_the_build_and_is_placed(tmp_path, caplog, path, text, message):
    project = new_project(tmp_path, plugins=["dicechess"])
    (project / path).parent.mkdir(exist_ok=True)
    (project / path).write_text(text)
    with pytest.raises(Abort):
        mkdocs(project)
    assert message in caplog.text


def test_zensical_stops_at_a_broken_citation_too(tmp_path):
    build_with("zensical", tmp_path)
    (tmp_path / "docs/guide/pawns.md").write_text(GUIDE.replace(":blocked", ":bloked"))
    built = run(tmp_path, "zensical", "build")
    assert built.returncode != 0
    assert 'pawns.md:6: no scenario has the id "bloked" (did you mean blocked?)' in built.stdout


def test_zensical_finds_the_boards_of_a_game_that_the_command_named(tmp_path):
    new_project(tmp_path, markdown_extensions=[{"dicechess": {"house_rules": "club.json"}}])
    (tmp_path / "club.json").write_text('{"version": 1, "differences": ["no-maximum-rule"]}')
    options = ("--pages", "docs/catalog", "--house-rules", "club.json")
    assert run(tmp_path, "dicechess_studio", "build", *options).returncode == 0
    built = run(tmp_path, "zensical", "build", "--strict")
    assert built.returncode == 0, built.stdout
    assert list(dead_links(tmp_path / "site")) == []


def test_pytest_fails_as_soon_as_a_cited_scenario_is_wrong_or_missing(tmp_path):
    suite = new_project(tmp_path) / "scenarios/club.json"
    assert run(tmp_path, "pytest", "scenarios").returncode == 0
    write_suite(suite, *SCENARIOS[:2], lone_pawn("blocked", expectedMoves=["a2a3"]))
    assert run(tmp_path, "pytest", "scenarios").returncode == 1
    write_suite(suite, *SCENARIOS[:2])
    missing = run(tmp_path, "pytest", "scenarios")
    assert missing.returncode == 1
    assert "rules.md:5" in missing.stdout


def test_mkdocs_serve_rebuilds_once_for_each_edit(tmp_path):
    project, log = new_project(tmp_path / "club", plugins=["dicechess"]), tmp_path / "log"
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def wait_for(words):
        for _ in range(600):
            with suppress(httpx.TransportError):
                if words in httpx.get(f"http://{address}/catalog/rules.html", trust_env=False).text:
                    return
            time.sleep(0.1)
        pytest.fail(log.read_text())

    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    with log.open("w") as output, subprocess.Popen(command, cwd=project, stderr=output) as server:
        try:
            wait_for("Spend every die")
            (project / "scenarios/rules.md").write_text(RULES.replace("every", "each"))
            wait_for("Spend each die")
            write_suite(
                project / "scenarios/club.json", *SCENARIOS[::2], lone_pawn("step", title="New")
            )
            wait_for("<b>New</b>")
            time.sleep(1.5)  # long enough for the watcher to notice a file that a build wrote
        finally:
            server.terminate()
    assert log.read_text().count("Building documentation") == 3
