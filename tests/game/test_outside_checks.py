"""The engine beside other people's code and published mathematics."""

import random
from collections import Counter

import dominoes
import pytest

import dominokit as dk
from tables import play_to_the_end

PARTNERS = dk.Block(teams=True, count="all", lead="rotate", target=0)


def their_game(game):
    hands = [dominoes.Hand(dominoes.Domino(*tile.ends) for tile in hand) for hand in game.hands]
    leads = tuple((domino, True) for domino in hands[0])
    return dominoes.Game(dominoes.Board(), hands, [], 0, leads, 0, None)


def test_partnership_block_in_lock_step_with_the_dominoes_package():
    outcomes = set()
    for seed in range(600):
        game, rng = dk.Game(PARTNERS, 4, seed=seed), random.Random(seed)
        theirs = their_game(game)
        while theirs.result is None:
            # They pass automatically, and list one lay where both ends are alike.
            while game.legal_moves() == [dk.PASS]:
                game = game.play(dk.PASS)
            alike = len(set(game.open_ends.values())) == 1
            ours = {move for move in game.legal_moves() if not (alike and move.place)}
            listed = {
                dk.Lay((d.first, d.second), int(not left)): (d, left)
                for d, left in theirs.valid_moves
            }
            assert (game.to_play, ours) == (theirs.turn, set(listed)), seed
            move = rng.choice(list(listed))
            game = game.play(move)
            theirs.make_move(*listed[move])
        (result,), (seat, went_out, points) = game.results, theirs.result
        assert (result.ending, result.out) == (("domino", seat) if went_out else ("blocked", None))
        assert game.totals == (max(points, 0), max(-points, 0)) * 2, seed
        outcomes.add((result.ending, len(game.winners)))
    assert outcomes == {("domino", 2), ("blocked", 2), ("blocked", 4)}


@pytest.mark.parametrize(("top", "chains"), [(2, 12), (4, 126_720)])
def test_chains_that_use_a_whole_set(top, chains):
    """OEIS A284287. One seat lays the whole set at one end, while the other can only pass."""
    known = {}

    def ways(game, place):
        if game.phase == "finished":
            return int(game.results[0].out == 0)
        key = game.hands[0], game.open_ends[place]
        if key not in known:
            game = game.play(dk.PASS)
            lays = (move for move in game.legal_moves() if move.place == place)
            known[key] = sum(ways(game.play(lay), place) for lay in lays)
        return known[key]

    deal = dk.Deal([dk.tile_set(top), ["6-6"]])
    start = dk.Game(dk.Block(lead="rotate", target=0), 2, seed=0, deal=deal)
    turned = [(lead, end) for lead in start.legal_moves() for end in range(2 - lead.tile.is_double)]
    assert sum(ways(start.play(lead), end) for lead, end in turned) == chains


def test_the_doubles_in_a_hand_fit_a_fair_shuffle():
    # Of 1,184,040 hands. Five doubles or more are pooled, being rare.
    hands, deals = [116_280, 379_848, 427_329, 209_475, 46_550, 4_410 + 147 + 1], 20_000
    rules, doubles = dk.Draw(), {dk.Tile(n, n) for n in range(7)}
    dealt = (dk.Game(rules, 2, seed=seed).hands[0] for seed in range(deals))
    seen = Counter(min(len(doubles.intersection(hand)), 5) for hand in dealt)
    expected = [deals * count / 1_184_040 for count in hands]
    chi_squared = sum((seen[n] - mean) ** 2 / mean for n, mean in enumerate(expected))
    assert chi_squared < 20.52  # The 99.9th percentile for five degrees of freedom.


@pytest.mark.parametrize(
    ("top", "count", "pips"), [(6, 28, 168), (9, 55, 495), (12, 91, 1092), (15, 136, 2040)]
)
def test_tiles_and_pips_in_a_set(top, count, pips):
    tiles = dk.tile_set(top)
    assert (len(tiles), sum(tile.pips for tile in tiles)) == (count, pips)
    # In order and each once: no second 0-0.
    assert list(tiles) == sorted(set(tiles))


def test_a_blocked_four_handed_round_leaves_an_even_number_of_pips():
    results = [play_to_the_end(dk.Game(PARTNERS, 4, seed=seed)).results[0] for seed in range(500)]
    assert {sum(result.pips) % 2 for result in results if result.ending == "blocked"} == {0}
