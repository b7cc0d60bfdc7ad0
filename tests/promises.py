"""What tests/data/promised holds. Run this file to record what is new; it changes nothing old."""

import base64
import inspect
import json
import pickle
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import dominokit as dk
import public
from dominokit import cli, env, words
from dominokit._players.table_game import TableGame
from dominokit.cli import _grammar
from tables import GAMES, QUICK_PLAYERS, ROOT, after, arranged, play_to_the_end, positions, refusal

PROMISED = ROOT / "tests" / "data" / "promised"
HOUSE_RULES = (
    dk.MexicanTrain(set=9, length="short", doubles="chain", mexican="ownFirst"),
    dk.MexicanTrain(set=9, hand=9, blank=50, opening="train", blocked="strict"),
    dk.MexicanTrain(set=15, length="short", dead_double="released"),
    dk.Draw(set=9, reserve=2, lead="winner", count="net", target=100),
    dk.Block(teams=True, count="all", lead="rotate"),
    dk.AllFives(spinner=False, reserve=1, target=100),
    dk.ChickenFoot(set=6, toes=6, blank=25),
)
RULES = (*(game() for game in GAMES), *HOUSE_RULES)
#: With these, every option that only format 3 has is in some save.
FORMAT_3_RULES = (
    *map(dk.Rules.preset, ("venezuelan", "dominican", "puerto-rican", "cuban", "brazilian")),
    dk.Rules.preset("jamaican", without_blank=True, hand=5),
    dk.Draw(set=4, dead_line="ends", target=50),
    dk.AllFives(rounding="each"),
    dk.FivesAndThrees(exact=False, out_point=0, teams=True),
    dk.MexicanTrain(engine="found"),
    dk.ChickenFoot(engine="found"),
)
OTHER_ERRORS = (dk.DominoError, dk.PlayerError, dk.RunError, dk.MissingExtra)
#: What model.safetensors holds.
MODEL = dk.Model(
    dk.Block(), ["pips", "next_stuck"], [([[1, 2], [3, -4]], [0, 1]), ([[1, -0.5]], [2])]
)
#: The call that began rows.csv.partial and rows.csv.checkpoint, when `seed` was the first seed.
RUN = {"rules": dk.Block(), "seats": ["classic", "random"], "games": 40, "seed": 7}
#: Likewise of match.csv and the others, which stopped after this many deals.
OTHER_RUNS = {
    "match": partial(dk.match, dk.Block(), ["classic", "random"], deals=9, seed=7, rows="rounds"),
    "tournament": partial(
        dk.tournament, dk.Block(), ["first", "random", "classic"], deals=3, seed=7
    ),
    "moves": partial(dk.simulate, dk.Draw(), ["classic", "random"], games=9, seed=7, rows="moves"),
    "compare": partial(dk.compare, dk.Draw(), dk.Draw(reserve=2), ["first"] * 2, games=9, seed=7),
}
#: Since 0.2.0. Each has an unfinished file, and a finished one whose name ends in "-whole".
LATER_RUNS = {
    "scrambled": partial(dk.match, dk.Block(teams=True), QUICK_PLAYERS, deals=9, seed=7),
    "secret": partial(dk.simulate, dk.Draw(), ["first"] * 2, games=9, seed="walnut", saves=True),
}
DEALS_STORED = 4


def under_way(rules, moves=150):
    names, computers = ["Ann", "花子", "", "😀"], [False, False, True, True]
    *_, game = islice(positions(dk.Game(rules, names, seed=-5, computers=computers)), moves)
    return game


def by_hand():
    game = arranged(dk.Draw(lead="rotate"), "6-6 3-1", "6-3 1-0", boneyard="0-0 2-2")
    return after(game, "6-6@0 6-3@1")


def from_the_middle():
    deal = dk.Deal([["6-6", "3-1"], ["6-3"]], round=3, totals=[40, 97], leader=1)
    return dk.Game(dk.Block(), 2, seed=4, deal=deal, moves="p54.0")


def facts(game):
    """What a save must open to, as JSON holds it."""
    names = "players computers seed phase round to_play move_count hands boneyard open_ends totals"
    found = {name: getattr(game, name) for name in names.split()}
    return json.loads(json.dumps({"rules": repr(game.rules), **found}))


def saves():
    games = {repr(rules): under_way(rules) for rules in (*RULES, *FORMAT_3_RULES)}
    games |= {"arranged": by_hand(), "from the middle": from_the_middle()}
    *_, games["text seed"] = islice(positions(dk.Game(dk.MexicanTrain(), 4, seed="胡桃-1")), 150)
    found = {name: {"save": dk.encode(game), "facts": facts(game)} for name, game in games.items()}
    table = TableGame(under_way(dk.AllFives(), 20), ("human", "human", "expert:50", "random"), 9)
    tables = {
        "table": table,
        "table with a model": replace(table, model_files=(None, None, "/m.safetensors", None)),
    }
    return found | {
        name: {"save": each.encode(), "facts": facts(each.game)} for name, each in tables.items()
    }


