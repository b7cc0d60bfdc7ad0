"""Sampled positions and tile chances, against every shuffle of a few tiles."""

from collections import Counter
from itertools import islice, permutations

import pytest

import dominokit as dk
from tables import arranged, every_table, positions, refusal, tiles

LINE = "0-0 1-0 1-1 2-0 2-1 3-1 3-2 3-3 4-2"
ROUND_HUB_9 = "9-0 9-1 9-2 1-0 1-1 2-1 2-0 3-2 3-0"
SMALL_TABLES = {
    "block": (dk.Block(target=0), (2, 2, 3), LINE),
    "draw": (dk.Draw(), (2, 2), LINE),
    "draw-for-three": (dk.Draw(lead="rotate", reserve=1), (2, 2, 2), LINE),
    "train": (dk.MexicanTrain(set=9, doubles="chain"), (2, 2, 2), ROUND_HUB_9),
    "feet": (dk.ChickenFoot(), (2, 3), ROUND_HUB_9),
}


def dealt(rules, sizes, order, moves=()):
    left = iter(order)
    deal = dk.Deal([list(islice(left, size)) for size in sizes], left)
    return dk.Game(rules, len(sizes), seed=0, deal=deal, moves=moves)


def hidden_hands(position):
    return tuple(map(frozenset, position.hands[1:]))


def exact_shares(rules, sizes, order, game):
    """How often each set of other hands arises among the shuffles that look the same."""
    own, view, counts = order[: sizes[0]], game.view(0), Counter()
    for rest in permutations(order[sizes[0] :]):
        try:
            other = dealt(rules, sizes, [*own, *rest], game.moves)
        except dk.IllegalMove:
            continue
        if other.view(0) == view:
            counts[hidden_hands(other)] += 1
    return {hands: count / counts.total() for hands, count in counts.items()}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", SMALL_TABLES)
def test_samples_and_chances_match_an_enumeration(name, seed):
    rules, sizes, names = SMALL_TABLES[name]
    order = dk.Stream(seed).shuffled(tiles(names))
    round_one = [
        game for game in islice(positions(dealt(rules, sizes, order)), 14) if not game.results
    ]
    game = round_one[(len(round_one) - 1) * seed // 3]
    exact, view, rng = exact_shares(rules, sizes, order, game), game.view(0), dk.Stream(0)

    samples = Counter(hidden_hands(view.sample(rng)) for _ in range(3000))
    assert samples.keys() <= exact.keys()
    for hands, share in exact.items():
        assert (
            abs(samples[hands] / 3000 - share) <= 4.5 * (share * (1 - share) / 3000) ** 0.5 + 1e-9
        )

    chances = view.chances()
    assert tuple(chances) == view.unseen
    for tile, by_seat in chances.items():
        held = [
            sum(p for hands, p in exact.items() if tile in hands[at])
            for at in range(len(sizes) - 1)
        ]
        assert by_seat == pytest.approx((0, *held), abs=0.025)


def test_a_tile_drawn_after_a_lack_is_the_only_one_that_may_fit():
    game = arranged(dk.Draw(), "6-6 2-2", "1-0 3-0", boneyard="6-1 6-2 6-3 5-4 5-3")
    chances = game.play(dk.Lay("6-6", 0)).play(dk.DRAW).view(0).chances(40_000)
    # The hand lacked sixes, so a six can only be the one tile drawn from a boneyard of five.
    assert chances[dk.Tile("6-3")][1] == pytest.approx(1 / 5, abs=0.01)
    assert chances[dk.Tile("5-4")][1] == pytest.approx(1 / 2 + 1 / 10, abs=0.01)


@every_table
def test_a_sample_keeps_all_that_is_seen_and_can_be_played_out(table):
    rng = dk.Stream(1)
    for game in islice(positions(table.game(3)), 0, 200, 9):
        if game.to_play is None:
            continue
        view = game.view(game.to_play)
        position = view.sample(rng)
        assert position.hands[view.seat] == view.hand
        assert tuple(map(len, position.hands)) == view.hand_sizes
        assert sorted(sum(position.hands, position.boneyard)) == sorted(view.hand + view.unseen)
        assert position.legal_moves() == view.legal_moves()
        assert (position.open_ends, position.totals) == (view.open_ends, view.totals)
        ended = position.play(position.legal_moves()[0]).rollout(rng, "random")
        assert position.result is None
        assert ended.result.pips == tuple(sum(tile.pips for tile in hand) for hand in ended.hands)


@every_table
def test_a_rollout_is_the_round_that_the_player_would_play(table):
    game = table.game(5)
    ended = next(each for each in positions(game, "classic") if each.results)
    assert game.position().rollout(dk.Stream(0)) == ended.position()
    assert ended.position().result == ended.results[0]


def test_what_cannot_be_sampled_or_rolled_out_is_refused():
    game, rng = dk.Game(dk.Draw(), 2, seed=0), dk.Stream(0)
    *_, finished = positions(game)
    assert refusal(dk.BadValue, finished.view(0).sample, rng).reason == "no_round_under_way"
    assert refusal(dk.BadValue, game.view(0).chances, 0).reason == "out_of_range"
    assert refusal(dk.BadValue, game.position().rollout, rng, "nobody").reason == "not_a_player"
    assert refusal(dk.IllegalMove, game.position().play, dk.PASS).reason == "must_lay"
