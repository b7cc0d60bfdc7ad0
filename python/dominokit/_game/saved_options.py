"""A game's options as saves, views and the records of runs spell them."""

from collections.abc import Mapping

from .rules import GAMES, Option, Rules

#: Format 2 holds these options for good, and spells each of them out.
FORMAT_2_OPTIONS = {
    "mexican-train": "set length doubles mexican hand blank opening blocked dead_double",
    "draw": "set hand teams reserve lead count target",
    "block": "set hand teams lead count target",
    "all-fives": "set hand teams reserve lead count target spinner",
    "chicken-foot": "set length hand toes blank",
}
_ALWAYS_SPELLED = frozenset(" ".join(FORMAT_2_OPTIONS.values()).split())
#: The values of those options that format 2 does not take. No game had such a set before.
_LATER_VALUES = {"set": (2, 3, 4, 5, 7, 8, 10, 11), "lead": ("follow",), "count": ("round",)}


def saved_options(rules: Rules, seats: int) -> dict[str, Option]:
    """An option that is newer than format 2 is there only where it is not at its default."""
    usual = GAMES[rules.game]
    return {
        name: value
        for name, value in rules.options(seats).items()
        if name in _ALWAYS_SPELLED or value != getattr(usual, name)
    }


def left_to_the_table(rules: Rules, seats: int) -> Rules:
    """The same rules with None wherever the table would choose the value that was spelled out."""
    options: dict[str, Option] = rules.options(seats)
    unset = {name: None for name, value in type(rules)().options().items() if value is None}
    usual = type(rules)(**options | unset).options(seats)
    return type(rules)(**options | {name: None for name in unset if usual[name] == options[name]})


def past_format_2(game: str, options: Mapping[str, Option]) -> str | None:
    """The first thing among a game and its saved options that format 2 cannot express."""
    if game not in FORMAT_2_OPTIONS:
        return game
    for name, value in options.items():
        if name not in _ALWAYS_SPELLED or value in _LATER_VALUES.get(name, ()):
            return f"{name}={value}"
    return None
