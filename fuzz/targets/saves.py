"""Saves, damaged as data, as text and as bytes. What opens must round-trip."""

import json

import dominokit as dk
import games
from dominokit._players.table_game import TableGame
from invariants import check_position, check_round_trips, may_refuse
from source import Source

SYNTAX = (*'{}[]",:\\\n', "[" * 33, "\\ud800", "1e999", "9" * 5000, "null", '"v":2', ".0")


def check(source: Source) -> None:
    save = damaged_save(source)
    with may_refuse(dk.BadSave):
        game = dk.decode(save)
        check_position(game)
        check_round_trips(game)
    with may_refuse(dk.BadSave):
        table_game = TableGame.decode(save)
        assert table_game.game == dk.decode(save)
        assert TableGame.decode(table_game.encode()) == table_game


def damaged_save(source: Source) -> str | bytes:
    data = json.loads(games.table_game(source).encode())
    for _ in range(source.below(4)):
        data = source.damaged(data, games.WORDS)
    text = json.dumps(data, ensure_ascii=source.one_in(2))
    if source.one_in(8):
        text = source.pick((json.dumps({"saved": text}), f"A transcript\n{text}\n"))
    if source.one_in(4):
        text = source.spliced(text, SYNTAX)
    if not source.one_in(4):
        return text
    raw = text.encode(source.pick(("utf-8", "utf-8-sig", "utf-16", "utf-32-be")), "surrogatepass")
    at = source.below(len(raw) + 1)
    return raw[:at] + source.take(source.below(3)) + raw[at + source.below(2) :]
