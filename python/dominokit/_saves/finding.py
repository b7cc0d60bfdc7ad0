"""Finds the saved game's JSON object in text as people keep it and paste it."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from .._base.errors import BadSave
from ..limits import MOST_SAVE_BYTES, MOST_SAVE_DEPTH

# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_ALL_BUT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+'
#: A brace before a key, whatever has become of the key's quotes.
_OPENING = r'\{(?=\s*+(?:["“”„«»＂]|\\"|&quot;|[^\w{}]{0,8}[vV]\W))'
#: What stands where reading failed, by the change to the save that it shows.
_ALTERATIONS = {
    "save_curly_quotes": "[“”„«»＂]",
    "save_doubled_quotes": r'(?<=\{"")',
    "save_escaped_quotes": r'\\"|&quot;',
    "save_invisible": "[\xa0\xad\u200b-\u200f\u2060\ufeff]",
    "save_wrapped": r"[\w\\]{0,6}\r?\n\s*\S|(?<=\n)[0-9]",
}
#: Each failure costs a pass over the text.
_MOST_FAILURES = 64
_HOLDERS = ("saved", "save")


def find_save(source: str | bytes | bytearray) -> dict[str, Any]:
    """The one save that stands whole in `source`, or as text in an object there."""
    text = as_text(source).lstrip("\ufeff")
    if not text.strip():
        raise BadSave("save_empty")
    # A reply's marks are blanked, so that each place stays where it was.
    text = re.sub(r"(?m)^[ \t]*+>[> \t]*", lambda marks: " " * len(marks[0]), text)
    _check_depth(text)
    found: tuple[int, dict[str, Any]] | None = None
    failures: list[json.JSONDecodeError] = []
    for place, save in _saves(text, failures):
        if found and save != found[1]:
            first, second = (text.count("\n", 0, at) + 1 for at in (found[0], place))
            raise BadSave("save_ambiguous", first=first, second=second)
        found = found or (place, save)
    if found:
        return found[1]
    if failures:
        raise _cause(failures[0])
    return _whole(text)


def has_a_save(text: str) -> bool:
    """Whether something in the text at least begins like a save."""
    return bool(re.search(_OPENING, text))


def _saves(text: str, failures: list[json.JSONDecodeError]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object that has a save's version, or holds a save as text, with its place."""
    opening, start = re.compile(_OPENING), 0
    while len(failures) < _MOST_FAILURES and (brace := opening.search(text, start)):
        try:
            found, start = _read(text, brace.start())
        except json.JSONDecodeError as error:
            failures.append(error)
            start = brace.end()
            continue
        held = next((found[key] for key in _HOLDERS if isinstance(found.get(key), str)), None)
        if "v" in found or "V" in found:
            yield brace.start(), found
        elif held is not None:
            yield brace.start(), find_save(held)


def _whole(text: str) -> dict[str, Any]:
    """Text with no save in it, read as one, so that the refusal says what it lacks."""
    try:
        found, _ = _read(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        raise _cause(error) from None
    if not isinstance(found, dict):
        raise BadSave("save_not_object")
    return found


def _cause(error: json.JSONDecodeError) -> BadSave:
    shown = (
        why for why, sign in _ALTERATIONS.items() if re.compile(sign).match(error.doc, error.pos)
    )
    reason = next(shown, "save_not_json") if "{" in error.doc[: error.pos] else "save_not_json"
    return BadSave(reason, line=error.lineno, column=error.colno)


def as_text(source: str | bytes | bytearray, refusal: type[BadSave] = BadSave) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a save must be text or bytes, not {type(source).__name__}")
    head = source[: MOST_SAVE_BYTES + 1]
    size = len(head.encode("utf-8", "surrogatepass") if isinstance(head, str) else head)
    if size > MOST_SAVE_BYTES:
        raise refusal("save_too_large")
    if isinstance(source, str):
        return source
    try:
        return source.decode(json.detect_encoding(source), "surrogatepass")
    except UnicodeDecodeError as error:
        raise refusal("save_not_text", byte=error.start) from None


def _check_depth(text: str) -> None:
    if text.count("[") + text.count("{") > MOST_SAVE_DEPTH:
        brackets = re.sub(_ALL_BUT_BRACKETS, "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > MOST_SAVE_DEPTH for depth in depths):
            raise BadSave("save_too_deep", most=MOST_SAVE_DEPTH)


def _read(text: str, start: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder(parse_float=_number).raw_decode(text, start)
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise BadSave("save_number_too_long") from None
    except RecursionError:
        # A stray quote before the save hides its depth from the count.
        raise BadSave("save_too_deep", most=MOST_SAVE_DEPTH) from None


def _number(text: str) -> int | float:
    # JavaScript has one kind of number, so 12.0 is 12.
    number = float(text)
    return int(number) if number.is_integer() else number
