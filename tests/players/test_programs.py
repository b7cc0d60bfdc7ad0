"""Other programs in a seat, and `domino bot` on the other side."""

import json
import os
import re
import shlex
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

import dominokit as dk
from dominokit import cli
from dominokit._players import program
from dominokit._players.table_game import TableGame
from dominokit.cli._request import Request
from dominokit.env import VectorEnv
from running import DOMINO, PATIENCE, posix_only, started, wait_until
from tables import FORMAT_2_SAVE, GAMES, ROOT, refusal

#: It notes its process and a child's, and then does as it is told with each line.
SCRIPT = """
import json, os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdin=-3, stdout=-3, stderr=-3)
with open({pids!r}, "a") as pids:
    print(os.getpid(), child.pid, file=pids)
for line in sys.stdin:
    asked = json.loads(line)
    {answer}
time.sleep(600)
"""
FIRST = 'print(asked["legal"][0], flush=True)'


class Bot:
    def __init__(self, folder):
        self.script, self.noted = folder / "my bot.py", folder / "pids"

    def that(self, answer):
        self.script.write_text(SCRIPT.format(pids=str(self.noted), answer=answer))
        return shlex.join([sys.executable, "-I", str(self.script)])

    def is_gone(self):
        pids = self.noted.read_text().split()
        return bool(pids) and not any(map(is_running, pids))


def is_running(pid):
    with suppress(OSError):
        os.kill(int(pid), 0)
        stat = Path(f"/proc/{pid}/stat")
        return not stat.exists() or ") Z" not in stat.read_text()
    return False


@pytest.fixture
def bot(tmp_path):
    if os.name != "posix":
        pytest.skip("needs process groups")
    made = Bot(tmp_path)
    yield made
    wait_until(made.is_gone)


def first_legal(view, rng):
    return view.legal_moves()[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_match_through_the_bot_equals_the_native_one(game):
    rules = game(**{"length": "short"} if "length" in game().options() else {"target": 40})
    through = f"exec:{shlex.join([*DOMINO, 'bot', '--player', 'learned'])}"
    rows = [
        dk.match(rules, [player, "first"], deals=1, seed=0, rows="moves").rows
        for player in (through, "learned")
    ]
    assert rows[0]["move"].tolist() == rows[1]["move"].tolist()


def test_the_bot_in_the_docs_plays(tmp_path):
    page = (ROOT / "docs" / "players.md").read_text(encoding="utf-8")
    (tmp_path / "bot.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    seats = f"exec:{shlex.join([sys.executable, str(tmp_path / 'bot.py')])},random"
    out = cli.run(
        ["match", "--game=block", "--seats", seats, "--deals=30", "--seed=0", "--json"], env={}
    ).out
    assert json.loads(out)["entrants"][0]["win_rate_ci"][0] > 0.5


def test_it_plays_on_an_executor_and_is_stopped_with_its_children(bot):
    with ThreadPoolExecutor(2) as pool:
        run = dk.simulate(
            dk.Draw(),
            ["exec:" + bot.that(FIRST), "first"],
            games=12,
            seed=0,
            executor=pool,
            chunk=4,
        )
    same = dk.simulate(dk.Draw(), [first_legal, "first"], games=12, seed=0)
    assert (run.moves, run.seats[0].mean_score) == (same.moves, same.seats[0].mean_score)


def test_an_environments_program_is_stopped_with_it(bot):
    env = VectorEnv(dk.Block(), [None, "exec:" + bot.that(FIRST)], 4)
    env.reset(0)
    for _ in range(5):
        env.step(env.actions_of("first"))
    assert not bot.is_gone()


def test_a_request_tells_nothing_of_the_hidden_tiles(bot):
    program = dk.Program(
        bot.that(f"print(line, file=open({str(bot.script) + '.log'!r}, 'a'), end=''); {FIRST}")
    )
    deals = [dk.Deal(["6-6 6-1", one], other) for one, other in (("1-0", "2-2"), ("2-2", "1-0"))]
    games = [
        dk.Game(dk.Draw(lead="rotate"), 2, seed=seed, deal=deal) for seed, deal in enumerate(deals)
    ]
    with program:
        for game, player_seed in (games[0], 0), (games[1], 0), (games[0], 1):
            dk.computer_move(game, program, player_seed=player_seed)
    one, other, reseeded = map(json.loads, Path(f"{bot.script}.log").read_text().splitlines())
    assert one == other == reseeded | {"seed": one["seed"]} != reseeded
    assert (one["view"], one["legal"]) == (games[0].view(0).to_dict(), ["p102.0", "p22.0"])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("sys.exit(3)", "exit code 3"),
        ("time.sleep(600)", "no answer in"),
        ("[sys.stdout.write('x' * 999) for _ in iter(int, 1)]", "more than 1000 bytes"),
        ("print('p0.9', flush=True)", 'answered "p0.9"'),
        ("os.write(1, b'\\xff\\x1b\\n')", "not among the legal moves"),
    ],
)
def test_a_fault_is_a_player_error_with_the_save_and_its_last_words(bot, answer, cause):
    command = bot.that(
        f"print('.' * 10**6, '\\x1b[2Jdying', file=sys.stderr, flush=True); {answer}"
    )
    seconds = 3 if "sleep" in answer else PATIENCE
    error = refusal(
        dk.PlayerError,
        dk.simulate,
        dk.Draw(),
        [dk.Program(command, seconds=seconds), "first"],
        seed=0,
    )
    assert cause in str(error)
    assert dk.decode(error.save).to_play == 0
    assert "dying" in error.details["stderr"] and len(error.details["stderr"]) <= 2000
    assert "\x1b" not in "".join([str(error), *error.__notes__])


