"""The drawing: every tile once, with its own pips, and none over another."""

import cmath
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

import dominokit as dk
from dominokit import _core
from dominokit._render.svg import table_svg
from dominokit.words import Words
from tables import TABLES, Table, after, arranged, positions

SVG = "{http://www.w3.org/2000/svg}"
PHONE = (378, 410)
CROWDED = [
    Table(dk.AllFives(set=12, hand=22), 4),
    Table(dk.Block(set=12, hand=45), 2),
    Table(dk.ChickenFoot(set=15, hand=16, toes=6), 8),
    Table(dk.MexicanTrain(set=15, hand=60, doubles="chain"), 2),
]


def marked(svg, attribute):
    return [each for each in ElementTree.fromstring(svg).iter() if attribute in each.attrib]


def drawn(svg):
    return sorted(dk.Tile(each.get("data-tile")) for each in marked(svg, "data-tile"))


def placing(group):
    return [float(number) for number in re.findall(r"-?[\d.]+", group.get("transform"))]


def corners(group):
    """A tile's, or those of the square within an end's ring."""
    x, y, *turn = placing(group)
    if turn:
        width, height = (float(group[0].get(side)) / 2 for side in ("width", "height"))
    else:
        width = height = float(group.find("*[@class='ring']").get("r")) / math.sqrt(2)
    spin = cmath.rect(1, math.radians(sum(turn)))
    signs = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
    return [complex(x, y) + spin * complex(a * width, b * height) for a, b in signs]


def overlap(a, b):
    """Two rectangles do, unless the direction of some side parts them."""
    if abs(a[0] - b[0]) > 200:
        return False
    for side in (a[1] - a[0], a[2] - a[1], b[1] - b[0], b[2] - b[1]):
        first, second = ([(corner / side).real for corner in each] for each in (a, b))
        if max(first) <= min(second) or max(second) <= min(first):
            return False
    return True


def halves(group):
    """The middle of each half of a tile, and the pips counted on it."""
    x, y, turn = placing(group)
    along = 20 * math.cos(math.radians(turn)), 20 * math.sin(math.radians(turn))
    return [
        ((x + side * along[0], y + side * along[1]), half.get("d").count("M"))
        for side, half in zip((-1, 1), group.findall("*[@class='pips']"), strict=True)
    ]


def laid(game):
    """From the moves, and so not from the layout that the drawing reads."""
    tiles = [move.tile for move in game.moves if move.tile is not None]
    return sorted(tiles + ([] if game.hub is None else [dk.Tile(game.hub, game.hub)]))


def first_round(table, seed):
    games = []
    for game in positions(table.game(seed)):
        games.append(game)
        if game.phase != "playing":
            break
    return games


@pytest.mark.parametrize("room", [None, PHONE], ids=["picture", "phone"])
@pytest.mark.parametrize("table", TABLES + CROWDED, ids=str)
def test_each_laid_tile_is_drawn_once_and_nothing_overlaps(table, room):
    for seed in range(4):
        games = first_round(table, seed)
        for game in [*games[:: len(games) // 3 + 1], games[-1]]:
            svg = table_svg(Words(), game, room=room)
            folded = _core.geometry(game, False, room)["folds"]
            assert set(drawn(svg)) <= set(laid(game)) and not (folded and room is None)
            assert len(drawn(svg)) + sum(count for _, count in folded) == len(laid(game))
            ends = marked(svg, "data-place")
            shown = {int(end.get("data-place")): int(end.findtext(f"{SVG}text")) for end in ends}
            assert shown == game.open_ends
            boxes = [corners(each) for each in marked(svg, "data-tile") + ends]
            for a, b in combinations(boxes, 2):
                assert not overlap(a, b), game
            x, y, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
            for corner in (corner for box in boxes for corner in box):
                assert x <= corner.real <= x + width and y <= corner.imag <= y + height


@pytest.mark.parametrize("room", [None, PHONE], ids=["picture", "phone"])
@pytest.mark.parametrize("table", CROWDED[:2], ids=str)
def test_a_line_joins_like_to_like_round_its_corners(table, room):
    svg = table_svg(Words(), first_round(table, 1)[-1], room=room)
    tiles = [halves(each) for each in marked(svg, "data-tile")]
    joins = sum(
        any(pips == other and math.dist(at, there) < 48 for at, pips in a for there, other in b)
        for a, b in combinations(tiles, 2)
    )
    assert len(tiles) > 50
    assert joins >= len(tiles) - 1


def test_a_tile_shows_its_pips_and_none_touch():
    for tile in dk.tile_set(15):
        (group,) = marked(tile._repr_svg_(), "data-tile")
        assert [pips for _, pips in halves(group)] == [tile.high, tile.low]
        for half in group.findall("*[@class='pips']"):
            dots = [tuple(map(float, dot.split())) for dot in re.findall("M(.*?)h", half.get("d"))]
            width = float(half.get("stroke-width"))
            assert all(math.dist(a, b) > width for a, b in combinations(dots, 2)), tile


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_view_shows_its_own_hand_and_a_game_every_hand(table):
    games = first_round(table, 0)
    game = games[len(games) // 2]
    assert drawn(game.view(1)._repr_svg_()) == sorted([*laid(game), *game.hands[1]])
    held = [tile for hand in game.hands for tile in hand]
    assert drawn(game._repr_svg_()) == sorted(laid(game) + held)


def test_a_views_picture_does_not_depend_on_hidden_tiles():
    one = arranged(dk.Draw(), "6-6 1-0", "5-4 3-2", boneyard="2-1")
    other = arranged(dk.Draw(), "6-6 1-0", "2-1 3-2", boneyard="5-4")
    one, other = after(one, "6-6@0"), after(other, "6-6@0")
    assert one.view(0)._repr_svg_() == other.view(0)._repr_svg_()
    assert one.view(1)._repr_svg_() != other.view(1)._repr_svg_()


def test_each_marker_is_drawn():
    counts = set()
    for game in first_round(Table(dk.MexicanTrain(set=9), 4), 0):
        markers = [each.get("class") for each in marked(game._repr_svg_(), "class")].count("marker")
        assert markers == sum(train.marker for train in game.table.trains)
        counts.add(markers)
    assert len(counts) > 2


def test_names_stay_text():
    game = dk.Game(dk.MexicanTrain(), ['<b a="&">', "\ud800\uffff\x01"], seed=0)
    root = ElementTree.fromstring(game._repr_svg_().encode())
    assert '<b a="&">' in [text.text for text in root.iter(f"{SVG}text")]
