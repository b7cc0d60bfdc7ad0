"""The players that a command line names."""

import importlib
import os
import sys

from .._base.errors import BadModel, BadValue
from .._core import builtin_name
from .._game.rules import Rules
from .._players.expert import ModelPlayer, seated_as
from .._players.model import SUFFIX, Model
from .._players.player import Player, kind_of, player_name
from ..words import Words
from ._arguments import UsageError


def names_a_model(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def load_model(path: str, rules: Rules | None, words: Words) -> Model:
    """The model in a file, if it is for this game. A refusal names the file."""
    try:
        if os.path.exists(expanded := os.path.expanduser(path)) and not os.path.isfile(expanded):
            raise BadModel("not_a_plain_file")
        model = Model.load(expanded)
        if rules is not None:
            model._native.check_game(rules)
    except BadModel as error:
        raise BadModel("model_in_file", path=path, cause=words.explain(error)) from error
    return model


def seat_and_file(name: str) -> tuple[str, str]:
    """For `FILE`, `expert@FILE` or `expert:500@FILE`: the player whose model the file replaces."""
    seat, at, path = name.partition("@")
    if at and kind_of(seat.strip().lower()) == "expert":
        return builtin_name(seat, repeatable=True), path.strip()
    return "learned", name


def load_model_player(name: str, rules: Rules, words: Words) -> ModelPlayer:
    seat, path = seat_and_file(name)
    return seated_as(seat, load_model(path, rules, words))


def load_player(name: str, rules: Rules | None, words: Words) -> Player:
    """A built-in player, a model's file, or `module:function` from here or the import path."""
    if rules is not None and names_a_model(name):
        return load_model_player(name, rules, words)
    try:
        return player_name(name)
    except BadValue:
        module, _, attribute = name.partition(":")
        if not attribute.isidentifier():
            raise
    # The directory stays on the path, since a player may import its neighbours when it is called.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        player: Player = getattr(importlib.import_module(module), attribute)
        player_name(player)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise UsageError("cannot_import_player", value=name, cause=cause) from error
    return player
