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


def changed(version, path, value):
    """The example save with one value replaced."""
    inner = found = json.loads(SAVES[version])
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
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


def test_an_illegal_move_is_told_in_full():
    deal = dk.Deal([["12-6", "9-4", "6-1"], ["12-1", "0-0"]])
    save = dk.encode(dk.Game(dk.MexicanTrain(), 2, deal=deal, moves="p108.2,p28.1"))
    error = refused(save.replace("p28.1", "p28.1,p73.2"))
    assert str(error) == "move 3: 9-4 does not fit train 2, which needs a 6"


@pytest.mark.parametrize(
    ("save", "reason"),
    [
        (b"\xef\xbb\xbf \r\n", "save_empty"),
        (FORMAT_1_SAVE.replace("You", "José").encode("cp1252"), "save_not_text"),
        (FORMAT_1_SAVE.encode("utf-16")[:-1], "save_not_text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_bytes_that_are_no_save(save, reason):
    assert refused(save).reason == reason


def test_a_save_cut_short_anywhere():
    reasons = {refused(FORMAT_2_SAVE[:end]).reason for end in range(1, len(FORMAT_2_SAVE))}
    assert reasons == {"save_not_json"}


def test_the_limit_on_size_is_in_bytes_and_apart_from_the_moves():
    moves = json.loads(FORMAT_1_SAVE)["moves"]
    full = FORMAT_1_SAVE.ljust(MOST_SAVE_BYTES + len(f'"moves":"{moves}'))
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
