"""Sorting a transcript's lines into its title, its header and its moves."""

import re
from collections.abc import Container
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from .._base.errors import BadTranscript
from .._game.rules import GAMES
from .._game.typed import has_a_tile, tidy, tile_ends, uncommented
from .._game.vocabulary import folded, meanings, spellings, unaccented

RULE_KEYS = frozenset(name for rules in GAMES.values() for name in rules().choices())
_OTHER_KEYS = (
    "game preset players round totals carried leader first sizes boneyard left_out pips scores"
)
#: By each key's letters.
_KEYS = {key.replace("_", ""): key for key in (*RULE_KEYS, *_OTHER_KEYS.split(), "moves")}
#: The last of these are what a spreadsheet puts between two cells.
_PAIR = r"(?:--)?([^\W\d][^:=]{0,80}?) ?[:=] ?(.*)"
_CELLS = r"(?:--)?([^\W\d][^,;\t]{0,80}?) *[,;\t](.*)"
#: How much of a text is searched for a tile, to tell what it is.
_GLANCE = 400


class Entry(NamedTuple):
    line: int
    text: str


class Hand(NamedTuple):
    #: As it was written.
    name: str
    entry: Entry
    #: Whether these are the tiles still held, and not those dealt.
    is_holding: bool


class Lines(NamedTuple):
    header: dict[str, Entry]
    hands: list[Hand]
    moves: list[Entry]
    title: list[Entry]
    #: Each key as it was written, with its value.
    keys: list[tuple[str, Entry]]
    #: Each seat's name as it was written, with the numbers that it lacks.
    lacks: list[tuple[str, Entry]]
    #: Lines that could be a position's: each key as it was written, with its meaning and its line.
    doubtful: dict[str, tuple[str, int]]


def sort_lines(text: str) -> Lines:
    """A position's keys are everyday words, and may be names. They count only where it is one."""
    found = _sorted(text, {})
    players = re.findall(r"\w+", folded(found.header.get("players", Entry(0, "")).text))
    doubtful = {each: about for each, about in found.doubtful.items() if each not in players}
    if any(key in ("line", "ends") for key, _ in doubtful.values()):
        return _sorted(text, doubtful)
    for key, line in doubtful.values():
        if key != "laid" and found.moves and line >= found.moves[0].line:
            raise BadTranscript("position_needs_ends", key=key, line=line)
    return found


def _sorted(text: str, of_position: Container[str]) -> Lines:
    found = Lines({}, [], [], [], [], [], {})
    for number, line in enumerate(re.split("\r\n?|[\n\x0b\x0c\x85\u2028\u2029]", text), 1):
        # A header can be typed on one line, as an argument.
        for part in re.split(";(?=[^;:]{1,80}:)", uncommented(line)) if line else ():
            entry = Entry(number, tidy(part))
            if entry.text and not _add_to_header(found, entry, part, of_position):
                (found.moves if found.header or found.hands else found.title).append(entry)
    return found


def is_transcript(text: str) -> bool:
    """Whether the text has a key of a header, or a tile and nothing of JSON."""
    if (is_headed := has_a_header(text)) or "{" in text:
        return is_headed
    start = tidy(text[:_GLANCE])
    is_json = re.fullmatch(r'\[[^\]]*\]|[0-9]+|".*"', start)
    return bool(re.search(r"\d ?[-–|/] ?\d", text)) or (not is_json and any(tile_ends(start)))


def has_a_header(text: str) -> bool:
    starts = (tidy(line.lstrip("\ufeff \t")[:40].replace("\t", ":")) for line in text.splitlines())
    keys = (re.match(r"(?:--)?([^\W\d]+) ?[:=,;]", start) for start in starts)
    return any(key and key_named(key[1]) in ("game", "preset", "players") for key in keys)


def key_named(written: str) -> str | None:
    """The key that is written so, in any language."""
    return _KEYS.get(_letters(written)) or meanings("key").get(folded(written))


def refuse_players_as_keys(lines: Lines, names: tuple[str, ...]) -> None:
    """`Totals: 5-3` could be a move, if a player is called Totals."""
    players = {tidy(name).casefold() for name in names}
    for written, (line, value) in lines.keys:
        if written.casefold() not in players:
            continue
        key, first_word = key_named(written), folded(value).partition(" ")[0]
        is_late = lines.moves and line >= lines.moves[0].line and key not in ("pips", "scores")
        is_move = has_a_tile(value) or first_word in meanings("act")
        if is_late or (is_move and key not in ("game", "boneyard", "left_out")):
            raise BadTranscript("player_or_key", value=written, line=line)


def key_in(text: str) -> str | None:
    pair = re.fullmatch(_PAIR, text)
    return pair[1] if pair else None


def nearest_key(written: str, likeness: float = 0.8) -> str:
    return "".join(_KEYS[key] for key in get_close_matches(_letters(written), _KEYS, 1, likeness))


def unknown_key(written: str, line: int) -> BadTranscript:
    nearest = nearest_key(written)
    reason = "mistyped_key" if nearest else "unknown_key"
    return BadTranscript(reason, value=written[:40], nearest=nearest, line=line)


def _add_to_header(found: Lines, entry: Entry, untidied: str, of_position: Container[str]) -> bool:
    pair = re.fullmatch(_PAIR, entry.text) or re.fullmatch(_CELLS, untidied.strip(" \ufeff"))
    if not pair:
        return False
    written, value = tidy(pair[1]), Entry(entry.line, tidy(pair[2]).strip(",; "))
    key, lacking = key_named(written), _named("lacks_of", written)
    if not key and (meaning := "lacks" if lacking else meanings("position").get(folded(written))):
        found.doubtful.setdefault(folded(written), (meaning, entry.line))
        key = meaning if folded(written) in of_position else None
    is_tiles = key in ("hand", "lead", "leader") and any(tile_ends(value.text[:_GLANCE]))
    if is_tiles and key != "hand":
        # "lead: 6-6" is a move.
        return False
    if key == "hand" and not is_tiles and re.match(r"[^\W\d]", value.text):
        # Whoever leads is "mano".
        key = "leader" if _letters(written) != "hand" else key
    if key:
        found.keys.append((written, value))
    if key == "moves":
        found.moves.append(value)
    elif key == "lacks":
        found.lacks.append((lacking, value))
    elif key in found.header:
        raise BadTranscript("key_twice", value=key, first=found.header[key].line, line=entry.line)
    elif key:
        found.header[key] = value
    elif hand := _hand(written, value):
        found.hands.append(hand)
    else:
        return False
    return True


def _hand(key: str, value: Entry) -> Hand | None:
    if folded(key) in spellings("my_hand"):
        return Hand(spellings("me")[0], value, False)
    for meaning in "hand_of", "holding_of":
        if name := _named(meaning, key):
            return Hand(name, value, meaning == "holding_of")
    return None


def _named(meaning: str, key: str) -> str:
    """The name in a key such as "hand Ann", or nothing."""
    names = (pattern.fullmatch(unaccented(key)) for pattern in _templates(meaning))
    return next((key[name.start(1) : name.end(1)] for name in names if name), "")


@cache
def _templates(meaning: str) -> list[re.Pattern[str]]:
    parts = (map(re.escape, template.split("{name}")) for template in spellings(meaning))
    return [re.compile("(.+)".join(each), re.IGNORECASE) for each in parts]


def _letters(key: str) -> str:
    return re.sub("[-_ ]", "", key.lower())
