"""Judging a seat's choices after the game."""

import json
import pickle
from xml.etree import ElementTree

import pytest

import dominokit as dk
import installed
from dominokit import cli
from tables import after, arranged, every_table, play_to_the_end, positions, refusal

#: Only the 3-1 on the one wins, and the 3-0 loses.
FORCED = after(arranged(dk.Block(lead="rotate", target=0), "3-2 3-1 3-0", "2-1 1-1"), "3-2@0 2-1@0")
THROWN = after(FORCED, "3-0@1")
ROUND = play_to_the_end(dk.Game(dk.Draw(), ["<b>Ann", "Ben"], seed=8), "random")


def test_a_thrown_win_is_a_blunder_and_the_winning_move_loses_nothing():
    thrown, found = (
        dk.review(after(FORCED, move), 0).judgements[-1] for move in ("3-0@1", "3-1@0")
    )
    assert (thrown.number, thrown.best, thrown.loss, thrown.verdict) == (
        3,
        found.move,
        1,
        "blunder",
    )
    assert (found.best, found.loss, found.win_chance, found.verdict) == (found.move, 0, 1, None)


def test_noise_gets_no_verdict():
    games = [play_to_the_end(dk.Game(dk.Draw(), 2, seed=seed), "learned") for seed in range(80)]
    judged = [each for game in games for each in dk.review(game, 0, playouts=60).judgements]
    assert sum(each.loss >= 0.05 for each in judged) > 5
    assert all(each.loss_ci[0] > 0 for each in judged if each.verdict)
    assert sum(each.verdict is not None for each in judged) < len(judged) / 20


def test_a_weaker_player_loses_more():
    def mean_loss(player):
        games = (play_to_the_end(dk.Game(dk.Draw(), 2, seed=seed), player) for seed in range(25))
        return sum(dk.review(game, 0, playouts=600).mean_loss for game in games)

    assert mean_loss("random") > 2 * mean_loss("learned")


@every_table
def test_only_real_choices_are_judged_and_hidden_tiles_change_nothing(table):
    game = table.game(3)
    while game.phase == "playing":
        game = game.play(dk.computer_move(game, "random"))
    found = dk.review(game, 1, playouts=8, threads=1)
    assert found.to_dict() == dk.review(dk.Transcript.of(game, seat=1), 1, playouts=8).to_dict()
    for each in found.judgements:
        assert (each.view.to_play, each.move) == (1, game.moves[each.number - 1])
        assert len(each.view.legal_moves()) > 1
    assert [number for number, _ in found.chances] == sorted(n for n, _ in found.chances)


def test_two_ends_that_show_one_number_are_no_choice():
    game = after(arranged(dk.Block(lead="rotate"), "3-3 1-0", "3-1 6-6"), "3-3@0 3-1@1")
    assert dk.review(game, 1, playouts=8).judgements == ()


def test_luck_is_what_the_deal_and_the_draws_were_worth():
    rest = [tile for tile in dk.tile_set(6) if not tile.fits(6)]
    sixes = [tile for tile in dk.tile_set(6) if tile.fits(6)]
    game = dk.Game(dk.Block(target=0), 2, seed=0, deal=dk.Deal([sixes, rest[:7]], rest[7:]))
    found = dk.review(game, 0)
    assert (found.luck_ci[0] > 0.25, found.draw_luck) == (True, 0)
    drawn = dk.review(ROUND, 0, playouts=400)
    assert drawn.draw_luck != 0
    assert drawn.chances[-1] == (ROUND.move_count, 0 in ROUND.winners)


def test_one_round_of_a_game():
    game = play_to_the_end(dk.Game(dk.Block(), 2, seed=1))
    assert {each.round for each in dk.review(game, 0, round=2, playouts=8).judgements} == {2}
    assert refusal(dk.BadValue, dk.review, game, 0, round=99).reason == "out_of_range"


def test_a_round_whose_score_is_unknown_is_reviewed_to_its_last_move():
    text = "game: block\nhand: 3\nleader: 1\nhand 1: 6-6 6-5 5-1\n6-6, x, 6-5, x, 5-1"
    assert [each.number for each in dk.review(dk.Transcript.parse(text), 0).judgements] == [1]


def test_progress_counts_up_and_an_error_in_it_stops_the_review():
    reached = []
    dk.review(ROUND, 0, playouts=8, progress=lambda *counts: reached.append(counts))
    assert reached == [(done + 1, len(reached)) for done in range(len(reached))]
    with pytest.raises(ZeroDivisionError):
        dk.review(FORCED, 0, playouts=10**4, progress=lambda *_: 1 / 0)


def test_a_review_pickles_and_draws_itself_with_names_as_text():
    found = dk.review(dk.Game(FORCED.rules, ROUND.players, deal=FORCED.deal, moves=THROWN.moves), 0)
    assert pickle.loads(pickle.dumps(found)) == found
    page = ElementTree.fromstring(found._repr_html_().replace("<br>", "<br/>"))
    assert page.find("h3").text == "Review of <b>Ann's moves"
    assert len(page.findall("h4")) == len(found.worst()) > 0


def test_the_command_tells_the_worst_moves_with_their_positions():
    save = dk.encode(THROWN)
    out = cli.run(["review", save, "--seat", "0"], env={}).out
    assert "Move 3, round 1: blunder\nLine  left 1, right 3  [1|2][2|3]\nHand: 3-0 3-1\n" in out
    assert "大悪手" in cli.run(["review", save, "--seat", "0", "--lang", "ja"], env={}).out
    assert "needs --seat" in cli.run(["review", save], env={}).err
    said = json.loads(cli.run(["review", save, "--seat", "Player 1", "--json"], env={}).out)
    assert said == json.loads(json.dumps(dk.review(dk.decode(save), 0).to_dict()))


def test_the_command_plots_the_chance(tmp_path):
    installed.module("matplotlib")
    args = ["review", dk.encode(ROUND), "--seat", "ben", "--playouts", "50"]
    assert cli.run([*args, "--plot", str(tmp_path / "r.svg")], env={}).code == 0
    assert "Chance of winning the game" in (tmp_path / "r.svg").read_text(encoding="utf-8")


def test_the_terminal_table_offers_one_when_a_game_ends(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(
        dk.encode(play_to_the_end(dk.Game(dk.Draw(), 2, seed=8, computers=[False, True])))
    )
    out = cli.run(["table", "--file", str(path)], env={}, stdin="r\nn\n").out
    assert out.index("Type r") < out.index("Review of your moves") < out.rindex("Play again?")


@every_table
def test_a_record_recalls_the_seats_view_at_each_moment(table):
    games = list(positions(table.game(2)))[:400]
    recalled, seen = games[-1]._record(1)._moments(), [game.view(1) for game in games]
    assert recalled == seen
    assert list(map(hash, recalled)) == list(map(hash, seen))
    assert [view.last_event for view in recalled] == [view.last_event for view in seen]


def test_threads_change_nothing():
    assert dk.review(ROUND, 1, playouts=20, threads=1) == dk.review(
        ROUND, 1, playouts=20, threads=5
    )
