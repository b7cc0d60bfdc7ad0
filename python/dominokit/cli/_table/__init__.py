"""`domino table`: a game for people, in the terminal."""

from importlib.util import find_spec

from ..._base.errors import MissingExtra
from ..._players.table_game import TableGame
from ...sounds import Sounds
from .._request import Request
from ._file import TableFile
from ._loop import Loop
from ._setup import open_table_game, seated_models
from ._terminal import Terminal

_USUAL_PACE, _SLOWEST_PACE = 600, 10_000


def table(request: Request) -> None:
    words, terminal = request.words, Terminal(request.streams, request.env)
    pace = request.number("pace", 0, _SLOWEST_PACE)
    if pace is None:
        pace = _USUAL_PACE if terminal.is_live else 0
    file = TableFile(request.path("file"), request.env)
    table_game, is_resumed, set_aside = open_table_game(request, file)
    if set_aside:
        terminal.say(words.say("terminal.set_aside"))
        terminal.quote(file.command(set_aside))
    if is_resumed:
        terminal.say(words.say("terminal.resumed"))
    if "sound" in request.flags and not find_spec("miniaudio"):
        request.note(
            words.explain(MissingExtra("missing_extra", package="miniaudio", extra="sound"))
        )

    def take_leave(last: TableGame) -> None:
        is_over = last.game.phase == "finished"
        terminal.say(words.say("terminal.saved_finished" if is_over else "terminal.saved"))
        terminal.quote(str(file.path) if is_over else file.command())

    with Sounds(muted="sound" not in request.flags) as sounds:
        models = seated_models(request, table_game)
        loop = Loop(table_game, models, file, terminal, words, sounds, pace / 1000)
        try:
            loop.run()
        except KeyboardInterrupt:
            terminal.say("")
            take_leave(loop.table_game)
            raise
        take_leave(loop.table_game)
