"""Tables and games of the fuzzer's choosing."""

from contextlib import suppress

import dominokit as dk
from dominokit._game.rules import GAMES, Option
from dominokit._players.table_game import HUMAN, TableGame
from source import Source

PLAYERS = ("classic", "random", "first", "heaviest")
#: The names that saves and requests are made of.
WORDS = (
    *GAMES,
    *PLAYERS,
    *sorted({name for rules in GAMES.values() for name in rules().options()}),
    *("v", "game", "options", "seed", "players", "computers", "deal", "hands", "boneyard"),
    *("round", "totals", "leader"),
    *("moves", "saved", "seats", "playerSeed", HUMAN, "short", "chain", "own-first", "rotate"),
    *("p", "d", "x", "s", "n", ".", ",", "p102.0", "cls", "self", ""),
)


def options(source: Source, rules: dk.Rules) -> dict[str, Option]:
    listed = rules.choices().items()
    # The low end of a range is where most tables can be dealt.
    return {
        name: source.pick(values if source.one_in(4) else values[:16])
        for name, values in listed
        if source.one_in(2)
    }


def table(source: Source) -> tuple[dk.Rules, int]:
    """Rules, and a number of seats that can play them."""
    usual = source.pick(list(GAMES.values()))()
    with suppress(dk.BadRules):
        rules = dk.Rules.named(usual.game, **options(source, usual))
        seats = source.pick(rules.seat_counts or [2])
        rules.options(seats)
        return rules, seats
    return usual, usual.usual_seats


def deal(source: Source, rules: dk.Rules, seats: int) -> dk.Deal:
    """A sound deal, with uneven hands and often with tiles left out."""
    shuffled = dk.Game(rules, seats, seed=source.below(256))
    tiles = [tile for pile in (*shuffled.hands, shuffled.boneyard) for tile in pile]
    hands = []
    for later in reversed(range(seats)):
        room = len(tiles) - later
        size = 1 + source.below(room if source.one_in(4) else min(room, 6))
        hands.append(tiles[:size])
        del tiles[:size]
    later = 0 if rules.rounds else source.below(6)
    leader = source.below(seats) if source.one_in(4) else None
    return dk.Deal(hands, tiles[: source.below(256)], round=later, leader=leader)


def played_on(source: Source, game: dk.Game, most: int = 128) -> dk.Game:
    rng = dk.Stream(source.below(256))
    for _ in range(source.below(most)):
        if game.phase != "finished":
            game = game.play(rng.choice(game.legal_moves()))
    return game


def table_game(source: Source) -> TableGame:
    rules, count = table(source)
    seats = tuple(source.pick((HUMAN, HUMAN, HUMAN, *PLAYERS)) for _ in range(count))
    game = dk.Game(
        rules,
        [source.text() if source.one_in(4) else "" for _ in seats],
        seed=source.number(),
        computers=[seat != HUMAN for seat in seats],
        deal=deal(source, rules, count) if source.one_in(4) else None,
    )
    return TableGame(played_on(source, game), seats, source.below(256))
