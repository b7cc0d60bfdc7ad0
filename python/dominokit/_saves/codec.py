"""Saved games: format 1, shared with the npm package, and formats 2 to 4 for the rest."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar

from .. import _core
from .._base.errors import BadSave, DominoError
from .._core import Game
from .._game.records import Deal, start_of
from .._game.rules import MexicanTrain, Rules
from .._game.saved_options import FORMAT_2_OPTIONS, left_to_the_table, past_format_2, saved_options
from ..limits import MOST_LONG_SAVE_BYTES
from .finding import any_case, find_save

LATEST_FORMAT = 4
#: It is format 3 with a text for its seed.
_WITH_TEXT_SEED = 4
_FORMAT_1_OPTIONS = ("length", "doubles", "mexican")
#: What a deal has besides its tiles. Each is a number, but for `totals`.
_START_KEYS = [field.name for field in fields(Deal) if field.name not in ("hands", "boneyard")]
_KINDS = {int: "number", str: "text", bool: "flag", list: "list", dict: "object"}

_T = TypeVar("_T")


def encode(game: Game) -> str:
    """The game as one line of JSON. It holds the seed, and so reveals every hand."""
    return to_line(save_of(game))


def save_of(game: Game) -> dict[str, Any]:
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    options, deal = saved_options(game.rules, len(game.players)), game.deal
    start = start_of(deal) if deal else {}
    save: dict[str, Any]
    if isinstance(game.seed, str):
        save = {"v": _WITH_TEXT_SEED, "game": game.rules.game, "options": options}
    elif deal is None and is_format_1(game.rules, len(game.players)):
        frozen = {name: options[name] for name in _FORMAT_1_OPTIONS}
        save = {"v": 1, "set": options["set"], "options": frozen}
    else:
        is_crowded = len(game.players) > (8 if game.rules.lowest_wins else 4)
        version = 3 if start or is_crowded or past_format_2(game.rules.game, options) else 2
        save = {"v": version, "game": game.rules.game, "options": options}
    save |= {"seed": game.seed, "players": game.players, "computers": game.computers}
    if deal is not None:
        save["deal"] = {"hands": deal.hands, "boneyard": deal.boneyard} | start
    return save | {"moves": _core.moves_text(game)}


def to_line(save: Mapping[str, Any]) -> str:
    text = json.dumps(save, ensure_ascii=False, separators=(",", ":"))
    line = text.encode("utf-8", "backslashreplace")
    if len(line) > MOST_LONG_SAVE_BYTES:
        raise BadSave("save_too_large")
    return line.decode()


def is_format_1(rules: Rules, seats: int) -> bool:
    if not isinstance(rules, MexicanTrain):
        return False
    plain = MexicanTrain(
        set=rules.set, length=rules.length, doubles=rules.doubles, mexican=rules.mexican
    )
    return rules.options(seats) == plain.options(seats)


def decode(save: str | bytes | bytearray) -> Game:
    """The game in a save, every move replayed through the rules. `BadSave` says what is wrong."""
    return game_of(find_save(save))


def game_of(save: Mapping[str, Any]) -> Game:
    """The game in what `find_save` found."""
    version = _field(save, "v", int)
    if not 1 <= version <= LATEST_FORMAT:
        raise BadSave("save_too_new" if version > 1 else "save_no_such_format", value=version)
    try:
        rules = _format_1_rules(save) if version == 1 else _rules(save, version)
        players = _list(save, "players", str)
        return Game(
            rules if version == 1 else left_to_the_table(rules, len(players)),
            players,
            seed=_seed(save, version),
            computers=_list(save, "computers", bool),
            deal=_deal(save, version) if version > 1 and save.get("deal") is not None else None,
            moves=_field(save, "moves", str),
        )
    except DominoError as error:
        raise BadSave(error.reason, **error.details) from None


def _seed(save: Mapping[str, Any], version: int) -> int | str:
    return _field(save, "seed", str) if version == _WITH_TEXT_SEED else _field(save, "seed", int)


def _format_1_rules(save: Mapping[str, Any]) -> Rules:
    options = any_case(_field(save, "options", dict))
    named = {name: _field(options, name, str, "options.") for name in _FORMAT_1_OPTIONS}
    return Rules.named(MexicanTrain.game, set=_field(save, "set", int), **named)


def _rules(save: Mapping[str, Any], version: int) -> Rules:
    game, options = _field(save, "game", str), any_case(_field(save, "options", dict))
    rules = Rules.named(game, **options)
    if version == 2:
        _check_format_2(rules, options)
    return rules


def _check_format_2(rules: Rules, options: Mapping[str, Any]) -> None:
    spelled = {re.sub("[-_ ]", "", name) for name, value in options.items() if value is not None}
    given = {
        name: value for name, value in rules.options().items() if name.replace("_", "") in spelled
    }
    if newer := past_format_2(rules.game, given):
        raise BadSave("save_needs_format_3", value=newer)
    for name in FORMAT_2_OPTIONS[rules.game]:
        if name not in given:
            raise BadSave("save_missing", key=f"options.{name}")


def _deal(save: Mapping[str, Any], version: int) -> Deal:
    deal = any_case(_field(save, "deal", dict))
    hands = _list(deal, "hands", list, "deal.")
    tiles = [_each(hand, int, f"deal.hands[{seat}]") for seat, hand in enumerate(hands)]
    start: dict[str, Any] = {
        key: (_list if key == "totals" else _field)(deal, key, int, "deal.")
        for key in _START_KEYS
        if deal.get(key) is not None
    }
    if start and version == 2:
        raise BadSave("save_needs_format_3", value=f"deal.{next(iter(start))}")
    return Deal(tiles, _list(deal, "boneyard", int, "deal."), **start)


def _field(found: Mapping[str, Any], key: str, kind: type[_T], within: str = "") -> _T:
    if key not in found:
        raise BadSave("save_missing", key=within + key)
    value = found[key]
    if type(value) is not kind:
        raise BadSave(f"save_wants_{_KINDS[kind]}", key=within + key)
    return value


def _list(found: Mapping[str, Any], key: str, kind: type[_T], within: str = "") -> list[_T]:
    return _each(_field(found, key, list, within), kind, within + key)


def _each(items: list[Any], kind: type[_T], path: str) -> list[_T]:
    for index, item in enumerate(items):
        if type(item) is not kind:
            raise BadSave(f"save_wants_{_KINDS[kind]}", key=f"{path}[{index}]")
    return items
