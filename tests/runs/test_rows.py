"""Rows and saves, in memory and in files, against the games that they stand for."""

import csv
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, takewhile

import pandas as pd
import polars as pl
import pyarrow.parquet
import pytest

import dominokit as dk
from dominokit import cli
from running import PAIR, ROUND, any_lay, every_format, names_in, recorded
from tables import every_table, play_to_the_end, refusal

READERS = {
    ".csv": (pd.read_csv, pl.read_csv),
    ".jsonl": (lambda path: pd.read_json(path, lines=True), pl.read_ndjson),
    ".parquet": (pd.read_parquet, pl.read_parquet),
}


def by_seat(name, values):
    return {f"{name}_{seat}": value for seat, value in enumerate(values)}


def wins(game, winners):
    side = 2 if game.rules.options().get("teams") else 1
    shares = (side / len(winners) if seat in winners else 0 for seat in range(len(game.players)))
    return by_seat("win", shares)


def game_row(game):
    return {
        "seed": game.seed,
        "moves": game.move_count,
        "rounds": len(game.results),
        "blocked_rounds": sum(result.ending == "blocked" for result in game.results),
        "leader": game.results[0].leader,
        "ending": game.results[-1].ending,
        **by_seat("score", game.totals),
        **wins(game, game.winners),
    }


def round_details(game, number):
    """But for the bonuses, which have a test of their own."""
    deals = [0, *(at for at, move in enumerate(game.moves, 1) if move == dk.NEXT)]
    begun, seats = deals[number], range(len(game.players))
    hands = dk.Game(game.rules, len(seats), seed=game.seed, moves=game.moves[:begun]).hands
    events = list(takewhile(lambda event: event.move != dk.NEXT, game.history[begun:]))
    lays = [event for event in events if event.move.tile is not None]
    suits = [Counter(end for tile in hand for end in {*tile.ends}) for hand in hands]
    made = Counter((event.seat, event.move) for event in events)
    return {
        "lead": "[{0.high}|{0.low}]".format(lays[0].move.tile) if lays else "",
        "blocker": lays[-1].seat if lays and game.results[number].ending == "blocked" else -1,
        **by_seat("doubles", (sum(tile.low == tile.high for tile in hand) for hand in hands)),
        **by_seat("longest_suit", (max(each.values()) for each in suits)),
        **by_seat("dealt_pips", (sum(tile.pips for tile in hand) for hand in hands)),
        **by_seat("passes", (made[seat, dk.PASS] for seat in seats)),
        **by_seat("draws", (made[seat, dk.DRAW] for seat in seats)),
    }


def round_rows(game):
    lengths = map(len, "".join("n" if move == dk.NEXT else "." for move in game.moves).split("n"))
    for number, (result, moves) in enumerate(zip(game.results, lengths, strict=True)):
        yield {
            "seed": game.seed,
            "round": number,
            "moves": moves,
            "leader": result.leader,
            "ending": result.ending,
            "out": -1 if result.out is None else result.out,
            **by_seat("pips", result.pips),
            **by_seat("score", result.scores),
            **wins(game, result.winners),
            **round_details(game, number),
        }


@every_table
def test_rows_and_saves_are_those_of_the_games(table):
    seats = list(islice(cycle(PAIR), table.seats))
    games = [play_to_the_end(table.game(seed), seats, 3) for seed in range(50, 55)]
    expected = {
        "games": [game_row(game) for game in games],
        "rounds": [row for game in games for row in round_rows(game)],
    }
    for kind, rows in expected.items():
        # With saves the engine records each game, and without them it takes a faster path.
        for saves in (False, True):
            run = dk.simulate(
                table.rules, seats, games=5, first_seed=50, player_seed=3, rows=kind, saves=saves
            )
            columns = {k: v for k, v in run.rows.items() if not k.startswith("bonuses")}
            assert pd.DataFrame(columns).to_dict("records") == rows
            assert pl.DataFrame(columns).to_dicts() == rows
    assert [dk.decode(save).moves for save in run.saves] == [game.moves for game in games]
    assert [dk.decode(save) for save in run.saves] == [run.replay(seed) for seed in run.seeds]


def test_a_rounds_bonuses_are_what_its_pips_do_not_explain():
    rules = dk.Rules.preset("dominican", target=0)
    rows = pd.DataFrame(dk.simulate(rules, ["classic"] * 4, games=500, seed=0, rows="rounds").rows)
    paid, pips = rows.bonuses_0 + rows.bonuses_1, rows.filter(regex="^pips").sum(axis=1)
    assert (rows.score_0 + rows.score_1 == pips + paid).all()
    assert {0, 25, 50} <= set(paid)


