"""What the tests share: a spread of tables, and ways to arrange, play and be refused."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import dominokit as dk

ROOT = Path(__file__).resolve().parent.parent
GAMES = (dk.MexicanTrain, dk.Draw, dk.Block, dk.AllFives, dk.ChickenFoot, dk.FivesAndThrees)
QUICK_PLAYERS = ("random", "first", "heaviest", "classic")
#: Far more than any game here takes, so that an endless one fails and does not hang.
MOST_MOVES = 20_000

#: Seed 2026 after the classic player's first move.
FORMAT_1_SAVE = (
    '{"v":1,"set":12,"options":{"length":"full","doubles":"one","mexican":"any"},"seed":2026,'
    '"players":["You","","",""],"computers":[false,true,true,true],"moves":"p156.0"}'
)
FORMAT_2_SAVE = (
    '{"v":2,"game":"draw","options":{"set":6,"hand":2,"teams":false,"reserve":0,"lead":"rotate",'
    '"count":"opponents","target":0},"seed":1,"players":["",""],"computers":[false,true],'
    '"deal":{"hands":[[102,19],[54,1]],"boneyard":[0,34]},"moves":"p102.0,p54.1"}'
)


class Table(NamedTuple):
    rules: dk.Rules
    seats: int

    def game(self, seed=0):
        return dk.Game(self.rules, self.seats, seed=seed)

    def arranged(self, seed):
        """The hands of `game(seed)` as a deal, of which nobody knows how it was shuffled."""
        game = self.game(seed)
        return dk.Game(*self, seed=seed, deal=dk.Deal(game.hands, game.boneyard))

    def __str__(self):
        return f"{self.rules!r}x{self.seats}".replace(" ", "").replace("'", "")


TABLES = [
    Table(dk.MexicanTrain(length="short"), 4),
    Table(dk.MexicanTrain(set=9, doubles="chain", mexican="ownFirst"), 2),
    Table(dk.MexicanTrain(set=15, length="short", doubles="chain"), 8),
    Table(dk.MexicanTrain(set=9, length="short", opening="train", hand=12, blank=50), 3),
    Table(dk.MexicanTrain(set=9, length="short", blocked="strict", dead_double="released"), 5),
    Table(dk.Draw(), 2),
    Table(dk.Draw(set=9, reserve=2, lead="winner", count="net", target=100), 3),
    Table(dk.Draw(set=12, teams=True, hand=10, lead="rotate"), 4),
    Table(dk.Block(), 2),
    Table(dk.Block(teams=True, count="all", lead="rotate"), 4),
    Table(dk.Block(set=9, hand=12, target=0), 3),
    Table(dk.AllFives(), 2),
    Table(dk.AllFives(spinner=False, reserve=1, target=100, lead="highest"), 3),
    Table(dk.AllFives(set=9, teams=True, target=0, count="net"), 4),
    Table(dk.ChickenFoot(length="short"), 4),
    Table(dk.ChickenFoot(set=6, toes=6, blank=25), 8),
    Table(dk.ChickenFoot(set=15, length="short", hand=20, blank=0), 2),
    Table(dk.ChickenFoot(set=6, length="short", engine="found"), 3),
    Table(dk.MexicanTrain(set=9, length="short", engine="found"), 3),
    Table(dk.Rules.preset("dominican", target=100), 4),
    Table(dk.Rules.preset("dominican-draw", target=100, redeal=4), 2),
    Table(dk.Rules.preset("jamaican", teams=False, hand=9, without_blank=True, target=2), 3),
    Table(dk.Block(set=4, hand=5, target=20, lead="follow"), 2),
    Table(dk.FivesAndThrees(), 2),
    Table(
        dk.Draw(
            hand=3, drawing="one", no_double="heaviest_hand", pass_points=2, shut_out=5, target=40
        ),
        3,
    ),
    Table(dk.Block(set=4, tie="carry", no_double="redeal", hand=6, target=15), 2),
    Table(
        dk.AllFives(
            set=15, finish="round", rounding="up", tie="against_blocker", reserve=2, target=40
        ),
        8,
    ),
]

every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def positions(game, players="random", player_seed=0):
    """`game` and each game that follows it. `players` is one for all seats, or a list by seat."""
    yield game
    while game.phase != "finished":
        assert game.move_count < MOST_MOVES, "the game does not end"
        player = players[game.to_play or 0] if isinstance(players, list | tuple) else players
        game = game.play(dk.computer_move(game, player, player_seed=player_seed))
        yield game


def play_to_the_end(game, players="random", player_seed=0):
    *_, last = positions(game, players, player_seed)
    return last


def tiles(text):
    return tuple(map(dk.Tile, text.split()))


def moves(text):
    """Moves written as in "6-4@0 d x", where a lay is a tile at a place."""
    words = (word.partition("@") for word in text.split())
    return [dk.Lay(name, int(place)) if place else dk.Move.parse(name) for name, _, place in words]


def after(game, text):
    for move in moves(text):
        game = game.play(move)
    return game


def arranged(rules, *hands, boneyard=""):
    """A game from hands written as in "6-4 0-0"."""
    return dk.Game(rules, len(hands), seed=0, deal=dk.Deal(map(tiles, hands), tiles(boneyard)))


def refusal(kind, call, /, *args, **keywords):
    """The error of this kind that the call must raise."""
    with pytest.raises(kind) as caught:
        call(*args, **keywords)
    return caught.value


def why_not(game, text):
    """The reason for which one move is refused."""
    return refusal(dk.IllegalMove, game.play, *moves(text)).reason


def records(name):
    lines = (ROOT / "tests" / "data" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def long_save():
    """That of a game of over a million moves."""
    rules = dk.Draw(set=12, teams=True, count="round", love=True, target=50)
    return dk.simulate(rules, ["classic"] * 4, games=1, first_seed=0, saves=True).saves[0]
