"""Titles, names and odd text: what is written is read as it was meant, or refused."""

import json
import os
import subprocess
import sys
import unicodedata
from itertools import groupby, islice

import pytest

import dominokit as dk
from dominokit import cli
from dominokit._game.typed import tidy
from dominokit._strings import STRINGS, catalogue
from dominokit._transcripts.lines import RULE_KEYS
from tables import positions, refusal

ROUND = "preset: dominican\nplayers: Ann, Ben, Cy, Di\nCy 6-6, 6-0\n"
WORDS = {
    *RULE_KEYS,
    *(
        word
        for each in STRINGS
        for words in catalogue(each, "TYPED").values()
        for word in words.split(", ")
    ),
    *("ben and cy", "ana y luis", "ann vs ben", "double six", "six four", "jugador", "de ann"),
    *("mex", "m", "mexican", "メキシカン", "own", "home", "left", "r", "hub", "arm", "x", "lays"),
    *("game", "players", "round", "totals", "first", "pips", "moves", "boneyard", "left out"),
    *("of ann", "on ann", "ann draw", "ann train", "the end", "1", "2", "64", "6-4", "yes"),
}


@pytest.mark.parametrize(
    "line",
    [
        *("totals 20, 190", "totls 20 190", "Totals 20-190", "- totals: 20, 190", "20, 190"),
        *('"totals","20, 190"', "So far: 20, 190", "round 2", "rnd 2", "Round two", "target 100"),
        *("teams", "teams no", "lead winner", "after block next", "leader Ben", "first Cy"),
        *("game draw", "preset cuban", "players Ann Ben", "hand Ann 54 63", "hnad Ann: 5-4 6-3"),
        *("Ann: 5-4 6-3", "Cy 6-6", "🁟", "totls: 1, 2" + "\nand so on" * 9),
    ],
)
def test_a_line_that_may_be_part_of_the_round_is_no_title(line):
    error = refusal(dk.BadTranscript, dk.Transcript.parse, f"Friday\n{line}\n{ROUND}")
    assert error.details["line"] == 2
    assert error.reason in ("key_without_colon", "mistyped_key", "not_a_title")


@pytest.mark.parametrize(
    "title",
    [
        *("Friday game 2", "Club night: table 3", "Game 2", "Game night", "Block party"),
        *("2024-05-03", "3/5/2024", "3.5.24", "May 3, 2024", "Sept 3", "25/12", "2024年5月3日"),
        *("Friday 7:15", "3 May, 6:05 pm", "2024-05-03T04:05:06", "Season 2023-24", "====="),
        *("Mexican Train", "First round of the cup", "Scores from Friday", "Played at Ann's"),
        *("Double-six league", "Ann & Cy v. Ben & Di", "Band night", "# totals 20, 190"),
    ],
)
def test_a_title_is_passed_over(title):
    assert dk.Transcript.parse(f"{title}\n{ROUND}") == dk.Transcript.parse(ROUND)


def test_two_keys_cannot_name_two_leaders():
    error = refusal(dk.BadTranscript, dk.Transcript.parse, f"leader: Cy\nfirst: Di\n{ROUND}")
    assert (error.reason, error.details["line"]) == ("two_leaders", 2)


@pytest.mark.parametrize(("told", "size"), [("6-3", 24), ("unknown", 24), ("none", 0)])
def test_a_boneyard_known_in_part_keeps_its_other_tiles(told, size):
    text = f"game: draw\nhand: 2\nhand 1: 6-6 1-0\nhand 2: 5-5 2-0\nboneyard: {told}"
    assert dk.Transcript.parse(text).view(0).boneyard_size == size


def trains(name, moves):
    return dk.Transcript.parse(f"game: mexican-train\nplayers: {name}, Ann\n{moves}")


@pytest.mark.parametrize("name", ["Mex", "M", "メキシカン", "Home", "Left", "Pass", "Ann Train"])
def test_a_players_name_means_their_train(name):
    for place in name, f"on {name}", f"{name}'s train":
        told = trains(name, f"{name} 12-9 {place}, Ann 12-8 mexican")
        assert told.moves == (dk.Lay("12-9", 0), dk.Lay("12-8", 2))


def test_a_name_that_could_be_either_is_refused():
    assert refusal(dk.BadTranscript, trains, "Mexican", "12-9 mexican").reason == "player_or_train"
    assert trains("Mexican", "12-9 mex").moves == (dk.Lay("12-9", 2),)
    assert trains('"Mexican"', "12-9 mexican").moves == (dk.Lay("12-9", 2),)
    for name in "Totals", "Pips", "Moves":
        text = f"game: block\nplayers: Ann, {name}\nAnn 5-5\n{name}: 5-3"
        assert refusal(dk.BadTranscript, dk.Transcript.parse, text).reason == "player_or_key"
        assert len(dk.Transcript.parse(text.replace(": 5-3", " 5-3")).moves) == 2


@pytest.mark.parametrize("rules", [dk.Draw(), dk.MexicanTrain(set=9), dk.ChickenFoot()], ids=repr)
def test_a_player_named_as_any_word_reads_back(rules):
    *_, played = islice(positions(dk.Game(rules, 2, seed=1)), 14)
    for name in sorted(WORDS | set(map(str.title, WORDS))):
        game = dk.Game(rules, [name, "Ann"], seed=1, moves=played.moves)
        read = dk.Transcript.parse(str(dk.Transcript.of(game)))
        assert (read.players, read.moves) == (game.players, game.moves)


@pytest.mark.parametrize("encoding", ["cp1252", "cp932", "ascii"])
def test_what_is_redirected_reads_back(encoding):
    def domino(*args, stdin):
        command, env = [sys.executable, "-m", "dominokit", *args, "--stdin"], dict(os.environ)
        env["PYTHONIOENCODING"] = encoding
        return subprocess.run(command, input=stdin, capture_output=True, env=env, check=True).stdout

    names = ["José", "花子", "😀"]
    written = domino(
        "replay", "--transcript", stdin=dk.encode(dk.Game(dk.Draw(), names, seed=1)).encode()
    )
    assert json.loads(domino("check", "--json", stdin=written))["players"] == names


@pytest.fixture
def runs_of_marks(monkeypatch):
    """The length of each run that is normalised. Sorting one takes the square of that."""
    normalize, runs = unicodedata.normalize, []

    def watched(form, text):
        is_mark = (unicodedata.combining(normalize("NFKD", each)[0]) > 0 for each in text)
        runs.extend(len(list(run)) for marks, run in groupby(is_mark) if marks)
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    return runs


def test_no_long_run_of_marks_is_normalised(runs_of_marks):
    name = "A" + "\u0301\u0316" * 20_000
    checked = cli.run(
        ["check", "--stdin", "--json"], stdin=f"game: block\nplayers: {name}, Ben\nleader: 1"
    )
    assert [len(each) for each in json.loads(checked.out)["players"]] == [20, 3]
    refusal(dk.BadValue, dk.read_tiles, name[:9000])
    assert 0 < max(runs_of_marks) <= 200


def test_every_mark_counts_towards_a_run(runs_of_marks):
    characters = map(chr, range(sys.maxunicode))
    marks = [c for c in characters if unicodedata.combining(c) or c in "ﾞﾟ\u0f73\u0f75\u0f81"]
    tidy("".join(mark * 201 for mark in marks))
    assert max(runs_of_marks) == 200
