"""Each game's guide: which sentences it has, and under which options each is true.

A sentence is its name in the catalogues, and then what must hold for it to be said: `option`
is on or not 0, `!option` is not, and `option=a|b` has one of those values. The page picks them.
"""

from typing import Any

from .._strings import STRINGS


def _one_of(option: str, *values: str) -> list[str]:
    return [f"{option}.{value} {option}={value}" for value in values]


_DEAL = ["deal", "without_blank without_blank", "redeal redeal", "teams teams"]
_LEAD = [
    "lead.highest !lead=rotate !no_double=redeal|heaviest_hand",
    *(f"no_double.{each} !lead=rotate no_double={each}" for each in ("redeal", "heaviest_hand")),
    "lead.first lead=rotate",
    "lead.next target lead=rotate|follow",
    "lead.winner target lead=winner",
    "after_block.next target lead=winner !after_block=winner",
    "after_block.winner target lead=winner after_block=winner",
]
_DRAW = [
    "draw !drawing=one",
    "draw_one drawing=one",
    "empty !reserve",
    "reserve reserve",
    "dead_line dead_line=ends",
]
_AWARD = [
    "out",
    *_one_of("block", "sides", "lightest", "blocker"),
    *_one_of("tie", "nobody", "leader", "against_blocker", "carry"),
    *_one_of("count", "opponents", "net", "all", "round"),
    *_one_of("rounding", "once", "each", "up"),
]
_BONUSES = [
    *(f"{name} {name}" for name in ("capicua", "capicua_double", "double_out", "blank_out")),
    *(f"{name} {name}" for name in ("early_rounds", "shut_out", "opening_pass", "pass_points")),
    "short_of_target target shut_out",
    "short_of_target target opening_pass !shut_out",
    "short_of_target target pass_points !opening_pass !shut_out",
]
_WIN = [
    "target target !exact !finish=round",
    "finish.round target finish=round",
    "exact target exact",
    "one_round !target",
    "love love target",
]
_HUB = ["deal", *_one_of("engine", "set_out", "found")]
_PENALTIES = ["low_wins", "blank blank"]

#: For each game: the paragraphs on how to play, the tips, and the questions.
_GUIDES = {
    "draw": (
        [["go_out", *_DEAL], _LEAD, ["match", *_DRAW], _AWARD, _BONUSES, _WIN],
        ["doubles", "variety", "passes", "partner teams"],
        ["must_lay"],
    ),
    "block": (
        [["go_out", *_DEAL], _LEAD, ["match", "pass"], _AWARD, _BONUSES, _WIN],
        ["passes", "variety", "partner teams"],
        ["must_lay"],
    ),
    "all-fives": (
        [_DEAL, _LEAD, ["match", *_DRAW, "spinner spinner"], ["fives"], _AWARD, _WIN],
        ["sum", "spoil"],
        ["double", "must_lay"],
    ),
    "fives-and-threes": (
        [_DEAL, _LEAD, ["match", "pass"], ["threes", "out_point out_point"], ["no_award"], _WIN],
        ["best_sums", "finish target exact"],
        ["double", "must_lay"],
    ),
    "mexican-train": (
        [
            _HUB,
            ["trains", "own_first mexican=ownFirst", "opening opening=train"],
            ["marker_out"],
            ["cover", *_one_of("dead_double", "stays", "released"), "chain doubles=chain"],
            ["ends.passes blocked=passes", "ends.strict blocked=strict", *_PENALTIES],
        ],
        ["run", "shed", "blank blank"],
        ["fold", "must_lay"],
    ),
    "chicken-foot": (
        [_HUB, ["tree"], ["foot"], ["draw_one"], ["ends.strict", *_PENALTIES]],
        ["blank blank", "toes"],
        ["like_ends", "must_lay"],
    ),
}


def guides(language: str) -> dict[str, Any]:
    strings = {key: text for key, text in STRINGS[language].items() if key.startswith("guide.")}
    games = {
        game: {"how": how, "tips": tips, "questions": questions}
        for game, (how, tips, questions) in _GUIDES.items()
    }
    return {"strings": strings, "games": games}
