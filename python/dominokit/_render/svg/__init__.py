"""Tiles and tables as pictures. The engine's geometry says where each lies, as for the browser.

Lengths are in cells, and a cell is half a tile. Each colour is a CSS variable `--dk-*`, with a
fallback.
"""

from .pictures import picture, table_svg, view_svg

__all__ = ["picture", "table_svg", "view_svg"]
