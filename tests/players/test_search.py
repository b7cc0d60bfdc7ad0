"""The search with any model, with and without inference, and against every deal that fits."""

import json
import pickle
from itertools import combinations
from statistics import fmean

import pytest

import dominokit as dk
from dominokit.cli import run
from dominokit.env import VectorEnv
from tables import positions, refusal

PARTNERS = dk.Block(teams=True, target=0)
THUMB = dk.Model.linear(PARTNERS, {"pips": 1, "is_double": 4, "held_fits": 3, "unseen_fits": -3})
LIGHTEST = dk.Model.linear(PARTNERS, {"pips": -1})


def late_choices(player, seeds):
    for seed in seeds:
        for game in positions(dk.Game(PARTNERS, 4, seed=seed), player):
            tiles = {move.tile for move in game.legal_moves()}
            if len(tiles) > 1 and len(game.view(game.to_play).unseen) <= 7:
                yield game
                break


def other_deals(game):
    """Each game with the same moves and the same hand for the seat to play."""
    view, first = game.view(game.to_play), game.to_play - len(game.moves)
    laid = [[m.tile for m in game.moves[(seat - first) % 4 :: 4] if m.tile] for seat in range(4)]
    ways = [[]]
    for seat, size in enumerate(view.hand_sizes):
        pool = set(view.hand if seat == view.seat else view.unseen)
        ways = [[*w, h] for w in ways for h in combinations(sorted(pool.difference(*w)), size)]
    for hands in ways:
        deal = dk.Deal([[*hand, *own] for hand, own in zip(hands, laid, strict=True)], [])
        try:
            yield dk.Game(PARTNERS, 4, seed=0, deal=deal, moves=game.moves)
        except dk.IllegalMove:
            continue


def exact_chance(games, move, player):
    ends = [list(positions(game.play(move), player))[-1] for game in games]
    return fmean((games[0].to_play in end.winners) * 2 / len(end.winners) for end in ends)


def is_as_played_by(game, player):
    again = list(positions(dk.Game(PARTNERS, 4, seed=0, deal=game.deal), player))[-1]
    return again.moves[: len(game.moves)] == game.moves


@pytest.mark.parametrize("model", [None, THUMB], ids=["learned", "linear"])
def test_a_late_hint_is_the_mean_over_the_deals_that_fit(model):
    player, near, far = model or "learned", [], []
    for game in late_choices(player, range(25)):
        view, games = game.view(game.to_play), list(other_deals(game))
        fitting = [each for each in games if is_as_played_by(each, player)]
        inferred = {each.move: each.win_chance for each in dk.analyse(view, model=model)}
        for each in dk.analyse(view, model=model, infer=False):
            assert each.win_chance == pytest.approx(exact_chance(games, each.move, player))
            assert each.win_chance_ci == pytest.approx((each.win_chance,) * 2)
            given_choices = exact_chance(fitting, each.move, player)
            near.append(abs(inferred[each.move] - given_choices))
            far.append(abs(each.win_chance - given_choices))
    assert fmean(near) < fmean(far) / 2


def test_a_part_of_the_deals_gives_an_interval_that_holds_the_exact_chance():
    held = []
    for game in late_choices("learned", range(60)):
        view = game.view(game.to_play)
        exact = {each.move: each.win_chance for each in dk.analyse(view, infer=False)}
        for each in dk.analyse(view, infer=False, playouts=80):
            low, high = each.win_chance_ci
            held.append(low - 0.02 <= exact[each.move] <= high + 0.02)
    assert fmean(held) > 0.9


def test_hints_at_mexican_train_do_not_flatter_every_seat_at_once():
    chances = []
    for seed in range(80):
        game, seen = dk.Game(dk.MexicanTrain(), 4, seed=seed), {}
        while len(seen) < 4:
            made = dk.computer_move(game, "learned")
            if game.move_count >= 16 and game.to_play not in seen:
                ranked = dk.analyse(game.view(game.to_play), playouts=60, seed=seed)
                seen[game.to_play] = next(each.win_chance for each in ranked if each.move == made)
            game = game.play(made)
        chances += seen.values()
    assert fmean(chances) == pytest.approx(0.25, abs=0.015)


def test_an_expert_with_the_shipped_model_is_the_expert():
    def moves(player):
        seats = [player, "classic"] * 2
        saves = dk.simulate(PARTNERS, seats, games=6, first_seed=0, saves=True).saves
        return [dk.decode(save).moves for save in saves]

    learned = dk.Model.learned(PARTNERS)
    assert moves(dk.Expert(learned, playouts=300)) == moves("expert:300")
    assert moves(dk.Expert(learned)) == moves("expert") != moves(dk.Expert(LIGHTEST))


