"""`domino review`: each of a seat's choices, judged."""

from collections.abc import Iterator, Sequence

from .._core import Game
from .._render.text import table_lines
from .._review import judging
from .._review.findings import Judgement
from .._review.result import Review
from .._review.telling import ReviewText
from .._runs.output.plots import Plot
from .._transcripts.transcript import Transcript
from ..limits import MOST_PLAYOUTS, MOST_THREADS
from ..words import Words
from ._arguments import UsageError
from ._assumed import Assumed
from ._columns import aligned
from ._progress import progress_bar
from ._reading import asked_round, asked_seat, read_game_or_transcript
from ._report import sorted_tiles
from ._request import Request


def review(request: Request) -> None:
    game, plot = (
        read_game_or_transcript(request),
        Plot.to(request.path("plot"), "overwrite" in request.flags),
    )
    seat, assumed = asked_seat(request, game), Assumed.asked(request, game.rules)
    with progress_bar(request.streams) as bar:
        found = judging.review(
            game,
            _only_seat(game) if seat is None else seat,
            round=asked_round(request, game),
            playouts=request.number("playouts", 1, MOST_PLAYOUTS),
            seed=request.player_seed(),
            threads=request.number("threads", 1, MOST_THREADS),
            progress=bar.update,
            **assumed._asdict(),
        )
    if "json" in request.flags:
        request.print_json(found.to_dict())
    else:
        words = request.words
        request.print([*review_lines(words, found, found.judgements), assumed.line(words)])
    if plot:
        found._draw(plot)


def review_lines(
    words: Words,
    found: Review,
    listed: Sequence[Judgement],
    you: int | None = None,
    width: int = 80,
) -> Iterator[str]:
    text = ReviewText(found, words, you)
    yield text.title()
    if listed:
        yield from ("", *aligned(text.rows(listed), left=3))
    for each in found.worst():
        yield from ("", text.heading(each))
        yield from table_lines(text.words, each.view, you=you, width=width)
        yield words.say("review.hand", tiles=" ".join(sorted_tiles(each.view.hand)))
        yield text.instead(each)
    yield from ("", *text.summary())


def _only_seat(game: Game | Transcript) -> int:
    """The one person in a save, or the one known hand in a transcript."""
    seats = game.people if isinstance(game, Game) else [s for s, t in enumerate(game.hands) if t]
    if len(seats) != 1:
        raise UsageError("flag_required", flag="--seat")
    return seats[0]
