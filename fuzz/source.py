"""The fuzzer's bytes, read as choices."""

import copy
from collections.abc import Sequence
from typing import Any, TypeVar

_T = TypeVar("_T")

NUMBERS = (-1, 0, 1, 15, 16, 255, 256, 65_536, 2**31, 2**32, 2**53, 2**63, 2**64, -(2**63), 10**40)
ODD_TEXT = (*'\0\n\t \ufeff\ud800\udc00\x1b\u202e"\\{}[]<&,:-+_.٣６İß😀', "9" * 30, "{name}")


class Source:
    """Once the bytes run out, every choice is the first and nothing rare happens."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    @property
    def is_spent(self) -> bool:
        return self._at >= len(self._data)

    def take(self, count: int) -> bytes:
        self._at += count
        return self._data[self._at - count : self._at]

    def below(self, stop: int) -> int:
        return int.from_bytes(self.take(((stop - 1).bit_length() + 7) // 8)) % stop

    def one_in(self, count: int) -> bool:
        return self.below(count) == count - 1

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def number(self) -> int:
        return self.pick(NUMBERS) - self.below(2) if self.one_in(3) else self.below(256)

    def text(self, words: Sequence[str] = ODD_TEXT) -> str:
        """A few of `words`, numbers and stray characters, run together."""
        return "".join(self._word(words) for _ in range(self.below(6)))

    def value(self, words: Sequence[str], depth: int = 2) -> Any:
        """Anything that JSON can hold."""
        match self.below(7 if depth else 5):
            case 0:
                return self.number()
            case 1:
                return self.pick(words)
            case 2:
                return self.text(words)
            case 3:
                return self.pick((None, True, False))
            case 4:
                return self.pick((0.5, 6.0, -0.0, 1e308, float("inf"), float("nan")))
            case 5:
                return [self.value(words, depth - 1) for _ in range(self.below(5))]
        return {self.pick(words): self.value(words, depth - 1) for _ in range(self.below(4))}

    def spliced(self, text: str, words: Sequence[str] = ODD_TEXT) -> str:
        at = self.below(len(text) + 1)
        return text[:at] + self.text(words) + text[at + self.below(8) :]

    def damaged(self, data: Any, words: Sequence[str]) -> Any:
        """Plain data with one part, at any depth, changed, added or removed."""
        if isinstance(data, str) and not self.one_in(3):
            return self.spliced(data, words)
        if not isinstance(data, dict | list) or not data or self.one_in(16):
            return self.value(words)
        data = copy.copy(data)
        key: Any = self.pick(list(data) if isinstance(data, dict) else range(len(data)))
        if not self.one_in(4):
            data[key] = self.damaged(data[key], words)
        elif self.one_in(2):
            del data[key]
        elif isinstance(data, dict):
            data[self.pick((key.upper(), *words))] = data[key]
        else:
            data.append(data[key])
        return data

    def _word(self, words: Sequence[str]) -> str:
        match self.below(8):
            case 7:
                return self.take(self.below(6)).decode("utf-8", "surrogateescape")
            case 6:
                return self.pick(ODD_TEXT)
            case 4 | 5:
                return str(self.number())
        return self.pick(words)
