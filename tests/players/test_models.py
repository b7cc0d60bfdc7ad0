"""Models: their moves, their files, and what is refused."""

import json
import pickle
import struct
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import dominokit as dk
from dominokit import limits
from running import stop_at
from tables import GAMES, ROOT, arranged, every_table, play_to_the_end, positions, refusal

BLOCK = dk.Block()
PIPS = dk.Model.linear(BLOCK, {"pips": 1})
LABEL = {"format": 1, "game": "block", "features": ["pips", "is_double"]}
TENSORS = {"layers.0.weight": np.float32([[1, 4]]), "layers.0.bias": np.float32([0])}


def network(rules, hidden=(57, 9), seed=0):
    names, rng = dk.Model.feature_names(rules), np.random.default_rng(seed)
    widths = [len(names), *hidden, 1]
    shapes = zip(widths[1:], widths, strict=False)
    return dk.Model(rules, names, [(rng.normal(size=s), rng.normal(size=s[0])) for s in shapes])


@every_table
def test_pips_alone_play_as_heaviest(table):
    model = dk.Model.linear(table.rules, {"pips": 1})
    runs = [
        dk.simulate(table.rules, [player] * table.seats, games=30, seed=0, rows="games").rows
        for player in (model, "heaviest")
    ]
    assert all(np.array_equal(runs[0][name], runs[1][name]) for name in runs[0])


@every_table
def test_a_network_takes_the_move_that_it_scores_best(table):
    model = network(table.rules)
    for game in islice(positions(table.game(), model), 80):
        if game.phase == "playing":
            view = game.view(game.to_play)
            values, scores = dk.Model.features_of(view), model.scores(view)
            for at, (weight, bias) in enumerate(model.layers):
                values = (np.maximum(values, 0) if at else values) @ weight.T.astype(float) + bias
            assert scores == pytest.approx(values[:, 0], rel=1e-3, abs=0.1)
            ranks = [(m.tile is not None, m.tile or 0, -(m.place or 0)) for m in view.legal_moves()]
            best = max(zip(scores, ranks, view.legal_moves(), strict=True))[-1]
            assert dk.computer_move(game, model) == dk.computer_move(view, model) == best


def test_scores_are_summed_in_one_order_with_no_fused_multiply():
    model, view = network(BLOCK), dk.Game(dk.Block(lead="rotate"), 2, seed=0).view(0)
    values = dk.Model.features_of(view)
    for at, (weight, bias) in enumerate(model.layers):
        inputs, values = np.maximum(values, 0) if at else values, bias
        for column, weights in zip(inputs.T, weight.T, strict=True):
            values = values + column[:, None] * weights
    assert values.dtype == np.float32
    assert np.array_equal(model.scores(view), values[:, 0])


def test_ties_go_to_the_larger_tile_number_and_then_the_lower_place():
    game = arranged(dk.MexicanTrain(set=9), "9-1 9-3 9-2", "5-5")
    model = dk.Model.linear(game.rules, {"is_double": -1})
    assert dk.computer_move(game, model) == dk.Lay("9-3", 0)


def test_a_model_may_stop_an_opening():
    game = arranged(dk.MexicanTrain(set=9, opening="train"), "9-1 1-2 5-4", "5-5").play(
        dk.Lay("9-1", 0)
    )
    moves = [dk.computer_move(game, dk.Model.linear(game.rules, {"is_lay": w})) for w in (-1, 0)]
    assert moves == [dk.STOP, dk.Lay("1-2", 0)]


def test_scores_that_overflow_still_give_legal_moves():
    model = dk.Model.linear(BLOCK, {"pips": 3e38, "hand_pips": -3e38})
    assert play_to_the_end(dk.Game(BLOCK, 2, seed=0), model).winners


@every_table
def test_a_run_plays_as_single_moves_do_on_any_number_of_threads(table):
    seats = [network(table.rules), "learned", *["classic"] * (table.seats - 2)]
    one, three = (
        dk.simulate(table.rules, seats, games=6, first_seed=0, rows="games", threads=n)
        for n in (1, 3)
    )
    assert one == three
    assert one.replay(5).totals == tuple(one.rows[f"score_{s}"][5] for s in range(table.seats))


