"""A save that cannot be opened is refused with its cause, and nothing else is ever raised."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from dominokit.limits import MOST_SAVE_BYTES, MOST_SAVE_DEPTH
from tables import FORMAT_1_SAVE, FORMAT_2_SAVE, refusal

SAVES = {1: FORMAT_1_SAVE, 2: FORMAT_2_SAVE}


def paths(value, path=()):
    """The way to every value inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def changed(version, path, *value):
    """The example save with one value replaced or, if none is given, removed."""
    inner = found = json.loads(SAVES[version])
    for key in path[:-1]:
        inner = inner[key]
    if value:
        inner[path[-1]] = value[0]
    else:
        del inner[path[-1]]
    return json.dumps(found)


def refused(save):
    return refusal(dk.BadSave, dk.decode, save)


def assert_opens_or_is_refused_in_words(save):
    try:
        game = dk.decode(save)
    except dk.BadSave as error:
        assert str(error) != error.reason
        assert not {"\x1b", "\n", "\ud83d"} & set(str(error))
        assert len(str(error)) < 600
    else:
        assert dk.decode(dk.encode(game).encode()) == game


PLACES = [(version, path) for version, save in SAVES.items() for path in paths(json.loads(save))]
REQUIRED = [(v, path) for v, path in PLACES if isinstance(path[-1], str) and path != ("deal",)]


@pytest.mark.parametrize(("version", "path"), REQUIRED, ids=str)
def test_every_key_is_required(version, path):
    error = refused(changed(version, path))
    assert (error.reason, error.details["key"]) == ("save_missing", ".".join(path))


@pytest.mark.parametrize(
    ("version", "path", "value", "reason", "told"),
    [
        (1, ["v"], 4, "save_too_new", "upgrade"),
        (1, ["v"], 0, "save_no_such_format", "0"),
        (1, ["v"], True, "save_wants_number", '"v"'),
        (1, ["set"], "12", "save_wants_number", '"set"'),
        (1, ["set"], 6, "bad_option", "9"),
        (1, ["seed"], 1.5, "save_wants_number", '"seed"'),
        (1, ["seed"], None, "save_wants_number", '"seed"'),
        (1, ["seed"], float("nan"), "save_wants_number", '"seed"'),
        (1, ["options"], [], "save_wants_object", '"options"'),
        (1, ["options", "doubles"], "two", "bad_option", "chain"),
        (1, ["players"], 4, "save_wants_list", '"players"'),
        (1, ["players", 2], None, "save_wants_text", "players[2]"),
        (1, ["computers", 1], 1, "save_wants_flag", "computers[1]"),
        (1, ["computers"], [True], "computers_count", "4 players"),
        (1, ["moves"], ["p156.0"], "save_wants_text", '"moves"'),
        (1, ["moves"], "p156.0,what", "not_a_move", 'move 2: "what"'),
        (1, ["moves"], "p156.0,,d", "not_a_move", "move 2"),
        (1, ["moves"], "p156.0,x,what", "must_draw", "move 2"),
        (2, ["options", "love"], False, "save_needs_format_3", "love"),
        (2, ["options", "lead"], "follow", "save_needs_format_3", "lead=follow"),
        (2, ["options", "set"], 7, "save_needs_format_3", "set=7"),
        (2, ["deal", "leader"], 1, "save_needs_format_3", "deal.leader"),
        (2, ["deal", "totals"], [1, "2"], "save_wants_number", "deal.totals[1]"),
        (2, ["game"], "bingo", "unknown_game", "bingo"),
        (2, ["options", "spinner"], True, "unknown_option", "spinner"),
        (2, ["options", "hand"], None, "save_missing", "options.hand"),
        (2, ["options", "hand"], 15, "hand_too_large", "14"),
        (2, ["options", "teams"], True, "teams_need_four", "teams"),
        (2, ["options", "reserve"], False, "bad_option", "reserve"),
        (2, ["deal", "boneyard", 0], 102, "tile_twice", "6-6"),
        (2, ["deal", "boneyard", 0], 7, "tile_outside_set", "7-0"),
        (2, ["deal", "boneyard", 0], 16, "not_a_tile", "16"),
        (2, ["deal", "hands", 0, 0], "6-6", "save_wants_number", "deal.hands[0][0]"),
        (2, ["deal", "hands", 1, 0], True, "save_wants_number", "deal.hands[1][0]"),
    ],
)
def test_a_wrong_value_is_named(version, path, value, reason, told):
    error = refused(changed(version, path, value))
    assert error.reason == reason
    assert told in str(error)


