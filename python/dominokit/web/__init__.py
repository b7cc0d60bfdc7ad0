"""The table in the browser. `domino serve` and `domino site` are its only ways in."""

__all__: list[str] = []
