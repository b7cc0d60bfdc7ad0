"""The tiles on the table, as lines of plain text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from ._core import Game, View
from ._laid_tile import LaidTile
from ._phrases import counted
from .layouts import Feet, Line, Trains
from .words import Words

_GAP = "  "
_ELISION = "..."
#: With less room than this beside the labels, tiles go on a line of their own.
_LEAST_ROOM = len("[12|12]...[12|12]")


class _Row(NamedTuple):
    name: str
    state: str
    tiles: list[str]


def table_lines(
    words: Words, view: View | Game, *, you: int | None = None, width: int = 80
) -> list[str]:
    """A row for each train, line or open arm. No line is wider than `width` columns, or than 2."""
    table, width = view.table, max(width, 2)
    if isinstance(table, Trains):
        lines = [_hub(words, view), *_set_out(_trains(words, view, table, you), width)]
    elif isinstance(table, Feet):
        lines = [_hub(words, view), *_set_out(_feet(words, view, table), width)]
    elif table.first is None:
        lines = [words.say("layout.empty")]
    else:
        led = LaidTile(table.first.low, table.first.high)
        lines = [*_set_out(_line(words, view, table, led), width), *_line_notes(words, table)]
    return [part.rstrip() for line in lines for part in chop_cells(line, width)]


def _hub(words: Words, view: View | Game) -> str:
    hub = view.hub or 0
    return words.say("layout.hub", tile=_drawn([LaidTile(hub, hub)])[0])


def _trains(words: Words, view: View | Game, table: Trains, you: int | None) -> list[_Row]:
    rows = []
    for place, train in enumerate(table.trains):
        notes = [words.say("layout.marker")] if train.marker else []
        if place in table.uncovered:
            is_owed = place == table.uncovered[-1]
            notes.append(words.say("layout.owed" if is_owed else "layout.uncovered"))
        is_mexican = train.owner is None
        name = words.game_name(view.rules) if is_mexican else words.place_name(view, place, you)
        rows.append(_Row(name, _state(words, train.end, notes), _drawn(train.tiles)))
    return rows


def _feet(words: Words, view: View | Game, table: Feet) -> list[_Row]:
    toes = counted(words, "layout.toe", table.toes_owed)
    return [
        _Row(
            _label(words, view, place),
            _state(words, arm.end, [toes] if place == table.foot else []),
            _drawn(arm.tiles),
        )
        for place, arm in enumerate(table.arms)
        if arm.end is not None
    ]


def _line(words: Words, view: View | Game, table: Line, led: LaidTile) -> list[_Row]:
    left, right, *across = table.arms
    leftward = [LaidTile(laid.open, laid.touching) for laid in reversed(left.tiles)]
    ends = words.say("layout.ends", left=left.end, right=right.end)
    return [_Row(words.say("layout.line"), ends, _drawn([*leftward, led, *right.tiles]))] + [
        _Row(_label(words, view, place), _state(words, arm.end, []), _drawn(arm.tiles))
        for place, arm in enumerate(across, 2)
    ]


def _line_notes(words: Words, table: Line) -> list[str]:
    notes = []
    if table.spinner is not None:
        notes.append(words.say("layout.spinner", tile=_drawn([LaidTile(*table.spinner.ends)])[0]))
    if table.count is not None:
        notes.append(words.say("layout.count", count=table.count))
    return notes


def _label(words: Words, view: View | Game, place: int) -> str:
    name = words.place_name(view, place)
    return name[:1].upper() + name[1:]


def _state(words: Words, end: int, notes: list[str]) -> str:
    return words.say("list.comma").join([words.say("layout.needs", number=end), *notes])


def _drawn(tiles: Iterable[LaidTile]) -> list[str]:
    return [f"[{laid.touching}|{laid.open}]" for laid in tiles]


def _set_out(rows: Sequence[_Row], width: int) -> list[str]:
    names = max(cell_len(row.name) for row in rows)
    states = max(cell_len(row.state) for row in rows)
    room = width - names - states - 2 * len(_GAP)
    lines = []
    for name, state, tiles in rows:
        if room >= _LEAST_ROOM:
            cells = _padded(name, names), _padded(state, states), _elided(tiles, room)
            lines.append(_GAP.join(cells).rstrip())
            continue
        heading = name + _GAP + state
        lines += [heading] if cell_len(heading) <= width else [name, _GAP + state]
        if tiles:
            lines.append(_GAP + _elided(tiles, width - len(_GAP)))
    return lines


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _elided(tiles: list[str], room: int) -> str:
    """As many tiles as fit, taken from both ends. The last one always stays."""
    text = "".join(tiles)
    for kept in range(min(len(tiles) - 1, room // len("[0|0]") + 1), 0, -1):
        if len(text) <= room:
            break
        text = "".join([*tiles[: kept // 2], _ELISION, *tiles[kept // 2 - kept :]])
    return text
