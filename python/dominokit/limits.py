"""The package's fixed numbers and vocabulary. A game's options are in `Rules.choices`."""

from typing import Final

__all__ = [
    "ENDINGS",
    "LONGEST_NAME",
    "MOST_ENVS",
    "MOST_MOVES",
    "MOST_PLAYOUTS",
    "MOST_SAVE_BYTES",
    "MOST_SAVE_DEPTH",
    "MOST_SECONDS",
    "MOST_THREADS",
    "PHASES",
    "PIP_BASE",
    "SEEDS",
]

PHASES: Final = ("playing", "roundOver", "finished")
ENDINGS: Final = ("domino", "blocked", "target")
#: A tile's number is `low * PIP_BASE + high`.
PIP_BASE: Final = 16
#: In UTF-16 units, as JavaScript counts.
LONGEST_NAME: Final = 20
#: `domino play` gives a game up after this many moves.
MOST_MOVES: Final = 100_000
MOST_SAVE_BYTES: Final = 1 << 20
MOST_SAVE_DEPTH: Final = 32
MOST_THREADS: Final = 1024
#: The most games in a `VectorEnv`.
MOST_ENVS: Final = 1 << 20
#: The most that the expert may spend on one move.
MOST_PLAYOUTS: Final = 100_000_000
MOST_SECONDS: Final = 600
#: Seeds are used modulo this.
SEEDS: Final = 1 << 32
