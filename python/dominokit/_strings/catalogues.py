"""The languages, each of which is one file in this folder."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from types import MappingProxyType

LANGUAGES = ("en", "es", "ja")


@cache
def catalogue(language: str, *sections: str) -> Mapping[str, str]:
    """What a language says, or some sections. Each form of a plural has its own key."""
    file = vars(import_module(f"{__package__}.{language}"))
    strings = {}
    for section in sections or (name for name in file if name.isupper() and name != "TYPED"):
        for key, text in file[section].items():
            if isinstance(text, str):
                strings[key] = text
            else:
                strings |= {key: text[0], f"{key}s": text[-1]}
                strings |= {f"{key}.{form}": each for form, each in enumerate(text[1:-1], 1)}
    return MappingProxyType(strings)


def plural_suffix(strings: Mapping[str, str], count: int) -> str:
    """What ends the key of the form for `count`: as in `score.pip`, `score.pip.1`, `score.pips`."""
    form = _plural_rule(strings["language.plural"])(count)
    return f".{form}" if f"score.pip.{form}" in strings else "s" * (form > 0)


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    # Imported late, since an error's message never needs it.
    from gettext import c2py

    return c2py(expression)


class _Catalogues(Mapping[str, Mapping[str, str]]):
    """A command loads only the language that it speaks."""

    def __getitem__(self, language: str) -> Mapping[str, str]:
        if language not in LANGUAGES:
            raise KeyError(language)
        return catalogue(language)

    def __iter__(self) -> Iterator[str]:
        return iter(LANGUAGES)

    def __len__(self) -> int:
        return len(LANGUAGES)


STRINGS: Mapping[str, Mapping[str, str]] = _Catalogues()
