"""`domino table`, played through its streams."""

import io
import json
import os
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

import dominokit as dk
from dominokit import cli
from dominokit._players.table_game import TableGame
from dominokit.cli._dispatch import dispatch
from dominokit.cli._streams import Streams
from dominokit.sounds import Sounds
from dominokit.words import Words
from tables import play_to_the_end

#: You hold 6-4 and 4-3, which fit either end of the computer's 4-4.
DRAW_7 = "--game draw --seed 7"


class Keyboard(io.BytesIO):
    """A terminal's input, at which the last line is followed by Ctrl-C."""

    def isatty(self):
        return True

    def readline(self, size=-1):
        if line := super().readline(size):
            return line
        raise KeyboardInterrupt


class Display(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    # Whole games would spend their time waiting for the disk.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def table(flags="", typed="", **env):
    named = [] if env.keys() & {"HOME", "XDG_STATE_HOME"} else ["--file", "game.json"]
    return cli.run(["table", *named, *flags.split()], env={"LANG": "en", **env}, stdin=typed)


def at_terminal(flags, typed, **env):
    streams = Streams(Keyboard(typed.encode()), Display(), io.StringIO())
    args = ["table", "--file", "game.json", "--pace", "0", *flags.split()]
    return dispatch(args, {"LANG": "en", **env}, streams), streams.out.getvalue()


def saved(file):
    return TableGame.decode(file.read_bytes())


def arrange(file, rules, hands, boneyard=(), moves=""):
    computers = [False] + [True] * (len(hands) - 1)
    deal = dk.Deal(hands, boneyard)
    game = dk.Game(rules, len(hands), seed=1, computers=computers, deal=deal, moves=moves)
    file.write_text(dk.encode(game))


def script(table_game):
    """What people type to make their last legal move each time, and the game that it leads to."""
    lines, shown = [], None
    while (game := table_game.game).phase != "finished":
        shown = shown if shown == game.to_play else None
        if table_game.awaits_computer:
            table_game = table_game.play_computer()
            continue
        if len(game.people) > 1 and shown != game.to_play:
            lines.append("")
            shown = game.to_play
        move = game.legal_moves()[-1]
        places = sum(each.tile == move.tile for each in game.legal_moves())
        if move.tile is None:
            lines.append({dk.DRAW: "d", dk.PASS: "", dk.STOP: "s", dk.NEXT: ""}[move])
        else:
            lines += [str(move.tile), *["abcefgijklmnor"[places - 1]] * (places > 1)]
        table_game = table_game.play(move)
    return "".join(f"{line}\n" for line in lines), table_game


@pytest.mark.parametrize(
    ("rules", "seats", "language"),
    [
        (dk.MexicanTrain(set=9, length="short", opening="train"), "human,classic,human", "en"),
        (dk.MexicanTrain(set=9, length="short"), "human" + ",first" * 7, "ja"),
        (dk.Draw(), "human,expert:50", "ja"),
        (dk.Block(target=50), "random,human", "en"),
        (dk.AllFives(teams=True, target=100), "human,classic,human,classic", "ja"),
        (dk.ChickenFoot(length="short"), "human,heaviest,random", "en"),
        (dk.MexicanTrain(set=9, length="short", opening="train"), "human,classic,human", "es"),
        (dk.Rules.preset("dominican"), "human,classic,classic,classic", "es"),
    ],
)
def test_a_whole_game_in_80_columns(rules, seats, language, file):
    start = TableGame.start(rules, seats.split(","), seed=5, player_seed=9)
    file.write_text(start.encode())
    typed, end = script(start)
    code, out, err = table(f"--lang {language}", typed)
    assert (code, err, saved(file)) == (0, "", end)
    you = end.game.people[0] if len(end.game.people) == 1 else None
    assert Words(language).status(end.game, you) in out
    assert max(map(cell_len, out.splitlines())) <= 80
    assert not re.search("[\x1b{]|Tap|Toca |タップ", out)


def test_the_casual_game(file):
    out = table(DRAW_7).out
    assert (saved(file).seats, saved(file).game.rules) == (("human", "first"), dk.Draw())
    assert "Double-six" in out and "You: 7 tiles" in out
    assert "Computer 2 led 4–4.\n" in out and "left 4, right 4" in out
    assert "Can lay  a) [6|4]  b) [4|3]\n  Cannot   [6|2] [5|3] [3|2] [3|0] [1|1]\n" in out
    assert not any(f"[{t.high}|{t.low}]" in out for t in saved(file).game.hands[1])


@pytest.mark.parametrize(
    "typed",
    [
        "6-4\nb\n",
        "a\nright",
        "46 r\n",
        "b\n\na\nz\nb\n",
        "4-3\n6-4\nb\n",
        "\ufeff６ー４\r\nｂ\r\n",
        "6-4\r\nb\r\n".encode("utf-16"),
        b"\xff\x00\n" + b"x" * 100_000 + b"\n64 b\n",
    ],
    ids=range(8),
)
def test_laying_a_tile_that_fits_two_places(typed, file):
    assert table(DRAW_7, typed).code == 0
    assert saved(file).game.moves[1] == dk.Lay("6-4", 1)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("d", "fits, so a tile must be laid"),
        ("p", "fits, so a tile must be laid"),
        ("6-6", "You do not hold 6-6"),
        ("1-1", "1-1 fits no open number"),
        ("[red]\x1b[2J", '"[red]\ufffd[2j" is not a move'),
        ("6-4", "a) the left end (needs 4)   b) the right end (needs 4)"),
        ("6-4 top", '"top" is not one of its places'),
        ("?", "rank your moves"),
        ("h", "4–3 on the left end"),
        ("q\n6-4 a", "The game is saved"),
    ],
)
def test_what_makes_no_move(typed, answer, file):
    code, out, _ = table(DRAW_7, f"{typed}\n")
    assert (code, saved(file).game.move_count) == (0, 1)
    assert answer in out.partition("\n> ")[2]


