import pickle
import random
from contextlib import suppress
from itertools import islice

import numpy as np
import pytest

import dominokit as dk
from dominokit.env import Encoding, array_player
from observations import action_of, fields_of, numbers_of, seats_from
from tables import after, arranged, every_table, positions, refusal

LAST_FIELDS = "to_play:{0} hand_sizes:{0} boneyard:1 totals:{0} round:1"


@pytest.mark.parametrize(
    ("rules", "seats", "actions", "fields"),
    [
        (dk.Draw(), 2, 59, "hand:28 laid:28 lacks:14 ends:14"),
        (dk.Block(teams=True), 4, 59, "hand:28 laid:28 lacks:28 ends:14"),
        (
            dk.AllFives(),
            2,
            115,
            "hand:28 laid:28 lacks:14 ends:28 end_weights:4 count_mod_5:5 spinner:7 "
            "spinner_sides:2",
        ),
        (dk.ChickenFoot(), 4, 113, "hand:55 laid:55 lacks:40 ends:10 foot:10 toes_owed:1 drawn:1"),
        (
            dk.MexicanTrain(),
            4,
            458,
            "hand:91 laid:91 lacks:52 ends:65 markers:4 started:5 uncovered:5 owed:5 unopened:4 "
            "drawn:1 chaining:1 opening:1 passes:1",
        ),
    ],
)
def test_the_layout_of_version_1(rules, seats, actions, fields):
    encoding = Encoding(rules, seats, version=1)
    cells = range(encoding.observation_size)
    sizes = " ".join(f"{name}:{len(cells[at])}" for name, at in encoding.layout.items())
    assert (encoding.action_count, sizes) == (actions, f"{fields} {LAST_FIELDS.format(seats)}")
    assert [cell for at in encoding.layout.values() for cell in cells[at]] == list(cells)


@every_table
def test_an_observation_is_its_view_field_by_field(table):
    encoding, opened, before = Encoding(*table), set(), None
    for game in islice(positions(table.game(5)), 220):
        if game.to_play is None:
            opened, before = set(), None
            continue
        if before and before.to_play != game.to_play and getattr(before.table, "opening", False):
            opened.add(before.to_play)
        view, before = game.view(game.move_count % table.seats), game
        (row,), _ = encoding.observe([view])
        fields = fields_of(view, opened)
        assert {*fields, "lacks"} == set(encoding.layout)
        for name, cells in fields.items():
            assert row[encoding.layout[name]].shape == (len(cells),)
            assert abs(row[encoding.layout[name]] - cells).max() < 1e-5, (name, game)


@every_table
def test_a_mask_is_the_legal_moves(table):
    encoding = Encoding(*table)
    for game in islice(positions(table.game(6)), 120):
        views = [game.view(seat) for seat in range(table.seats)]
        for view, mask in zip(views, encoding.observe(views)[1], strict=True):
            legal = view.legal_moves() if view.seat == game.to_play else []
            actions = [action_of(view, move) for move in legal]
            assert set(np.flatnonzero(mask)) == set(actions)
            assert [encoding.action(view, move) for move in legal] == actions
            # Arms of Chicken Foot that show one number share an action, which means the first.
            assert all(encoding.move(view, each) == legal[actions.index(each)] for each in actions)
            if legal and game.move_count % 30 == 7:
                for action in np.flatnonzero(mask == 0):
                    refusal(dk.IllegalMove, encoding.move, view, action)


@every_table
def test_lacks_is_never_false_and_notes_every_pass(table):
    encoding, claims = Encoding(*table), 0
    for seed in range(4):
        before = None
        for game in islice(positions(table.game(seed)), 250):
            view = game.view(seed % table.seats)
            cells = encoding.observe([view])[0][0, encoding.layout["lacks"]]
            rows = dict(zip(seats_from(view), cells.reshape(table.seats, -1), strict=True))
            for seat, hand in enumerate(game.hands):
                assert not rows[seat][[end for tile in hand for end in tile.ends]].any()
            if game.last_move == dk.PASS and game.hub is None:
                assert rows[before.to_play][list(before.open_ends.values())].all()
            claims += sum(rows[seat].sum() for seat in rows if game.hands[seat])
            before = game
    assert claims


