"""Rules as values, and the options and tables that are refused."""

import dataclasses
import pickle
import pprint
from typing import ClassVar

import pytest

import dominokit as dk
from tables import GAMES, every_table, refusal


@pytest.mark.parametrize("kind", GAMES)
def test_the_dataclass_defaults_are_the_engines(kind):
    declared = {field.name: field.default for field in dataclasses.fields(kind)}
    assert declared == kind().options()
    assert kind(**declared) == kind() == dk.Rules.named(kind.game)
    assert repr(kind()) == f"{kind.__name__}()"


@every_table
def test_rules_are_frozen_values(table):
    rules = table.rules
    pasted, pickled = eval(repr(rules), dict(vars(dk))), pickle.loads(pickle.dumps(rules))
    assert {pasted, pickled, dataclasses.replace(rules)} == {rules}
    assert dk.Game(pickled, table.seats, seed=0) == table.game(0)
    assert dataclasses.replace(rules, hand=1).hand_size(table.seats) == 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.set = 9
    with pytest.raises(dataclasses.FrozenInstanceError):
        del rules.set
    assert dataclasses.asdict(rules) == rules.options()
    assert rules.__replace__(hand=1) == dataclasses.replace(rules, hand=1) != rules
    assert pprint.pformat(rules, width=1) == repr(rules)


@pytest.mark.parametrize("decorate", [lambda cls: cls, dataclasses.dataclass(frozen=True)])
def test_a_subclass_may_have_its_own_defaults(decorate):
    @decorate
    class Short(dk.Block):
        target: int = 50
        tags: ClassVar[list] = []

    assert len({Short(), Short(target=50), Short(target=60)}) == 2
    assert dk.Game(Short(), 2, seed=0) == dk.Game(dk.Block(target=50), 2, seed=0)


@pytest.mark.parametrize("decorate", [lambda cls: cls, dataclasses.dataclass(frozen=True)])
def test_a_field_that_a_subclass_adds_is_refused(decorate):
    @decorate
    class Bonus(dk.Block):
        lucky_seven: int = 7

    class Longer(Bonus):
        target: int = 200

    for rules in (Bonus, Longer):
        with pytest.raises(dk.BadRules, match='no option "lucky_seven"'):
            rules()


def test_other_spellings_make_equal_rules():
    assert dk.MexicanTrain(mexican="own-first") == dk.MexicanTrain(mexican="ownFirst")
    assert dk.Rules.named("All-Fives", lead="ROTATE") == dk.AllFives(lead="rotate")
    assert dk.MexicanTrain(deadDouble="released") == dk.MexicanTrain(dead_double="released")
    assert dk.Draw(target=100) != dk.Block(target=100)


def test_what_rules_tell():
    assert dk.MexicanTrain().choices()["set"] == (9, 12, 15)
    assert dk.ChickenFoot().choices()["set"] == (6, 9, 12, 15)
    assert dk.Draw().choices()["target"] == range(5001)
    assert [kind().usual_seats for kind in GAMES] == [4, 2, 2, 2, 4, 2]
    assert [kind().seat_counts[-1] for kind in GAMES] == [8, 8, 8, 8, 8, 4]
    assert [kind().rounds for kind in GAMES] == [13, 1, None, None, 10, None]
    assert list(dk.Block(teams=True).seat_counts) == [dk.Block(teams=True).usual_seats] == [4]


@pytest.mark.parametrize(
    ("kind", "option", "value", "would_work"),
    [
        (dk.MexicanTrain, "set", 6, "12"),
        (dk.MexicanTrain, "set", None, "12"),
        (dk.MexicanTrain, "set", 2**70, "12"),
        (dk.MexicanTrain, "set", [12], "15"),
        (dk.MexicanTrain, "length", "long", "short"),
        (dk.MexicanTrain, "hand", 0, "1"),
        (dk.MexicanTrain, "hand", True, "1"),
        (dk.MexicanTrain, "blank", 10, "25"),
        (dk.Draw, "set", 16, "15"),
        (dk.Draw, "reserve", 3, "2"),
        (dk.Draw, "target", 5001, "5000"),
        (dk.Block, "target", -1, "5000"),
        (dk.ChickenFoot, "toes", 5, "6"),
    ],
)
def test_a_bad_value_is_refused_with_what_would_work(kind, option, value, would_work):
    error = refusal(dk.BadRules, kind, **{option: value})
    assert (error.reason, error.details["option"]) == ("bad_option", option)
    assert would_work in str(error).partition("it takes")[2]


@pytest.mark.parametrize(
    ("kind", "option"),
    [(dk.Block, "reserve"), (dk.Draw, "spinner"), (dk.MexicanTrain, "teams"), (dk.Draw, "toes")],
)
def test_an_option_that_the_game_lacks_is_refused_by_name(kind, option):
    error = refusal(dk.BadRules, kind, **{option: 1})
    assert error.reason == "unknown_option"
    assert all(name in str(error) for name in (option, *kind().options()))


def test_an_unknown_game_is_refused_with_the_known_ones():
    assert all(kind.game in str(refusal(dk.BadRules, dk.Rules.named, "bingo")) for kind in GAMES)


@pytest.mark.parametrize(
    ("rules", "seats", "reason", "would_work"),
    [
        (dk.MexicanTrain(), 1, "seat_count", "2 to 8"),
        (dk.MexicanTrain(), 9, "seat_count", "2 to 8"),
        (dk.ChickenFoot(), 0, "seat_count", "2 to 8"),
        (dk.Draw(), 9, "seat_count", "2 to 8"),
        (dk.Block(teams=True), 3, "teams_need_four", "needs 4"),
        (dk.Draw(hand=8), 4, "hand_too_large", "the most is 7"),
        (dk.ChickenFoot(set=6, hand=7), 4, "hand_too_large", "the most is 6"),
        (dk.MexicanTrain(set=9, hand=28), 2, "hand_too_large", "the most is 27"),
    ],
)
def test_a_table_that_cannot_be_dealt(rules, seats, reason, would_work):
    error = refusal(dk.BadRules, dk.Game, rules, seats)
    assert error.reason == reason
    assert would_work in str(error)


def test_seat_counts_and_rounds_follow_the_other_options():
    assert dk.MexicanTrain(hand=30).seat_counts == range(2, 4)
    assert not dk.Block(hand=15).seat_counts
    assert (dk.Draw(target=None).rounds, dk.Block(target=None).rounds) == (1, None)
