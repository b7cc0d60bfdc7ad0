"""Python players that choose for many games at once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .._core import Move, Stream, View


@dataclass(frozen=True)
class batched:
    """A player that is given many waiting views at once: `choose(views, rngs)` returns a move each.

    Wrap a function, or use it as a decorator.
    """

    choose: Callable[[Sequence[View], Sequence[Stream]], Iterable[Move]]

    def __post_init__(self) -> None:
        if not callable(self.choose):
            raise TypeError(f"choose must be callable, not {type(self.choose).__name__}")

    def __call__(self, view: View, rng: Stream) -> Move:
        (move,) = self.choose([view], [rng])
        return move
