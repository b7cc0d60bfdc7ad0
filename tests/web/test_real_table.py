"""The page at a real table: following a round, the score pad, and links."""

import json
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from browsing import (
    NARROW,
    by_keys,
    expect,
    from_menu,
    kept,
    paste,
    press,
    reload,
    require_fit,
    two_ends,
    until,
)

import dominokit as dk
from dominokit._players.table_game import TableGame
from tables import ROOT, positions

NAMES = ["Ann", "Ben", "Cy", "Di"]
FRIDAY = """preset: dominican
players: Ann, Ben, Cy, Di
hand Ann: 5-4 6-3 3-3 5-1 6-4 4-0 4-3

Cy 6-6, 6-0, 6-4, 4-2
Cy 5-2, 0-0, 5-4, 1-0
Cy 3-1, 4-4
"""
COLUMN = """preset: venezuelan
players: Ann, Ben, Cy, Di
holding Ann: 6-5 5-3 5-2 6-6
ends: 5, 6
lacks Ben: 3
"""


def set_up(page, purpose, rules, seats=4):
    page.click(purpose)
    page.select_option("[name=game]", rules)
    page.select_option("[name=players]", str(seats))
    for seat, name in enumerate(NAMES[:seats]):
        page.fill(f"[name=name-{seat}]", name)
    require_fit(page)
    page.click("#start")


def pick(page, tiles):
    for each in tiles:
        page.locator(f"#sheet [data-tile='{int(dk.Tile(each))}']").first.click()


def told_moves(page, count):
    until(
        page,
        "JSON.parse(localStorage['dominokit.followed']).rounds.at(-1).moves.length === value",
        count,
    )


def tap_in(page, game, move):
    """Each move takes one press, or two."""
    if move.tile is None:
        by_keys(page.locator(f"#actions [data-move='{move}']"))
        if move == dk.DRAW and game.to_play == 0:
            pick(page, game.boneyard[:1])
    else:
        page.locator(f"#hand [data-tile='{int(move.tile)}']").press("Enter")
        if page.locator("#dock.asking").count():
            page.locator(f"#actions [data-move='{move}']").click()


def text_out(page, button=None):
    from_menu(page, "save")
    expect(page.locator("#save")).to_be_visible()
    if button:
        before = page.input_value("#save-text")
        page.click(button)
        expect(page.locator("#save-text")).not_to_have_value(before)
    text = page.input_value("#save-text")
    page.click("#save .close")
    until(page, "history.state === null")
    return text


def view_out(page):
    return dk.Transcript.parse(text_out(page)).view(0)


@pytest.mark.parametrize(
    ("name", "rules", "seats"),
    [
        ("dominican", dk.Rules.preset("dominican"), 4),
        ("all-fives", dk.AllFives(), 3),
        ("mexican-train", dk.MexicanTrain(), 4),
    ],
)
def test_a_round_is_followed_by_taps_and_scored(offline, name, rules, seats):
    games = [g for g in positions(dk.Game(rules, NAMES[:seats], seed=4)) if g.round == 0]
    page, last = offline(**NARROW), games[-1]
    set_up(page, "#follow", name, seats)
    pick(page, games[0].hands[0])
    page.select_option("[name=first]", str(games[0].to_play))
    require_fit(page)
    press(page, "Begin")
    expect(page.locator("#sheet")).to_be_hidden()
    for count, (game, move) in enumerate(zip(games, last.moves, strict=False), 1):
        if game.to_play != 0:
            offered = page.locator("#hand button").evaluate_all(
                "all => all.map(it => +it.dataset.tile)"
            )
            assert not {*offered} & {*game.hands[0]}
        tap_in(page, game, move)
        told_moves(page, count)
        if count == 6:
            require_fit(page)
    assert last.results[0].out is not None
    press(page, "Enter the pips")
    for seat, pips in enumerate(last.results[0].pips):
        page.fill(f"[name=pips-{seat}]", str(pips))
    press(page, "Score it")
    expect(page.locator("#result td:last-child")).to_have_text([*map(str, last.totals)])
    require_fit(page)
    assert view_out(page).to_dict() == dk.Transcript.of(last, seat=0).view(0).to_dict()
    press(page, "Next round")
    following = last.play(dk.NEXT)
    pick(page, following.hands[0])
    expect(page.locator("[name=total-0]")).to_have_value(str(last.totals[0]))
    page.select_option("[name=first]", str(following.to_play))
    press(page, "Begin")
    expect(page.locator("#round")).to_contain_text("Round 2")
    reload(page)
    page.click("#undo")
    press(page, "Review")
    expect(page.locator("#sheet .curve")).to_be_visible()


