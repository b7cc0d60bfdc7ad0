import re

import pytest

import dominokit as dk
from dominokit._render.text import table_lines
from dominokit.words import STRINGS, Words, language_of
from tables import after, arranged

SPANISH = Words("es")
TRAINS = arranged(dk.MexicanTrain(set=9), "9-1 1-1 2-1", "0-0", boneyard="3-3")


@pytest.mark.parametrize("tag", ["es", "es_MX.UTF-8", "es-419", "Spanish_Spain.1252", "Español"])
def test_its_tags(tag):
    assert language_of(tag) == "es"


@pytest.mark.parametrize(
    ("played", "seat", "to_them", "to_others"),
    [
        ("9-1@0", 0, "Pusiste 9–1 en tu tren.", "Jugador 1 puso 9–1 en el tren de Jugador 1."),
        ("9-1@0 d", 1, "Robaste una ficha.", "Jugador 2 robó una ficha."),
        ("9-1@0 d x", 1, "Pasaste.", "Jugador 2 pasó."),
    ],
)
def test_a_verb_agrees_with_who_moved(played, seat, to_them, to_others):
    game = after(TRAINS, played)
    assert (SPANISH.news(game, seat), SPANISH.news(game, 1 - seat)) == (to_them, to_others)


def test_a_verb_agrees_inside_other_news_and_in_the_status():
    game = after(arranged(dk.AllFives(), "5-5 1-0", "5-1 2-0"), "5-5@0")
    assert SPANISH.news(game, you=0) == "Saliste con 5–5. La jugada anota 10."
    game = after(TRAINS, "9-1@0 d x 1-1@0 2-1@0")
    assert SPANISH.status(game, you=0) == "Terminó la ronda 1: te quedaste sin fichas."


def test_no_place_follows_a_word_that_would_join_its_article():
    assert not [text for text in STRINGS["es"].values() if re.search(r"\b(a|de) \{place", text)]


def test_thousands_do_not_look_like_decimals():
    assert Words("es")._counted("cli.game", 2000) == "2 000 partidas"
    assert Words("en")._counted("cli.game", 2000) == "2,000 games"


def test_a_trains_row_has_a_capital_that_is_not_a_players():
    game = dk.Game(dk.MexicanTrain(), ["", "ben"], seed=1)
    for language, labels in (
        ("es", ["Tu tren", "El tren de ben"]),
        ("en", ["Your train", "ben's train"]),
    ):
        rows = table_lines(Words(language), game, you=0)[1:3]
        assert [row.partition("  ")[0] for row in rows] == labels
