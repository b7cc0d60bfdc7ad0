"""The body of a request, checked field by field."""

import json
from typing import Any, TypeVar

from .._base.errors import BadValue

_T = TypeVar("_T")


class Fields:
    def __init__(self, body: bytes) -> None:
        try:
            found = json.loads(body)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict):
            raise BadValue("request_not_json")
        self._found: dict[str, Any] = found

    def need(self, key: str, kind: type[_T]) -> _T:
        value = self._found.get(key)
        if type(value) is not kind:
            raise BadValue("request_field", key=key)
        return value

    def get(self, key: str, kind: type[_T]) -> _T | None:
        return None if self._found.get(key) is None else self.need(key, kind)

    def texts(self, key: str) -> list[str]:
        items = self.get(key, list) or []
        if not all(isinstance(item, str) for item in items):
            raise BadValue("request_field", key=key)
        return items
