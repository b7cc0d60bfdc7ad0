"""The count, the spinner and the target in All Fives."""

import pytest

import dominokit as dk
from tables import after, arranged, moves, play_to_the_end, why_not

RULES = dk.AllFives(lead="rotate")


def dealt_for(lays, rules=RULES):
    """Two seats that can take turns at `lays`. Spare tiles keep the round from ending."""
    laid = [move.tile for move in moves(lays)]
    spare = [tile for tile in dk.tile_set(6) if tile not in laid]
    deal = dk.Deal([[*laid[0::2], spare.pop()], [*laid[1::2], spare.pop()]], spare)
    return dk.Game(rules, 2, seed=0, deal=deal)


@pytest.mark.parametrize(
    ("lays", "counts"),
    [
        ("4-1@0 1-1@0 4-4@1 4-3@1 2-1@0 5-1@2 5-5@2 5-0@2 3-1@3", [5, 6, 10, 5, 5, 10, 15, 5, 8]),
        ("6-6@0 6-3@0 6-1@1 2-1@1", [12, 15, 4, 5]),
        ("5-3@0 5-5@1 5-1@1", [8, 13, 4]),
        ("4-4@0 6-4@0 4-1@1", [8, 14, 7]),
        # The most that a lay can score in double-six.
        (
            "0-0@0 6-0@0 5-0@1 4-0@2 1-0@3 6-6@0 5-5@1 4-4@2 5-1@3",
            [0, 6, 11, 15, 16, 22, 27, 31, 35],
        ),
    ],
)
def test_worked_counts(lays, counts):
    game, totals = dealt_for(lays), [0, 0]
    for turn, (move, count) in enumerate(zip(moves(lays), counts, strict=True)):
        game = game.play(move)
        points = 0 if count % 5 else count
        totals[turn % 2] += points
        assert game.table.count == count
        assert game.last_event == dk.Event(turn % 2, move, points)
        assert list(game.totals) == totals


def test_the_leads_that_score():
    leads = {str(tile): f"{tile}@0" for tile in dk.tile_set(6)}
    scoring = {tile for tile, lay in leads.items() if after(dealt_for(lay), lay).totals[0]}
    assert scoring == {"6-4", "5-5", "5-0", "4-1", "3-2"}


def test_no_lay_scores_more_than_35():
    games = (play_to_the_end(dk.Game(dk.AllFives(), 2, seed=n), "classic") for n in range(60))
    points = {event.points for game in games for event in game.history}
    assert set(range(0, 30, 5)) <= points <= set(range(0, 40, 5))


def test_only_the_first_double_branches_and_only_once_both_long_sides_are_covered():
    game = after(dealt_for("6-6@0 6-3@0 6-1@1 3-3@0 3-2@0"), "6-6@0 6-3@0")
    assert (game.open_ends, why_not(game, "6-1@2")) == ({0: 3, 1: 6}, "no_such_place")
    game = after(game, "6-1@1 3-3@0 3-2@0")
    assert (game.open_ends, game.table.spinner) == ({0: 2, 1: 1, 2: 6, 3: 6}, dk.Tile("6-6"))


def test_muggins_has_no_spinner():
    lays = "6-6@0 6-3@0 6-1@1"
    game = after(dealt_for(lays, dk.AllFives(spinner=False)), lays)
    assert (game.open_ends, game.table.spinner) == ({0: 3, 1: 1}, None)


@pytest.mark.parametrize(("third_hand", "award"), [("6-5 3-0", 25), ("6-5 4-0", 30)])
def test_the_award_is_summed_and_then_rounded(third_hand, award):
    # 13 and 14 pips would come to 30 if each were rounded first.
    game = after(arranged(RULES, "2-1", "6-6 1-0", third_hand), "2-1@0")
    assert game.totals == (award, 0, 0)


@pytest.mark.parametrize("hand", ["5-5", "5-5 5-1"])
def test_a_lay_that_reaches_the_target_ends_the_game_with_no_award(hand):
    game = after(arranged(dk.AllFives(target=10), hand, "6-5"), "5-5@0")
    assert (game.winners, game.totals, game.results[0].ending) == ((0,), (10, 0), "target")


def test_a_single_round_is_won_by_the_highest_total_and_not_by_going_out():
    game = after(arranged(dk.AllFives(target=0), "5-5 1-0", "5-1"), "5-5@0 5-1@0")
    assert (game.results[0].out, game.winners, game.totals) == (1, (0,), (10, 0))
