"""Columns, posts, logs and newcomers' notes, in each language; and the house rules."""

import subprocess
import sys
from itertools import islice

import pytest

import dominokit as dk
from dominokit import cli
from dominokit.words import Words
from tables import moves, positions, refusal, tiles

HAND = "5-4 6-3 3-3 5-1 6-4 4-0 4-3"
HEADER = f"preset: dominican\nplayers: José, Ben, Cy, Di\nhand José: {HAND}\n"
MOVES = "Cy 6-6, 6-0, 6-4, 4-2, pass, 0-0"
TRAINS = "game: mexican-train\nplayers: Ann, Ben\n"
parse = dk.Transcript.parse


def refused(text):
    return refusal(dk.BadTranscript, parse, text).reason


@pytest.mark.parametrize(
    "told",
    [
        "Cy: [6,6]\nDi: (6, 0)\nJose: 6,4\nBen: {4, 2}\nCy: pass\nDi: 0 0",
        "Cy 6-6 6-0 6-4 4-2 x 0-0",
        "Cy 66 60 64 42 x 00.",
        "Cy 66, 60.\n64.\n42. p. 00",
        "Cy [6|6][6|0][6|4][4|2] pass [0|0]",
        "1. Cy 66 2. Di 60 3. José 64 4. Ben 42 5. Cy pass 6. Di 00",
        "Cy 6-6 Di 6-0 José 6-4 Ben 4-2 Di 0-0",
        "Cy 6-6 -> 6-0 -> 6-4 → 4-2 - pass / 0-0",
        "Cy,6-6\nDi,6-0\nJosé,6-4\nBen,4-2\nCy,pass\nDi,0-0",
        "Cy - 6:6\nDi - 6:0 (west)\nJosé - 6:4 east\nBen - R 4:2\nDi - 0:0 L",
        "Cy poses the double six and Di plays blank-6. Then Jose puts down six-four on the six, "
        "Ben answers with 4-2 on the right side, but Cy can't play, so Di plays double blank!",
        "Cy sale con el doble seis y Di juega el 6-0 por la izq. Luego Jose pone seis-cuatro por "
        "el 6, Ben tira 4/2 a la derecha; Cy pasó. Di: la blanca doble.",
        "Sale Cy con el 6-6, juega Di 6-0, 6-4, 4-2, pasa Cy y pone Di el 0-0",
        "Turn 1: Cy 6-6\nMove 2. Di 6-0\n9. 6-4, 4-2, pass, 0-0\n10.",
        "Cyがダブル6を出した。Diさんは6-0を左に置いた。Joséが右に6-4、Ben 4-2、Cyはパス。Di 0ゾロ",
    ],
    ids=range(15),
)
def test_each_way_to_tell_the_moves(told):
    assert parse(HEADER + told) == parse(HEADER + MOVES)


@pytest.mark.parametrize(
    "header",
    [
        f"game: Dominican rules\nplayers: José, Ben, Cy and Di\nJose's hand: {HAND}",
        f"Viernes 3 de mayo\njuego: dominó dominicano\njugadores: José, Ben, Cy y Di\n"
        f"mano de JOSE: {HAND[:-4]} y 4/3\nparejas: sí\nmeta: 200",
        f"ルール：ドミニカ式\nプレイヤー：José、Ben、Cy、Di\nJoséの手牌：{HAND}",
    ],
    ids=["en", "es", "ja"],
)
def test_each_way_to_write_the_header(header):
    assert parse(f"{header}\n{MOVES}") == parse(HEADER + MOVES)
    assert cli.run(["check", "--stdin"], env={}, stdin=f"{header}\n{MOVES}").code == 0


@pytest.mark.parametrize("key", ["my hand", "hand me", "mi mano", "mis fichas", "私の手牌"])
def test_the_writers_own_seat(key):
    told = parse(f"game: dominican\n{key}: {HAND}\npartner 6-6, 6-0, I play 6-4")
    assert (told.hands[0], told.to_play) == (tiles(HAND), 1)
    assert parse(f"game: block\nplayers: Ann, Yo\nleader: Ann\n{key}: {HAND}").hands[1]
    assert refused(f"game: block\nplayers: Ann, Ben\n{key}: {HAND}") == "hand_unnamed"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (HEADER + "Cy 6-6 60", "moves_unparted"),
        (HEADER + "Cy 6-6 (10)", "moves_unparted"),
        (HEADER + "Cy 6-6 L 6-0 R 6-4", "moves_unparted"),
        (HEADER + "Cy 6 6 6 0", "ends_unpaired"),
        (HEADER + "Cy 6-6 scoring nothing", "not_a_told_move"),
        (HEADER + "Cy 6-6 and Eve plays 6-0", "no_such_player"),
        (HEADER + "Cy 6-6, tranque", "not_blocked"),
        (HEADER + "Cy 6-6, Cy goes out", "not_out"),
        ("Cy plays double six\n" + HEADER, "not_a_title"),
        ("jugadores Ana Beto\ngame: block", "key_without_colon"),
        ("game: block\nplayers: Ann & Cy vs Ben & Di", "players_in_order"),
        ("game: block\nplayers: José, Josè\nJose 6-6", "no_such_player"),
        (HEADER + "Cy 6-6, 6-0 on the spinner", "not_a_place"),
        (TRAINS + "Ann 12-9 Ben 12-8", "moves_unparted"),
    ],
)
def test_what_is_unclear_is_refused(text, reason):
    error = refusal(dk.BadTranscript, parse, text)
    assert error.reason == reason
    assert not any("{" in Words(language).explain(error) for language in ("en", "es", "ja"))


