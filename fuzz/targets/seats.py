"""Seat lists, through `--seats` and through a table's own reader."""

import io
import sys
from types import SimpleNamespace
from unittest.mock import patch

import dominokit as dk
import games
from dominokit._players.table_game import HUMAN, TableGame
from dominokit.cli import _request, _seats
from dominokit.cli._arguments import UsageError, parse
from dominokit.cli._streams import Streams
from invariants import LANGUAGES, may_refuse
from source import Source

NAMES = (*games.PLAYERS, "expert", "expert:50", "expert:5ms", HUMAN, "You", "own:player")
WORDS = (*NAMES, "expert:", ":", "ms", "s", ",", " ", ".", "--", "=")


def check(source: Source) -> None:
    rules, count = games.table(source)
    names = [some_name(source) for _ in range(source.below(12) if source.one_in(4) else count)]
    args = ["play", f"--seats={','.join(names)}"]
    if source.one_in(4):
        args += ["--players", source.pick((str(count), source.text()))]
    # `--seats module:function` imports by design, so the reader is given an importer that cannot.
    with (
        patch.object(_seats, "importlib", SimpleNamespace(import_module=pretend_to_import)),
        patch.object(sys, "path", sys.path[:]),
        may_refuse(UsageError, dk.BadValue, dk.BadRules),
    ):
        streams = Streams(io.BytesIO(), io.StringIO(), io.StringIO())
        request = _request.Request(parse(args).flags, None, LANGUAGES[0], {}, streams)
        for player in request.seats(rules):
            assert callable(player) or _seats.load_player(player, rules, LANGUAGES[0]) == player
    with may_refuse(dk.BadValue, dk.BadRules):
        table_game = TableGame.start(rules, names, [source.text()], seed=source.number())
        assert "own:player" not in table_game.seats
        assert TableGame.decode(table_game.encode()) == table_game


def some_name(source: Source) -> str:
    if source.one_in(8):
        return f"expert:{source.number()}{source.pick(('', 'ms', 's'))}"
    return source.spliced(source.pick(NAMES), WORDS) if source.one_in(8) else source.pick(NAMES)


def pretend_to_import(name: str) -> object:
    if name != "own":
        raise ModuleNotFoundError(name)
    return SimpleNamespace(player=lambda view, rng: view.legal_moves()[0])