def test_the_command_shows_a_fault_in_either_language(bot):
    seats = "exec:" + bot.that("sys.exit('broken, sorry')") + " 'a,b', classic"
    for language, cause in ("en", "exit code 1"), ("ja", "終了コード 1"):
        code, _, err = cli.run(["play", "--seats", seats, "--seed=0", "--lang", language], env={})
        assert (code, cause in err, err.endswith("\nbroken, sorry\n")) == (1, True, True)


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_run_and_the_program(bot, number):
    seats = f"exec:{bot.that('time.sleep(600)')},classic"
    with started([*DOMINO, "match", "--seats", seats, "--timeout", "600"]) as process:
        wait_until(lambda: bot.noted.exists() and bot.noted.read_text())
        process.send_signal(number)
        assert process.wait(PATIENCE) == 128 + number


@posix_only
def test_a_run_that_is_killed_takes_the_program_with_it(bot):
    seats = f"exec:{bot.that('time.sleep(600)')},classic"
    with started([*DOMINO, "match", "--seats", seats, "--timeout", "600"]) as process:
        wait_until(lambda: bot.noted.exists() and bot.noted.read_text())
        assert not bot.is_gone()
        process.kill()
        wait_until(bot.is_gone)


def test_to_windows_an_apostrophe_and_a_backslash_are_letters(monkeypatch):
    monkeypatch.setattr(program, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    seats = r"""exec:C:\O'Neil\bot.exe "D:\a, b\",exec:C:\O'Neil\other.exe"""
    names = Request({"seats": seats}, None, None, {}, None).seat_names()
    assert [dk.Program(name.removeprefix("exec:"))._words for name in names] == [
        [r"C:\O'Neil\bot.exe", "D:\\a, b\\"],
        [r"C:\O'Neil\other.exe"],
    ]


def test_a_run_with_no_seed_deals_from_a_secret_that_the_program_is_not_told(bot, tmp_path):
    log = tmp_path / "heard"
    noting = f"print(line, sys.argv, os.environ, file=open({str(log)!r}, 'a')); {FIRST}"
    run = partial(dk.simulate, dk.Draw(), ["exec:" + bot.that(noting), "first"], games=3)
    one, other = run(rows="games"), run()
    assert len(one.seeds.secret) >= 22 and one.seeds.secret != other.seeds.secret
    assert one.seeds.secret not in log.read_text()
    assert run(seed=one.seeds.secret) == one
    assert run(seed=0).seeds == dk.simulate(dk.Draw(), ["first"] * 2, games=3, seed=0).seeds


@pytest.mark.parametrize("command", ["simulate", "match", "tournament", "compare --change=hand=5"])
def test_the_command_prints_the_secret_that_repeats_it(bot, tmp_path, command):
    count = "--games=2" if command[0] in "sc" else "--deals=2"
    args = [*command.split(), count, "--game=draw", f"--seats=exec:{bot.that(FIRST)},first"]
    drawn, again = tmp_path / "drawn.csv", tmp_path / "again.csv"
    secret = cli.run([*args, f"--out={drawn}"], env={}).err.removeprefix("Seed: ").strip()
    assert cli.run([*args, f"--out={again}", "--seed", secret], env={}).code == 0
    assert drawn.read_text() == again.read_text()
    assert f"\n{secret}-1," in drawn.read_text()


def test_no_process_is_shown_two_seats(bot, tmp_path):
    log = tmp_path / "seats"
    noting = f"print(os.getpid(), asked['view']['seat'], file=open({str(log)!r}, 'a')); {FIRST}"
    dk.match(dk.Draw(), ["exec:" + bot.that(noting), "first"], deals=3)
    processes, seats = zip(*map(str.split, set(log.read_text().splitlines())), strict=True)
    assert (len(set(processes)), sorted(seats)) == (2, ["0", "1"])


def test_there_is_no_shell(tmp_path):
    game = dk.Game(dk.MexicanTrain(), 4, seed=2026)
    error = refusal(
        dk.PlayerError, dk.computer_move, game, dk.Program(f"no-such-bot; touch {tmp_path}/x")
    )
    assert ("could not be started" in str(error), list(tmp_path.iterdir())) == (True, [])
    for command in "", "'open", "a\0":
        assert refusal(dk.BadValue, dk.Program, command).reason == "not_a_command"


def test_no_save_or_single_name_starts_a_program(tmp_path):
    name = f"exec:touch {tmp_path}/x"
    save = json.dumps(json.loads(FORMAT_2_SAVE) | {"seats": ["human", name]})
    assert refusal(dk.BadSave, TableGame.decode, save).reason == "not_a_player"
    assert (
        refusal(dk.BadValue, TableGame.start, dk.Draw(), ["human", name]).reason == "not_a_player"
    )
    assert refusal(dk.BadValue, dk.computer_move, dk.decode(save), name).reason == "not_a_player"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("go", "not a JSON object"),
        ('{"view": 1}', "not a JSON object"),
        ('{"view": {}}', 'no "format"'),
    ],
)
def test_the_bot_refuses_a_bad_line_by_its_number(line, cause):
    good = json.dumps(
        {"view": dk.Game(dk.MexicanTrain(), 4, seed=2026).view(0).to_dict(), "seed": 1}
    )
    code, out, err = cli.run(["bot"], env={}, stdin=f"{good}\r\n\n{line}\n")
    assert (code, out, err.startswith("domino: line 3: "), cause in err) == (
        1,
        "p156.0\n",
        True,
        True,
    )
