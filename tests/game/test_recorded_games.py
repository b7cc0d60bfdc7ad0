"""Format 1 is frozen: games recorded by the npm package must come out the same, to the byte."""

import json
from itertools import islice

import pytest

import dominokit as dk
from reference import fingerprint
from tables import ROOT, play_to_the_end, positions, records

# Other people's records, so they are kept outside the repository.
PUBLISHED = ROOT.parent / "shared" / "data" / "published-games.json"


def fingerprint_of(record):
    seats = record["players"]
    rules = dk.MexicanTrain(set=record["set"], **record["options"])
    names = [f"P{seat}" for seat in range(seats)]
    start = dk.Game(rules, names, seed=record["seed"], computers=[True] * seats)
    *_, game = islice(positions(start, "classic"), 3001)
    return fingerprint(dk.encode(game))


@pytest.mark.skipif(not PUBLISHED.exists(), reason="../shared/data/published-games.json is absent")
def test_published_fingerprints():
    games = json.loads(PUBLISHED.read_text(encoding="utf-8"))["games"]
    assert len(games) == 48
    assert list(map(fingerprint_of, games)) == [record["fingerprint"] for record in games]


@pytest.mark.parametrize("record", records("more-games.jsonl"))
def test_more_fingerprints(record):
    assert fingerprint_of(record) == record["fingerprint"]


@pytest.mark.parametrize("record", records("worked-games.jsonl"))
def test_worked_games(record):
    game = dk.decode(record["saved"])
    assert list(game.totals) == record["totals"]
    assert dk.encode(game) == record["saved"]
    assert play_to_the_end(game.again(game.seed), record["seats"]) == game


@pytest.mark.parametrize("record", records("classic-plans.jsonl"))
def test_classic_plans(record):
    assert list(dk.longest_run(record["hand"], record["end"], visits=4000)) == record["plan"]