def views():
    games = {repr(rules): under_way(rules, 40) for rules in (*RULES[:6], *FORMAT_3_RULES)}
    games |= {"arranged": by_hand(), "from the middle": from_the_middle()}
    told = dk.Transcript.parse("game: draw\nholding 1: 6-5 5-3\nends: 5, 6\nlacks 2: 3\n1: 5-3")
    return {
        name: {"dict": game.view(0).to_dict(), "transcript": str(dk.Transcript.of(game, seat=0))}
        for name, game in games.items()
    } | {"a position": {"dict": told.view(0).to_dict(), "transcript": str(told)}}


def values():
    """What each stored pickle must equal."""
    table = dk.Block(), ["classic", "random"]
    games = {rules().game: under_way(rules()) for rules in GAMES} | {"arranged": by_hand()}
    return {
        **{repr(rules): rules for rules in RULES},
        **{f"game of {name}": game for name, game in games.items()},
        **{f"view of {name}": game.view(1) for name, game in games.items()},
        **{f"table of {name}": game.table for name, game in games.items()},
        "moves": (dk.Lay("6-4", 1), dk.DRAW, dk.PASS, dk.STOP, dk.NEXT),
        "tiles": (dk.Tile(0, 0), dk.Tile(15, 4), dk.LaidTile(6, 4)),
        "deal": by_hand().deal,
        "game from the middle": from_the_middle(),
        "view from the middle": from_the_middle().view(0),
        "view after a redeal": under_way(dk.Rules.preset("cuban"), 9).view(0),
        "records": (games["block"].last_event, games["block"].results),
        "stream": dk.Stream(7),
        "IllegalMove": refusal(dk.IllegalMove, by_hand().play, dk.Lay("5-5", 0)),
        "BadSave": refusal(dk.BadSave, dk.decode, "{}"),
        "BadRules": dk.BadRules("bad_option", option="set", value="7", allowed="6, 9, 12"),
        "BadValue": refusal(dk.BadValue, dk.Tile, "six"),
        "Simulation": dk.simulate(*table, games=5, first_seed=0, saves=True),
        "Match": dk.match(*table, deals=5, first_seed=0),
        "Tournament": dk.tournament(*table, deals=5, first_seed=0),
        "Comparison": dk.compare(dk.Draw(), *table, games=5, first_seed=0),
        "Simulation from a secret": dk.simulate(*table, games=5, seed="walnut", saves=True),
        "Encoding": env.Encoding(dk.Block(), 2),
        "Step": env.VectorEnv(dk.Block(), 2, 2).reset(first_seed=0),
        "VectorEnv": env.VectorEnv(dk.Block(), [None, "first"], 2, episode="round"),
        "VectorEnv under way": vector_under_way(),
        "aec": started_aec(),
        "players": (dk.batched(max), env.array_player(max)),
        "Words": words.Words({"seat.you": "Vous"}),
        "Result": cli.Result(0, "out", "err"),
        "Solution": dk.Solution("win", 3, dk.PASS),
        "Advice": dk.Advice(dk.DRAW, 0.5, (0.4, 0.6), 1.0, (0.0, 2.0), 10),
        "Position": under_way(dk.Draw(), 9).position(),
        "Transcript": dk.Transcript.of(by_hand(), seat=0),
        "BadTranscript": refusal(dk.BadTranscript, dk.Transcript.parse, "game: go"),
        "Review": dk.review(by_hand(), 0, playouts=2),
        "Program": dk.Program("./bot --deep", seconds=2),
        "MoveRows": dk.MoveRows(2, "expert:9"),
        "Encoding 2": env.Encoding(dk.Block(), 2, version=2),
        "Sprt": dk.Sprt(0.1),
        "Model": MODEL,
        "BadModel": refusal(dk.BadModel, dk.Model.linear, dk.Block(), {"luck": 1}),
        "Interrupted": dk.Interrupted(dk.simulate(*table, games=2, first_seed=0)),
        "by public paths": (
            MODEL,
            env.array_player(max),
            dk.simulate(*table, games=2, seed="walnut"),
        ),
        "VectorEnv by public paths": vector_under_way(),
        "aec by public paths": started_aec(),
        **{kind.__name__: kind("mine", detail=1) for kind in OTHER_ERRORS},
    }


def vector_under_way():
    started = env.VectorEnv(dk.Draw(), [None, ["first", "random"]], 2, episode="round")
    started.reset(first_seed=3)
    for _ in range(9):
        started.step(started.actions_of("first"))
    return started


def started_aec():
    started = env.aec(dk.Draw(), ["Ann", "Ben"], reward="score", skip_forced=False)
    started.reset(seed=3)
    return started


def pickled_names():
    """Where a pickle of each public class or function says that it is defined."""
    return {
        f"{name} {value.__module__} {value.__qualname__}"
        for name, value in public.written_in_python().items()
    }


def pickles():
    return {name: base64.b64encode(pickle.dumps(v, 4)).decode() for name, v in values().items()}


