"""Transcripts as people write them, and those that cannot be true."""

import json

import pytest

import dominokit as dk
from dominokit import cli
from dominokit.words import Words
from tables import moves, refusal, tiles

HEADER = """preset: dominican
players: Ann, Ben, Cy, Di
round: 2
totals: 25, 21, 25, 21
leader: Ben
hand Ann: 0-0 3-0 4-2 6-2 6-5 4-0 5-5
"""
FRIDAY = f"# Friday's second round\n{HEADER}\nBen 5-3\nCy 5-2 on 5\n3-2 on 2, 3-0\n"
ANNS_TURN = f"{HEADER}Ben 5-3, Cy 3-2, Di 5-4"
DRAWING = "game: draw\nhand: 3\nlead: rotate\nhand 1: 6-6 6-5 1-0\n"
TRAINS = "game: mexican-train\nplayers: Ann, Ben\nhand: 3\nhand Ann: 12-9 9-9 1-0\n"


def domino(*args, stdin=""):
    return cli.run(list(args), env={}, stdin=stdin)


def test_a_round_with_one_known_hand():
    told = dk.Transcript.parse(FRIDAY)
    view = told.view(0)
    assert (told.rules, told.round, told.to_play) == (dk.Rules.preset("dominican"), 1, 1)
    assert view.hand == tiles("0-0 4-2 6-2 6-5 4-0 5-5")
    assert (view.totals, sorted(view.open_ends.values())) == ((25, 21, 25, 21), [0, 3])
    for asked in (told.game, lambda: told.view(2)):
        assert refusal(dk.BadTranscript, asked).reason == "hand_unknown"


@pytest.mark.parametrize(
    "text",
    [
        FRIDAY.upper()
        .replace("ANN", "Ann")
        .replace("BEN", "Ben")
        .replace("CY", "Cy")
        .replace("DI", "Di"),
        FRIDAY.replace("\n", "\r\n\r\n"),
        FRIDAY.replace("\n", "\r"),
        FRIDAY.replace(": ", "\t"),
        FRIDAY.replace(": ", " = "),
        FRIDAY.replace("5", "５").replace(":", "：").replace(",", "，").replace(" ", "　"),
        FRIDAY.replace("-", "|"),
        FRIDAY.replace("-", ""),
        FRIDAY.encode("utf-16"),
        FRIDAY.encode("utf-8-sig"),
        f"Club night, 3 May\n=======\n{FRIDAY}",
        "\n".join(reversed(HEADER.splitlines())) + "\n5-3; 5-2; 3-2@2; 3-0",
        HEADER
        + "1. Ben: 5-3\n2. Cy: [2|5] left\n3. Di lays 3-2 on the left end\n4. Ann 3/0 # at last",
        HEADER + "2 5-3, 3 5-2, 4 3-2 左, 1 3-0",
        HEADER.replace("25, 21, 25, 21", "25-21").replace("leader: Ben", "")
        + "Ben 5-3,5-2,3-2 on 2,3-0",
    ],
    ids=range(15),
)
def test_each_way_to_write_it_reads_alike(text):
    assert dk.Transcript.parse(text) == dk.Transcript.parse(FRIDAY)
    assert domino("check", "--stdin", stdin=text) == domino("check", FRIDAY)


def test_passes_may_be_left_out_where_moves_are_named():
    told = dk.Transcript.parse(f"{HEADER}Ben 6-6, Ann 6-5")
    assert told == dk.Transcript.parse(f"{HEADER}6-6, knock, パス, 6-5")
    assert list(told.moves) == moves("6-6@0 x x 6-5@0")
    assert all(seats[2] == 0 for tile, seats in told.view(0).chances(50).items() if tile.fits(6))
    assert "Cy      unknown, with no 6" in domino("check", str(told)).out


def test_draws_come_from_the_moves_or_the_boneyard():
    named = dk.Transcript.parse(f"{DRAWING}6-6, draw, 6-3, 6-5, 5-4, draw 2-2, draw 4-4, 4-4")
    listed = f"{DRAWING}boneyard: 6-3 2-2 4-4\n6-6, d, 6-3, 6-5, 5-4, d, d, 4-4"
    assert named.view(0).hand == dk.Transcript.parse(listed).view(0).hand == tiles("1-0 2-2")


