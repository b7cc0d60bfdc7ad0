"""The engine and the plain-Python model, in lock step."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
import reference
from reference import players
from strategies import deals_for, seeds, tables_of
from tables import GAMES, every_table, refusal

every_game = pytest.mark.parametrize("kind", GAMES)


def model_of(game):
    deal = json.loads(dk.encode(game)).get("deal")
    rules = game.rules
    return reference.new_game(rules.game, rules.options(), len(game.players), game.seed, deal)


def assert_agree(game, model):
    assert (game.phase, game.round, game.leader) == (model.phase, model.round, model.leader)
    assert list(map(list, game.hands)) == model.hands
    assert list(game.boneyard) == model.boneyard
    assert list(game.totals) == model.totals
    assert list(game.winners) == model.winners
    assert list(map(str, game.legal_moves())) == list(map(reference.move_text, model.legal_moves()))
    if game.phase == "playing":
        assert game.to_play == model.to_play
        assert game.open_ends == model.open_ends()
        return
    assert len(game.results) == len(model.results)
    result, expected = game.results[-1], model.results[-1]
    for name, value in expected.items():
        assert getattr(result, name) == (tuple(value) if isinstance(value, list) else value), name


def assert_same_layout(game, model):
    table = game.table
    if isinstance(game.rules, dk.MexicanTrain):
        assert [[laid.tile for laid in train.tiles] for train in table.trains] == model.trains
        assert [train.marker for train in table.trains] == [*model.markers, False]
        assert list(table.uncovered) == model.uncovered
        assert (table.chaining, table.opening) == (model.chaining, model.in_opening)
    elif isinstance(game.rules, dk.ChickenFoot):
        assert (table.foot, table.toes_owed) == (model.foot, model.toes_owed)
    else:
        assert table.spinner == model.layout.spinner
        assert table.count == (model.layout.count() if model.counts_ends else None)


def near_miss(game, rng):
    """A move that may or may not be legal, but looks as if it could be."""
    hand = game.hands[game.to_play or 0] if rng.random() < 0.8 else ()
    if rng.random() < 0.3:
        return rng.choice([dk.DRAW, dk.PASS, dk.STOP, dk.NEXT])
    place = rng.randint(0, max(game.open_ends, default=0) + 1)
    return dk.Lay(rng.choice(hand or dk.tile_set(game.rules.set)), place)


def play_in_lock_step(game, rng, most_rounds):
    model = model_of(game)
    while True:
        assert_agree(game, model)
        if game.phase == "playing" and rng.random() < 0.1:
            assert_same_layout(game, model)
        move = near_miss(game, rng)
        is_legal = reference.parse_move(str(move)) in model.legal_moves()
        assert game.is_legal(move) == is_legal
        if not is_legal:
            assert "{" not in str(refusal(dk.IllegalMove, game.play, move))
        if game.phase == "finished" or game.round == most_rounds:
            break
        move = move if is_legal else rng.choice(game.legal_moves())
        game = game.play(move)
        model.play(reference.parse_move(str(move)))
    assert dk.decode(dk.encode(game)) == game


@every_game
@settings(max_examples=30)
@given(data=st.data(), seed=seeds)
def test_whole_games_at_random_tables(kind, data, seed):
    table = data.draw(tables_of(kind))
    play_in_lock_step(table.game(seed), random.Random(seed), most_rounds=None)


@every_game
@settings(max_examples=120)
@given(data=st.data(), seed=seeds)
def test_arranged_deals(kind, data, seed):
    table = data.draw(tables_of(kind))
    game = dk.Game(*table, seed=seed, deal=data.draw(deals_for(table)))
    play_in_lock_step(game, random.Random(seed), most_rounds=game.round + 2)


@pytest.mark.parametrize("name", dk.Rules.presets())
def test_presets(name):
    rules = dk.Rules.preset(name)
    for seed in range(12):
        game = dk.Game(rules, rules.usual_seats, seed=seed)
        play_in_lock_step(game, random.Random(seed), most_rounds=12)


def assert_player_agrees(game, name, most_rounds):
    model = model_of(game)
    while game.phase != "finished" and game.round < most_rounds:
        move, expected = dk.computer_move(game, name), getattr(players, name)(model)
        assert str(move) == reference.move_text(expected)
        game = game.play(move)
        model.play(expected)


@every_table
@pytest.mark.parametrize("name", ["first", "heaviest"])
def test_first_and_heaviest(table, name):
    for seed in range(3):
        assert_player_agrees(table.game(seed), name, most_rounds=3)


@settings(max_examples=30)
@given(tables_of(dk.MexicanTrain), seeds)
def test_classic_under_any_house_rules(table, seed):
    assert_player_agrees(table.game(seed), "classic", most_rounds=1)


@every_table
def test_random_chooses_among_the_distinct_lays(table):
    game, choices = table.game(5), 0
    model = model_of(game)
    while game.phase != "finished" and choices < 15:
        expected = model.distinct_lays() or model.legal_moves()
        chosen = {
            dk.computer_move(game, "random", player_seed=n) for n in range(30 * len(expected))
        }
        assert set(map(str, chosen)) == set(map(reference.move_text, expected))
        choices += len(expected) > 1
        game = game.play(reference.move_text(expected[-1]))
        model.play(expected[-1])


@settings(max_examples=60)
@given(
    st.lists(st.text(' \t\n\u3000\ufeff\x1c\x85aあ😀"\\', max_size=30), min_size=2, max_size=8),
    st.integers() | st.integers(2**53 - 2, 2**53 + 2) | st.integers(-(2**53) - 2, -(2**53) + 2),
)
def test_format_1_text_for_any_names_and_seed(names, seed):
    computers = [len(name) % 2 == 0 for name in names]
    game = dk.Game(dk.MexicanTrain(), names, seed=seed, computers=computers)
    model = reference.new_game("mexican-train", {}, len(names), seed)
    assert_agree(game, model)
    assert dk.encode(game) == reference.save_text(model, names, computers)
    assert dk.decode(dk.encode(game)) == game
