"""What must hold of any game and any refusal."""

import json
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import dominokit as dk
from dominokit._game.rules import set_of
from dominokit.layouts import Arm, FootArm, Line, Train, Trains
from dominokit.words import STRINGS, Words

LANGUAGES = [Words(language) for language in STRINGS]


@contextmanager
def may_refuse(*kinds: type[dk.DominoError]) -> Iterator[None]:
    """Lets these errors pass, if each language has printable words for them."""
    try:
        yield
    except kinds as error:
        assert f"error.{error.reason}" in STRINGS["en"], error.reason
        for words in LANGUAGES:
            message = words.explain(error)
            assert len(message) < 2000, message
            assert not {"\x1b", "\0"} & set(message), ascii(message)
            message.encode()


def check_position(game: dk.Game) -> None:
    layout, legal = game.table, game.legal_moves()
    rows: Sequence[Train | Arm | FootArm]
    rows = layout.trains if isinstance(layout, Trains) else layout.arms
    centre = layout.first if isinstance(layout, Line) else dk.Tile(game.hub or 0, game.hub)
    laid = [each.tile for row in rows for each in row.tiles]
    found = [tile for pile in (*game.hands, game.boneyard, laid) for tile in pile]
    options, first_round = game.rules.options(), game.deal.round if game.deal else 0
    if game.deal is None or game.round != first_round:
        dealt = set(dk.tile_set(set_of(game.rules))[bool(options.get("without_blank")) :])
    else:
        dealt = set(game.deal.boneyard).union(*game.deal.hands)
    assert sorted(found) == sorted(dealt - {centre})
    for place in range(len(rows)):
        row = rows[place]
        assert all(inner.open == outer.touching for inner, outer in pairwise(row.tiles))
        assert row.end == game.open_ends.get(place)
    assert game.hand_sizes == tuple(map(len, game.hands))
    assert bool(legal) == (game.phase != "finished") != bool(game.winners)
    assert len(set(legal)) == len(legal) and all(map(game.is_legal, legal))
    if game.phase != "playing" and not options.get("love"):
        before = [game.deal.totals] if game.deal and game.deal.totals else []
        by_seat = zip(*before, *(result.scores for result in game.results), strict=True)
        assert game.totals == tuple(map(sum, by_seat))


def check_round_trips(game: dk.Game) -> None:
    save = dk.encode(game)
    twin = dk.decode(save.encode())
    assert (twin, hash(twin), dk.encode(twin)) == (game, hash(game), save)
    assert pickle.loads(pickle.dumps(game)) == game
    view = game.view(game.to_play or 0)
    assert pickle.loads(pickle.dumps(view)) == view
    json.dumps(view.to_dict())
    for words in LANGUAGES:
        (words.news(game, 0) + words.status(game, game.to_play)).encode()


def check_search(game: dk.Game) -> None:
    if game.to_play is None:
        return
    view = game.view(game.to_play)
    guess = view.sample(dk.Stream(0))
    assert (guess.hands[view.seat], guess.hand_sizes) == (view.hand, view.hand_sizes)
    assert guess.legal_moves() == game.legal_moves()
    assert game.is_legal(dk.computer_move(game, "expert:8"))
