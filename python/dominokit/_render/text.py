"""The tiles on the table, as lines of text."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from rich.text import Text

from .._core import Game, View
from .._game.tiles import LaidTile
from ..layouts import Feet, Line, Trains
from ..words import Words

_GAP = "  "
_ELISION = "..."
#: With less room than this beside the labels, tiles go on a line of their own.
_LEAST_ROOM = len("[12|12]...[12|12]")
#: The styles of the numbers that are needed, and of what must not be overlooked.
_NEEDED, _NOTED = "bold cyan", "bold yellow"


class _Row(NamedTuple):
    name: str
    state: Text
    tiles: list[str]


def table_lines(
    words: Words, view: View | Game, *, you: int | None = None, width: int = 80
) -> list[str]:
    return [line.plain for line in styled_table(words, view, you, width)]


def styled_table(words: Words, view: View | Game, you: int | None, width: int) -> list[Text]:
    """A row for each train, line or open arm. No line is wider than `width` columns, or than 2."""
    table, width = view.table, max(width, 2)
    if isinstance(table, Trains):
        lines = [_hub(words, view), *_set_out(_trains(words, view, table, you), width)]
    elif isinstance(table, Feet):
        lines = [_hub(words, view), *_set_out(_feet(words, view, table), width)]
    elif not table.arms:
        lines = [Text(words.say("layout.empty"))]
    else:
        lines = [
            *_set_out(_line(words, view, table), width),
            *map(Text, _line_notes(words, table)),
        ]
    return [part for line in lines for part in _chopped(line, width)]


def _chopped(line: Text, width: int) -> Iterable[Text]:
    parts = line.divide(list(accumulate(map(len, chop_cells(line.plain, width))))[:-1])
    for part in parts:
        part.rstrip()
    return parts


def _hub(words: Words, view: View | Game) -> Text:
    hub = view.hub or 0
    return Text(words.say("layout.hub", tile=_drawn([LaidTile(hub, hub)])[0]))


def _trains(words: Words, view: View | Game, table: Trains, you: int | None) -> list[_Row]:
    rows = []
    for place, train in enumerate(table.trains):
        notes = [_styled(words.say("layout.marker"), _NOTED)] if train.marker else []
        if place in table.uncovered:
            is_owed = place == table.uncovered[-1]
            note = words.say("layout.owed" if is_owed else "layout.uncovered")
            notes.append(_styled(note, _NOTED) if is_owed else Text(note))
        is_mexican = train.owner is None
        name = words.game_name(view.rules) if is_mexican else _label(words, view, place, you)
        rows.append(_Row(name, _state(words, train.end, notes), _drawn(train.tiles)))
    return rows


def _feet(words: Words, view: View | Game, table: Feet) -> list[_Row]:
    toes = _styled(words._counted("layout.toe", table.toes_owed), _NOTED)
    return [
        _Row(
            _label(words, view, place),
            _state(words, arm.end, [toes] if place == table.foot else []),
            _drawn(arm.tiles),
        )
        for place, arm in enumerate(table.arms)
        if arm.end is not None
    ]


def _line(words: Words, view: View | Game, table: Line) -> list[_Row]:
    (left, right, *across), first = table.arms, table.first
    if words._is_mirrored:
        left, right = right, left
    if first is None:
        led = [_ELISION]
    else:
        led = _drawn([first.laid_against(first.high if words._is_mirrored else first.low)])
    leftward = [LaidTile(laid.open, laid.touching) for laid in reversed(left.tiles)]
    ends = _styled(words.say("layout.ends", left=left.end, right=right.end), _NEEDED)
    return [
        _Row(words.say("layout.line"), ends, [*_drawn(leftward), *led, *_drawn(right.tiles)])
    ] + [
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


def _label(words: Words, view: View | Game, place: int, you: int | None = None) -> str:
    """A place's name with a capital, unless it begins with a player's."""
    name = words.place_name(view, place, you)
    is_train = isinstance(view.table, Trains)
    if is_train and words.say("train.seat").startswith("{") and name != words.say("train.yours"):
        return name
    return name[:1].upper() + name[1:]


def _state(words: Words, end: int, notes: list[Text]) -> Text:
    needs = _styled(words.say("layout.needs", number=end), _NEEDED)
    return Text(words.say("list.comma")).join([needs, *notes])


def _styled(text: str, style: str) -> Text:
    """The style is a span, so that what is added to the text does not take it."""
    return Text.assemble((text, style))


def _drawn(tiles: Iterable[LaidTile]) -> list[str]:
    return [f"[{laid.touching}|{laid.open}]" for laid in tiles]


def _set_out(rows: Sequence[_Row], width: int) -> list[Text]:
    names = max(cell_len(row.name) for row in rows)
    states = max(row.state.cell_len for row in rows)
    room = width - names - states - 2 * len(_GAP)
    lines = []
    for name, state, tiles in rows:
        if room >= _LEAST_ROOM:
            after_name, after_state = names - cell_len(name), states - state.cell_len
            laid = " " * after_state + _GAP + _elided(tiles, room) if tiles else ""
            lines.append(Text.assemble(name, " " * after_name, _GAP, state, laid))
            continue
        heading = Text.assemble(name, _GAP, state)
        lines += [heading] if heading.cell_len <= width else [Text(name), Text(_GAP) + state]
        if tiles:
            lines.append(Text(_GAP + _elided(tiles, width - len(_GAP))))
    return lines


def _elided(tiles: list[str], room: int) -> str:
    """As many tiles as fit, taken from both ends. The last one always stays."""
    text = "".join(tiles)
    for kept in range(min(len(tiles) - 1, room // len("[0|0]") + 1), 0, -1):
        if len(text) <= room:
            break
        text = "".join([*tiles[: kept // 2], _ELISION, *tiles[kept // 2 - kept :]])
    return text
