from itertools import islice

import pytest
from rich.cells import cell_len

import dominokit as dk
from dominokit._render.text import styled_table, table_lines
from dominokit.words import Words
from tables import after, arranged, every_table, positions

ENGLISH = Words("en")
LONG_LINE = after(
    arranged(dk.Block(lead="rotate"), "6-6 5-4 3-2 1-0 0-0", "6-5 4-3 2-1 6-3 1-1"),
    "6-6@0 6-5@1 5-4@1 4-3@1 3-2@1 2-1@1 1-0@1 6-3@0",
)


def test_trains_show_markers_and_the_double_owed():
    game = arranged(dk.MexicanTrain(set=9), "9-1 1-1 2-1", "0-0", boneyard="3-3")
    assert table_lines(ENGLISH, after(game, "9-1@0 d x 1-1@0").view(0), you=0) == [
        "Hub [9|9]",
        "Your train        needs 1, to cover  [9|1][1|1]",
        "Player 2's train  needs 9, marker",
        "Mexican Train     needs 9",
    ]


def test_a_line_shows_its_spinner_and_count():
    game = arranged(dk.AllFives(lead="rotate"), "5-5 5-2 0-0", "5-1 5-4 3-3")
    assert table_lines(ENGLISH, game.view(0)) == ["No tile has been laid."]
    assert table_lines(ENGLISH, after(game, "5-5@0 5-1@0 5-2@1 5-4@2").view(0)) == [
        "Line            left 1, right 2  [1|5][5|5][5|2]",
        "The top end     needs 4          [5|4]",
        "The bottom end  needs 5",
        "Spinner [5|5]",
        "Count 7",
    ]


def test_feet_show_the_open_arms_and_the_toes_owed():
    game = arranged(dk.ChickenFoot(set=6, toes=4), "6-1 6-3 1-1 0-0", "6-2 6-4 5-1 2-2")
    played = "6-1@0 6-2@0 6-3@0 6-4@0 1-1@1 5-1@1"
    assert table_lines(ENGLISH, after(game, played).view(0)) == [
        "Hub [6|6]",
        "Arm 1  needs 1, 2 toes owed  [6|1][1|1]",
        "Arm 2  needs 2               [6|2]",
        "Arm 3  needs 3               [6|3]",
        "Arm 4  needs 4               [6|4]",
        "Arm 5  needs 5               [1|5]",
    ]


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (63, ["Line  left 3, right 0  [3|6][6|6][6|5][5|4][4|3][3|2][2|1][1|0]"]),
        (62, ["Line  left 3, right 0  [3|6][6|6][6|5]...[4|3][3|2][2|1][1|0]"]),
        (24, ["Line  left 3, right 0", "  [3|6]...[2|1][1|0]"]),
    ],
)
def test_a_long_row_loses_its_middle(width, lines):
    assert table_lines(ENGLISH, LONG_LINE.view(0), width=width) == lines


@every_table
def test_every_line_fits(table):
    start = dk.Game(table.rules, ["あ" * 20, *[""] * (table.seats - 1)], seed=1)
    for game in islice(positions(start), 0, 130, 43):
        for language, width in (("en", 80), ("ja", 80), ("en", 30), ("ja", 9)):
            lines = table_lines(Words(language), game.view(1), you=1, width=width)
            assert max(map(cell_len, lines)) <= width
            assert "{" not in "".join(lines)


def test_the_stress_falls_on_the_table_and_not_on_a_name_that_reads_like_it():
    deal = dk.Deal([["9-1", "1-1"], ["0-0"]], ["3-3"])
    game = after(dk.Game(dk.MexicanTrain(set=9), ["marker", "needs 3"], deal=deal), "9-1@0 d x")
    lines = styled_table(ENGLISH, game, None, 80)[1:3]
    stressed = [[line.plain[span.start : span.end] for span in line.spans] for line in lines]
    assert stressed == [["needs 1"], ["needs 9", "marker"]]