def test_a_name_after_a_tile_is_a_train_or_the_next_to_move():
    for told in (
        "Ann 12-9 Ann Ben 12-8 mex",
        "Ann plays 12-9 on her own train and Ben plays 12-8 on the Mexican Train",
        "Ann pone 12-9 en el tren de Ann, Ben 12-8 al tren mexicano",
        "AnnがAnnの列車に12-9、Ben 12-8 メキシカントレインに",
    ):
        assert list(parse(TRAINS + told).moves) == moves("12-9@0 12-8@2")


def test_several_draws_at_once():
    for told in "draws 2 tiles and plays", "roba dos fichas del pozo y pone", "draws 2,":
        assert list(parse(f"game: draw\n1 6-6, 2 {told} 6-1").moves) == moves("6-6@0 d d 6-1@0")


def test_a_block_that_is_only_said_ends_the_round():
    text = "game: block\nplayers: 2\nhand: 2\nleader: 1\nhand 1: 6-6 1-0\n6-6"
    told = parse(text + ", tranque")
    assert (parse(text).to_play, told.to_play) == (1, None)
    assert parse(str(told)).to_play is None
    assert refused(text + ", tranque, 6-1") == "after_the_end"
    assert parse(text.replace("1-0", "6-0") + ", paso, 6-0, dominó").to_play is None


@pytest.mark.parametrize("text", ["Ann 66 60", "Ann: [5,5]", "Luis sale con el doble seis"])
def test_moves_alone_ask_for_the_game(text):
    assert (
        'the game must be named; begin with a line such as "game:'
        in cli.run(["check", text], env={}).err
    )


def test_totals_show_a_later_round_unless_we_wrote_them():
    told = parse(f"{HEADER}totals: 120, 85\nCy 5-5")
    assert told == parse(f"{HEADER}totals: 120, 85\nround: 2\nCy 5-5")
    stored = "preset: dominican\nplayers: 4\ntotals: 9, 5, 9, 5\n\nPlayer 2 6-6\n"
    assert parse(stored).round == parse(str(parse(stored)) + "6-1").round == 0


def test_a_stored_name_with_a_joining_word_stays_whole():
    stored = "game: block\nplayers: Ann, Ben and Cy\n\nAnn 6-6\n"
    assert parse(stored).players == ("Ann", "Ben and Cy")


def test_the_tiles_still_held():
    text = HEADER.replace(" 6-4", "") + MOVES
    assert '"holding José: ..."' in str(refusal(dk.BadTranscript, parse, text))
    held = text.replace("hand", "holding")
    assert set(parse(held).hands[0]) == set(tiles(HAND))
    assert refused(held.replace(MOVES, "Cy 6-6")) == "holding_size"


def test_digits_load_no_other_language():
    code = "import sys, dominokit as d; d.Tile('6-4'); d.read_tiles('6-4 32'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"dominokit._game.typed" in loaded
    assert b"_strings.es" not in loaded


HEAVIEST = "game: block\nplayers: 2\nhand: 2\nno double: heaviest_hand\n"


@pytest.mark.parametrize("lead", ["6-4", "5-2"])
def test_the_heaviest_hand_leads_any_tile(lead):
    text = f"{HEAVIEST}hand 1: 6-5 1-0\nhand 2: 6-4 5-2\n"
    assert parse(text).to_play == parse(text + lead).game().leader == 1
    assert refused(text + "6-5") == refused(text + "first: 1") == "outweighed"


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("hand 1: 6-5 6-4", "no_leader"),
        ("hand 1: 6-5 6-4\n2 5-4", "outweighed"),
        ("hand 1: 1-0 2-0\n1 1-0", "outweighed"),
        ("hand 1: 5-4 3-2\n2 5-0, 5-4, 1-0", "outweighed"),
        ("hand 1: 1-1 2-0\n2 6-5", "outranked"),
    ],
)
def test_a_lead_that_no_deal_gives_the_heaviest_hand(rest, reason):
    assert refused(HEAVIEST + rest) == reason


def test_a_round_that_is_dealt_again_is_led_by_a_double():
    text = "game: block\nhand: 2\nno double: redeal\n"
    assert refused(text + "1 6-5") == "no_double_to_lead"
    assert parse(text + "1 3-3").to_play == parse(text + "leader: 1\n6-5").to_play == 1
    deal = dk.Deal(["6-5 1-0", "6-4 5-2"])
    game = dk.Game(dk.Block(hand=2, no_double="redeal"), 2, deal=deal)
    for each in game, game.play(game.legal_moves()[0]):
        assert parse(str(dk.Transcript.of(each, seat=0))).moves == each.moves


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (dk.Draw(drawing="one", no_double="heaviest_hand", hand=2, target=30), 3),
        (dk.Block(no_double="redeal", hand=2, tie="carry", target=30), 2),
        (dk.AllFives(set=9, drawing="one"), 8),
    ],
    ids=repr,
)
@pytest.mark.parametrize("seed", range(6))
def test_house_rules_read_back(rules, seats, seed):
    for game in islice(positions(dk.Game(rules, seats, seed=seed)), 40):
        view = game.view(game.move_count % seats)
        read = parse(str(dk.Transcript.of(view))).view(view.seat)
        facts = ("hand", "to_play", "totals", "carried", "table", "phase")
        assert [getattr(read, each) for each in facts] == [getattr(view, each) for each in facts]


def test_what_is_carried():
    game = dk.Game(dk.Block(tie="carry", target=100), 2, deal=dk.Deal(["6-5", "3-0"], carried=4))
    assert "carried: 4\n" in str(dk.Transcript.of(game))
    error = refusal(dk.BadTranscript, parse, "game: block\nleader: 1\ncarried: 4")
    assert (error.reason, error.details["line"]) == ("option_needs", 3)
