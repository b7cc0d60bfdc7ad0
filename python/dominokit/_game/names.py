"""Players' names, cleaned as format 1 cleans them."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from .. import _core
from .._base.checks import check_type, checked_flag, is_list
from .._base.errors import BadRules
from ..limits import LONGEST_NAME

# JavaScript's white space, which differs a little from Python's.
_SPACES = "[\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+"
_MOST_NAMES = 255


def clean_name(name: str) -> str:
    """A name as a game keeps it: single spaces, trimmed, and at most 20 UTF-16 units long."""
    check_type("a name", name, str, "text")
    if not name:
        return ""
    spaced = re.sub(_SPACES, " ", name).strip(" ")[: LONGEST_NAME + 1]
    # The round trip joins two halves of a surrogate pair into the character that they spell.
    kept = _units(spaced).decode("utf-16-le", "surrogatepass")
    while len(_units(kept)) > 2 * LONGEST_NAME:
        kept = kept[:-1]
    return kept.strip(" ")


def _units(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


def seating(players: Any, computers: Any) -> tuple[tuple[str, ...], tuple[bool, ...]]:
    """The names and the computer flags for the arguments of `Game`."""
    if is_list(players):
        names = tuple(map(clean_name, _bounded(players)))
    elif hasattr(players, "__index__"):
        names = ("",) * _core.whole_number("players", players, 0, _MOST_NAMES)
    else:
        raise TypeError(
            f"players must be a number or a list of names, not {type(players).__name__}"
        )
    if computers is None:
        return names, (False,) * len(names)
    if not is_list(computers):
        raise TypeError("computers must be a list of True and False")
    flags = tuple(checked_flag("each of computers", flag) for flag in _bounded(computers))
    if len(flags) != len(names):
        raise BadRules("computers_count", computers=len(flags), seats=len(names))
    return names, flags


def _bounded(items: Iterable[Any]) -> Iterable[Any]:
    """A list whole, so that a refusal counts it truly. Anything else might never end."""
    return items if isinstance(items, list | tuple) else islice(items, _MOST_NAMES)
