"""Whatever we write, we read, though a game with `love` may last 10,000 rounds."""

import json
import pickle

import pytest

import dominokit as dk
from dominokit import cli
from dominokit._saves import codec
from dominokit.limits import MOST_LONG_SAVE_BYTES, MOST_SAVE_BYTES
from tables import long_save, refusal


def test_a_save_of_over_a_million_moves_opens_whole():
    save = long_save()
    game = dk.decode(save)
    assert (game.phase, game.move_count) == ("finished", json.loads(save)["moves"].count(",") + 1)
    assert game.move_count > 2**20
    assert dk.encode(game) == save
    assert pickle.loads(pickle.dumps(game)).move_count == game.move_count


def test_a_command_reads_it(tmp_path):
    (tmp_path / "long.json").write_text(long_save(), encoding="utf-16")
    assert cli.run(["check", "--file", str(tmp_path / "long.json")], env={}).code == 0


@pytest.mark.parametrize(
    "grown",
    [
        lambda save: save + " " * MOST_SAVE_BYTES,
        lambda save: save.replace('"moves":"', '"moves":"' + "x," * (MOST_LONG_SAVE_BYTES // 2)),
    ],
)
def test_only_its_moves_may_be_long_and_not_without_end(grown):
    assert refusal(dk.BadSave, dk.decode, grown(long_save())).reason == "save_too_large"


def test_a_save_that_could_not_be_read_is_not_written(monkeypatch):
    monkeypatch.setattr(codec, "MOST_LONG_SAVE_BYTES", 100)
    assert refusal(dk.BadSave, dk.encode, dk.Game(dk.Block(), 2)).reason == "save_too_large"
