"""Checks of arguments. The one for whole numbers is `_core.whole_number`."""

from numbers import Real

from .errors import BadValue


def checked_flag(name: str, value: object) -> bool:
    # NumPy's own True and False will do, but an array of them has no one answer.
    if getattr(value, "ndim", 0) or value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def check_choice(name: str, value: object, allowed: tuple[str | None, ...]) -> None:
    if not isinstance(value, str | None):
        raise TypeError(f"{name} must be text, not {type(value).__name__}")
    if value not in allowed:
        listed = ", ".join(map(str, allowed))
        raise BadValue("not_one_of", name=name, value=repr(value), allowed=listed)


def checked_fraction(name: str, value: float, most: float) -> float:
    """A number above 0 and below `most`. NumPy's will do."""
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not 0 < value < most:
        raise BadValue("not_between", name=name, least=0, most=most)
    return float(value)
