"""Arranged deals, sound and damaged. One that is accepted must play to the round's end."""

from contextlib import suppress

import dominokit as dk
import games
from invariants import check_position, check_round_trips, check_search, may_refuse
from source import Source

WORDS = ("6-4", "0-0", "6-6", "9-9", "12-12", "15-15", "16-0", "-")


def check(source: Source) -> None:
    rules, seats = games.table(source)
    sound = games.deal(source, rules, seats)
    hands = [list(hand) for hand in sound.hands]
    boneyard = list(sound.boneyard)
    game = dk.Game(rules, seats, seed=0, deal=sound)
    if source.one_in(3):
        hands = source.damaged(hands, WORDS)
    if source.one_in(6):
        boneyard = source.damaged(boneyard, WORDS)
    with suppress(TypeError), may_refuse(dk.BadValue, dk.BadRules):
        game = dk.Game(rules, seats, seed=source.number(), deal=dk.Deal(hands, boneyard))
    check_position(game)
    game = games.played_on(source, game, 32)
    check_search(game)
    check_round_trips(game)
    player, most = source.pick(games.PLAYERS), game.move_count + 5000
    while game.phase == "playing":
        game = game.play(dk.computer_move(game, player))
        assert game.move_count < most, "the round does not end"
    check_position(game)
    check_round_trips(game)
