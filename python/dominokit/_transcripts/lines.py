"""Sorting a transcript's lines into its title, its header and its moves."""

import re
import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from .._base.errors import BadTranscript
from .._game.rules import GAMES
from .._game.typed import tidy

RULE_KEYS = frozenset(name for rules in GAMES.values() for name in rules().choices())
_OTHER_KEYS = "game preset players round totals leader first sizes boneyard left_out pips scores"
#: By each key's letters.
_KEYS = {key.replace("_", ""): key for key in (*RULE_KEYS, *_OTHER_KEYS.split(), "moves")}
#: The last of these are what a spreadsheet puts between two cells.
_PAIR = r"(?:--)?([^\W\d][^:=]{0,80}?) ?[:=] ?(.*)"
_CELLS = r"(?:--)?([^\W\d][^,;\t]{0,80}?) *[,;\t](.*)"
_HAND = r"hand(?: of)? (.+)|(.+?)(?:'s hand|の手牌)"


class Entry(NamedTuple):
    line: int
    text: str


class Lines(NamedTuple):
    header: dict[str, Entry]
    #: By the name as it was written.
    hands: list[tuple[str, Entry]]
    moves: list[Entry]


def sort_lines(text: str) -> Lines:
    found = Lines({}, [], [])
    title: list[Entry] = []
    for number, line in enumerate(re.split("\r\n?|[\n\x0b\x0c\x85\u2028\u2029]", text), 1):
        # A header can be typed on one line, as an argument.
        for part in re.split(";(?=[^;:]{1,80}:)", line.partition("#")[0]) if line else ():
            entry = Entry(number, tidy(part))
            if entry.text and not _add_to_header(found, entry, part):
                (found.moves if found.header or found.hands else title).append(entry)
    # Only the lines just above the header are likely to have been meant for it.
    for entry in title[-5:]:
        pair = re.fullmatch(_PAIR, entry.text)
        if pair and nearest_key(pair[1]):
            raise unknown_key(pair[1], entry.line)
    return found


def is_transcript(text: str) -> bool:
    """Whether the text has a key of a header, or a tile and nothing of JSON."""
    return has_a_header(text) or ("{" not in text and bool(re.search(r"\d ?[-–|/] ?\d", text)))


def has_a_header(text: str) -> bool:
    keys = r"(?im)^[\ufeff \t]*+(?:--)?(?:game|preset|players) ?[:=,;\t]"
    return bool(re.search(keys, unicodedata.normalize("NFKC", text).replace("\r", "\n")))


def key_in(text: str) -> str | None:
    pair = re.fullmatch(_PAIR, text)
    return pair[1] if pair else None


def nearest_key(written: str) -> str:
    return "".join(_KEYS[key] for key in get_close_matches(_letters(written), _KEYS, 1, 0.8))


def unknown_key(written: str, line: int) -> BadTranscript:
    nearest = nearest_key(written)
    reason = "mistyped_key" if nearest else "unknown_key"
    return BadTranscript(reason, value=written[:40], nearest=nearest, line=line)


def _add_to_header(found: Lines, entry: Entry, untidied: str) -> bool:
    pair = re.fullmatch(_PAIR, entry.text) or re.fullmatch(_CELLS, untidied.strip(" \ufeff"))
    if not pair:
        return False
    written, value = tidy(pair[1]), Entry(entry.line, tidy(pair[2]).strip(",; "))
    key, hand = _KEYS.get(_letters(written)), re.fullmatch(_HAND, written, re.IGNORECASE)
    if key == "moves":
        found.moves.append(value)
    elif key in found.header:
        raise BadTranscript("key_twice", value=key, first=found.header[key].line, line=entry.line)
    elif key:
        found.header[key] = value
    elif hand:
        found.hands.append((hand[1] or hand[2], value))
    return bool(key or hand)


def _letters(key: str) -> str:
    return re.sub("[-_ ]", "", key.lower())
