"""Knowing a player again in another process: by its code, its data and the files that it names."""

import dis
import os
import re
import shutil
import site
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copyreg import dispatch_table
from hashlib import file_digest, sha256
from importlib import import_module
from importlib.util import resolve_name
from io import IOBase
from itertools import islice, pairwise
from pathlib import Path
from threading import Lock, RLock
from types import CodeType, FunctionType, MappingProxyType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from .._base.errors import RunError
from .expert import ModelPlayer
from .player import Player
from .program import Program

_MOST_FILES_IN_A_FOLDER = 1000
_FILE_NAME = re.compile(r".{1,1000}\.[A-Za-z]\w{0,11}")
_LOCKS = type(Lock()), type(RLock())
_METHODS = FunctionType, staticmethod, classmethod, property


def fingerprint(player: Player) -> list[str] | None:
    """A hash of the player, and one for each file that it names. None if it cannot be told."""
    if isinstance(player, str | ModelPlayer):
        # Their names say it all.
        return []
    reader = _Reader()
    try:
        whole = reader.digest(player)
        return [each.hex()[:32] for each in (whole, *map(_file_digest, sorted(reader.files)))]
    except Exception:
        # A user's object may refuse to be read in any way, and can play none the less.
        return None


def check_unchanged(name: str, was: list[str] | None, now: list[str] | None, out: Path) -> None:
    """A file that was not there before is one that the player has written, such as its log."""
    if was is None or now is None:
        raise RunError("player_unknown", player=name, path=str(out))
    if not set(was) <= set(now):
        raise RunError("player_changed", player=name, path=str(out))


class _Reader:
    """Follows what pickle would store, and also code, which pickle only names."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        #: By `id`. Each value is kept, so that no other takes its number.
        self._seen: dict[int, tuple[object, bytes]] = {}
        self._depth = 0

    def digest(self, value: Any) -> bytes:
        if type(value) is str and _FILE_NAME.fullmatch(value) and os.path.isfile(value):
            self.files.add(value)
        if type(value) in (str, int, float, complex, bool) or value is None:
            return sha256(ascii(value).encode()).digest()
        if type(value) in (bytes, bytearray):
            return sha256(b"b" + sha256(value).digest()).digest()
        if id(value) not in self._seen:
            # What holds itself finds how deep it lies in its own place.
            self._seen[id(value)] = value, self.digest(f"at depth {self._depth}")
            self._depth += 1
            parts = b"".join(map(self.digest, self._parts(value)))
            self._depth -= 1
            self._seen[id(value)] = value, sha256(parts).digest()
        return self._seen[id(value)][1]

    def _parts(self, value: Any) -> Iterable[object]:
        kind = type(value)
        if kind in (list, tuple):
            return kind.__name__, *value
        if kind in (dict, MappingProxyType):
            return "dict", *(each for pair in value.items() for each in pair)
        if kind in (set, frozenset):
            # Their order differs from process to process.
            return "set", *sorted(map(self.digest, value))
        if isinstance(value, Program):
            self.files.update(_files_named_by(value._words))
            return "program", value._command
        if isinstance(value, ModelPlayer):
            return "model", value.name
        if isinstance(value, os.PathLike) and os.path.isfile(value):
            self.files.add(os.fspath(value))
        return _parts_of_code(value) or _parts_of_object(value)


def _parts_of_code(value: Any) -> tuple[object, ...] | None:
    match value:
        case CodeType():
            arguments = value.co_argcount, value.co_kwonlyargcount, value.co_varnames
            return (
                value.co_code,
                value.co_exceptiontable,
                value.co_consts,
                value.co_names,
                arguments,
            )
        case FunctionType():
            return _parts_of_function(value)
        case MethodType():
            # Such as `random.choice`, whose generator is seeded afresh in each process.
            return _in_a_library(value) or (value.__func__, value.__self__)
        case staticmethod() | classmethod():
            return type(value), value.__func__
        case property():
            return "property", value.fget, value.fset
        case ModuleType():
            return _library(value.__name__) or ("module", _members(value))
        case type():
            return _library(value.__module__, value.__qualname__) or (
                value.__bases__,
                _members(value),
            )
    return None


def _parts_of_function(function: FunctionType) -> tuple[object, ...]:
    if named := _in_a_library(function):
        return named
    cells = []
    for cell in function.__closure__ or ():
        with suppress(ValueError):
            cells.append(cell.cell_contents)
    given = cells, function.__defaults__, function.__kwdefaults__, vars(function)
    space, code = function.__globals__, function.__code__
    if library := _library(space.get("__name__"), code.co_qualname):
        return library, given
    return code, given, list(_used_by(code, space))


def _used_by(code: CodeType, space: dict[str, Any]) -> Iterator[object]:
    """The globals that it reads, and the modules that it imports when it is called."""
    constants: list[Any] = []
    for each, following in pairwise(dis.get_instructions(code)):
        if each.opname in ("LOAD_GLOBAL", "LOAD_NAME") and each.argval in space:
            yield _part_read(space[each.argval], following)
        elif each.opname in ("LOAD_CONST", "LOAD_SMALL_INT"):
            constants.append(each.argval)
        elif each.opname == "IMPORT_NAME":
            level, names = constants[-2:]
            name = resolve_name("." * level + each.argval, space.get("__package__"))
            for module in (name, *(f"{name}.{inner}" for inner in names or ())):
                with suppress(ImportError):
                    yield import_module(module)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _used_by(inner, space)


def _part_read(value: object, following: dis.Instruction) -> object:
    """For `args.depth`, only that: the script's `args.resume` is no part of the player."""
    is_own_module = isinstance(value, ModuleType) and not _library(value.__name__)
    is_attribute = following.opname in ("LOAD_ATTR", "LOAD_METHOD")
    if is_attribute and (is_own_module or type(value) in (Namespace, SimpleNamespace)):
        return vars(value).get(following.argval, value)
    return value