def test_a_model_survives_a_file_a_pickle_and_its_arrays(tmp_path):
    model, path = network(BLOCK), tmp_path / "mine.safetensors"
    model.save(path)
    copies = (
        dk.Model.load(path),
        pickle.loads(pickle.dumps(model)),
        dk.Model(BLOCK, model.features, model.layers),
    )
    assert {model, *copies} == {model} != {network(BLOCK, seed=1)}
    assert np.array_equal(load_file(path)["layers.1.weight"], model.layers[1][0])
    with ProcessPoolExecutor(1) as pool:
        far = dk.match(BLOCK, [model, "learned"], deals=20, seed=0, executor=pool)
    assert far == dk.match(BLOCK, [model, "learned"], deals=20, seed=0)
    assert far.entrants[0].player == model.name


def written(tmp_path, tensors=TENSORS, label=LABEL):
    path = tmp_path / "mine.safetensors"
    save_file(tensors, path, label and {"dominokit": json.dumps(label)})
    return path


def test_a_file_that_another_program_wrote_opens(tmp_path):
    assert dk.Model.load(written(tmp_path)) == dk.Model.linear(BLOCK, {"pips": 1, "is_double": 4})


@pytest.mark.parametrize("kind", ["F16", "BF16", "F64"])
def test_other_floats_are_read_as_numpy_reads_them(tmp_path, kind):
    bits = np.arange(2**16, dtype=np.uint16).reshape(256, 256)
    wanted = {
        "F16": bits.view(np.float16),
        "BF16": (bits.astype(np.uint32) << 16).view(np.float32),
        "F64": np.random.default_rng(0).normal(size=bits.shape),
    }[kind]
    bits[~np.isfinite(wanted)] = 0
    wanted[~np.isfinite(wanted)] = 0
    tensors = {f"layers.{at}.bias": np.zeros(size) for at, size in enumerate((256, 256, 1))}
    tensors["layers.0.weight"], tensors["layers.2.weight"] = np.ones((256, 2)), np.ones((1, 256))
    path = written(tmp_path, tensors | {"layers.1.weight": bits if kind == "BF16" else wanted})
    # NumPy has no bfloat16, so the bits are saved as whole numbers and then renamed.
    whole = path.read_bytes()
    header = whole[8 : (end := 8 + struct.unpack_from("<Q", whole)[0])].replace(b"U16", b"BF16")
    path.write_bytes(struct.pack("<Q", len(header)) + header + whole[end:])
    assert dk.Model.load(path).layers[1][0].tobytes() == wanted.astype(np.float32).tobytes()


