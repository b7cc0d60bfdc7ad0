"""Transcripts and views' dicts, damaged. What opens must be a sound view, and read back."""

import dominokit as dk
import games
from dominokit import cli
from invariants import may_refuse
from source import Source

KEYS = (
    "game",
    "hand 1",
    "hand 2",
    "boneyard",
    "leader",
    "first",
    "round",
    "totals",
    "pips",
    "sizes",
    *("carried", "my hand", "holding 1", "players", "juego", "mano", "mano de 2", "salida"),
)
WORDS = (
    *(f"\n{key}: " for key in KEYS),
    *("pass", "draw", "stop", " on ", " left", " mexican", "Player 1 ", "6-4", "0-0", *"\n,;-@ "),
    *(" and ", " y ", " plays ", " sale con el ", " por el 6", " izq", " west", " I ", "'s train"),
    *("double ", " doble", "six-four", "blank", "[5,5]", "(2, 5)", " 64 ", " 12. ", "ダブル6"),
    *(" draws 2 tiles", " roba", " tranque", " domino", *"を左にが.:()"),
)


def check(source: Source) -> None:
    game = games.table_game(source).game
    view = game.view(source.below(len(game.players)))
    check_transcript(damaged(source, str(dk.Transcript.of(source.pick((game, view))))))
    with may_refuse(dk.BadValue, dk.BadRules):
        data = source.damaged(view.to_dict(), games.WORDS)
        read = dk.View.from_dict(data if isinstance(data, dict) else {})
        assert dk.View.from_dict(read.to_dict()) == read


def damaged(source: Source, text: str) -> str:
    lines = text.splitlines()
    for _ in range(source.below(3)):
        at = source.below(len(lines))
        lines[at] = source.pick(("", source.pick(lines), source.spliced(lines[at], WORDS)))
    header, gap, moves = "\n".join(lines).partition("\n\n")
    return header + gap + moves.replace("\n", source.pick(("\n", "\n", " ", ". ", " and ")))


def check_transcript(text: str) -> None:
    assert cli.run(["check", "--stdin"], env={}, stdin=text).code in (0, 1, 2)
    with may_refuse(dk.BadTranscript):
        told = dk.Transcript.parse(text)
        assert reads_back(told)
        for seat in (seat for seat, hand in enumerate(told.hands) if hand):
            if (view := told.view(seat)).phase == "playing":
                assert view.sample(dk.Stream(0)).hands[seat] == view.hand
        assert told.game().moves == told.moves


def reads_back(told: dk.Transcript) -> bool:
    try:
        return dk.Transcript.parse(str(told)) == told
    except dk.BadTranscript:
        return False
