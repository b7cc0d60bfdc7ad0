"""A pickle names the module that defined each class and function. These names keep old ones valid.

When something public moves to another file, add the old module here.
"""

import sys
from importlib import import_module

_NOW_IN_THE_PACKAGE = (
    "_batched _codec _errors _facts _laid_tile _rules _search _tile _simulation "
    "_simulation.compare _simulation.match _simulation.simulate _simulation.sprt "
    "_simulation.standing _simulation.tournament"
)
#: Each former module, with the public module that has its names.
_MOVED = dict.fromkeys(_NOW_IN_THE_PACKAGE.split(), "dominokit") | {"_names": "dominokit.words"}


def keep_old_names() -> None:
    sys.modules.update({f"dominokit.{old}": import_module(new) for old, new in _MOVED.items()})
