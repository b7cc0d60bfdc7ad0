"""Train the models that play as `learned`, into rust/engine/models.

It trains for a count of games, so it makes the same files on any machine. Afterwards raise
`LEARNED_REVISION`, build again, and run the benches whose names begin with `learned`.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import dominokit as dk
from dominokit._players.league import Lists, checked_lists
from dominokit._runs.runner import Runner
from dominokit._runs.trainer import Budget, Trainer

MODELS = Path(__file__).resolve().parent.parent / "rust" / "engine" / "models"
#: Each opposing side is drawn from these, and None is the learner itself. People are likelier to
#: play by a rule of thumb, or carelessly, than as a network does.
OPPONENTS = [None] * 6 + ["classic"] * 7 + ["heaviest", "first", "random"]


class Course(NamedTuple):
    games: int
    hidden: tuple[int, ...]
    #: Rules and seats. Games are dealt at each in turn, so one that is repeated weighs more.
    tables: list[tuple[dk.Rules, int]]


def line_tables(game: type[dk.Rules]) -> list[tuple[dk.Rules, int]]:
    """A game to a target has about seven rounds, so single rounds are repeated to keep up."""
    rounds = [(game(target=0), 2), (game(target=0, teams=True), 4)] * 6 + [
        (game(target=0), 3),
        (game(target=0), 4),
        (game(target=0, teams=True, lead="rotate"), 4),
        (game(target=0, set=9, hand=12), 3),
        (game(target=0, set=9, hand=10, teams=True), 4),
        (game(target=0, set=12, hand=12, lead="rotate"), 2),
    ]
    games = [
        (game(target=100), 2),
        (game(target=100, teams=True, lead="winner"), 4),
        (game(target=50, count="net", lead="rotate"), 3),
    ]
    return rounds + games


def presets(*names: str) -> list[tuple[dk.Rules, int]]:
    return [(rules, rules.usual_seats) for rules in map(dk.Rules.preset, names)]


COURSES = {
    "mexican-train": Course(120_000, (48, 16), [
        *[(dk.MexicanTrain(), 4)] * 5,
        (dk.MexicanTrain(), 2),
        (dk.MexicanTrain(set=9, doubles="chain", mexican="ownFirst"), 3),
        (dk.MexicanTrain(set=9, opening="train", blank=50, dead_double="released"), 4),
        (dk.MexicanTrain(set=15, length="short", doubles="chain"), 8),
        (dk.MexicanTrain(length="short", opening="train", blocked="strict"), 6),
    ]),
    "draw": Course(1_200_000, (32, 16), [*line_tables(dk.Draw), *presets("dominican-draw")]),
    "block": Course(5_000_000, (48, 16), [
        *line_tables(dk.Block),
        *[(dk.Block(target=0, teams=True), 4)] * 12,
        *presets("venezuelan", "dominican", "puerto-rican", "cuban", "brazilian"),
        # A game to six-love can take a hundred rounds, and would drown the rest.
        (dk.Rules.preset("jamaican", target=2), 4),
    ]),
    "all-fives": Course(500_000, (32, 16), [
        *line_tables(dk.AllFives),
        *[(dk.AllFives(), 2)] * 3,
        (dk.AllFives(spinner=False, target=100), 2),
    ]),
    "fives-and-threes": Course(500_000, (32, 16), [
        *[(dk.FivesAndThrees(), 2)] * 4,
        *[(dk.FivesAndThrees(teams=True), 4)] * 2,
        (dk.FivesAndThrees(), 3),
        (dk.FivesAndThrees(hand=7, target=121, lead="winner"), 2),
        (dk.FivesAndThrees(exact=False, out_point=0), 4),
        (dk.FivesAndThrees(target=0), 2),
    ]),
    "chicken-foot": Course(100_000, (32, 16), [
        *[(dk.ChickenFoot(), 4)] * 4,
        (dk.ChickenFoot(), 2),
        (dk.ChickenFoot(set=6, toes=6, blank=25), 7),
        (dk.ChickenFoot(set=12, length="short", hand=12), 5),
        (dk.ChickenFoot(set=15, length="short", hand=20, blank=0), 2),
    ]),
}  # fmt: skip


def seatings(rules: dk.Rules, seats: int) -> list[tuple[dk.Rules, Lists]]:
    """The learner's side leads at one, and comes last at the other."""
    sides = 2 if rules.options().get("teams") else seats
    orders = (
        [None if seat % sides == own else OPPONENTS for seat in range(seats)]
        for own in (0, sides - 1)
    )
    return [(rules, checked_lists(rules, order)) for order in orders]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(COURSES))
    for name in parser.parse_args().games or COURSES:
        course = COURSES[name]
        tables = [seated for table in course.tables for seated in seatings(*table)]
        trainer = Trainer(tables, seed=0, hidden=course.hidden)
        for _ in trainer.steps(Budget(None, course.games), Runner(None, None, None, None), None):
            pass
        model = trainer.saved(MODELS / f"{name}.safetensors")
        print(f"{model!r}: {trainer.games:,} games in {trainer.seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
