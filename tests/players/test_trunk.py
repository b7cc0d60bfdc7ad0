"""Models with a trunk: their three answers, their files, and that they see only their seat."""

import json
import pickle
from itertools import islice, permutations

import numpy as np
import pytest

import dominokit as dk
import installed
from tables import Table, arranged, every_table, moves, positions, refusal

PARTNERS = dk.Block(teams=True, target=0)


def moments(table, seed=0, count=40, step=3):
    game = islice(positions(table.game(seed), "learned"), 0, count, step)
    return [each for each in game if each.phase == "playing"]


@every_table
def test_the_answers_are_chances_that_the_rules_allow(table):
    model = dk.Model.learned(table.rules)
    for game in moments(table):
        view = game.view(game.move_count % table.seats)
        scores, wins, chances = model.evaluate(view)
        assert len(scores) == len(view.legal_moves())
        assert sum(wins) == pytest.approx(2 if table.rules.options().get("teams") else 1)
        assert tuple(chances) == view.unseen
        held = np.array(list(chances.values())).reshape(-1, table.seats)
        sizes = [size * (seat != view.seat) for seat, size in enumerate(view.hand_sizes)]
        assert held.sum(axis=0) == pytest.approx(sizes, abs=0.1)
        assert (held.sum(axis=1) < 1.00001).all()
        for seat, hand in enumerate(game.hands):
            assert seat == view.seat or all(chances[tile][seat] > 0 for tile in hand)


def test_what_only_counting_proves_is_certain():
    hands = "6-6 0-0", "1-0 2-1", "6-1 6-2", "5-5 6-5"
    game = arranged(dk.Block(teams=True), *hands)
    made = moves("6-6@0 x")
    view = dk.Game(game.rules, 4, seed=0, deal=game.deal, moves=made).view(0)
    possible = set()
    for order in permutations(view.unseen):
        if not any(6 in tile.ends for tile in order[:2]):
            possible |= {(tile, 1 + at // 2) for at, tile in enumerate(order)}
    chances = dk.Model.learned(game.rules).evaluate(view).chances
    assert {
        (tile, seat) for tile in chances for seat in range(4) if chances[tile][seat]
    } == possible

    # With no 5-5, the seat that passed holds the only two tiles without a six.
    game = arranged(dk.Block(teams=True), *hands[:3], "6-4 6-5")
    view = dk.Game(game.rules, 4, seed=0, deal=game.deal, moves=made).view(0)
    assert dk.Model.learned(game.rules).evaluate(view).chances[dk.Tile("2-1")] == (0, 1, 0, 0)


@every_table
def test_it_answers_alike_whatever_the_hidden_tiles_are(table):
    model = dk.Model.learned(table.rules)
    for game in moments(table, step=13):
        view = game.view(game.to_play)
        others = view.sample(dk.Stream(1)).view(view.seat), dk.View.from_dict(view.to_dict())
        scores, *answers = model.evaluate(view)
        for other_scores, *other_answers in map(model.evaluate, others):
            assert (list(other_scores), other_answers) == (list(scores), answers)
        if len(scores) > 1:
            chosen = view.legal_moves().index(dk.computer_move(view, model))
            assert scores[chosen] == pytest.approx(scores.max(), abs=0.5 * table.rules.lowest_wins)


def test_its_guesses_beat_the_rules_alone_and_its_favourites_win():
    model, own, by_rules, favoured = dk.Model.learned(PARTNERS), 0, 0, []
    for seed in range(300):
        played = list(positions(Table(PARTNERS, 4).game(seed), "learned"))
        game, end = played[len(played) * 2 // 3], played[-1]
        view = game.view(0)
        seen, plain = model.evaluate(view), view.chances(500)
        for seat in (1, 2, 3):
            own += sum(seen.chances[tile][seat] for tile in game.hands[seat])
            by_rules += sum(plain[tile][seat] for tile in game.hands[seat])
        favoured.append((seen.win_chances[0] > 0.5) == (0 in end.winners))
    assert own > 1.05 * by_rules
    assert np.mean(favoured) > 0.6


def test_a_model_with_no_trunk_has_only_what_the_rules_give():
    view = dk.Game(PARTNERS, 4, seed=0).view(0)
    seen = dk.Model.linear(PARTNERS, {"pips": 1}).evaluate(view)
    assert (seen.win_chances, seen.chances) == (None, view.chances())
    assert (
        refusal(dk.BadModel, dk.Model.learned(dk.Draw()).evaluate, view).reason
        == "model_for_another"
    )


def test_a_trunk_is_kept_in_the_file_the_pickle_and_the_name(tmp_path):
    model, other = (dk.train(PARTNERS, games=1, seed=seed, trunk="chances") for seed in (0, 1))
    model.save(tmp_path / "m.safetensors")
    for copy in dk.Model.load(tmp_path / "m.safetensors"), pickle.loads(pickle.dumps(model)):
        assert (copy, copy.trunk, copy.made) == (model, "chances", model.made)
    assert other != model != dk.Model(PARTNERS, model.features, model.layers)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda tensors: tensors.pop("trunk.3.bias"), "model_tensor"),
        (
            lambda tensors: tensors.update({"trunk.14.bias": tensors["trunk.0.bias"]}),
            "model_tensor",
        ),
        (
            lambda tensors: tensors.update({"trunk.0.weight": tensors["trunk.1.weight"]}),
            "model_shape",
        ),
        (lambda tensors: tensors["trunk.9.weight"].fill(np.inf), "model_not_finite"),
        (lambda tensors: tensors["trunk.0.weight"].fill(3e38), None),
    ],
)
def test_a_damaged_trunk_is_refused_and_a_wild_one_still_plays(tmp_path, change, reason):
    library, path = installed.module("safetensors.numpy"), tmp_path / "m.safetensors"
    model = dk.Model.learned(PARTNERS)
    model.save(path)
    tensors = {name: each.copy() for name, each in library.load_file(path).items()}
    change(tensors)
    label = {"format": 3, "game": "block", "features": model.features}
    library.save_file(tensors, path, {"dominokit": json.dumps(label)})
    if reason:
        assert refusal(dk.BadModel, dk.Model.load, path).reason == reason
    else:
        wild = dk.Model.load(path)
        assert dk.simulate(PARTNERS, [wild] * 4, games=20, seed=0).games == 20
        assert sum(
            wild.evaluate(dk.Game(PARTNERS, 4, seed=0).view(0)).win_chances
        ) == pytest.approx(2)


def test_training_teaches_a_trunk_to_judge_a_rounds_end(tmp_path):
    rules, path = dk.Block(target=50), tmp_path / "m.safetensors"
    library, shipped = installed.module("safetensors.numpy"), dk.Model.learned(rules)
    shipped.save(path)
    tensors = {name: each.copy() for name, each in library.load_file(path).items()}
    tensors["trunk.13.weight"].fill(0)
    label = {"format": 3, "game": "block", "features": shipped.features}
    library.save_file(tensors, path, {"dominokit": json.dumps(label)})
    blank = dk.Model.load(path)
    trained = dk.train(rules, start=blank, decisions=60_000)

    def chance(model):
        deal = dk.Deal([["6-6"], ["1-0"]], [], totals=(40, 0))
        return dk.analyse(dk.Game(rules, 2, seed=0, deal=deal).view(0), model=model)[0].win_chance

    assert chance(blank) == 0.5
    assert chance(trained) == pytest.approx(chance(shipped), abs=0.15)
    assert chance(shipped) > 0.75
