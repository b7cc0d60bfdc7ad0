"""The one drawing of tiles and tables, for notebooks and the browser. Lengths are in cells.

A cell is half a tile. Each colour is a CSS variable `--dk-*`, with a fallback.
"""

from .pictures import picture, table_svg, tile_svg, view_svg

__all__ = ["picture", "table_svg", "tile_svg", "view_svg"]
