"""What people have stored or written against still works. The data here is never rewritten."""

import base64
import filecmp
import io
import json
import pickle
import re
import shutil
import subprocess
import sys
import traceback
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import dominokit as dk
import promises
import public
from dominokit import cli, env
from dominokit._players.table_game import TableGame
from dominokit._runs.execution.executors import play_chunk
from dominokit.words import Words
from promises import PROMISED, stored
from running import stop_at
from tables import GAMES, QUICK_PLAYERS, play_to_the_end, refusal

TO_RECORD = "If it is meant, record it for good with `python tests/promises.py`"
#: How to ask today for the games of the runs that 0.1.0 stored.
AS_IT_WAS = {"seed": None, "first_seed": 7}
values = cache(promises.values)


@pytest.mark.parametrize("name", stored("saves"))
def test_a_stored_save_opens_and_is_written_alike(name):
    save, facts = stored("saves")[name].values()
    game = dk.decode(save)
    assert promises.facts(game) == facts
    assert (
        TableGame.decode(save).encode() if name.startswith("table") else dk.encode(game)
    ) == save


@pytest.mark.parametrize("name", stored("views"))
def test_a_stored_view_opens_from_its_dict_and_its_transcript(name):
    data, text = stored("views")[name].values()
    assert dk.View.from_dict(data).to_dict() == data
    told = dk.Transcript.parse(text).view(data["seat"]).to_dict()
    assert all(told[key] == data[key] for key in ("hand", "table", "totals", "legal_moves"))


def test_a_stored_table_keeps_its_players():
    table = TableGame.decode(stored("saves")["table"]["save"])
    assert (table.seats, table.player_seed) == (("human", "human", "expert:50", "random"), 9)


def test_every_game_and_format_is_stored():
    saves = [json.loads(each["save"]) for each in stored("saves").values()]
    kinds = {(1, None), *((version, game.game) for game in GAMES for version in (2, 3))}
    kinds.remove((2, "fives-and-threes"))
    kinds.add((4, "mexican-train"))
    assert {(save["v"], save.get("game")) for save in saves} == kinds
    assert set(stored("games")) == {f"{g.game} {player}" for g in GAMES for player in QUICK_PLAYERS}
    assert set(stored("pickles")) == set(values()), TO_RECORD


def comparable(value):
    if isinstance(value, dk.DominoError):
        return value.reason, value.details
    if isinstance(value, dk.Stream | dk.Interrupted):
        return value.__reduce__()
    if isinstance(value, env.Encoding):
        return value.rules, value.seats, value.version
    if isinstance(value, env.VectorEnv):
        if value._native is None:
            value.reset(0)
        return [comparable(value.step(value.actions_of("random"))) for _ in range(30)]
    if isinstance(value, env.Step):
        return [array.tolist() for array in value]
    if isinstance(value, dk.Review):
        # Its chances may improve with the expert.
        return [(each.view, each.move) for each in value.judgements]
    if isinstance(value, Words):
        return value.say("seat.you")
    if hasattr(value, "agent_iter"):
        while not value.last()[2]:
            value.step(value.last()[0]["action_mask"].argmax())
        return value.game, value.rewards
    return value


def test_a_stored_class_or_function_is_found_under_its_old_name():
    lines = promises.stored_lines("pickled-names")
    assert promises.pickled_names() <= lines, TO_RECORD
    today = public.written_in_python()
    for name, module, inside in map(str.split, lines):
        # A GLOBAL of protocol 4, which may name a class's member.
        assert pickle.loads(f"\x80\x04c{module}\n{inside}\n.".encode("latin-1")) is today[name]


def modules_named_by(value):
    named = set()

    class Watching(pickle.Unpickler):
        def find_class(self, module, name):
            named.add(module)
            return super().find_class(module, name)

    Watching(io.BytesIO(pickle.dumps(value))).load()
    return {module for module in named if module.startswith("dominokit")}


@pytest.mark.parametrize("name", stored("pickles"))
def test_a_new_pickle_names_only_public_modules(name):
    # The native module is one file, which cannot move.
    named = modules_named_by(values()[name])
    assert named and not {module for module in named if "._" in module} - {"dominokit._core"}


def test_a_class_or_function_is_pickled_under_its_public_path():
    for name, value in public.exported().items():
        if name in public.written_in_python():
            assert modules_named_by(value) == {f"dominokit.{name}".rpartition(".")[0]}, name


