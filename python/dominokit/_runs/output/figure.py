"""A matplotlib figure that a notebook shows without pyplot."""

import io
import warnings
from typing import BinaryIO

from matplotlib.figure import Figure


class NotebookFigure(Figure):
    def write(self, file: BinaryIO, kind: str) -> None:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")
            self.savefig(file, format=kind, dpi=120)

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.write(file, "png")
        return file.getvalue()
