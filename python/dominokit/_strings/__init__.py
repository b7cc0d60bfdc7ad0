"""The package's wording: a catalogue for each language, and how its strings are filled in."""

from .catalogues import STRINGS, catalogue, plural_suffix
from .filling import Phrase, explain, fill, phrase, printable

__all__ = [
    "STRINGS",
    "Phrase",
    "catalogue",
    "explain",
    "fill",
    "phrase",
    "plural_suffix",
    "printable",
]
