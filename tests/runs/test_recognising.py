"""A run resumes only with the players that began it, and a finished file only if it is whole."""

import json
import os
import re
import shlex
import sqlite3
import sys
from contextlib import closing
from functools import partial

import pytest

import dominokit as dk
from running import ROUND, RUNS, beside, cut_short, every_format, finished
from tables import refusal

#: Each `1` that stands alone is a 2 in the edited copy.
PLAYERS = """
import argparse, dataclasses, enum, functools, logging, os, re, sys, threading
from pathlib import Path
from random import choice
from typing import NamedTuple
import numpy as np
import dominokit as dk
from dominokit.env import array_player
import helper

def pick(view, rng, at):
    return view.legal_moves()[at]

def make(at):
    return lambda view, rng: pick(view, rng, at)

@dataclasses.dataclass
class Picker:
    at: int
    notes: list = dataclasses.field(default_factory=list)
    def __call__(self, view, rng):
        return pick(view, rng, self.at)

class Base:
    @property
    def at(self):
        return 1
class Heir(Base):
    def __call__(self, view, rng):
        return pick(view, rng, self.at)

class Mood(enum.Enum):
    BOLD = 1
class Settings(NamedTuple):
    mood: Mood

@functools.cache
def remembered():
    return 1

def by_late_import(view, rng):
    from later import AT
    return AT

AT, WEIGHTS = 1, np.zeros(10_000)
WEIGHTS[5000] = 1
CLUTTER = {"a", "b", "c", frozenset("xyz")}, threading.Lock(), logging.getLogger("x"), sys.stderr
CLUTTER += re.compile("a"), choice, dk.Block(), dk.Tile(6, 4), np.random.default_rng(0), np.tanh
np.savez("net.npz", last=[1])
NET, ARGS = np.load("net.npz"), argparse.Namespace(depth=1, process=os.getpid())
ring = [1]
ring.append(ring)

PLAYERS = {
    "code": lambda view, rng: pick(view, rng, 1),
    "nested code": lambda view, rng: max(view.legal_moves(), key=lambda move: move.place == 1),
    "partial": functools.partial(pick, at=1),
    "closure": make(1),
    "default": lambda view, rng, at=1: at,
    "keyword default": lambda view, rng, *, at=1: at,
    "instance": Picker(1),
    "bound method": Picker(1).__call__,
    "base class": Heir(),
    "enum": functools.partial(pick, at=Settings(Mood.BOLD)),
    "global": lambda view, rng: [AT for _ in CLUTTER],
    "cached helper": lambda view, rng: remembered(),
    "own module": lambda view, rng: helper.at(),
    "late import": by_late_import,
    "weights": lambda view, rng: np.argmax(WEIGHTS),
    "file by name": lambda view, rng: open("weights.txt").read(),
    "file by path": functools.partial(pick, at=Path("weights.txt")),
    "open archive": lambda view, rng: NET["last"],
    "script's option": lambda view, rng: ARGS.depth,
    "whole module": functools.partial(pick, at=helper),
    "cycle": lambda view, rng: ring,
    "batched": dk.batched(make(1)),
    "arrays": array_player(make(1)),
    "model inside": functools.partial(pick, at=dk.Model.linear(dk.Block(), {"pips": 1})),
    "script": dk.Program("bot helper.py"),
    "option": dk.Program("bot --weights=weights.txt"),
    "module": dk.Program("bot -m later"),
}
from dominokit._players.fingerprint import fingerprint
print(__import__("json").dumps({name: fingerprint(each) for name, each in PLAYERS.items()}))
"""
FILES = {
    "players.py": PLAYERS,
    "helper.py": "def at():\n    return 1",
    "later.py": "AT = 1",
    "weights.txt": "1",
}


def fingerprints(folder, hash_seed, edit=lambda text: text):
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(edit(text))
    env = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    done = finished([sys.executable, "players.py"], cwd=folder, env=env)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_player_is_the_same_in_a_new_process_and_another_once_edited(tmp_path):
    first = fingerprints(tmp_path / "first", 1)
    assert [name for name in first if not first[name]] == []
    assert fingerprints(tmp_path / "moved", 2) == first
    edited = fingerprints(tmp_path / "edited", 1, partial(re.sub, r"\b1\b", "2"))
    assert [name for name in first if edited[name] in (None, first[name])] == []


def pick(view, rng, at, extra=None):
    return view.legal_moves()[at]


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize(
    "run",
    [
        partial(dk.simulate, ROUND, games=20),
        partial(dk.match, ROUND, deals=20),
        partial(dk.tournament, ROUND, deals=20),
        partial(dk.compare, ROUND, dk.Draw(), games=20),
    ],
)
def test_another_player_of_the_same_name_is_refused(tmp_path, run, is_finished):
    def with_player(at, **options):
        seats = ["first", partial(pick, at=at)]
        return run(seats, seed=0, out=tmp_path / "rows.csv", resume=True, **options)

    with_player(0) if is_finished else cut_short(partial(with_player, 0), 7)
    error = refusal(dk.RunError, with_player, -1)
    assert (error.reason, error.details["player"]) == ("player_changed", "partial")
    assert with_player(0) == run(["first", partial(pick, at=0)], seed=0)


def test_a_player_that_cannot_be_read_plays_but_does_not_resume(tmp_path):
    with closing(sqlite3.connect(":memory:")) as book:
        seats = [partial(pick, at=0, extra=book), "first"]
        run = partial(dk.simulate, ROUND, seats, games=3, out=tmp_path / "a.csv", resume=True)
        assert run().complete
        assert refusal(dk.RunError, run).reason == "player_unknown"


BOT = """
import json, sys
for line in sys.stdin:
    print(line, file=open(sys.argv[1], "a"))
    print(json.loads(line)["legal"][0], flush=True)
"""


def test_a_program_may_write_its_log_but_not_be_edited(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text(BOT)
    seats = [f"exec:{shlex.join([sys.executable, str(script), str(tmp_path / 'log')])}", "first"]
    run = partial(dk.simulate, ROUND, seats, games=21, out=tmp_path / "rows.csv", resume=True)
    cut_short(run, 7)
    cut_short(run, 14)
    script.write_text(BOT.replace("[0]", "[-1]"))
    assert refusal(dk.RunError, run).reason == "player_changed"
    script.write_text(BOT)
    assert run().complete


@every_format
@pytest.mark.parametrize("kept", [0, 0.5, 0.999])
def test_a_finished_file_that_was_cut_is_not_called_whole(tmp_path, suffix, kept):
    path = tmp_path / f"rows{suffix}"
    RUNS["simulate"](out=path)
    os.truncate(path, int(path.stat().st_size * kept))
    error = refusal(dk.RunError, RUNS["simulate"], out=path, resume=True)
    assert error.reason == ("no_record" if suffix == ".parquet" else "file_changed")


@pytest.mark.parametrize("rows", ["games", "moves"])
def test_a_record_with_no_fingerprints_is_checked_by_playing_again(tmp_path, rows):
    def run(at):
        seats = [partial(pick, at=at), "first"]
        return dk.simulate(ROUND, seats, games=20, rows=rows, out=path, resume=True)

    path = tmp_path / "rows.csv"
    whole, record = run(0), json.loads(beside(path, "meta.json").read_bytes())
    del record["run"]["fingerprints"], record["bytes"]
    beside(path, "meta.json").write_text(json.dumps(record))
    assert refusal(dk.RunError, run, -1).reason == "file_changed"
    assert run(0) == whole
