"""Train the models that play as `learned`, into rust/engine/models.

It trains for a count of decisions, so it makes the same files on any machine, and it goes on from
where it was stopped. Afterwards raise `LEARNED_REVISION` and `EXPERT_REVISION`, build again, and
run the benches whose names begin with `learned`.
"""

import argparse
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import dominokit as dk
from dominokit._players.league import SeatLists, checked_lists
from dominokit._runs.execution.runner import Runner
from dominokit._runs.kinds.trainer import Budget, Recipe, Trainer
from dominokit._runs.kinds.training_files import TrainingFiles

ROOT = Path(__file__).resolve().parent.parent
MODELS = ROOT / "rust" / "engine" / "models"
FIRST_REVISION = ROOT / "benches" / "learned-revision-1"
#: People are likelier to play by a rule of thumb, or carelessly, than as a network does.
STRANGERS = ["classic"] * 4 + ["heaviest", "heaviest", "first", "random"]

#: Rules, seats, and the table's share of the training.
Table = tuple[dk.Rules, int, float]


class SecondStage(NamedTuple):
    """More training at a lower rate, most of it at one table."""

    decisions: int
    stressed: Table
    #: Whether the first revision is a frequent opponent.
    has_rival: bool = False


class Schedule(NamedTuple):
    decisions: int
    tables: list[Table]
    #: For `Recipe`. Unless it has `hidden`, training starts from the first revision.
    recipe: dict[str, Any]
    #: Whether that model's hidden layers are first made twice as wide.
    widens: bool = False
    then: SecondStage | None = None


def line_tables(game: type[dk.Rules], **house_rules: Any) -> list[Table]:
    return [
        (game(target=0), 2, 6),
        (game(target=100), 2, 6),
        (game(target=100, teams=True, lead="winner"), 4, 3),
        (game(target=0), 3, 1),
        (game(target=50, count="net", lead="rotate"), 3, 1.5),
        (game(target=100), 4, 1.5),
        (game(target=0, set=9, hand=12), 3, 1),
        (game(target=0, set=12, hand=12, lead="rotate"), 2, 0.5),
        (game(target=50, set=9, no_double="heaviest_hand"), 6, 0.5),
        (game(target=0, set=12), 8, 0.3),
        (game(target=50, tie="against_blocker", **house_rules), 2, 1.5),
    ]


def preset(name: str, share: float, **options: Any) -> Table:
    rules = dk.Rules.preset(name, **options)
    return rules, rules.usual_seats, share


FOR_MOVES = {"trunk": "moves", "play_for": "game"}
FOR_CHANCES = {"trunk": "chances", "play_for": "round", "learning_rate": 0.003}
SCHEDULES = {
    "block": Schedule(90_000_000, [
        *line_tables(dk.Block, pass_points=5),
        (dk.Block(target=0, teams=True), 4, 34),
        (dk.Block(target=0, teams=True, lead="rotate"), 4, 2),
        preset("dominican", 14),
        preset("venezuelan", 3),
        preset("puerto-rican", 3),
        preset("cuban", 6),
        preset("brazilian", 2),
        preset("brazilian", 1, tie="carry"),
        # A game to six-love can take a hundred rounds, and would hold a worker for too long.
        preset("jamaican", 2, target=3),
        preset("jamaican", 0.5),
    ], FOR_MOVES | {"hidden": (32, 16)},
        then=SecondStage(30_000_000, (dk.Block(target=0, teams=True), 4, 120), has_rival=True)),
    "draw": Schedule(20_000_000, [
        *line_tables(dk.Draw, drawing="one"),
        (dk.Draw(), 2, 10),
        preset("dominican-draw", 6),
    ], FOR_MOVES),
    "all-fives": Schedule(20_000_000, [
        *line_tables(dk.AllFives, drawing="one", finish="round", rounding="up"),
        (dk.AllFives(), 2, 12),
        preset("muggins", 6),
    ], FOR_MOVES),
    "fives-and-threes": Schedule(16_000_000, [
        (dk.FivesAndThrees(), 2, 10),
        (dk.FivesAndThrees(teams=True), 4, 4),
        (dk.FivesAndThrees(), 3, 2),
        (dk.FivesAndThrees(hand=7, target=121, lead="winner"), 2, 2),
        (dk.FivesAndThrees(exact=False, out_point=0), 4, 2),
        (dk.FivesAndThrees(target=0), 2, 1),
    ], FOR_MOVES),
    "mexican-train": Schedule(130_000_000, [
        (dk.MexicanTrain(), 4, 14),
        (dk.MexicanTrain(), 2, 2),
        (dk.MexicanTrain(set=9, doubles="chain", mexican="ownFirst"), 3, 1),
        (dk.MexicanTrain(set=9, opening="train", blank=50, dead_double="released"), 4, 1),
        (dk.MexicanTrain(set=15, length="short", doubles="chain"), 8, 1),
        (dk.MexicanTrain(length="short", opening="train", blocked="strict"), 6, 1),
    ], FOR_CHANCES, widens=True, then=SecondStage(130_000_000, (dk.MexicanTrain(), 4, 30))),
    "chicken-foot": Schedule(40_000_000, [
        (dk.ChickenFoot(), 4, 8),
        (dk.ChickenFoot(), 2, 2),
        (dk.ChickenFoot(set=6, toes=6, blank=25), 7, 1),
        (dk.ChickenFoot(set=12, length="short", hand=12), 5, 1),
        (dk.ChickenFoot(set=15, length="short", hand=20, blank=0), 2, 1),
    ], FOR_CHANCES, widens=True),
}  # fmt: skip


