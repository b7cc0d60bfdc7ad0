"""The commands that play many games."""

from .._simulation.simulate import simulate as run_simulation
from ..limits import MOST_THREADS, SEEDS
from . import _summaries as summaries
from ._progress import progress_bar
from ._request import Request


def simulate(request: Request) -> None:
    rules = request.rules()
    with progress_bar(request) as progress:
        run = run_simulation(
            rules,
            request.seats(rules),
            games=request.number("games", 1, SEEDS) or 10_000,
            seed=request.given_seed(),
            player_seed=request.player_seed(),
            threads=request.number("threads", 1, MOST_THREADS),
            progress=progress,
        )
    request.name_drawn_seed(run.seeds.start)
    if "json" in request.flags:
        request.print_json(run.to_dict())
    else:
        request.print(summaries.simulation_lines(request.words, run))
