"""Open pages follow the studio's builds."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright").expect


def test_a_page_that_waits_for_fault_coverage_reloads_within_the_same_edition(studio, page):
    def still_waiting(route):
        body = route.fetch().text().replace("faults caught", "")
        body = body.replace("data-edition=", "data-waits data-edition=")
        route.fulfill(body=body, content_type="text/html")

    page.route("**/faults/index.html", still_waiting, times=1)
    page.goto(studio.url + "faults/index.html")
    expect(page.locator(".dc-counts")).to_contain_text("faults caught")
