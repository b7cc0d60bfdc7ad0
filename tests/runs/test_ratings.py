"""Players with names, pairs in a tournament, and ratings from results that already exist."""

import json
import math

import pandas as pd
import pytest

import dominokit as dk
from dominokit import cli
from tables import refusal

ROUND, PARTNERS = dk.Block(target=0), dk.Block(teams=True, target=0)
CLEAN = "winner,loser\n" + "Ann,Ben\n" * 3 + "Ben,Ann\n"
#: Odds of 3 to 1, on the Elo scale.
GAP = 400 * math.log10(3)


@pytest.fixture
def rated(tmp_path):
    def rated(content, **options):
        data = content if isinstance(content, bytes) else content.encode()
        (path := tmp_path / "club.csv").write_bytes(data)
        return dk.ratings(path, **options)

    return rated


def by_player(found):
    return {each.player: each.rating for each in found.ratings}


def test_names_reach_the_results_and_the_rows():
    light, heavy = (dk.Model.linear(ROUND, {"pips": weight}) for weight in (-1, 1))
    played = dk.match(ROUND, {"new": heavy, "old": light}, deals=5, seed=0, rows="games")
    assert set(pd.DataFrame(played.rows).player_0) == {"new", "old"}
    said = cli.run(
        ["simulate", "--game=block", "--seats=a=classic,b=random", "--games=5", "--json"]
    )
    assert [seat["player"] for seat in json.loads(said.out)["seats"]] == ["a", "b"]
    twice = [{"a": "classic"}, {"a": "random"}]
    assert refusal(dk.BadValue, dk.simulate, ROUND, twice).reason == "name_twice"


def test_a_pair_sits_opposite_and_is_rated_as_one():
    sides = [("classic", "random"), "heaviest", ("classic", "classic")]
    played = dk.tournament(PARTNERS, sides, deals=300, seed=0, rows="games")
    rows = pd.DataFrame(played.rows)
    pairs = {frozenset(each) for each in zip(rows.player_0, rows.player_2, strict=True)}
    assert pairs == {frozenset(each) for each in (sides[0], ["heaviest"], ["classic"])}
    assert [each.player for each in played.ratings] == ["classic", "classic+random", "heaviest"]
    assert refusal(dk.BadValue, dk.tournament, ROUND, sides).reason == "pair_needs_teams"


@pytest.mark.parametrize("ending", ["csv", "jsonl", "parquet"])
def test_a_tournaments_file_gives_its_ratings_again(tmp_path, ending):
    path = tmp_path / f"field.{ending}"
    played = dk.tournament(ROUND, ["classic", "random", "heaviest"], deals=500, seed=0, out=path)
    assert by_player(dk.ratings(path)) == pytest.approx(by_player(played), abs=2)


def test_a_newcomer_is_placed_against_a_fixed_rating(tmp_path):
    files = tmp_path / "field.csv", tmp_path / "new.csv"
    dk.tournament(ROUND, ["classic", "random"], deals=200, seed=0, out=files[0])
    run = dk.simulate(
        ROUND, {"new": "heaviest", "classic": "classic"}, games=900, out=files[1], seed=0
    )
    found, won = by_player(dk.ratings(files, anchor={"classic": 1500})), run.seats[0].win_rate
    assert found["classic"] == 1500
    assert found["new"] == pytest.approx(1500 + 400 * math.log10(won / (1 - won)))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        f"Club night, 3 May\n\n{CLEAN}\n,\n",
        "Date,LOSER,Winner\n1,Ben,Ann\n2, ben ,ANN\n\n3,Ben,Ann\n4,Ann,Ben",
        "Ganador,Perdedor\nAnn,Ben\nAnn,Ben\nGanador,Perdedor\nAnn,Ben\nBen,Ann\n",
        "Side 1,Score 1,Side 2,Score 2\nAnn,100,Ben,40\nBen,0,Ann,104\nAnn,3,Ben,3\nAnn,7,Ben,7\n",
    ],
)
def test_a_clubs_file_is_read_as_a_spreadsheet_saves_it(rated, content):
    assert by_player(rated(content)) == pytest.approx({"Ann": GAP / 2, "Ben": -GAP / 2})


def test_the_lower_score_may_win(rated):
    text = "home,away,home score,away score\n" + "Ann,Ben,10,90\n" * 3 + "Ann,Ben,90,10\n"
    assert by_player(rated(text, lowest_wins=True))["Ann"] == pytest.approx(GAP / 2)


def test_partners_are_told_apart_only_if_they_have_been_apart(rated):
    fixed = CLEAN.replace("Ann", "Ann+Cy").replace("Ben", "Di & Ben")
    assert by_player(rated(fixed)) == pytest.approx({"Ann+Cy": GAP / 2, "Ben+Di": -GAP / 2})
    mixed = "".join(
        f"{a},{b}\n" * 3 + f"{b},{a}\n" for a, b in [("Ann+Ben", "Cy+Di"), ("Ann+Di", "Ben+Cy")]
    )
    found = by_player(rated(fixed + mixed))
    assert found["Ann"] - found["Ben"] == pytest.approx(2 * GAP)
    assert found["Ben"] == pytest.approx(found["Cy"]) == pytest.approx(found["Di"])


def test_one_who_never_lost_gets_words_and_moves_nobody(rated):
    found = rated(CLEAN + "Eve,Ann\n")
    assert (found.unrated, found.ratings) == ({"Eve": "never_lost"}, rated(CLEAN).ratings)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN + "Cy,Di\nDi,Cy\n", "no game links Ann, Ben with Cy, Di"),
        (CLEAN + "Cy,Di\nDi,Cy\nAnn,Cy\n", "never lost to the others"),
        ("winner,loser\nAnn,Ben\n", "Ann never lost"),
        (CLEAN + "Ann,\n", "line 6: each side needs"),
        (CLEAN + "Ann,ann\n", "line 6: Ann is there twice"),
        ('side 1,score 1,side 2,score 2\nAnn,"1,000",Ben,5\n', '"1,000" is not a score'),
        ("Ann,Ben\nBen,Ann\n", 'needs the headings "winner" and "loser"'),
        ("winner,loser\nJosé,Ann\n".encode("latin-1"), "save it as CSV UTF-8"),
        ("seed,win_0,win_1\n1,1,0\n", "name no players"),
    ],
)
def test_results_that_give_no_number_say_why(rated, content, words):
    assert words in str(refusal(dk.DominoError, rated, content))


def test_the_command_keeps_names_as_text(tmp_path):
    (path := tmp_path / "club.csv").write_text(CLEAN.replace("Ann", "A\x1b[2Jnn"))
    said = cli.run(["ratings", str(path), "--anchor", "ben=1000"])
    assert "\x1b" not in said.out
    assert f"{1000 + GAP:.0f}" in said.out
