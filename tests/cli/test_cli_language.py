import sys

import pytest

from dominokit import cli

JAPANESE = {"LANG": "ja_JP.UTF-8"}


@pytest.mark.parametrize(
    ("flag", "env", "language"),
    [
        ("en", {"LC_ALL": "ja"}, "en"),
        ("ja", {"LC_ALL": "en"}, "ja"),
        (None, JAPANESE, "ja"),
        (None, JAPANESE | {"LC_MESSAGES": "fr_FR"}, "en"),
        (None, {"LC_ALL": "ja", "LC_MESSAGES": "en", "LANG": "en"}, "ja"),
        (None, JAPANESE | {"LC_ALL": "", "LC_MESSAGES": "C"}, "ja"),
        (None, JAPANESE | {"LC_ALL": "C.UTF-8", "LC_MESSAGES": "POSIX"}, "ja"),
    ],
)
def test_the_flag_and_then_the_first_variable_that_names_a_language(flag, env, language):
    assert cli.choose_language(flag, env) == language
    out = cli.run(["deal", "-s", "1", *(["--lang", flag] if flag else [])], env=env).out
    assert out.startswith("ダブル" if language == "ja" else "Double")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a setting of its own")
def test_the_environment_given_replaces_the_processs(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja")
    assert cli.run(["--help"]).out.startswith("使い方")
    assert cli.run(["--help"], env={}).out.startswith("Usage")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("--help", "例:"),
        ("rules --preset cuban", "キューバ式"),
        ("deal --wrong", "というオプションはありません"),
        ("deal --seed", "値が必要です"),
        ("deal --set 7", "使えません"),
        ("check {", "セーブデータ"),
    ],
)
def test_help_and_errors_follow_the_language(line, told):
    result = cli.run(line.split(), env=JAPANESE)
    assert told in result.out + result.err
    assert cli.run([*line.split(), "--lang=ja"], env={"LANG": "en"}) == result


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("--help", "Ejemplo:"),
        ("rules --preset cuban", "El tranque lo gana"),
        ("deal --wrong", "no existe la opción --wrong"),
        ("deal --game draw --seed 7", "Pozo: 14 fichas"),
        ("check {", "la partida guardada no es JSON"),
    ],
)
def test_spanish(line, told):
    result = cli.run(line.split(), env={"LANG": "es_DO.UTF-8"})
    assert told in result.out + result.err
    assert cli.run([*line.split(), "--lang=es"], env={"LANG": "en"}) == result
