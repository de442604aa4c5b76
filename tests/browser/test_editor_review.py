"""The review queue in Chromium."""

import pytest
from playwright.sync_api import expect

from dicechess_scenarios import load_suite
from tests.browser.editor_page import Editor, serious_violations
from tests.docgen.suites import START, write_suite
from tests.studio.running_studio import running_studio


def scenario(name, fen, moves, **fields):
    return {"id": name, "title": f"The {name}", "fen": fen, "expectedMoves": moves.split()} | fields


WRONG = {"a2a4": "4k3/8/8/8/8/P7/8/4K3 b - - 0 1"}
SCENARIOS = [
    scenario("check", "k7/8/8/8/8/8/r7/K7 w - - 0 1", "a1a2 a1b1", variant="classic"),
    scenario("start", f"{START} PR", "a2a3 a2a4 h2h3 h2h4", tags=["maximum"]),
    scenario("white", "4k3/8/8/8/8/8/7P/4K3 w - - 0 1 P", "h2h3 h2h4", tags=["pawns"]),
    scenario("black", "4k3/7p/8/8/8/8/8/4K3 b - - 0 1 p", "h7h6 h7h5"),
    scenario(
        "wrong",
        "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 P",
        "a2a3 a2a4",
        tags=["pawns"],
        expectedResults=WRONG,
    ),
]


@pytest.fixture(scope="module")
def studio(chromium, tmp_path_factory):
    with running_studio(tmp_path_factory.mktemp("review")) as running:
        yield running


@pytest.fixture
def file(studio):
    return write_suite(studio.folder / "suite.json", *SCENARIOS)


def reviews(file):
    scenarios = load_suite(file).scenarios
    return {s.id: (s.review_state, s.reviews[-1].note) for s in scenarios if s.reviews}


def is_at(queue, title):
    expect(queue.page.locator(".panel h2")).to_have_text(title)
    expect(queue.page.locator(".workbench")).to_have_attribute("aria-busy", "false")


def sign(queue, name):
    queue.field("Your name").fill(name)
    queue.keys("Enter")


def test_a_sitting_by_keyboard_and_then_a_second_reviewer(page, studio, file):
    asked = set()
    page.on("request", lambda request: asked.add(request.url.partition("/api/")[2]))
    queue = Editor(page, studio, view="review")
    queue.field("Rule or tag").select_option("pawns")
    queue.field("Rule or tag").focus()
    queue.keys("Escape")
    is_at(queue, "The white")
    expect(page.get_by_role("region", name="Colour mirror")).to_contain_text("The black")
    queue.keys("r")
    queue.shows("h3", "white pawn")
    queue.keys("d")
    page.keyboard.type("second thoughts")
    queue.keys("Escape a")
    sign(queue, "First")
    is_at(queue, "The wrong")
    assert reviews(file) == {"white": ("vetted", ""), "black": ("vetted", "")}

    page.reload()
    is_at(queue, "The wrong")
    expect(page.locator(".progress")).to_contain_text("1 of 2 judged")
    expect(queue.badges).to_contain_text("Fails")
    expect(page.locator(".dc-chessboard--diagram")).to_have_accessible_name(
        "white king on e1, white pawn on a3, black king on e8"
    )
    queue.keys("r")
    queue.shows("a3", "white pawn")
    assert serious_violations(page) == []
    queue.keys("a")
    expect(queue.dialog).to_contain_text("The engine disagrees")
    queue.keys("Escape d")
    page.keyboard.type("the pawn is on a4\n")
    expect(page.get_by_text("Nothing left to review")).to_be_visible()
    page.goto(f"{studio.url}studio/?view=review")
    expect(page.get_by_text("Nothing left to review")).to_be_visible()
    assert reviews(file)["wrong"] == ("disputed", "the pawn is on a4")

    queue.keys("u")
    is_at(queue, "The wrong")
    assert reviews(file)["wrong"][0] == "unreviewed"
    expect(queue.field("Note")).to_have_value("the pawn is on a4")
    queue.press("Reviewing as First")
    sign(queue, "Second")
    expect(page.locator(".progress")).to_contain_text("0 of 2 judged")
    assert asked == {"", "library", "version", "queue", "scenario-view", "review"}


