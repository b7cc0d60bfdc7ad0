"""Running on a Dask cluster."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, InvalidStateError
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any
from warnings import catch_warnings, simplefilter

from .._base.errors import RunError
from .._base.extras import require
from .._runs.executors import failure

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 30
_SECONDS_A_LOOK = 0.1


@contextmanager
def dask_executor(address: str, seats: str) -> Iterator[Executor]:
    """The cluster's executor. Dask itself runs a lost worker's chunks again elsewhere."""
    distributed = require("distributed", "dask")
    with ExitStack() as stack:
        # Dask would log a traceback for each fault that is reported here in a line.
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.ERROR)
        stack.enter_context(catch_warnings())
        simplefilter("ignore")
        try:
            client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
            stack.callback(client.close)
            client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except Exception as error:
            raise RunError("no_cluster", address=address, cause=str(error)) from error
        try:
            for path in _local_modules(seats):
                client.upload_file(str(path))
        except Exception as error:
            raise failure(error) from error
        yield stack.enter_context(_Watched(client))


class _Watched(Executor):
    """Dask's executor, some of whose futures would wait for ever if the scheduler were lost."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._pending: set[Future[Any]] = set()
        self._closed = Event()
        Thread(target=self._watch, daemon=True).start()

    def submit(self, task: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = self._executor.submit(task, *args, **keywords)
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(_SECONDS_A_LOOK):
            if self._client.status != "running":
                for future in self._pending.copy():
                    with suppress(InvalidStateError):
                        future.set_exception(CancelledError())


def _local_modules(seats: str) -> list[Path]:
    """The players' files in the current directory, which the cluster could not import by itself."""
    names = {seat.strip().partition(":")[0] for seat in seats.split(",") if ":" in seat}
    files = (getattr(sys.modules.get(name), "__file__", None) for name in sorted(names))
    return [path for path in map(Path, filter(None, files)) if path.parent == Path.cwd()]
