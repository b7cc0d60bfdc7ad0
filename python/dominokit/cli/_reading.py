"""The save or the transcript that a command is given, and the seat and round that it asks about."""

from .. import _core
from .._core import Game
from .._game.rules import MOST_COUNTED
from .._game.typed import option_value, tidy
from .._saves.codec import decode
from .._saves.finding import as_text, has_a_save
from .._transcripts.lines import is_transcript
from .._transcripts.transcript import Transcript
from ..words import Words
from ._arguments import UsageError
from ._report import seat_names
from ._request import Request


def read_game_or_transcript(request: Request) -> Game | Transcript:
    text = as_text(request.read_input())
    return Transcript.parse(text) if not has_a_save(text) and is_transcript(text) else decode(text)


def words_for(request: Request, game: Game | Transcript) -> Words:
    is_mirrored = isinstance(game, Transcript) and game._is_mirrored
    return request.words._mirrored() if is_mirrored else request.words


def asked_seat(request: Request, game: Game | Transcript) -> int | None:
    """`--seat`: a number from 0, as every command counts seats, or a name."""
    if "seat" not in request.flags:
        return None
    asked = request.require("seat")
    if type(option_value(asked)) is int:
        return request.number("seat", 0, len(game.players) - 1)
    names = seat_names(request.words, game._public() if isinstance(game, Transcript) else game)
    seats = [at for at, name in enumerate(names) if tidy(name).casefold() == tidy(asked).casefold()]
    if len(seats) != 1:
        reason = "name_twice" if seats else "no_such_player"
        raise UsageError(reason, value=asked[:40], known=", ".join(names))
    return seats[0]


def asked_round(request: Request, game: Game | Transcript) -> int | None:
    """`--round`, which counts from 1, as the package counts it."""
    if (number := request.number("round", 1, MOST_COUNTED)) is None:
        return None
    first = game.round if isinstance(game, Transcript) else game.deal.round if game.deal else 0
    return _core.whole_number("--round", number, first + 1, game.round + 1) - 1
