"""The table crate's hints and reviews, of a save and of a round with one hand known."""

import json

import pytest

import dominokit as dk
from dominokit import _core
from tables import every_table, play_to_the_end, positions

GAME = play_to_the_end(dk.Game(dk.Draw(), 2, seed=0), "random")
#: The page's, with a double-six set.
PLAYOUTS = 500
#: A round of three moves. That the other seat passes goes without saying.
SHORT = {"game": "block", "options": {"hand": 3}, "seat": 0}
SHORT_TEXT = "game: block\nhand: 3\nleader: 1\nhand 1: 6-6 6-5 5-1\n1: 6-6, 1: 6-5, 1: 5-1"


def ask(action, **fields):
    return json.loads(_core.table_answer(json.dumps(fields | {"action": action}).encode())[1])


def reviewed(**asked):
    steps = ask("review_step", **asked, step=0)["steps"]
    findings = [ask("review_step", **asked, step=step)["finding"] for step in range(steps)]
    return ask("review", **asked, findings=findings)


def told(game, seat):
    """The request for a game's first round, as `seat` saw it."""
    transcript = dk.Transcript.of(game, seat=seat)
    account = transcript._account
    round = {
        "hands": [h or [None] * n for h, n in zip(account.hands, account.sizes, strict=True)],
        "start": {"round": 0, "leader": account.leader},
        "moves": [move._asdict() for move in account.moves],
        **{key: getattr(account, key) for key in ("first", "is_shuffled", "pips", "scores")},
    }
    options = game.rules.options(len(game.players))
    return {"game": game.rules.game, "options": options, "seat": seat, "round": round}


def short_round(*laid, **more):
    hand = [dk.Tile(tile) for tile in ("6-6", "6-5", "5-1")]
    moves = [{"act": "lay", "seat": 0, "tile": dk.Tile(tile)} for tile in laid]
    start = {"round": 0, "leader": 0}
    return SHORT | {"round": {"hands": [hand, [None] * 3], "start": start, "moves": moves, **more}}


def rounded(data):
    """Findings go to the page and back as JSON, which may cost a number its last bit."""
    return json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 11))


def assert_alike(page, review):
    expected = review.to_dict()
    for each in expected["judgements"]:
        del each["round"]
    assert rounded(page["review"]) == rounded({key: expected[key] for key in page["review"]})
    assert rounded(page["summary"]) == rounded(review._summary())
    assert rounded(page["curve"]) == rounded(_core.review_curve(review._for_engine(), 400, 120))


@pytest.mark.parametrize(
    "game", [GAME, play_to_the_end(dk.Game(dk.Block(target=20), 3, seed=6), "random")]
)
def test_the_page_has_pythons_review(game):
    review, asked = dk.review(game, 0, playouts=PLAYOUTS), {"save": dk.encode(game), "seat": 0}
    assert review.worst()
    assert_alike(reviewed(**asked), review)
    for each in review.worst():
        moment = ask("moment", **asked, at=each.number - 1)
        hand = tuple(held["tile"] for held in moment["hand"])
        assert (moment["round"], hand) == (each.round, each.view.hand)


def test_a_told_round_has_the_review_and_the_hint_of_its_game():
    assert_alike(reviewed(**told(GAME, 0)), dk.review(GAME, 0, playouts=PLAYOUTS))
    game = next(g for g in positions(GAME.again(3)) if len({m.tile for m in g.legal_moves()}) > 2)
    best = dk.analyse(game.view(game.to_play), playouts=PLAYOUTS)[0].move
    assert ask("hint", **told(game, game.to_play))["moves"][0]["move"] == str(best)
    assert ask("hint", **told(game, 1 - game.to_play))["reason"] == "not_at_the_device"