def test_a_refusal_names_the_place(file):
    hands = [["9-1", "9-2", "4-3"], ["9-4", "8-8", "7-7"]]
    arrange(file, dk.MexicanTrain(set=9), hands, moves=[dk.Lay("9-1", 0), dk.Lay("9-4", 1)])
    assert "Computer 2's train is another seat's" in table(typed="43\n").out


def test_a_draw_the_end_and_playing_again(file, monkeypatch):
    played = []
    monkeypatch.setattr(Sounds, "play", lambda self, kind: self.muted or played.append(kind))
    arrange(file, dk.Draw(), [["6-6", "1-0"], ["6-5", "3-3", "3-2"]], ["5-1", "4-4", "4-2"])
    out = table("--sound", "66\n65\n").out
    assert played[:2] == ["shuffle", "lay"]
    assert "You led 6–6.\nComputer 2 laid 6–5" in out
    assert "You drew 5–1." in table(typed="\n").out
    typed, end = script(saved(file))
    played.clear()
    out = table(typed=f"{typed}\nn\n").out
    assert not played and saved(file) == end
    assert re.search(r"\nComputer 2  .*\[3\|3\]", out) and out.count("Play again?") == 2
    assert re.search(rf"\nYou +0 +{end.game.totals[0]} +{end.game.totals[0]}\n", out)
    table(typed="y\n")
    assert (saved(file).game.deal, saved(file).game.phase) == (None, "playing")


def test_a_hand_is_shown_only_on_the_alternate_screen(file):
    code, out = at_terminal(f"{DRAW_7} --names Ann,Ben", "\na\n\na\na\n\n", NO_COLOR="1")
    parts = re.split(r"\x1b\[\?1049[hl]", out)
    public, private = "".join(parts[::2]), parts[1::2]
    assert [re.findall(r"(\w+)'s hand", part) for part in private] == [["Ben"], ["Ann"], ["Ben"]]
    assert "Ben led 4–4." in public and "Ann laid 6–4 on the left end." in public
    held = [tile for hand in saved(file).game.hands for tile in hand]
    assert not any(f"[{tile.high}|{tile.low}]" in public for tile in held)
    assert code == 130 and "The game is saved" in parts[-1]
    assert not re.search(r"\x1b\[[0-9;]*m", out)


def test_tiles_that_cannot_be_laid_are_dimmed():
    dimmed = re.findall(r"\x1b\[2m\[(.\|.)\]", at_terminal(DRAW_7, "")[1])
    assert dimmed == ["6|2", "5|3", "3|2", "3|0", "1|1"]


@pytest.mark.parametrize(
    ("flags", "seats", "names"),
    [
        ("", "human classic classic classic", ",,,"),
        ("--names Ann、花子 --players 3", "human human classic", "Ann,花子,"),
        ("--names A,B,C,D,E", "human " * 5, "A,B,C,D,E"),
        ("--seats random,you --names Ann", "random human", ",Ann"),
        ("--seats random,human --names Hal,Ann", "random human", "Hal,Ann"),
    ],
)
def test_who_sits_where_and_the_same_flags_resume(flags, seats, names, file):
    table(f"{flags} -s 1")
    assert saved(file).seats == tuple(seats.split())
    assert saved(file).game.players == tuple(names.split(","))
    assert table(f"{flags} -s 1").out.startswith("Going on")


@pytest.mark.parametrize(
    "flags",
    [
        "--seats human,os:getcwd",
        "--names A,B,C --players 2",
        "--players 9",
        "--json",
        "--seats human,human,first,first --names ,,Ben",
    ],
)
def test_a_wrong_command_writes_nothing(flags, tmp_path):
    assert table(flags)[:2] == (2, "")
    assert not [*tmp_path.iterdir()]


