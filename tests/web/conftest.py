"""The page in Chromium: against `domino serve`, and as a static site with no network."""

import re

import pytest
from sites import hosting, serving, write_site

import installed

ONCE_KEPT_OFFLINE = """async () => {
    while (!navigator.serviceWorker.controller) await new Promise((go) => setTimeout(go, 5));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("host") / "dominoes")


@pytest.fixture(scope="module")
def served():
    with serving() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with installed.module("playwright.sync_api").sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=installed.chromium())
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """Opens an address, with some things kept. No script may fail, or go abroad."""
    contexts, faults = [], []

    def open_page(at, stored=(), **device):
        # The page's pauses are for people.
        stored = {"pace": "0", **dict(stored)}
        items = [{"name": f"dominokit.{key}", "value": value} for key, value in stored.items()]
        state = {"origins": [{"origin": re.match(r".*:\d+", at)[0], "localStorage": items}]}
        device = {"locale": "en", "reduced_motion": "reduce"} | device
        contexts.append(browser.new_context(storage_state=state, **device))
        contexts[-1].on("request", lambda sent: sent.url.startswith(at) or faults.append(sent.url))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said))
        page.goto(at)
        page.locator("body[data-screen]").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def offline(open_page, site):
    """Opens the static site, whose server is gone after the first visit."""

    def offline(stored=(), **device):
        with hosting(site) as address:
            page = open_page(address, stored, **device)
            page.evaluate(ONCE_KEPT_OFFLINE)
        page.context.set_offline(True)
        page.reload()
        page.locator("body[data-screen]").wait_for()
        return page

    return offline


@pytest.fixture(params=["served", "offline"])
def visit(request, open_page):
    """Opens the page in each of its homes, with a game kept."""

    def visit(table_game=None, stored=(), **device):
        stored = dict(stored) | ({"save": table_game.encode()} if table_game else {})
        if request.param == "served":
            return open_page(request.getfixturevalue("served"), stored, **device)
        return request.getfixturevalue("offline")(stored, **device)

    return visit
