import re

import pytest

import dominokit as dk
from dominokit.words import STRINGS, Words, clean_name, fill, language_of
from tables import FORMAT_1_SAVE, ROOT, after, arranged, every_table, positions, refusal

ENGLISH, JAPANESE = Words("en"), Words("ja")
GAME = dk.decode(FORMAT_1_SAVE)
ENGINE = ROOT / "rust" / "engine" / "src"
NINES = dk.MexicanTrain(set=9)


def braces(text):
    return set(re.findall(r"\{(\w+)\}", text))


def engine_errors():
    """Each reason in the engine's enums that serialize one, with the names of its details."""
    source = "".join(path.read_text(encoding="utf-8") for path in ENGINE.rglob("error.rs"))
    for body in re.findall(r'tag = "reason".*?\{\n(.*?)\n\}', source, re.DOTALL):
        for name, fields in re.findall(r"^    (\w+)( \{[^}]*\})?,", body, re.MULTILINE):
            yield re.sub("(?<!^)(?=[A-Z])", "_", name).lower(), set(re.findall(r"(\w+):", fields))


@pytest.mark.parametrize("language", list(STRINGS)[1:])
def test_each_language_has_the_keys_and_braces_of_english(language):
    english, other = ({k: braces(v) for k, v in STRINGS[tag].items()} for tag in ("en", language))
    # Only some languages need a verb's form for "you".
    own = {key for key in other.keys() - english if key.endswith(".you")}
    assert {key: other[key] for key in other.keys() - own} == english
    for key in own:
        assert other[key] == english[key.removesuffix(".you")] - {"name"}
    assert all(STRINGS[language].values())


def test_every_reason_in_the_engine_has_a_message_that_its_details_fill():
    errors = dict(engine_errors())
    assert {"not_a_tile", "hub_dealt", "cannot_stop"} <= errors.keys()
    for reason, details in errors.items():
        assert braces(STRINGS["en"][f"error.{reason}"]) <= details, reason


def test_every_message_of_the_engine_has_its_words():
    paths = [*ENGINE.rglob("shown.rs"), ENGINE / "game" / "messages.rs"]
    keys = {key for path in paths for key in re.findall(r'"(\w+\.\w+)"', path.read_text("utf-8"))}
    assert {"news.led", "status.toe", "end.3"} <= keys <= STRINGS["en"].keys()


def test_every_reason_raised_in_python_has_a_message():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "python").rglob("*.py"))
    raised = r'\b(?:Bad\w+|IllegalMove|(?:Domino|Player|Usage)Error)\(\s*"(\w+)"'
    reasons = {f"error.{reason}" for source in sources for reason in re.findall(raised, source)}
    assert "error.save_empty" in reasons
    assert reasons - STRINGS["en"].keys() == set()


def test_a_language_with_three_plural_forms():
    rule = "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2"
    forms = {
        "score.pip": "{count} oczko",
        "score.pip.1": "{count} oczka",
        "score.pips": "{count} oczek",
    }
    polish = Words({"language.plural": rule, **forms})
    told = [polish._counted("score.pip", count) for count in (1, 3, 12, 22)]
    assert told == ["1 oczko", "3 oczka", "12 oczek", "22 oczka"]


def test_the_fixed_wording():
    start = GAME.again(2026)
    assert ENGLISH.status(start, you=0) == "Your turn. Tap a tile to lay it."
    assert JAPANESE.status(start, you=0) == "あなたの番です。牌をタップして置きます。"
    assert ENGLISH.news(GAME, you=0) == "You laid 12–9 on Your train."
    assert ENGLISH.news(start) == JAPANESE.news(start) == ""


def test_names():
    game = dk.Game(NINES, ["", "", "", "Ann"], computers=[False, True, False, False])
    names = [ENGLISH.seat_name(game, seat, you=0) for seat in range(4)]
    assert names == ["You", "Computer 2", "Player 3", "Ann"]
    assert (ENGLISH.seat_name(game, 0), ENGLISH.seat_name(game, 3, you=3)) == ("Player 1", "Ann")
    trains = [ENGLISH.place_name(game, place, you=0) for place in (0, 3, 4)]
    assert trains == ["Your train", "Ann's train", "the Mexican Train"]
    assert (ENGLISH.set_name(NINES), ENGLISH.game_name(NINES)) == ("Double-nine", "Mexican Train")
    assert (ENGLISH.tile((9, 12)), clean_name(" Ann  Lee ")) == ("12–9", "Ann Lee")


