"""``dicechess studio``: serving, rebuilding, ports and stopping."""

import asyncio
import re
import socket
from urllib.parse import parse_qsl

import httpx
import pytest

from dicechess_docgen import BuildError, SiteBuilder
from dicechess_scenarios import bundled_dir
from dicechess_studio._server import listening as _serve
from dicechess_studio._server.app import create_app
from dicechess_studio._server.live import LiveCatalog
from tests.docgen.suites import FREE_A_ROOK, Page, lone_pawn, write_suite
from tests.studio.command_line import dicechess
from tests.studio.editor_api import EditorApi
from tests.studio.running_studio import running_studio


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def catalog(tmp_path, complaints):
    write_suite(tmp_path / "suite.json", FREE_A_ROOK)
    catalog = LiveCatalog(tmp_path, complaints.append)
    catalog.refresh()
    return catalog


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def get(catalog, path, **headers):
    """Ask the application in this process, with no socket."""

    async def ask():
        transport = httpx.ASGITransport(create_app(catalog))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(path, headers=headers)

    return asyncio.run(ask())


def words(catalog, path):
    catalog.refresh()
    return Page(get(catalog, path).content).text


def test_added_changed_and_removed_suites_show(catalog, tmp_path):
    write_suite(tmp_path / "suite.json", FREE_A_ROOK | {"title": "Reworded"})
    added = write_suite(tmp_path / "more/added.json", lone_pawn("new"))
    assert "Reworded" in words(catalog, "/suites/suite.html")
    assert "Pawn new" in words(catalog, "/suites/added.html")
    added.unlink()
    catalog.refresh()
    assert get(catalog, "/suites/added.html").status_code == 404


def test_pages_are_not_reloaded_for_a_change_that_alters_nothing(catalog, tmp_path):
    build = get(catalog, "/studio/api/edition").json()
    (tmp_path / "package.json").write_text('{"name": "other"}')
    catalog.refresh()
    assert get(catalog, "/studio/api/edition").json() == build


def test_a_broken_suite_keeps_its_cards_and_shows_its_error(catalog, tmp_path, complaints):
    write_suite(tmp_path / "suite.json", FREE_A_ROOK | {"dice": [7]})
    assert "suite.json" in words(catalog, "/")
    assert "suite.json" in words(catalog, "/suites/suite.html")
    assert FREE_A_ROOK["title"] in words(catalog, "/suites/suite.html")
    assert "suite.json" in complaints[0]
    write_suite(tmp_path / "suite.json", FREE_A_ROOK)
    assert "suite.json" not in words(catalog, "/")


def test_a_failed_rebuild_leaves_the_last_site_up_and_says_so(catalog, tmp_path, monkeypatch):
    def refuse(*_):
        raise BuildError("the <disk> is full")

    with monkeypatch.context() as patch:
        patch.setattr(SiteBuilder, "build", refuse)
        write_suite(tmp_path / "suite.json", lone_pawn("first"))
        page = words(catalog, "/suites/suite.html")
    assert "the <disk> is full" in page
    assert FREE_A_ROOK["title"] in page
    write_suite(tmp_path / "suite.json", lone_pawn("second"))
    assert "is full" not in words(catalog, "/suites/suite.html")


def test_the_editor_does_not_wait_for_the_first_build_but_the_catalog_does(tmp_path):
    write_suite(tmp_path / "suite.json", FREE_A_ROOK)
    catalog = LiveCatalog(tmp_path, print)

    async def visit():
        transport = httpx.ASGITransport(create_app(catalog))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            cards = asyncio.create_task(client.get("/suites/suite.html"))
            for path in ("/studio/", "/studio/opening", "/static/theme.css", "/pieces/wN.svg"):
                assert (await client.get(path)).status_code == 200
            assert not cards.done()
            catalog.refresh()
            return await cards

    assert FREE_A_ROOK["title"] in Page(asyncio.run(visit()).content).text


def test_a_suite_saved_during_the_first_build_is_in_the_first_catalog(tmp_path, monkeypatch):
    build = SiteBuilder.build

    def save_meanwhile(builder, library):
        monkeypatch.undo()
        write_suite(tmp_path / "suite.json", lone_pawn("late"))
        return build(builder, library)

    monkeypatch.setattr(SiteBuilder, "build", save_meanwhile)
    assert "Pawn late" in words(LiveCatalog(tmp_path, print), "/suites/suite.html")


def test_suites_with_one_name_each_lead_to_their_own_editor_and_back(catalog, tmp_path):
    for folder in "ab":
        write_suite(tmp_path / folder / "pawns.json", lone_pawn("same", title=f"In {folder}"))
    catalog.refresh()
    for folder in "ab":
        link = get(catalog, f"/studio/card?suite={folder}/pawns.json&id=same").headers["location"]
        listing = re.search(r"/suites/[\w-]+\.html", get(catalog, link).text)[0]
        page = Page(get(catalog, listing).content)
        exact = dict(parse_qsl("".join(page.values("data-exact"))))
        opened = EditorApi(tmp_path).open("same", exact.get("suite", *page.values("data-suite")))
        assert f"In {folder}" in page.text
        assert opened["suite"] == f"{folder}/pawns.json"


def test_ctrl_c_is_clean_while_a_reader_waits_for_the_first_build():
    with running_studio(bundled_dir()) as studio:
        address = httpx.URL(studio.url)
        with socket.create_connection((address.host, address.port)) as reader:
            reader.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            httpx.get(f"{studio.url}studio/", trust_env=False, timeout=20).raise_for_status()
            assert studio.interrupt() == (0, "")


def test_only_the_catalog_is_served_and_only_under_a_local_name(catalog):
    assert get(catalog, "/static/logo.svg").headers["content-type"] == "image/svg+xml"
    assert get(catalog, "/suite.json").status_code == 404
    assert get(catalog, "/", host="elsewhere.invalid").status_code == 400


def test_the_usual_port_gives_way_to_a_free_one_on_loopback(taken_port, monkeypatch):
    monkeypatch.setattr(_serve, "USUAL_PORT", taken_port)
    with _serve.listen(None) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert port != taken_port


def test_a_taken_port_that_was_asked_for_is_an_error(tmp_path, taken_port):
    outcome = dicechess("studio", tmp_path, "--port", taken_port, "--no-browser")
    assert outcome.status == 2
    assert f"cannot use port {taken_port}" in outcome.err


def test_a_missing_folder_is_an_error(tmp_path):
    outcome = dicechess("studio", tmp_path / "nowhere", "--no-browser")
    assert outcome.status == 2
    assert "no such file or folder" in outcome.err


def test_an_empty_folder_is_served_untouched_until_ctrl_c(tmp_path):
    with running_studio(tmp_path) as studio:
        assert "no scenarios yet" in httpx.get(studio.url, trust_env=False, timeout=60).text
        assert studio.interrupt() == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_the_browser_opens_on_the_editor_only_while_the_folder_is_empty(tmp_path):
    api = EditorApi(tmp_path)
    assert api.request("GET", "/studio/opening").headers["location"] == "/studio/"
    write_suite(tmp_path / "mine.json", FREE_A_ROOK)
    assert api.request("GET", "/studio/opening").status_code == 200
