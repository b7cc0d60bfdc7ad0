"""Every file that the page may fetch, whether from `domino serve` or from a static site."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from .. import sounds
from .._core import Game
from .._game.rules import GAMES, PRESETS, Rules
from .._game.vocabulary import spellings
from .._players.player import computer_move
from .._render.svg import table_svg
from .._render.svg.pips import COLOURS, PIPS, pip_width
from .._strings import catalogue, plural_suffix
from .._transcripts.header import names_of_rules
from .._transcripts.lines import RULE_KEYS
from ..words import STRINGS, Words
from ._guide import guides
from ._menu import menu

STATIC = Path(__file__).with_name("static")
#: Each file's path, and how to make it.
Files = dict[str, Callable[[], bytes]]

_SECTIONS = ("GAME", "ERRORS", "REVIEW", "PAGE")
#: Beside those, the page words a few things as the commands do.
_ALSO_SAID = (
    *(f"cli.{key}" for key in ("move_lay", "move_draw", "move_pass", "move_stop", "round_of")),
    *(f"cli.{key}" for key in ("round_to_target", "round", "total", "player", "tile")),
    *(
        "cli.hand_of",
        "cli.assumes",
        "cli.usual_model",
        "error.flag_needs_number",
        "layout.marker",
        *("error.fits_nowhere", "error.at_line"),
    ),
)
#: For each game's card: the options, the seats, the seed, and the tiles that are laid.
_CARDS: dict[str, tuple[dict[str, Any], int, int, int]] = {
    "mexican-train": ({"set": 9}, 2, 3, 7),
    "chicken-foot": ({}, 4, 2, 10),
    "all-fives": ({}, 2, 4, 6),
}
_CARD_ROOM = (340, 300)


class Start(NamedTuple):
    """How the page begins."""

    #: Whether its requests go to a server, and not to WebAssembly.
    is_served: bool
    #: The game or the preset that comes first.
    game: str | None = None
    language: str | None = None
    sound: bool = False
    #: The game at which the site has a model of its own.
    model_game: str | None = None


def page_files(start: Start) -> Files:
    files: Files = {path.name: path.read_bytes for path in STATIC.iterdir() if path.is_file()}
    takes = dict.fromkeys(sounds.KINDS, sounds.TAKES)
    languages = {language: strings["language.name"] for language, strings in STRINGS.items()}
    facts = {"takes": takes, "pips": _pips(), "languages": languages}
    files["start.json"] = partial(_as_json, start._asdict() | facts)
    for language in STRINGS:
        files[f"words/{language}.json"] = partial(_words, language, start.model_game)
        files[f"words/told-{language}.json"] = partial(_told_words, language)
        files[f"words/guide-{language}.json"] = partial(_guides, language)
    files["words/typed.json"] = _typed
    for game in GAMES:
        files[f"cards/{game}.svg"] = partial(_card, game)
    for kind in sounds.KINDS:
        for take in range(sounds.TAKES):
            files[f"sounds/{kind}-{take}.wav"] = partial(sounds.wav, kind, take)
    return files


def _as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _words(language: str, model_game: str | None) -> bytes:
    whole = STRINGS[language]
    # Past 200, a plural's form is that of the number's last two digits, after a hundred.
    plurals = [plural_suffix(whole, count) for count in range(200)]
    forms = (key + suffix for key in _ALSO_SAID for suffix in sorted({"", *plurals}))
    strings = {**catalogue(language, *_SECTIONS), **{k: whole[k] for k in forms if k in whole}}
    words = {"language": language, "strings": strings, "plurals": plurals}
    return _as_json(words | menu(Words(language), model_game))


def _told_words(language: str) -> bytes:
    return _as_json(dict(catalogue(language, "TRANSCRIPTS")))


def _guides(language: str) -> bytes:
    return _as_json(guides(language))


def _typed() -> bytes:
    """What the page needs to read a transcript, in every language."""
    keys = {key for language in STRINGS for key in catalogue(language, "TYPED")}
    meanings = sorted(key.removeprefix("typed.") for key in keys)

    def rules(name: str) -> dict[str, object]:
        made = Rules.preset(name) if name in PRESETS else GAMES[name]()
        preset = {"preset": name} if name in PRESETS else {}
        return {"game": made.game, **preset, "usualSeats": made.usual_seats}

    return _as_json(
        {
            "words": {meaning: spellings(meaning) for meaning in meanings},
            "games": {spelled: rules(name) for spelled, name in names_of_rules().items()},
            "options": sorted(RULE_KEYS),
        }
    )


def _pips() -> list[dict[str, Any]]:
    """Each number's face, in hundredths of a cell."""
    return [
        {
            "dots": [[round(100 * x), round(100 * y)] for x, y in dots],
            "width": round(100 * pip_width(number)),
            "colour": COLOURS[number],
        }
        for number, dots in enumerate(PIPS)
    ]


def _card(name: str) -> bytes:
    options, seats, seed, laid = _CARDS.get(name, ({}, 2, len(name), 4))
    game = Game(GAMES[name](**options), seats, seed=seed)
    while sum(move.tile is not None for move in game.moves) < laid:
        game = game.play(computer_move(game))
    nameless = Words(dict.fromkeys(("seat.player", f"game.{name}"), ""))
    return table_svg(nameless, game, room=_CARD_ROOM, felt=False).encode()
