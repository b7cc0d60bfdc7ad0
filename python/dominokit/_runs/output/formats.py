"""How rows are written in each kind of file."""

import io
import json
import os
from array import array
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from ... import _core
from ..._base.errors import BadValue
from ..._base.extras import require
from ..._base.files import move_into_place, replacing
from ..execution.rows import is_share, type_of
from ..statistics.tally import Batch

MOST_RECORD_BYTES = 16 << 20
_BYTES_A_ROW_GROUP = 16 << 20
#: A slow player's batches hold a row or two, and each costs far more memory than its rows.
_MOST_BATCHES_A_ROW_GROUP = 1024


class Format(Protocol):
    def encode(self, batch: Batch, saves: list[str], is_first: bool) -> bytes:
        """What the batch adds to the unfinished file."""

    def finish(self, unfinished: Path, path: Path, about: Mapping[str, Any]) -> None:
        """Put the finished file in place, with what it records of the run."""

    def record(self, path: Path) -> Any:
        """What a finished file records of its run."""


def format_of(path: Path) -> Format:
    formats: dict[str, type[Format]] = {".csv": _Csv, ".jsonl": _JsonLines, ".parquet": _Parquet}
    if path.suffix.lower() not in formats:
        raise BadValue("file_kind", path=str(path), allowed=", ".join(formats))
    return formats[path.suffix.lower()]()


class _Text:
    def finish(self, unfinished: Path, path: Path, about: Mapping[str, Any]) -> None:
        # A line about the run would trip readers of the rows, so it goes beside them.
        about = {**about, "bytes": unfinished.stat().st_size}
        with ExitStack() as stack:
            for name in {path.parent.resolve() / path.name, path.resolve()}:
                beside = stack.enter_context(replacing(_record_of(name)))
                beside.write(json.dumps(about, indent=2).encode() + b"\n")
                # A full disk must show before the rows replace an earlier file's.
                beside.flush()
                os.fsync(beside.fileno())
            move_into_place(unfinished, path)

    def record(self, path: Path) -> Any:
        with _record_of(path.resolve()).open("rb") as file:
            return json.loads(file.read(MOST_RECORD_BYTES))


def _record_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.meta.json")


class _Csv(_Text):
    def encode(self, batch: Batch, saves: list[str], is_first: bool) -> bytes:
        cells = _cells(batch, saves, _csv_cell)
        header = f"{','.join(cells)}\n" if is_first else ""
        columns = [("," if at else "", column) for at, column in enumerate(cells.values())]
        return header.encode() + _core.text_rows(columns, "\n")


def _csv_cell(text: str) -> str:
    # A spreadsheet would take a player's name that begins so for a formula.
    text = f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
    return (
        '"' + text.replace('"', '""') + '"' if '"' in text or "," in text or ";" in text else text
    )


class _JsonLines(_Text):
    def encode(self, batch: Batch, saves: list[str], is_first: bool) -> bytes:
        cells = _cells(batch, saves, json.dumps)
        keys = (f'{"," if at else "{"}"{name}":' for at, name in enumerate(cells))
        return _core.text_rows(list(zip(keys, cells.values(), strict=True)), "}\n")


def _cells(batch: Batch, saves: list[str], quoted: Callable[[str], str]) -> dict[str, object]:
    cells: dict[str, object] = {
        name: {"floats": column} if is_share(name) else column
        for name, column in batch.columns.items()
    }
    cells |= {name: (cells[name], [*map(quoted, texts)]) for name, texts in batch.labels.items()}
    return cells | ({"save": [*map(quoted, saves)]} if saves else {})


class _Parquet:
    """A Parquet file cannot be cut and continued, so rows wait as Arrow streams until the end."""

    def __init__(self) -> None:
        self._arrow = require("pyarrow", "parquet")
        self._parquet = require("pyarrow.parquet", "parquet")
        # Arrow's own allocator keeps freed memory, so a long run would seem to grow.
        self._pool = self._arrow.system_memory_pool()

    def encode(self, batch: Batch, saves: list[str], is_first: bool) -> bytes:
        columns = {name: self._numbers(name, cells) for name, cells in batch.columns.items()}
        for name, texts in batch.labels.items():
            columns[name] = self._texts(texts).take(columns[name])
        for name, width in batch.widths.items():
            columns[name] = self._arrow.FixedSizeListArray.from_arrays(columns[name], width)
        if saves:
            columns["save"] = self._texts(saves)
        rows = self._arrow.RecordBatch.from_arrays(list(columns.values()), list(columns))
        stream = io.BytesIO()
        options = self._arrow.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with self._arrow.ipc.new_stream(stream, rows.schema, options=options) as writer:
            writer.write_batch(rows)
        return stream.getvalue()

    def finish(self, unfinished: Path, path: Path, about: Mapping[str, Any]) -> None:
        with unfinished.open("rb") as waiting, replacing(path) as file:
            group = self._next_group(waiting)
            schema = group[0].schema.with_metadata({"dominokit": json.dumps(about)})
            options = {"compression": "zstd", "memory_pool": self._pool}
            with self._parquet.ParquetWriter(file, schema, **options) as writer:
                while group:
                    writer.write_table(self._arrow.concat_tables(group))
                    group = self._next_group(waiting)
        unfinished.unlink()

    def record(self, path: Path) -> Any:
        return json.loads(self._parquet.read_schema(path).metadata[b"dominokit"])

    def _numbers(self, name: str, cells: bytes) -> Any:
        kind = type_of(name)
        return self._array(
            kind, 8 * len(cells) // self._arrow.type_for_alias(kind).bit_width, cells
        )

    def _texts(self, texts: Sequence[str]) -> Any:
        cells = [text.encode() for text in texts]
        offsets = array("i", accumulate(map(len, cells), initial=0)).tobytes()
        return self._array("string", len(cells), offsets, b"".join(cells))

    def _array(self, kind: str, length: int, *parts: bytes) -> Any:
        # `pyarrow.array` would load pandas, which takes longer than most runs do.
        buffers = [None, *map(self._arrow.py_buffer, parts)]
        return self._arrow.Array.from_buffers(self._arrow.type_for_alias(kind), length, buffers)

    def _next_group(self, waiting: BinaryIO) -> list[Any]:
        group: list[Any] = []
        size = 0
        while (
            size < _BYTES_A_ROW_GROUP and len(group) < _MOST_BATCHES_A_ROW_GROUP and waiting.read(1)
        ):
            waiting.seek(-1, io.SEEK_CUR)
            group.append(self._arrow.ipc.open_stream(waiting, memory_pool=self._pool).read_all())
            size += group[-1].nbytes
        return group
