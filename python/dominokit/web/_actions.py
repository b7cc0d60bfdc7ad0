"""What the page can ask for. The server keeps nothing: each request brings its save."""

from collections.abc import Callable
from typing import Any

from .._base.errors import BadValue, IllegalMove
from .._core import NEXT, Move
from .._game.rules import Rules
from .._players.search import analyse
from .._players.table_game import TableGame
from .._render.phrases import last_sound
from ..words import Words
from ._fields import Fields
from ._scene import Scene

MOST_PLAYOUTS, MOST_MILLISECONDS = 20_000, 1_000

Answer = dict[str, Any]


def new(fields: Fields, words: Words) -> Answer:
    options = fields.get("options", dict) or {}
    if not all(isinstance(value, int | str | None) for value in options.values()):
        raise BadValue("request_field", key="options")
    if preset := fields.get("preset", str):
        rules = Rules.preset(preset, **options)
    else:
        rules = Rules.named(fields.need("game", str), **options)
    seats, names = fields.texts("seats"), fields.texts("names")
    if len(names) > len(seats):
        raise BadValue("request_field", key="names")
    table_game = _affordable(TableGame.start(rules, seats, names, fields.get("seed", int)))
    return Scene(table_game, words).to_dict(_is_narrow(fields), sound="shuffle")


def show(fields: Fields, words: Words) -> Answer:
    return _scene(fields, words).to_dict(_is_narrow(fields))


def move(fields: Fields, words: Words) -> Answer:
    scene, made = _scene(fields, words), Move.parse(fields.need("move", str))
    if made != NEXT:
        _require_turn(scene)
    # Whoever deals the next round need not be the one who leads it.
    seat = None if made == NEXT else scene.seat
    return _told(Scene(scene.table_game.play(made), words, seat), fields)


def computer(fields: Fields, words: Words) -> Answer:
    table_game = _scene(fields, words).table_game
    if not table_game.awaits_computer:
        raise IllegalMove("no_computer_to_play")
    return _told(Scene(table_game.play_computer(), words), fields)


def again(fields: Fields, words: Words) -> Answer:
    table_game = _scene(fields, words).table_game.again()
    return Scene(table_game, words).to_dict(_is_narrow(fields), sound="shuffle")


def hint(fields: Fields, words: Words) -> Answer:
    scene = _scene(fields, words)
    view = scene.game.view(_require_turn(scene))
    best = analyse(view, seed=scene.table_game.player_seed)[0].move
    text = words.say("web.try", move=scene.move_name(best))
    return {"move": str(best), "place": best.place, "text": text}


ACTIONS: dict[str, Callable[[Fields, Words], Answer]] = {
    action.__name__: action for action in (new, show, move, computer, again, hint)
}


def _scene(fields: Fields, words: Words) -> Scene:
    table_game = _affordable(TableGame.decode(fields.need("save", str)))
    return Scene(table_game, words, fields.get("seat", int))


def _told(scene: Scene, fields: Fields) -> Answer:
    return scene.to_dict(_is_narrow(fields), sound=last_sound(scene.game))


def _is_narrow(fields: Fields) -> bool:
    return bool(fields.get("narrow", bool))


def _require_turn(scene: Scene) -> int:
    game = scene.game
    if game.to_play is None:
        raise IllegalMove("game_over" if game.phase == "finished" else "round_over")
    if scene.seat != game.to_play:
        raise IllegalMove("not_at_the_device", name=scene.words.seat_name(game, game.to_play))
    return game.to_play


def _affordable(table_game: TableGame) -> TableGame:
    for seat in table_game.seats:
        effort = seat.partition(":")[2]
        most = MOST_MILLISECONDS if effort.endswith("ms") else MOST_PLAYOUTS
        if effort and int(effort.removesuffix("ms")) > most:
            raise BadValue(
                "effort_too_great", value=seat, playouts=MOST_PLAYOUTS, ms=MOST_MILLISECONDS
            )
    return table_game
