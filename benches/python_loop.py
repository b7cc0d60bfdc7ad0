"""`legal_moves()` and `play()` from a Python loop over partnership Block, deals included."""

import random
from collections.abc import Iterator
from operator import itemgetter

import dominoes_peer as peer
import dominokit as dk
import reference
from timing import Row, Work, best_rates, ratio_row

SAMPLE = 200
# Both sides pay alike for choosing, so the cheapest choice is the one that measures the engines.
CHOICES: dict[str, tuple[peer.Choose, dict[str, float]]] = {
    "Taking the first legal move": (itemgetter(0), {"must": 8, "aim": 15}),
    "Choosing with `random.choice`": (random.choice, {}),
}


def run(quick: bool) -> Iterator[Row]:
    for name, (choose, wanted) in CHOICES.items():
        ours = work(2000 if quick else 40_000, choose)
        theirs = peer.work(200 if quick else 4000, choose, per_lay=True)
        yield ratio_row(name, "lays", best_rates(ours, theirs, quick=quick), peer.NAME, **wanted)


def rounds(count: int, choose: peer.Choose) -> Iterator[dk.Game]:
    random.seed(0)
    for seed in range(count):
        game = dk.Game(peer.RULES, 4, seed=seed)
        while moves := game.legal_moves():
            game = game.play(choose(moves))
        yield game


def work(count: int, choose: peer.Choose) -> Work:
    """The timed rounds must repeat a run whose first rounds the reference agrees with."""

    def lays() -> int:
        return sum(28 - sum(game.hand_sizes) for game in rounds(count, choose))

    for game in rounds(SAMPLE, choose):
        model = reference.new_game(game.rules.game, game.rules.options(), 4, game.seed)
        for move in game.moves:
            model.play(reference.parse_move(str(move)))
        assert (model.phase, model.totals) == ("finished", list(game.totals))
    expected = lays()

    def check(laid: int) -> int:
        assert laid == expected
        return laid

    return Work(lays, check)
