"""A view's pickle with its data changed is refused, or else is safe to use."""

import copy
import random
from contextlib import suppress
from itertools import islice

import pytest

import dominokit as dk
from dominokit import env
from dominokit.words import Words
from tables import every_table, positions

JUNK = (None, -1, 0, 1, 7, 8, 136, 255, 256, 65_535, 2**32, 10**30, 0.5, "", "\ud800", [], {})
MOVES = ("d", "x", "s", "n", "p0.0", "p102.1", "p255.63")


def tampered(data, rng):
    """`data` with one part changed, mostly to something that is nearly right."""
    if rng.random() < 0.05 or not isinstance(data, int | str | list | tuple | dict):
        return rng.choice(JUNK)
    if isinstance(data, int):
        return data + rng.choice((-16, -2, -1, 1, 2, 16))
    if isinstance(data, str):
        moves, at = data.split(","), rng.randrange(data.count(",") + 2)
        moves[at : at + rng.randrange(2)] = rng.sample(MOVES, rng.randrange(2))
        return ",".join(moves)
    if not data:
        return rng.choice(JUNK)
    data = copy.copy(data) if isinstance(data, dict) else list(data)
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.1:
        del data[key]
    else:
        data[key] = tampered(data[key], rng)
    return data


def use(view):
    words = Words()
    repr(view), view.to_dict(), view._repr_svg_(), words.news(view), words.status(view, view.seat)
    env.Encoding(view.rules, len(view.players)).observe([view])
    with suppress(dk.BadValue):
        assert view.sample(dk.Stream(0)).rollout(dk.Stream(0)).phase != "playing"
        view.chances(2)
        assert {each.move for each in dk.analyse(view, playouts=8)} == set(view.legal_moves())


@every_table
def test_tampered_facts_are_refused_or_harmless(table):
    rng, games, accepted = random.Random(0), list(islice(positions(table.game(3)), 250)), 0
    for _ in range(250):
        game = rng.choice(games)
        restore, (*seating, facts) = game.view(game.to_play or 0).__reduce__()
        with suppress(TypeError, dk.BadValue):
            view = None
            view = restore(*seating, tampered(facts, rng))
        if view is not None:
            use(view)
            accepted += 1
    assert 0 < accepted < 250


@pytest.mark.parametrize("part", range(3))
def test_tampered_seating_is_refused_or_harmless(part):
    restore, parts = dk.Game(dk.Draw(), 2, seed=0).view(0).__reduce__()
    others = (dk.Block(), dk.AllFives(set=9), dk.ChickenFoot(), ("",) * 3, (True,) * 9)
    for value in (*JUNK, *others):
        try:
            view = restore(*parts[:part], value, *parts[part + 1 :])
        except (TypeError, dk.DominoError):
            continue
        use(view)
