"""Python's codec and the browser's, held to one corpus."""

import json

import pytest
from save_corpus import CASES

import dominokit as dk
from dominokit import _core
from dominokit._players.table_game import TableGame
from dominokit.limits import MOST_SAVE_BYTES
from tables import FORMAT_1_SAVE


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: ascii(case["name"]))


def in_python(text, at_a_table=False):
    try:
        written = TableGame.decode(text).encode() if at_a_table else dk.encode(dk.decode(text))
    except dk.BadSave as error:
        return {"reason": error.reason, "message": str(error), **error.details}
    return {"written": written}


def in_the_browser(text, at_a_table=False):
    request = {"action": "show" if at_a_table else "open", "save": text}
    answer = json.loads(_core.table_answer(json.dumps(request).encode())[1])
    return answer if "reason" in answer else {"written": answer["save"]}


def expected(case):
    return {key: case[key] for key in case.keys() - {"name", "text", "told", "table", "browser"}}


both = pytest.mark.parametrize("read", [in_python, in_the_browser])


@each(CASES)
def test_python(case):
    outcome = in_python(case["text"])
    assert outcome.items() >= expected(case).items()
    assert case.get("told", "") in outcome.get("message", "")


@each(CASES)
def test_the_browser(case):
    wanted = {"reason": case["browser"]} if "browser" in case else expected(case)
    assert in_the_browser(case["text"]).items() >= wanted.items()


@both
@each([case for case in CASES if "table" in case])
def test_at_a_table(read, case):
    assert read(case["text"], at_a_table=True).items() >= case["table"].items()


@both
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (FORMAT_1_SAVE.replace("2026", "9" * 10_000), "save_number_too_long"),
        (FORMAT_1_SAVE + " " * MOST_SAVE_BYTES, "save_too_large"),
        ("[" * 500_000, "save_too_deep"),
        ('{"a":' * 100_000, "save_too_deep"),
        ('" {"v":' + "[" * 100_000 + "]" * 100_000 + "}", "save_too_deep"),
        (json.dumps({"saved": "{" + "[" * 100_000}), "save_too_deep"),
        ("[]" * 40 + '"' + '\\"' * 400_000, "save_not_object"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_text_too_long_for_the_corpus(read, text, reason):
    assert read(text)["reason"] == reason
