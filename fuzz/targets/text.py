"""Tiles and moves as text: in the API, in a save's moves, and as typed at the table."""

import dominokit as dk
from dominokit.cli._table import _typed
from invariants import may_refuse
from source import Source

WORDS = (*"-–|:.,pdxsn []()ー、", *map(str, range(17)), "lay ", " on ", "left", "p102.0", "6-4")
GAME = dk.Game(dk.Draw(), 2, seed=0)


def check(source: Source) -> None:
    text = some_text(source)
    with may_refuse(dk.BadValue):
        tile = dk.Tile(text)
        assert tile == dk.Tile(str(tile)) == dk.Tile(tile.ends) == dk.Lay(text, 0).tile
    with may_refuse(dk.BadValue):
        move = dk.Move.parse(text)
        assert dk.Move.parse(str(move)) == move
        assert GAME.is_legal(text) == (move in GAME.legal_moves())
    with may_refuse(dk.BadValue, dk.IllegalMove):
        game = dk.Game(GAME.rules, 2, seed=0, moves=text)
        assert game == dk.Game(GAME.rules, 2, seed=0, moves=game.moves)
    with may_refuse(dk.BadValue):
        hand = text.split(",")
        assert set(dk.longest_run(hand, source.below(16))) <= set(map(dk.Tile, hand))
    top, places = source.pick((6, 9, 12, 15)), {0: "the left end", 1: source.text()}
    if reading := _typed.read_tile(_typed.tidy(text), _typed.lettered(GAME.hands[0]), top):
        assert reading.tile.high <= top
        assert _typed.read_place(reading.place, places) in (None, *places)


def some_text(source: Source) -> str:
    match source.below(5):
        case 0:
            text = f"{source.below(18)}{source.pick('-–|: ')}{source.below(18)}"
        case 1:
            text = f"p{source.number()}.{source.number()}"
        case 2:
            text = ",".join(f"{source.below(7)}-{source.below(7)}" for _ in range(source.below(9)))
        case 3:
            text = f"{GAME.legal_moves()[0]},{source.text(WORDS)}"
        case _:
            text = source.text(WORDS)
    return source.spliced(text, WORDS) if source.one_in(2) else text