def seatings(rules: dk.Rules, seats: int, rival: dk.Model | None) -> list[tuple[list[Any], float]]:
    """Who sits where, and how often: self-play, against strangers or `rival`, and beside one."""
    sides = 2 if rules.options().get("teams") else seats
    opponents = [(STRANGERS, 0.12), *([([rival], 0.45)] if rival else [])]
    against = [
        ([None if seat % sides == own else others for seat in range(seats)], part)
        for others, part in opponents
        for own in (0, sides - 1)
    ]
    rivals = [None, "classic"]
    beside = [([None, rivals, STRANGERS, rivals], 0.06), ([rivals, STRANGERS, rivals, None], 0.06)]
    return [([None] * seats, 0.7), *against, *beside * (sides < seats)]


def dealt_in_turn(
    tables: list[Table], rival: dk.Model | None = None
) -> list[tuple[dk.Rules, SeatLists]]:
    """Games are dealt at each in turn, so one with short games is repeated to get its share."""
    rates = []
    for rules, seats, share in tables:
        moves = dk.simulate(rules, ["classic"] * seats, games=50, first_seed=2**31).moves
        for order, part in seatings(rules, seats, rival):
            rates.append(((rules, checked_lists(rules, order)), share * part / moves))
    whole = sum(rate for _, rate in rates)
    length = min(whole / min(rate for _, rate in rates), 2000)
    repeated = [table for table, rate in rates for _ in range(round(length * rate / whole))]
    return dk.Stream(0).shuffled(repeated)


def widened(rules: dk.Rules, model: dk.Model) -> dk.Model:
    """Each hidden unit twice, with its outputs split unevenly so that the two drift apart."""
    stream, layers = dk.Stream(0), []
    for at, (weight, bias) in enumerate(model.layers):
        if at + 1 < len(model.layers):
            weight, bias = np.concatenate([weight, weight]), np.concatenate([bias, bias])
        if at > 0:
            part = np.reshape([stream.random() for _ in range(weight.size)], weight.shape)
            weight = np.concatenate([weight * part, weight * (1 - part)], axis=1)
        layers.append((weight, bias))
    return dk.Model(rules, model.features, layers)


def train(game: str, folder: Path, threads: int | None) -> dk.Model:
    decisions, tables, recipe, widens, then = SCHEDULES[game]
    rules, start = tables[0][0], dk.Model.load(FIRST_REVISION / f"{game}.safetensors")
    if "hidden" not in recipe:
        recipe = recipe | {"start": widened(rules, start) if widens else start}
    first = Recipe.checked(rules, **recipe)
    trainer = Trainer(dealt_in_turn(tables), first, Budget(decisions=decisions))
    model = finish(trainer, folder / f"{game}.safetensors", threads)
    if not then:
        return model
    second = Recipe.checked(
        rules, start=model, seed=1, learning_rate=0.0012, play_for=recipe["play_for"]
    )
    dealt = dealt_in_turn([*tables, then.stressed], start if then.has_rival else None)
    trainer = Trainer(dealt, second, Budget(decisions=then.decisions))
    return finish(trainer, folder / f"{game}-2.safetensors", threads)


def finish(trainer: Trainer, out: Path, threads: int | None) -> dk.Model:
    files = TrainingFiles(out, trainer)
    if finished := files.take_over(resume=True, overwrite=False):
        return finished
    for _ in trainer.steps(Runner(threads, None, None, None)):
        files.keep_up()
    return trainer.model()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(SCHEDULES))
    parser.add_argument("--threads", type=int)
    parser.add_argument(
        "--work", type=Path, default=ROOT / "target" / "training", help="for checkpoints"
    )
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    for game in args.games or SCHEDULES:
        model = train(game, args.work, args.threads)
        model.save(MODELS / f"{game}.safetensors")
        print(model, flush=True)


if __name__ == "__main__":
    main()
