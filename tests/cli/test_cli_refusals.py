"""A refusal has its exit code and its cause, and prints nothing on standard output."""

import pytest

from dominokit import cli
from tables import FORMAT_1_SAVE, refusal


def refused(code, args, stdin=""):
    result = cli.run(args, env={"LANG": "en"}, stdin=stdin)
    assert (result.code, result.out) == (code, "")
    assert result.err.startswith("domino: ")
    assert result.err.replace("\n", "").isprintable()
    return result.err


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("", "name a command"),
        ("shuffle", '"shuffle"'),
        ("\x1b[2J", "no command"),
        ("deal more", '"more"'),
        ("deal --see 1", "--see"),
        ("deal --seed", "--seed needs a value"),
        ("deal --players one", '"one"'),
        ("deal --seed 1.5", '"1.5"'),
        ("deal --seed -1", "0 to 4294967295"),
        ("deal --seed 4294967296", "0 to 4294967295"),
        ("deal --json=yes", "--json takes no value"),
        ("deal --players 1", "2 to 8"),
        ("deal --players 9", "2 to 8"),
        ("deal --set 6", "12"),
        ("deal --length long", "short"),
        ("deal --lang fr", "en, es, ja"),
        ("deal --games 5", "does not take --games"),
        ("deal --game bingo", "chicken-foot"),
        ("deal --game draw --players 9", "2 to 8"),
        ("deal --game draw --hand 15", "the most is 14"),
        ("deal --game block --teams --players 3", "needs 4"),
        ("deal --game block --reserve 1", '"reserve"'),
        ("play --seats classic,nobody", '"nobody"'),
        ("play --seats classic,classic --players 3", "--players is 3"),
        ("check", "give a save"),
        ("replay", "give a save"),
        ("check {} --stdin", "once"),
        ("simulate --games 0", "--games"),
        ("simulate --threads 0", "--threads"),
        ("simulate --first-seed 4294967295 --games 2", "lower seed"),
    ],
    ids=ascii,
)
def test_a_wrong_command(line, told):
    assert told in refused(2, line.split())


@pytest.mark.parametrize("command", ["check", "replay", "check --json"])
@pytest.mark.parametrize(
    ("save", "told"),
    [
        ("{", "not JSON"),
        (FORMAT_1_SAVE.replace("p156.0", "p156.0,d,d"), "move 3: "),
        (FORMAT_1_SAVE.replace("p156.0", "\\u001b[2J"), "move 1: "),
        (FORMAT_1_SAVE.replace('"v":1', '"v":9'), "upgrade"),
        ("[" * 10_000, "nested"),
        (FORMAT_1_SAVE.ljust(2**21), "1 MiB"),
    ],
    ids=lambda text: text[:10],
)
def test_a_refused_save(command, save, told):
    assert told in refused(1, [*command.split(), save])
    assert told in refused(1, [*command.split(), "--stdin"], stdin=save)


def test_a_file_that_cannot_be_read(tmp_path):
    assert "missing.json" in refused(1, ["check", "--file", str(tmp_path / "missing.json")])
    assert tmp_path.name in refused(1, ["check", "--file", str(tmp_path)])


def test_a_path_given_as_the_save(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(FORMAT_1_SAVE, encoding="utf-8")
    assert "--file" in refused(2, ["check", str(path)])


def test_a_game_is_given_up_at_the_move_limit(monkeypatch):
    # No real game comes near the limit.
    monkeypatch.setattr("dominokit.cli._one_game.MOST_MOVES", 50)
    assert "after 50 moves" in refused(1, ["play", "--seed", "1", "--moves"])


def test_run_takes_a_list():
    assert "list of strings" in str(refusal(TypeError, cli.run, "deal"))
