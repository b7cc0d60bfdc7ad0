"""Reaching a Dask cluster."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from warnings import catch_warnings, simplefilter

from .._base.errors import RunError
from .._base.extras import require
from ._request import Request

_SECONDS_TO_CONNECT = 10


@contextmanager
def dask_client(request: Request) -> Iterator[Any]:
    address, distributed = request.require("scheduler"), require("distributed", "dask")
    with ExitStack() as stack:
        # Dask would log a traceback for each fault that is reported here in a line.
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable(logging.ERROR)
        stack.enter_context(catch_warnings())
        simplefilter("ignore")
        try:
            client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
            stack.callback(client.close)
            has_workers = bool(client.nthreads())
        except Exception as error:
            raise RunError("no_cluster", address=address, cause=str(error)) from error
        # The run begins all the same, since an adaptive cluster grows only when it has tasks.
        if not has_workers:
            request.note(request.words.say("cli.waiting_for_a_worker"))
        yield client
