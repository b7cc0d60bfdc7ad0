"""Imports point one way: no module of the package imports from a layer above its own."""

import ast
from importlib.util import resolve_name

from tables import ROOT

PACKAGE = ROOT / "python" / "dominokit"
#: From the bottom up. A module that is not named here is in the lowest layer.
LAYERS = [
    {"_codec", "_save_text", "_players", "words", "_display"},
    {"_phrases", "_sitting", "_table_text", "_svg", "_simulation", "_search"},
    {"env", "sounds"},
    {"web"},
    {"cli"},
    {"__init__", "__main__"},
]
#: A notebook asks a tile for its picture, as the native classes are asked for theirs.
CALLS_BACK = {("_tile", "_svg")}


def layer_of(name):
    return next((at for at, names in enumerate(LAYERS, 1) if name in names), 0)


def imported_by(path):
    package = ".".join(("dominokit", *path.relative_to(PACKAGE).parent.parts))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}".split(".")[1] for alias in node.names)


def test_no_import_points_upwards():
    edges = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), target)
        for path in PACKAGE.rglob("*.py")
        for target in imported_by(path)
    }
    assert ("cli", "words") in edges
    assert {edge for edge in edges if layer_of(edge[0]) < layer_of(edge[1])} == CALLS_BACK