def _members(owner: type | ModuleType) -> dict[str, object]:
    """Without Python's own notes, such as the file's name."""
    return {
        name: value
        for name, value in sorted(vars(owner).items())
        if isinstance(value, _METHODS) or not name.startswith(("__", "_abc_"))
    }


def _parts_of_object(value: Any) -> tuple[object, ...]:
    kind = type(value)
    is_file = isinstance(value, IOBase)
    if isinstance(value, _LOCKS) or (is_file and (value.closed or not value.readable())):
        return (kind,)
    if is_file and hasattr(value, "name"):
        return kind, Path(value.name)
    if kind.__name__ == "NpzFile":
        # NumPy's open archive of weights cannot be pickled.
        return kind, dict(value)
    if hasattr(kind, "__dlpack__") and hasattr(kind, "detach"):
        # A pickle of PyTorch's tensor holds its address.
        return kind, value.detach().cpu().numpy()
    reduced = dispatch_table[kind](value) if kind in dispatch_table else value.__reduce_ex__(4)
    if not isinstance(reduced, str):
        return (*reduced[:3], *(items and list(items) for items in reduced[3:5]))
    if hasattr(value, "__wrapped__"):
        return kind, value.__wrapped__
    if library := _library(getattr(value, "__module__", None) or kind.__module__, reduced):
        return library
    return kind, reduced, vars(value)


def _in_a_library(value: FunctionType | MethodType) -> tuple[object, ...] | None:
    is_public = getattr(sys.modules.get(value.__module__), value.__name__, None) is value
    return _library(value.__module__, value.__name__) if is_public else None


def _library(module: str | None, name: str = "") -> tuple[object, ...] | None:
    """What stands for a name in installed code, which is too large to follow. None for the rest."""
    package = (module or "").partition(".")[0]
    file = getattr(sys.modules.get(module or ""), "__file__", None)
    is_standard = package in sys.stdlib_module_names and (
        not file or Path(file).is_relative_to(Path(os.__file__).parent) or file.endswith(".so")
    )
    if is_standard or package == "dominokit":
        return module, name
    folders = *site.getsitepackages(), site.getusersitepackages()
    if file and (not file.endswith(".py") or any(map(Path(file).is_relative_to, folders))):
        version = getattr(sys.modules.get(package), "__version__", None)
        return module, name, str(version), _digest_of_contents(file)
    return None


def _files_named_by(words: list[str]) -> Iterator[str]:
    """The program, and whatever an argument names: `x`, `--weights=x`, `-m x` or `x:function`."""
    if program := shutil.which(words[0]):
        yield program
    for before, word in pairwise(words):
        for name in filter(None, {word, *re.split(r"[\s=,:]", word)}):
            module = name.replace(".", os.sep)
            yield from filter(os.path.isfile, (name, f"{module}.py"))
            if os.path.isdir(folder := module if before == "-m" else name):
                yield from _files_in(folder)


def _files_in(folder: str) -> list[str]:
    found = list(islice(Path(folder).rglob("*"), _MOST_FILES_IN_A_FOLDER + 1))
    if len(found) > _MOST_FILES_IN_A_FOLDER:
        raise OverflowError(folder)
    return [str(each) for each in found if each.is_file() and "__pycache__" not in each.parts]


def _file_digest(name: str) -> bytes:
    return sha256(os.fsencode(os.path.basename(name)) + _digest_of_contents(name)).digest()


def _digest_of_contents(name: str) -> bytes:
    with open(name, "rb") as file:
        return file_digest(file, "sha256").digest()
