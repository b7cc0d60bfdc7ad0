"""Resuming a training, and copying a teacher."""

import json
import shutil
import signal
from functools import partial

import pytest

import dominokit as dk
from dominokit import cli
from dominokit._runs.kinds import training_files
from running import DOMINO, posix_only, started, stop_at, wait_until
from tables import ROOT, refusal

RULES = dk.Block(target=30)
train = partial(dk.train, RULES, [None, [None, "random"]], decisions=12_000, imitate="heaviest")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "mine.safetensors"


@pytest.mark.parametrize("trunk", ["moves", "chances", "none"])
def test_a_training_that_is_stopped_twice_ends_as_an_unbroken_one(out, monkeypatch, trunk):
    monkeypatch.setattr(training_files, "_SECONDS_A_SAVE", 0)
    for stop in (1000, 7000):
        refusal(dk.Interrupted, train, trunk=trunk, out=out, resume=True, progress=stop_at(stop))
    reached = []
    model = train(
        trunk=trunk, out=out, resume=True, threads=3, progress=lambda n, _: reached.append(n)
    )
    assert model == dk.Model.load(out) == train(trunk=trunk, threads=1)
    assert min(reached) > 7000
    assert [path.name for path in out.parent.iterdir()] == [out.name]
    assert train(trunk=trunk, out=out, resume=True, progress=lambda *_: pytest.fail()) == model


@posix_only
def test_the_command_resumes_after_a_kill(out):
    flags = ["train", "--game=block", "--target=30", "--decisions=60000", "--out", str(out)]
    with started([*DOMINO, *flags]) as process:
        wait_until(out.exists)
        process.send_signal(signal.SIGKILL)
    assert "--resume" in cli.run(flags, env={}).err
    assert cli.run([*flags, "--resume"], env={}).code == 0
    assert dk.Model.load(out) == dk.train(RULES, decisions=60_000)


def test_a_stored_checkpoint_resumes(out):
    shutil.copy(ROOT / "tests/data/promised/training.checkpoint", f"{out}.checkpoint")
    small = partial(dk.train, RULES, decisions=9000, features=["pips", "is_double"], hidden=[2])
    reached = []
    assert small(out=out, resume=True, progress=lambda n, _: reached.append(n)).made["complete"]
    assert min(reached) > 4000


def lightest(view, rng, sign=1):
    return min(view.legal_moves(), key=lambda lay: sign * lay.tile.pips)


def test_another_training_does_not_take_over_the_file(out):
    def reason(**changes):
        return refusal(dk.DominoError, train, out=out, **changes).reason

    taught = {"imitate": partial(lightest, sign=1)}
    refusal(dk.Interrupted, train, out=out, progress=stop_at(1), **taught)
    assert reason(**taught) == "unfinished_run"
    assert reason(resume=True, learning_rate=0.001, **taught) == "resume_differs"
    assert reason(resume=True, imitate=partial(lightest, sign=-1)) == "player_changed"
    checkpoint = out.with_name(f"{out.name}.checkpoint")
    kept = json.loads(checkpoint.read_text())
    for damaged in "{", json.dumps(kept | {"state": kept["state"][:-9]}):
        checkpoint.write_text(damaged)
        assert reason(resume=True, **taught) == "checkpoint_damaged"
    train(out=out, overwrite=True, decisions=1)
    assert (reason(), reason(resume=True)) == ("file_exists", "nothing_to_resume")


@pytest.mark.parametrize(("teacher", "sign"), [("heaviest", 1), (lightest, -1)])
def test_it_begins_by_copying_its_teacher(teacher, sign):
    start = dk.Model.linear(RULES, {"pips": 0})
    copying = partial(dk.train, RULES, start=start, decisions=200_000, imitate=teacher)
    copied = refusal(dk.Interrupted, copying, progress=stop_at(40_000)).result
    assert sign * copied.layers[0][0].item() > 0.02


def test_the_expert_can_teach_and_a_teacher_that_fails_is_named():
    assert dk.train(RULES, decisions=1, imitate="expert:4") != dk.train(RULES, decisions=1)
    failed = refusal(dk.PlayerError, dk.train, RULES, decisions=1, imitate=lambda view, rng: 1 / 0)
    assert "ZeroDivisionError" in str(failed)


def test_the_file_says_how_it_was_made_and_names_no_player_of_the_users():
    made = dk.train(RULES, [None, lightest], decisions=1, learning_rate=0.01, play_for="round").made
    assert (made["plan"]["learning_rate"], made["plan"]["play_for"]) == (0.01, "round")
    assert made["plan"]["tables"][0]["seats"] == [[None], ["own"]]
    assert dk.Model.linear(RULES, {"pips": 1}).made is None
