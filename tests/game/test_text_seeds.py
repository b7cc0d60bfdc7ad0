"""A seed that is text deals through ChaCha20, and is what a game draws for itself."""

import json
import pickle
import re
import struct
from hashlib import sha256
from itertools import count, islice

import pytest

import dominokit as dk
from dominokit import cli
from dominokit._players.table_game import TableGame
from tables import GAMES, play_to_the_end, positions, refusal

WORD = 2**32 - 1
QUARTERS = [(i, i + 4, i + 8, i + 12) for i in range(4)] + [
    (i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)
]


def chacha20(key, nonce):
    """The key stream's words, modelled apart from the engine."""
    for block in count():
        start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<I", block) + nonce)
        x = list(start)
        for a, b, c, d in QUARTERS * 10:
            for p, q, r, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                x[p] = x[p] + x[q] & WORD
                x[r] ^= x[p]
                x[r] = (x[r] << turn | x[r] >> 32 - turn) & WORD
        yield from (mixed + first & WORD for mixed, first in zip(x, start, strict=True))


def test_the_model_gives_the_block_of_rfc_8439():
    words = chacha20(bytes(range(32)), bytes.fromhex("000000090000004a00000000"))
    assert list(islice(words, 16, 19)) == [0xE4E7F110, 0x15593BD1, 0x1FDD0F50]


@pytest.mark.parametrize("seed", ["friday night", "capicúa", "7a", "x" * 200])
def test_each_round_is_shuffled_as_the_docs_say(seed):
    start = dk.Game(dk.MexicanTrain(length="short"), 4, seed=seed)
    dealt = [start, *(game for game in positions(start) if game.moves[-1:] == (dk.NEXT,))]
    assert len(dealt) == start.rules.rounds
    for game in dealt:
        words = chacha20(sha256(seed.encode()).digest(), game.round.to_bytes(12, "little"))
        tiles = [tile for tile in dk.tile_set(12) if tile != dk.Tile(game.hub, game.hub)]
        for i in reversed(range(1, len(tiles))):
            j = next(words) * (i + 1) >> 32
            tiles[i], tiles[j] = tiles[j], tiles[i]
        assert [tile for part in (*game.hands, game.boneyard) for tile in part] == tiles


def test_a_game_with_no_seed_draws_128_bits():
    start = dk.Game(dk.Block(), 2, seed=1)
    table = TableGame.start(dk.Block(), ["human", "classic"])
    games = [dk.Game(dk.Block(), 2), start.again(), table.game, table.again().game]
    assert len({game.seed for game in games}) == len(games)
    for game in games:
        assert re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{8}){3}", game.seed)
        assert dk.Game(dk.Block(), 2, seed=game.seed).hands == game.hands


@pytest.mark.parametrize("rules", [*(game() for game in GAMES), dk.Rules.preset("cuban")], ids=repr)
def test_a_text_seed_is_saved_in_format_4(rules):
    game = play_to_the_end(dk.Game(rules, 4, seed='"ñ" \\'), "random")
    assert json.loads(dk.encode(game))["v"] == 4
    assert dk.decode(dk.encode(game)) == pickle.loads(pickle.dumps(game)) == game


def test_a_repr_and_a_position_keep_the_seed():
    game = dk.Game(dk.Block(), 2, seed="a")
    assert eval(repr(game), vars(dk)) == game != dk.Game(dk.Block(), 2, seed="b")
    over = next(each for each in positions(game) if each.phase == "roundOver")
    assert pickle.loads(pickle.dumps(over.position())).play(dk.NEXT).hands == (
        over.play(dk.NEXT).hands
    )


@pytest.mark.parametrize(
    "seed", ["", " ", "7", " -7\t", "7.0", "a\nb", "\x1b[2J", "\ud83d", "x" * 201]
)
def test_text_that_is_a_number_or_cannot_be_shown_is_refused(seed):
    assert refusal(dk.BadValue, dk.Game, dk.Block(), 2, seed=seed).reason == "not_a_seed"


@pytest.mark.parametrize(
    ("version", "seed", "reason"), [(3, "a", "save_wants_number"), (4, 7, "save_wants_text")]
)
def test_each_format_has_its_kind_of_seed(version, seed, reason):
    save = json.loads(dk.encode(dk.Game(dk.Block(), 2))) | {"v": version, "seed": seed}
    assert refusal(dk.BadSave, dk.decode, json.dumps(save)).reason == reason


def test_play_still_draws_a_number_and_saves_for_npm():
    save = json.loads(json.loads(cli.run(["play", "--json"], env={}).out)["saved"])
    assert (save["v"], type(save["seed"])) == (1, int)
