"""Regional rules, presets, Fives and Threes, finding the hub, and starting in mid-game."""

import json

import pytest

import dominokit as dk
from dominokit.words import Words
from tables import after, arranged, refusal, tiles

BLOCKED_ON_THE_LEAD = "6-6 1-0 / 3-2 / 5-5 / 2-2"
TIED = "6-6 3-2 / 4-1 / 4-0 / 2-2"
CAPICUA = "5-3 5-1 / 3-1 2-2 / 4-4 / 6-6", "5-3@0 3-1@0 x x 5-1@0"
SHUT_OUT = "5-0 0-0 / 2-2 / 4-4 / 6-6"
OPENING_PASS = "6-6 1-0 / 2-2 / 6-1 3-3 / 4-4", "6-6@0 x 6-1@0"


def partners(**options):
    return dk.Block(**{"teams": True, "count": "all", "lead": "rotate"} | options)


def played(rules, hands, moves="", boneyard="", **start):
    deal = dk.Deal(map(tiles, hands.split("/")), tiles(boneyard), **start)
    return after(dk.Game(rules, len(deal.hands), seed=0, deal=deal), moves)


@pytest.mark.parametrize(
    ("options", "hands", "moves", "totals", "announced"),
    [
        ({}, BLOCKED_ON_THE_LEAD, "6-6@0", (0, 20), []),
        ({"block": "lightest"}, BLOCKED_ON_THE_LEAD, "6-6@0", (20, 0), []),
        ({"block": "blocker"}, "6-6 3-2 / 2-1 / 0-0 / 5-5", "6-6@0", (0, 18), []),
        ({}, TIED, "6-6@0", (0, 0), []),
        ({"tie": "leader"}, TIED, "6-6@0", (18, 0), []),
        ({"capicua": 25}, *CAPICUA, (49, 0), ["Capicúa"]),
        ({"count": "round", "capicua": 2}, *CAPICUA, (3, 0), ["Capicúa"]),
        ({"shut_out": 25}, SHUT_OUT, "5-0@0 x x x", (25, 0), ["Shut-out"]),
        (
            {"blank_out": 100, "early_rounds": True, "target": 500},
            SHUT_OUT,
            "5-0@0 x x x 0-0@0",
            (224, 0),
            ["Chuchazo", "Early-round bonus"],
        ),
        ({"opening_pass": 25}, *OPENING_PASS, (25, 0), ["Opening pass"]),
    ],
)
def test_worked_cases_of_partners(options, hands, moves, totals, announced):
    game = played(partners(**options), hands, moves)
    assert game.totals == totals * 2
    news = Words().news(game)
    assert [part.split(". ")[-1] for part in news.split("!")[:-1]] == announced
    assert Words("ja").news(game).count("！") == len(announced)


@pytest.mark.parametrize(
    ("rules", "hands", "boneyard", "moves", "totals"),
    [
        (dk.Draw(dead_line="ends"), "6-6 1-0 / 2-1", "5-5 4-4", "6-6@0", (3, 0)),
        (dk.AllFives(rounding="each"), "6-6 / 2-1 / 3-0", "", "6-6@0", (10, 0, 0)),
        (dk.FivesAndThrees(), "6-6 1-0 / 6-3 3-1", "", "6-6@0 6-3@1", (4, 8)),
    ],
)
def test_other_worked_cases(rules, hands, boneyard, moves, totals):
    assert played(rules, hands, moves, boneyard).totals == totals


def test_a_bonus_in_mid_round_shows_in_the_event_and_never_wins_the_game():
    assert played(partners(opening_pass=25), *OPENING_PASS).last_event.points == 25
    for total, paid in (74, 25), (75, 0):
        game = played(partners(shut_out=25), SHUT_OUT, "5-0@0 x x x", totals=[total, 0] * 2)
        assert (game.last_event.points, game.totals[0]) == (paid, total + paid)


def test_love_clears_the_totals_before_the_target_is_looked_at():
    rules = dk.Rules.preset("jamaican")
    won = played(rules, *CAPICUA, totals=[5, 0] * 2, leader=0)
    assert (won.phase, won.totals) == ("finished", (6, 0) * 2)
    cleared = played(rules, *CAPICUA, totals=[0, 5] * 2, leader=0)
    assert (cleared.totals, cleared.results[0].scores) == ((0,) * 4, (1, 0) * 2)
    assert "back to 0" in Words().news(cleared)
    assert cleared.play(dk.NEXT).legal_moves() == [dk.Lay("6-6", 0)]


@pytest.mark.parametrize(
    ("exact", "total", "reached", "phase"),
    [(True, 57, 61, "finished"), (True, 58, 58, "playing"), (False, 58, 62, "finished")],
)
def test_fives_and_threes_is_pegged_out_exactly(exact, total, reached, phase):
    game = played(dk.FivesAndThrees(exact=exact), "6-6 1-0 / 6-3", "6-6@0", totals=[total, 0])
    assert (game.totals[0], game.phase) == (reached, phase)
    assert ("would pass the target" in Words().news(game)) == (reached == total)