def test_a_slip_is_corrected_and_the_later_moves_stay(open_page, served):
    page = open_page(served, {"save": two_ends().encode()})
    paste(page, FRIDAY.replace("0-0", "1-0", 1).replace("5-4, 1-0\nCy 3-1, 4-4", "5-4"))
    expect(page.locator("#title")).to_have_text("Dominican")
    before = text_out(page)
    for is_undone in True, False:
        from_menu(page, "moves")
        press(page, "Di laid 1–0 on an open 0.")
        expect(page.locator("#note")).to_contain_text("as it really was")
        if is_undone:
            page.click("#undo")
            told_moves(page, 7)
            assert text_out(page) == before
    page.locator("#hand [data-tile='0']").click()
    told_moves(page, 7)
    assert text_out(page) == before.replace("1-0", "0-0")
    assert kept(page) == two_ends()


def test_a_forgotten_draw_is_put_in_and_the_pips_stand(open_page, served):
    moves = "Ann 6-6, Ben 6-5, Ann 5-3, Ben 3-1, Ann 1-1"
    page = open_page(served)
    paste(
        page, f"game: draw\nhand: 3\nplayers: Ann, Ben\nhand Ann: 6-6 5-3 1-1\n{moves}\npips: 0, 9"
    )
    expect(page.locator("#result td:last-child")).to_have_text(["9", "0"])
    from_menu(page, "moves")
    press(page, "Ben laid 6–5 on an open 6.")
    page.click("#actions [data-move=d]")
    told_moves(page, 6)
    expect(page.locator("#result td:last-child")).to_have_text(["9", "0"])


def test_a_deal_is_corrected_and_its_moves_stay(open_page, served):
    page = open_page(served)
    paste(page, FRIDAY.replace("5-1", "1-1"))
    expect(page.locator("#title")).to_have_text("Dominican")
    from_menu(page, "moves")
    press(page, "Correct your tiles, or how it began")
    pick(page, ["1-1", "5-1"])
    press(page, "Begin")
    expect(page.locator("#hand [data-tile='21']")).to_be_visible()
    found, meant = (dk.Transcript.parse(text).view(0) for text in (text_out(page), FRIDAY))
    assert (set(found.hand), found.history) == (set(meant.hand), meant.history)


def test_a_lead_that_another_must_hold_is_refused_at_once(open_page, served):
    page = open_page(served)
    set_up(page, "#follow", "dominican")
    pick(page, dk.Transcript.parse(FRIDAY).view(0).hand + tuple(map(dk.Tile, ["6-4", "5-4"])))
    press(page, "Begin")
    expect(page.locator("#sheet .error")).to_contain_text("higher lead, such as 6–6")
    page.check("[name=free]")
    press(page, "Begin")
    expect(page.locator("#hand [aria-disabled=false]")).to_have_count(7)


def test_a_position_is_tapped_in_and_gets_a_hint(offline):
    page = offline(**NARROW)
    set_up(page, "#follow", "venezuelan")
    pick(page, ["6-5", "5-3", "5-2", "6-6"])
    press(page, "Begin")
    expect(page.locator("#sheet .error")).to_contain_text("needs 7 tiles")
    page.check("[name=position]")
    page.fill("[name=ends]", "5, 6")
    page.fill("[name=lacks-1]", "3")
    require_fit(page)
    press(page, "Begin")
    page.click("#hint")
    view = dk.Transcript.parse(COLUMN).view(0)
    chances = [f"{each.win_chance:.0%}" for each in dk.analyse(view, playouts=500)]
    expect(page.locator("#advice li b")).to_have_text(chances)
    require_fit(page)
    assert view_out(page) == view


