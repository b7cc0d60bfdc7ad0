"""A progress bar, shown only on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ._streams import Streams


class Bar(NamedTuple):
    update: Callable[[int, int], None] | None
    #: Writes a line above the bar.
    note: Callable[[str], None]


@contextmanager
def progress_bar(streams: Streams) -> Iterator[Bar]:
    if not streams.err.isatty():
        yield Bar(None, streams.note)
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    console = Console(file=streams.err)
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None)
        yield Bar(
            lambda done, total: bar.update(task, completed=done, total=total),
            lambda line: console.out(line, highlight=False),
        )
