"""Everything that the page shows of a game, worded and drawn for the seat at the device."""

from typing import Any

from .._core import DRAW, NEXT, Move
from .._game.tiles import Tile
from .._players.table_game import TableGame
from .._render.phrases import SIMPLE_MOVES, boneyard_line, counted, move_name, round_line
from .._render.svg import table_svg, tile_svg
from ..layouts import Feet, Line, Trains
from ..words import Words


class Scene:
    """`asked` is the seat whose person says that they hold the device."""

    def __init__(self, table_game: TableGame, words: Words, asked: int | None = None) -> None:
        self.table_game, self.game, self.words = table_game, table_game.game, words
        people = self.game.people
        self.you = table_game.you
        #: Whose hand is shown. Among several people, a hand is covered outside its turn.
        self.seat = asked if asked in people and asked == self.game.to_play else self.you

    def to_dict(self, narrow: bool, sound: str | None = None) -> dict[str, Any]:
        game, words = self.game, self.words
        moves = [] if self.seat is None else game.view(self.seat).legal_moves()
        last = game.last_move
        return {
            "save": self.table_game.encode(),
            "phase": game.phase,
            "seat": self.seat,
            "awaitsComputer": self.table_game.awaits_computer,
            "title": words.game_name(game.rules),
            "facts": self._facts(),
            "seats": [self._seat(seat) for seat in range(len(game.players))],
            "table": table_svg(words, game, self.you, narrow=narrow),
            "ends": [self._place(place) for place in game.open_ends],
            "lastTile": None if last is None or last.tile is None else str(last.tile),
            "news": words.news(game, self.you),
            "status": words.status(game, self.seat),
            "sound": sound,
            "cover": self._cover(),
            "hand": self._hand(moves),
            "actions": self._buttons([NEXT] if game.phase == "roundOver" else moves),
            "result": None if game.phase == "playing" else self._result(),
        }

    def move_name(self, move: Move) -> str:
        return move_name(self.words, self.game, move, self.you)

    def _buttons(self, legal: list[Move]) -> list[dict[str, Any]]:
        buttons = [move for move in SIMPLE_MOVES if move in legal]
        # Draw is offered while a tile fits too, so that the engine can say why not.
        is_offered = legal and not buttons and self.game.rules._native.draws
        return [
            {"move": str(move), "label": self.move_name(move), "legal": move in legal}
            for move in ([DRAW] if is_offered else buttons)
        ]

    def _facts(self) -> list[str]:
        game, say = self.game, self.words.say
        table = game.table
        facts = [] if game.rules.rounds == 1 else [round_line(self.words, game, with_hub=False)]
        facts.append(boneyard_line(self.words, game))
        if isinstance(table, Line) and table.count is not None:
            facts.append(say("layout.count", count=table.count))
        if isinstance(table, Feet) and table.foot is not None:
            facts.append(counted(self.words, "layout.toe", table.toes_owed))
        return facts

    def _seat(self, seat: int) -> dict[str, Any]:
        game, say = self.game, self.words.say
        held, total = game.hand_sizes[seat], game.totals[seat]
        unit = "score.pip" if game.rules.lowest_wins else "score.point"
        has_teams = game.rules.options().get("teams")
        return {
            "name": self.words.seat_name(game, seat, self.you),
            "team": say("web.team", number=seat % 2 + 1) if has_teams else None,
            "tiles": counted(self.words, "cli.tile", held),
            "score": say(unit if total == 1 else f"{unit}s", count=total),
            "toPlay": seat == game.to_play,
        }

    def _place(self, place: int) -> dict[str, Any]:
        game, say = self.game, self.words.say
        name = self.words.place_name(game, place, self.you)
        name = name[:1].upper() + name[1:] if not self._is_named(place) else name
        notes = [say("web.place", place=name, number=game.open_ends[place])]
        if isinstance(table := game.table, Trains):
            notes += [say("layout.marker")] * table.trains[place].marker
            notes += [say("layout.uncovered")] * (place in table.uncovered)
        return {"place": place, "name": name, "label": say("list.comma").join(notes)}

    def _is_named(self, place: int) -> bool:
        """Whether a place is called after a player, whose name keeps its own spelling."""
        return isinstance(self.game.table, Trains) and place < len(self.game.players)

    def _cover(self) -> dict[str, Any] | None:
        seat = self.game.to_play
        if seat is None or seat == self.seat or self.table_game.awaits_computer:
            return None
        name = self.words.seat_name(self.game, seat)
        text, label = (self.words._about(key, name=name) for key in ("web.pass_to", "web.uncover"))
        return {"seat": seat, "text": text, "label": label}

    def _hand(self, moves: list[Move]) -> dict[str, Any] | None:
        if self.seat is None or self.game.phase != "playing":
            return None
        name = self.words.seat_name(self.game, self.seat)
        tiles = [self._held(tile, moves) for tile in self.game.view(self.seat).hand]
        owner = self.words._about("cli.hand_of", name=name) if self.you is None else None
        return {"owner": owner, "tiles": tiles}

    def _held(self, tile: Tile, moves: list[Move]) -> dict[str, Any]:
        return {
            "label": self.words.tile(tile),
            "svg": tile_svg(tile, upright=True),
            "lays": [{"move": str(lay), "place": lay.place} for lay in moves if lay.tile == tile],
        }

    def _result(self) -> dict[str, Any]:
        game, result = self.game, self.game.results[-1]
        score = "cli.round_pips" if game.rules.lowest_wins else "cli.round_points"
        winners = game.winners if game.phase == "finished" else result.winners
        return {
            "headings": list(map(self.words.say, ("cli.player", "web.left", score, "cli.total"))),
            "rows": [
                {
                    "name": self.words.seat_name(game, seat, self.you),
                    "tiles": list(map(tile_svg, hand)),
                    "score": result.scores[seat],
                    "total": game.totals[seat],
                    "won": seat in winners,
                }
                for seat, hand in enumerate(game.hands)
            ],
        }
