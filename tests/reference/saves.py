"""Moves as text, format 1 saves and their fingerprints."""

import json
import re

from .mexican_train import MexicanTrain, usual_house_rules
from .tiles import MASK

# JavaScript's white space, which is not quite Python's.
WHITE_SPACE = re.compile(
    r"[\t-\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+",
)
NAME_UNITS = 20
MAX_SAFE_INTEGER = 2**53 - 1


def move_text(move):
    return f"p{move[1]}.{move[2]}" if move[0] == "p" else move[0]


def parse_move(text):
    if text in ("d", "x", "s", "n"):
        return (text,)
    match = re.fullmatch(r"p([0-9]+)\.([0-9]+)", text)
    if not match:
        raise ValueError(f"not a move: {text!r}")
    return ("p", int(match[1]), int(match[2]))


def clean_name(name):
    kept = ""
    units = 0
    for character in WHITE_SPACE.sub(" ", name).strip(" "):
        units += 2 if ord(character) > 0xFFFF else 1
        if units > NAME_UNITS:
            break
        kept += character
    return kept.strip(" ")


def is_format_1(game):
    if not isinstance(game, MexicanTrain) or game.arranged is not None:
        return False
    usual = usual_house_rules(game.options["set"], game.seats)
    return all(game.options[name] == value for name, value in usual.items())


def save_text(game, names, computers):
    if not is_format_1(game):
        raise ValueError("format 1 cannot express this game")
    save = {
        "v": 1,
        "set": game.options["set"],
        "options": {name: game.options[name] for name in ("length", "doubles", "mexican")},
        "seed": game.seed if abs(game.seed) <= MAX_SAFE_INTEGER else game.seed & MASK,
        "players": [clean_name(name) for name in names],
        "computers": list(computers),
        "moves": ",".join(move_text(move) for move in game.moves),
    }
    text = json.dumps(save, separators=(",", ":"), ensure_ascii=False)
    # Half a surrogate pair has no UTF-8 form, so it alone is written as an escape.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def fingerprint(text):
    digits = ""
    for value, factor in ((0x811C9DC5, 0x01000193), (0x9F37782A, 0x2445F502)):
        for byte in text.encode("utf-8"):
            value = ((value ^ byte) * factor) & MASK
        digits += f"{value:08x}"
    return digits