def test_a_position_of_trains_is_filled_in(open_page, served):
    page = open_page(served, **NARROW)
    set_up(page, "#follow", "mexican-train", 3)
    pick(page, ["9-4", "7-1", "5-5"])
    page.check("[name=position]")
    page.fill("[name=ends]", "4 7 9 12")
    page.check("[name=marker-1]")
    page.select_option("[name=owed]", "Cy")
    require_fit(page)
    press(page, "Begin")
    expect(page.locator("#hand [aria-disabled=false]")).to_have_count(1)
    meant = "game: mexican-train; players: Ann, Ben, Cy; holding Ann: 9-4 7-1 5-5"
    meant += "; ends: 4, 7, 9, 12; markers: Ben; owed: Cy"
    assert view_out(page) == dk.Transcript.parse(meant).view(0)


def test_a_position_whose_ends_score_takes_its_whole_line(open_page, served):
    page = open_page(served, **NARROW)
    set_up(page, "#follow", "all-fives", 2)
    pick(page, ["6-1", "3-2", "5-5", "2-1", "1-1"])
    page.check("[name=position]")
    press(page, "Begin")
    expect(page.locator("#sheet .error")).to_contain_text("line")
    for each in "6-4", "4-0", "5-0", "5-3":
        page.click(f"#laid [data-tile='{int(dk.Tile(each))}']")
    require_fit(page)
    press(page, "Begin")
    expect(page.locator("#hand [aria-disabled=false]")).to_have_count(2)
    meant = "game: all-fives; players: Ann, Ben; holding Ann: 6-1 3-2 5-5 2-1 1-1"
    meant += "; line: 6-4 4-0 0-5 5-3"
    assert view_out(page) == dk.Transcript.parse(meant).view(0)


def test_whoever_is_left_with_the_double_blank_pays_for_it(open_page, served):
    page = open_page(served, **NARROW)
    paste(page, "game: chicken-foot\nhand: 1\nplayers: Ann, Ben\nhand Ann: 9-4\nAnn 9-4")
    press(page, "Enter the pips")
    page.fill("[name=pips-1]", "0")
    page.select_option("[name=blank]", "Ben")
    require_fit(page)
    press(page, "Score it")
    expect(page.locator("#result td:last-child")).to_have_text(["0", "50"])


def test_a_round_is_begun_and_a_pad_is_kept_by_keys_alone(open_page, served):
    page = open_page(served)

    def enter(selector, typed=None):
        target = page.locator(selector).first
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("each => each === document.activeElement"):
                return page.keyboard.type(typed) if typed else page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"the keys do not reach {selector}")

    enter("#follow")
    enter("[name=game]", "Dominican")
    enter("#start")
    for each in "1-0", "2-0", "3-1", "4-2", "5-3", "6-5", "6-6":
        enter(f"#sheet [data-tile='{int(dk.Tile(each))}']")
    enter("#sheet .primary")
    enter("#hand [aria-disabled=false]")
    told_moves(page, 1)
    enter("#to-games")
    enter("#open-pad")
    enter("#start")
    enter("#pad .primary")
    enter("[name=way]", "The")
    enter("[name=points-1]", "35")
    enter("#sheet .primary")
    expect(page.locator("#pad tbody tr:last-child td")).to_have_text(["0", "35"])


