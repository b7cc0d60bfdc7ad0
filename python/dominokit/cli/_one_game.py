"""The commands that deal one game: deal and play."""

from .._base.errors import DominoError
from .._core import Game, fresh_seed
from .._players.player import Player, computer_move
from .._render.phrases import boneyard_line, round_line
from .._saves.codec import encode
from ..limits import MOST_MOVES
from . import _report as report
from ._request import Request


def deal(request: Request) -> None:
    words, (game, _) = request.words, _new_game(request)
    hands = [report.sorted_tiles(hand) for hand in game.hands]
    if "json" in request.flags:
        dealt = {"engine": game.hub, "hands": hands, "boneyard": game.boneyard_size}
        request.print_json(report.table_json(words, game) | dealt)
        return
    named = zip(report.seat_names(words, game), hands, strict=True)
    request.print([report.heading(words, game), round_line(words, game)])
    request.print(f"{name}: {' '.join(hand)}" for name, hand in named)
    request.print([boneyard_line(words, game)])


def play(request: Request) -> None:
    words, player_seed = request.words, request.player_seed()
    game, seats = _new_game(request)
    while game.phase != "finished":
        if game.move_count >= MOST_MOVES:
            raise DominoError("too_many_moves", most=MOST_MOVES)
        game = game.play(computer_move(game, seats[game.to_play or 0], player_seed=player_seed))
    if "json" in request.flags:
        request.print_json(report.standing_json(words, game) | {"saved": encode(game)})
        return
    request.print([report.played_heading(words, game)])
    if "moves" in request.flags:
        request.print(report.numbered(report.news_of(words, game)))
    request.print([*report.score_lines(words, game), "", words.status(game)])
    if "save" in request.flags:
        request.print([encode(game)])


def _new_game(request: Request) -> tuple[Game, list[Player]]:
    rules = request.rules()
    seats = request.seats(rules)
    # A drawn seed is a number here, so that the npm package can repeat the game and read its save.
    given = request.given_seed()
    seed = fresh_seed() if given is None else given
    game = Game(rules, len(seats), seed=seed, computers=[True] * len(seats))
    request.name_drawn_seed(seed)
    return game, seats
