"""The words that people may type, in every language at once, and a cursor that takes them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from .._strings import STRINGS, catalogue

#: In words, as in "en la punta de la".
LONGEST_PHRASE = 8
#: A letter of a script that puts spaces between its words.
_LETTER = r"[^\W\d_\u2e80-\U0010ffff]"
_WORD_START = re.compile(r"[^\W\d]|['&@?]")


def unaccented(text: str) -> str:
    """Each character keeps its place."""
    return text if text.isascii() else "".join(map(_bare, text))


@lru_cache(4096)
def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    return parts[0] if all("\u0300" <= mark <= "\u036f" for mark in parts[1:]) else character


def folded(text: str) -> str:
    return unaccented(text.casefold())


@cache
def spellings(meaning: str) -> tuple[str, ...]:
    """What the catalogues list under `typed.MEANING`. They are loaded only now."""
    lists = (catalogue(language, "TYPED").get(f"typed.{meaning}", "") for language in STRINGS)
    return tuple(folded(word) for listed in lists for word in listed.split(", ") if word)


@cache
def meanings(group: str) -> Mapping[str, str]:
    """For each spelling under a key `typed.GROUP.NAME`, that name."""
    start = f"typed.{group}."
    keys = (key for language in STRINGS for key in catalogue(language, "TYPED"))
    names = [key.removeprefix(start) for key in keys if key.startswith(start)]
    return {word: name for name in names for word in spellings(f"{group}.{name}")}


@lru_cache(256)
def any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the longest of these that does not stop inside a word or a number."""

    def whole(word: str) -> str:
        kinds = (kind for kind in (_LETTER, "[0-9]") if re.match(kind, word[-1]))
        return re.escape(word) + "".join(f"(?!{kind})" for kind in kinds)

    return re.compile("|".join(map(whole, sorted(words, key=len, reverse=True))) or "(?!)")


class Cursor:
    """A place in tidy text. Each method takes something from there, or stays where it was."""

    def __init__(self, text: str) -> None:
        self.text = text.casefold()
        self.bare = unaccented(self.text)
        self.at = 0

    @property
    def is_done(self) -> bool:
        return self._next() == len(self.text)

    def rest(self, most: int = 40) -> str:
        return self.text[self._next() : self._next() + most].strip()

    def peek(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        return re.compile(pattern).match(self.bare, self._next())

    def match(self, pattern: str | re.Pattern[str]) -> str:
        found = self.peek(pattern)
        self.at = found.end() if found else self.at
        return found[0] if found else ""

    def one_of(self, words: Iterable[str]) -> str:
        return self.match(any_of(tuple(words)))

    def word(self, meaning: str) -> str:
        """A word with this meaning. No catalogue is loaded where only digits or the end follow."""
        return self.one_of(spellings(meaning)) if self.peek(_WORD_START) else ""

    def words(self, meaning: str) -> bool:
        """As many such words as follow each other in a phrase."""
        start = self.at
        for _ in range(LONGEST_PHRASE):
            if not self.word(meaning):
                break
        return self.at > start

    def meaning(self, group: str) -> str | None:
        return meanings(group).get(self.one_of(meanings(group))) if self.peek(_WORD_START) else None

    def _next(self) -> int:
        return self.at + self.text.startswith(" ", self.at)
