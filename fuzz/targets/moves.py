"""Legal and illegal moves at any table. A game, its position and its views must agree."""

import dominokit as dk
import games
from invariants import check_position, check_round_trips, check_search, may_refuse
from source import Source


def check(source: Source) -> None:
    rules, seats = games.table(source)
    game = dk.Game(rules, seats, seed=source.number())
    for _ in range(source.below(32)):
        # A stretch of play, so that a short input reaches later rounds.
        if source.one_in(4):
            game = games.played_on(source, game)
        game = tried(game, some_move(source, game))
    check_position(game)
    check_round_trips(game)
    if source.one_in(4):
        check_search(game)


def some_move(source: Source, game: dk.Game) -> dk.Move:
    held = game.hands[game.to_play or 0]
    match source.below(5):
        case 0 if game.phase != "finished":
            return source.pick(game.legal_moves())
        case 1 if game.phase != "finished":
            return dk.computer_move(game, source.pick(games.PLAYERS))
        case 2 if held:
            return dk.Lay(source.pick(held), source.below(12))
        case 3:
            return dk.Lay(source.pick(dk.tile_set(15)), source.below(256))
    return source.pick((dk.DRAW, dk.PASS, dk.STOP, dk.NEXT))


def tried(game: dk.Game, move: dk.Move) -> dk.Game:
    is_legal, before, after = move in game.legal_moves(), game.position(), game
    assert game.is_legal(move) == before.is_legal(move) == is_legal
    assert game.view(game.to_play or 0).is_legal(move) == is_legal
    with may_refuse(dk.IllegalMove):
        after = game.play(move)
    assert after.move_count == game.move_count + is_legal
    assert game.position() == before
    assert after.position() == (before.play(move) if is_legal else before)
    return after
