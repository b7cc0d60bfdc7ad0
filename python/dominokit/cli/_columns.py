"""Plain text in columns that line up by display width."""

from collections.abc import Sequence


def aligned(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """The first `left` columns are set flush left, and the rest flush right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - _width(cell))
        return cell + padding if column < left else padding + cell

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    # Imported late, since English output should not wait for it.
    from rich.cells import cell_len

    return cell_len(text)
