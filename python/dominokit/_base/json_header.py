"""How JSON output says which format it has, and what wrote it."""

from .._core import VERSION


def json_header() -> dict[str, object]:
    return {"format": 1, "generator": f"domino {VERSION}"}
