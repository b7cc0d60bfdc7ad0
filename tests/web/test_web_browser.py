"""The browser table in Chromium: against `domino serve`, and as a static site with no network."""

import json
import re
from urllib.parse import urlsplit

import pytest
from browsing import (
    ON_ITS_SIDE,
    PHONE,
    by_keys,
    by_touch,
    expect,
    kept,
    paste,
    reload,
    require_accessible,
    tile,
    two_ends,
    until,
    wait_for,
)
from sites import hosting, serving, write_site

import dominokit as dk
from dominokit._game.rules import GAMES
from dominokit._players.table_game import TableGame
from dominokit.words import Words
from tables import FORMAT_1_SAVE, positions

SHORT_GAMES = [
    (dk.MexicanTrain(set=9, length="short", hand=3), 2),
    (dk.Draw(), 2),
    (dk.Block(teams=True, target=25), 4),
    (dk.AllFives(target=50), 2),
    (dk.ChickenFoot(set=6, length="short", hand=4), 3),
    (dk.FivesAndThrees(target=21), 2),
]


def computers_done(table_game):
    while table_game.awaits_computer:
        table_game = table_game.play_computer()
    return table_game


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
            press(page.locator("#pile" if move == dk.DRAW else f"#actions [data-move='{move}']"))
        else:
            press(page.locator(f"#hand [data-tile='{int(move.tile)}']"))
            if page.locator("#dock.asking").count():
                press(page.locator(f"#actions [data-move='{move}']"))
        table_game = table_game.play(move)
    wait_for(page, table_game)
    game = table_game.game
    expect(page.locator("#status")).to_have_text(Words().status(game, 0))
    expect(page.locator("#result td:last-child")).to_have_text(list(map(str, game.totals)))
    expect(page.locator("#result svg")).to_have_count(sum(game.hand_sizes))


@pytest.mark.parametrize(
    ("rules", "seats"), SHORT_GAMES, ids=[each.game for each, _ in SHORT_GAMES]
)
def test_a_whole_game_is_played_by_the_keyboard_alone(offline, rules, seats):
    players = ["human", "learned", "expert:20", "random"][:seats]
    table_game = TableGame.start(rules, players, seed=11)
    page = offline({"save": table_game.encode()})
    play_to_the_end(page, table_game, by_keys)
    by_keys(page.get_by_role("button", name="Play again"))
    expect(page.locator("#result table")).to_have_count(0)
    assert (kept(page).game.round, kept(page).seats) == (0, table_game.seats)


def test_one_tap_starts_draw_which_is_played_by_touch_and_reviewed(visit):
    page = visit(**PHONE)
    require_accessible(page)
    page.locator("#cards .start").first.tap()
    expect(page.locator("#play")).to_be_visible()
    assert (kept(page).game.rules, kept(page).seats) == (dk.Draw(), ("human", "first"))
    page = visit(table_game := two_ends(), **PHONE)
    play_to_the_end(page, table_game, by_touch)
    assert page.evaluate("document.querySelector('main').scrollWidth") == 390
    require_accessible(page)
    page.get_by_role("button", name="Review").tap()
    expect(page.locator("#sheet .curve")).to_be_visible()
    require_accessible(page)


def test_a_preset_is_changed_and_remembered(visit):
    page = visit()
    page.get_by_role("button", name="Dominican", exact=True).click()
    page.get_by_text("House rules").click()
    page.fill("[name=target]", "100")
    require_accessible(page)
    page.click("#start")
    expect(page.locator("#seats em")).to_have_text("Partner")
    assert kept(page).game.rules == dk.Rules.preset("dominican", target=100)
    reload(page)
    page.click("#to-games")
    page.get_by_role("button", name="Dominican", exact=True).click()
    expect(page.locator("[name=target]")).to_have_value("100")