def test_nothing_is_kept_unless_asked_for():
    run = dk.simulate(ROUND, PAIR, games=3, first_seed=0)
    assert (run.rows, run.saves) == (None, None)
    assert refusal(dk.BadValue, run.replay, 3).reason == "out_of_range"


def test_a_save_is_what_the_play_command_prints():
    (save,) = dk.simulate(dk.Draw(), PAIR, games=1, first_seed=8, saves=True).saves
    played = cli.run(["play", "--game=draw", "--seats=classic,random", "--seed=8", "--json"])
    assert json.loads(played.out)["saved"] == save


@every_format
@pytest.mark.parametrize(("kind", "saves"), [("games", False), ("games", True), ("rounds", False)])
def test_a_file_holds_the_same_rows(tmp_path, suffix, kind, saves):
    # Hands this small often tie, so some wins are shared.
    table, path = (dk.Block(hand=2, target=0), PAIR * 2), tmp_path / f"rows{suffix}"
    options = {"games": 2000, "first_seed": 2**32 - 2000, "rows": kind, "saves": saves}
    kept, streamed = dk.simulate(*table, **options), dk.simulate(*table, out=path, **options)
    assert 0.5 in kept.rows["win_0"]
    assert (streamed.seats, streamed.rows, streamed.saves) == (kept.seats, None, None)
    expected = kept.rows | ({"save": list(kept.saves)} if saves else {})
    with_pandas, with_polars = READERS[suffix]
    pd.testing.assert_frame_equal(with_pandas(path), pd.DataFrame(expected))
    assert with_polars(path).to_dicts() == pl.DataFrame(expected).to_dicts()
    assert names_in(tmp_path) - {f"{path.name}.meta.json"} == {path.name}


@every_format
def test_a_file_records_its_run(tmp_path, suffix):
    path, rules = tmp_path / f"rows{suffix}", dk.Draw(reserve=2)
    run = dk.simulate(rules, [any_lay, "first"], games=20, first_seed=5, player_seed=9, out=path)
    about, game = recorded(path), dk.Game(rules, 2)
    assert (about["game"], about["options"]) == ("draw", json.loads(dk.encode(game))["options"])
    assert (about["players"], about["rows"]) == (["any_lay", "first"], "games")
    assert (about["seeds"], about["player_seed"]) == ([5, 24], 9)
    assert (about["generator"], about["complete"]) == (f"domino {dk.__version__}", True)
    assert about["seats"] == run.to_dict()["seats"]


def test_tiny_batches_do_not_all_wait_for_one_row_group(tmp_path):
    path = tmp_path / "rows.parquet"
    with ThreadPoolExecutor(1) as executor:
        dk.simulate(ROUND, PAIR, games=1100, first_seed=0, out=path, executor=executor, chunk=1)
    assert pyarrow.parquet.read_metadata(path).num_row_groups > 1
    assert pl.read_parquet(path)["seed"].to_list() == list(range(1100))


def test_a_name_like_a_formula_reaches_no_cell(tmp_path):
    def player(view, rng):
        return any_lay(view, rng)

    player.__name__, path = "=SUM(1,2)", tmp_path / "rows.csv"
    dk.simulate(ROUND, [player, "first"], games=20, seed=0, saves=True, out=path)
    cells = [cell for row in csv.reader(path.read_text().splitlines()) for cell in row]
    assert len(cells) == 21 * 11
    assert not [cell for cell in cells if "SUM" in cell or cell[0] in "=+-@\t\r"]
    assert recorded(path)["players"][0] == "=SUM(1,2)"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"out": "rows.xlsx"}, "file_kind"),
        ({"plot": "plot.gif"}, "file_kind"),
        ({"rows": "tiles"}, "not_one_of"),
        ({"resume": True}, "needs_out"),
        ({"out": "rows.csv", "rows": "rounds", "saves": True}, "saves_need_game_rows"),
    ],
)
def test_refusals_leave_no_file(tmp_path, monkeypatch, options, reason):
    monkeypatch.chdir(tmp_path)
    assert refusal(dk.BadValue, dk.simulate, ROUND, PAIR, **options).reason == reason
    assert names_in(tmp_path) == set()


@pytest.mark.parametrize(("option", "name"), [("out", "rows.csv"), ("plot", "plot.png")])
def test_a_bad_path_is_refused_before_any_game(tmp_path, option, name):
    def never(done, total):
        pytest.fail("a game was played")

    (tmp_path / name).mkdir()
    for path, kind in (name, IsADirectoryError), (f"missing/{name}", FileNotFoundError):
        refusal(kind, dk.simulate, ROUND, PAIR, progress=never, **{option: tmp_path / path})
