"""Opening a saved game of Mexican Train, double-twelve, with every move checked."""

import json
from collections.abc import Callable, Iterator, Sequence

import dominokit as dk
import reference
from simulating import played
from timing import Row, Work, best_rates, ratio_row

MOVES = 1300


def run(quick: bool) -> Iterator[Row]:
    games = (played(dk.MexicanTrain(set=12), 4, "classic", seed) for seed in range(20))
    game = min(games, key=lambda game: abs(game.move_count - MOVES))
    save = dk.encode(game)
    assert dk.decode(save) == game

    def work(totals_of: Callable[[str], Sequence[int]], count: int) -> Work:
        def check(answers: list[Sequence[int]]) -> int:
            assert all(tuple(totals) == game.totals for totals in answers)
            return len(answers)

        return Work(lambda: [totals_of(save) for _ in range(count)], check)

    ours = work(lambda save: dk.decode(save).totals, 100 if quick else 2000)
    rates = best_rates(ours, work(reference_totals, 10 if quick else 100), quick=quick)
    name = f"Decoding {game.move_count:,} moves"
    yield ratio_row(name, "saves", rates, "plain-Python reference", must=10, aim=30)


def reference_totals(text: str) -> Sequence[int]:
    save = json.loads(text)
    options = {"set": save["set"], **save["options"]}
    game = reference.new_game("mexican-train", options, len(save["players"]), save["seed"])
    for move in save["moves"].split(","):
        game.play(reference.parse_move(move))
    return game.totals
