"""Putting values into a string, and the details of an error into its message."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

# Control characters, line breaks, overrides of text direction, and halves of surrogate pairs.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_LONGEST_DETAIL = 300

#: A detail of an error that is itself put into the reader's language.
Phrase: TypeAlias = dict[str, Any]


def phrase(key: str, /, **values: object) -> Phrase:
    return {"phrase": key, **values}


def fill(template: str, /, **values: object) -> str:
    """Fill the `{braces}` in `template`. A brace with no value stays as it is."""
    if not isinstance(template, str):
        raise TypeError(f"template must be text, not {type(template).__name__}")
    return re.sub(r"\{(\w+)\}", lambda brace: str(values.get(brace[1], brace[0])), template)


def printable(text: str) -> str:
    """Text from a user, with whatever a terminal would act on replaced."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "\ufffd", text)


def explain(strings: Mapping[str, str], reason: str, details: Mapping[str, Any]) -> str:
    values = {name: _worded(strings, value) for name, value in details.items()}
    if isinstance(details.get("tile"), int):
        low, high = divmod(details["tile"], 16)
        values["tile"] = f"{_shown(high)}-{_shown(low)}"
    if "place" in details and (place := strings.get(f"place.{values.get('game')}")):
        values["place"] = fill(place, place=values["place"])
    cause = fill(strings.get(f"error.{reason}", str(reason)), **values)
    if "action" in details and "env" in details:
        return fill(strings["error.in_env"], **values | {"cause": cause})
    if "number" in details:
        return fill(strings["error.at_move"], number=values["number"], cause=cause)
    if "line" in details and "column" not in details:
        return fill(strings["error.at_line"], line=values["line"], cause=cause)
    return cause


def _worded(strings: Mapping[str, str], value: object) -> str:
    if isinstance(value, dict) and str(value.get("phrase")) in strings:
        values = {name: _worded(strings, each) for name, each in value.items()}
        return fill(strings[value["phrase"]], **values)
    return _shown(value)


def _shown(value: object) -> str:
    try:
        return printable(str(value)[:_LONGEST_DETAIL])
    except ValueError:
        # Python will not write out a number of thousands of digits.
        return "..."
