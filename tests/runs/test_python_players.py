"""Python players, plain and batched, in runs of many games."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import dominokit as dk
from running import ROUND, any_lay, any_lays, sulks
from tables import every_table, play_to_the_end, positions, refusal


def singly(player):
    return player


def in_batches(player):
    def choose(views, rngs):
        return list(map(player, views, rngs))

    choose.__name__ = player.__name__
    return dk.batched(choose)


each_form = pytest.mark.parametrize("form", [singly, in_batches])


@every_table
def test_both_forms_play_as_computer_move_does(table):
    others = ["random"] * (table.seats - 1)
    plain, batched = (
        dk.simulate(
            table.rules, [player, *others], games=4, first_seed=7, player_seed=2, saves=True
        )
        for player in (any_lay, any_lays)
    )
    games = [play_to_the_end(table.game(seed), [any_lay, *others], 2) for seed in plain.seeds]
    assert [dk.decode(save).moves for save in plain.saves] == [game.moves for game in games]
    assert batched.saves == plain.saves
    assert batched.replay(8).moves == games[1].moves


@every_table
def test_several_python_players_at_one_table_are_asked_only_for_choices(table):
    def choosy(view, rng):
        assert len(view.legal_moves()) > 1
        return any_lay(view, rng)

    seats = [choosy, in_batches(choosy), *[choosy] * (table.seats - 2)]
    run = dk.simulate(table.rules, seats, games=3, seed=0, saves=True)
    games = [play_to_the_end(table.game(seed), any_lay) for seed in run.seeds]
    assert [dk.decode(save).moves for save in run.saves] == [game.moves for game in games]


@each_form
@pytest.mark.parametrize("rules", [dk.MexicanTrain(set=9, length="short"), dk.ChickenFoot(set=6)])
def test_python_is_called_for_each_choice_and_for_nothing_else(form, rules):
    def watched(view, rng):
        seen.append(view)
        return any_lay(view, rng)

    seen = []
    dk.simulate(rules, ["first", form(watched)], games=1, first_seed=1)
    game = dk.Game(rules, 2, seed=1)
    turns = [each for each in positions(game, ["first", any_lay]) if each.to_play == 1]
    choices = [each.view(1) for each in turns if len(each.legal_moves()) > 1]
    assert 0 < len(choices) < len(turns)
    assert [(view.hand, view.moves) for view in seen] == [(v.hand, v.moves) for v in choices]


@pytest.mark.parametrize("on_executor", [False, True])
def test_a_batched_player_has_many_views_from_its_first_call(on_executor):
    @dk.batched
    def counting(views, rngs):
        sizes.append(len(views))
        return any_lays.choose(views, rngs)

    sizes = []
    with ThreadPoolExecutor(1) as pool:
        executor = pool if on_executor else None
        dk.simulate(ROUND, [counting, "first"], games=9000, seed=0, executor=executor)
    assert 900 < sizes[0] <= max(sizes) <= 1024


def test_a_match_times_python_and_built_in_players():
    run = dk.match(ROUND, [any_lay, any_lays, "classic"], deals=5, seed=0)
    assert all(each.ms_per_decision > 0 for each in run.entrants)


@each_form
def test_an_exception_names_the_player_and_carries_the_game(form):
    def fussy(view, rng):
        if dk.Tile("0-0") in view.hand and len(view.hand) == 3:
            raise KeyError("not that")
        return any_lay(view, rng)

    error = refusal(dk.PlayerError, dk.simulate, ROUND, ["first", form(fussy)], games=99, seed=40)
    assert (error.reason, error.player) == ("player_raised", "fussy")
    assert isinstance(error.__cause__, KeyError)
    assert f"seed {error.seed}: KeyError" in str(error)
    game = dk.decode(error.save)
    assert (game.seed, game.to_play) == (error.seed, 1)
    assert str(refusal(dk.PlayerError, dk.computer_move, game, fussy)) == str(error)
    assert pickle.loads(pickle.dumps(error)).save == error.save


@each_form
@pytest.mark.parametrize("run", [dk.simulate, dk.match, dk.tournament])
def test_an_illegal_move_carries_the_game(form, run):
    error = refusal(dk.PlayerError, run, ROUND, [form(sulks), "first"], first_seed=3)
    assert (error.reason, error.player, error.seed) == ("player_moved_illegally", "sulks", 3)
    assert refusal(dk.IllegalMove, dk.decode(error.save).play, dk.PASS).reason == "must_lay"


@each_form
@pytest.mark.parametrize("answer", [None, 3, "nonsense", dk.NEXT])
def test_what_is_no_move_is_blamed_on_the_player(form, answer):
    error = refusal(dk.PlayerError, dk.simulate, ROUND, [form(lambda *_: answer)] * 2, seed=0)
    assert error.reason == "player_moved_illegally"


@pytest.mark.parametrize("spoil", [lambda moves: moves[1:], lambda moves: moves * 2])
def test_a_batch_needs_a_move_for_each_view(spoil):
    player = dk.batched(lambda views, rngs: spoil(any_lays.choose(views, rngs)))
    error = refusal(dk.PlayerError, dk.simulate, ROUND, [player, "first"], games=9, seed=0)
    assert error.reason == "player_miscounted"


def test_computer_move_checks_a_python_players_answer():
    game = dk.Game(dk.MexicanTrain(), 4, seed=2026)
    assert dk.computer_move(game, lambda view, rng: "p156.4") == dk.Lay("12-9", 4)
    error = refusal(dk.PlayerError, dk.computer_move, game, lambda view, rng: "junk")
    assert (error.reason, dk.decode(error.save)) == ("player_moved_illegally", game)
