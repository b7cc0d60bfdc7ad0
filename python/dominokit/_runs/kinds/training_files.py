"""The file of a model in training, and the checkpoint beside it from which training goes on."""

import json
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any

from ... import _core
from ..._base.errors import RunError
from ..._base.files import check_unused, has_contents, replacing
from ..._players.fingerprint import check_unchanged, fingerprint
from ..._players.model import Model
from ..._players.player import kind_of, player_name
from ..output.checkpoint import Checkpoint
from .trainer import Trainer

_FORMAT = 1
_SECONDS_A_SAVE = 2.0


class TrainingFiles:
    def __init__(self, out: Path, trainer: Trainer) -> None:
        self._out, self._checkpoint, self._trainer = out, Checkpoint.path_for(out), trainer
        self._prints = [fingerprint(player) for player in trainer.players]
        # The first step is saved at once, so that there is always something to resume.
        self._saved_at = -inf

    def take_over(self, resume: bool, overwrite: bool) -> Model | None:
        """Go on from the checkpoint, or see that nothing is lost. Gives a finished model."""
        if resume and has_contents(self._checkpoint):
            self._restore()
        elif resume and has_contents(self._out):
            return self._finished()
        elif has_contents(self._checkpoint) and not overwrite:
            raise RunError("unfinished_run", path=str(self._out))
        else:
            check_unused(self._out, overwrite)
            self._checkpoint.unlink(missing_ok=True)
        return None

    def keep_up(self) -> None:
        """Between two steps."""
        if self._trainer.spent == 1:
            self._trainer.model().save(self._out)
            self._checkpoint.unlink(missing_ok=True)
        elif perf_counter() - self._saved_at > _SECONDS_A_SAVE:
            self._save()

    def _save(self) -> None:
        trainer = self._trainer
        state = {"seconds": trainer.seconds, "state": trainer.native.snapshot()}
        kept = {"format": _FORMAT, "run": self._identity(), "fingerprints": self._prints} | state
        with replacing(self._checkpoint) as file:
            file.write(json.dumps(kept).encode())
        trainer.model().save(self._out)
        self._saved_at = perf_counter()

    def _identity(self) -> dict[str, Any]:
        names = [player_name(player) for player in self._trainer.players]
        seated = set(map(kind_of, names))
        revisions = {"learned": _core.LEARNED_REVISION, "expert": _core.EXPERT_REVISION}
        revised = {f"{name}_revision": at for name, at in revisions.items() if name in seated}
        game = {"game": self._trainer.model().game, "players": names}
        return dict(json.loads(json.dumps(game | self._trainer.plan | revised)))

    def _restore(self) -> None:
        trainer, damaged = self._trainer, RunError("checkpoint_damaged", path=str(self._checkpoint))
        try:
            kept = json.loads(self._checkpoint.read_bytes())
            run, seconds, state = dict(kept["run"]), float(kept["seconds"]), str(kept["state"])
            prints = [None if each is None else [*map(str, each)] for each in kept["fingerprints"]]
            is_sound = kept["format"] == _FORMAT and seconds >= 0
        except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
            raise damaged from None
        self._check_same("resume_differs", run, self._identity())
        if not is_sound or len(prints) != len(self._prints):
            raise damaged
        for player, was, now in zip(trainer.players, prints, self._prints, strict=True):
            check_unchanged(player_name(player), was, now, self._out)
        if not state.isascii() or not trainer.native.restore(state):
            raise damaged
        trainer.seconds = seconds

    def _finished(self) -> Model:
        model, planned = Model.load(self._out), self._trainer.model()
        made, wanted = model.made or {}, planned.made or {}
        if not made.get("complete") or not isinstance(made.get("plan"), dict):
            raise RunError("no_record", path=str(self._out))
        self._check_same(
            "nothing_to_resume",
            made["plan"] | {"game": model.game, "players": made.get("players")},
            wanted["plan"] | {"game": planned.game, "players": wanted["players"]},
        )
        # Only a checkpoint has the fingerprints by which a player of the user's own is known.
        for player, known_by in zip(self._trainer.players, self._prints, strict=True):
            if known_by != []:
                raise RunError("player_unknown", player=player_name(player), path=str(self._out))
        return model

    def _check_same(self, reason: str, was: dict[str, Any], now: dict[str, Any]) -> None:
        for key, value in now.items():
            if was.get(key) != value:
                raise RunError(reason, path=str(self._out), key=key, was=was.get(key))