def test_a_traceback_names_an_error_by_its_public_path():
    (line,) = traceback.format_exception_only(values()["IllegalMove"])
    assert line.startswith("dominokit.IllegalMove: ")


def test_a_new_pickle_loads_in_a_new_process():
    code = "import pickle, sys; print(len(pickle.load(sys.stdin.buffer)))"
    given = pickle.dumps(promises.values())
    assert int(subprocess.check_output([sys.executable, "-c", code], input=given)) == len(values())


def test_an_old_name_is_found_before_the_package_is_imported():
    code = r"import pickle; print(pickle.loads(b'cdominokit._simulation.match\nmatch\n.').__name__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "match\n"


@pytest.mark.parametrize("name", stored("pickles"))
def test_a_stored_pickle_loads(name):
    loaded, made = pickle.loads(base64.b64decode(stored("pickles")[name])), values()[name]
    assert (type(loaded), comparable(loaded)) == (type(made), comparable(made))


@pytest.mark.parametrize("name", stored("games"))
def test_a_quick_player_plays_its_stored_game(name):
    (game, player), (totals, save) = name.split(), stored("games")[name].values()
    end = play_to_the_end(dk.Game(dk.Rules.named(game), 3, seed=2026), player, player_seed=1)
    assert (list(end.totals), dk.encode(end)) == (totals, save)
    run = dk.simulate(end.rules, [player] * 3, games=1, first_seed=2026, player_seed=1, saves=True)
    assert dk.decode(run.saves[0]).moves == end.moves


def unfinished(directory, **changes):
    shutil.copy(PROMISED / "rows.csv.partial", directory)
    note = json.loads((PROMISED / "rows.csv.checkpoint").read_bytes())
    note["run"] |= changes
    (directory / "rows.csv.checkpoint").write_text(json.dumps(note))
    return directory / "rows.csv"


@pytest.mark.parametrize("changes", [{}, {"generator": "domino 0.0.0", "expert_revision": 0}])
def test_a_stored_checkpoint_resumes(tmp_path, changes):
    path, whole = unfinished(tmp_path, **changes), tmp_path / "whole.csv"
    resumed = dk.simulate(**promises.RUN, out=path, resume=True)
    assert resumed == dk.simulate(**promises.RUN | AS_IT_WAS, out=whole)
    assert path.read_bytes() == whole.read_bytes()
    # The checkpoint claims an hour, which a run that began again would not inherit.
    assert resumed.seconds >= 3600


@pytest.mark.parametrize("kind", promises.OTHER_RUNS)
def test_a_stored_checkpoint_of_each_kind_resumes(tmp_path, kind):
    run, path, whole = promises.OTHER_RUNS[kind], tmp_path / f"{kind}.csv", tmp_path / "whole.csv"
    for ending in ("partial", "checkpoint"):
        shutil.copy(PROMISED / f"{kind}.csv.{ending}", tmp_path)
    reached = []
    assert run(out=path, resume=True, progress=lambda done, _: reached.append(done)) == run(
        out=whole, **AS_IT_WAS
    )
    # A file keeps the columns with which it was begun.
    columns = pd.read_csv(PROMISED / f"{kind}.csv.partial", nrows=0).columns
    assert pd.read_csv(path, dtype=str).equals(pd.read_csv(whole, dtype=str)[columns])
    assert min(reached) > promises.DEALS_STORED


@pytest.mark.parametrize("name", ["finished", "finished-with-sums"])
def test_a_stored_file_is_known_to_be_complete(tmp_path, name):
    for ending in ("csv", "csv.meta.json"):
        shutil.copy(PROMISED / f"{name}.{ending}", tmp_path)
    path = tmp_path / f"{name}.csv"
    before = path.stat()
    assert dk.simulate(**promises.RUN, out=path, resume=True) == dk.simulate(
        **promises.RUN | AS_IT_WAS
    )
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("seeds", [{}, {"seed": None}, AS_IT_WAS], ids=str)
def test_an_old_run_can_be_stopped_and_resumed_again_and_again(tmp_path, seeds):
    run = partial(dk.simulate, **promises.RUN | seeds, out=unfinished(tmp_path), resume=True)
    refusal(dk.Interrupted, run, progress=stop_at(1))
    assert run().seeds == run().seeds == range(7, 47)


