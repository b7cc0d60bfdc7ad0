"""What is written as a transcript, as a dict or as a pickle reads back as it was."""

import json
import pickle
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from dominokit.env import Encoding
from strategies import deals_for, seeds, tables_of
from tables import GAMES, every_table, positions, refusal

FACTS = "hand hand_sizes boneyard_size table totals to_play round leader phase winners unseen"


def some_of(game, most=400, stride=7):
    """A spread of a game's moments, with each round's end."""
    played = islice(positions(game), most)
    return [each for each in played if each.move_count % stride == 0 or each.phase != "playing"]


def read_back(transcript):
    again = dk.Transcript.parse(str(transcript))
    assert again == transcript
    return again


def assert_as_good(read, view):
    assert [getattr(read, name) for name in FACTS.split()] == [
        getattr(view, name) for name in FACTS.split()
    ]
    assert read.legal_moves() == view.legal_moves()
    seen = [Encoding(each.rules, len(each.players)).observe([each])[0] for each in (read, view)]
    assert np.array_equal(*seen)
    if view.phase == "playing":
        assert read.chances(20) == view.chances(20)


def check_moment(game):
    view = game.view(game.move_count % len(game.players))
    assert_as_good(read_back(dk.Transcript.of(view)).view(view.seat), view)
    assert dk.Transcript.of(game, seat=view.seat) == dk.Transcript.of(view)
    whole = read_back(dk.Transcript.of(game))
    assert_as_good(whole.view(view.seat), view)
    again = whole.game()
    assert (again.hands, again.boneyard, again.totals) == (game.hands, game.boneyard, game.totals)
    assert dk.View.from_dict(json.loads(json.dumps(view.to_dict()))) == view


@every_table
def test_each_tables_views_read_back(table):
    for game in some_of(table.game(5), 200, 11):
        check_moment(game)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25)
@given(st.data(), seeds, st.booleans())
def test_views_read_back_under_any_rules_and_deal(game, data, seed, is_arranged):
    table = data.draw(tables_of(game))
    deal = data.draw(deals_for(table)) if is_arranged else None
    for each in some_of(dk.Game(*table, seed=seed, deal=deal), 70, 13):
        check_moment(each)


@pytest.mark.parametrize(
    "names",
    [["Ann", "ann"], ["Ann", "Ann Lee"], ["2", "1"], ["a, b", "x: #y"], ["pass", "left"],
     ["花子", ""], ["Player 2", "\x1b[0m"], ["mexican", "draw"], ['"', "{"]],
    ids=ascii,
)  # fmt: skip
@pytest.mark.parametrize("rules", [dk.Draw(), dk.MexicanTrain(set=9)], ids=repr)
def test_any_names_read_back(rules, names):
    game = some_of(dk.Game(rules, names, seed=1), 15)[-1]
    read = read_back(dk.Transcript.of(game))
    assert (read.players, read.moves) == (game.players, game.moves)
    assert "\x1b" not in str(read)


def test_an_earlier_round_is_written_as_it_ended():
    moments = list(positions(dk.Game(dk.Draw(target=100), 2, seed=3)))
    ended = [each for each in moments if each.phase == "roundOver"][1]
    assert dk.Transcript.of(moments[-1], round=1) == dk.Transcript.of(ended)
    assert dk.Transcript.of(moments[-1], round=1, seat=1).view(1).totals == ended.totals
    assert refusal(dk.BadValue, dk.Transcript.of, ended, round=2).reason == "out_of_range"


def test_a_seats_transcript_shows_no_other_tile():
    game = some_of(dk.Game(dk.Draw(), 2, seed=2), 15)[-1]
    text = str(dk.Transcript.of(game, seat=0))
    assert dk.DRAW in game.moves
    assert not [tile for tile in (*game.hands[1], *game.boneyard) if str(tile) in text]


@every_table
def test_a_position_pickles_and_gives_views(table):
    game = some_of(table.game(1), 8)[-1]
    assert game.position().view(1).hand == game.view(1).hand
    for position in game.position(), game.view(0).sample(dk.Stream(0)):
        again = pickle.loads(pickle.dumps(position))
        assert again == position
        assert again.rollout(dk.Stream(1)) == position.rollout(dk.Stream(1))
        view = again.view(again.to_play)
        assert view.legal_moves() == position.legal_moves()
        assert again.is_legal(dk.computer_move(view, "learned"))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "view_format"),
        ({"hand": None}, "view_malformed"),
        ({"history": 3}, "view_malformed"),
        ({"boneyard_size": 3}, "view_disagrees"),
        ({"totals": [5, 0]}, "view_disagrees"),
        ({"legal_moves": []}, "view_disagrees"),
        ({"hand": ["6-6"]}, "not_a_view"),
        ({"game": "go"}, "unknown_game"),
    ],
    ids=str,
)
def test_a_dict_that_does_not_hold_together_is_refused(change, reason):
    game = some_of(dk.Game(dk.Draw(), 2, seed=2), 8)[-1]
    data = game.view(game.to_play).to_dict()
    assert refusal(dk.DominoError, dk.View.from_dict, data | change).reason == reason
    for key in data:
        lacking = {name: value for name, value in data.items() if name != key}
        assert refusal(dk.BadValue, dk.View.from_dict, lacking).details == {"key": key}