def test_the_guide_states_the_rules_as_they_will_be_played(visit):
    page = visit()
    page.get_by_role("button", name="Dominican", exact=True).click()
    page.click("#open-guide")
    guide = page.locator("#sheet")
    for words in ("How to play: Dominican", "first to 200", "in every hand", "adds 25", "in pairs"):
        expect(guide).to_contain_text(words)
    page.keyboard.press("Escape")
    page.get_by_text("House rules", exact=True).click()
    page.fill("[name=target]", "150")
    page.fill("[name=capicua]", "0")
    expect(page.locator("#about")).not_to_contain_text("200")
    page.click("#open-guide")
    expect(guide).to_contain_text("first to 150")
    expect(guide).not_to_contain_text(re.compile("Capicúa|100|200"))
    before = page.locator("#sheet-body").inner_text()
    page.keyboard.press("Escape")
    page.click("#start")
    expect(page.locator("#play")).to_be_visible()
    page.click("#open-guide")
    expect(guide).to_be_visible()
    assert page.locator("#sheet-body").inner_text() == before


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_every_option_shows_in_the_guide(open_page, served, language):
    page = open_page(served)
    guide = """async ([language, game, options]) => {
        const { guideTo } = await import("./guide.js");
        const { ask, fetchJson } = await import("./transport.js");
        const scene = await ask("new", { game, options, seats: Array(4).fill("human"), seed: 0 });
        return JSON.stringify(guideTo(scene, await fetchJson(`words/guide-${language}.json`)));
    }"""
    for name, kind in GAMES.items():
        # Some options have no effect without these.
        needed = {"teams": True, "lead": "winner", "target": 90, "hand": 5}
        base = {key: value for key, value in needed.items() if key in kind().choices()}
        for option, values in kind().choices().items():
            values = values[:3] if isinstance(values, range) else values
            tables = [base | {option: value} for value in values if option != "set" or value > 5]
            texts = [page.evaluate(guide, [language, name, each]) for each in tables]
            assert len(set(texts)) == len(tables), (name, option)
            assert not re.search(r"undefined|null|\{\w+\}", "".join(texts))


def test_teams_are_offered_to_four_and_a_table_that_cannot_be_is_refused(visit):
    page = visit()
    page.click("[data-game=block] .options")
    expect(page.locator("[name=teams]")).to_have_count(0)
    page.select_option("[name=players]", "4")
    page.select_option("[name=teams]", label="Two against two")
    page.select_option("[name=seat-3]", "heaviest")
    page.get_by_text("House rules").click()
    page.fill("[name=hand]", "9")
    page.click("#start")
    expect(page.locator("#setup-error")).to_contain_text("9")
    page.select_option("[name=set]", label="Double-nine")
    page.click("#start")
    expect(page.locator("#play")).to_be_visible()
    assert kept(page).game.rules == dk.Block(set=9, hand=9, teams=True)
    assert kept(page).seats == ("human", "classic", "classic", "heaviest")


def test_a_refused_tap_says_why_and_a_hint_names_a_tile(visit):
    page = visit(two_ends())
    page.click("#pile")
    expect(page.locator("#note")).to_contain_text("fits, so a tile must be laid")
    tile(page, "2–2").click(force=True)
    expect(page.locator("#note")).to_contain_text("2–2")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#hand .hinted")).to_have_attribute("aria-disabled", "false")
    name = page.locator("#hand .hinted").get_attribute("aria-label")
    expect(page.locator("#advice p")).to_contain_text(name)
    assert kept(page) == two_ends()


def test_a_tile_is_dragged_to_an_end_and_taken_back(visit):
    page = visit(two_ends(), reduced_motion="no-preference")
    tile(page, "6–5").drag_to(page.locator("#board [data-place='1']"))
    wait_for(page, computers_done(two_ends().play(dk.Lay("6-5", 1))))
    expect(page.locator("#log p").nth(1)).to_have_text("You laid 6–5 on an open 6.")
    page.click("#open-menu")
    page.click("#open-moves")
    expect(page.locator("#sheet li")).to_have_count(4)
    page.keyboard.press("Escape")
    page.click("#undo")
    wait_for(page, two_ends())


def end(page, place):
    return page.locator(f"#board [data-place='{place}']")


