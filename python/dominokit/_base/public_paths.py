"""Pickles and tracebacks name a value by its public path, so that its file can move freely."""

from collections.abc import Iterable
from types import FunctionType
from typing import Any, Self


class _PublicModule(str):
    """A `__module__` that reads as the public module, but as a key finds the one with the source.

    With plain text, `inspect.getsource` and `typing.get_type_hints` would look in the wrong file.
    """

    source: str

    def __new__(cls, public: str, source: str) -> Self:
        name = super().__new__(cls, public)
        name.source = source
        return name

    def __eq__(self, other: object) -> bool:
        return other in (str(self), self.source)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.source)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def publish(module: str, values: Iterable[Any]) -> None:
    """Name `module` as the home of those that are classes or functions from a private module."""
    for value in values:
        if not isinstance(value, type | FunctionType) or "._" not in (source := value.__module__):
            continue
        own, name = dict(vars(value)), _PublicModule(module, source)
        value.__module__ = name
        if "__firstlineno__" in own:
            # Python 3.13 drops it when the module changes.
            value.__firstlineno__ = own["__firstlineno__"]  # type: ignore[union-attr]
        for method in (getattr(each, "__func__", each) for each in own.values()):
            if isinstance(method, FunctionType) and method.__module__ == source:
                method.__module__ = name
