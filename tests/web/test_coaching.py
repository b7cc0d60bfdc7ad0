"""Learning in the page: hints, the tracker, the tutor, reviews, finished games, and the table."""

import json

import pytest
from browsing import (
    NARROW,
    PHONE,
    expect,
    from_menu,
    kept,
    press,
    reload,
    require_fit,
    tile,
    two_ends,
    until,
    wait_for,
)

import dominokit as dk
from dominokit._players.table_game import TableGame
from dominokit._review.telling import ReviewText
from dominokit.words import Words
from tables import play_to_the_end, positions

#: The page's, with a double-six set.
PLAYOUTS = 500
CARELESS = play_to_the_end(dk.Game(dk.Draw(), 2, seed=9, computers=[False, True]), "random")


def at_table(game):
    return TableGame.decode(dk.encode(game))


def alone(rules, seats, seed):
    return dk.Game(rules, seats, seed=seed, computers=[False, *[True] * (seats - 1)])


def test_the_tracker_is_off_until_asked_and_then_counts(offline):
    games = (g for n in range(20) for g in positions(alone(dk.Block(teams=True, target=0), 4, n)))
    game = next(
        g for g in games if g.to_play == 0 and (1, dk.PASS) in [(e.seat, e.move) for e in g.history]
    )
    page, chances = offline({"save": dk.encode(game)}, **NARROW), game.view(0).chances()
    expect(page.locator("#tracker")).to_be_hidden()
    page.click("#open-menu")
    page.check("#track")
    page.click("#menu .close")
    counts = [f"{n}×{sum(n in each.ends for each in chances)}" for n in range(7)]
    expect(page.locator("#tracker .counts span")).to_have_text(counts)
    expect(page.locator("#tracker small")).to_contain_text("Computer 2 has no")
    require_fit(page)
    page.click("#tracker")
    shown = (
        page.locator(".likely")
        .first.locator("svg")
        .evaluate_all("all => all.map(it => it.ariaLabel)")
    )
    assert len(shown) == game.hand_sizes[1]
    assert all(chances[dk.Tile(name.replace("–", "-"))][1] > 0 for name in shown)
    require_fit(page)


def test_the_tutor_asks_before_a_blunder_and_not_before_the_best_move(offline):
    worst = dk.review(CARELESS, 0, playouts=PLAYOUTS).worst()[0]
    assert worst.verdict == "blunder"
    before = dk.Game(
        dk.Draw(),
        2,
        seed=CARELESS.seed,
        computers=[False, True],
        moves=CARELESS.moves[: worst.number - 1],
    )
    page = offline({"save": dk.encode(before), "tutor": "true", "pace": "1500"})

    def lay(move):
        page.locator(f"#hand [data-tile='{int(move.tile)}']").press("Enter")
        if page.locator("#dock.asking").count():
            page.click(f"#actions [data-move='{move}']")

    lay(worst.move)
    press(page, "Think again")
    assert kept(page) == at_table(before)
    lay(worst.best)
    wait_for(page, at_table(before.play(worst.best)))


def test_a_review_steps_through_and_a_mistake_is_tried_again(offline):
    review = dk.review(CARELESS, 0, playouts=PLAYOUTS)
    text, worst = ReviewText(review, Words()), review.worst()[0]
    page = offline({"save": dk.encode(CARELESS)}, **NARROW)
    press(page, "Review")
    expect(page.locator("#sheet .curve circle")).to_have_count(len(review.worst(99)))
    for line in (*text.summary(), text.heading(worst)):
        expect(page.locator("#sheet-body")).to_contain_text(line)
    laid = sum(move.tile is not None for move in CARELESS.moves[: worst.number - 1])
    expect(page.locator(".picture [data-tile]")).to_have_count(laid)
    best = str(worst.best.tile).replace("-", "–")
    expect(page.locator(".comment")).not_to_contain_text("points better")
    press(page, "Try again")
    page.locator(".comment button", has_text=best).first.wait_for()
    require_fit(page)
    page.locator(".comment button", has_text=best).first.click()
    expect(page.locator(".comment")).to_contain_text("points better")
    press(page, "The next move")
    expect(page.locator(".picture [data-tile]")).to_have_count(laid + 1)
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.locator("#result")).to_be_visible()