@pytest.mark.parametrize(
    ("tensors", "label", "reason"),
    [
        ({}, None, "model_unlabelled"),
        ({}, {"game": 3}, "model_unlabelled"),
        ({}, {"format": 4, "game": 3}, "model_too_new"),
        ({}, {"game": "chess"}, "unknown_game"),
        ({}, {"features": ["pips", "run_length"]}, "unknown_feature"),
        ({}, {"features": ["pips", "pips"]}, "feature_twice"),
        ({}, {"features": ["pips"]}, "model_shape"),
        ({"layers.0.weight": np.float32([1, 4])}, {}, "model_shape"),
        ({"layers.0.bias": np.float32([0, 0])}, {}, "model_shape"),
        ({"layers.0.weight": np.zeros((1, 0), np.float32)}, {}, "model_width"),
        ({"layers.0.weight": np.int32([[1, 4]])}, {}, "model_tensor"),
        ({"layers.0.weight": np.float64([[1, 1e39]])}, {}, "model_not_finite"),
        ({"layers.0.weight": np.float16([[1, -np.inf]])}, {}, "model_not_finite"),
        ({"layers.0.weight": np.float16([[1, np.nan]])}, {}, "model_not_finite"),
        ({"other": np.float32([0])}, {}, "model_tensor"),
        ({"layers.0.weight": np.float32([[1, np.nan]])}, {}, "model_not_finite"),
        ({"layers.0.bias": np.float32([np.inf])}, {}, "model_not_finite"),
        ({"other": np.zeros(limits.MOST_MODEL_BYTES // 4, np.float32)}, {}, "model_too_large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, tensors, label, reason):
    path = written(tmp_path, TENSORS | tensors, label if label is None else LABEL | label)
    assert refusal(dk.BadModel, dk.Model.load, path).reason == reason


def test_a_file_that_is_cut_or_is_something_else_is_refused(tmp_path):
    path = written(tmp_path)
    whole = path.read_bytes()
    others = [pickle.dumps(PIPS), struct.pack("<Q", 2**64 - 1) + whole[8:], whole + b"\0"]
    for damaged in [*(whole[:size] for size in range(len(whole))), *others]:
        path.write_bytes(damaged)
        assert refusal(dk.BadModel, dk.Model.load, path).reason == "model_unreadable"


def test_the_largest_model_fits_in_a_file(tmp_path):
    hidden = [limits.WIDEST_MODEL] * (limits.MOST_MODEL_LAYERS - 1)
    network(BLOCK, hidden).save(tmp_path / "m")
    assert len(dk.Model.load(tmp_path / "m").layers) == limits.MOST_MODEL_LAYERS
    wide = {name: each.astype(np.float64) for name, each in load_file(tmp_path / "m").items()}
    label = LABEL | {"features": dk.Model.feature_names(BLOCK)}
    assert dk.Model.load(written(tmp_path, wide, label)) == network(BLOCK, hidden)
    assert refusal(dk.BadModel, network, BLOCK, [*hidden, 1]).reason == "model_depth"
    assert refusal(dk.BadModel, network, BLOCK, [hidden[0] + 1]).reason == "model_width"


def test_a_model_plays_only_its_own_game(tmp_path):
    draw, out = dk.Game(dk.Draw(), 2, seed=0), tmp_path / "rows.csv"
    for error in (
        refusal(dk.BadModel, dk.computer_move, draw, PIPS),
        refusal(dk.BadModel, PIPS.scores, draw.view(draw.to_play)),
        refusal(dk.BadModel, dk.simulate, draw.rules, [PIPS, "first"], out=out),
        refusal(dk.BadModel, dk.train, draw.rules, start=PIPS),
    ):
        assert str(error) == "the model is for block, not draw"
    assert not list(tmp_path.iterdir())


def test_resuming_notices_other_weights(tmp_path):
    run = {"games": 50_000, "seed": 0, "out": tmp_path / "rows.csv"}
    refusal(dk.Interrupted, dk.simulate, BLOCK, [PIPS, "first"], **run, progress=stop_at(1))
    other = dk.Model.linear(BLOCK, {"pips": 1.0001})
    error = refusal(dk.RunError, dk.simulate, BLOCK, [other, "first"], **run, resume=True)
    assert (error.reason, error.details["key"]) == ("resume_differs", "players")


@every_table
def test_learned_beats_classic_at_any_table(table):
    side = 2 if table.rules.options().get("teams") else table.seats
    seats = ["classic" if seat % side else "learned" for seat in range(table.seats)]
    deals = 4000 if table.rules.rounds == 1 else 1200 // table.seats
    result = dk.match(table.rules, seats, deals=deals, first_seed=10**9)
    assert result.entrants[0].win_rate > result.fair_share
    assert result.to_dict()["learned_revision"] >= 1


def test_learned_is_the_shipped_model_and_all_of_them_are_small():
    files = {path.stem: path for path in (ROOT / "rust" / "engine" / "models").iterdir()}
    assert sum(path.stat().st_size for path in files.values()) < 2_000_000
    for game in GAMES:
        model, start = dk.Model.load(files[game.game]), dk.Game(game(), 3, seed=0)
        assert model == dk.Model.learned(game())
        assert play_to_the_end(start, model) == play_to_the_end(start, "learned")