def seeded_games():
    found = {}
    for game in GAMES:
        for player in QUICK_PLAYERS:
            end = play_to_the_end(dk.Game(game(), 3, seed=2026), player, player_seed=1)
            found[f"{game.game} {player}"] = {"totals": end.totals, "save": dk.encode(end)}
    return found


def features():
    """For each game's features, a hash of their values over the first moves at each table."""
    found = {}
    for rules in RULES:
        games = islice(positions(dk.Game(rules, 4, seed=11)), 300)
        views = [game.view(game.to_play) for game in games if game.phase == "playing"]
        for name in dk.Model.feature_names(rules):
            values = [dk.Model.features_of(view, [name]).tolist() for view in views]
            hashes = found.setdefault(rules.game, {})
            hashes[name] = sha256(f"{hashes.get(name)} {values}".encode()).hexdigest()[:12]
    return {f"{game} {name} {value}" for game in found for name, value in found[game].items()}


def trunk_answers(format):
    """For each table, what one stored trunk answers in a file of that format."""
    found, file = {}, (PROMISED / "trunk.safetensors").read_bytes()
    for rules in (*RULES, *FORMAT_3_RULES):
        model = relabelled(file, game=rules.game, format=format)
        games = islice(positions(dk.Game(rules, 4, seed=11)), 0, 300, 7)
        seen = [model.evaluate(game.view(1)) for game in games if game.phase == "playing"]
        found[repr(rules)] = [[s.tolist(), wins, list(held.values())] for s, wins, held in seen]
    return found


def hashed(answers):
    return {f"{k} {sha256(json.dumps(v).encode()).hexdigest()[:12]}" for k, v in answers.items()}


def relabelled(file, **changes):
    size = int.from_bytes(file[:8], "little")
    header = json.loads(file[8 : 8 + size])
    label = json.loads(header["__metadata__"]["dominokit"]) | changes
    written = json.dumps(header | {"__metadata__": {"dominokit": json.dumps(label)}}).encode()
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.safetensors")
        path.write_bytes(len(written).to_bytes(8, "little") + written + file[8 + size :])
        return dk.Model.load(path)


def observations():
    """For each version and table, a hash of the first observations and full states."""
    found = set()
    for rules, version in product((*RULES, *FORMAT_3_RULES), (1, 2)):
        games = list(islice(positions(dk.Game(rules, 4, seed=11)), 0, 300, 7))
        cells = env.Encoding(rules, 4, version=version).state(games).astype("<f4").tobytes()
        found.add(f"{version} {rules!r} {sha256(cells).hexdigest()[:12]}")
    return found


def interface():
    """A line for each name, signature, optional parameter, command and flag."""
    lines = set()
    for name, value in public.exported().items():
        lines |= described(name, value)
        if inspect.isclass(value):
            bases = [each.__name__ for each in value.__mro__[1:-1]]
            lines |= {f"{name} is a {base}" for base in bases if base[0] != "_"}
            for member in public.members(value):
                lines |= described(f"{name}.{member}", getattr(value, member, None))
    takes_values = {name: flag.value is not None for name, flag in _grammar.FLAGS.items()}
    for command, about in _grammar.COMMANDS.items():
        lines.add(f"domino {command}{' [SAVE]' * about.takes_save}")
        for flag in (*_grammar.FLAGS, *_grammar.RULE_CHOICES):
            if _grammar.is_allowed(flag, command):
                lines.add(f"domino {command} --{flag}{' VALUE' * takes_values.get(flag, True)}")
    for name, flag in _grammar.FLAGS.items():
        lines |= {f"domino {flag.short} is --{name}"} if flag.short else set()
    return lines


def described(name, value):
    """An optional parameter has a line of its own, so that a new one changes no other line."""
    signature, needed, lines = public.signature(value), [], {name}
    for place, each in enumerate(signature.parameters.values() if signature else ()):
        bare = each.replace(annotation=each.empty)
        if each.default is each.empty:
            needed.append(bare)
        elif each.kind == each.KEYWORD_ONLY:
            lines.add(f"{name} takes {bare}")
        else:
            lines.add(f"{name} takes {bare} at {place}")
    return lines | ({f"{name}{inspect.Signature(needed)}"} if needed else set())


def stored(name):
    return json.loads((PROMISED / f"{name}.json").read_text(encoding="utf-8"))


def stored_lines(name):
    return set((PROMISED / f"{name}.txt").read_text(encoding="utf-8").splitlines())


def record():
    kept = {"saves": saves(), "views": views(), "pickles": pickles(), "games": seeded_games()}
    for name, found in kept.items():
        entries = (
            f"{json.dumps(k)}: {json.dumps(v)}"
            for k, v in (stored(name) | found | stored(name)).items()
        )
        (PROMISED / f"{name}.json").write_bytes(("{\n" + ",\n".join(entries) + "\n}\n").encode())
    listed = {"interface": interface(), "pickled-names": pickled_names(), "features": features()}
    listed |= {"observations": observations(), "whole-answers": hashed(trunk_answers(3))}
    for name, found in listed.items():
        lines = sorted(found | stored_lines(name))
        (PROMISED / f"{name}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    record()