def test_an_illegal_move_is_told_in_full():
    deal = dk.Deal([["12-6", "9-4", "6-1"], ["12-1", "0-0"]])
    save = dk.encode(dk.Game(dk.MexicanTrain(), 2, deal=deal, moves="p108.2,p28.1"))
    error = refused(save.replace("p28.1", "p28.1,p73.2"))
    assert str(error) == "move 3: 9-4 does not fit train 2, which needs a 6"


@pytest.mark.parametrize(
    ("save", "reason"),
    [
        ("", "save_empty"),
        (b"\xef\xbb\xbf \r\n", "save_empty"),
        ("hello", "save_not_json"),
        ("[]", "save_not_object"),
        ("null", "save_not_object"),
        (FORMAT_1_SAVE.replace("You", "José").encode("cp1252"), "save_not_text"),
        (FORMAT_1_SAVE.encode("utf-16")[:-1], "save_not_text"),
        (FORMAT_1_SAVE.replace("2026", "9" * 10_000), "save_number_too_long"),
        ("[" * 500_000, "save_too_deep"),
        ('{"a":' * 100_000, "save_too_deep"),
        (json.dumps({"saved": "[" * 100_000}), "save_too_deep"),
        ("[]" * 40 + '"' + '\\"' * 400_000, "save_not_object"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_text_that_is_no_save(save, reason):
    assert refused(save).reason == reason


def test_a_save_cut_short_anywhere():
    reasons = {refused(FORMAT_2_SAVE[:end]).reason for end in range(1, len(FORMAT_2_SAVE))}
    assert reasons == {"save_not_json"}


def test_the_limit_on_size_is_in_bytes():
    full = FORMAT_1_SAVE.ljust(MOST_SAVE_BYTES)
    assert dk.decode(full) == dk.decode(full.encode()) == dk.decode(FORMAT_1_SAVE)
    for save in (full + " ", full.encode() + b" ", full.replace("You", "Yoü")):
        assert refused(save).reason == "save_too_large"


def test_the_limit_on_depth():
    def nested(depth):
        return '{"note":' + "[" * (depth - 1) + "]" * (depth - 1) + "," + FORMAT_1_SAVE[1:]

    assert dk.decode(nested(MOST_SAVE_DEPTH)) == dk.decode(FORMAT_1_SAVE)
    assert refused(nested(MOST_SAVE_DEPTH + 1)).reason == "save_too_deep"


def test_a_crowd_is_counted_truly():
    crowd = json.loads(FORMAT_1_SAVE) | {"players": [""] * 1000, "computers": [True] * 1000}
    assert "not 1000" in str(refused(json.dumps(crowd)))


def test_the_wrong_type():
    assert "text or bytes" in str(refusal(TypeError, dk.decode, {"v": 1}))
    assert "Game" in str(refusal(TypeError, dk.encode, dk.decode(FORMAT_1_SAVE).view(0)))


@pytest.mark.parametrize(
    "value",
    [
        None,
        True,
        -1,
        255,
        256,
        2**64,
        10**4000,
        1e308,
        0.5,
        "",
        "\x1b[2J\n",
        "\ud83d",
        "x" * 9999,
        [],
        [[]],
        {},
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_any_value_anywhere(value):
    for version, path in PLACES:
        assert_opens_or_is_refused_in_words(changed(version, path, value))


@pytest.mark.parametrize("key", ["", "game", "cls", "self", "reason", "\x1b[2J", "\ud83d", "\0"])
def test_any_name_for_an_option(key):
    save = changed(2, ["options", key], 1)
    assert refused(save).reason == "unknown_option"
    assert_opens_or_is_refused_in_words(save)


@settings(max_examples=300)
@given(
    st.sampled_from(list(SAVES.values())),
    st.integers(0, 250),
    st.integers(0, 3),
    st.binary(max_size=3),
)
def test_damaged_bytes(save, start, length, put):
    whole = save.encode()
    assert_opens_or_is_refused_in_words(whole[:start] + put + whole[start + length :])
