"""One game as lines of text and as JSON."""

from collections.abc import Iterable
from typing import Any

from .._base.json_header import json_header
from .._core import Game, View
from .._game.rules import DEFAULT_GAME, Rules, set_of
from .._game.tiles import Tile
from .._render.phrases import target_of
from .._saves.codec import save_of
from ..words import Words
from ._columns import aligned


def table_name(words: Words, rules: Rules, seats: int) -> str:
    table = words.say("cli.table", set=words.set_name(rules), players=seats)
    if rules.game == DEFAULT_GAME:
        return table
    return words.say("cli.table_of_game", game=words.game_name(rules), table=table)


def heading(words: Words, game: Game) -> str:
    table = table_name(words, game.rules, len(game.players))
    return words.say("cli.heading", table=table, seed=game.seed)


def played_heading(words: Words, game: Game) -> str:
    count = game.rules.rounds
    if count is None:
        rounds = words.say("cli.to_target", target=target_of(game))
    else:
        rounds = words._counted("cli.round_count", count)
    values = {"heading": heading(words, game), "rounds": rounds, "moves": game.move_count}
    return words.say("cli.heading_played", **values)


def seat_names(words: Words, game: Game | View, you: int | None = None) -> list[str]:
    return [words.seat_name(game, seat, you) for seat in range(len(game.players))]


def score_lines(words: Words, game: Game | View, you: int | None = None) -> list[str]:
    """A row for each round. A star marks the seat that went out."""
    rows = [
        [words.say("cli.round" if game.hub is None else "cli.hub"), *seat_names(words, game, you)]
    ]
    results, last = game.results, game.round + (game.phase != "playing")
    for number, result in enumerate(results, last - len(results) + 1):
        cells = (f"{score}{'*' * (seat == result.out)}" for seat, score in enumerate(result.scores))
        rows.append([str(number if result.hub is None else result.hub), *cells])
    return aligned([*rows, [words.say("cli.total"), *map(str, game.totals)]])


def news_of(words: Words, game: Game) -> list[str]:
    told = Game(game.rules, game.players, seed=game.seed, computers=game.computers, deal=game.deal)
    # A long game says the same few things again and again.
    sentences: dict[str, str] = {}
    news = []
    for move in game.moves:
        told = told.play(move)
        if (message := repr(told._news(None))) not in sentences:
            sentences[message] = words.news(told)
        news.append(sentences[message])
    return news


def numbered(news: list[str]) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(news, 1)]


def sorted_tiles(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in sorted(tiles, key=lambda tile: (tile.high, tile.low))]


def table_json(words: Words, game: Game) -> dict[str, Any]:
    save = save_of(game)
    return {
        **json_header(),
        **({"game": save["game"]} if "game" in save else {}),
        "set": set_of(game.rules),
        "players": seat_names(words, game),
        "seed": game.seed,
        "options": save["options"],
    }


def standing_json(words: Words, game: Game) -> dict[str, Any]:
    table = table_json(words, game)
    # In format 1 a score is the pips, and the keys of a result are frozen.
    keys = ("hub", "pips", "ending", "out", *(["scores"] if "game" in table else []))
    return table | {
        "computers": game.computers,
        "rounds": game.rules.rounds,
        "round": game.round + 1,
        "moves": game.move_count,
        "phase": game.phase,
        "toPlay": game.to_play,
        "results": [{key: getattr(result, key) for key in keys} for result in game.results],
        "totals": game.totals,
        "winners": game.winners,
    }
