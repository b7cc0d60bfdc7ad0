"""What the command line and both tables say alike."""

from .._core import DRAW, NEXT, PASS, STOP, Game, Move, View
from ..words import Words

SIMPLE_MOVES = {
    DRAW: "cli.move_draw",
    PASS: "cli.move_pass",
    STOP: "cli.move_stop",
    NEXT: "web.next",
}
_SOUNDS = {DRAW: "draw", PASS: "knock", STOP: "knock", NEXT: "shuffle"}


def move_name(words: Words, game: Game | View, move: Move, you: int | None = None) -> str:
    if move.tile is None or move.place is None:
        return words.say(SIMPLE_MOVES[move])
    if not game.open_ends:
        return words.tile(move.tile)
    place = words.place_name(game, move.place, you)
    return words.say("cli.move_lay", tile=words.tile(move.tile), place=place)


def in_percent(chance: float) -> str:
    """Playouts cannot show that a game is surely won or lost."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def round_line(words: Words, game: Game | View, with_hub: bool = True) -> str:
    if game.rules.rounds is None:
        return words.say("cli.round_to_target", round=game.round + 1, target=target_of(game))
    key = "cli.round_with_hub" if with_hub and game.hub is not None else "cli.round_of"
    return words.say(key, round=game.round + 1, rounds=game.rules.rounds, hub=game.hub)


def boneyard_line(words: Words, game: Game | View) -> str:
    return words._counted("cli.boneyard", game.boneyard_size)


def target_of(game: Game | View) -> object:
    return game.rules.options(len(game.players))["target"]


def last_sound(game: Game) -> str:
    """The kind of sound that the last move made, or that the deal did."""
    return _SOUNDS.get(game.last_move or NEXT, "lay")
