"""All that is kept for pickles that were stored earlier. New ones name only public modules."""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_NOW_IN_THE_PACKAGE = (
    "_batched _codec _errors _facts _laid_tile _rules _search _tile _simulation "
    "_simulation.compare _simulation.match _simulation.simulate _simulation.sprt "
    "_simulation.standing _simulation.tournament _runs.compare _runs.match _runs.ratings "
    "_runs.simulate _runs.sprt _runs.standing _runs.tournament _runs.train"
)
#: Each module that is gone, with the one that has its names.
_MOVED = {f"dominokit.{old}": "dominokit" for old in _NOW_IN_THE_PACKAGE.split()} | {
    "dominokit._names": "dominokit.words",
    "dominokit._runs.executors": "dominokit._runs.execution.executors",
    "dominokit._runs.tabular": "dominokit._runs.output.tabular",
}


class _Importer:
    """Python asks it last, so a module that is gone costs nothing until a pickle names it."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name in _MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(getattr, import_module(_MOVED[module.__name__]))


def keep_old_names(package: ModuleType) -> None:
    sys.meta_path.append(_Importer())
    package._players.computer_move = package.computer_move
    package._players.search.analyse = package.analyse
    package._players.model._unpickled = package.Model._from_bytes


def upgrade_environment(state: dict[str, Any]) -> None:
    """Bring the state of a `VectorEnv`, or of what `aec` returns, up to date."""
    if "_by_round" in state:
        state["_switches"] = map(state.pop, ("_by_round", "_by_score", "_skip_forced"))
    if "_switches" in state:
        by_round, by_score, skips = state.pop("_switches")
        state["_settings"] = "round" if by_round else "game", "score" if by_score else "win", skips
    if "_seats" in state:
        state["_lists"] = [[name] for name in state.pop("_seats")]
    if "possible_agents" in state:
        state.setdefault("_opponents", ([], 0))
