"""Tries one limit from both sides, in a process that caps its own memory and CPU time."""

import importlib
import json
import resource
import signal
import sys
from collections.abc import Sequence

import dominokit as dk

MOST_BYTES, MOST_CPU_SECONDS = 4 << 30, 60

BLOCK, SEATS = dk.Block(target=0), ["first", "random"]
#: The first seat has many leads, so the search has work to do.
GAME = dk.Game(dk.Draw(set=12, hand=15, lead="rotate"), 4, seed=0)
SAVE = dk.encode(GAME)
#: The part of it that the limit leaves out.
MOVES = len(SAVE) - SAVE.index('"moves"') - len('"}')
VIEW = GAME.view(GAME.to_play)
BLOCK_VIEW = dk.Game(BLOCK, 2, seed=0).view(0)


class Zeros(Sequence):
    """A long sequence that takes no memory."""

    def __init__(self, count):
        self._count = count

    def __len__(self):
        return self._count

    def __getitem__(self, index):
        return 0


def block_holding(count):
    tiles = dk.Stream(0).shuffled(dk.tile_set(12))[:count]
    return dk.Game(dk.Block(set=12), 2, seed=0, deal=dk.Deal([tiles[::2], tiles[1::2]]))


def experts(count):
    return [f"expert:{playouts + 1}" for playouts in range(count)]


def must_raise(kind, call, value):
    try:
        call(value)
    except kind:
        return
    sys.exit(f"{value} raised no {kind.__name__}")


def main(source, least, most, is_slow):
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    if source.startswith("env."):
        # Only where it is needed, since NumPy is slow to load.
        globals()["env"] = importlib.import_module("dominokit.env")
    call = eval(f"lambda n: {source}")
    if least is not None:
        call(least)
        must_raise(dk.DominoError, call, least - 1)
    must_raise(dk.DominoError, call, most + 1)
    if is_slow:
        # Ctrl-C comes after so much work, not so much time, so a busy machine changes nothing.
        signal.signal(signal.SIGPROF, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_PROF, 0.1)
        must_raise(KeyboardInterrupt, call, most)
    else:
        call(most)
    print("held")


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
