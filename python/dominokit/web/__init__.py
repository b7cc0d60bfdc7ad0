"""The browser table, which `domino serve` runs. It has no public names."""

__all__: list[str] = []
