"""Checks of arguments. The one for whole numbers is `_core.whole_number`."""

from collections.abc import Iterable
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from .. import _core
from ..limits import MOST_THREADS
from .errors import BadValue

_T = TypeVar("_T")


def check_type(name: str, value: object, kind: Any, described: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {described}, not {type(value).__name__}")


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def check_list(name: str, items: object, described: str) -> None:
    if not is_list(items):
        raise TypeError(f"{name} must be a list of {described}, not {type(items).__name__}")


def checked_items(name: str, items: Iterable[_T], described: str, most: int) -> list[_T]:
    """A list of at most `most`, even if `items` would never end."""
    check_list(name, items, described)
    listed = list(islice(items, most + 1))
    _core.whole_number(f"len({name})", len(listed), 0, most)
    return listed


def checked_flag(name: str, value: object) -> bool:
    # NumPy's own True and False will do, but an array of them has no one answer.
    if getattr(value, "ndim", 0) or value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def check_choice(name: str, value: object, allowed: tuple[str | None, ...]) -> None:
    check_type(name, value, str | None, "text")
    if value not in allowed:
        listed = ", ".join(map(str, allowed))
        raise BadValue("not_one_of", name=name, value=repr(value), allowed=listed)


def checked_fraction(name: str, value: float, most: float) -> float:
    """A number above 0 and below `most`. NumPy's will do."""
    check_type(name, value, Real, "a number")
    if not 0 < value < most:
        raise BadValue("not_between", name=name, least=0, most=most)
    return float(value)


def checked_threads(threads: int | None) -> int:
    """By default, one for each core."""
    usual = min(_core.usable_cores(), MOST_THREADS)
    return _core.whole_number("threads", usual if threads is None else threads, 1, MOST_THREADS)