def test_counted_turns_are_replayed_and_changed_ones_named_from_the_view_alone(new_page, studio):
    page = new_page(uci=False)
    counted = scenario("count", f"{START} PR", "a2a3 a2a4 h2h3 h2h4", expectedTurnCount=6)
    file = write_suite(studio.folder / "suite.json", counted)
    page.route("**/api/act-out", lambda route: route.abort())
    queue = Editor(page, studio, view="review")
    queue.says("6 of the engine\u2019s turns")
    queue.press("Replay h4 Rh3")
    queue.shows("h3", "white rook")
    queue.press("Approve")
    sign(queue, "First")
    expect(page.get_by_text("Nothing left to review")).to_be_visible()
    file.write_text(file.read_text().replace('"h2h4"', '"g1f3"'))
    page.reload()
    expect(page.locator("table.versions td").last).to_have_text("Nf3")


def test_an_open_queue_notices_edits_and_failures(page, studio, file):
    page.goto(f"{studio.url}studio/?view=review&suite=suite&id=gone")
    expect(page.get_by_role("dialog")).to_contain_text("has no scenario gone")
    queue = Editor(page, studio, view="review", suite="suite", id="start")  # as a card names it
    queue.press("Give your name")
    sign(queue, "First")
    is_at(queue, "The start")
    queue.says("12 forbidden moves")
    queue.field("Suite").select_option("suite.json")
    queue.keys("p")
    is_at(queue, "The check")
    page.route("**/api/review", lambda route: route.abort(), times=1)
    queue.press("Approve")
    expect(queue.notice).to_contain_text("The verdict is not recorded")
    queue.button("Approve").dblclick(delay=150)
    expect(page.locator(".progress")).to_contain_text("1 of 4 judged")
    assert list(reviews(file)) == ["check"]

    queue.field("Show").select_option("judged")
    queue.says("You approved this")
    file.write_text(file.read_text().replace('"a1b1"', '"a1b2"'))
    expect(page.get_by_role("row", name="Moves a1b1 a1b2")).to_be_visible()
    expect(queue.badges).to_contain_text("Stale")


def test_no_note_can_be_typed_until_its_scenario_is_shown(page, studio, file):
    queue = Editor(page, studio, view="review", suite="suite", id="start")
    is_at(queue, "The start")
    page.route("**/api/scenario-view", lambda route: None)
    with page.expect_request("**/api/scenario-view"):
        queue.keys("p")
    expect(queue.field("Note")).not_to_be_editable()
    page.unroute("**/api/scenario-view")  # which lets the held requests through
    expect(queue.field("Note")).to_be_editable()


def test_typing_in_a_menu_gives_no_verdict(page, studio, file):
    queue = Editor(page, studio, view="review", suite="suite", id="start")
    queue.press("Give your name")
    sign(queue, "First")
    is_at(queue, "The start")
    for menu, typed in (("Rule or tag", "Castl"), ("Suite", "add"), ("Show", "Judged")):
        queue.field(menu).focus()
        page.keyboard.type(typed)
    expect(queue.field("Show")).to_have_value("judged")
    expect(page.get_by_text("No scenario fits this choice")).to_be_visible()
    assert reviews(file) == {}


def test_a_count_comes_with_its_turns_and_a_changed_position_is_drawn(page, studio, file):
    counted = {"fen": "4k3/8/8/8/8/8/P7/4K3 w - - 0 1 PP", "expectedTurnCount": 2}
    write_suite(file, counted | {"id": "count", "title": "The count"})
    queue = Editor(page, studio, view="review")
    queue.press("Replay a2a4 a4a5")
    queue.shows("a5", "white pawn")
    queue.press("Approve")
    sign(queue, "First")
    expect(page.get_by_text("Nothing left to review")).to_be_visible()
    file.write_text(file.read_text().replace("/P7/", "/1P6/"))
    expect(page.get_by_role("row", name="Pieces white pawn on a2 white pawn on b2")).to_be_visible()
    expect(page.locator(".note .dc-chessboard--diagram")).to_have_count(2)
