"""Saves as people paste them."""

import csv
import html
import io
import json
import textwrap

import pytest

import dominokit as dk
from dominokit import cli
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE, refusal

each_save = pytest.mark.parametrize("save", [FORMAT_1_SAVE, FORMAT_2_SAVE], ids=["1", "2"])


def spread(save):
    return json.dumps(json.loads(save), indent=2)


def in_a_csv_cell(save):
    csv.writer(text := io.StringIO()).writerow([7, save])
    return text.getvalue()


WHOLE = {
    "fenced": "```json\n{}\n```".format,
    "ticked": "`{}`".format,
    "in double quotes": '"{}"'.format,
    "in single quotes": "'{}'".format,
    "in curly quotes": "“{}”".format,
    "after a greeting": "Hi! Here's the game, on a 12\" table :-{{ {}".format,
    "before a signature": "{}\r\n\r\n-- \r\nSent from my phone".format,
    "in a sentence": "どうぞ：{}。よろしく".format,
    "quoted": "> {}".format,
    "quoted on every line": lambda save: textwrap.indent(spread(save), ">> "),
    "beside zero-width spaces": "\u200b{}\u200b".format,
    "in a list": "- [x] {}".format,
    "in an array": "[{}]".format,
    "in a tag": "<pre>{}</pre>".format,
    "assigned": "const save = {};".format,
    "twice": lambda save: f"{save}\n\n> {spread(save)}",
    "beside other objects": '{{"note": 1}} {{broken {} {{"a":'.format,
    "in a row of JSON Lines": lambda save: json.dumps({"seed": 1, "save": save}),
    "in a fenced report": lambda save: f"```\n{json.dumps({'saved': save}, indent=2)}\n```",
}
ALTERED = {
    "save_curly_quotes": lambda save: save.replace('"', "”"),
    "save_wrapped": lambda save: save[:3] + "\n" + "\n".join(textwrap.wrap(save[3:], 72)),
    "save_doubled_quotes": in_a_csv_cell,
    "save_escaped_quotes": json.dumps,
    "save_invisible": lambda save: save.replace(",", ",\u200b", 1),
}


@each_save
@pytest.mark.parametrize("paste", WHOLE.values(), ids=WHOLE)
def test_a_save_that_stands_whole_opens(save, paste):
    assert dk.decode(paste(save)) == dk.decode(paste(save).encode("utf-16")) == dk.decode(save)
    assert cli.run(["check", paste(save)]) == cli.run(["check", save])


@each_save
@pytest.mark.parametrize("reason", ALTERED)
def test_an_altered_save_is_refused_with_the_cause_and_its_place(save, reason):
    error = refusal(dk.BadSave, dk.decode, f"Hello,\n\n{ALTERED[reason](save)}\nBye")
    assert (error.reason, error.details["line"]) == (reason, 3)


@each_save
def test_a_save_wrapped_anywhere_opens_or_is_called_wrapped(save):
    for at in range(1, len(save)):
        try:
            assert dk.decode(f"{save[:at]}\r\n{save[at:]}") == dk.decode(save)
        except dk.BadSave as error:
            assert error.reason == "save_wrapped", save[:at]


def test_a_save_from_a_web_pages_source():
    assert (
        refusal(dk.BadSave, dk.decode, html.escape(FORMAT_1_SAVE)).reason == "save_escaped_quotes"
    )


def test_two_different_saves_are_ambiguous():
    error = refusal(dk.BadSave, dk.decode, f"Mine:\n{FORMAT_1_SAVE}\nYours:\n{FORMAT_2_SAVE}")
    assert (error.reason, error.details) == ("save_ambiguous", {"first": 2, "second": 4})


def test_a_save_that_the_shell_split():
    save = dk.encode(dk.Game(dk.Draw(), ["Ann Lee", "Bo Li"], seed=1))
    assert cli.run(["check", *save.split()]) == cli.run(["check", save])


@pytest.mark.parametrize("args", [["check", ""], ["check", "--stdin"], ["replay", " "]])
def test_an_empty_save_is_a_wrong_command(args):
    assert cli.run(args, stdin="\n").code == 2
