"""A Dask `Client` as an executor."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, InvalidStateError
from contextlib import closing, contextmanager, suppress
from threading import Event, Thread
from typing import Any

from .local import Executor, JobPart
from .user_modules import Bundle

_SECONDS_A_LOOK = 0.1


@contextmanager
def as_executor(given: Executor, parts: Sequence[JobPart]) -> Iterator[Executor]:
    """What was given, unless it is a client. Dask itself runs a lost worker's tasks elsewhere."""
    if not hasattr(given, "get_executor"):
        yield given
        return
    is_native = all(job.is_native for job, _ in parts)
    with closing(_Watched(given, None if is_native else Bundle.of_own_modules())) as watched:
        yield watched


class _Watched:
    """Dask's executor, some of whose futures would wait for ever if the scheduler were lost."""

    def __init__(self, client: Any, bundle: Bundle | None) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._bundle = bundle
        self._pending: set[Future[Any]] = set()
        self._closed = Event()
        Thread(target=self._watch, daemon=True).start()

    def submit(self, task: Callable[[], Any], /) -> Future[Any]:
        future: Future[Any] = self._executor.submit(
            self._bundle.around(task) if self._bundle else task
        )
        self._pending.add(future)
        future.add_done_callback(self._pending.discard)
        return future

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(_SECONDS_A_LOOK):
            if self._client.status != "running":
                for future in self._pending.copy():
                    with suppress(InvalidStateError):
                        future.set_exception(CancelledError())
