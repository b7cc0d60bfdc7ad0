"""`computer_move`, and the strength of the built-in players."""

import pytest

import dominokit as dk
from tables import GAMES, after, arranged, play_to_the_end, refusal

START = dk.Game(dk.MexicanTrain(set=9, length="short"), 3, seed=2026)


def any_move(view, rng):
    return rng.choice(view.legal_moves())


def test_the_default_player_is_classic():
    assert dk.computer_move(dk.Game(dk.MexicanTrain(), 4, seed=2026)) == dk.Lay("12-9", 0)


def test_a_callable_is_given_the_view_of_the_seat_to_play():
    seen = []

    def last_move(view, rng):
        seen.append(view)
        return view.legal_moves()[-1]

    assert dk.computer_move(START, last_move) == START.legal_moves()[-1]
    assert seen == [START.view(0)]


@pytest.mark.parametrize("player", ["random", any_move])
def test_the_player_seed_changes_the_choices_but_not_the_deals(player):
    one, same, other = (play_to_the_end(START, player, seed) for seed in (1, 1, 2))
    assert one == same != other

    def second_deal(game):
        first_round = game.moves[: game.moves.index(dk.NEXT) + 1]
        return dk.Game(game.rules, 3, seed=game.seed, moves=first_round).hands

    assert second_deal(one) == second_deal(other)


@pytest.mark.parametrize("player", ["classic", any_move])
def test_between_rounds_and_after_the_game(player):
    between = after(arranged(dk.Block(), "6-6", "1-0"), "6-6@0")
    assert dk.computer_move(between, player) == dk.NEXT
    finished = play_to_the_end(between)
    assert refusal(dk.IllegalMove, dk.computer_move, finished, player).reason == "game_over"


def test_refusals():
    assert "heaviest" in str(refusal(dk.BadValue, dk.computer_move, START, "nobody"))
    assert "player_seed" in str(refusal(dk.BadValue, dk.computer_move, START, player_seed=-1))
    assert "callable" in str(refusal(TypeError, dk.computer_move, START, 3))
    assert "Game" in str(refusal(TypeError, dk.computer_move, START.position()))


@pytest.mark.parametrize("kind", GAMES)
def test_classic_beats_heaviest(kind):
    # Each deal is played from both seats, which cancels the lead and much of the luck.
    games = 500 if kind is dk.MexicanTrain else 3000
    seats = ["classic", "heaviest"]
    ahead = dk.simulate(kind(), seats, games=games, seed=0, threads=1).seats[0]
    behind = dk.simulate(kind(), seats[::-1], games=games, seed=0, threads=1).seats[1]
    # Three standard errors above an even split.
    assert (ahead.win_rate + behind.win_rate) / 2 > 0.5 + 3 * 0.5 / (2 * games) ** 0.5