def test_a_draw_hides_what_a_seat_lacked_until_that_tile_is_laid():
    encoding = Encoding(dk.Draw(), 2)

    def lacked(played):
        game = after(arranged(dk.Draw(), "6-6 1-1", "2-2 3-3", boneyard="6-1 0-0"), played)
        row = encoding.observe([game.view(1)])[0][0, encoding.layout["lacks"]]
        return [number for number in numbers_of(game.rules) if row[number]]

    assert (lacked("6-6@0 d"), lacked("6-6@0 d 6-1@0")) == ([], [6])


@every_table
def test_hidden_tiles_change_no_observation(table):
    encoding, rng, start, changed = Encoding(*table), random.Random(0), table.arranged(7), 0
    for game in islice(positions(start), 0, 24, 3):
        if game.phase != "playing" or game.round:
            break
        seat = game.to_play
        seen = np.hstack(encoding.observe([game.view(seat)]))
        for _ in range(8):
            a, b = rng.sample(game.view(seat).unseen, 2)
            piles = (*start.hands, start.boneyard)
            *hands, boneyard = ([{a: b, b: a}.get(tile, tile) for tile in pile] for pile in piles)
            # A swap that would have changed the play is no longer hidden.
            with suppress(dk.IllegalMove):
                other = dk.Game(*table, seed=8, deal=dk.Deal(hands, boneyard), moves=game.moves)
                if other.leader == game.leader:
                    assert np.array_equal(np.hstack(encoding.observe([other.view(seat)])), seen)
                    changed += list(map(set, other.hands)) != list(map(set, game.hands))
    assert changed >= 5


def test_an_encoding_refuses_what_is_not_its_own():
    encoding, game = (
        Encoding(dk.Block(lead="rotate"), 2),
        dk.Game(dk.Block(lead="rotate"), 2, seed=0),
    )
    strangers = dk.Game(dk.Block(), 2, seed=0), dk.Game(game.rules, 3, seed=0)
    for stranger in strangers:
        assert refusal(dk.BadValue, encoding.observe, [stranger.view(0)]).reason == "another_table"
    assert refusal(dk.BadValue, encoding.move, game.view(1), 0).reason == "not_your_turn"
    assert refusal(dk.BadValue, encoding.move, game.view(0), 59).reason == "out_of_range"
    assert refusal(dk.BadValue, Encoding, game.rules, 2, version=3).reason == "out_of_range"
    refusal(dk.IllegalMove, encoding.action, game.view(0), dk.PASS)
    refusal(TypeError, encoding.observe, [game])
    assert "seats" in str(refusal(TypeError, Encoding, game.rules, None))
    assert pickle.loads(pickle.dumps(encoding)).layout == encoding.layout


def lowest_action(observations, masks):
    return masks.argmax(1)


@pytest.mark.parametrize("rules", [dk.Block(), dk.MexicanTrain(set=9, length="short")], ids=repr)
def test_a_policy_over_arrays_sits_in_a_match(rules):
    def by_view(view, rng):
        return min(view.legal_moves(), key=lambda move: action_of(view, move))

    def result(player):
        entrant = dk.match(rules, [player, "heaviest"], deals=6, seed=1).entrants[0]
        return entrant.player, entrant.win_rate, entrant.mean_score

    player = pickle.loads(pickle.dumps(array_player(lowest_action)))
    assert result(player) == ("lowest_action", *result(by_view)[1:])


@pytest.mark.parametrize(
    "policy",
    [
        lambda _, masks: masks.argmin(1),
        lambda _, masks: masks,
        lambda _, masks: masks.argmax(1) / 1,
    ],
    ids=["illegal", "shape", "type"],
)
def test_a_faulty_policy_is_blamed(policy):
    seats = [array_player(policy), "first"]
    assert (
        refusal(dk.PlayerError, dk.match, dk.Block(), seats, deals=2, seed=0).player == "<lambda>"
    )
