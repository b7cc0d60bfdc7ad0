"""The class `Transcript`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Self

from .. import _core
from .._base.errors import BadTranscript
from .._core import Game, Move, View
from .._game.records import Deal
from .._game.rules import Rules
from .._game.tiles import Tile
from .._saves.finding import as_text
from .account import Account, said_of
from .header import finish_deal, hub_of, read_header
from .lines import sort_lines
from .moves import read_moves
from .writing import account_of, text_of


class Transcript:
    """One round as people write it down, with only the hands that they know.

    `str()` gives its text, which reads back equal.
    """

    _account: Account
    #: The engine's reading of the account.
    _followed: dict[str, Any]

    def __init__(self) -> None:
        raise TypeError("make one with Transcript.parse(text) or Transcript.of(game)")

    @classmethod
    def parse(cls, text: str | bytes | bytearray) -> Self:
        """`BadTranscript` names the line and the cause of whatever cannot be so."""
        lines = sort_lines(as_text(text, BadTranscript))
        account = read_header(lines)
        read_moves(account, lines.moves)
        finish_deal(account)
        return cls._of_account(account)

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
        made = object.__new__(cls)
        made._account, made._followed = account, account.follow()
        return made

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
        """Each seat's tiles as play began, or None where they are unknown."""
        return tuple(self._account.hands)

    @property
    def moves(self) -> tuple[Move, ...]:
        """With the passes that were left out. Place 0 of a line is at the lead's low end."""
        return tuple(Move.parse(made["played"]) for made in self._followed["moves"])

    @property
    def to_play(self) -> int | None:
        """The seat to play, or None once the round is over."""
        return None if self._followed["result"] else self._public().to_play

    def view(self, seat: int) -> View:
        """What `seat` knows after the last move. Its hand must be known."""
        seat = self._known(seat)
        if self._is_unscored:
            raise BadTranscript("score_unknown")
        return self._view_after(seat, len(self.moves))

    def game(self) -> Game:
        """The round as a game, which needs every hand. Tiles that nobody drew are in any order."""
        account, start = self._account, self._followed["start"]
        hands = [[*(account.hands[self._known(seat)] or ())] for seat in range(len(self.players))]
        if self.rules.options().get("engine") == "found":
            hands[self._followed["opening"]["leader"]] += filter(None, [hub_of(account)])
        drawn = [made["drawn"] for made in self._followed["moves"] if made["drawn"] is not None]
        totals = start["totals"] if any(start["totals"]) else None
        deal = Deal(hands, [*drawn, *self._followed["witness"][-1]], **start | {"totals": totals})
        computers = account.table.computers
        return Game(
            self.rules, self.players, seed=0, computers=computers, deal=deal, moves=self.moves
        )

    @property
    def _is_unscored(self) -> bool:
        """Whether the round is over, and hidden hands keep its score unknown."""
        return bool(self._followed["result"]) and not self._followed["is_scored"]

    @property
    def _is_mirrored(self) -> bool:
        return self._account.table.is_mirrored

    def _views(self, seat: int) -> list[View]:
        """The seat's view at the deal and after each move, as far as it can be known."""
        counts = range(len(self.moves) + (not self._is_unscored))
        return [self._view_after(self._known(seat), count) for count in counts]

    @property
    def _totals(self) -> tuple[int, ...]:
        """Without the last move's points, where those are unknown."""
        return self._public(len(self.moves) - self._is_unscored).totals

    def _hand_now(self, seat: int) -> tuple[Tile, ...] | None:
        """The seat's tiles after the last move, if they are given or follow from the rest."""
        hand = self._view_after(seat, len(self.moves)).hand
        is_known = self.hands[seat] or len(hand) in (0, len(self._followed["possible"][seat]))
        return hand if is_known else None

    def _lacks(self, seat: int) -> list[int]:
        """The numbers that the seat is known to be without, among those that another may hold."""
        shown = [
            {end for tile in tiles for end in Tile(tile).ends}
            for tiles in self._followed["possible"]
        ]
        return sorted(set().union(*shown) - shown[seat])

    def _known(self, seat: int) -> int:
        seat = _core.whole_number("seat", seat, 0, len(self.players) - 1)
        if not self._account.hands[seat]:
            table = self._account.table
            raise BadTranscript(
                "hand_unknown", name=table.phrase_for_seat(seat), label=table.label(seat)
            )
        return seat

    def _view_after(self, seat: int, count: int) -> View:
        """The seat's view after so many moves. What is unknown of it is made up."""
        followed, table = self._followed, self._account.table
        made = followed["moves"][:count]
        own = [Move.parse(each["played"]) for each in made if each["seat"] == seat]
        taken = followed["witness"][seat][: self._account.sizes[seat] + own.count(_core.DRAW)]
        laid, result = {move.tile for move in own}, followed["result"]
        # Who wins a block is not to be made up.
        is_ended = result and not (self._is_unscored and result["ending"] == "blocked")
        facts = {
            "seats": len(table.names),
            "seat": seat,
            "hand": [tile for tile in taken if tile not in laid],
            "moves": ",".join(each["played"] for each in made),
            "openings": [followed["opening"]],
            "results": [result] if is_ended and count == len(followed["moves"]) else [],
            "start": followed["start"],
        }
        return _core.restore_view(self.rules, table.names, table.computers, facts)

    def _public(self, count: int | None = None) -> View:
        """A view of which only the table and the history may be read."""
        return self._view_after(0, len(self._followed["moves"]) if count is None else count)

    def _seen_by(self, seat: int) -> Self:
        """The same with no hand or draw but the seat's."""
        old, result = self._account, self._followed["result"]
        hands = [hand if at == self._known(seat) else None for at, hand in enumerate(old.hands)]
        moves = [
            said_of(
                Move.parse(made["played"]),
                made["seat"],
                made["drawn"] if made["seat"] == seat else None,
            )
            for made in self._followed["moves"]
        ]
        first = self._followed["opening"]["leader"]
        account = replace(old, hands=hands, boneyard=(), moves=moves, first=first)
        if result and not self._is_unscored:
            account.set_ending(result["pips"], result["scores"])
        return self._of_account(account)

    def __str__(self) -> str:
        return text_of(self._account, self._followed)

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
