"""What must hold of every game, under any options."""

import copy
import json
import pickle
import random
from functools import cache
from itertools import islice, pairwise

import dominokit as dk
from dominokit import layouts, limits
from tables import QUICK_PLAYERS, every_table, play_to_the_end, positions, refusal

pytestmark = every_table

OTHER_MOVES = [dk.DRAW, dk.PASS, dk.STOP, dk.NEXT]
EVERY_MOVE = [dk.Lay(tile, place) for tile in dk.tile_set(15) for place in range(256)] + OTHER_MOVES
PUBLIC_FACTS = (
    "rules players computers people phase round hub leader to_play move_count hand_sizes "
    "boneyard_size open_ends table totals winners results moves last_move history last_event"
)


@cache
def whole_game(table):
    return list(positions(table.game(seed=7)))


def sample(table):
    """Positions from all through a game, with its start, its end and both sides of a deal."""
    games = whole_game(table)
    ended = next(index for index, game in enumerate(games) if game.phase != "playing")
    return [*games[:: len(games) // 10 + 1], *games[ended - 1 : ended + 2], games[-1]]


def rows_of(layout):
    return layout.trains if isinstance(layout, layouts.Trains) else layout.arms


def tiles_on_the_table(game):
    layout = game.table
    centre = layout.first if game.hub is None else dk.Tile(game.hub, game.hub)
    laid = [laid.tile for row in rows_of(layout) for laid in row.tiles]
    return laid if centre is None else [centre, *laid]


def test_tiles_are_conserved(table):
    for game in [*whole_game(table)[:60], *sample(table)]:
        held = [tile for hand in game.hands for tile in hand]
        everything = sorted([*held, *game.boneyard, *tiles_on_the_table(game)])
        taken_out = table.rules.options().get("without_blank", 0)
        assert everything == list(dk.tile_set(table.rules.set)[taken_out:])
        assert game.hand_sizes == tuple(map(len, game.hands))
        assert game.boneyard_size == len(game.boneyard)


def test_laid_tiles_touch_like_numbers(table):
    for game in sample(table):
        for place, row in enumerate(rows_of(game.table)):
            assert all(inner.open == outer.touching for inner, outer in pairwise(row.tiles))
            assert row.end == game.open_ends.get(place)
            if row.tiles and row.end is not None:
                assert row.tiles[-1].open == row.end


def test_the_legality_check_agrees_with_the_list_for_every_move(table):
    for game in sample(table):
        listed = game.legal_moves()
        assert set(filter(game.is_legal, EVERY_MOVE)) == set(listed)
        assert len(set(listed)) == len(listed)


def test_a_refused_move_names_its_cause_and_changes_nothing(table):
    for game in sample(table):
        before = dk.encode(game), game.hands, game.boneyard, game.table, game.legal_moves()
        tiles = [*game.hands[game.to_play or 0][:5], *game.boneyard[:1]]
        lays = [dk.Lay(tile, place) for tile in tiles for place in (*range(10), 255)]
        for move in {*lays, *OTHER_MOVES} - set(game.legal_moves()):
            error = refusal(dk.IllegalMove, game.play, move)
            assert "{" not in str(error)
            assert str(error) != error.reason
        assert (
            dk.encode(game),
            game.hands,
            game.boneyard,
            game.table,
            game.legal_moves(),
        ) == before


def test_playing_leaves_the_earlier_game_as_it_was(table):
    for game in sample(table):
        rebuilt = dk.Game(*table, seed=game.seed, moves=game.moves)
        branches = [game.play(move) for move in game.legal_moves()]
        assert [branch.moves for branch in branches] == [
            (*rebuilt.moves, move) for move in rebuilt.legal_moves()
        ]
        assert (game, game.hands, game.table) == (rebuilt, rebuilt.hands, rebuilt.table)


def test_no_draw_or_pass_is_offered_beside_another_move(table):
    for game in whole_game(table):
        listed = game.legal_moves()
        assert bool(listed) == (game.phase != "finished")
        assert len(listed) == 1 or not {dk.DRAW, dk.PASS, dk.NEXT} & set(listed)


def test_games_end_and_their_scores_add_up(table):
    for seed, player in enumerate(QUICK_PLAYERS):
        game = play_to_the_end(table.game(seed), player)
        by_seat = zip(*(result.scores for result in game.results), strict=True)
        assert game.totals == tuple(map(sum, by_seat))
        best = min(game.totals) if table.rules.lowest_wins else max(game.totals)
        assert {game.totals[seat] for seat in game.winners} == {best}
        assert len(game.results) == game.round + 1 == (table.rules.rounds or game.round + 1)
        assert {result.ending for result in game.results} <= set(limits.ENDINGS)


def test_saves_and_pickles_round_trip(table):
    for game in sample(table):
        save = dk.encode(game)
        for twin in dk.decode(save), pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
            assert (twin, hash(twin), twin.hands) == (game, hash(game), game.hands)
            assert dk.encode(twin) == save


def test_an_arranged_deal_plays_and_saves_like_the_shuffled_one(table):
    start, end = whole_game(table)[0], whole_game(table)[-1]
    is_found = table.rules.options().get("engine") == "found"
    deal = dk.Deal(start.hands, start.boneyard, leader=start.leader if is_found else None)
    game = dk.Game(*table, seed=start.seed, deal=deal, moves=end.moves)
    assert (game.results, game.winners, game.deal) == (end.results, end.winners, deal)
    assert dk.decode(dk.encode(game)) == pickle.loads(pickle.dumps(game)) == game


def test_house_rules_survive_a_new_seed(table):
    assert whole_game(table)[-1].again(8) == table.game(8) != table.game(7)


def test_a_view_tells_the_public_facts_and_one_hand(table):
    for index, game in enumerate(sample(table)):
        seat = index % table.seats
        view = game.view(seat)
        for name in PUBLIC_FACTS.split():
            assert getattr(view, name) == getattr(game, name), name
        assert (view.seat, view.hand) == (seat, game.hands[seat])
        hidden = set(game.boneyard).union(*game.hands) - set(view.hand)
        assert list(view.unseen) == sorted(hidden)
        assert view.legal_moves() == (game.legal_moves() if game.to_play in (seat, None) else [])


def test_views_pickle_and_become_plain_data(table):
    for game in sample(table):
        view = game.view(game.to_play or 0)
        twin, data = pickle.loads(pickle.dumps(view)), view.to_dict()
        assert (twin, hash(twin), twin.unseen) == (view, hash(view), view.unseen)
        assert twin.to_dict() == data == json.loads(json.dumps(data))


def redealt(start, game, seat, rng):
    """The first-round `game` from another seed, with the tiles that `seat` cannot see swapped."""
    hidden = game.view(seat).unseen
    chosen = rng.sample(hidden, rng.choice([min(2, len(hidden)), len(hidden)]))
    swap = dict(zip(chosen, chosen[1:] + chosen[:1], strict=True))
    *hands, boneyard = ([swap.get(t, t) for t in pile] for pile in (*start.hands, start.boneyard))
    deal = dk.Deal(hands, boneyard)
    return dk.Game(game.rules, len(hands), seed=game.seed + 1, deal=deal, moves=game.moves)


def test_redealing_the_hidden_tiles_changes_no_view_and_no_decision(table):
    start, *later = islice(positions(table.arranged(7)), 26)
    rng, compared = random.Random(0), 0
    for game in later:
        if game.phase != "playing":
            break
        for seat in (game.to_play, (game.to_play + 1) % table.seats):
            try:
                twin = redealt(start, game, seat, rng)
            except dk.IllegalMove:
                continue  # The swap contradicts a draw, a pass or a forced lead.
            if twin.phase != "playing" or twin.hands == game.hands:
                continue
            compared += 1
            view, other = game.view(seat), twin.view(seat)
            assert (other, hash(other), repr(other)) == (view, hash(view), repr(view))
            assert other.to_dict() == view.to_dict()
            assert pickle.dumps(other) == pickle.dumps(view)
            for player in ("first", "heaviest", "classic") if seat == game.to_play else ():
                assert dk.computer_move(twin, player) == dk.computer_move(game, player)
    assert compared >= 3
