"""`pips` and `scores` are taken exactly where some deal would have given them."""

from itertools import permutations, product

import pytest

import dominokit as dk
from tables import positions, refusal


def ended(rules, seats, seed):
    return next(g for g in positions(dk.Game(rules, seats, seed=seed)) if g.phase != "playing")


def without_ending(game):
    return str(dk.Transcript.of(game, seat=0)).partition("\npips:")[0]


def is_taken(text, **numbers):
    lines = [f"{key}: {', '.join(map(str, each))}" for key, each in numbers.items()]
    try:
        dk.Transcript.parse("\n".join([text, *lines]))
    except dk.BadTranscript as error:
        if error.reason not in ("wrong_pips", "wrong_scores"):
            raise
        return False
    return True


def results_of_every_deal(game):
    """Tries the other seats' tiles in each place where they took one, and plays the round again."""
    dealt = dk.Game(game.rules, len(game.players), seed=game.seed, deal=game.deal)
    drawers = [event.seat for event in game.history if event.move == dk.DRAW]
    own = {tile for tile, seat in zip(dealt.boneyard, drawers, strict=False) if seat == 0}
    hidden = [t for part in (*dealt.hands[1:], dealt.boneyard) for t in part if t not in own]
    for order in map(iter, permutations(hidden)):
        hands = [dealt.hands[0], *([next(order) for _ in hand] for hand in dealt.hands[1:])]
        boneyard = [tile if tile in own else next(order) for tile in dealt.boneyard]
        deal = dk.Deal(hands, boneyard, leader=0)
        try:
            again = dk.Game(game.rules, len(hands), seed=0, deal=deal, moves=game.moves)
        except dk.DominoError:
            continue
        yield from again.results


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("rules", [dk.Block(), dk.Draw()], ids=repr)
def test_the_pips_taken_are_those_of_some_deal(rules, seed):
    shuffled = dk.Game(dk.Draw(), 2, seed=seed).boneyard
    deal = dk.Deal([shuffled[:2], shuffled[2:4], shuffled[4:6]], shuffled[6:9], leader=0)
    start = dk.Game(rules, 3, seed=0, deal=deal)
    game = next(each for each in positions(start) if each.phase != "playing")
    true = {tuple(result.pips) for result in results_of_every_deal(game)}
    text, own = without_ending(game), game.results[0].pips[0]
    tried = {
        (own, max(one + more, 0), max(other + less, 0))
        for (_, one, other), more, less in product(true, (-1, 0, 1), (-1, 0, 1))
    }
    assert {pips for pips in tried if is_taken(text, pips=pips)} == true


def test_one_tile_cannot_be_in_two_hands():
    text = "game: block\nhand: 1\nplayers: 4\nleader: 1\nhand 1: 3-3\n3-3"
    assert is_taken(text, pips=(0, 12, 10, 10))
    assert not is_taken(text, pips=(0, 11, 11, 5))
    assert not is_taken(text, pips=(0, 0, 0, 9))


def test_the_pips_can_show_who_holds_the_blank():
    text = "game: mexican-train\nblank: 50\nhand: 1\nplayers: 3\nhand 1: 12-1\n1 12-1 own"
    assert dk.Transcript.parse(f"{text}\npips: 0, 0, 7").view(0).totals == (0, 50, 7)
    assert is_taken(text, pips=(0, 0, 7), scores=(0, 50, 7))
    assert not is_taken(text, pips=(0, 0, 7), scores=(0, 0, 7))
    assert not is_taken(text, pips=(0, 3, 7), scores=(0, 3, 57))
    error = refusal(dk.BadTranscript, dk.Transcript.parse, f"{text}\nscores: 0, 999, 7")
    assert (error.reason, error.details["line"]) == ("scores_need_pips", 7)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [dk.MexicanTrain(set=15), dk.ChickenFoot(set=15)], ids=repr)
def test_the_largest_table_is_settled(rules, seed):
    game = ended(rules, 8, seed)
    assert dk.Transcript.parse(str(dk.Transcript.of(game, seat=0))).view(0).totals == game.totals


def test_a_large_table_cannot_share_its_heaviest_tiles_twice():
    text = "game: mexican-train\nset: 15\nplayers: 8\nsizes: 1, 9, 9, 9, 9, 9, 9, 9\n"
    text += "hand 1: 15-0\n1 15-0 own"
    heaviest = sorted((a + b for a in range(16) for b in range(a + 1)), reverse=True)[1:19]
    half = sum(heaviest) // 2
    assert is_taken(text, pips=(0, half, sum(heaviest) - half, 90, 90, 90, 90, 90))
    assert not is_taken(text, pips=(0, half + 1, sum(heaviest) - half, 90, 90, 90, 90, 90))
