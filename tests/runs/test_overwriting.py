"""Nothing that is already there is replaced unasked."""

from functools import partial

import pytest

import dominokit as dk
from dominokit import cli
from running import RUNS, beside, contents, cut_short, each_run, every_format, names_in
from tables import FORMAT_2_SAVE, refusal


def no_work(*_):
    pytest.fail("it played")


@each_run
@every_format
def test_a_users_file_is_replaced_only_when_asked(run, tmp_path, suffix):
    path = tmp_path / f"mine{suffix}"
    path.write_text("precious")
    error = refusal(dk.RunError, run, out=path, progress=no_work)
    assert "--overwrite" in str(error) and "--resume" in str(error)
    assert (path.read_text(), names_in(tmp_path)) == ("precious", {path.name})
    assert run(out=path, overwrite=True).games == contents(path)[1]["games"]


@each_run
def test_an_unfinished_run_is_given_up_only_when_asked(run, tmp_path):
    path = tmp_path / "rows.csv"
    cut_short(run, seed=0, out=path)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    assert refusal(dk.RunError, run, seed=0, out=path, progress=no_work).reason == "unfinished_run"
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before
    assert run(seed=1, out=path, overwrite=True) == run(seed=1)


def test_a_file_that_came_while_the_run_was_stopped_is_kept(tmp_path):
    run = partial(RUNS["match"], seed=0, out=tmp_path / "rows.csv", resume=True)
    cut_short(run)
    (tmp_path / "rows.csv").write_text("precious")
    assert refusal(dk.RunError, run).reason == "file_exists"
    assert run(overwrite=True).complete


def test_an_empty_file_is_nothing_to_lose(tmp_path):
    (tmp_path / "rows.csv").touch()
    assert RUNS["match"](out=tmp_path / "rows.csv").complete


@every_format
def test_a_stop_just_after_the_file_took_its_name(tmp_path, suffix):
    path = tmp_path / f"rows{suffix}"
    run = partial(RUNS["match"], seed=0, out=path, resume=True)
    cut_short(run, 300)
    note = beside(path, "checkpoint").read_bytes()
    whole = run()
    beside(path, "checkpoint").write_bytes(note)
    assert run(progress=no_work) == whole


def test_resuming_draws_its_own_plot_again_and_no_other(tmp_path):
    run = partial(RUNS["match"], seed=0, out=tmp_path / "rows.csv", resume=True)
    own, other = tmp_path / "own.svg", tmp_path / "other.svg"
    other.write_text("precious")
    assert refusal(dk.DominoError, run, plot=other).reason == "file_exists"
    assert run(plot=own) == run(plot=own)
    assert refusal(dk.DominoError, run, plot=other).reason == "file_exists"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("simulate --games=2 --out", "a.csv"),
        ("simulate --games=2 --plot", "a.svg"),
        ("match --seats=first,random --deals=2 --plot", "a.svg"),
        ("tournament --seats=first,random --deals=2 --plot", "a.svg"),
        ("compare --games=2 --change=blank=50 --out", "a.csv"),
        ("train --game=block --games=1 --out", "a.safetensors"),
        ("train --game=block --games=1 --out=b.safetensors --plot", "a.svg"),
        ("review --stdin --seat=0 --playouts=2 --plot", "a.svg"),
    ],
)
def test_every_command_that_writes(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("precious")
    code, out, err = cli.run([*command.split(), name], env={}, stdin=FORMAT_2_SAVE)
    assert (code, out, "--overwrite" in err) == (1, "", True)
    assert ((tmp_path / name).read_text(), names_in(tmp_path)) == ("precious", {name})
    assert cli.run([*command.split(), name, "--overwrite"], env={}, stdin=FORMAT_2_SAVE).code == 0
    assert (tmp_path / name).read_bytes() != b"precious"