def test_a_finished_game_is_kept_reviewed_exported_and_deleted(offline):
    games = (list(positions(alone(dk.Draw(), 2, seed))) for seed in range(20))
    *_, before, game = next(
        each for each in games if each[-2].to_play == 0 and len(each[-2].legal_moves()) == 1
    )
    page = offline({"save": dk.encode(before)}, **NARROW)
    page.locator("#hand [aria-disabled=false]").click()
    expect(page.locator("#result")).to_be_visible()
    reload(page)
    from_menu(page, "finished")
    loss = dk.review(game, 0, playouts=PLAYOUTS)._summary()["mean_loss"]
    told = [
        f"Won: {int(0 in game.winners):.0%} of 1",
        f"Mean loss: {100 * loss:.1f} points a choice",
    ]
    expect(page.locator("#sheet figcaption")).to_have_text(told)
    require_fit(page)
    with page.expect_download() as download:
        press(page, "Export")
    (exported,) = json.loads(download.value.path().read_text())["games"]
    assert dk.decode(exported["save"]) == game
    press(page, "Delete all")
    page.click("#question-yes")
    until(page, "!Object.keys(localStorage).some((key) => key.includes('finished'))")


@pytest.mark.parametrize("language", ["en", "es", "ja"])
def test_partners_face_each_other_and_nothing_overflows(open_page, served, language):
    game = next(g for g in positions(alone(dk.Rules.preset("dominican"), 4, 2)) if g.to_play == 0)
    page = open_page(
        served, {"save": dk.encode(game), "language": language}, color_scheme="dark", **NARROW
    )
    me, left, partner, right = (each.bounding_box() for each in page.locator("#seats li").all())
    assert (me["x"], left["y"]) == (partner["x"], right["y"])
    assert (left["x"] < me["x"] < right["x"], partner["y"] < me["y"]) == (True, True)
    cut_short = "all => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert page.locator("#seats bdi span").evaluate_all(cut_short) == 0
    require_fit(page)
    page.click("#to-games")
    require_fit(page)
    page.click("#open-menu")
    require_fit(page)


def test_a_rounds_score_is_explained_and_the_sheet_adds_up(open_page, served):
    def is_reset(game):
        return game.phase == "roundOver" and game.round and not any(game.totals)

    games = (g for seed in range(9) for g in positions(alone(dk.Rules.preset("jamaican"), 4, seed)))
    page = open_page(served, {"save": dk.encode(next(filter(is_reset, games)))}, **PHONE)
    expect(page.locator("#title")).to_have_text("Jamaican")
    expect(page.locator("#result p")).to_contain_text("For winning the round (1)")
    from_menu(page, "scores")
    expect(page.locator("#sheet tbody tr").nth(-2)).to_contain_text("Back to 0")
    *rounds, total = page.locator("#sheet tbody td:nth-child(2)").all_inner_texts()
    assert sum(map(int, rounds)) == int(total) == 0


def test_a_tap_puts_the_longest_run_first(offline):
    game = alone(dk.MexicanTrain(), 4, 7)
    run = dk.longest_run(game.hands[0], 12)
    page = offline({"save": dk.encode(game)})
    page.click("#sort")
    expect(page.locator("#hand button").nth(len(run) - 1)).to_have_attribute(
        "data-tile", str(int(run[-1]))
    )
    order = page.locator("#hand button").evaluate_all(
        "all => all.map((each) => +each.dataset.tile)"
    )
    assert (len(run) > 3, order[: len(run)]) == (True, list(run))


def test_a_hint_ranks_the_moves_and_gives_its_reason(visit):
    page, view = visit(two_ends(), **NARROW), two_ends().game.view(0)
    ranked = dk.analyse(view, playouts=PLAYOUTS)
    page.click("#hint")
    expect(page.locator("#advice li")).to_have_count(len(ranked))
    reason = dk._core.hint_reason(view, [each.move for each in ranked])
    expect(page.locator("#advice p")).to_contain_text(Words()._told(reason, view))
    require_fit(page)
    tile(page, "6–1").click()
    expect(page.locator("#advice")).to_be_empty()