@every_table
def test_a_told_round_is_drawn_as_its_game_is(table):
    start = table.game(1)
    computers = [False, *[True] * (len(start.players) - 1)]
    start = dk.Game(start.rules, len(computers), seed=1, computers=computers)
    games = [game for game in positions(start) if game.round == 0]
    for game in (*games[:-1:5], games[-1]):
        scene, whole = ask("show", **told(game, 0)), ask("show", save=dk.encode(game))
        for own, known in zip(scene["seats"], whole["seats"], strict=True):
            assert own["left"] is None or sorted(own["left"]) == sorted(known["left"])
            known |= {"isComputer": False, "left": own["left"]}
        whole |= {"save": None, "canUndo": False, "told": scene["told"]}
        if game.to_play not in (0, None):
            lays = {(held["tile"], place) for held in scene["hand"] for place in held["places"]}
            for move in game.legal_moves():
                assert (move.tile, move.place) in lays or str(move) in scene["actions"]
            whole |= {key: scene[key] for key in ("seat", "hand", "actions", "status")}
        assert scene == whole


def test_a_score_that_hidden_hands_keep_is_not_made_up():
    asked = short_round("6-6", "6-5", "5-1")
    scene = ask("show", **asked)
    assert (scene["phase"], scene["sheet"], scene["winners"]) == ("roundOver", [], [])
    assert [(each["total"], each["left"]) for each in scene["seats"]] == [(0, []), (0, None)]
    assert ask("hint", **asked)["reason"] == "round_over"
    assert_alike(
        reviewed(**asked), dk.review(dk.Transcript.parse(SHORT_TEXT), 0, playouts=PLAYOUTS)
    )
    assert ask("show", **short_round("6-6", "6-5", "5-1", pips=[0, 12]))["sheet"] == [[12, 0]]


@pytest.mark.parametrize(
    ("asked", "refusal"),
    [
        (short_round("6-6", "6-4"), {"reason": "not_held", "at": 1}),
        (short_round("6-6", pips=[0, 0]), {"reason": "not_over", "at": None}),
        (short_round() | {"seat": 1}, {"reason": "request_field", "key": "seat"}),
        (short_round(moves=[{"act": "lay"}]), {"reason": "request_field", "key": "round"}),
        (short_round(moves=[{"act": "pass", "seat": 2}]), {"key": "round"}),
        (short_round(moves=[{"act": "pass"}] * 5001), {"most": dk.limits.MOST_TRANSCRIPT_MOVES}),
    ],
)
def test_a_told_round_that_cannot_be_is_refused_with_the_event_at_fault(asked, refusal):
    assert refusal.items() <= ask("show", **asked).items()


def test_a_reason_is_true_of_the_move_and_of_the_hidden_hands():
    def holds(reason, game, move):
        after, seat = game.play(move), game.to_play
        values = {name: next(iter(detail.values())) for name, detail in reason["values"]}
        number, hand = values.get("number"), after.hands[seat]
        theirs = after.hands[values.get("name", seat)]
        hidden = [tile for tile in game.view(seat).chances(samples=1) if number in tile.ends]
        is_lacked = all(number not in tile.ends for tile in theirs)
        return {
            "scores": after.totals[seat] - game.totals[seat] >= (number or 0) > 0,
            "stuck": after.phase != "playing" or not any(each.tile for each in after.legal_moves()),
            "opens_lacked": is_lacked and number in move.tile.ends,
            "spares_partner": is_lacked and number == game.open_ends.get(move.place),
            "only_you": not hidden and not is_lacked,
            "marker": move.place == seat,
            "run": len(dk.longest_run(hand, after.open_ends.get(seat))) >= (number or 0),
            "double": move.tile.low == move.tile.high,
            "keeps_last": sum(number in tile.ends for tile in hand) == 1,
            "pips": move.tile.pips == number,
        }[reason["key"].removeprefix("reason.")]

    tables = dk.Block(teams=True, target=150), dk.AllFives(), dk.MexicanTrain(set=9, length="short")
    given = set()
    for game in (g for rules in tables for g in positions(dk.Game(rules, 4, seed=1))):
        moves = [move for move in game.legal_moves() if move.tile is not None]
        for ranked in (moves, moves[::-1]) if len(moves) > 1 else ():
            if reason := _core.hint_reason(game.view(game.to_play), ranked):
                assert holds(reason, game, ranked[0]), (reason, dk.encode(game))
                given.add(reason["key"])
    assert len(given) >= 9
