"""Who won each game, from a file of our own rows or from a club's spreadsheet."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..._base.errors import DominoError
from ..._base.extras import require
from ..._game.typed import tidy
from ..._game.vocabulary import any_of, folded, spellings
from ...limits import MOST_LONG_SAVE_BYTES, MOST_RATED
from ..statistics.strengths import Result, Side
from .checkpoint import Checkpoint
from .formats import format_of

_MOST_TITLE_LINES = 100
_LONGEST_NAME = 100
_MOST_ON_A_SIDE = 4


class _Columns(NamedTuple):
    #: For each of the two sides, the columns of its names. Without `scores`, the first won.
    sides: tuple[list[int], list[int]]
    scores: list[int]


class ResultsReader:
    def __init__(self, lowest_wins: bool) -> None:
        self.results = Counter[Result]()
        self._lowest_wins = lowest_wins
        #: As each was first written, whatever its letter case or its accents.
        self._names: dict[str, str] = {}

    def name_like(self, written: str) -> str:
        return self._names.get(folded(tidy(written)), written)

    def read(self, path: Path) -> None:
        try:
            if rows := _own_rows(path):
                self._add_own(path, rows)
            else:
                self._add_clubs(_text_of(path))
        except DominoError as error:
            details = {"phrase": f"error.{error.reason}", **error.details}
            reason = "results_at_line" if "row" in details else "model_in_file"
            raise DominoError(
                reason, path=str(path), row=details.get("row"), cause=details
            ) from None
        except (
            csv.Error,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            RecursionError,
        ) as error:
            raise DominoError("results_unreadable", path=str(path), cause=str(error)) from None

    def _add(self, sides: Iterable[tuple[Side, float]], times: int = 1) -> None:
        result = tuple(sorted((tuple(sorted(side)), won) for side, won in sides))
        # A player that meets only itself shows nothing.
        if len({side for side, _ in result}) > 1:
            self.results[result] += times

    def _known(self, name: str, key: str) -> str:
        if key not in self._names and len(self._names) == MOST_RATED:
            raise DominoError("too_many_rated", most=MOST_RATED)
        return self._names.setdefault(key, name)

    def _add_own(self, path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
        games, wins, players = Counter[tuple[Any, ...]](), list[str](), list[str]()
        for row in rows:
            if not wins:
                if "round" in row or "win_1" not in row:
                    raise DominoError("results_not_games")
                wins, players = (
                    [k for k in row if re.fullmatch(f"{n}_[0-7]", k)] for n in ("win", "player")
                )
            games[tuple(row[key] for key in wins + players)] += 1
        seated = [] if players else _seated_in(path)
        for cells, times in games.items():
            shares = [float(share) for share in cells[: len(wins)]]
            if not all(0 <= share <= 1 for share in shares) or round(sum(shares), 6) not in (1, 2):
                raise DominoError("results_not_games")
            # A CSV file has a quote before a name that would pass for a formula.
            written = (re.sub(r"^'(?=[=+@-])", "", name) for name in cells[len(wins) :] or seated)
            names, sides = (
                [self._known(name, name) for name in written],
                len(wins) // round(sum(shares)),
            )
            self._add(((tuple(names[side::sides]), shares[side]) for side in range(sides)), times)

    def _add_clubs(self, text: str) -> None:
        rows, columns, headings = _below_headings(text)
        for cells in rows:
            cells = [tidy(cell) for cell in cells] + [""] * len(headings)
            wanted = [*columns.sides[0], *columns.sides[1], *columns.scores]
            # Sheets that were pasted together repeat their headings.
            if all(folded(cells[at]) in ("", folded(tidy(headings[at]))) for at in wanted):
                continue
            try:
                self._add(self._game(cells, columns))
            except DominoError as error:
                raise DominoError(error.reason, **error.details, row=rows.line_num) from None

    def _game(self, cells: list[str], columns: _Columns) -> Iterable[tuple[Side, float]]:
        one, other = (self._side(cells[at] for at in side) for side in columns.sides)
        if twice := [name for name in one + other if (one + other).count(name) > 1]:
            raise DominoError("results_name_twice", name=twice[0])
        own, theirs = [_score(cells[at]) for at in columns.scores] or (1, 0)
        is_ahead = own < theirs if self._lowest_wins and columns.scores else own > theirs
        won = 0.5 if own == theirs else float(is_ahead)
        return (one, won), (other, 1 - won)

    def _side(self, cells: Iterable[str]) -> Side:
        names = [name.strip() for cell in cells if cell for name in re.split("[+&/]", cell)]
        if not (
            1 <= len(names) <= _MOST_ON_A_SIDE and all(0 < len(n) <= _LONGEST_NAME for n in names)
        ):
            raise DominoError("results_no_side", most=_MOST_ON_A_SIDE, longest=_LONGEST_NAME)
        return tuple(self._known(name, folded(name)) for name in names)


def _own_rows(path: Path) -> Iterator[Mapping[str, Any]] | None:
    """None unless it is such a file as a run writes."""
    if path.suffix.lower() == ".parquet":
        file = require("pyarrow.parquet", "parquet").ParquetFile(path)
        wanted = [
            name for name in file.schema_arrow.names if name.startswith(("win", "player", "round"))
        ]
        return (row for rows in file.iter_batches(columns=wanted) for row in rows.to_pylist())
    with path.open("rb") as file:
        start = file.read(7)
    return (
        _text_rows(path, start == b'{"seed"') if start.startswith((b"seed,", b'{"seed"')) else None
    )


def _text_rows(path: Path, is_json: bool) -> Iterator[Mapping[str, Any]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from map(json.loads, filter(str.strip, file)) if is_json else csv.DictReader(file)


def _seated_in(path: Path) -> list[str]:
    """A simulation's players keep their seats, so only its record names them."""
    if not (ended := Checkpoint.at_end(format_of(path), path)):
        raise DominoError("results_unnamed")
    return list(ended.run.get("names") or ended.run["players"])


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_LONG_SAVE_BYTES + 1)
    if len(data) > MOST_LONG_SAVE_BYTES:
        raise DominoError("results_too_large")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise DominoError("results_not_text", byte=error.start) from None


def _below_headings(text: str) -> tuple[Any, _Columns, list[str]]:
    """A reader of the rows after the headings, whichever mark parts the cells."""
    for mark in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)
        for headings in islice(rows, _MOST_TITLE_LINES):
            if columns := _columns(headings):
                return rows, columns, headings
    raise DominoError("results_no_headings")


def _columns(headings: Sequence[str]) -> _Columns | None:
    def those(meaning: str) -> list[int]:
        words = any_of(spellings(f"column_{meaning}"))
        spaced = (folded(tidy(heading[:40])).replace("_", " ") for heading in headings)
        return [
            at
            for at, text in enumerate(spaced)
            if re.search(rf"(?<![a-z])(?:{words.pattern})", text)
        ]

    scores = those("score")
    winners, losers, sides = (
        [at for at in those(m) if at not in scores] for m in ("winner", "loser", "side")
    )
    if winners and len(winners) == len(losers) and not {*winners} & {*losers}:
        return _Columns((winners, losers), [])
    sides = [at for at in sides if at not in winners]
    return _Columns((sides[:1], sides[1:]), scores) if len(sides) == len(scores) == 2 else None


def _score(cell: str) -> float:
    # "1,000" is a thousand to some, and one to others.
    if not re.fullmatch(r"[+-]?[0-9]{1,9}(?:[.,][0-9]{1,2})?", cell):
        raise DominoError("results_no_score", value=cell[:40])
    return float(cell.replace(",", "."))
