"""Random rounds of OpenSpiel's two domino games, each replayed in lock step with our engine."""

import importlib
import random
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import dominokit as dk
from simulating import simulation
from timing import Row, Work, best_rates, ratio_row

#: By OpenSpiel's module: the same game in our terms, and its seats.
GAMES = {
    "block_dominoes": (dk.Block(lead="rotate", target=0), 2),
    "team_dominoes": (dk.Block(lead="rotate", target=0, teams=True), 4),
}


def run(quick: bool) -> Iterator[Row]:
    if find_spec("pyspiel") is None:
        yield {"Skipped": "OpenSpiel is not installed: `pip install open_spiel`"}
        return
    count = 50 if quick else 1000
    for name, (rules, seats) in GAMES.items():
        module = importlib.import_module(f"open_spiel.python.games.{name}")
        game = importlib.import_module("pyspiel").load_game(f"python_{name}")
        ours = simulation(rules, seats, "random", 50_000 if quick else 1_000_000)
        theirs = Work(partial(random_rounds, game, count), partial(check, module, rules))
        rates = best_rates(ours, theirs, quick=quick)
        row = ratio_row(f"`python_{name}`", "rounds", rates, f"OpenSpiel {version('open_spiel')}")
        yield row | {"In lock step": f"{count:,} rounds agree"}


def random_rounds(game: Any, count: int) -> list[Any]:
    rng = random.Random(0)
    states = [game.new_initial_state() for _ in range(count)]
    for state in states:
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
    return states


def check(module: ModuleType, rules: dk.Rules, states: list[Any]) -> int:
    for state in states:
        lock_step(module, rules, state)
    return len(states)


def lock_step(module: ModuleType, rules: dk.Rules, finished: Any) -> None:
    """Compare turns, legal lays and the ending. OpenSpiel passes without being asked."""
    state, actions = finished.get_game().new_initial_state(), iter(finished.history())
    while state.is_chance_node():
        state.apply_action(next(actions))
    deal = dk.Deal([map(tile, hand) for hand in state.hands], map(tile, state.deck))
    game = dk.Game(rules, len(state.hands), seed=0, deal=deal)
    for action in actions:
        while game.legal_moves() == [dk.PASS]:
            game = game.play(dk.PASS)
        assert game.to_play == state.current_player()
        # They name an end by its number, and give the lead none.
        ours = {(lay.tile, game.open_ends.get(lay.place)): lay for lay in game.legal_moves()}
        offered = {each: module._ACTIONS[each] for each in state.legal_actions()}
        theirs = {each: (tile(lay.tile), lay.edge) for each, lay in offered.items()}
        assert set(ours) == set(theirs.values())
        game = game.play(ours[theirs[action]])
        state.apply_action(action)
    assert game.phase == "finished"
    (result,) = game.results
    assert result.ending == ("blocked" if all(state.hands) else "domino")
    assert list(result.pips) == [sum(map(sum, hand)) for hand in state.hands]
    # Where a side goes out they still give the win to the lighter one, so only blocks compare.
    if result.ending == "blocked":
        assert game.winners == tuple(seat for seat, won in enumerate(state.returns()) if won >= 0)


def tile(ends: tuple[float, float]) -> dk.Tile:
    return dk.Tile(int(ends[0]), int(ends[1]))
