"""Runs that go on from a seat's view, beside plain runs of the same players, on one thread."""

from collections.abc import Iterator
from typing import Any

import dominokit as dk
from timing import Row, Work, best_rates, ratio_row

ROUND = dk.Block(teams=True, target=0)
#: The rules, the player of all four seats, the moves before the start, and the games.
TABLES = (
    (ROUND, "classic", 0, 200_000),
    (dk.Block(teams=True, lead="rotate", target=0), "classic", 0, 200_000),
    (ROUND, "classic", 10, 200_000),
    (ROUND, "learned", 10, 10_000),
    (dk.Rules.preset("dominican"), "classic", 10, 30_000),
    (dk.MexicanTrain(), "classic", 20, 1000),
)


def run(quick: bool) -> Iterator[Row]:
    for rules, player, moves, games in TABLES:
        game = dk.Game(rules, 4, seed=1)
        for _ in range(moves):
            game = game.play(dk.computer_move(game, player))
        for infer in (True, False) if moves else (True,):
            starts: tuple[dict[str, Any], ...] = {"start": game.view(0), "infer": infer}, {}
            works = (simulation(rules, player, 20 if quick else games, each) for each in starts)
            name = "dominican" if rules == dk.Rules.preset("dominican") else repr(rules)
            work = f"`{name}`, `{player}`, after {moves} moves" + ", `infer=False`" * (not infer)
            rates = best_rates(*works, quick=quick)
            yield ratio_row(work, "games", rates, "a plain run", must=0.1, aim=0.5)


def simulation(rules: dk.Rules, player: str, games: int, start: dict[str, Any]) -> Work:
    def simulate(threads: int | None) -> dk.Simulation:
        return dk.simulate(rules, [player] * 4, games=games, seed=0, threads=threads, **start)

    expected = simulate(None)

    def check(found: dk.Simulation) -> int:
        assert found == expected
        return found.games

    return Work(lambda: simulate(1), check)
