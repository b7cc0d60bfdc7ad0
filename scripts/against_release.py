"""Plays this tree's expert against that of another install, which is asked for its moves by saves.

    python scripts/against_release.py OTHER/.venv/bin/python block 4 4000 teams=true target=0

With `--beside NAME` each instead meets that player on the same deals, and the two are compared.
With `--partner` too, that player also sits opposite.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, stdev

import dominokit as dk

#: Neither tuning nor training has seen the seeds from here on.
FIRST_SEED = 1_000_000_000
ANSWERING = """
import sys, dominokit as dk
for save in sys.stdin:
    print(dk.computer_move(dk.decode(save), "expert"), flush=True)
"""

Chooser = Callable[[dk.Game], dk.Move | str | None]


@cache
def other_expert(python: str) -> Chooser:
    other = subprocess.Popen(
        [python, "-I", "-c", ANSWERING], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )

    def choose(game: dk.Game) -> str:
        assert other.stdin and other.stdout
        print(dk.encode(game), file=other.stdin, flush=True)
        return other.stdout.readline().strip()

    return choose


def outcome(game: dk.Game, held: range, own: Chooser, others: Chooser) -> tuple[float, float]:
    """The share of the win that the seats `held` take, and their lead in points."""
    while moves := game.legal_moves():
        choose = own if game.to_play in held else others
        game = game.play(moves[0] if len(moves) == 1 else choose(game))
    if game.rules.options().get("teams"):
        held = range(held[0] % 2, 4, 2)
    rest = [total for seat, total in enumerate(game.totals) if seat not in held]
    lead = fmean(game.totals[seat] for seat in held) - fmean(rest)
    won = fmean(seat in held for seat in game.winners)
    return won, -lead if game.rules.lowest_wins else lead


def play_deal(args: argparse.Namespace, rules: dk.Rules, deal: int) -> tuple[float, float]:
    game = dk.Game(rules, args.seats, seed=FIRST_SEED + deal)
    own, other = partial(dk.computer_move, player=args.player), other_expert(args.python)
    is_alone = args.partner or not rules.options().get("teams")
    step = args.seats if args.beside and is_alone else 2
    results = []
    for held in (range(first, args.seats, step) for first in range(step)):
        if args.beside:
            rest = partial(dk.computer_move, player=args.beside)
            new, old = outcome(game, held, own, rest), outcome(game, held, other, rest)
            results.append((new[0] - old[0], new[1] - old[1]))
        else:
            results.append(outcome(game, held, own, other))
    return fmean(won for won, _ in results), fmean(lead for _, lead in results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the other install's interpreter")
    parser.add_argument("game", help="or a preset")
    parser.add_argument("seats", type=int, choices=(2, 4, 6, 8))
    parser.add_argument("deals", type=int)
    parser.add_argument("options", nargs="*", metavar="OPTION=JSON")
    parser.add_argument("--player", default="expert", help="this tree's player")
    parser.add_argument("--beside", metavar="NAME")
    parser.add_argument("--partner", action="store_true")
    args = parser.parse_args()
    options = dict(option.split("=") for option in args.options)
    named = dk.Rules.preset if args.game in dk.Rules.presets() else dk.Rules.named
    rules = named(args.game, **{name: json.loads(text) for name, text in options.items()})
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(play_deal, args, rules), range(args.deals)))
    print(f"{rules!r}, {args.deals:,} deals, {args.player} beside {args.beside or 'the other'}")
    for name, values, form in zip(
        ("wins", "lead"), zip(*results, strict=True), (".1%", ".1f"), strict=True
    ):
        mean, reach = fmean(values), 1.96 * stdev(values) / len(values) ** 0.5
        print(f"  {name}: {mean:{form}} ({mean - reach:{form}} to {mean + reach:{form}})")


if __name__ == "__main__":
    main()
