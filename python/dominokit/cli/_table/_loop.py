"""Playing a game through: whose turn it is, what is told, and when hands are covered."""

import time
from collections.abc import Mapping
from contextlib import suppress

from ..._core import DRAW, NEXT
from ..._players.model import Model
from ..._players.table_game import TableGame
from ..._render.phrases import last_sound
from ..._review.judging import review
from ...sounds import Sounds
from ...words import Words
from .._assumed import Assumed
from .._progress import progress_bar
from .._review import review_lines
from . import _screen as screen
from ._file import TableFile
from ._questions import Leave, Turn, wait_for
from ._terminal import Terminal

_GO_ON = ("", "yes", "next")


class Loop:
    def __init__(
        self,
        table_game: TableGame,
        models: Mapping[int, Model],
        file: TableFile,
        terminal: Terminal,
        words: Words,
        sounds: Sounds,
        pause: float,
    ) -> None:
        self.table_game, self._models = table_game, models
        self._file, self._terminal, self._words = file, terminal, words
        self._sounds, self._pause = sounds, pause
        self._you = table_game.you
        #: The seat whose hand is on show at a shared device.
        self._uncovered: int | None = None
        #: The news of that seat's turn, to be told to everyone when the hand is covered.
        self._untold: list[str] = []
        self._is_board_current = False

    def run(self) -> None:
        """Until someone quits or the input ends."""
        game = self.table_game.game
        self._terminal.say(*screen.welcome(self._words, game, self._you))
        if game.move_count:
            self._terminal.say(self._words.news(game, self._you))
        else:
            self._sounds.play("shuffle")
        try:
            with suppress(Leave, EOFError):
                while True:
                    self._step()
        finally:
            self._terminal.cover()

    def _step(self) -> None:
        seat = self.table_game.game.to_play
        if self._uncovered not in (None, seat):
            self._cover()
        if seat is None:
            self._end_round()
        elif self.table_game.awaits_computer:
            started = time.monotonic()
            after = self.table_game.play_computer(self._models)
            time.sleep(max(self._pause - (time.monotonic() - started), 0))
            self._advance(after)
        else:
            self._take_turn(seat)

    def _take_turn(self, seat: int) -> None:
        if seat not in (self._you, self._uncovered):
            self._hand_over(seat)
        turn = Turn(self.table_game, self._terminal, self._words, self._you)
        move = turn.choose(with_board=not self._is_board_current)
        self._advance(self.table_game.play(move), drawer=seat if move == DRAW else None)

    def _hand_over(self, seat: int) -> None:
        words, game = self._words, self.table_game.game
        self._terminal.say(*screen.board(words, game, None, self._terminal.width), "")
        question = words.say("terminal.hand_over", name=words.seat_name(game, seat))
        wait_for(self._terminal, words, question, _GO_ON)
        self._uncovered = seat
        self._terminal.uncover()

    def _cover(self) -> None:
        self._terminal.cover()
        self._terminal.say(*self._untold)
        self._uncovered, self._untold, self._is_board_current = None, [], False

    def _end_round(self) -> None:
        terminal, words, game = self._terminal, self._words, self.table_game.game
        terminal.say(*screen.round_end(words, game, self._you, terminal.width))
        if game.phase != "finished":
            # `n` is the save's own word for the next round.
            wait_for(terminal, words, words.say("terminal.next"), (*_GO_ON, "no"))
            self._advance(self.table_game.play(NEXT))
        elif self._plays_again():
            self._advance(self.table_game.again())
        else:
            raise Leave

    def _plays_again(self) -> bool:
        terminal, words, game = self._terminal, self._words, self.table_game.game
        question = words.say("terminal.again")
        if game.people:
            terminal.say(words.say("terminal.offer_review"))
        while (answer := wait_for(terminal, words, question, ("yes", "no", "review"))) == "review":
            for seat in game.people:
                self._review(seat)
        return answer == "yes"

    def _review(self, seat: int) -> None:
        with progress_bar(self._terminal.streams) as bar:
            found = review(self.table_game.game, seat, progress=bar.update)
        lines = review_lines(self._words, found, [], self._you, self._terminal.width)
        self._terminal.say("", *lines, Assumed().line(self._words), "")

    def _advance(self, table_game: TableGame, drawer: int | None = None) -> None:
        """Save first, so that nothing is told that a crash could take back."""
        self._file.save(table_game)
        self.table_game, game, words = table_game, table_game.game, self._words
        self._sounds.play(last_sound(game))
        news = words.news(game, self._you) or words.say("news.dealt", round=1)
        if self._uncovered is not None:
            self._untold.append(news)
        self._is_board_current = drawer is not None
        if drawer is not None:
            self._terminal.say(words.say("terminal.drew", tile=words.tile(game.hands[drawer][-1])))
        elif self._uncovered is None or self._uncovered == game.to_play:
            self._terminal.say(news)
