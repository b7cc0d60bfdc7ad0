"""The class `Transcript`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from .. import _core
from .._base.errors import BadTranscript
from .._core import Game, Move, View
from .._game.records import Deal
from .._game.rules import Rules
from .._game.tiles import Tile
from .._saves.finding import as_text
from .._strings import Phrase
from .account import Account, ToldEnding, told_move
from .header import deal_holdings, finish_deal, hub_of, may_mean_two_things, read_header
from .lines import Lines, sort_lines
from .moves import read_moves
from .position import is_position, read_position
from .writing import account_of, text_of


class Transcript:
    """One round as people write it down, with only the hands that they know.

    `str()` gives its text, which reads back equal.
    """

    _account: Account
    #: The engine's reading of the account.
    _resolved: dict[str, Any]
    #: One for each seat. That of a seat whose hand is unknown has a made-up hand.
    _records: list[View]

    def __init__(self) -> None:
        raise TypeError("make one with Transcript.parse(text) or Transcript.of(game)")

    @classmethod
    def parse(cls, text: str | bytes | bytearray) -> Self:
        """`BadTranscript` names the line and the cause of whatever cannot be so."""
        text = as_text(text, BadTranscript)
        lines = sort_lines(text)
        if may_mean_two_things(lines):
            # A text that is just as we write one keeps the meaning that it was written with.
            with suppress(BadTranscript):
                ours = cls._read(lines, is_ours=True)
                written = [line for line in str(ours).splitlines() if line != "round: 1"]
                if written == [line for line in text.strip().splitlines() if line != "round: 1"]:
                    return ours
        return cls._read(lines, is_ours=False)

    @classmethod
    def _read(cls, lines: Lines, is_ours: bool) -> Self:
        account = read_header(lines, is_ours)
        if is_position(lines):
            read_position(account, lines)
        read_moves(account, lines.moves)
        if account.holdings:
            deal_holdings(account)
        if not account.setting:
            finish_deal(account)
        told = cls._of_account(account)
        return told._ended(account.ending) if account.ending else told

    def _ended(self, ending: ToldEnding) -> Self:
        """Holds the round to what was said of its end."""
        result, moves = self._resolved["result"], self._resolved["moves"]
        if ending.is_blocked and not result:
            return self._of_account(replace(self._account, is_blocked=True))
        if not result or result["ending"] != ("blocked" if ending.is_blocked else "domino"):
            raise BadTranscript("not_blocked" if ending.is_blocked else "not_out", line=ending.line)
        if not ending.is_blocked and ending.seat not in (None, moves[-1]["seat"]):
            raise BadTranscript("not_out", line=ending.line)
        return self

    @classmethod
    def of(cls, game: Game | View, *, round: int | None = None, seat: int | None = None) -> Self:
        """The present round, or `round`. With `seat`, or of a view, only what that seat saw."""
        if not isinstance(game, Game | View):
            raise TypeError(f"game must be a Game or a View, not {type(game).__name__}")
        if seat is not None:
            seat = _core.whole_number("seat", seat, 0, len(game.players) - 1)
        return cls._of_account(account_of(game, round, seat))

    @classmethod
    def _of_account(cls, account: Account) -> Self:
        transcript = object.__new__(cls)
        transcript._account = account
        transcript._resolved, transcript._records = account.resolve()
        return transcript

    @property
    def rules(self) -> Rules:
        return self._account.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The seats' names; a blank one is left blank."""
        return self._account.table.names

    @property
    def round(self) -> int:
        """Counted from 0."""
        return self._account.round

    @property
    def hands(self) -> tuple[tuple[Tile, ...] | None, ...]:
        """Each seat's tiles as play began, or at its position; None where they are unknown."""
        return tuple(self._account.hands)

    @property
    def moves(self) -> tuple[Move, ...]:
        """With the passes that were left out. Place 0 of a line is at the lead's low end."""
        return self._public().moves

    @property
    def to_play(self) -> int | None:
        """The seat to play, or None once the round is over."""
        return None if self._resolved["result"] else self._public().to_play

    def view(self, seat: int) -> View:
        """What `seat` knows after the last move. Its hand must be known."""
        record = self._record(seat)
        if self._is_unscored:
            raise BadTranscript("score_unknown")
        return record

    def game(self) -> Game:
        """The round as a game, which needs every hand. Tiles that nobody drew are in any order."""
        account, start = self._account, self._resolved["start"]
        if account.setting:
            raise BadTranscript("position_is_no_game")
        hands = [[*(account.hands[self._known(seat)] or ())] for seat in range(len(self.players))]
        if self.rules.options().get("engine") == "found":
            hands[self._resolved["opening"]["leader"]] += filter(None, [hub_of(account)])
        drawn = [made["drawn"] for made in self._resolved["moves"] if made["drawn"] is not None]
        totals = start["totals"] if any(start["totals"]) else None
        deal = Deal(hands, [*drawn, *self._resolved["boneyard"]], **start | {"totals": totals})
        computers = account.table.computers
        return Game(
            self.rules, self.players, seed=0, computers=computers, deal=deal, moves=self.moves
        )

    @property
    def _is_unscored(self) -> bool:
        """Whether the round is over, and hidden hands keep its score unknown."""
        return bool(self._resolved["result"]) and not self._resolved["is_scored"]

    @property
    def _is_mirrored(self) -> bool:
        return self._account.table.is_mirrored

    def _phrase_for_seat(self, seat: int) -> str | Phrase:
        return self._account.table.phrase_for_seat(seat)

    def _record(self, seat: int) -> View:
        """The seat's view with its past, even if the score is unknown."""
        return self._records[self._known(seat)]

    @property
    def _totals(self) -> tuple[int, ...]:
        """Without the last move's points, where those are unknown."""
        return tuple(self._resolved["totals"])

    def _hand_now(self, seat: int) -> tuple[Tile, ...] | None:
        """The seat's tiles after the last move, if they are given or follow from the rest."""
        hand = self._resolved["hands"][seat]
        return None if hand is None else tuple(map(Tile, hand))

    def _lacks(self, seat: int) -> list[int]:
        """The numbers that the seat is known to be without, among those that another may hold."""
        return list(self._resolved["lacks"][seat])

    def _known(self, seat: int) -> int:
        seat = _core.whole_number("seat", seat, 0, len(self.players) - 1)
        if not self._account.hands[seat]:
            table = self._account.table
            raise BadTranscript(
                "hand_unknown", name=table.phrase_for_seat(seat), label=table.label(seat)
            )
        return seat

    def _public(self, count: int | None = None) -> View:
        """A view, now or after so many moves. Only its table and its history may be read."""
        return self._records[0] if count is None else self._public_moments[count]

    @cached_property
    def _public_moments(self) -> list[View]:
        return self._records[0]._moments()

    def _seen_by(self, seat: int) -> Self:
        """The same with no hand or draw but the seat's."""
        old, result = self._account, self._resolved["result"]
        hands = [hand if at == self._known(seat) else None for at, hand in enumerate(old.hands)]
        moves = [
            told_move(
                Move.parse(made["played"]),
                made["seat"],
                made["drawn"] if made["seat"] == seat else None,
            )
            for made in self._resolved["moves"]
        ]
        first = self._resolved["opening"]["leader"]
        account = replace(old, hands=hands, boneyard=(), moves=moves, first=first)
        if result and not self._is_unscored:
            account.set_ending(result["pips"], result["scores"])
        return self._of_account(account)

    def __str__(self) -> str:
        return text_of(self._account, self._resolved)

    def __repr__(self) -> str:
        known = [seat for seat, hand in enumerate(self.hands) if hand]
        about = f"round {self.round}, {len(self.moves)} moves, the hands of seats {known}"
        return f"<Transcript of {self.rules!r}: {about}>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Transcript) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        return self.parse, (str(self),)
