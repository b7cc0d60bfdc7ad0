"""How long the static site's worker takes over a hint, in Chromium.

It needs `scripts/build-site`. Chromium cannot slow a worker, so the time is multiplied instead.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import dominokit as dk
from dominokit import cli
from site_size import ADDRESS
from timing import Row

SLOWED, MUST_MS = 4, 1000
TABLES = (
    (dk.Draw(), 2),
    (dk.Block(), 2),
    (dk.Block(teams=True), 4),
    (dk.AllFives(), 2),
    (dk.FivesAndThrees(), 2),
    (dk.MexicanTrain(), 4),
    (dk.ChickenFoot(), 4),
)
TIMED_HINT = """async (save) => {
    const { ask } = await import("./transport.js");
    const began = performance.now();
    const { moves } = await ask("hint", { save });
    return [performance.now() - began, moves.length];
}"""


def run(quick: bool) -> Iterator[Row]:
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as driver:
        assert cli.run(["site", folder]).code == 0
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(service_workers="block")
        context.route(
            "**/*",
            lambda route: route.fulfill(
                path=Path(folder, route.request.url.removeprefix(ADDRESS) or "index.html")
            ),
        )
        page = context.new_page()
        page.goto(ADDRESS)
        page.locator("#cards .start").first.wait_for()
        for rules, seats in TABLES[: 1 if quick else None]:
            saves = [*choices(rules, seats, 2 if quick else 25)]
            # The first also fetches the game's model.
            _, *answers = (page.evaluate(TIMED_HINT, save) for save in (saves[0], *saves))
            assert all(moves > 1 for _, moves in answers)
            times = [ms for ms, _ in answers]
            yield {
                "Rules": f"`{rules!r}`",
                "Mean": f"{mean(times):.0f} ms",
                "Slowest": f"{max(times):.0f} ms",
                "Must": f"{MUST_MS // SLOWED} ms" + " (missed)" * (SLOWED * max(times) > MUST_MS),
            }


def choices(rules: dk.Rules, seats: int, count: int) -> Iterator[str]:
    game = dk.Game(rules, seats, seed=0, computers=[False, *[True] * (seats - 1)])
    while count:
        if game.to_play == 0 and len({move.tile for move in game.legal_moves()}) > 1:
            count -= 1
            yield dk.encode(game)
        game = game.play(dk.computer_move(game))
        if game.phase == "finished":
            game = game.again(game.move_count + count)