def test_the_hub_is_drawn_for_and_its_finder_leads():
    rules = dk.ChickenFoot(engine="found")
    game = arranged(rules, "9-0", "9-1", "9-2", boneyard="1-1 9-9 2-2")
    assert game.hands == (tiles("9-0 1-1"), tiles("9-1"), tiles("9-2"))
    assert (game.leader, game.move_count, game.boneyard) == (1, 0, tiles("2-2"))
    assert arranged(rules, "9-0", "9-9", boneyard="1-1").hands[1] == tiles("1-1")


def test_a_small_set_deals_what_it_can():
    assert [dk.Block(set=top).hand_size(2) for top in (2, 3, 4)] == [3, 5, 7]
    assert dk.Block(set=2, without_blank=True).hand_size(2) == 2


def test_a_redeal_keeps_doubles_apart_in_the_deal_and_in_every_sample():
    def most_doubles(hands):
        return max(sum(tile.is_double for tile in hand) for hand in hands)

    rng = dk.Stream(0)
    for redeal, most in (4, {3}), (0, {5, 6, 7}):
        games = [dk.Game(partners(redeal=redeal), 4, seed=seed) for seed in range(400)]
        assert max(most_doubles(game.hands) for game in games) in most
        assert max(most_doubles(game.view(0).sample(rng).hands) for game in games) in most


def test_presets():
    assert len(dk.Rules.presets()) == 8
    assert dk.Rules.preset("Puerto Rican") == dk.Block(
        teams=True,
        lead="winner",
        after_block="winner",
        count="all",
        capicua=100,
        blank_out=100,
        early_rounds=True,
        target=500,
    )
    assert dk.Rules.preset("muggins", target=100) == dk.AllFives(spinner=False, target=100)
    assert dk.Rules.preset("cuban", lead="rotate").after_block == "next"
    assert "did you mean jamaican?" in str(refusal(dk.BadRules, dk.Rules.preset, "jamacan"))
    assert "venezuelan" in str(refusal(dk.BadRules, dk.Rules.preset, "xyz"))


@pytest.mark.parametrize(
    ("game", "options", "told"),
    [
        (dk.Block, {"opening_pass": 25}, "opening_pass needs teams"),
        (dk.Block, {"after_block": "winner"}, "needs lead=winner"),
        (dk.Block, {"dead_line": "ends"}, 'no option "dead_line"'),
        (dk.AllFives, {"count": "round"}, "opponents, net, all"),
        (dk.FivesAndThrees, {"set": 9}, 'no option "set"'),
    ],
)
def test_an_option_that_makes_no_sense_is_named(game, options, told):
    assert told in str(refusal(dk.BadRules, game, **options))


@pytest.mark.parametrize(
    ("rules", "start", "reason"),
    [
        (partners(), {"totals": [100, 0] * 2}, "deal_game_over"),
        (partners(), {"totals": [1, 2, 3, 2]}, "deal_partners_differ"),
        (partners(), {"totals": [1, 2]}, "deal_total_count"),
        (partners(), {"leader": 4}, "deal_leader"),
        (partners(target=0), {"round": 1}, "deal_round"),
        (partners(without_blank=True), {}, "tile_taken_out"),
        (dk.MexicanTrain(set=9), {"round": 3}, "hub_dealt"),
    ],
)
def test_a_start_that_cannot_be_is_refused(rules, start, reason):
    error = refusal(dk.BadRules, played, rules, SHUT_OUT, **start)
    assert error.reason == reason
    assert "{" not in str(error) + Words("ja").explain(error)


@pytest.mark.parametrize(
    ("rules", "start", "version", "newer"),
    [
        (dk.Rules.preset("muggins"), {}, 2, set()),
        (dk.Block(lead="follow"), {}, 3, set()),
        (dk.Block(set=7), {}, 3, set()),
        (dk.Block(capicua=25), {}, 3, {"capicua"}),
        (dk.Block(), {"round": 2, "leader": 0}, 3, set()),
    ],
)
def test_format_3_is_only_for_what_format_2_cannot_express(rules, start, version, newer):
    game = played(rules, "6-6 / 6-1", **start)
    save = json.loads(dk.encode(game))
    older = {"set", "hand", "teams", "reserve", "lead", "count", "target", "spinner"}
    assert (save["v"], set(save["options"]) - older) == (version, newer)
    assert save["deal"] == {"hands": [[102], [22]], "boneyard": [], **start}
    assert game.view(0).to_dict()["options"] == save["options"]
    assert dk.decode(json.dumps(save)) == game


def test_what_a_format_3_save_leaves_out_is_at_its_default():
    save = json.loads(dk.encode(dk.Game(dk.FivesAndThrees(), 2, seed=1)))
    assert dk.decode(json.dumps(save | {"options": {}})).rules == dk.FivesAndThrees()
