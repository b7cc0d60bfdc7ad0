"""The interface of `Game` and `View`."""

import itertools
import pickle

import pytest

import dominokit as dk
from tables import after, arranged, moves, play_to_the_end, refusal, tiles

RULES = dk.MexicanTrain()
START = dk.Game(RULES, ["You", "", "", ""], seed=2026, computers=[False, True, True, True])


def test_a_new_game():
    assert (START.rules, START.seed, START.deal) == (RULES, 2026, None)
    assert (START.players, START.people) == (("You", "", "", ""), (0,))
    assert (START.phase, START.round, START.hub, START.to_play) == ("playing", 0, 12, 0)
    assert (START.hand_sizes, START.boneyard_size) == ((15,) * 4, 30)
    assert START.open_ends == dict.fromkeys(range(5), 12)
    assert [train.owner for train in START.table.trains] == [0, 1, 2, 3, None]
    assert START.table.mexican == 4
    assert (START.moves, START.last_move, START.results, START.winners) == ((), None, (), ())


def test_the_history_shows_a_draw_but_not_its_tile():
    game = after(START, "12-9@0 d x")
    assert (game.moves, game.last_move, game.move_count) == (tuple(moves("12-9@0 d x")), dk.PASS, 3)
    assert game.view(0).history[1:] == (dk.Event(1, dk.DRAW, 0), dk.Event(1, dk.PASS, 0))
    assert game.table.trains[0].tiles == (dk.LaidTile(12, 9),)
    assert game.hands[1] == (*START.hands[1], START.boneyard[0])


def test_a_drawn_seed_is_kept():
    games = [dk.Game(RULES, 4), dk.Game(RULES, 4), dk.Game(RULES, 4).again()]
    assert len({game.seed for game in games}) > 1
    assert all(game == dk.Game(RULES, [""] * 4, seed=game.seed) for game in games)


def test_again_keeps_the_table_but_not_the_moves_or_an_arranged_deal():
    assert play_to_the_end(START).again(2026) == START
    assert arranged(dk.Draw(), "6-6", "5-5").again(3) == dk.Game(dk.Draw(), 2, seed=3)


def test_a_game_is_rebuilt_from_moves_or_their_text():
    game = after(dk.Game(RULES, 4, seed=2026), "12-9@0 d x")
    for given in (game.moves, iter(game.moves), ["p156.0", "d", "x"], "p156.0,d,x"):
        assert dk.Game(RULES, 4, seed=2026, moves=given) == game
    error = refusal(dk.IllegalMove, dk.Game, RULES, 4, seed=2026, moves="p156.0,x")
    assert (error.reason, error.details["number"]) == ("must_draw", 2)


def test_games_differ_in_anything_that_a_save_holds():
    games = [
        dk.Game(RULES, 2, seed=1),
        dk.Game(RULES, 2, seed=1 + 2**32),
        dk.Game(RULES, 3, seed=1),
        dk.Game(RULES, ["Ann", ""], seed=1),
        dk.Game(RULES, 2, seed=1, computers=[False, True]),
        dk.Game(dk.MexicanTrain(blank=50), 2, seed=1),
    ]
    games.append(games[0].play(games[0].legal_moves()[0]))
    assert all(one != other for one, other in itertools.combinations(games, 2))


@pytest.mark.parametrize("game", [START, after(arranged(dk.Draw(), "6-6 1-0", "6-5"), "6-6@0")])
def test_a_short_games_repr_can_be_pasted_back(game):
    assert eval(repr(game), dict(vars(dk))) == game


def test_a_long_games_repr_stays_short():
    assert len(repr(play_to_the_end(START))) < 200


@pytest.mark.parametrize(
    ("value", "name"), [(START, "seed"), (START.view(0), "hand"), (dk.Lay(0, 0), "place")]
)
def test_values_are_immutable(value, name):
    with pytest.raises(AttributeError):
        setattr(value, name, 1)


def test_a_view_has_no_seed_and_no_other_hand():
    view = START.view(1)
    assert not {"seed", "hands", "boneyard", "deal"} & {*dir(view), *view.to_dict()}
    assert (view.to_dict()["format"], view.to_dict()["hand"]) == (1, list(map(str, view.hand)))
    assert view != START.view(2)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("  Ann \t\n Lee\u3000", "Ann Lee"),
        ("a" * 25, "a" * 20),
        ("a" * 19 + " b", "a" * 19),
        ("a" * 18 + "😀b", "a" * 18 + "😀"),
        ("a" * 19 + "😀", "a" * 19),
        ("a" * 19 + "\ud83d\ude00", "a" * 19),
    ],
)
def test_names_are_cleaned(name, kept):
    assert dk.Game(RULES, [name, ""]).players[0] == kept


@pytest.mark.parametrize(
    ("hands", "boneyard", "reason"),
    [
        (["6-4", "4-6"], "", "tile_twice"),
        (["0-0", "1-1"], "0-0", "tile_twice"),
        (["6-4", "1-1"], "13-0", "tile_outside_set"),
        (["6-4", "12-12"], "", "hub_dealt"),
        (["6-4", ""], "1-1", "deal_empty_hand"),
        (["6-4"], "", "deal_hand_count"),
        (["6-4", "1-1", "2-2"], "", "deal_hand_count"),
    ],
)
def test_an_arranged_deal_is_validated(hands, boneyard, reason):
    deal = dk.Deal(map(tiles, hands), tiles(boneyard))
    assert refusal(dk.BadRules, dk.Game, RULES, 2, deal=deal).reason == reason


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: START.view(4), "out_of_range"),
        (lambda: START.view(-1), "out_of_range"),
        (lambda: START.play("p999.0"), "not_a_move"),
        (lambda: dk.Game(RULES, -1), "out_of_range"),
        (lambda: dk.Game(RULES, itertools.repeat("Ann")), "seat_count"),
        (lambda: dk.Game(RULES, 4, computers=[True]), "computers_count"),
    ],
)
def test_bad_values(call, reason):
    assert refusal(dk.DominoError, call).reason == reason


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: dk.Game("draw", 2), "rules"),
        (lambda: dk.Game(dk.Draw, 2), "rules"),
        (lambda: dk.Game(RULES, "Ann"), "players"),
        (lambda: dk.Game(RULES, [1, 2]), "name"),
        (lambda: dk.Game(RULES, 2, seed=1.5), "seed"),
        (lambda: dk.Game(RULES, 2, computers=["yes", "no"]), "computers"),
        (lambda: dk.Game(RULES, 2, deal=[[1], [2]]), "deal"),
        (lambda: dk.Deal([70, 17]), "list of tiles"),
        (lambda: dk.Deal(None), "hands"),
        (lambda: START.play(None), "move"),
    ],
)
def test_the_wrong_type_names_the_argument(call, named):
    assert named in str(refusal(TypeError, call))


def test_an_error_is_a_value_error_that_survives_a_pickle():
    error = refusal(ValueError, START.play, dk.Lay("12-9", 1))
    twin = pickle.loads(pickle.dumps(error))
    assert type(twin) is dk.IllegalMove
    assert (str(twin), twin.reason, twin.details) == (str(error), "train_closed", error.details)