@pytest.mark.parametrize("device", [PHONE, ON_ITS_SIDE, {}], ids=["upright", "on its side", "desk"])
def test_a_tile_goes_only_to_the_end_that_it_is_dropped_on(visit, device):
    page = visit(two_ends(), **device)
    tile(page, "6–1").drag_to(end(page, 0))
    expect(page.locator("#note")).to_have_text("6–1 does not fit an open 5.")
    tile(page, "6–1").drag_to(page.locator("#board"), target_position={"x": 9, "y": 9})
    expect(page.locator("#actions button")).to_have_text(["An open 6", "Cancel"])
    end(page, 0).click(force=True)
    expect(page.locator("#note")).to_have_text("6–1 does not fit an open 5.")
    assert kept(page) == two_ends()
    end(page, 1).click()
    wait_for(page, computers_done(two_ends().play(dk.Lay("6-1", 1))))


def test_the_buttons_for_a_winding_lines_ends_are_in_their_order_on_the_screen(visit):
    page, orders = visit(**PHONE), set()
    games = (game for seed in range(40) for game in positions(dk.Game(dk.Block(), 2, seed=seed)))
    for game in games:
        tiles = [move.tile for move in game.legal_moves() if move.tile]
        twice = next((each for each in tiles if tiles.count(each) == 2), None)
        if not twice or game.to_play != 0 or len(set(game.open_ends.values())) == 1:
            continue
        save = json.loads(dk.encode(game)) | {"computers": [False, True]}
        page.evaluate("save => localStorage['dominokit.save'] = save", json.dumps(save))
        reload(page)
        page.locator(f"#hand [data-tile='{int(twice)}']").click()
        order = sorted(
            (0, 1), key=lambda place: end(page, place).locator(".ring").bounding_box()["x"]
        )
        names = [f"An open {game.open_ends[place]}" for place in order]
        expect(page.locator("#actions [data-move]")).to_have_text(names)
        orders.add(tuple(order))
        if len(orders) == 2:
            break
    assert len(orders) == 2


def test_the_hand_is_sorted_and_rearranged_and_stays_so(visit):
    page = visit(two_ends())

    def order():
        return page.locator("#hand button").evaluate_all("all => all.map(each => each.ariaLabel)")

    page.click("#sort")
    tile(page, "2–2").drag_to(tile(page, "6–5"))
    assert order() == ["2–2", "6–5", "6–1"]
    tile(page, "6–1").press("Shift+ArrowLeft")
    page.keyboard.press("Tab")
    expect(tile(page, "6–5")).to_be_focused()
    reload(page)
    expect(tile(page, "2–2")).to_be_visible()
    assert order() == ["2–2", "6–1", "6–5"]


def test_a_double_click_lays_one_tile(visit):
    save = json.loads(FORMAT_1_SAVE) | {"seed": 39, "moves": "p108.0,p12.1,p28.2,p124.3"}
    before = TableGame.decode(json.dumps(save))
    page = visit(before)
    tile(page, "6–6").dblclick(delay=120)
    if page.locator("#dock.asking").count():
        page.locator("#actions button").first.click()
    expect(tile(page, "6–6")).to_have_count(0)
    page.wait_for_timeout(300)
    assert kept(page).game.move_count == before.game.move_count + 1


def test_an_unfinished_game_is_replaced_only_when_told(visit):
    page = visit(two_ends())
    page.click("#to-games")
    page.click("[data-game=block] .start")
    page.click("#question-no")
    assert kept(page) == two_ends()
    page.click("[data-game=block] .start")
    page.click("#question-yes")
    expect(page.locator("#title")).to_have_text("Block")


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("body[data-screen]")).to_be_visible()
    return tab


def behind_its_back(page, table_game):
    """As another tab would keep a game while this one slept, and heard nothing of it."""
    page.evaluate("save => localStorage['dominokit.save'] = save", table_game.encode())


@pytest.mark.parametrize("way", ["deal", "paste"])
def test_a_tab_left_at_home_asks_before_it_replaces_another_tabs_game(visit, way):
    home = visit()
    tab = another_tab(home)
    tab.click("[data-game=mexican-train] .start")
    expect(tab.locator("#play")).to_be_visible()
    begun = kept(tab)
    expect(home.locator("#resume")).to_be_visible()
    if way == "deal":
        home.click("[data-game=block] .start")
    else:
        paste(home, two_ends().encode())
    home.click("#question-no")
    assert kept(home) == kept(tab) == begun


