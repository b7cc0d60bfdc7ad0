"""Rounds played by the `dominoes` package, and their check against our engine."""

import random
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from itertools import islice
from typing import Any

import dominoes

import dominokit as dk
from timing import Work

#: Our name for the one game that it plays.
RULES = dk.Block(teams=True, count="all", lead="rotate", target=0)
NAME = f"`dominoes` {version('dominoes')}"

Choose = Callable[[Sequence[Any]], Any]


def rounds(count: int, choose: Choose) -> Iterator[dominoes.Game]:
    # The package shuffles with the module's own generator.
    random.seed(0)
    for _ in range(count):
        game = dominoes.Game.new()
        while moves := game.valid_moves:
            game.make_move(*choose(moves))
        yield game


def work(count: int, choose: Choose, *, per_lay: bool) -> Work:
    """The timed rounds must lay as many tiles as a run whose rounds our engine agrees with."""
    expected = sum(replayed_lays(game) for game in rounds(count, choose))

    def check(lays: int) -> int:
        assert lays == expected
        return lays if per_lay else count

    return Work(lambda: sum(len(game.board) for game in rounds(count, choose)), check)


def replayed_lays(theirs: dominoes.Game) -> int:
    """Play their round in our engine, and compare its ending and its points."""
    laid = ([move[0] for move in islice(theirs.moves, seat, None, 4) if move] for seat in range(4))
    hands = [[*tiles, *left] for tiles, left in zip(laid, theirs.hands, strict=True)]
    game = dk.Game(RULES, 4, seed=0, deal=dk.Deal(hands))
    (lead, _), *rest = theirs.moves
    # They lay the first tile as it is written, and we lay its low number to the left.
    left = int(lead.first > lead.second)
    game = game.play(dk.Lay(lead, 0))
    for move in rest:
        game = game.play(dk.Lay(move[0], left if move[1] else 1 - left) if move else dk.PASS)
    assert game.phase == "finished"
    assert (game.results[0].ending == "domino") == theirs.result.won
    assert game.totals[0] - game.totals[1] == theirs.result.points
    return 28 - sum(game.hand_sizes)


def search_player(view: dk.View, rng: dk.Stream) -> dk.Move:
    """Its sampling alpha-beta player, on 16 samples from move 10, and heaviest till then."""
    random.seed(rng.word())
    # Any hands that agree with the view will do to replay it: their player samples its own.
    hands = [list(hand) for hand in view.sample(rng).hands]
    lays = [(event.seat or 0, event.move) for event in view.history if event.move.tile]
    for seat, lay in lays:
        hands[seat].append(dk.Tile(lay.tile))
    game = dominoes.Game.new()
    game.hands = [dominoes.Hand(dominoes.Domino(*tile.ends) for tile in hand) for hand in hands]
    game.valid_moves = tuple((tile, True) for tile in game.hands[0])
    for _, lay in lays:
        game.make_move(dominoes.Domino(*lay.tile.ends), lay.place == 0)
    heaviest = dominoes.players.bota_gorda
    heaviest(game)
    dominoes.players.probabilistic_alphabeta(start_move=10, sample_size=16, player=heaviest)(game)
    tile, is_left = game.valid_moves[0]
    return dk.Lay(tuple(tile), 0 if is_left else 1)
