"""`domino site`, and the engine's module in Node, which must agree with Python to the byte."""

import json
import re
import subprocess
from itertools import islice
from pathlib import Path

import pytest
from sites import write_site

import dominokit as dk
import installed
from dominokit import cli
from dominokit.web import _site
from reference import fingerprint
from tables import GAMES, ROOT, TABLES, positions, records

PROMISED = json.loads((ROOT / "tests/data/promised/saves.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"))


def in_node(site, jobs):
    command = [installed.node(), Path(__file__).with_name("replay.mjs"), site / "engine.mjs"]
    return json.loads(subprocess.check_output(command, input=json.dumps(jobs).encode()))


def printed_by(site, script):
    command = [installed.node(), "--input-type=module"]
    return subprocess.check_output(command, input=script, cwd=site, text=True)


def dealt(rules, seats, seed):
    options = {name: value for name, value in rules.options().items() if value is not None}
    return {"game": rules.game, "options": options, "players": seats, "seed": seed}


def test_the_module_plays_the_recorded_games(site):
    recorded = records("more-games.jsonl")[::3]
    jobs = []
    for each in recorded:
        rules, seats = dk.MexicanTrain(set=each["set"], **each["options"]), each["players"]
        deal = dealt(rules, [f"P{seat}" for seat in range(seats)], each["seed"])
        jobs.append({"deal": deal | {"computers": [True] * seats}, "moves": 3000})
    played = [fingerprint(game["save"]) for game in in_node(site, jobs)]
    assert played == [each["fingerprint"] for each in recorded]


@pytest.mark.parametrize(
    ("player", "moves"), [("random", 120), ("classic", 120), ("learned", 60), ("expert:40", 12)]
)
def test_the_module_deals_plays_and_saves_as_python_does(site, player, moves):
    jobs = [{"deal": dealt(*table, 9), "player": player, "moves": moves} for table in TABLES]
    for table, got in zip(TABLES, in_node(site, jobs), strict=True):
        *_, game = islice(positions(table.game(9), player), moves + 1)
        assert got["save"] == dk.encode(game)
        assert (got["phase"], got["toPlay"]) == (game.phase, game.to_play)
        assert got["legalMoves"] == list(map(str, game.legal_moves()))
        assert got["hands"] == [list(map(int, hand)) for hand in game.hands]
        assert (got["totals"], dict(got["openEnds"])) == (list(game.totals), game.open_ends)


def test_the_module_opens_the_promised_saves_and_refuses_others(site):
    saves = [each["save"] for each in PROMISED.values()]
    *opened, refused = in_node(site, [{"save": save} for save in [*saves, '{"v":99}']])
    assert [game["save"] for game in opened] == [dk.encode(dk.decode(save)) for save in saves]
    assert refused == {"reason": "save_too_new"}


def test_the_module_keeps_its_promised_names(site):
    names = (ROOT / "tests/data/promised/module.txt").read_text(encoding="utf-8").split()
    script = f"""import {{ Game, Refusal }} from "./engine.mjs";
        const game = await Game.deal({{ game: "draw" }});
        console.log([{", ".join(names)}].indexOf(undefined));"""
    assert printed_by(site, script) == "-1\n"


def test_the_modules_example_prints_what_its_page_says(site):
    page = (ROOT / "docs" / "browser.md").read_text(encoding="utf-8")
    script, printed = re.search(r"```js\n(.*?)```\s+```text\n(.*?)```", page, re.S).groups()
    assert printed_by(site, script) == printed


def test_the_site_has_every_game_and_keeps_other_files(site):
    (site / "CNAME").write_text("mine")
    write_site(site)
    assert (site / "CNAME").read_text() == "mine"
    assert {path.stem for path in (site / "cards").iterdir()} == {each.game for each in GAMES}


def test_another_sites_files_are_not_replaced(tmp_path):
    installed.site_engine()
    (tmp_path / "index.html").write_text("mine")
    code, _, err = cli.run(["site", str(tmp_path)], env={})
    assert code == 1 and "index.html" in err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_without_the_engine_one_line_says_what_to_run(tmp_path, monkeypatch):
    monkeypatch.setattr(_site, "ENGINE", tmp_path / "absent")
    code, _, err = cli.run(["site", str(tmp_path / "site")], env={})
    assert (code, err.count("\n")) == (1, 1) and "scripts/build-site" in err
    assert not (tmp_path / "site").exists()


def test_the_module_seats_and_searches_with_a_model(site):
    rules = dk.Block(target=0, lead="rotate")
    model, game = dk.Model.linear(rules, {"pips": -1}), dk.Game(rules, 2, seed=4)
    model.save(site / "mine.safetensors")
    script = f"""import {{ readFileSync }} from "node:fs";
        import {{ Game }} from "./engine.mjs";
        const model = readFileSync("mine.safetensors"), game = await Game.open('{dk.encode(game)}');
        const draw = await Game.deal({{ game: "draw", seed: 0 }});
        const asked = [
          [game, "learned", model], [game, "expert:60", model], [game, "learned", undefined],
          [draw, "learned", model], [game, "classic", model], [game, "learned", "mine"],
          [game, "learned", model.subarray(0, 50)], [game, "learned", new Uint8Array(3e6)],
        ];
        for (const [at, player, model] of asked)
          console.log(await at.computerMove(player, {{ model }}).catch((error) => error.reason));"""
    moves = [str(dk.computer_move(game, each)) for each in (model, dk.Expert(model, 60), "learned")]
    refused = "model_for_another request_field request_field model_unreadable model_too_large"
    assert printed_by(site, script).split() == moves + refused.split()
    assert moves[0] != moves[2]
