"""Finds the saved game's JSON object in text as people keep it."""

import json
import re
from itertools import accumulate
from typing import Any

from .._base.errors import BadSave
from ..limits import MOST_SAVE_BYTES, MOST_SAVE_DEPTH

# The closing quote is optional so that an unclosed string is scanned once, not once per quote.
_ALL_BUT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+'


def find_save(source: str | bytes | bytearray) -> dict[str, Any]:
    """The save in `source`: a save itself, or all that `play --save` or `play --json` printed."""
    text = _as_text(source).lstrip("\ufeff").strip()
    if not text:
        raise BadSave("save_empty")
    last_line = text.rpartition("\n")[2].lstrip()
    is_transcript = not text.startswith(("{", "[")) and last_line.startswith("{")
    found = _parse(last_line if is_transcript else text)
    if "v" not in found and isinstance(found.get("saved"), str):
        return _parse(found["saved"])
    return found


def _as_text(source: str | bytes | bytearray) -> str:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"a save must be text or bytes, not {type(source).__name__}")
    head = source[: MOST_SAVE_BYTES + 1]
    size = len(head.encode("utf-8", "surrogatepass") if isinstance(head, str) else head)
    if size > MOST_SAVE_BYTES:
        raise BadSave("save_too_large")
    if isinstance(source, str):
        return source
    try:
        return source.decode(json.detect_encoding(source), "surrogatepass")
    except UnicodeDecodeError as error:
        raise BadSave("save_not_text", byte=error.start) from None


def _parse(text: str) -> dict[str, Any]:
    if text.count("[") + text.count("{") > MOST_SAVE_DEPTH:
        brackets = re.sub(_ALL_BUT_BRACKETS, "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > MOST_SAVE_DEPTH for depth in depths):
            raise BadSave("save_too_deep", most=MOST_SAVE_DEPTH)
    try:
        found = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        raise BadSave("save_not_json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise BadSave("save_number_too_long") from None
    if not isinstance(found, dict):
        raise BadSave("save_not_object")
    return found


def _number(text: str) -> int | float:
    # JavaScript has one kind of number, so 12.0 is 12.
    number = float(text)
    return int(number) if number.is_integer() else number
