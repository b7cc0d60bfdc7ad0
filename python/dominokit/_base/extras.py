"""Packages that only some features need."""

import importlib
from types import ModuleType

from .errors import MissingExtra


def require(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(
            "missing_extra", package=module.partition(".")[0], extra=extra
        ) from error
