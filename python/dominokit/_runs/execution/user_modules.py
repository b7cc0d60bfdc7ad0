"""Taking the user's own modules to a cluster, where each run imports a copy of its own.

Dask's `upload_file` would replace a module of the same name that another run is using. Pickling a
module by value would refuse one that holds a lock or an open file, and resend its data each time.
"""

import builtins
import io
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from operator import attrgetter
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any, NamedTuple, Self
from uuid import uuid4

_MOST_RUNS_KEPT = 8
_unpacking = Lock()


class Source(NamedTuple):
    name: str
    path: str
    code: bytes


class Bundle(NamedTuple):
    run: str
    sources: tuple[Source, ...]

    @classmethod
    def of_own_modules(cls) -> Self:
        """The imported files that stand in the current directory, or beside the script."""
        folders, sources = {Path.cwd(), Path(sys.path[0]).absolute()}, []
        for name, module in sys.modules.copy().items():
            path = Path(getattr(module, "__dict__", {}).get("__file__") or "").absolute()
            if path.name == f"{name}.py" and path.parent in folders and name != "__main__":
                with suppress(OSError):
                    sources.append(Source(name, str(path), path.read_bytes()))
        return cls(uuid4().hex, tuple(sources))

    def around(self, task: Callable[[], Any]) -> Callable[[], Any]:
        # It comes with Dask.
        import cloudpickle  # type: ignore[import-untyped]

        return partial(_unpack_and_call, self, cloudpickle.dumps(task))


def _unpack_and_call(bundle: Bundle, task: bytes) -> Any:
    with _unpacking:
        unpacked = _Unpickler(task, _modules_of(bundle)).load()
    return unpacked()


class _Modules:
    """One run's modules. They import each other, and nothing else sees them."""

    def __init__(self, bundle: Bundle) -> None:
        self._run, self.sources = bundle.run, {each.name: each for each in bundle.sources}
        self._loaded: dict[str, ModuleType] = {}

    def load(self, name: str) -> ModuleType:
        if name not in self._loaded:
            source = self.sources[name]
            self._loaded[name] = module = ModuleType(f"{name}_{self._run}")
            own_builtins = vars(builtins) | {"__import__": self._import}
            vars(module).update(__file__=source.path, __builtins__=own_builtins)
            # A dataclass looks its module up while it is made.
            sys.modules[module.__name__] = module
            try:
                exec(compile(source.code, source.path, "exec"), vars(module))
            except BaseException:
                del self._loaded[name]
                raise
            finally:
                del sys.modules[module.__name__]
        return self._loaded[name]

    def _import(self, name: str, *args: Any, **keywords: Any) -> ModuleType:
        return self.load(name) if name in self.sources else __import__(name, *args, **keywords)


_modules_of = lru_cache(_MOST_RUNS_KEPT)(_Modules)


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, modules: _Modules) -> None:
        super().__init__(io.BytesIO(pickled))
        self._modules = modules

    def find_class(self, module: str, name: str) -> Any:
        if module in self._modules.sources:
            return attrgetter(name)(self._modules.load(module))
        found = super().find_class(module, name)
        # How cloudpickle names a module that a function from the script uses.
        return partial(self._module, found) if name == "subimport" else found

    def _module(self, import_module: Callable[[str], ModuleType], name: str) -> ModuleType:
        return self._modules.load(name) if name in self._modules.sources else import_module(name)