def test_a_train_goes_by_its_owners_name():
    told = dk.Transcript.parse(f"{TRAINS}12-12, Ann 12-9 mexican, Ben draw, Ben pass, Ann 9-9")
    assert list(told.moves) == moves("12-9@2 d x 9-9@2")
    assert dk.Transcript.parse(f"{TRAINS}12-9 Ann").moves == (dk.Lay("12-9", 0),)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (HEADER + "Ben 5-3\nCy 3-5", 8, "laid_twice"),
        (HEADER + "Ben 5-3, 5-2\n3-2", 8, "two_places"),
        (HEADER + "6-6, pass, pass\npass", 8, "could_lay"),
        (HEADER + "6-6, x, 6-1, 6-5\n5-4, 6-4", 8, "passed_on"),
        (HEADER + "5-5", 7, "not_held"),
        (HEADER + "5-3, 6-6", 7, "fits_nowhere"),
        (HEADER + "5-3, 5-2 on 3", 7, "not_against"),
        (HEADER + "5-3, 5-2 middle", 7, "not_a_place"),
        (HEADER + "Cy 5-3", 7, "out_of_turn"),
        (HEADER + "5-3 52", 7, "moves_unparted"),
        (HEADER + "5, 3-2", 7, "half_a_tile"),
        (HEADER + "7-3", 7, "tile_outside_set"),
        (HEADER + "Ben sighs", 7, "not_a_told_move"),
        (HEADER + "Eve: 5-3", 7, "unknown_key"),
        (HEADER + "totls: 1, 2", 7, "mistyped_key"),
        (HEADER + "round: 3", 7, "key_twice"),
        (HEADER + "hand Eve: 1-1", 7, "no_such_player"),
        (HEADER + "hand Ben: 1-1", 7, "hand_size"),
        (HEADER + "hand Ben: 0-0 1-1 2-2 3-3 4-4 6-6 6-1", 7, "tile_twice"),
        (HEADER + "game: all-fives", 7, "preset_and_game"),
        (HEADER + "target: many", 7, "bad_option"),
        (HEADER + "5-3\npips: 1, 2, 3, 4", 8, "not_over"),
        (HEADER.replace("21\n", "22\n"), 4, "deal_partners_differ"),
        (HEADER.replace("Cy", "Ann"), 2, "name_twice"),
        ("game: block\nhand 1: 6-6 1-0 2-0 3-0 4-0 5-0 6-0\n2 5-5", 3, "outranked"),
        ("game: block\n5-5", 2, "no_leader"),
        ("game: block\nhand: 6-6 1-0", 2, "hand_unnamed"),
        (DRAWING + "6-6, 6-3, 6-5, 5-4\ndraw", 6, "draw_unnamed"),
        (DRAWING + "6-6, 6-3, 6-5, 5-4\ndraw 6-3", 6, "not_drawn"),
        (DRAWING + "6-6, 6-3, 6-5, 3-1, 1-0, 5-4", 5, "after_the_end"),
        (TRAINS + "12-9", 5, "two_places"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, reason):
    error = refusal(dk.BadTranscript, dk.Transcript.parse, text)
    assert (error.reason, error.details["line"]) == (reason, line)
    for language, start in ("en", f"line {line}: "), ("ja", f"{line}行目: "):
        said = Words(language).explain(error)
        assert said.startswith(start)
        assert "{" not in said
    assert domino("check", text) == (1, "", f"domino: {error}\n")


def test_hands_that_no_deal_could_supply_are_refused():
    header = "game: block\nteams: yes\nleader: 1\nhand 1: 6-6 0-0 1-0 1-1 2-0 2-1 2-2\n"
    error = refusal(dk.BadTranscript, dk.Transcript.parse, header + "6-6\nx\nx\nx")
    assert (error.reason, error.details["line"]) == ("no_deal", 8)


def test_a_score_that_hidden_hands_decide_is_not_made_up():
    text = "game: block\nhand: 2\nleader: 1\ntarget: 0\nhand 1: 6-6 6-5\n6-6, x, 6-5\n"
    assert refusal(dk.BadTranscript, dk.Transcript.parse(text).view, 0).reason == "score_unknown"
    assert "depends on hidden hands" in domino("check", text).out
    assert json.loads(domino("check", text, "--json").out)["results"] == []
    assert dk.Transcript.parse(text + "pips: 0, 7").view(0).totals == (7, 0)
    assert (
        refusal(dk.BadTranscript, dk.Transcript.parse, text + "pips: 0, 30").reason == "wrong_pips"
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (HEADER + "#" * 2**20, "save_too_large"),
        (HEADER + "x," * 400_000, "too_many_told"),
        (HEADER + "and " * 200_000, "too_many_told"),
        (HEADER + "5" * 1_000_000, "not_a_told_move"),
        ("game: block\nhand 1: " + "1 " * 400_000, "hand_too_long"),
        ("a: b\n" * 200_000, "no_game"),
        (b"game: block\n\xff", "save_not_text"),
    ],
    ids=range(7),
)
def test_what_is_too_large_is_refused(text, reason):
    assert refusal(dk.BadTranscript, dk.Transcript.parse, text).reason == reason


def test_left_is_the_writers_left():
    high_first, low_first = (f"{HEADER}Ben {lead}, 3-2, 5-4" for lead in ("5-3", "3-5"))
    assert "[4|5][5|3][3|2]" in domino("check", high_first).out
    assert "[2|3][3|5][5|4]" in domino("check", low_first).out
    assert "4–0 on the left end" in domino("hint", high_first, "--playouts", "9").out
    assert "4–0 on the right end" in domino("hint", low_first, "--playouts", "9").out
    assert "Cy laid 3–2 on the right end" in domino("replay", high_first).out


def test_a_hint_needs_only_the_hand_of_the_seat_to_play():
    said = json.loads(domino("hint", ANNS_TURN, "--json", "--playouts", "200").out)
    ranked = dk.analyse(dk.Transcript.parse(ANNS_TURN).view(0), playouts=200)
    assert [each["move"] for each in said["moves"]] == [str(each.move) for each in ranked]
    code, _, err = domino("hint", FRIDAY)
    assert (code, "it is Ben's turn" in err) == (1, True)


def test_replay_writes_a_round_as_a_seat_saw_it():
    save = domino("play", "--game", "draw", "--target", "50", "--seed", "1", "--save").out
    game = dk.decode(save)
    assert domino("replay", save, "--transcript").out == str(dk.Transcript.of(game))
    expected = str(dk.Transcript.of(game, round=0, seat=1))
    for seat in "1", "computer 2":
        assert (
            domino("replay", save, "--transcript", "--round", "1", "--seat", seat).out == expected
        )
    whole = str(dk.Transcript.of(game, round=0))
    assert domino("replay", whole, "--transcript", "--seat", "1").out == expected
    for wrong in (
        ["--round", "1"],
        ["--transcript", "--round", "99"],
        ["--transcript", "--seat", "Al"],
    ):
        assert domino("replay", save, *wrong)[:2] == (2, "")