def test_the_pad_scores_by_the_rules_and_is_corrected(offline):
    page = offline(**NARROW)
    set_up(page, "#open-pad", "dominican")
    totals = page.locator("#pad tbody tr:last-child td")

    def score(**fields):
        for name, value in fields.items():
            field = page.locator(f"[name='{name.replace('_', '-')}']")
            (field.fill if isinstance(value, str) and value.isdigit() else field.select_option)(
                value
            )
        require_fit(page)
        press(page, "Score it")

    press(page, "Add a round")
    score(way="pips", out="Ben", pips_0="10", pips_1="3", pips_2="7", pips_3="4", way_out="Capicúa")
    expect(page.locator("#sheet .error")).to_have_text("Ben went out, and so has no tile left")
    score(pips_1="0")
    expect(totals).to_have_text(["0", "46"])
    press(page, "Add a round")
    score(way="points", points_1="160")
    expect(page.locator("#pad-status")).to_have_text("Winners: Ben and Di with 206 points.")
    require_fit(page)
    press(page, "Correct round 1")
    score(way_out="None")
    reload(page)
    expect(totals).to_have_text(["0", "181"])
    press(page, "New pad")
    page.click("#start")
    page.click("#question-no")
    reload(page)
    tab = page.context.new_page()
    tab.goto(page.url)
    for each in page, tab:
        press(each, "Correct round 2")
    press(page, "Delete")
    expect(totals).to_have_text(["0", "21"])
    press(tab, "Score it")
    expect(tab.locator("#sheet .error")).to_contain_text("Another tab has changed")
    expect(totals).to_have_text(["0", "21"])


def test_a_link_shows_its_game_and_replaces_none(visit):
    game = list(
        positions(dk.Game(dk.Draw(), ["<i id=in>", "Ben"], seed=2, computers=[False, True]))
    )[12]
    shared = TableGame.decode(dk.encode(game))
    page = visit(shared, {"pace": "1500"})
    assert game.to_play == 0
    links = text_out(page, "#link-view"), text_out(page, "#link-game")
    (seen,), (save,) = (
        parse_qs(urlsplit(link).fragment)[key]
        for link, key in zip(links, ("round", "save"), strict=True)
    )
    assert dk.Transcript.parse(seen).hands[1] is None
    assert dk.Transcript.parse(seen).view(0).chances() == game.view(0).chances()
    assert ("seed" not in seen, TableGame.decode(save)) == (True, shared)
    page.evaluate("save => localStorage['dominokit.save'] = save", two_ends().encode())
    for link in links:
        page.goto(link)
        until(page, "!location.hash && document.querySelector('#visiting:not([hidden])')")
        reload(page)
        expect(page.locator("#seats bdi").first).to_have_text("<i id=in>")
        expect(page.locator("#hand button")).to_have_count(len(game.hands[0]))
        expect(page.locator("#in")).to_have_count(0)
        assert kept(page) == two_ends()
    page.click("#adopt")
    page.click("#question-yes")
    expect(page.locator("#visiting")).to_be_hidden()
    assert kept(page) == shared


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ({"save": "x" * 70_000}, "at most 64000 characters"),
        ({"save": '{"followed":1,"rounds":7}'}, "The save has no"),
        ({"round": FRIDAY + "Ann 1-1"}, "Line 8: Ann does not hold 1–1"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(open_page, served, fragment, words):
    page = open_page(served, {"save": two_ends().encode()})
    page.goto(f"{served}#{urlencode(fragment)}")
    expect(page.locator("#sheet .error")).to_contain_text(words)
    assert kept(page) == two_ends()


def test_what_a_browser_has_stored_of_a_real_table_still_opens(open_page, served):
    stored = json.loads((ROOT / "tests/data/promised/real-table.json").read_text(encoding="utf-8"))
    page = open_page(served, stored)
    page.click("#resume-followed")
    assert view_out(page) == dk.Transcript.parse(FRIDAY).view(0)
    page.click("#to-games")
    page.click("#open-pad")
    expect(page.locator("#pad tbody tr:last-child td")).to_have_text(["30", "46"])
    from_menu(page, "finished")
    expect(page.locator("#sheet figcaption").first).to_have_text("Won: 100% of 1")