def test_search_makes_a_model_with_no_trunk_stronger():
    searching = dk.Expert(THUMB, 600)
    first, _ = dk.match(PARTNERS, [searching, THUMB] * 2, deals=400, seed=0).entrants
    assert first.player == searching.name == f"expert:600@{THUMB.name}"
    assert first.win_rate_ci[0] > 0.5
    assert pickle.loads(pickle.dumps(searching)) == searching


@pytest.mark.parametrize("weight", [0, 3e38])
def test_a_model_that_scores_nothing_or_overflows_is_searched(weight):
    model = dk.Model.linear(PARTNERS, {"pips": weight, "held_fits": -weight})
    for game in list(positions(dk.Game(PARTNERS, 4, seed=1)))[:-1]:
        assert game.is_legal(dk.computer_move(game, dk.Expert(model, 200)))
        ranked = dk.analyse(game.view(game.to_play), model=model, playouts=60)
        assert all(0 <= each.win_chance <= 1 for each in ranked)


def test_an_expert_sits_in_an_environment_and_values_rows():
    searching = dk.Expert(THUMB, 20)
    env = VectorEnv(PARTNERS, [None, searching, searching, searching], 2)
    env.reset(seed=0)
    rows = dk.MoveRows(values=searching)
    assert rows._identity()["values"] == searching.name
    dk.simulate(PARTNERS, ["classic"] * 4, games=1, seed=0, rows=rows)


def test_bad_arguments_are_named():
    view, draw = dk.Game(PARTNERS, 4, seed=4), dk.Game(dk.Draw(), 2, seed=0)
    view = view.view(view.to_play)
    for wrong in (
        lambda: dk.Expert("learned"),
        lambda: dk.analyse(view, model="learned"),
        lambda: dk.analyse(view, infer="no"),
    ):
        with pytest.raises(TypeError, match=r"model|infer"):
            wrong()
    refusal(dk.BadValue, dk.Expert, THUMB, 0)
    for of_another_game in (
        lambda: dk.analyse(draw.view(draw.to_play), model=THUMB),
        lambda: dk.review(draw, 0, model=THUMB),
        lambda: dk.computer_move(draw, dk.Expert(THUMB)),
        lambda: dk.match(draw.rules, [dk.Expert(THUMB), "classic"]),
    ):
        assert refusal(dk.BadModel, of_another_game).reason == "model_for_another"


@pytest.mark.parametrize("command", [["hint"], ["review", "--seat", "1", "--playouts", "40"]])
def test_the_commands_search_as_they_are_told_and_say_so(command, tmp_path):
    THUMB.save(path := tmp_path / "thumb.safetensors")
    save = dk.encode(next(late_choices("learned", range(3, 30))))
    told = [], ["--no-infer"], ["--model", str(path)]
    usual, by_rules, own = (run([*command, save, *flags], env={}).out for flags in told)
    assert "unless their moves say otherwise" in usual
    assert "past choices are ignored" in by_rules
    assert f"play as {THUMB.name}" in own
    found = [json.loads(run([*command, save, "--json", *flags], env={}).out) for flags in told]
    assumed = [(each.pop("model"), each.pop("infer")) for each in found]
    assert assumed == [("learned", True), ("learned", False), (THUMB.name, True)]
    assert found[0] not in found[1:]


def test_the_command_line_seats_an_expert_with_a_file(tmp_path):
    THUMB.save(path := tmp_path / "a@b.safetensors")
    match = ["match", "--game", "block", "--deals", "2", "--seed", "0", "--seats"]
    out = run([*match, f"Expert:30@{path},{path}"], env={}).out
    assert f"expert:30@{THUMB.name}" in out
    assert f"{THUMB.name} is {path}" in out
    assert "unrepeatable" in run([*match, f"expert:5ms@{path},classic"], env={}).err


def test_a_run_is_not_resumed_by_another_revision_of_the_search(tmp_path, monkeypatch):
    def simulate(**more):
        seats, out = [dk.Expert(THUMB, 10)] * 4, tmp_path / "rows.csv"
        return dk.simulate(PARTNERS, seats, games=2, seed=0, out=out, **more)

    assert simulate().games == simulate(resume=True).games
    monkeypatch.setattr(dk._core, "EXPERT_REVISION", 99)
    assert "expert_revision" in str(refusal(dk.RunError, simulate, resume=True))
