"""The page's reader and writer of transcripts, against those of the package."""

import pytest

import dominokit as dk
from tables import TABLES, positions

#: It gives the transcript as the page writes it again, or why it was refused.
THROUGH_THE_PAGE = """async (text) => {
    const { saveIn, transcriptOf } = await import("./links.js");
    const { explain } = await import("./words.js");
    const why = ({ details }) => ({ ...details, words: explain(details) });
    return saveIn(text).then(transcriptOf, why);
}"""
NAMES = ["Ann", "Mary Lou", "pass", "花子", "a, b: #c", "", "José", "mexican"]
HEAD = "preset: dominican\nplayers: Ann, Ben, Cy, Di\nhand Ann: 5-4 6-3 3-3 5-1 6-4 4-0 4-3\n"
TRAINS = "game: mexican-train\nplayers: Ann, Ben\nholding Ann: 12-3 3-5 7-2\nends: 12, 7, 9\n"


@pytest.fixture
def through_the_page(open_page, served):
    page = open_page(served)
    return lambda text: page.evaluate(THROUGH_THE_PAGE, text)


def seen(text):
    told = dk.Transcript.parse(text)
    view = told.view(next(seat for seat, hand in enumerate(told.hands) if hand))
    return view.to_dict() | {"computers": None}


def test_what_the_package_writes_comes_back_the_same(through_the_page):
    for number, table in enumerate(TABLES):
        names = [NAMES[(number + seat) % len(NAMES)] for seat in range(table.seats)]
        games = [g for g in positions(dk.Game(table.rules, names, seed=number)) if g.round < 2]
        for game in games[0], games[len(games) // 3], games[-2], games[-1]:
            text = str(dk.Transcript.of(game, seat=number % 2))
            again = through_the_page(text)
            assert isinstance(again, str), (again, text)
            assert seen(again) == seen(text), (again, text)


def test_a_transcript_as_people_type_it_is_read_as_the_package_reads_it(through_the_page):
    texts = [
        f"Friday, 2026-05-01\n\n{HEAD.upper()}\n1. Cy 6-6\n2. Di: 6/0 # a comment\n".replace(
            "\n", "\r\n"
        ),
        HEAD + "Cy 66 60 64 42",
        HEAD + "Cy plays 6-6. Di knocks, Ann lays [6|4] on the 6, Ben 6-5 right, Cy 5-5",
        HEAD + "totals: 120, 85\nBen 5-3, 5-5, 3-2 right",
        "juego: dominó cubano\njugadores: Ana Luis Eva José\nsale: jose\n"
        "mano de Ana: 90 91 92 93 94 95 96 97 98 99\nJose 8-1, Ana 9-8 izq, Luis pasa",
        "game = Draw\nhand = 3\nleader = 1\nmy hand = 6-4, 3-2 and 1-1\n1: 6-4, 2: draw, 2: 6-3",
        "game: all-fives\nhand: 4\nholding 1: 6-1 3-2\nsizes: 2, 3\nline: 6-4 4-4 4-3\n1: 6-1 left",
        TRAINS + "markers: Ben\nowed: Ben\nlaid: 7-7\nlacks Ben: 1 2\nAnn 7-2 on Ben's train",
    ]
    for text in texts:
        again = through_the_page(text)
        assert isinstance(again, str), (again, text)
        assert seen(again) == seen(text), (again, text)


def test_what_it_cannot_be_sure_of_is_refused_by_its_line(through_the_page):
    refused = {
        HEAD + "Cy 6-6 (12 points)": ("not_a_told_move", 4),
        HEAD + "Cy 6-6, 6-0, 1-1": ("not_held", 4),
        HEAD + "totls: 4, 5\nCy 6-6": ("not_a_told_move", 4),
        HEAD + "players: 4": ("key_twice", 4),
        HEAD.replace(" 4-3", "") + "Cy 6-6": ("hand_not_as_dealt", 3),
        HEAD.replace("hand Ann", "holding Ann") + "Cy 6-6": ("position_needs_ends", 3),
        "totals 20, 190\n" + HEAD: ("not_a_title", 1),
        TRAINS + "Ann 12-3 Ben 7-1": ("not_a_told_move", 5),
        "Ann 66 60": ("not_a_title", 1),
    }
    for text, expected in refused.items():
        found = through_the_page(text)
        assert (found["reason"], found["row"]) == expected
        assert found["words"].startswith(f"Line {expected[1]}: ")
        assert "{" not in found["words"]
