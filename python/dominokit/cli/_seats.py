"""The players that a command line names."""

import importlib
import os
import sys

from .._base.errors import BadModel, BadValue
from .._game.rules import Rules
from .._players.model import SUFFIX, Model
from .._players.player import Player, player_name
from ..words import Words
from ._arguments import UsageError


def names_a_model(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def load_model(path: str, rules: Rules, words: Words) -> Model:
    """The model in a file, if it is for this game. A refusal names the file."""
    try:
        if os.path.exists(expanded := os.path.expanduser(path)) and not os.path.isfile(expanded):
            raise BadModel("not_a_plain_file")
        model = Model.load(expanded)
        model._native.check_game(rules)
    except BadModel as error:
        raise BadModel("model_in_file", path=path, cause=words.explain(error)) from error
    return model


def load_player(name: str, rules: Rules | None, words: Words) -> Player:
    """A built-in player, a model's file, or `module:function` from here or the import path."""
    if rules is not None and names_a_model(name):
        return load_model(name, rules, words)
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
