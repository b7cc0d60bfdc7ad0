"""The commands that deal with one game: deal, play, check and replay."""

from .._base.errors import DominoError
from .._core import Game
from .._players.player import Player, computer_move
from .._render.phrases import boneyard_line, round_line
from .._saves.codec import decode, encode
from ..limits import MOST_MOVES
from ..words import Words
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
        request.print(_numbered(_news(words, game)))
    request.print([*report.score_lines(words, game), "", words.status(game)])
    if "save" in request.flags:
        request.print([encode(game)])


def check(request: Request) -> None:
    words, game = request.words, decode(request.read_save())
    if "json" in request.flags:
        request.print_json(report.standing_json(words, game))
        return
    phase = words.say(f"cli.{game.phase}")
    request.print([report.played_heading(words, game)])
    request.print([words.say("cli.phase", round=round_line(words, game), phase=phase)])
    request.print([*report.score_lines(words, game), "", words.status(game)])


def replay(request: Request) -> None:
    words, game = request.words, decode(request.read_save())
    news = _news(words, game)
    if "json" in request.flags:
        request.print_json(report.standing_json(words, game) | {"news": news})
    else:
        request.print([*_numbered(news), words.status(game)])


def _new_game(request: Request) -> tuple[Game, list[Player]]:
    rules = request.rules()
    seats = request.seats(rules)
    game = Game(rules, len(seats), seed=request.given_seed(), computers=[True] * len(seats))
    request.name_drawn_seed(game.seed)
    return game, seats


def _news(words: Words, game: Game) -> list[str]:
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


def _numbered(news: list[str]) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(news, 1)]
