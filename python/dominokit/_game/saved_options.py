"""A game's options as saves, views and the records of runs spell them."""

from collections.abc import Mapping

from .rules import GAMES, Option, Rules

_LENGTH, _BLANK = ("full", "short"), (0, 25, 50)
_Held = dict[str, tuple[Option, ...]]
_DRAW: _Held = {
    "set": (6, 9, 12),
    "hand": (),
    "teams": (),
    "reserve": (0, 1, 2),
    "lead": ("highest", "winner", "rotate"),
    "count": ("opponents", "net", "all"),
    "target": (),
}
#: Format 2 is closed, so nothing new is ever listed here. It spells out each of these options, and
#: takes these values: none are listed for a count or a flag.
FORMAT_2_OPTIONS: dict[str, _Held] = {
    "mexican-train": {
        "set": (9, 12, 15),
        "length": _LENGTH,
        "doubles": ("one", "chain"),
        "mexican": ("any", "ownFirst"),
        "hand": (),
        "blank": _BLANK,
        "opening": ("one", "train"),
        "blocked": ("passes", "strict"),
        "dead_double": ("stays", "released"),
    },
    "draw": _DRAW,
    "block": {name: values for name, values in _DRAW.items() if name != "reserve"},
    "all-fives": _DRAW | {"spinner": ()},
    "chicken-foot": {
        "set": (6, 9, 12, 15),
        "length": _LENGTH,
        "hand": (),
        "toes": (4, 6),
        "blank": _BLANK,
    },
}


def saved_options(rules: Rules, seats: int) -> dict[str, Option]:
    """An option that is newer than format 2 is there only where it is not at its default."""
    usual = GAMES[rules.game]
    # A later game goes by All Fives.
    always_written = FORMAT_2_OPTIONS.get(rules.game, FORMAT_2_OPTIONS["all-fives"])
    return {
        name: value
        for name, value in rules.options(seats).items()
        if name in always_written or value != getattr(usual, name)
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
    held = FORMAT_2_OPTIONS[game]
    for name, value in options.items():
        if name not in held or (held[name] and value not in held[name]):
            return f"{name}={value}"
    return None
