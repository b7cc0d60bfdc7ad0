"""The twin against the engine, on the CPU. scripts/test-torch installs PyTorch and runs these."""

import runpy

import numpy as np
import pytest
import torch

import dominokit as dk
from dominokit.env import VectorEnv
from dominokit.torch import Twin
from promises import relabelled
from tables import ROOT, every_table

PARTNERS = dk.Block(teams=True, target=0)


def assert_scores_agree(twin, model, rules, seats):
    """Closely with the engine in floats, and with its whole numbers but for their rounding."""
    env = VectorEnv(rules, seats, 6, skip_forced=False)
    in_floats = relabelled(model._native.to_bytes(), format=2)
    env.reset(seed=0)
    for _ in range(25):
        candidates = env.candidates(twin.features)
        for index, scores in enumerate(twin(candidates).detach().numpy()):
            view = (game := env.game(index)).view(game.to_play)
            own = dict(zip(view.legal_moves(), in_floats.scores(view), strict=True))
            # A gap of 15 is a grave doubt, so this is a hundredth of one.
            np.testing.assert_allclose(model.scores(view), [*own.values()], atol=0.15)
            actions = candidates.action[index]
            expected = [
                own[env.encoding.move(view, int(at))] if at >= 0 else -np.inf for at in actions
            ]
            np.testing.assert_allclose(scores, expected, rtol=1e-4, atol=2e-3)
        env.step(env.actions_of("random"))


@every_table
def test_it_scores_as_the_engine_does(table):
    model = dk.Model.learned(table.rules)
    assert Twin(model).to_model() == model
    assert_scores_agree(Twin(model), model, table.rules, table.seats)


@pytest.mark.parametrize("rules", [PARTNERS, dk.MexicanTrain(opening="train")], ids=repr)
def test_standardising_changes_no_score_and_training_reaches_the_engine(rules):
    model = dk.train(rules, 4, decisions=3000, trunk="moves")
    twin, env = Twin(model), VectorEnv(rules, 4, 64)
    env.reset(seed=1)
    candidates = env.candidates(twin.features)
    twin.standardise(candidates)
    assert_scores_agree(twin, model, rules, 4)
    twin(candidates).log_softmax(1)[:, 0].mean().backward()
    torch.optim.SGD(twin.parameters(), 0.5).step()
    assert twin.to_model()._native.trunk_layers[0] != model._native.trunk_layers[0]
    assert_scores_agree(twin, twin.to_model(), rules, 4)


def test_other_arrays_and_broken_weights_are_refused():
    twin, env = Twin(dk.Model.learned(PARTNERS)), VectorEnv(PARTNERS, 4, 2)
    env.reset(seed=0)
    for candidates in env.candidates(["pips"]), env.candidates(twin.features, trunk=False):
        with pytest.raises(ValueError, match=r"twin\.features"):
            twin(candidates)
    twin.trunk[0].bias.data[0] = torch.nan
    with pytest.raises(dk.BadModel):
        twin.to_model()


def test_the_example_learns():
    model = runpy.run_path(ROOT / "examples" / "ppo.py")["train"](8, 256, "cpu")
    own, _ = dk.match(PARTNERS, [model, "heaviest"] * 2, deals=2000, seed=0).entrants
    assert own.win_rate_ci[0] > 0.55
