"""A view as versioned plain data, and back."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .. import _core
from .._base.errors import BadValue
from .._core import Stream, View
from .display import plain
from .rules import Rules
from .saved_options import left_to_the_table, saved_options
from .tiles import Tile

VIEW_FORMAT = 1
_FACTS = (
    "seat players computers phase round hub leader to_play hand hand_sizes boneyard_size "
    "table totals winners results"
)
#: The engine keeps a value for this many seats at any table.
_MOST_SEATS = 8


def to_dict(view: View) -> dict[str, Any]:
    data = {
        "format": VIEW_FORMAT,
        "game": view.rules.game,
        "options": saved_options(view.rules, len(view.players)),
        **{name: plain(getattr(view, name)) for name in _FACTS.split()},
        "history": [
            {"seat": e.seat, "move": str(e.move), "points": e.points} for e in view.history
        ],
        "open_ends": [{"place": place, "end": end} for place, end in view.open_ends.items()],
        "legal_moves": plain(view.legal_moves()),
    }
    dealt = _dealt(view)
    return data if dealt == _usual_dealing(view.rules, data) else data | {"dealt": dealt}


def from_dict(data: Mapping[str, Any]) -> View:
    if not isinstance(data, Mapping):
        raise TypeError(f"data must be a dict, not {type(data).__name__}")
    with _reading("format"):
        if data["format"] != VIEW_FORMAT:
            raise BadValue("view_format", value=data["format"], known=VIEW_FORMAT)
    with _reading("players"):
        seats = len(data["players"])
    with _reading("options"):
        rules = left_to_the_table(Rules.named(data["game"], **data["options"]), seats)
    facts = _facts(rules, data)
    with _reading("players"):
        view = _core.restore_view(rules, data["players"], data["computers"], facts)
    for key, value in to_dict(view).items():
        with _reading(key):
            if json.dumps(data[key], sort_keys=True) != json.dumps(value, sort_keys=True):
                raise BadValue("view_disagrees", key=key)
    # Each of these refuses a hand that cannot have made the moves.
    _core.tiles_received(view)
    if view.phase == "playing":
        view.sample(Stream(0))
    return view


def dealable(rules: Rules, round: int) -> set[Tile]:
    """The tiles that take part in a shuffled round, but for its hub."""
    return set(_core.dealable(rules._native, round))


@contextmanager
def _reading(key: str) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise BadValue("view_missing", key=error.args[0]) from None
    except (TypeError, IndexError, AttributeError, OverflowError, RecursionError):
        raise BadValue("view_malformed", key=key) from None


def _dealt(view: View) -> dict[str, Any]:
    """What every seat knows of the deals, and no move shows."""
    dealings = _core.dealings(view)
    rounds = [
        {
            "hand_sizes": list(opening["hand_sizes"][: len(view.players)]),
            "left_out": plain(sorted(dealable(view.rules, start["round"]) - {*opening["tiles"]})),
            "doubles_barred": opening["doubles_barred"],
        }
        for start, opening in dealings
    ]
    dealt = {**dealings[0][0], "rounds": rounds}
    if not (setting := _core.setting(view)):
        return dealt
    tiles = {"line": [*map(list, setting["line"])], "laid": plain([*map(Tile, setting["laid"])])}
    return dealt | {"position": setting | tiles}


def _usual_dealing(rules: Rules, data: Mapping[str, Any]) -> dict[str, Any]:
    seats, options = len(data["players"]), rules.options()
    each = {
        "hand_sizes": [rules.hand_size(seats)] * seats,
        "left_out": [],
        "doubles_barred": options.get("redeal", 0),
    }
    rounds = [each] * (len(data["results"]) + (data["phase"] == "playing"))
    leader = 0 if options.get("lead") == "rotate" else None
    return {"round": 0, "totals": [0] * seats, "leader": leader, "rounds": rounds}


def _facts(rules: Rules, data: Mapping[str, Any]) -> dict[str, Any]:
    """The view as the engine restores it."""
    with _reading("results"):
        dealt = data.get("dealt") or _usual_dealing(rules, data)
        leaders = [*(result["leader"] for result in data["results"]), data["leader"]]
        results = [
            {
                **result,
                "winners": sum(
                    1 << seat for seat in result["winners"] if seat in range(_MOST_SEATS)
                ),
            }
            | {key: _for_every_seat(result[key]) for key in ("pips", "scores")}
            for result in data["results"]
        ]
    with _reading("dealt"):
        openings = [
            {
                "leader": leader,
                "hand_sizes": _for_every_seat(each["hand_sizes"]),
                "tiles": sorted(dealable(rules, round) - {*map(Tile, each["left_out"])}),
                "doubles_barred": each["doubles_barred"],
            }
            for round, (each, leader) in enumerate(
                zip(dealt["rounds"], leaders, strict=False), dealt["round"]
            )
        ]
        setting = dealt.get("position")
        setting = setting and setting | {"laid": [*map(Tile, setting["laid"])]}
    with _reading("history"):
        moves = ",".join(event["move"] for event in data["history"])
    with _reading("hand"):
        own = {"seat": data["seat"], "hand": list(map(Tile, data["hand"]))}
    told = {
        "moves": moves,
        "openings": openings,
        "results": results,
        "start": dealt,
        "setting": setting,
    }
    return {"seats": len(data["players"]), **own, **told}


def _for_every_seat(values: list[int]) -> list[int]:
    return [*values, *[0] * (_MOST_SEATS - len(values))]
