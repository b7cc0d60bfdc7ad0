"""The expert player and its advice."""

import json
import pickle
import signal
from contextlib import contextmanager
from itertools import islice

import pytest

import dominokit as dk
from dominokit.cli import run
from dominokit.env import VectorEnv
from tables import FORMAT_1_SAVE, after, arranged, every_table, play_to_the_end, positions, refusal


@contextmanager
def alarm_soon():
    """A signal that acts as Ctrl-C does."""
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)


def redealt(game, rng):
    """The same first-round moves over other hidden tiles, or None if they do not fit."""
    seat, start = game.to_play, game.deal
    hidden = game.view(seat).unseen
    swap = dict(zip(hidden, rng.shuffled(hidden), strict=True))
    hands = [[swap.get(tile, tile) for tile in hand] for hand in start.hands]
    deal = dk.Deal(hands, [swap.get(tile, tile) for tile in start.boneyard])
    try:
        other = dk.Game(game.rules, len(hands), seed=game.seed, deal=deal, moves=game.moves)
    except dk.IllegalMove:
        return None
    return other if other.view(seat) == game.view(seat) and other.hands != game.hands else None


@every_table
def test_the_same_view_and_stream_give_the_same_move_whatever_is_hidden(table):
    rng, compared = dk.Stream(0), 0
    for seed in range(12):
        for game in islice(positions(table.arranged(seed)), 6):
            if game.results or len(game.legal_moves()) < 2:
                continue
            if other := next(filter(None, (redealt(game, rng) for _ in range(40))), None):
                assert dk.computer_move(other, "expert:40") == dk.computer_move(game, "expert:40")
                compared += 1
    assert compared > 0


@every_table
def test_bulk_play_repeats_move_by_move_play(table):
    seats = ["expert:8", *["heaviest"] * (table.seats - 1)]
    played = play_to_the_end(table.game(7), seats, player_seed=3)
    run = dk.simulate(table.rules, seats, games=2, first_seed=7, player_seed=3, saves=True)
    assert dk.decode(run.saves[0]).moves == played.moves
    assert run.to_dict()["expert_revision"] >= 1


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (dk.MexicanTrain(set=9, length="short"), 60),
        (dk.Block(), 120),
        (dk.Draw(), 600),
        (dk.AllFives(target=100), 120),
        (dk.ChickenFoot(length="short"), 150),
    ],
    ids=repr,
)
def test_it_beats_the_classic_player(rules, deals):
    expert, _ = dk.match(rules, ["expert:300", "classic"], deals=deals, seed=0).entrants
    assert expert.win_rate_ci[0] > 0.5


def test_it_finds_the_lay_that_wins_by_force():
    # Only the 3-1 on the one leaves a three at both ends, which the other hand cannot answer.
    start = arranged(dk.Block(lead="rotate", target=0), "3-2 3-1 3-0", "2-1 1-1")
    game = after(start, "3-2@0 2-1@0")
    assert dk.computer_move(game, "expert") == dk.solve(game).move == dk.Lay("3-1", 0)
    best, *rest = dk.analyse(game.view(0))
    assert (best.move, best.win_chance, best.score) == (dk.Lay("3-1", 0), 1, 2)
    assert rest[-1].win_chance == 0


@every_table
def test_advice_ranks_every_legal_move_and_narrows_with_effort(table):
    moments = (each for seed in range(2, 20) for each in positions(table.game(seed)))
    game = next(each for each in moments if len(each.legal_moves()) > 2)
    view = game.view(game.to_play)
    rough, fine = dk.analyse(view, playouts=200), dk.analyse(view, playouts=3000)
    assert {advice.move for advice in fine} == set(view.legal_moves())
    assert fine == dk.analyse(pickle.loads(pickle.dumps(view)), playouts=3000)
    assert sum(advice.playouts for advice in fine) <= 3000
    for advice in fine:
        assert 0 <= advice.win_chance_ci[0] <= advice.win_chance <= advice.win_chance_ci[1] <= 1
    widths = [
        max(each.score_ci[1] - each.score_ci[0] for each in ranked) for ranked in (rough, fine)
    ]
    assert widths[1] < widths[0]


def test_a_hint_says_which_moves_cannot_be_told_apart():
    start = arranged(dk.Block(lead="rotate", target=0), "3-2 3-1 3-0", "2-1 1-1")
    clear, close = after(start, "3-2@0 2-1@0"), dk.Game(dk.Draw(lead="rotate"), 2, seed=4)
    best, *_, worst = dk.analyse(clear.view(0))
    assert (best.loss, worst.loss, worst.loss_ci) == (0, 1, (1, 1))
    outs = [
        run(["hint", dk.encode(game), "--playouts", "40"], env={}).out for game in (clear, close)
    ]
    assert ["too close to tell apart" in out for out in outs] == [False, True]
    assert all("play as the trained player, unless their moves" in out for out in outs)


def test_a_hints_chance_is_how_often_learned_players_win_from_there():
    rules, misses = dk.Block(teams=True, target=0), []
    for seed in range(800):
        moments = list(positions(dk.Game(rules, 4, seed=seed), "learned"))
        game, made, winners = moments[9], moments[10].last_move, moments[-1].winners
        ranked = dk.analyse(game.view(game.to_play), playouts=200)
        shown = next(each.win_chance for each in ranked if each.move == made)
        misses.append((shown, (game.to_play in winners) * 2 / len(winners) - shown))
    for half in sorted(misses)[:400], sorted(misses)[400:]:
        assert abs(sum(miss for _, miss in half)) / 400 < 0.07


