"""Runs and hints that go on from a view or a game."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pandas as pd
import pytest

import dominokit as dk
from dominokit import cli
from tables import arranged, every_table, play_to_the_end, positions, refusal

RULES, SEATS = dk.Block(teams=True, target=0), ["classic", "random"] * 2
GAME = list(positions(dk.Game(RULES, 4, seed=3)))[9]
VIEW = GAME.view(GAME.to_play)
COLUMN = "preset: venezuelan\nplayers: 4\nholding 1: 6-5 5-3 5-2 6-6\nends: 5, 6\nlacks 2: 3\n"


def rows_of(run):
    return pd.DataFrame(run.rows).to_dict("records")


@every_table
def test_each_game_goes_on_from_what_the_seat_saw(table):
    game = [each for each in positions(table.game(2)) if each.round == 0][-4:][0]
    view, seats = game.view(0), ["classic"] * table.seats
    run = dk.simulate(table.rules, seats, start=view, games=4, seed=1, rows="games", saves=True)
    for row, save in zip(rows_of(run), run.saves, strict=True):
        played = run.replay(row["seed"])
        assert (played.totals[0], played) == (row["score_0"], dk.decode(save))
        moves = played.moves[: game.move_count]
        then = dk.Game(table.rules, table.seats, seed=played.seed, deal=played.deal, moves=moves)
        assert (moves, set(then.hands[0])) == (game.moves, set(view.hand))


def test_a_view_is_dealt_afresh_and_a_game_keeps_its_hands():
    def deals(start):
        run = dk.simulate(RULES, SEATS, start=start, games=20, seed=0)
        return {tuple(map(frozenset, run.replay(seed).deal.hands)) for seed in run.seeds}

    assert len(deals(VIEW)) == 20
    assert deals(GAME) == {tuple(map(frozenset, dk.Game(RULES, 4, seed=3).hands))}


def test_the_share_won_is_that_of_every_deal_that_fits():
    rules, hidden = dk.Block(set=3, hand=3, lead="rotate", target=0), "3-2 1-0 2-0 1-1 2-2 3-0 3-1"
    hands = permutations(hidden.split(), 3)
    games = [arranged(rules, "3-3 0-0 2-1", " ".join(hand)) for hand in hands]
    ends = [play_to_the_end(game, "heaviest").winners for game in games]
    exact = sum((0 in winners) / len(winners) for winners in ends) / len(ends)
    start = dk.Transcript.parse(
        "game: block\nset: 3\nhand: 3\nlead: rotate\ntarget: 0\nmy hand: 3-3 0-0 2-1"
    )
    run = dk.simulate(rules, ["heaviest"] * 2, start=start.view(0), games=40_000, seed=0)
    assert 0.05 < exact < 0.95
    assert run.seats[0].win_rate == pytest.approx(exact, abs=0.01)


def test_inference_changes_the_deals_and_hidden_hands_do_not():
    def rows(view, **more):
        return rows_of(
            dk.simulate(RULES, SEATS, start=view, games=50, seed=0, rows="games", **more)
        )

    assert rows(VIEW) == rows(dk.View.from_dict(VIEW.to_dict())) != rows(VIEW, infer=False)


def test_threads_executors_and_resuming_give_the_same_rows(tmp_path):
    def written(name, **more):
        dk.simulate(RULES, SEATS, start=VIEW, games=3000, seed=5, out=tmp_path / name, **more)
        return (tmp_path / name).read_bytes()

    def stop(done, _):
        if done:
            raise KeyboardInterrupt

    with ThreadPoolExecutor(2) as pool:
        assert (
            written("a.csv", threads=1)
            == written("b.csv", threads=3)
            == written("c.csv", executor=pool)
        )
    with pytest.raises(dk.Interrupted):
        written("d.csv", progress=stop)
    with pytest.raises(dk.DominoError):
        dk.simulate(
            RULES, SEATS, start=GAME, games=3000, seed=5, out=tmp_path / "d.csv", resume=True
        )
    assert written("d.csv", resume=True) == written("e.csv")


@pytest.mark.parametrize(
    ("rules", "seats", "start", "reason"),
    [
        (dk.Block(teams=True), SEATS, VIEW, "start_has_other_rules"),
        (dk.Block(), SEATS[:2], VIEW, "start_has_other_seats"),
        (RULES, SEATS, play_to_the_end(GAME), "game_over"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(rules, seats, start, reason):
    assert refusal(dk.BadValue, lambda: dk.simulate(rules, seats, start=start)).reason == reason


def test_the_command_starts_from_a_position(tmp_path):
    (path := tmp_path / "column.txt").write_text(COLUMN)
    view = dk.Transcript.parse(COLUMN).view(0)
    run = dk.simulate(view.rules, ["classic"] * 4, start=view, games=300, seed=4, rows="games")
    said = cli.run(["simulate", "--start", str(path), "--games=300", "--seed=4", "--json"])
    assert json.loads(said.out)["seats"] == json.loads(json.dumps(run.to_dict()["seats"]))
    assert run.replay(run.seeds[0]).totals[0] == rows_of(run)[0]["score_0"]


@pytest.mark.parametrize("players", [None, ["classic"] * 2])
def test_each_move_has_its_round_its_block_and_its_margin(players):
    # Whichever is led, the other seat passes, and is caught with 4 pips.
    text = (
        "game: block\nset: 6\nhand: 2\nleader: 1\nhand 1: 6-6 6-1\nhand 2: 0-0 2-2\nboneyard: none"
    )
    game = dk.Transcript.parse(text).game()
    for advice in dk.analyse(game.view(0), players=players, playouts=40):
        assert (advice.round_chance, advice.block_chance, advice.margin) == (1, 0, 4)
        assert advice.margin_ci == (4, 4)


def test_given_players_play_on_as_in_a_run():
    ranked = dk.analyse(VIEW, players=SEATS, playouts=20_000, infer=False)
    assert ranked == dk.analyse(VIEW, players=SEATS, playouts=20_000, infer=False, threads=3)
    for advice in ranked:
        after = GAME.play(advice.move).view(VIEW.seat)
        run = dk.simulate(
            RULES, SEATS, start=after, infer=False, games=20_000, seed=0, rows="rounds"
        )
        rows, seat = pd.DataFrame(run.rows), VIEW.seat
        margins = rows[f"score_{seat}"] - rows[f"score_{1 - seat % 2}"]
        assert advice.round_chance == pytest.approx(rows[f"win_{seat}"].mean(), abs=0.03)
        assert advice.block_chance == pytest.approx((rows.ending == "blocked").mean(), abs=0.03)
        assert advice.margin == pytest.approx(margins.mean(), abs=1.5)


def test_a_hint_is_the_same_on_any_number_of_threads():
    assert dk.analyse(VIEW, playouts=900, threads=1) == dk.analyse(VIEW, playouts=900, threads=3)


def test_a_lead_that_is_awaited_is_dealt_as_the_sampler_deals_it():
    view = next(v for n in range(9) if (v := dk.Game(dk.Draw(), 3, seed=n).view(0)).to_play)
    run = dk.simulate(dk.Draw(), ["first"] * 3, start=view, games=40_000, seed=0, rows="rounds")
    for seat in 1, 2:
        doubles = sum(held[seat] for tile, held in view.chances().items() if tile.low == tile.high)
        assert run.rows[f"doubles_{seat}"].mean() == pytest.approx(doubles, abs=0.04)
