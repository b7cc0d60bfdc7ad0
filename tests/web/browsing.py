"""What the tests in Chromium share."""

import json

import dominokit as dk
import installed
from dominokit._players.table_game import TableGame
from tables import arranged

playwright = installed.module("playwright.sync_api")
axe = installed.module("axe_playwright_python.sync_playwright").Axe()
expect = playwright.expect
expect.set_options(timeout=30_000)

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}


def until(page, condition, value=None):
    """Playwright's own way to wait evaluates text, which the page's policy forbids."""
    page.evaluate(
        f"""async (value) => {{
            for (let tries = 0; !({condition}); tries++) {{
                if (tries > 6000) throw new Error({json.dumps(condition)});
                await new Promise((resolve) => setTimeout(resolve, 5));
            }}
        }}""",
        value,
    )


def paste(page, save):
    page.click("#open-menu")
    page.click("#open-save")
    page.fill("#save-text", save)
    page.click("#load")


def kept(page):
    return TableGame.decode(page.evaluate("localStorage['dominokit.save']"))


def wait_for(page, table_game):
    """Until the page has kept this very game."""
    until(page, "localStorage['dominokit.save'] === value", table_game.encode())


def by_keys(target):
    """Goes to it with the arrow keys, from wherever the page has put the focus."""
    for _ in range(30):
        if target.evaluate("each => each === document.activeElement"):
            return target.page.keyboard.press("Enter")
        target.page.keyboard.press("ArrowRight")
    raise AssertionError(f"the keys do not reach {target}")


def by_touch(target):
    # Sooner, it would be half of a double tap.
    target.page.wait_for_timeout(450)
    target.tap()


def require_accessible(page):
    assert not axe.run(page).generate_snapshot()


def two_ends(*seats):
    """Seat 0 is to play on a 6 and a 5: its 6-5 fits both, its 6-1 one, and its 2-2 neither."""
    game = arranged(
        dk.Draw(lead="rotate"), "6-4 6-5 6-1 2-2", "5-4 5-3 6-3 1-0", boneyard="3-3 4-4"
    )
    for move in (dk.Lay("6-4", 0), dk.Lay("5-4", 0)):
        game = game.play(move)
    seats = seats or ("human", "first")
    save = json.loads(dk.encode(game)) | {"computers": [seat != "human" for seat in seats]}
    return TableGame.decode(json.dumps(save | {"seats": seats}))


def tile(page, name):
    return page.locator("#hand").get_by_role("button", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page, item):
    page.click("#open-menu")
    page.click(f"#open-{item}")


def require_fit(page):
    """Nothing scrolls sideways, and the screen is accessible."""
    wide = """[...document.querySelectorAll("html, main, dialog[open], #sheet-body, #actions")]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.id || each.tagName)"""
    assert page.evaluate(wide) == []
    require_accessible(page)


def reload(page):
    """A dialog that closes goes back in the history, which would cancel a reload."""
    until(page, "!document.querySelector('dialog[open]') && history.state === null")
    page.reload()
