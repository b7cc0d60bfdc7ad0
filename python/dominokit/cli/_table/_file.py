"""The file that holds the table's game."""

import errno
import os
import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

from ..._base.errors import BadSave, DominoError
from ..._base.files import free_name_beside, os_error, replacing, writable_path
from ..._players.table_game import TableGame
from .._request import read_file


class TableFile:
    def __init__(self, named: str | None, env: Mapping[str, str]) -> None:
        self.is_default = named is None
        self.path = _default_path(env) if named is None else Path(named)
        # Writing replaces the file, which would cut a link.
        self._real = Path(os.path.realpath(self.path))
        self._last_seen = b""

    def load(self) -> TableGame | None:
        """The game in it; None if it is missing or empty."""
        self._last_seen = self._read()
        return TableGame.decode(self._last_seen) if self._last_seen else None

    def save(self, table_game: TableGame) -> None:
        if self._read() != self._last_seen:
            raise DominoError("table_file_changed", path=self.path)
        if self.is_default:
            self._real.parent.mkdir(parents=True, exist_ok=True)
        if self._real.exists() and not os.access(self._real, os.W_OK):
            raise os_error(errno.EACCES, self.path)
        line = f"{table_game.encode()}\n".encode()
        with replacing(writable_path(self._real)) as file:
            file.write(line)
        self._last_seen = line

    def set_aside(self) -> Path:
        """Copy the game to the first free name beside this one."""
        spare = free_name_beside(self.path, "-")
        with replacing(spare) as file:
            file.write(self._last_seen)
        return spare

    def command(self, other: Path | None = None) -> str:
        """What to type to go on with this file's game, or with another's."""
        if other is None and self.is_default:
            return "domino table"
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return join(["domino", "table", "--file", str(other or self.path)])

    def _read(self) -> bytes:
        if not self.path.exists():
            return b""
        if not self.path.is_file():
            raise BadSave("not_a_plain_file")
        return read_file(str(self.path))


def _default_path(env: Mapping[str, str]) -> Path:
    for variable, inside in (
        ("XDG_STATE_HOME", ""),
        ("LOCALAPPDATA", ""),
        ("HOME", ".local/state"),
    ):
        if os.path.isabs(env.get(variable, "")):
            return Path(env[variable], inside, "dominokit", "table.json")
    raise DominoError("no_state_directory")