def test_leave_to_replace_one_game_is_not_leave_to_replace_the_next(visit):
    page = visit(two_ends())
    page.click("#to-games")
    page.click("[data-game=block] .start")
    expect(page.locator("#question")).to_be_visible()
    behind_its_back(page, other := TableGame.decode(FORMAT_1_SAVE))
    page.click("#question-yes")
    page.click("#question-no")
    assert kept(page) == other


@pytest.mark.parametrize("mover", ["person", "computer"])
def test_a_stale_tab_takes_up_the_kept_game_and_does_not_play_over_it(visit, mover):
    other = TableGame.start(dk.Block(), ["human", "human"], seed=1)
    page = visit(two_ends(), {"pace": "1500"})
    if mover == "computer":
        tile(page, "6–1").click()
        wait_for(page, two_ends().play(dk.Lay("6-1", 1)))
    behind_its_back(page, other)
    if mover == "person":
        tile(page, "6–1").click()
    expect(page.locator("#title")).to_have_text("Block")
    expect(page.locator("#hand svg")).to_have_count(0)
    assert kept(page) == other


def test_two_tabs_play_one_game(visit):
    page = visit(two_ends())
    tab = another_tab(page)
    tile(tab, "6–1").click()
    wait_for(page, played := computers_done(two_ends().play(dk.Lay("6-1", 1))))
    expect(page.locator("#board [data-tile]")).to_have_count(4)
    assert kept(tab) == played


def test_a_kept_game_that_cannot_be_read_is_not_replaced_unasked(visit):
    page = visit(stored={"save": '{"v":99}'})
    page.click("[data-game=block] .start")
    page.click("#question-no")
    assert page.evaluate("localStorage['dominokit.save']") == '{"v":99}'


def test_a_game_that_the_browser_will_not_store_is_not_left_without_a_question(visit):
    page = visit(two_ends())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tile(page, "6–1").click()
    expect(page.locator("#trouble")).to_contain_text("will not store")
    page.click("#to-games")
    page.click("#resume")
    expect(page.locator("#board [data-tile]")).to_have_count(4)
    # It leaves by a reload, since Chromium can crash when a tab's closing is called off.
    with page.expect_event("dialog") as asked:
        page.evaluate("() => { setTimeout(() => location.reload()) }")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(page.locator("#board [data-tile]")).to_have_count(4)


def test_the_browser_is_asked_once_to_keep_the_game_for_good(visit):
    page = visit()
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => asked++ }")
    page.click("[data-game=mexican-train] .start")
    expect(page.locator("#board .end")).to_have_count(5)
    assert page.evaluate("asked") == 1


