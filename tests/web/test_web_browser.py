"""The browser table in Chromium, against a `domino serve` of its own."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

import dominokit as dk
import installed
from dominokit._players.table_game import TableGame
from dominokit.words import Words
from tables import arranged

playwright = installed.module("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)

CHROMIUM = installed.chromium()

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
#: The page's pauses are for people.
HURRY = "{const wait = setTimeout; window.setTimeout = (run, ms) => wait(run, ms / 50)}"
SHORT_GAMES = [
    (dk.MexicanTrain(set=9, length="short", opening="train"), 3),
    (dk.Draw(), 2),
    (dk.Block(teams=True, target=50), 4),
    (dk.AllFives(target=100), 2),
    (dk.ChickenFoot(set=6, length="short"), 3),
]


@contextmanager
def serving(*flags, port=0):
    command = [sys.executable, "-m", "dominokit", "serve", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture(scope="module")
def address():
    with serving() as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, address):
    """Opens the page, with a save pasted in if one is given. No script may fail, or go abroad."""
    contexts, faults = [], []

    def visit(save=None, at=address, **device):
        contexts.append(browser.new_context(reduced_motion="reduce", **{"locale": "en"} | device))
        page = contexts[-1].new_page()
        page.add_init_script(HURRY)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: sent.url.startswith(at) or faults.append(sent.url))
        page.goto(at)
        expect(page.locator("#setup")).to_be_visible()
        if save:
            paste(page, save)
            expect(page.locator("#save")).to_be_hidden()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def paste(page, save):
    page.click("#open-save")
    page.fill("#save-text", save)
    page.click("#load")


def kept(page):
    return TableGame.decode(page.evaluate("localStorage['dominokit.save']"))


def wait_for(page, table_game):
    """Until the page has kept this very game."""
    page.wait_for_function(
        "save => localStorage['dominokit.save'] === save", arg=table_game.encode()
    )


def computers_done(table_game):
    while table_game.awaits_computer:
        table_game = table_game.play_computer()
    return table_game


def late(rules, seats, moves_left):
    """Far enough on that the end is near, with the person always making the first legal move."""
    sittings = [TableGame.start(rules, ["human"] + ["classic"] * (seats - 1), seed=11)]
    while (table_game := computers_done(sittings[-1])).game.phase != "finished":
        sittings[-1] = table_game
        sittings.append(table_game.play(table_game.game.legal_moves()[0]))
    return sittings[-moves_left:][0]


def play_to_the_end(page, table_game, press):
    """Plays through the page, and checks each step against the engine."""
    while (table_game := computers_done(table_game)).game.phase != "finished":
        wait_for(page, table_game)
        moves = table_game.game.legal_moves()
        move = moves[0]
        if table_game.game.phase == "playing":
            playable = {each.tile for each in moves} - {None}
            assert page.locator("#hand [aria-disabled=false]").count() == len(playable)
        if move.tile is None:
            press(page.locator(f"#actions [data-move='{move}']"))
        else:
            press(page.locator(f"#hand [data-moves~='{move}']"))
            if sum(each.tile == move.tile for each in moves) > 1:
                press(page.locator(f"#board .target[data-place='{move.place}']").first)
        table_game = table_game.play(move)
    wait_for(page, table_game)
    game = table_game.game
    expect(page.locator("#status")).to_have_text(Words().status(game, 0))
    expect(page.locator("#result td:last-child")).to_have_text(list(map(str, game.totals)))
    expect(page.locator("#result svg")).to_have_count(sum(game.hand_sizes))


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


@pytest.mark.parametrize(
    ("rules", "seats"), SHORT_GAMES, ids=[each.game for each, _ in SHORT_GAMES]
)
def test_a_game_is_played_to_its_end_by_clicks(visit, rules, seats):
    table_game = late(rules, seats, 8)
    page = visit(table_game.encode())
    play_to_the_end(page, table_game, lambda target: target.click())
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#result table")).to_have_count(0)
    assert (kept(page).game.round, kept(page).seats) == (0, table_game.seats)


def test_the_casual_game_is_set_up_and_played_on_a_phone_by_touch(visit):
    page = visit(**PHONE)
    page.locator("[value=draw]").tap()
    page.get_by_text("House rules").tap()
    page.fill("[name=seed]", "3")
    assert page.evaluate("document.querySelector('main').scrollWidth") == 390
    page.locator("#start").tap()
    table_game = TableGame.start(dk.Draw(set=6, hand=7), ["human", "first"], seed=3)
    play_to_the_end(page, table_game, lambda target: target.tap())
    assert page.evaluate("document.querySelector('main').scrollWidth") == 390


def test_a_preset_is_chosen_and_changed(visit):
    page = visit()
    page.get_by_text("Regional rules").click()
    page.check("[value=dominican]")
    page.get_by_text("House rules").click()
    page.fill("[name=target]", "100")
    page.click("#start")
    expect(page.locator("#play")).to_be_visible()
    assert kept(page).game.rules == dk.Rules.preset("dominican", target=100)


def test_house_rules_are_chosen_and_a_table_that_cannot_be_is_refused(visit):
    page = visit()
    page.check("[value=block]")
    page.select_option("[name=set]", label="Double-nine")
    page.get_by_text("House rules").click()
    page.select_option("[name=teams]", label="Two against two")
    page.click("#start")
    expect(page.locator("#setup-error")).to_contain_text(re.compile("four|4"))
    page.select_option("[name=players]", "4")
    page.select_option("[name=seat-3]", "heaviest")
    page.click("#start")
    expect(page.locator("#play")).to_be_visible()
    assert kept(page).game.rules == dk.Block(set=9, teams=True)
    assert kept(page).seats == ("human", "classic", "classic", "heaviest")


def test_a_needless_draw_is_refused_and_a_hint_names_a_tile(visit):
    page = visit(two_ends().encode())
    page.get_by_role("button", name="Draw", exact=True).click()
    expect(page.locator("#note")).to_contain_text("fits, so a tile must be laid")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hinted")).to_have_attribute("aria-disabled", "false")
    expect(page.locator("#note")).to_contain_text(
        page.locator(".hinted").get_attribute("aria-label")
    )
    assert kept(page) == two_ends()


def test_the_keyboard_plays_and_each_move_is_told(visit):
    page = visit(two_ends().encode())
    page.reload()
    expect(tile(page, "6–5")).to_be_focused()
    for key, focused in [
        ("ArrowRight", "6–1"),
        ("ArrowRight", "6–5"),
        ("Enter", "The left end"),
        ("Escape", "6–5"),
        ("Enter", "The left end"),
        ("ArrowRight", "The right end"),
    ]:
        page.keyboard.press(key)
        expect(page.get_by_role("button", name=focused)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#log p")).to_have_text(
        [
            "Computer 2 laid 5–4 on the left end.",
            "You laid 6–5 on the right end.",
            "Computer 2 laid 5–3 on the left end.",
        ]
    )


def test_hands_are_covered_between_people_and_after_a_reload(visit):
    page = visit(two_ends("human", "human").encode())
    page.get_by_role("button", name="Show Player 1's hand").click()
    tile(page, "6–1").click()
    expect(page.locator("#status")).to_have_text("Pass the device to Player 2.")
    expect(page.locator("#hand svg")).to_have_count(0)
    page.get_by_role("button", name="Show Player 2's hand").click()
    expect(tile(page, "5–3")).to_be_visible()
    page.reload()
    expect(page.locator("#status")).to_have_text("Pass the device to Player 2.")
    expect(page.locator("#hand svg")).to_have_count(0)


def test_the_game_waits_for_a_server_that_is_away(visit):
    with serving() as address:
        page = visit(two_ends().encode(), at=address)
    tile(page, "6–1").click()
    expect(page.locator("#trouble")).to_contain_text("Your game is kept")
    assert kept(page) == two_ends()
    with serving("--sound", port=urlsplit(address).port):
        wait_for(page, computers_done(two_ends().play(dk.Lay("6-1", 1))))
        expect(page.locator("#trouble")).to_be_empty()
        page.reload()
        expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_a_save_is_copied_out_and_a_bad_one_changes_nothing(visit):
    page = visit(two_ends().encode(), permissions=["clipboard-read", "clipboard-write"])
    page.click("#open-save")
    page.click("#copy")
    expect(page.locator("#save-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == two_ends().encode()
    page.click("#close")
    paste(page, '{"v":1}')
    expect(page.locator("#save-note")).to_have_text('The save has no "players"')
    assert kept(page) == two_ends()


def test_names_stay_text_in_both_languages(visit):
    name = "<img src=x id=in>"
    page = visit(locale="ja")
    page.fill("[name=name-0]", name)
    page.get_by_role("button", name="配る").click()
    expect(page.locator("#title")).to_have_text("メキシカントレイン")
    page.get_by_role("button", name="English").click()
    expect(page.locator("#title")).to_have_text("Mexican Train")
    expect(page.locator("#seats bdi").first).to_have_text(name)
    expect(page.locator("#board")).to_contain_text(name[:8])
    expect(page.locator("img, #in")).to_have_count(0)


def test_it_is_silent_until_asked(visit):
    page, fetched = visit(two_ends().encode()), []
    page.on("request", lambda sent: sent.url.endswith(".wav") and fetched.append(sent.url))
    tile(page, "6–1").click()
    expect(page.locator("#log p")).to_have_count(3)
    assert not fetched
    with page.expect_response("**/sounds/lay-*.wav") as response:
        page.click("#sound")
    assert response.value.ok