@pytest.mark.parametrize("name", ["finished", "finished-with-sums"])
@pytest.mark.parametrize("lost", [1, 500])
def test_a_stored_file_that_was_cut_is_refused(tmp_path, name, lost):
    shutil.copy(PROMISED / f"{name}.csv.meta.json", tmp_path)
    path = tmp_path / f"{name}.csv"
    path.write_bytes((PROMISED / path.name).read_bytes()[:-lost])
    error = refusal(dk.RunError, dk.simulate, **promises.RUN, out=path, resume=True)
    assert error.reason == "file_changed"


def test_a_stored_match_that_parted_partners_is_refused_and_kept(tmp_path):
    stored_files = [shutil.copy(each, tmp_path) for each in PROMISED.glob("parted.csv.*")]
    run = partial(promises.LATER_RUNS["scrambled"], out=tmp_path / "parted.csv", resume=True)
    assert refusal(dk.RunError, run).reason == "partners_were_parted"
    assert all(filecmp.cmp(each, PROMISED / Path(each).name, False) for each in stored_files)


@pytest.mark.parametrize("kind", promises.LATER_RUNS)
def test_a_later_stored_run_resumes_or_is_known_to_be_complete(tmp_path, kind):
    for each in PROMISED.glob(f"{kind}*.csv*"):
        shutil.copy(each, tmp_path)
    run, reached = promises.LATER_RUNS[kind], []
    resume = partial(run, seed=None, resume=True, progress=lambda done, _: reached.append(done))
    path, whole = tmp_path / f"{kind}.csv", tmp_path / f"{kind}-whole.csv"
    assert resume(out=path) == resume(out=whole) == run(out=tmp_path / "again.csv")
    assert path.read_bytes() == whole.read_bytes()
    assert min(reached) > promises.DEALS_STORED


def has_gained_defaults(line):
    """Whether a promised call, such as `f(a, b)`, still names the first parameters."""
    call = re.fullmatch(r"(\w+)\(([\w, ]+)\)", line)
    today = public.signature(getattr(dk, call[1], None)) if call else None
    if today is None:
        return False
    names = call[2].split(", ")
    return list(today.bind(*names).arguments) == names


def test_nothing_public_is_removed_or_changed():
    gone = promises.stored_lines("interface") - promises.interface()
    broken = sorted(line for line in gone if not has_gained_defaults(line))
    assert not broken, "These were promised, and must be put back:\n" + "\n".join(broken)


def test_nothing_becomes_public_unrecorded():
    new = sorted(promises.interface() - promises.stored_lines("interface"))
    assert not new, f"This is new. {TO_RECORD}:\n" + "\n".join(new)


def test_the_parser_takes_each_promised_flag():
    lines = [
        line.split() for line in promises.stored_lines("interface") if line.startswith("domino ")
    ]
    for flag in {tuple(words[2:]) for words in lines if words[2:] and words[2].startswith("--")}:
        spelled = f"{flag[0]}=en" if "VALUE" in flag else flag[0]
        assert cli.run([spelled, "--version"], env={}).code == 0, flag


def test_a_stored_model_opens_under_its_name():
    model = dk.Model.load(promises.PROMISED / "model.safetensors")
    assert (model, model.name) == (promises.MODEL, "model:d848c8dd190e")


def test_every_feature_keeps_its_meaning():
    assert promises.features() == promises.stored_lines("features")


def test_a_stored_trunk_gives_the_same_answers_at_every_table():
    stored = np.load(PROMISED / "trunk-answers.npz")

    def as_stored(found, numbers):
        if not isinstance(found, float):
            return [as_stored(each, numbers) for each in found]
        number = next(numbers)
        # The order of a sum may change a float's last bits.
        assert abs(number - found) < 1e-6
        return number

    found = promises.trunk_answers(2).items()
    answers = {table: as_stored(each, iter(stored[table].tolist())) for table, each in found}
    assert promises.hashed(answers) == promises.stored_lines("trunk-answers")


def test_a_trunk_in_whole_numbers_gives_the_same_answers_to_the_bit():
    assert promises.hashed(promises.trunk_answers(3)) == promises.stored_lines("whole-answers")


def test_every_observation_keeps_its_cells():
    assert promises.observations() == promises.stored_lines("observations")


def test_a_worker_of_the_last_release_is_sent_the_function_that_tells_its_version():
    assert modules_named_by(play_chunk) == {"dominokit._runs.executors"}
