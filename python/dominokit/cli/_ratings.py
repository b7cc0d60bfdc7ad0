"""`domino ratings`: ratings from results that already exist."""

import os

from .._runs.kinds import ratings as rating
from .._strings import printable
from ._arguments import UsageError
from ._request import Request
from ._summaries import rating_lines


def ratings(request: Request) -> None:
    if not request.arguments:
        raise UsageError("no_results")
    files, words = map(os.path.expanduser, request.arguments), request.words
    anchor, lowest_wins = _anchor(request), "lowest-wins" in request.flags
    found = rating.ratings(files, anchor=anchor, lowest_wins=lowest_wins)
    if "json" in request.flags:
        request.print_json(found.to_dict())
        return
    request.print([words.say("cli.rated_from", games=words._counted("cli.game", found.games))])
    request.print(rating_lines(words, found.ratings, ".0f" if anchor else "+.0f"))
    request.print(
        words.say(f"unrated.{why}", name=printable(n)) for n, why in found.unrated.items()
    )


def _anchor(request: Request) -> dict[str, float] | None:
    if "anchor" not in request.flags:
        return None
    name, _, number = request.require("anchor").rpartition("=")
    try:
        return {name.strip(): float(number)} if name.strip() else {}
    except ValueError:
        return {}
