"""The exact solver, against plain minimax and the `dominoes` package."""

import dominoes
import pytest

import dominokit as dk
from tables import arranged, play_to_the_end, refusal

OUTCOMES = {"loss": -1, "tie": 0, "win": 1}


def minimax(position, seat):
    """The outcome and the points for the side of `seat`."""
    if result := position.result:
        won, lost = seat in result.winners, 1 - seat % 2 in result.winners
        return won - lost, result.scores[seat] - result.scores[1 - seat % 2]
    best = max if position.to_play % 2 == seat % 2 else min
    return best(minimax(position.play(move), seat) for move in position.legal_moves())


SCORINGS = [
    {"count": "opponents"},
    {"count": "net", "block": "lightest", "without_blank": True},
    {"count": "all", "block": "blocker", "tie": "leader", "capicua": 25, "capicua_double": 40},
    {"count": "round", "double_out": 1, "blank_out": 7, "early_rounds": True, "tie": "leader"},
    {"set": 5, "capicua": 100, "double_out": 50, "love": True},
    {"count": "all", "capicua": 25, "shut_out": 25, "target": 200},
    {"set": 5, "pass_points": 2, "shut_out": 5, "tie": "carry", "target": 200},
]


@pytest.mark.parametrize("scoring", SCORINGS, ids=str)
@pytest.mark.parametrize(("seats", "options"), [(2, {"hand": 6}), (4, {"teams": True, "hand": 4})])
def test_it_agrees_with_minimax(seats, options, scoring):
    outcomes = set()
    # Only partners can earn this one.
    options = options | {"opening_pass": 25 * ("shut_out" in scoring and seats == 4)}
    for seed in range(60):
        lead = ("highest", "rotate")[seed % 2]
        game = dk.Game(dk.Block(lead=lead, **options, **scoring), seats, seed=seed)
        for _ in range(seed % 4):
            if (after := game.play(dk.computer_move(game, "random"))).phase == "playing":
                game = after
        solution, position = dk.solve(game), game.position()
        value = OUTCOMES[solution.outcome], solution.points
        assert value == minimax(position, game.to_play)
        assert value == minimax(position.play(solution.move), game.to_play)
        outcomes.add(solution.outcome)
    assert outcomes >= {"win", "loss"}


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_the_omniscient_player(seed):
    rules = dk.Block(teams=True, count="all", lead="rotate", target=0)
    game = dk.Game(rules, 4, seed=seed)
    theirs = dominoes.Game.new()
    theirs.hands = [dominoes.Hand(dominoes.Domino(*t.ends) for t in hand) for hand in game.hands]
    theirs.valid_moves = tuple((tile, True) for tile in theirs.hands[0])
    while game.move_count < 9 or game.legal_moves() == [dk.PASS]:
        game = game.play(move := dk.computer_move(game, "heaviest"))
        if move.tile:
            lays = [lay for lay in theirs.valid_moves if lay[0] == dominoes.Domino(*move.tile.ends)]
            theirs.make_move(*lays[0])
    while theirs.result is None:
        dominoes.players.omniscient()(theirs)
        theirs.make_move(*theirs.valid_moves[0])
    assert dk.solve(game).points == theirs.result.points * (1 if game.to_play % 2 == 0 else -1)


def test_a_win_that_scores_nothing_beats_a_tie():
    solution = dk.solve(arranged(dk.Block(lead="rotate"), "3-2", "0-0"))
    assert solution == dk.Solution("win", 0, dk.Lay("3-2", 0))
    assert dk.solve(arranged(dk.Block(), "6-6 2-1", "3-0")).outcome == "tie"


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (dk.Game(dk.Draw(), 2, seed=0), "not_two_sided_block"),
        (dk.Game(dk.Block(), 4, seed=0), "not_two_sided_block"),
        (dk.Game(dk.MexicanTrain(), 2, seed=0), "not_two_sided_block"),
        (dk.Game(dk.Block(set=9, hand=17), 2, seed=0), "too_many_to_solve"),
        (play_to_the_end(dk.Game(dk.Block(), 2, seed=0)), "no_round_to_solve"),
    ],
)
def test_what_it_cannot_solve_is_refused(game, reason):
    assert refusal(dk.BadValue, dk.solve, game).reason == reason
