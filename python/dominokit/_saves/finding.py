"""Finds the saved game's JSON object in text as people keep it and paste it."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

from .._base.errors import BadSave
from ..limits import MOST_LONG_SAVE_BYTES, MOST_SAVE_BYTES, MOST_SAVE_DEPTH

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
_MOVES = r'(?i)"moves\\?"\s*+:\s*+\\?"[pdxsn0-9., ]*+'
#: A text may hold the same save several times.
_MOST_COPIES = 8
#: Each may cost a pass over the text.
_MOST_REREADINGS = 64
_HOLDERS = ("saved", "save")


def find_save(source: str | bytes | bytearray) -> dict[str, Any]:
    """The one save that stands whole in `source`, or as text in an object there.

    Its keys are in lower case.
    """
    text = as_text(source).lstrip("\ufeff")
    if not text.strip():
        raise BadSave("save_empty")
    # A reply's marks are blanked, so that each place stays where it was.
    text = re.sub(r"(?m)^[ \t]*+>[> \t]*", lambda marks: " " * len(marks[0]), text)
    _check_depth(text)
    failures: list[json.JSONDecodeError] = []
    for looks_inside in (False, True):
        saves = _saves(text, looks_inside, failures)
        if found := next(saves, None):
            first_place, save = found
            for place, other in saves:
                if other != save:
                    first, second = (text.count("\n", 0, at) + 1 for at in (first_place, place))
                    raise BadSave("save_ambiguous", first=first, second=second)
            return save
    if failures:
        raise _cause(failures[0])
    return _whole(text)


def has_a_save(text: str) -> bool:
    """Whether something in the text at least begins like a save."""
    return bool(re.search(_OPENING, text))


def any_case(found: Mapping[str, Any]) -> dict[str, Any]:
    """The object with its keys in lower case. A key that already was is the one that counts."""
    ordered = sorted(found, key=str.islower)
    return {key.lower(): found[key] for key in ordered}


def _saves(
    text: str, looks_inside: bool, failures: list[json.JSONDecodeError]
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object that has a save's version, or holds a save as text, with its place."""
    opening, start, rereadings = re.compile(_OPENING), 0, 0
    while rereadings < _MOST_REREADINGS and (brace := opening.search(text, start)):
        try:
            found, start = _read(text, brace.start())
        except json.JSONDecodeError as error:
            failures.append(error)
        else:
            if (save := _save_in(any_case(found))) is not None:
                yield brace.start(), save
            if save is not None or not looks_inside:
                continue
        start, rereadings = brace.end(), rereadings + 1


def _save_in(found: dict[str, Any]) -> dict[str, Any] | None:
    if "v" in found:
        return found
    held = (text for text in map(found.get, _HOLDERS) if isinstance(text, str) and "{" in text)
    return next(map(find_save, held), None)


def _whole(text: str) -> dict[str, Any]:
    """Text with no save in it, read as one, so that the refusal says what it lacks."""
    try:
        found, _ = _read(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        raise _cause(error) from None
    if not isinstance(found, dict):
        raise BadSave("save_not_object")
    return any_case(found)


def _cause(error: json.JSONDecodeError) -> BadSave:
    shown = (
        why for why, sign in _ALTERATIONS.items() if re.compile(sign).match(error.doc, error.pos)
    )
    reason = next(shown, "save_not_json") if "{" in error.doc[: error.pos] else "save_not_json"
    return BadSave(reason, line=error.lineno, column=error.colno)


def as_text(source: str | bytes | bytearray, refusal: type[BadSave] = BadSave) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a save must be text or bytes, not {type(source).__name__}")
    if len(source) > MOST_LONG_SAVE_BYTES:
        raise refusal("save_too_large")
    try:
        text = source if isinstance(source, str) else _decoded(source)
    except UnicodeDecodeError as error:
        reason = "save_too_large" if len(source) > MOST_SAVE_BYTES else "save_not_text"
        raise refusal(reason, byte=error.start) from None
    if _is_too_large(text) and _is_too_large(re.sub(_MOVES, "", text, count=_MOST_COPIES)):
        raise refusal("save_too_large")
    return text


def _decoded(source: bytes | bytearray) -> str:
    return source.decode(json.detect_encoding(source), "surrogatepass")


def _is_too_large(text: str) -> bool:
    return len(text[: MOST_SAVE_BYTES + 1].encode("utf-8", "surrogatepass")) > MOST_SAVE_BYTES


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
