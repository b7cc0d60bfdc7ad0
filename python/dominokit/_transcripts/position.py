"""A position without its moves: reading its keys, and writing them."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from .._base.errors import BadTranscript, BadValue
from .._game.rules import set_of
from .._game.tile_reader import DASH, TileReader
from .._game.tiles import LaidTile, Tile
from .._game.typed import option_value, read_laid_tiles, read_tiles
from .._game.vocabulary import any_of, folded, spellings
from .account import Account, on_line
from .lines import Lines
from .places import read_place
from .table import Table

_T = TypeVar("_T")
#: More than there are ends or seats at any table.
_MOST_LISTED = 100


def is_position(lines: Lines) -> bool:
    return "line" in lines.header or "ends" in lines.header


def read_position(account: Account, lines: Lines) -> None:
    """Completes the account of a header that has `line` or `ends`."""
    header, table, top = lines.header, account.table, set_of(account.rules)

    def value(key: str, read: Callable[[str], _T]) -> _T | None:
        if key not in header or folded(header[key].text) in ("", *spellings("none")):
            return None
        with on_line(header[key].line):
            return read(header[key].text)

    if "left_out" in header:
        raise BadTranscript("not_in_a_position", key="left out", line=header["left_out"].line)
    known = _take_hands(account)
    lacks: list[list[int]] = [[] for _ in table.names]
    for name, (line, text) in lines.lacks:
        with on_line(line):
            lacks[table.seat(name)] += [] if folded(text) in spellings("none") else _numbers(text)
        account.lines["lacks"] = line
    tiles = value("line", lambda text: _turned_to_touch(read_laid_tiles(text, top))) or []
    turn = value("turn", table.seat)
    account.setting = {
        "turn": known if turn is None else turn,
        "line": [(laid.touching, laid.open) for laid in tiles],
        "ends": value("ends", _numbers) or [],
        "laid": value("laid", lambda text: read_tiles(text, top)) or (),
        "markers": value("markers", lambda text: [*map(table.seat, _listed(text))]) or [],
        "owed": value("owed", lambda text: _train(text, table, top)),
        "lacks": lacks,
        "pile": value("pile", _count),
    }
    table.is_mirrored = is_mirrored(account.setting)


def is_mirrored(setting: Mapping[str, Any]) -> bool:
    return any(left > right for left, right in setting["line"][:1])


def _take_hands(account: Account) -> int:
    """With no moves before it, `hand` and `holding` say the same. Returns the first known seat."""
    account.hands = [hand or account.holdings.get(at) for at, hand in enumerate(account.hands)]
    account.holdings, account.is_shuffled = {}, False
    known = {seat: hand for seat, hand in enumerate(account.hands) if hand}
    if not known:
        raise BadTranscript(
            "position_needs_hand", line=account.lines.get("ends") or account.lines["line"]
        )
    first = min(known, key=lambda seat: account.lines[f"hand {seat}"])
    account.sizes = account.sizes or [len(hand or known[first]) for hand in account.hands]
    for seat, hand in known.items():
        if len(hand) != account.sizes[seat]:
            name, line = account.table.phrase_for_seat(seat), account.lines["sizes"]
            counts = {"held": len(hand), "size": account.sizes[seat]}
            raise BadTranscript("sizes_disagree", name=name, line=line, **counts)
    return first


def _turned_to_touch(written: list[LaidTile]) -> list[LaidTile]:
    """People often write each tile with its high end first, however it lies."""
    for start in (written[0].touching, written[0].open) if written else ():
        line: list[LaidTile] = []
        for tile in (laid.tile for laid in written):
            if not tile.fits(end := line[-1].open if line else start):
                break
            line.append(tile.laid_against(end))
        else:
            return line
    return written


def _listed(text: str) -> list[str]:
    joints = "|".join(rf"\b{re.escape(word)}\b" for word in spellings("and"))
    parts = re.split(rf"[,;、&]|{joints}", text, maxsplit=_MOST_LISTED)
    return [part.strip() for part in parts if part.strip()]


def _numbers(text: str) -> list[int]:
    """As "5, 6", "5-6", "five and six" or "3s"."""
    words = any_of(spellings("and")).sub(" ", folded(text[: 10 * _MOST_LISTED]))
    parts = re.sub(rf"""{DASH}|[,;、/|\[\]()"]|(?<=[0-9])'?s\b""", " ", words).split()
    readers = [TileReader(part, 15) for part in parts]
    numbers = [number for each in readers if (number := each.number()) is not None and each.is_done]
    if len(numbers) != len(parts):
        raise BadValue("not_numbers", value=text[:40])
    return numbers


def _count(text: str) -> int:
    if type(count := option_value(text)) is not int or not 0 <= count < 256:
        raise BadValue("flag_needs_number", flag="pile", value=text[:40])
    return count


def _train(text: str, table: Table, top: int) -> int:
    reader = TileReader(text, top)
    where = read_place(reader, table, None)
    return where.place if where and where.place is not None and reader.is_done else table.seat(text)


def position_keys(account: Account, setting: Mapping[str, Any]) -> dict[str, object]:
    """The keys of a header that say where a position stands."""
    table = account.table

    def listed(items: Sequence[object], between: str = ", ") -> str | None:
        return between.join(map(str, items)) or None

    hands = {f"holding {table.label(at)}": hand for at, hand in enumerate(account.hands) if hand}
    lacks = {
        f"lacks {table.label(at)}": sorted({*each}) for at, each in enumerate(setting["lacks"])
    }
    line = [f"{left}-{right}" for left, right in setting["line"]]
    return {
        **{key: listed(hand, " ") for key, hand in hands.items()},
        "sizes": listed(account.sizes),
        **({"line": listed(line, " ")} if line else {"ends": listed(setting["ends"])}),
        "laid": listed([*map(Tile, sorted(setting["laid"]))], " "),
        "markers": listed([*map(table.label, sorted({*setting["markers"]}))]),
        "owed": None if setting["owed"] is None else table.place_word(setting["owed"]),
        **{key: listed(numbers) for key, numbers in lacks.items()},
        "pile": setting["pile"],
        "turn": table.label(setting["turn"]),
    }
