"""Every public callable, given one bad argument at a time beside good ones."""

import inspect
import re
from collections import defaultdict
from functools import cache
from inspect import Parameter

import numpy as np
import pytest

import dominokit as dk
import public
from dominokit import env, sounds, words
from tables import FORMAT_1_SAVE, GAMES

RULES = dk.Block(hand=3, target=0)
GAME = dk.Game(RULES, 2, seed=1)
VIEW, MOVE = GAME.view(GAME.to_play), GAME.legal_moves()[0]
SEATS = ["first", "random"]


def endless(item):
    for _ in range(1 << 21):
        yield item
    pytest.fail("an endless iterable was read without limit")


def bad_values():
    """No number here is both allowed and slow: those are in test_limits.py."""
    numbers = [0, -1, 256, 2**32 + 1, 2**63, 2**64, -(2**63) - 1, 10**5000, -(10**5000), True]
    fractions = [0.5, -1.5, 1e308, float("nan"), float("inf"), 1j]
    texts = [
        "",
        " ",
        "x",
        "\0",
        "\ud800",
        "\ud800.csv",
        "a\0.csv",
        "a\0.png",
        "{0}",
        "9" * 5000,
        b"",
        b"\xff",
    ]
    empty = [None, (), [], {}, set(), iter(()), np.zeros(0)]
    items = [None, -1, 10**5000, float("nan"), "\ud800", [], object()]
    lists = [[item, item] for item in items]
    tables = [{1: 2}, {"x": None}, defaultdict(int, {"LANG": 1, "seat.you": 1, "lay": 1})]
    others = [object(), int, np.zeros((2, 2)), np.array(1.5), range(10**30), endless(0)]
    ours = [RULES, GAME, VIEW, dk.DRAW]
    return [*numbers, *fractions, *texts, *empty, *lists, *tables, *others, *ours]


def first_legal(view, rng):
    return view.legal_moves()[0]


def started(environment):
    environment.reset(seed=0)
    return environment


def vector():
    return started(env.VectorEnv(dk.Block(), [None, "first"], 2))


def pettingzoo():
    return started(env.aec(dk.Block(), 2))


#: How to make one of each class that has a method with parameters.
INSTANCES = {
    **{game.__name__: game for game in GAMES},
    "Block": lambda: RULES,
    "Rules": lambda: RULES,
    "Game": lambda: GAME,
    "View": lambda: VIEW,
    "Position": GAME.position,
    "Model": lambda: dk.Model.linear(RULES, {"pips": 1}),
    "Move": lambda: dk.DRAW,
    "Lay": lambda: MOVE,
    "Tile": lambda: dk.Tile(6, 4),
    "Transcript": lambda: dk.Transcript.of(GAME),
    "Review": lambda: dk.review(GAME, 0, playouts=2),
    "Stream": lambda: dk.Stream(0),
    "Simulation": lambda: dk.simulate(RULES, SEATS, games=2, first_seed=0),
    "Match": lambda: dk.match(RULES, SEATS, deals=2, seed=0),
    "Tournament": lambda: dk.tournament(RULES, SEATS, deals=2, seed=0),
    "Comparison": lambda: dk.compare(RULES, RULES, SEATS, games=2, seed=0),
    "Ratings": lambda: dk.ratings(GOOD["files"]),
    "batched": lambda: dk.batched(lambda views, rngs: [MOVE]),
    "env.Encoding": lambda: env.Encoding(RULES, 2),
    "env.VectorEnv": vector,
    "env.aec()": pettingzoo,
    "sounds.Sounds": lambda: sounds.Sounds(muted=True),
    "words.Words": words.Words,
}

#: A good value for each parameter that has no default, or whose default is slow or unseeded.
GOOD = {
    **dict.fromkeys(("rules", "before", "after"), RULES),
    **dict.fromkeys(("seats", "players", "games", "deals", "num_envs", "playouts", "samples"), 2),
    **dict.fromkeys(("seed", "seat", "place", "index"), 0),
    **dict.fromkeys(("end", "set", "touching", "open", "stop", "count", "gap"), 6),
    **dict.fromkeys(("game", "position"), GAME),
    **dict.fromkeys(("name", "tag", "flag", "template"), "ja"),
    **dict.fromkeys(("choose", "policy"), first_legal),
    "threads": 1,
    "view": VIEW,
    "command": "no-such-bot",
    "data": VIEW.to_dict(),
    "views": [VIEW],
    "move": MOVE,
    "rng": dk.Stream(0),
    "tile": "6-4",
    "hand": ["6-4"],
    "hands": [["6-4"], ["6-1"]],
    "items": [1, 2],
    "text": "d",
    "save": FORMAT_1_SAVE,
    "key": "seat.you",
    "kind": "lay",
    "reason": "save_empty",
    "error": dk.BadSave("save_empty"),
    "args": ["deal", "--seed", "1"],
    "env": {},
    "agent": "player_0",
    "features": ["pips"],
    "layers": [([[1]], [0])],
    "weights": {"pips": 1},
    "path": "mine.safetensors",
    "files": "club.csv",
}
#: Where a parameter's name means something else.
GOOD_FOR = {
    **{name: {"seats": SEATS} for name in ("simulate", "match", "compare")},
    **{game.__name__: {"set": 9, "hand": 5, "count": "net"} for game in GAMES},
    "train": {"seconds": 1},
    "analyse": {"players": None},
    "Expert": {"model": dk.Model.linear(RULES, {"pips": 1})},
    "read_tiles": {"text": "6-4"},
    "Transcript.parse": {"text": "game: block\nleader: 1"},
    "env.Encoding.state": {"games": [GAME]},
    "preset": {"name": "cuban"},
    "tournament": {"players": SEATS},
    "named": {"game": "block"},
    "cli.choose_language": {"flag": None},
    "env.Encoding.move": {"action": env.Encoding(RULES, 2).action(VIEW, MOVE)},
    "env.VectorEnv.actions_of": {"player": "first"},
    "env.VectorEnv.set_player": {"seat": 1, "player": "first"},
    "env.VectorEnv.step": {"actions": vector().actions_of("first")},
}

