"""What a browser fetches of the static site, gzipped, as Chromium asks for it.

It needs `scripts/build-site`. The service worker, which then fetches the rest, is held back.
"""

import gzip
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from dominokit import cli
from timing import Row

MUST_KB, AIM_KB = 250, 150
ADDRESS = "https://dominoes.invalid/"


def run(quick: bool) -> Iterator[Row]:
    from playwright.sync_api import Route, sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as driver:
        site, fetched, written = Path(folder), set(), cli.run(["site", folder])
        assert written.code == 0, written.err

        def answer(route: Route) -> None:
            fetched.add(path := site / (route.request.url.removeprefix(ADDRESS) or "index.html"))
            route.fulfill(path=path)

        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(service_workers="block")
        context.route("**/*", answer)
        page = context.new_page()
        page.goto(ADDRESS)
        page.locator("#cards .start").first.click()
        page.locator("#hint[aria-disabled=false]").wait_for()
        size = kilobytes(fetched)
        assert site / "engine" / "quick.wasm" in fetched
        yield {
            "Up to": "The first move of Draw",
            "Gzipped": f"{size} KB",
            "Must": f"{MUST_KB} KB" + ("" if size <= MUST_KB else " (missed)"),
            "Aim": f"{AIM_KB} KB" + ("" if size <= AIM_KB else " (missed)"),
        }
        page.click("#hint")
        page.locator("#advice li").first.wait_for()
        yield {
            "Up to": "The first hint, or `learned` or `expert`",
            "Gzipped": f"{kilobytes(fetched)} KB",
        }
        everything = {path for path in site.rglob("*") if path.is_file()}
        yield {"Up to": "The whole site, with its sounds", "Gzipped": f"{kilobytes(everything)} KB"}


def kilobytes(paths: set[Path]) -> int:
    return round(sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000)
