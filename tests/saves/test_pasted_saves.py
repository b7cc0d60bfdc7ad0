"""Saves as people paste them."""

import pytest
from save_corpus import CASES

import dominokit as dk
from dominokit import cli
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE

GOOD = [case for case in CASES if "written" in case and "table" not in case]
each_save = pytest.mark.parametrize("save", [FORMAT_1_SAVE, FORMAT_2_SAVE], ids=["1", "2"])


@pytest.mark.parametrize("case", GOOD, ids=lambda case: ascii(case["name"]))
def test_a_good_save_opens_from_a_file_and_as_an_argument(case):
    assert dk.encode(dk.decode(case["text"].encode("utf-16"))) == case["written"]
    assert cli.run(["check", case["text"]]) == cli.run(["check", case["written"]])


@each_save
def test_a_save_wrapped_anywhere_opens_or_is_called_wrapped(save):
    for at in range(1, len(save)):
        try:
            assert dk.decode(f"{save[:at]}\r\n{save[at:]}") == dk.decode(save)
        except dk.BadSave as error:
            assert error.reason == "save_wrapped", save[:at]


def test_a_save_that_the_shell_split():
    save = dk.encode(dk.Game(dk.Draw(), ["Ann Lee", "Bo Li"], seed=1))
    assert cli.run(["check", *save.split()]) == cli.run(["check", save])


@pytest.mark.parametrize("args", [["check", ""], ["check", "--stdin"], ["replay", " "]])
def test_an_empty_save_is_a_wrong_command(args):
    assert cli.run(args, stdin="\n").code == 2
