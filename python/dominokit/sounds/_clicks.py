"""Which sounds there are, and when the clicks of one call fall."""

from numbers import Real

from .. import _core
from .._base.checks import check_choice, check_type
from .._base.errors import BadValue

KINDS = ("shuffle", "draw", "lay", "knock")
TAKES = 4
MOST_CLICKS = 8
#: Frames a second.
RATE = 44_100

_MOST_COUNT = 1_000_000
_MOST_MILLISECONDS = 3_600_000


def click_times(count: int, gap: float) -> tuple[float, ...]:
    """When `count` clicks, `gap` milliseconds apart, are heard.

    Of more than `MOST_CLICKS`, that many are spread over the same span.
    """
    count, gap = _core.whole_number("count", count, 0, _MOST_COUNT), milliseconds("gap", gap)
    heard = min(count, MOST_CLICKS)
    return tuple(click * (count - 1) * gap / max(heard - 1, 1) for click in range(heard))


def checked_kind(kind: str) -> str:
    check_type("kind", kind, str, "text")
    check_choice("kind", kind, KINDS)
    return kind


def milliseconds(name: str, value: float) -> float:
    return up_to(name, value, _MOST_MILLISECONDS)


def up_to(name: str, value: object, most: int) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if value < 0 or not value <= most:
        raise BadValue("out_of_range", name=name, least=0, most=most, value=value)
    return float(value)
