"""What only a real process shows: pipes, consoles, exit codes and imports."""

import json
import os
import subprocess
import sys

import pytest

from dominokit import cli
from dominokit.limits import MOST_LONG_SAVE_BYTES
from tables import FORMAT_1_SAVE

DOMINO = [sys.executable, "-m", "dominokit"]
ENV = {**os.environ, "LC_ALL": "en_US.UTF-8", "PYTHONIOENCODING": "utf-8"}
HEAVY_PACKAGES = {
    "numpy",
    "rich",
    "pyarrow",
    "matplotlib",
    "distributed",
    "starlette",
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and terminals")


def domino(*args, stdin=b"", **env):
    return subprocess.run([*DOMINO, *args], input=stdin, capture_output=True, env=ENV | env)


@pytest.mark.parametrize(("line", "code"), [("deal -s 1", 0), ("check {", 1), ("nothing", 2)])
def test_the_process_does_what_the_function_does(line, code):
    done, result = domino(*line.split()), cli.run(line.split(), env=ENV)
    assert done.returncode == result.code == code
    assert done.stdout.decode().splitlines() == result.out.splitlines()
    assert done.stderr.decode().splitlines() == result.err.splitlines()


def test_the_function_leaves_the_processs_streams_alone(capfd):
    assert (cli.run(["deal"]).code, cli.run(["--wrong"]).code) == (0, 2)
    assert capfd.readouterr() == ("", "")


def test_standard_input_is_read_as_bytes():
    done = domino("replay", "--stdin", stdin=FORMAT_1_SAVE.replace("You", "花子").encode("utf-16"))
    assert done.stdout.decode().startswith("1. 花子 laid 12–9")


@posix_only
@pytest.mark.parametrize("line", ["deal -s 1", "play -s 1 --moves"])
def test_a_closed_pipe_is_quiet(line):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run([*DOMINO, *line.split()], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
def test_too_large_a_save_is_refused_without_reading_the_rest(tmp_path):
    path = tmp_path / "large.json"
    path.touch()
    os.truncate(path, 4 * MOST_LONG_SAVE_BYTES)
    with path.open("rb", buffering=0) as file:
        done = subprocess.run([*DOMINO, "check", "--stdin"], stdin=file, capture_output=True)
        # The child shares this file's offset.
        assert file.tell() < 2 * MOST_LONG_SAVE_BYTES
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"1 MiB" in done.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_a_pipe_gets_utf_8_whatever_the_locale(encoding):
    save = FORMAT_1_SAVE.replace("You", "花😀").encode()
    told = domino("replay", "--stdin", stdin=save, PYTHONIOENCODING=encoding)
    assert (told.returncode, told.stderr) == (0, b"")
    assert "花😀 laid 12–9" in told.stdout.decode()
    checked = domino("check", "--stdin", "--json", stdin=save, PYTHONIOENCODING=encoding)
    assert json.loads(checked.stdout.decode())["players"][0] == "花😀"


@posix_only
def test_simulate_shows_progress_only_on_a_terminal():
    args = ["simulate", "--game", "draw", "--games", "123", "-s", "0", "--json"]
    assert cli.run(args).err == ""
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as stderr:
        env = ENV | {"TERM": "xterm", "COLUMNS": "80"}
        done = subprocess.run([*DOMINO, *args], stdout=subprocess.PIPE, stderr=stderr, env=env)
        os.set_blocking(screen, False)
        assert b"123/123" in shown.read(65536)
    assert json.loads(done.stdout)["games"] == 123


@pytest.mark.parametrize(
    "code", ["import dominokit", "from dominokit import cli; cli.run(['deal', '--lang', 'en'])"]
)
def test_starting_loads_no_heavy_package(code):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "dominokit._core" in loaded
    assert not loaded & HEAVY_PACKAGES