def test_braces_in_a_name_are_not_filled():
    game = dk.Game(dk.MexicanTrain(), ["{tile}", "", "", ""], seed=2026, moves="p156.0")
    assert ENGLISH.news(game) == "{tile} laid 12–9 on {tile}'s train."


@pytest.mark.parametrize(
    ("played", "you", "status"),
    [
        ("", None, "Player 1 to play."),
        ("", 1, "Player 1 to play."),
        ("9-1@0", 1, "Your turn. Nothing fits, so draw a tile."),
        ("9-1@0 d", 1, "Your turn. Nothing fits, so pass."),
        ("9-1@0 d x 1-1@0", 0, "Your turn. Cover the double 1."),
        ("9-1@0 d x 1-1@0 2-1@0", 0, "Round 1 is over: You went out."),
    ],
)
def test_the_status_through_a_round(played, you, status):
    game = after(arranged(NINES, "9-1 1-1 2-1", "0-0", boneyard="3-3"), played)
    assert ENGLISH.status(game, you) == status


def test_the_status_at_an_end():
    def status(rules, *hands):
        return ENGLISH.status(after(arranged(rules, *hands), "6-6@0"))

    assert status(dk.Block(), "6-6 2-1", "3-0") == "Round 1 is over: play is blocked."
    assert status(dk.Draw(), "6-6", "1-0") == "Winner: Player 1 with 1 point."
    assert status(dk.Draw(), "6-6 2-1", "3-0") == "Winners: Player 1 and Player 2 with 0 points."


def test_the_news_of_a_lead_and_of_a_score():
    game = after(arranged(dk.AllFives(), "5-5 1-0", "5-1 2-0"), "5-5@0")
    assert ENGLISH.news(game) == "Player 1 led 5–5. It scored 10."
    assert ENGLISH.news(after(game, "5-1@1"), you=1) == "You laid 5–1 on the right end."


@every_table
def test_every_position_has_words_and_a_view_has_the_same(table):
    games = list(positions(table.game(3)))
    tellers = [tell for words in map(Words, STRINGS) for tell in (words.news, words.status)]
    for game in [*games[1:40], *(game for game in games if game.phase != "playing")]:
        you = game.to_play or 0
        for tell in tellers:
            told = tell(game, you)
            assert told.endswith((".", "。"))
            assert not braces(told)
            assert tell(game.view(you), you) == told


def test_an_error_is_explained_in_either_language():
    error = refusal(dk.BadSave, dk.decode, FORMAT_1_SAVE.replace("p156.0", "p156.1"))
    assert ENGLISH.explain(error) == str(error)
    assert JAPANESE.explain(error).startswith("1手目: 列車1")


def test_a_brace_with_no_value_stays():
    assert fill("{a} {b} {} {", a=0, unused=1) == "0 {b} {} {"


def test_reading_a_language_tag():
    assert set(map(language_of, ["ja", "JA", "ja-JP", "ja_JP.UTF-8", "Japanese_Japan"])) == {"ja"}
    assert set(map(language_of, ["en_US", "fr", "jam", "C", "", None])) == {"en"}


def test_a_callers_own_table_falls_back_on_english():
    french = Words({"news.laid": "{name} a posé {tile}.", "seat.you": "Vous"})
    assert french.news(GAME, you=0) == "Vous a posé 12–9."
    assert french.status(GAME) == "Computer 2 to play."


def test_refusals():
    assert refusal(dk.BadValue, ENGLISH.say, "no.such.key").reason == "not_one_of"
    assert refusal(dk.BadValue, ENGLISH.seat_name, GAME, 4).reason == "out_of_range"
    assert refusal(dk.BadValue, ENGLISH.place_name, GAME, 5).reason == "out_of_range"
    assert "Game or View" in str(refusal(TypeError, ENGLISH.status, FORMAT_1_SAVE))


def test_a_player_named_you_has_your_train():
    game = dk.Game(dk.MexicanTrain(), ["You", "Yousef"], seed=0)
    assert [Words().place_name(game, train) for train in (0, 1)] == ["Your train", "Yousef's train"]
