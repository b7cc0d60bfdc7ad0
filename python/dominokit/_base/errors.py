"""The exceptions. The native module raises them too."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .._strings import STRINGS, explain


class DominoError(ValueError):
    """Something was refused. `reason` is a fixed word to test; `details` fill in the message."""

    #: If it stopped a run of many games, the summary of those that were finished.
    result: Any = None

    def __init__(self, reason: str, **details: Any) -> None:
        if not isinstance(reason, str):
            raise TypeError(f"reason must be text, not {type(reason).__name__}")
        super().__init__(explain(STRINGS["en"], reason, details))
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Callable[..., "DominoError"], tuple[str]]:
        return partial(type(self), **self.details), (self.reason,)


class BadValue(DominoError):
    """An argument is malformed or out of range: not a tile, not a move, not a player."""


class BadRules(DominoError):
    """These options, this many players or this deal cannot be played."""


class IllegalMove(DominoError):
    """A well-formed move that the rules do not allow now."""


class BadSave(DominoError):
    """A saved game cannot be opened."""


class BadTranscript(BadSave):
    """A transcript cannot be read, cannot be true, or does not say what is asked of it."""


class BadModel(DominoError):
    """A model cannot be built, opened or seated."""


class PlayerError(DominoError):
    """A Python player raised an exception or chose an illegal move."""

    @property
    def player(self) -> str:
        return str(self.details["player"])

    @property
    def seed(self) -> int | str:
        seed = self.details["seed"]
        return seed if isinstance(seed, str) else int(seed)

    @property
    def save(self) -> str:
        """The game at the moment when the player was asked. A position with no moves has none."""
        return str(self.details["save"])


class RunError(DominoError):
    """A run could not go on: its executor failed, or its file belongs to another run."""


class MissingExtra(DominoError, ImportError):
    """A feature needs a package that is not installed."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `result` is its summary so far, or the model that was being trained."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result

    def __reduce__(self) -> tuple[type["Interrupted"], tuple[Any]]:
        return type(self), (self.result,)


def as_domino_error(error: OSError | DominoError) -> DominoError:
    """An error that can be told in either language."""
    if isinstance(error, DominoError):
        return error
    return DominoError(
        "file_failed", path=error.filename or "output", cause=error.strerror or error
    )