#: Python's own words, which show that a value got past the checks.
FROM_DEEP_INSIDE = re.compile(
    r"not (iterable|subscriptable|callable|supported between)|unhashable|unsupported operand"
    r"|has no len|bytes-like|NoneType' object is not [^a]|cannot unpack|\{[a-z_]+\}"
)


@cache
def callables():
    """All that takes an argument. A method's name is its class's, a dot, and its own."""
    found = public.exported()
    classes = {name: value for name, value in found.items() if inspect.isclass(value)}
    for name, cls in (classes | {"env.aec()": type(pettingzoo())}).items():
        found |= {f"{name}.{each}": getattr(cls, each, None) for each in public.members(cls)}
    signatures = {name: public.signature(value) for name, value in found.items()}
    return {name: each for name, each in signatures.items() if each and each.parameters}


def call(name, arguments):
    owner, _, method = name.rpartition(".")
    function = getattr(INSTANCES[owner](), method) if owner in INSTANCES else EXPORTED[name]
    parameters = callables()[name].parameters
    by_place = [n for n, each in parameters.items() if each.kind == Parameter.POSITIONAL_ONLY]
    by_name = {n: value for n, value in arguments.items() if n not in by_place}
    return function(*(arguments[n] for n in by_place if n in arguments), **by_name)


def good_arguments(name):
    good = GOOD | GOOD_FOR.get(name, GOOD_FOR.get(name.rpartition(".")[2], {}))
    if name == "env.aec().step":
        good["action"] = pettingzoo().last()[0]["action_mask"].argmax()
    parameters = callables()[name].parameters.values()
    needed = [p for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD]
    if is_a_record(name):
        return {each.name: 0 for each in needed}
    return {
        each.name: good[each.name] for each in parameters if each in needed or each.name in good
    }


def is_a_record(name):
    """Whether it is a class of results, which holds whatever it is given."""
    cls = EXPORTED.get(name)
    checks = hasattr(cls, "__post_init__") or cls in (dk.Deal, dk.Rules)
    is_plain = hasattr(cls, "__dataclass_fields__") or hasattr(cls, "_fields")
    return cls is dk.Interrupted or (is_plain and not checks)


def fault(name, arguments, takes_a_path):
    try:
        call(name, arguments)
    except (TypeError, dk.DominoError) as error:
        is_clear = 10 < len(str(error)) < 1000 and not FROM_DEEP_INSIDE.search(str(error))
        return None if is_clear else f"unclear: {str(error)[:100]!a}"
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt):
            raise
        if not (takes_a_path and isinstance(error, OSError)):
            return type(error).__name__
    return None


EXPORTED = public.exported()


@pytest.mark.parametrize("name", sorted(set(callables()) - {"Rules", "Program.__call__"}))
def test_a_bad_argument_is_refused_clearly(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    INSTANCES["Model"]().save(GOOD["path"])
    (tmp_path / GOOD["files"]).write_text("winner,loser\nAnn,Ben\nBen,Ann\n")
    good, faults = good_arguments(name), defaultdict(list)
    call(name, good)
    for parameter in callables()[name].parameters:
        for index, value in enumerate(bad_values()):
            # `int` is callable, and whatever a callback raises is passed on.
            if (parameter, value is int) == ("report", True):
                continue
            if found := fault(
                name, good | {parameter: value}, parameter in ("out", "plot", "path", "files")
            ):
                faults[f"{parameter}: {found}"].append(index)
    assert not faults, "\n".join(f"{found} for bad_values(){at}" for found, at in faults.items())


@pytest.mark.parametrize("detail", ["tile", "place", "game", "action", "env", "number"])
def test_an_error_takes_any_details(detail):
    for value in bad_values():
        assert dk.DominoError("mine", **{detail: value}).details[detail] is value


def test_the_base_class_of_rules_says_what_to_call():
    for value in bad_values():
        with pytest.raises(TypeError, match="name a game"):
            dk.Rules(set=value)
