"""Training, from Python and from the command line."""

import json
import signal

import pytest

import dominokit as dk
from dominokit import cli
from running import DOMINO, any_lays, posix_only, started, stop_at, wait_until
from tables import GAMES, refusal

ROUND = dk.Block(target=0)


def wins(rules, model, opponent="heaviest", deals=2000):
    return dk.match(rules, [model, opponent], deals=deals, first_seed=0).entrants[0].win_rate_ci


def domino(line, stdin="", **env):
    return cli.run(line.split(), env={"LANG": "en"} | env, stdin=stdin)


@pytest.mark.parametrize("game", GAMES)
def test_self_play_learns_every_game_from_nothing(game):
    rules = game(set=9, length="short") if game().lowest_wins else game(target=0)
    model = dk.train(rules, 2, games=3000 if game().lowest_wins else 30_000)
    assert wins(rules, model, deals=500)[0] > 0.53


def test_a_count_of_games_gives_one_model_on_any_number_of_threads():
    models = [dk.train(ROUND, games=3000, threads=n, seed=s) for n, s in ((1, 0), (3, 0), (3, 1))]
    assert models[0] == models[1] != models[2]
    assert dk.train(ROUND, games=3000, report=lambda _: None) == models[0]


def test_it_learns_against_given_players_of_any_kind():
    league = [any_lays, "expert:2", dk.Model.learned(ROUND), None]
    assert wins(ROUND, dk.train(ROUND, [None, league], games=20_000), "random", 20_000)[0] > 0.6


def test_it_goes_on_from_a_model_and_keeps_its_shape():
    start = dk.Model.linear(ROUND, {"pips": -0.1, "is_double": 0})
    model = dk.train(ROUND, start=start, games=150_000)
    assert model.features == start.features
    assert (model.layers[0][0] > 0).all()
    learned = dk.Model.learned(ROUND)
    nudged = dk.train(ROUND, start=learned, games=1)
    assert nudged.layers[0][0] == pytest.approx(learned.layers[0][0], abs=0.05)
    assert (
        refusal(dk.BadValue, dk.train, ROUND, start=start, hidden=[4]).reason == "start_has_a_shape"
    )


def test_the_features_and_layers_can_be_chosen():
    model = dk.train(ROUND, games=1, features=["pips", "seats"], hidden=[3])
    assert [weight.shape for weight, _ in model.layers] == [(3, 2), (1, 3)]
    # The seats never varied, so they must not upset play at another table.
    assert abs(model.layers[0][0][:, 1]).max() < 1e-12


def test_a_table_with_nothing_to_choose_is_refused():
    assert refusal(dk.BadValue, dk.train, dk.Block(hand=1, target=0), 2, games=10**6)


def test_reports_trace_the_curve_and_end_with_a_match_on_other_seeds(tmp_path):
    reports, plot = [], tmp_path / "curve.svg"
    model = dk.train(ROUND, [None, "first"], games=30_000, report=reports.append, plot=plot)
    *curve, last = reports
    assert [each.complete for each in reports] == [False] * 10 + [True]
    assert (curve[0].games, last.model, last.match.entrants[1].player) == (0, model, "first")
    assert last.match.seeds.stop < curve[0].match.seeds.start < 2**31
    assert last.match.entrants[0].win_rate > curve[0].match.entrants[0].win_rate
    assert "Wins against first" in plot.read_text(encoding="utf-8")


def test_ctrl_c_leaves_the_model_so_far(tmp_path):
    out = tmp_path / "mine.safetensors"
    stopped = refusal(dk.Interrupted, dk.train, ROUND, games=10**8, out=out, progress=stop_at(2000))
    assert dk.Model.load(out) == stopped.result


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_command_leaves_a_model(tmp_path, stop):
    out = tmp_path / "mine.safetensors"
    with started(
        [*DOMINO, "train", "--game", "block", "--seconds", "600", "--out", out]
    ) as process:
        wait_until(out.exists)
        process.send_signal(getattr(signal, stop))
        assert "Traceback" not in process.communicate()[1]
    assert dk.Model.load(out).game == "block"


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = dk.Model.linear(ROUND, {"pips": 1})
    model.save("mine.safetensors")
    return model


def test_the_command_trains_as_the_function_does(mine):
    flags = "--game block --target 0 --games 2000 --seed 4 --seats self,mine.safetensors"
    code, out, err = domino(f"train {flags} --start learned --out new.safetensors --json")
    model = dk.train(ROUND, [None, mine], games=2000, seed=4, start=dk.Model.learned(ROUND))
    assert (code, dk.Model.load("new.safetensors"), json.loads(out)["model"]) == (
        0,
        model,
        model.name,
    )
    assert f"against {mine.name}" in err


def test_a_file_is_a_player_on_the_command_line(mine):
    played = [
        domino(f"play --game block -s 1 --seats {p},first")
        for p in ("mine.safetensors", "heaviest")
    ]
    assert played[0] == played[1]
    out = domino("match --game block --deals 5 --seats mine.safetensors,learned").out
    assert out.endswith(f"{mine.name} is mine.safetensors\n")


@pytest.mark.parametrize(
    ("line", "code", "told"),
    [
        ("play --seats mine.safetensors,first", 1, "mine.safetensors: the model is for block, not"),
        ("table --file t --seats human,mine.safetensors", 1, "the model is for block"),
        ("play --seats gone.safetensors,first", 1, "gone.safetensors: No such file"),
        ("train", 2, "needs --out"),
        ("train --out mine.txt", 2, ".safetensors"),
        ("train --out a.safetensors --seats classic,first", 2, "--seats self,classic"),
        ("train --out a.safetensors --seconds 0", 2, "seconds must be above 0"),
    ],
)
def test_the_command_line_says_what_is_wrong(mine, line, code, told):
    result = domino(line)
    assert (result.code, told in result.err) == (code, True), result.err


def test_a_table_keeps_its_model_and_goes_on_if_the_file_is_gone(mine, tmp_path):
    def played(name, seat):
        domino(f"table --file {name} --game block --seed 1 --seats human,{seat}", "a\n" * 2)
        assert not domino(f"table --file {name}", "a\n\n" * 30).err
        return json.loads((tmp_path / name).read_bytes())

    save = played("a", "mine.safetensors")
    assert save["moves"] == played("b", "heaviest")["moves"] != played("c", "learned")["moves"]
    assert save["seats"] == ["human", "learned"]
    (tmp_path / "mine.safetensors").unlink()
    result = domino("table --file a", "a\n")
    assert (result.code, "learned takes its seat" in result.err) == (0, True)


def test_a_table_keeps_the_model_that_its_expert_searches_with(mine, tmp_path):
    domino("table --file a --game block --seed 1 --seats human,expert:9@mine.safetensors", "a\n")
    assert not domino("table --file a", "a\n\n" * 9).err
    save = json.loads((tmp_path / "a").read_bytes())
    assert save["seats"] == ["human", "expert:9"]
    game, searching = dk.decode(json.dumps(save)), dk.Expert(dk.Model.load(save["models"][1]), 9)
    for count, made in enumerate(game.moves):
        before = dk.Game(game.rules, 2, seed=1, moves=game.moves[:count])
        assert before.to_play != 1 or dk.computer_move(before, searching) == made