@pytest.mark.parametrize("device", [PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_phone_shows_the_hand_and_every_trains_end_at_once(visit, device):
    table_game = TableGame.start(dk.MexicanTrain(), ["human"] + ["classic"] * 7, seed=5)
    for _ in range(5):
        table_game = computers_done(table_game.play(dk.computer_move(table_game.game)))
    page = visit(table_game, color_scheme="dark", **device)
    expect(page.locator("#board .end")).to_have_count(9)
    for each in page.locator("#board .ring, #hand button").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    require_accessible(page)
    page.click("#open-guide")
    expect(page.locator("#sheet")).to_contain_text("marker")
    require_accessible(page)


def test_hands_are_covered_between_people_and_after_a_reload(visit):
    page = visit(two_ends("human", "human"))
    page.get_by_role("button", name="Show Player 1's hand").click()
    tile(page, "6–1").click()
    expect(page.locator("#status")).to_have_text("Pass the device to Player 2.")
    expect(page.locator("#hand svg")).to_have_count(0)
    page.get_by_role("button", name="Show Player 2's hand").click()
    expect(tile(page, "5–3")).to_be_visible()
    reload(page)
    expect(page.locator("#status")).to_have_text("Pass the device to Player 2.")
    expect(page.locator("#hand svg")).to_have_count(0)


def test_a_save_is_copied_out_and_a_bad_one_changes_nothing(visit):
    page = visit(two_ends(), permissions=["clipboard-read", "clipboard-write"])
    paste(page, '{"v":1}')
    expect(page.locator("#save-note")).to_have_text('The save has no "options"')
    assert kept(page) == two_ends()
    page.click("#save .close")
    page.click("#open-menu")
    page.click("#open-save")
    page.click("#copy")
    expect(page.locator("#save-note")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == two_ends().encode()


def test_names_stay_text_in_both_languages(visit):
    name = "<img src=x id=in>"
    page = visit(locale="ja")
    page.click("[data-game=mexican-train] .options")
    page.fill("[name=name-0]", name)
    page.click("#start")
    expect(page.locator("#seats bdi").first).to_have_text(name)
    expect(page.locator("#title")).to_have_text("メキシカントレイン")
    page.click("#open-menu")
    page.select_option("#menu-language", label="English")
    expect(page.locator("#title")).to_have_text("Mexican Train")
    expect(page.locator("#board")).to_contain_text(name)
    expect(page.locator("#play img, #in")).to_have_count(0)


def test_what_the_first_release_kept_in_the_browser_is_still_there(visit):
    save = (
        '{"v":1,"set":12,"options":{"length":"full","doubles":"one","mexican":"any"},"seed":39,'
        '"players":["","","",""],"computers":[false,true,true,true],'
        '"moves":"p108.0,p12.1,p28.2,p124.3","seats":["human","first","expert","random"]}'
    )
    page = visit(stored={"save": save, "language": "ja", "sound": "true"})
    expect(page.locator("#title")).to_have_text("メキシカントレイン")
    expect(page.locator("#sound")).to_be_checked()
    assert kept(page) == TableGame.decode(save)


def test_it_is_silent_until_asked(visit):
    page = visit(two_ends())
    page.evaluate(
        "() => { window.heard = 0; AudioBufferSourceNode.prototype.start = () => heard++ }"
    )
    tile(page, "6–1").click()
    expect(page.locator("#log p")).to_have_count(3)
    assert page.evaluate("heard") == 0
    page.click("#open-menu")
    page.check("#sound")
    until(page, "heard === 1")


def test_the_game_waits_for_a_server_that_is_away(open_page):
    with serving() as address:
        page = open_page(address, {"save": two_ends().encode()})
        page.wait_for_load_state("networkidle")
    tile(page, "6–1").click()
    expect(page.locator("#trouble")).to_contain_text("Your game is kept")
    assert kept(page) == two_ends()
    with serving("--sound", port=urlsplit(address).port):
        wait_for(page, computers_done(two_ends().play(dk.Lay("6-1", 1))))
        expect(page.locator("#trouble")).to_be_empty()
        reload(page)
        expect(page.locator("#sound")).to_be_checked()


def test_an_update_arrives_whole_or_not_at_all_and_keeps_the_game(open_page, tmp_path):
    look = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    }"""
    site = write_site(tmp_path / "dominoes")
    with hosting(site) as address:
        page = open_page(address, {"save": two_ends().encode()})
        until(page, "navigator.serviceWorker.controller")
        write_site(site, "--lang", "ja")
        (site / "engine" / "strong.wasm").write_bytes(b"half an upload")
        page.evaluate(look)
        reload(page)
        page.click("#to-games")
        expect(page.locator("#title")).to_have_text("Dominoes")
        expect(page.locator("#update")).to_be_hidden()
        page.evaluate(look)
        (site / "engine" / "strong.wasm").unlink()
        write_site(site, "--lang", "ja")
        page.evaluate(look)
        page.click("#update")
        expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(tile(page, "6–5")).to_be_visible()
    assert kept(page) == two_ends()


def test_a_sites_own_model_is_the_opponent_at_its_game(open_page, tmp_path):
    model = dk.Model.linear(dk.Block(), {"pips": -1})
    model.save(path := tmp_path / "mine.safetensors")
    with hosting(write_site(tmp_path / "site", "--model", str(path))) as address:
        page = open_page(address)
        expect(page.get_by_text("this site's own").first).to_be_visible()
        for rules, seated in (dk.Block(lead="rotate"), {0: model}), (dk.Draw(lead="rotate"), {}):
            start = TableGame.start(rules, ["learned", "human"], seed=4)
            assert start.play_computer({0: dk.Model.linear(rules, {"pips": -1})}) != (
                start.play_computer()
            )
            page = open_page(address, {"save": start.encode()})
            wait_for(page, start.play_computer(seated))
