"""The `domino` command, also as a function."""

import io
import os
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from .._base.public_paths import publish as _publish
from ._dispatch import dispatch
from ._language import choose_language
from ._signals import StopSignals
from ._streams import Streams, process_streams

__all__ = ["Result", "choose_language", "main", "run"]


class Result(NamedTuple):
    code: int
    out: str
    err: str


def run(
    args: Sequence[str], *, env: Mapping[str, str] | None = None, stdin: str | bytes = ""
) -> Result:
    """Run a command without touching the process's streams. `env` defaults to the process's."""
    is_list = isinstance(args, Sequence) and not isinstance(args, str | bytes)
    if not is_list or not all(isinstance(arg, str) for arg in args):
        raise TypeError('args must be a list of strings, such as ["deal", "--seed", "1"]')
    if not isinstance(stdin, str | bytes):
        raise TypeError(f"stdin must be text or bytes, not {type(stdin).__name__}")
    given = stdin.encode("utf-8", "surrogatepass") if isinstance(stdin, str) else stdin
    out, err = io.StringIO(), io.StringIO()
    code = dispatch(args, os.environ if env is None else env, Streams(io.BytesIO(given), out, err))
    return Result(code, out.getvalue(), err.getvalue())


def main() -> NoReturn:
    """Run the process's command line, and exit."""
    signals = StopSignals()
    try:
        code = dispatch(sys.argv[1:], os.environ, process_streams())
    except (OSError, KeyboardInterrupt):
        # Not even the error could be written.
        code = 1
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # What is left in the buffer must not be tried again, noisily, at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(signals.exit_code or code)


_publish(__name__, map(globals().get, __all__))