@pytest.mark.parametrize("rules", [dk.Block(teams=True, target=0), dk.Draw()], ids=repr)
def test_choices_tell_where_the_hidden_tiles_are(rules):
    errors = {False: 0, True: 0}
    for seed in range(60):
        *_, game = islice(positions(dk.Game(rules, rules.usual_seats, seed=seed), "learned"), 9)
        for infer in errors:
            for tile, seats in game.view(0).chances(300, infer=infer).items():
                errors[infer] += (seats[1] - (tile in game.hands[1])) ** 2
    assert errors[True] < 0.98 * errors[False]


@every_table
def test_an_inferred_sample_agrees_with_the_view(table):
    *_, game = (each for each in islice(positions(table.game(4)), 12) if each.phase == "playing")
    view, rng = game.view(0), dk.Stream(0)
    plain = view.chances(2000)
    for position in (view.sample(rng, infer=True) for _ in range(5)):
        assert (position.hands[0], position.hand_sizes) == (view.hand, view.hand_sizes)
        assert all(plain[tile][1] > 0 for tile in position.hands[1])


def test_a_time_limit_serves_one_move_but_no_run():
    game = dk.Game(dk.MexicanTrain(), 4, seed=2026)
    assert game.is_legal(dk.computer_move(game, "expert:5ms"))
    assert len(dk.analyse(game.view(0), seconds=0.005)) == 2
    seats = ["expert:5ms", "classic"]
    assert refusal(dk.BadValue, dk.simulate, dk.Draw(), seats).reason == "not_repeatable"


@pytest.mark.parametrize(
    "name", ["expert:0", "expert:-1", "expert:", "expert:1e3", "expert:100000001"]
)
def test_a_bad_effort_is_refused(name):
    game = dk.Game(dk.Draw(), 2, seed=0)
    assert refusal(dk.BadValue, dk.computer_move, game, name).reason == "not_an_effort"


def test_advice_is_only_for_the_seat_to_play():
    game = dk.Game(dk.MexicanTrain(), 4, seed=2026)
    assert refusal(dk.BadValue, dk.analyse, game.view(1)).reason == "not_your_turn"
    assert (
        refusal(dk.BadValue, dk.analyse, game.view(0), playouts=9, seconds=1).reason == "one_effort"
    )


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
@pytest.mark.parametrize(
    "think",
    [
        lambda game: dk.computer_move(game, "expert:600000ms"),
        lambda game: dk.analyse(game.view(0), seconds=599),
    ],
    ids=["move", "analysis"],
)
def test_a_signal_stops_a_long_search(think):
    # The expert stops when one move is clearly best, which here takes it many seconds.
    game = dk.Game(dk.ChickenFoot(set=15, hand=30), 2, seed=1)
    with alarm_soon(), pytest.raises(KeyboardInterrupt):
        think(game)


def test_hint_ranks_the_moves_of_a_save():
    game = dk.Game(dk.MexicanTrain(), 4, seed=2026)
    said = json.loads(run(["hint", dk.encode(game), "--json", "--playouts", "500"], env={}).out)
    ranked = dk.analyse(game.view(0), playouts=500)
    assert [(each["move"], each["score"]) for each in said["moves"]] == [
        (str(advice.move), advice.score) for advice in ranked
    ]
    assert "Draw " in run(["hint", FORMAT_1_SAVE], env={}).out


@pytest.mark.parametrize(
    "hand", ["12-6 6-3 3-3 1-0", "6|12, 3 - 6, 3:3; 0–1", "１２-６　6-3 3-3 1-0"]
)
def test_hint_finds_the_longest_run_of_a_hand(hand):
    assert run(["hint", "--tiles", hand, "--end", "12"], env={}).out == (
        "Longest run from 12: 12-6 6-3 3-3 (tiles: 3, pips: 33)\nLeft over: 1-0 (pips: 1)\n"
    )


@pytest.mark.parametrize(
    ("args", "code", "cause"),
    [
        (["--tiles", "6-4", "--by", "weight"], 2, "tiles, pips"),
        (["--end", "6"], 2, "--tiles"),
        (["--tiles", "6-4 4-6", "--end", "6"], 2, "6-4 is there twice"),
        (["--tiles", "6-4", "--end", "6", "--playouts", "9"], 2, "does not take --playouts"),
        (["--tiles", "12", "--end", "6"], 2, "could be 2-1"),
        ([FORMAT_1_SAVE, "--tiles", "6-4", "--end", "6"], 2, "not both"),
        ([FORMAT_1_SAVE, "--seconds", "nan"], 2, "seconds must be"),
        ([dk.encode(play_to_the_end(dk.Game(dk.Draw(), 2, seed=0)))], 1, "the game is over"),
    ],
)
def test_hint_refuses_with_the_cause(args, code, cause):
    result = run(["hint", *args], env={})
    assert (result.code, result.out) == (code, "")
    assert cause in result.err


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_vector_step_that_a_signal_stops_needs_a_reset():
    env = VectorEnv(dk.MexicanTrain(), [None, "expert:100000000"], 64, skip_forced=False)
    env.reset(0)
    with alarm_soon(), pytest.raises(KeyboardInterrupt):
        while True:
            env.step(env.actions_of("first"))
    assert refusal(dk.BadValue, env.step, [0] * 64).reason == "not_reset"
