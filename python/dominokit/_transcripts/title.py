"""The lines above a transcript's header, which are passed over unless they may be part of it."""

import re
from difflib import get_close_matches

from .._base.errors import BadTranscript
from .._game.rules import GAMES, PRESETS
from .._game.typed import YES_OR_NO, has_a_tile, tile_ends, undated
from .._game.vocabulary import meanings, spellings
from .lines import Entry, Lines, key_in, key_named, nearest_key, unknown_key

_MOST_LINES = 1000
#: Two numbers at a line's end, unless they are a day and a month.
_NUMBERS = r"(?<!\w)(?![0-3]?[0-9]/[0-3]?[0-9]$)[0-9]++[ ,;、/–-]++[0-9]++\W*+$"
#: No title begins with these. Other keys are everyday words, as in "Block party".
_SURE_KEYS = ("preset", "players", "hand", "totals", "target", "leader", "boneyard", "left_out")
_NUMBERED_KEYS = ("round", "first", "carried", "sizes", "pips", "scores")


def refuse_keys(lines: Lines) -> None:
    """Refuses a line of the title that looks like a key with its value."""
    if lines.header and len(lines.title) > _MOST_LINES:
        raise _not_a_title(lines.title[_MOST_LINES])
    players = _words(lines.header.get("players", Entry(0, "")).text)[:40]
    for entry in lines.title[:_MOST_LINES]:
        if (written := key_in(entry.text)) and nearest_key(written):
            raise unknown_key(written, entry.line)
        words = _words(re.sub(r"^[\W\d]*", "", undated(entry.text)))
        for length in (3, 2, 1):
            written = "".join(words[:length]) if len(words) >= length else ""
            key = key_named(written) or nearest_key(written, 0.75)
            is_sure = key in _SURE_KEYS and (key_named(written) or nearest_key(written))
            if is_sure or (key and _could_take(key, words[length:], players)):
                value = entry.text[:40]
                raise BadTranscript("key_without_colon", value=value, key=key, line=entry.line)


def refuse_tiles(lines: Lines, top: int) -> None:
    """Refuses a line of the title with a tile of the set, or with a number for each seat."""
    for entry in lines.title:
        text = undated(entry.text)
        if has_a_tile(text, top) or re.search(_NUMBERS, text) or _is_a_lay(text):
            raise _not_a_title(entry)


def _is_a_lay(text: str) -> bool:
    """Whether a verb such as "plays" is followed by a tile, in whatever form."""
    words = text[:400].split()
    rests = (" ".join(words[at + 1 :]) for at, word in enumerate(words) if word in spellings("lay"))
    return any(any(tile_ends(rest)) for rest in rests)


def _could_take(key: str, value: list[str], players: list[str]) -> bool:
    choices = [each for rules in GAMES.values() for each in rules().choices().get(key, ())[:20]]
    is_switch = any(isinstance(each, bool) for each in choices)
    if not value:
        return is_switch
    if value[0].isdigit() or value[0] in meanings("number"):
        is_counted = key in (*_SURE_KEYS, *_NUMBERED_KEYS)
        if is_counted or any(isinstance(each, int) for each in choices):
            return True
    words = [
        *(each.casefold() for each in choices if isinstance(each, str)),
        *(*YES_OR_NO, "on", "off") * is_switch,
        *{"game": (*GAMES, *PRESETS), "first": (*players, "player", "computer")}.get(key, ()),
    ]
    return any(get_close_matches("-".join(value[:count]), words, 1, 0.8) for count in (1, 2))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[0-9]+", text[:400].casefold())


def _not_a_title(entry: Entry) -> BadTranscript:
    return BadTranscript("not_a_title", value=entry.text[:40], line=entry.line)
