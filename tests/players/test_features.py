"""Each feature, against its meaning in docs/features.md worked out in plain Python."""

import re
from collections import Counter
from itertools import islice
from math import comb

import numpy as np
import pytest

import dominokit as dk
from dominokit.env import Encoding
from tables import GAMES, ROOT, after, arranged, every_table, positions, refusal


def showing(tiles, numbers):
    return sum(bool({*tile.ends} & {*numbers}) for tile in tiles)


def pips(tiles):
    return sum(tile.pips for tile in tiles)


def openings(game):
    """By seat and number, how often a lay of this round left that number open."""
    counts = Counter()
    for earlier, event in zip(steps(game), game.history, strict=False):
        if event.move == dk.NEXT:
            counts.clear()
        elif tile := event.move.tile:
            counts[event.seat, tile.pips - earlier.open_ends.get(event.move.place, tile.low)] += 1
    return counts


def steps(game):
    step = game.again(game.seed)
    for move in game.moves:
        yield step
        step = step.play(move)


def meant(game, move, opened_by):
    view, seats = game.view(game.to_play), len(game.players)
    seat, sizes, unseen, tile = view.seat, view.hand_sizes, view.unseen, move.tile
    teams = bool(game.rules.options().get("teams"))
    others = {"next": (seat + 1) % seats, "previous": (seat - 1) % seats}
    others |= {"partner": seat ^ 2} if teams else {}
    opponents = [each for each in range(seats) if each not in (seat, others.get("partner"))]
    hand = [each for each in view.hand if each != tile]
    numbers = {end for each in hand for end in each.ends}
    doubles = {each.low for each in hand if each.is_double}
    unseen_numbers = {end for each in unseen for end in each.ends}
    side = [sizes[each] + teams * sizes[each ^ 2 * teams] for each in opponents]
    sign = -1 if game.rules.lowest_wins else 1
    found = {
        "is_lay": tile is not None,
        "hand_size": len(hand),
        "hand_pips": pips(hand),
        "numbers_held": len(numbers),
        "doubles_held": len(doubles),
        "lone_doubles": sum(showing(hand, [each]) == 1 for each in doubles),
        "dead_tiles": len(hand) - showing(hand, unseen_numbers),
        "longest_suit": max(showing(hand, [each]) for each in range(16)),
        "pips_lead": (min(side) - teams * sizes[seat ^ 2 * teams]) * pips(unseen) / len(unseen)
        - pips(hand),
        **{f"{name}_hand": sizes[other] for name, other in others.items()},
        "smallest_hand": min(sizes[each] for each in opponents),
        "boneyard": view.boneyard_size,
        "seats": seats,
        "has_partner": teams,
        "is_single_round": game.rules.rounds == 1,
        "lead": sign * view.totals[seat] - max(sign * view.totals[each] for each in opponents),
    }
    if tile is None:
        return found | {"pips": 0, "held_opened": 0}
    encoding, later = Encoding(game.rules, seats), game.play(move)
    lacking = encoding.observe([view])[0][0, encoding.layout["lacks"]].reshape(seats, -1)
    lacks = {
        name: {*lacking[(other - seat) % seats].nonzero()[0]} for name, other in others.items()
    }
    covered = view.open_ends.get(move.place, tile.low)
    opened = tile.pips - covered
    found |= {"pips": tile.pips, "is_double": tile.is_double, "opened_number": opened}
    found["points"] = later.last_event.points
    for side, number in ("covered", covered), ("opened", opened):
        found[f"held_{side}"] = showing(hand, [number])
        found[f"unseen_{side}"] = showing(unseen, [number])
        found[f"holds_{side}_double"] = number in doubles
        found[f"{side}_double_unseen"] = dk.Tile(number, number) in unseen
        for name, other in others.items():
            found[f"{name}_lacks_{side}"] = number in lacks[name]
            found[f"{name}_played_{side}"] = opened_by[other, number]
    if later.phase == "playing":
        found["keeps_turn"] = later.to_play == seat
    if game.hub is not None:
        return found
    ends = {*later.open_ends.values()}
    found |= {
        "is_lead": not view.open_ends,
        "ends": len(ends),
        "ends_held": len(ends & numbers),
        "sole_ends": len(ends & numbers - unseen_numbers),
        "held_fits": showing(hand, ends),
        "doubles_fit": len(ends & doubles),
        "unseen_fits": showing(unseen, ends),
        "own_played_ends": sum(opened_by[seat, end] for end in ends),
    }
    for name, other in others.items():
        possible = [each for each in unseen if not showing([each], lacks[name])]
        misses = len(possible) - showing(possible, ends)
        found[f"{name}_stuck"] = comb(misses, sizes[other]) / comb(len(possible), sizes[other])
        found[f"{name}_played_ends"] = sum(opened_by[other, end] for end in ends)
    return found