def test_a_game_goes_the_same_way_in_one_sitting_or_two(file):
    flags = f"{DRAW_7} --seats human,random --player-seed 3"
    table(flags, "a\na\na\na\n")
    whole = saved(file)
    file.unlink()
    table(flags, "a\na\n")
    table("--hand 7 --no-teams", "a\na\n")
    assert saved(file) == whole and whole.game.move_count > 3


@pytest.mark.parametrize(
    "flags", ["--game block", "--seed 8", "--set 9", "--players 3", "--names Ann", "--toes 3"]
)
def test_a_named_file_keeps_its_game_against_other_flags(flags, file):
    table(DRAW_7)
    before = file.read_bytes()
    code, out, err = table(flags)
    assert (code, out, file.read_bytes()) == (1, "", before)
    assert flags.split()[0] in err and "--new" in err


def test_starting_anew_keeps_each_unfinished_game(file):
    for seed in (1, 2, 3):
        out = table(f"--game block --seed {seed} --new").out
    assert "domino table --file game-2.json" in out
    games = [saved(file.with_stem(stem)).game for stem in ("game-1", "game-2", "game")]
    assert [game.seed for game in games] == [1, 2, 3]


def test_starting_anew_keeps_a_finished_game_in_a_named_file(file):
    finished = play_to_the_end(dk.Game(dk.Block(), 2, seed=1))
    file.write_text(dk.encode(finished))
    table("--game draw --new")
    assert saved(file.with_stem("game-1")).game == finished


def test_the_default_file(tmp_path):
    home, kept = str(tmp_path), tmp_path / ".local/state/dominokit/table.json"
    table(DRAW_7, "64 a\n", HOME=home)
    first = saved(kept)
    assert table(HOME=home).out.startswith("Going on")
    assert "table-1.json" in table("--game block -s 1", HOME=home).out
    assert (saved(kept.with_stem("table-1")), saved(kept).game.rules.game) == (first, "block")
    table(DRAW_7, HOME=home, XDG_STATE_HOME=str(tmp_path / "state"))
    assert (tmp_path / "state/dominokit/table.json").exists()
    code, _, err = cli.run(["table"], env={"LANG": "en"})
    assert code == 1 and "--file" in err


@pytest.mark.parametrize("flags", ["", "--new"])
@pytest.mark.parametrize("text", ["my notes", json.dumps({"name": "package"}), '{"v":1,"set":'])
def test_a_file_that_is_no_save_is_left_alone(flags, text, file):
    file.write_text(text)
    code, out, err = table(flags)
    assert (code, out, file.read_text()) == (1, "", text)
    assert "game.json is left as it is" in err


def test_a_change_by_another_table_is_not_overwritten(file):
    class Meddling(io.BytesIO):
        def readline(self, size=-1):
            table(typed="43 a\n")
            return b"64 a\n"

    streams = Streams(Meddling(), io.StringIO(), io.StringIO())
    assert dispatch(["table", "--file", "game.json", *DRAW_7.split()], {}, streams) == 1
    assert saved(file).game.moves[1] == dk.Lay("4-3", 0)


def test_a_failed_write_leaves_the_last_save_whole(file, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    table(DRAW_7)
    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    code, out, err = table(typed="64 a\n")
    assert (code, file.read_bytes()) == (1, before)
    assert "No space" in err and "You laid" not in out


def test_the_help_offers_human_seats_only_at_the_table():
    helps = [cli.run([command, "--help"], env={"LANG": "en"}).out for command in ("table", "play")]
    assert ["human" in each for each in helps] == [True, False]


def test_other_commands_load_neither_the_table_nor_the_sounds():
    code = "import sys, dominokit.cli as c; c.run(['deal']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "dominokit.cli._one_game" in loaded
    assert not loaded & {"dominokit.cli._table", "dominokit.sounds"}


@pytest.mark.parametrize("typed", ["6-4 izquierda", "pongo 6-4 en la punta izq", "6-4\na la izq"])
def test_a_language_has_its_own_words_to_type(typed):
    out = table(f"{DRAW_7} --lang es", f"robar\n{typed}\nsalir\nayuda\n").out
    assert "Ahora no: 4-3 encaja" in out
    assert "Pusiste 6–4 en la punta izquierda." in out
    assert "ayuda\n" not in out


@pytest.mark.parametrize(
    ("language", "typed", "is_yes"),
    [
        ("es", "s", True),
        ("es", "Sí", True),
        ("es", "si", True),
        ("en", "sí", True),
        ("es", "no", False),
    ],
)
def test_yes_is_as_any_language_spells_it(language, typed, is_yes, file):
    arrange(file, dk.Draw(), [["6-6"], ["1-0"]])
    table(f"--lang {language}", f"6-6\n{typed}\n")
    assert (saved(file).game.phase != "finished") == is_yes
