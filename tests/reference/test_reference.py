"""Holds the reference model to recorded games and worked examples, so it can judge the engine."""

import json
from itertools import islice
from pathlib import Path

import pytest

import reference
from reference import players
from reference.tiles import make_tile

DATA = Path(__file__).parent.parent / "data"


def records(name):
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def classic_game(top, options, seats, seed):
    game = reference.new_game("mexican-train", {"set": top, **options}, seats, seed)
    while game.phase != "finished" and len(game.moves) < 3000:
        game.play(players.classic(game))
    return game


def test_mulberry32_gives_the_known_words():
    assert list(islice(reference.mulberry32(0), 3)) == [1144304738, 1416247, 958946056]
    assert list(islice(reference.mulberry32(2026), 3)) == [1955961175, 1324980858, 2839649622]


@pytest.mark.parametrize("record", records("classic-plans.jsonl"))
def test_plans(record):
    assert players.plan(record["hand"], record["end"]) == record["plan"]


@pytest.mark.parametrize("record", records("more-games.jsonl")[::3])
def test_fingerprints(record):
    seats = record["players"]
    game = classic_game(record["set"], record["options"], seats, record["seed"])
    text = reference.save_text(game, [f"P{seat}" for seat in range(seats)], [True] * seats)
    assert reference.fingerprint(text) == record["fingerprint"]


@pytest.mark.parametrize("record", records("worked-games.jsonl"))
def test_worked_games(record):
    save = json.loads(record["saved"])
    options = {"set": save["set"], **save["options"]}
    game = reference.new_game("mexican-train", options, len(save["players"]), save["seed"])
    for text in save["moves"].split(","):
        move = reference.parse_move(text)
        if record["seats"] == "classic":
            assert players.classic(game) == move
        game.play(move)
    assert game.totals == record["totals"]
    assert reference.save_text(game, save["players"], save["computers"]) == record["saved"]


# Each lay is a tile's two numbers and the end it joins.
@pytest.mark.parametrize(
    ("lays", "counts"),
    [
        ("41.0 11.0 44.1 43.1 21.0 51.2 55.2 50.2 31.3", [5, 6, 10, 5, 5, 10, 15, 5, 8]),
        ("66.0 63.0 61.1 21.1", [12, 15, 4, 5]),
        ("53.0 55.1 51.1", [8, 13, 4]),
        ("44.0 64.0 41.1", [8, 14, 7]),
    ],
)
def test_all_fives_counts(lays, counts):
    moves = [("p", make_tile(int(a), int(b)), int(end)) for a, b, _, end in lays.split()]
    tiles = [tile for _, tile, _ in moves]
    # Spare tiles keep both hands from emptying, and a boneyard keeps the round from blocking.
    hands = [[*tiles[0::2], make_tile(0, 0)], [*tiles[1::2], make_tile(2, 2)]]
    deal = {"hands": hands, "boneyard": [make_tile(3, 3)]}
    game = reference.new_game("all-fives", {"lead": "rotate"}, 2, 0, deal)
    totals = [0, 0]
    for turn, (move, count) in enumerate(zip(moves, counts, strict=True)):
        game.play(move)
        if count % 5 == 0:
            totals[turn % 2] += count
        assert game.layout.count() == count
        assert game.totals == totals


def test_a_refused_move_changes_nothing():
    game = reference.new_game("draw", {}, 2, 1)
    hands = [list(hand) for hand in game.hands]
    with pytest.raises(ValueError, match="illegal move"):
        game.play(("p", game.hands[game.to_play][0], 1))
    assert game.hands == hands
    assert game.moves == []
