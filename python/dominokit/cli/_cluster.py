"""Running on a Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from warnings import catch_warnings, simplefilter

from .._errors import RunError
from .._extras import require

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 30


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """The cluster's executor. Dask itself runs a lost worker's chunks again elsewhere."""
    distributed = require("distributed", "dask")
    with ExitStack() as stack:
        # Dask would log a traceback for each fault that is reported here in a line.
        logger = logging.getLogger("distributed")
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)
        stack.enter_context(catch_warnings())
        simplefilter("ignore")
        try:
            client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
            stack.callback(client.close)
            client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except Exception as error:
            raise RunError("no_cluster", address=address, cause=str(error)) from error
        yield client.get_executor(pure=False)
