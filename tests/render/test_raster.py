"""A game as an array of pixels."""

import numpy as np

import dominokit as dk
from dominokit._render.raster import frame
from dominokit._render.svg.sheet import PALETTE
from tables import every_table, play_to_the_end


def count(image, colour):
    return (image == tuple(bytes.fromhex(PALETTE[colour][1:]))).all(axis=2).sum()


@every_table
def test_every_frame_has_one_size_and_holds_the_whole_table(table):
    first, last = frame(table.game(0)), frame(play_to_the_end(table.game(0)))
    for image in (first, last):
        assert (image.shape, image.dtype) == ((720, 960, 3), np.uint8)
        rim = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
        assert count(rim[None], "felt") == len(rim) and count(image, "tile") > 1000
    assert not np.array_equal(first, last)


def test_the_pips_are_those_of_the_tiles():
    hands = [["6-6", "6-1"], ["6-2", "2-2"]]
    deal = dk.Deal(hands, [t for t in dk.tile_set(6) if str(t) not in hands[0] + hands[1]])
    image = frame(dk.Game(dk.Block(hand=2), 2, seed=0, deal=deal).play(dk.Lay("6-6", 0)))
    a_pip = count(image, "pip-6") / 24
    assert [round(count(image, f"pip-{n}") / a_pip) for n in range(1, 6)] == [1, 6, 0, 0, 0]
