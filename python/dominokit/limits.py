"""The package's fixed numbers and vocabulary. A game's options are in `Rules.choices`."""

from typing import Final

__all__ = [
    "ENDINGS",
    "LONGEST_ANSWER",
    "LONGEST_HAND",
    "LONGEST_NAME",
    "MOST_ENVS",
    "MOST_LONG_SAVE_BYTES",
    "MOST_MODEL_BYTES",
    "MOST_MODEL_LAYERS",
    "MOST_MOVES",
    "MOST_OPPONENTS",
    "MOST_PLAYOUTS",
    "MOST_PROGRAM_SECONDS",
    "MOST_RATED",
    "MOST_SAVE_BYTES",
    "MOST_SAVE_DEPTH",
    "MOST_SECONDS",
    "MOST_THREADS",
    "MOST_TRAINING_SECONDS",
    "MOST_TRANSCRIPT_MOVES",
    "PHASES",
    "PIP_BASE",
    "SEEDS",
    "WIDEST_MODEL",
]

PHASES: Final = ("playing", "roundOver", "finished")
ENDINGS: Final = ("domino", "blocked", "target")
#: A tile's number is `low * PIP_BASE + high`.
PIP_BASE: Final = 16
#: In UTF-16 units, as JavaScript counts.
LONGEST_NAME: Final = 20
#: In characters, for a hand that is typed.
LONGEST_HAND: Final = 10_000
MOST_TRANSCRIPT_MOVES: Final = 5000
#: In bytes, for a line from another program.
LONGEST_ANSWER: Final = 1000
MOST_PROGRAM_SECONDS: Final = 1_000_000
#: `domino play` gives a game up after this many moves.
MOST_MOVES: Final = 100_000
#: For a save apart from its moves, and for a transcript.
MOST_SAVE_BYTES: Final = 1 << 20
#: For a save with its moves, of which the longest game has a few million.
MOST_LONG_SAVE_BYTES: Final = 64 << 20
MOST_SAVE_DEPTH: Final = 32
#: The most players that `ratings` takes.
MOST_RATED: Final = 1000
MOST_THREADS: Final = 1024
#: The most games in a `VectorEnv`.
MOST_ENVS: Final = 1 << 20
#: The most players in one seat's list.
MOST_OPPONENTS: Final = 1000
MOST_MODEL_BYTES: Final = 2 << 20
MOST_MODEL_LAYERS: Final = 5
#: The most features in a model, and the most units in a layer.
WIDEST_MODEL: Final = 256
#: The most that the expert may spend on one move.
MOST_PLAYOUTS: Final = 100_000_000
MOST_SECONDS: Final = 600
MOST_TRAINING_SECONDS: Final = 10_000_000
#: Whole-number seeds are used modulo this.
SEEDS: Final = 1 << 32
