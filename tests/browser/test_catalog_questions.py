"""A reader's questions: searching, copying, and the ways to the ask page, under a sub-path."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import parse_qs, urlsplit

import pytest

from dicechess_docgen import SiteBuilder
from tests.docgen.suites import FREE_A_ROOK, INNER_ROOK, START, library_of, lone_pawn

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect

SHUT_IN = {
    "id": "shut-in",
    "title": "The bishop needs g1",
    "tags": ["castling"],
    "fen": "1k6/8/8/8/8/6P1/7B/4K2R w K - 0 1 BRK",
    "illegalTurns": ["e1g1"],
}
SCENARIOS = [
    FREE_A_ROOK,
    INNER_ROOK | {"title": "The king's inner rook"},
    SHUT_IN,
    lone_pawn("japanese", title="ポーンは最初に二歩進める"),
    lone_pawn("wrong", title="A mistaken triple step on the wing", expectedMoves=["a2a5"]),
    {"id": "capped", "fen": f"{START} PPP", "expectedTurnCount": 3376},
]
QUESTIONS = {
    "castling forbidden": "The bishop needs g1",
    "Why can’t I castle?": "The bishop needs g1",  # noqa: RUF001
    "king’s inner": "The king's inner rook",  # noqa: RUF001
    "What happens if O-O is illegal?": "The bishop needs g1",
    '"edge"': FREE_A_ROOK["title"],
    "“edge pawns”": FREE_A_ROOK["title"],
    "二歩進めるポーン": "ポーンは最初に二歩進める",
    START.replace("0 1", "12 40 RP"): FREE_A_ROOK["title"],
}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Served as GitHub Pages would: under a path, with 404.html for whatever is missing."""

    class Host(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path.removeprefix("/club/rules/")
            found = path if path in files else "404.html"
            self.send_response(200 if path in files else 404)
            self.send_header("Content-Type", guess_type(found)[0] or "text/plain")
            self.end_headers()
            self.wfile.write(files[found])

        def log_message(self, *_):
            pass

    library = library_of(tmp_path_factory.mktemp("questions"), *SCENARIOS)
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        url = f"http://127.0.0.1:{server.server_port}/club/rules/"
        files = SiteBuilder(studio=True, site_url=url).build(library)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()


def question_of(link):
    address = urlsplit(link.evaluate("link => link.href"))
    assert address.path == "/club/rules/studio/"
    return {name: value for name, (value,) in parse_qs(address.query).items()}


def test_both_search_boxes_answer_ordinary_questions(site, page):
    page.goto(site + "index.html")
    for question, title in QUESTIONS.items():
        page.get_by_label("Find a scenario").fill("")
        expect(page.locator(".dc-finder .dc-tile")).to_have_count(0)
        page.get_by_label("Find a scenario").fill(question)
        expect(page.locator(".dc-finder .dc-tile b").first).to_have_text(title)
    for question, title in QUESTIONS.items():
        page.locator(".md-search__input").fill("")
        expect(page.locator(".dc-found")).to_be_hidden()
        page.locator(".md-search__input").fill(question)
        expect(page.locator(".dc-found a[href*='suites/'] b").first).to_have_text(title)
    page.keyboard.press("Enter")
    expect(page.locator("h2:target")).to_have_text(FREE_A_ROOK["title"])


def test_a_card_where_castling_is_legal_does_not_answer_why_it_is_forbidden(site, page):
    page.goto(site + "index.html?find=castling+forbidden")
    expect(page.locator(".dc-finder .dc-tile b")).to_have_text([SHUT_IN["title"]])


def test_a_failing_scenario_is_marked_among_the_results(site, page):
    page.goto(site + "index.html?find=triple")
    expect(page.locator(".dc-finder .dc-tile")).to_contain_text("Engine disagrees")


def test_a_search_for_an_unknown_position_leads_to_the_ask_page(site, page):
    dfen = "8/8/8/3k4/8/8/8/R3K3 b Q - 4 9 kkq"
    page.goto(site + "index.html")
    page.get_by_label("Find a scenario").fill(f'"fen": "{dfen}",')
    expect(page.get_by_text("No scenario has this position.")).to_be_visible()
    link = page.get_by_role("link", name="Ask the rules about it")
    assert question_of(link) == {"view": "ask", "dfen": dfen}


@pytest.mark.parametrize(
    ("fields", "asked", "game"),
    [("", " w - -", {}), (" w G - 0 1 RK", " w G - 0 1 RK", {"variant": "dice960"})],
    ids=["bare board", "chess960"],
)
def test_a_searched_position_is_one_that_the_ask_page_reads(site, page, fields, asked, game):
    board = "4k3/8/8/8/8/8/8/4K1RR"
    page.goto(site + "index.html")
    page.get_by_label("Find a scenario").fill(board + fields)
    link = page.get_by_role("link", name="Ask the rules about it")
    assert question_of(link) == {"view": "ask", "dfen": board + asked} | game


@pytest.mark.parametrize(
    "text",
    [
        "https://lichess.org/analysis/fromPosition/4k3/8/8/8/8/8/P7/4K3_w_-_-_0_1",
        "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P is a4 legal?",
    ],
)
def test_an_address_or_a_position_with_words_goes_to_the_ask_page_whole(site, page, text):
    page.goto(site + "index.html")
    page.get_by_label("Find a scenario").fill(text)
    expect(page.get_by_text("2 scenarios with this board")).to_be_visible()
    link = page.get_by_role("link", name="Ask the rules about it")
    assert question_of(link) == {"view": "ask", "dfen": text}


def test_a_players_question_finds_the_rule(site, page):
    page.goto(site + "index.html")
    for question, words in {
        "castle kingside": "astl",
        "must I use all dice": "as many",
        "underpromotion": "promot",
        "fifty move rule": "draw",
        "draw": "The game is drawn",
        "castle in check": "castle out of, through and into an attack",
        "win": "win by capturing",
    }.items():
        page.get_by_label("Find a scenario").fill(question)
        expect(page.locator(".dc-answers")).to_contain_text(words, ignore_case=True)
    page.locator(".dc-answers a").first.click()
    expect(page.locator(".dc-evidence--open .dc-board").first).to_be_visible()


def test_a_word_is_not_found_inside_another_unless_nothing_has_it(site, page):
    page.goto(site + "index.html?find=win")
    expect(page.locator(".dc-answers")).to_be_visible()
    expect(page.locator(".dc-finder .dc-tile")).to_have_count(0)
    page.get_by_label("Find a scenario").fill("tripl")
    expect(page.locator(".dc-finder .dc-tile")).to_have_count(1)
    page.get_by_label("Find a scenario").fill("zugzwang")
    expect(page.get_by_role("link", name="Read the rules")).to_be_visible()


def test_a_card_asks_about_its_own_game_and_loads_nothing_of_the_studio(site, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site + "suites/suite.html", wait_until="networkidle")
    link = page.locator("[data-id=inner-rook]").get_by_role("link", name="Ask the rules")
    assert question_of(link) == {"view": "ask", "dfen": INNER_ROOK["fen"], "variant": "dice960"}
    assert not [url for url in requests if "/studio/" in url]


@pytest.mark.parametrize(
    ("name", "squares", "words", "turn"),
    [
        ("free-a-rook", "a2 a3 a1 a5", "rook on a1 has no move to a5", "a2a3 a1a5"),
        ("capped", "a2 a3", "others may be legal too", "a2a3"),
        ("capped", "a2 a3 h2 h6", "move to h6 is not in this sample", "a2a3 h2h6"),
    ],
)
def test_a_later_move_that_is_not_on_offer_leads_to_the_ask_page(
    site, page, name, squares, words, turn
):
    page.goto(site + "suites/suite.html")
    card = page.locator(f"[data-id={name}]")
    card.get_by_role("button", name="Play the turns").click()
    for square in squares.split():
        card.locator(f"[data-square={square}]").click()
    status = card.locator(".dc-play__status")
    expect(status).to_contain_text(words)
    assert question_of(status.get_by_role("link"))["turn"] == turn


def test_permalink_hands_over_the_link_that_lasts(site, new_page):
    page = new_page(permissions=CLIPBOARD)
    page.goto(site + "suites/suite.html", wait_until="networkidle")
    page.locator("[data-id=shut-in]").get_by_role("link", name="Permalink").dblclick()
    expect(page.get_by_text("Link copied")).to_have_count(1)
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(site + "link/")
    page.goto(link)
    expect(page.locator("h2:target")).to_have_text(SHUT_IN["title"])


def test_an_expected_and_a_played_result_can_be_copied(site, new_page):
    page = new_page(permissions=CLIPBOARD)
    page.goto(site + "suites/suite.html")
    card = page.locator("[data-id=inner-rook]")
    card.locator(".dc-outcomes").get_by_role("button", name="e1g1").click()
    for place in (".dc-outcomes", ".dc-play__status"):
        page.evaluate("navigator.clipboard.writeText('')")
        card.locator(place).get_by_role("button", name="Copy resulting DFEN").click()
        expect(card.locator(place).get_by_role("button", name="Copied")).to_be_visible()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied == INNER_ROOK["expectedResults"]["e1g1"]


def test_the_404_page_has_its_styles_and_leads_home_from_any_depth(site, page):
    page.goto(site + "suites/long/gone.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(250, 248, 243)")
    page.get_by_role("link", name="Find it in the catalog").click()
    expect(page.get_by_label("Find a scenario")).to_be_visible()
