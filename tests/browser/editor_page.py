"""The editor, as its user sees it."""

import re
from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from dicechess_scenarios import load_suite

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


class Editor:
    def __init__(self, page, studio, **address):
        self.page = page
        page.goto(f"{studio.url}studio/?{urlencode(address)}")
        self.dfen = page.get_by_label("DFEN")
        self.notice = page.locator("#notices")
        self.dialog = page.get_by_role("dialog")
        self.badges = page.locator(".badges")
        expect(self.square("a1")).to_be_visible()

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_label(name, exact=True)

    def press(self, *buttons):
        for name in buttons:
            self.button(name).click()

    def click(self, *squares):
        for name in squares:
            self.square(name).click()

    def drag(self, source, target):
        """With the mouse itself, from one element's middle to another's."""
        source.hover()
        self.page.mouse.down()
        self.page.mouse.move(*middle(target), steps=4)
        self.page.mouse.up()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def shows(self, square, piece):
        expect(self.square(square)).to_have_accessible_name(re.compile(f"^{square}, {piece}"))

    def says(self, words):
        expect(self.page.locator(".panel")).to_contain_text(words)

    def has_marked(self, *moves):
        expect(self.page.locator(".answer .chip")).to_have_text(list(moves))

    def save(self, title=None):
        self.press("Save")
        if title:
            self.field("Title").fill(title)
        self.press("Save scenario")
        expect(self.badges).to_contain_text("Saved in")


def only_scenario(path):
    (scenario,) = load_suite(path).scenarios
    return scenario


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def serious_violations(page):
    if not page.evaluate("'axe' in window"):  # loading it costs more than a run
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
