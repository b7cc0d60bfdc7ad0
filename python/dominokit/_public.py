"""Marks the classes that `dominokit` exports."""

from typing import TypeVar

_Class = TypeVar("_Class", bound=type)


def public(cls: _Class) -> _Class:
    """Name the class after the package, so that stored pickles outlive a move between files."""
    cls.__module__ = "dominokit"
    return cls
