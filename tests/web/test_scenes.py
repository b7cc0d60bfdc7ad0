"""What the table crate answers, whichever way a request reaches it."""

import json
import math
import re

import pytest

import dominokit as dk
from dominokit import _core
from dominokit._players.table_game import TableGame
from dominokit.web._files import Start, page_files
from tables import FORMAT_1_SAVE, every_table, positions

DRAW = {"game": "draw", "seats": ["human", "first"], "seed": 7}
START = dk.encode(dk.decode(FORMAT_1_SAVE).again(2026))
STRINGS = json.loads(page_files(Start(True))["words/ja.json"]())["strings"]


def ask(action, **fields):
    return json.loads(_core.table_answer(json.dumps(fields | {"action": action}).encode())[1])


def with_seats(*seats):
    return json.dumps(json.loads(FORMAT_1_SAVE) | {"seats": ["human", *seats]})


def tiles_in(scene):
    """Every tile that a scene names, but for its save."""
    text = json.dumps(scene | {"save": ""})
    named = re.findall(r'(?:"tile": |"p)(\d+)', text)
    return {dk.Tile(int(tile)) for tile in named} | {
        dk.Tile(tile) for seat in scene["seats"] for tile in seat["left"] or ()
    }


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("new", {}, "request_field"),
        ("new", DRAW | {"game": "chess"}, "unknown_game"),
        ("new", DRAW | {"preset": "lunar"}, "unknown_preset"),
        ("new", DRAW | {"options": {"toes": 4}}, "unknown_option"),
        ("new", DRAW | {"options": {"set": 10**30}}, "bad_option"),
        ("new", DRAW | {"options": {"set": [6]}}, "bad_option"),
        ("new", DRAW | {"options": {"hand": 20}}, "hand_too_large"),
        ("new", DRAW | {"options": {"teams": True}}, "teams_need_four"),
        ("new", DRAW | {"seats": []}, "seat_count"),
        ("new", DRAW | {"seats": ["human"] * 5000}, "seat_count"),
        ("new", DRAW | {"seats": ["human", 1]}, "request_field"),
        ("new", DRAW | {"seats": ["human", "json:loads"]}, "not_a_player"),
        ("new", DRAW | {"seats": ["human", "expert:20001"]}, "effort_too_great"),
        ("new", DRAW | {"seed": 1.5}, "request_field"),
        ("show", {"save": 1}, "request_field"),
        ("show", {"save": "{"}, "save_not_json"),
        ("show", {"save": START, "seat": "0"}, "request_field"),
        ("computer", {"save": with_seats("expert:1001ms", "first", "first")}, "effort_too_great"),
        ("computer", {"save": with_seats("first", "first", "Expert:99999")}, "effort_too_great"),
        ("computer", {"save": START}, "no_computer_to_play"),
        ("move", {"save": START, "move": "sideways"}, "not_a_move"),
        ("move", {"save": START, "move": "d"}, "must_lay"),
        ("move", {"save": START, "move": str(dk.NEXT)}, "round_not_over"),
        ("move", {"save": FORMAT_1_SAVE, "move": "d", "seat": 1}, "not_at_the_device"),
        ("hint", {"save": FORMAT_1_SAVE, "seat": 1}, "not_at_the_device"),
        ("undo", {"save": START}, "nothing_to_undo"),
        ("review_step", {"save": START, "seat": 0, "step": 2}, "request_field"),
        ("review_step", {"save": START, "seat": 4, "step": 0}, "request_field"),
        ("review", {"save": START, "seat": 0, "findings": []}, "request_field"),
        ("resign", {}, "request_unknown"),
    ],
)
def test_a_bad_request_is_told_its_cause_in_words_that_the_page_has(action, fields, reason):
    refusal = ask(action, **fields)
    assert refusal["reason"] == reason
    assert set(re.findall(r"\{(\w+)\}", STRINGS[f"error.{reason}"])) <= refusal.keys()


def test_one_person_sees_only_their_own_hand_whatever_seat_is_asked_for():
    game, public = dk.decode(FORMAT_1_SAVE), {dk.Tile("12-12"), dk.Tile("12-9")}
    assert tiles_in(ask("show", save=FORMAT_1_SAVE, seat=1)) == {*game.hands[0], *public}


def test_hands_are_covered_between_people():
    covered = ask("new", **DRAW | {"seats": ["human", "human"]})
    game = dk.decode(save := covered["save"])
    seat, lay = game.to_play, game.legal_moves()[0]
    assert tiles_in(covered) == tiles_in(ask("show", save=save, seat=1 - seat)) == set()
    assert tiles_in(ask("show", save=save, seat=seat)) == set(game.hands[seat])
    assert tiles_in(ask("move", save=save, seat=seat, move=str(lay))) == {lay.tile}


@pytest.mark.parametrize("player", ["random", "classic", "learned", "expert:50"])
def test_a_computer_makes_one_move_as_the_save_names_it(player):
    save = with_seats(player, "first", "first")
    assert ask("computer", save=save)["save"] == TableGame.decode(save).play_computer().encode()


def test_undo_goes_back_to_before_the_persons_last_move():
    answered = ask("computer", save=FORMAT_1_SAVE)["save"]
    assert dk.decode(ask("undo", save=answered)["save"]) == dk.decode(START)


@every_table
def test_every_kind_of_turn_offers_the_legal_moves_and_has_words(table):
    turns = {}
    for game in positions(table.game(1)):
        move = next(iter(game.legal_moves()), dk.NEXT)
        turns[game.phase, move if move.tile is None else "lay"] = game
    for game in turns.values():
        scene = ask("show", save=dk.encode(game), seat=game.to_play)
        said = re.findall(r'"key": "(.*?)"', text := json.dumps(scene))
        said += [f"error.{reason}" for reason in re.findall(r'"reason": "(\w+)"', text)]
        assert set(said) <= STRINGS.keys()
        if game.phase == "playing":
            lays = [f"p{each['tile']}.{at}" for each in scene["hand"] for at in each["places"]]
            assert sorted(lays + scene["actions"]) == sorted(map(str, game.legal_moves()))
            assert all(bool(each["places"]) != bool(each["whyNot"]) for each in scene["hand"])
            ranked = ask("hint", save=scene["save"], seat=game.to_play)["moves"]
            assert ranked[0]["move"] in lays + scene["actions"]


@pytest.mark.parametrize("rules", [dk.Draw(), dk.AllFives(target=0), dk.FivesAndThrees(target=0)])
@pytest.mark.parametrize("room", [[378, 420], [680, 150], [1260, 460]])
def test_a_lines_ends_are_named_by_what_is_drawn_there(rules, room):
    told_by_tile = 0
    for game in (each for seed in range(8) for each in positions(dk.Game(rules, 2, seed=seed))):
        scene = ask("show", save=dk.encode(game), seat=game.to_play, room=room)
        assert '"end.' not in json.dumps(scene)
        ends, names = (
            {each["place"]: each for each in scene["table"]["ends"]},
            dict(scene["places"]),
        )
        for place, name in names.items():
            values = dict(name["values"])
            assert values["number"] == {"number": ends[place]["number"]}
            if "tile" in values:
                laid = next(
                    at for at in scene["table"]["tiles"] if values["tile"].items() <= at.items()
                )
                assert math.dist(laid["at"], ends[place]["at"]) < 170
                told_by_tile += 1
        for held in scene["hand"]:
            assert len({str(names.get(at)) for at in held["choices"]}) == len(held["choices"])
    assert told_by_tile
    assert '"end.' not in json.dumps(ask("moves", save=scene["save"]))
