"""Frozen values with keyword fields, which `dataclasses.replace` and its kin take as their own.

Importing and applying `dataclasses` would take a third of a short command's time. So a class here
borrows what that module looks for from a real dataclass, which is made only when someone asks.
"""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self, dataclass_transform


class _Borrowed:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(_as_dataclass(owner), self._name)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Frozen:
    """Each annotated name with a default is a field. A subclass sets them through `vars(self)`."""

    #: Each field's type and default.
    _declared: ClassVar[Mapping[str, tuple[object, object]]] = {}

    def __init_subclass__(cls) -> None:
        own = {
            name: (kind, vars(cls)[name])
            for name, kind in cls.__annotations__.items()
            if name in vars(cls) and "ClassVar" not in str(kind)
        }
        cls._declared = {**cls._declared, **own}

    def _values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._declared}

    def __eq__(self, other: object) -> bool:
        return self._values() == other._values() if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash((type(self).__name__, *self._values().values()))

    def __repr__(self) -> str:
        changed = (f"{n}={v!r}" for n, v in self._values().items() if v != self._declared[n][1])
        return f"{type(self).__name__}({', '.join(changed)})"

    def __replace__(self, **changes: object) -> Self:
        return type(self)(**self._values() | changes)

    if not TYPE_CHECKING:
        __dataclass_fields__ = _Borrowed()
        __dataclass_params__ = _Borrowed()
        __signature__ = _Borrowed()

        def __setattr__(self, name: str, value: object = None) -> NoReturn:
            from dataclasses import FrozenInstanceError

            raise FrozenInstanceError(f"{type(self).__name__} is frozen, so {name} cannot change")

        __delattr__ = __setattr__


@cache
def _as_dataclass(cls: type[Frozen]) -> type:
    from dataclasses import make_dataclass
    from inspect import signature

    fields = [(name, kind, default) for name, (kind, default) in cls._declared.items()]
    twin = make_dataclass(cls.__name__, fields, frozen=True, kw_only=True, repr=False)
    return type(cls.__name__, (twin,), {"__signature__": signature(twin)})