def by_name(game, move):
    view = game.view(game.to_play)
    row = dk.Model.features_of(view)[view.legal_moves().index(move)]
    return dict(zip(dk.Model.feature_names(game.rules), row.tolist(), strict=True))


@every_table
def test_the_common_features_mean_what_the_docs_say(table):
    for game in islice(positions(table.game(seed=3)), 0, 150, 3):
        opened_by = openings(game)
        for move in game.legal_moves() if game.phase == "playing" else ():
            expected, found = meant(game, move, opened_by), by_name(game, move)
            assert {name: found[name] for name in expected} == pytest.approx(
                {name: float(value) for name, value in expected.items()}, abs=1e-3
            )


def some(game, move, names):
    found = by_name(game, move)
    return [found[name] for name in names.split()]


def test_a_lay_is_measured_by_what_it_does_to_the_run():
    game = arranged(dk.MexicanTrain(set=9, blank=50), "9-1 1-2 2-2 2-3 9-8 8-7 0-0", "5-5 3-4")
    names = "on_own_train on_mexican_train in_run starts_run run_lost run_length run_pips spares"
    assert some(game, dk.Lay("9-1", 0), names) == [1, 0, 1, 1, 1, 3, 12, 3]
    assert some(game, dk.Lay("9-8", 0), names) == [1, 0, 0, 0, 3, 1, 15, 5]
    assert some(game, dk.Lay("9-1", 2), names) == [0, 1, 1, 1, 2, 2, 32, 4]
    assert some(game, dk.Lay("9-8", 2), names) == [0, 1, 0, 0, 0, 4, 22, 2]
    names = "spare_pips spare_doubles spare_fits spare_run spare_reach run_end_unseen blank_held"
    assert some(game, dk.Lay("9-8", 2), names) == [15, 1, 1, 1, 1, 1, 50]


def test_the_points_that_a_lay_leaves_to_others():
    game = after(arranged(dk.AllFives(lead="rotate"), "6-4 4-1 1-3 0-0", "6-2 2-4 1-2"), "6-4@0")
    game = after(game, "6-2@1")
    names = "points count held_points held_best_points unseen_scorers unseen_points"
    # The ends are then 1 and 2: the 1-3 would make 5, and so would the 2-4.
    assert some(game, dk.Lay("4-1", 0), names) == [0, 3, 5, 5, 1, 5]


def test_the_arms_that_a_toe_leaves():
    game = arranged(dk.ChickenFoot(), "9-0 9-1 0-0 1-1", "9-2 3-3")
    names = "toes_owed blank_freed blank_held arms_opened double_arms arm_fits double_pips"
    assert some(game, dk.Lay("9-0", 0), names) == [3, 50, 50, 1, 1, 2, 2]


@every_table
def test_a_feature_is_the_same_alone_as_among_all(table):
    names = dk.Model.feature_names(table.rules)
    for game in islice(positions(table.game(), "classic"), 10, 40, 9):
        if game.phase == "playing":
            view = game.view(game.to_play)
            alone = np.hstack([dk.Model.features_of(view, [name]) for name in names])
            assert np.array_equal(alone, dk.Model.features_of(view))


def test_hidden_tiles_change_no_feature():
    hands = ("6-6 6-1 2-3", "6-5 4-4 0-0"), ("6-6 6-1 2-3", "1-1 2-2 3-3")
    yards = "1-1 2-2 3-3", "6-5 4-4 0-0"
    games = [
        arranged(dk.Draw(lead="rotate"), *h, boneyard=y) for h, y in zip(hands, yards, strict=True)
    ]
    assert np.array_equal(*(dk.Model.features_of(game.view(0)) for game in games))


def test_features_need_the_seats_turn():
    view = dk.Game(dk.MexicanTrain(), 2, seed=0).view(1)
    assert refusal(dk.BadValue, dk.Model.features_of, view).reason == "not_your_turn"


def test_the_docs_give_every_feature():
    page = (ROOT / "docs" / "features.md").read_text(encoding="utf-8")
    listed = {
        name
        for row in re.findall(r"^\| (.*?) \|", page, re.M)
        for name in re.findall(r"`(\w+)`", row)
    }
    assert listed == {name for game in GAMES for name in dk.Model.feature_names(game())}
