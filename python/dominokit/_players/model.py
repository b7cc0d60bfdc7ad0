"""Players that are data: the engine scores each move by its features, and takes the best."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import islice
from numbers import Real
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias

from .. import _core
from .._base.checks import check_type, is_list
from .._base.errors import BadModel
from .._core import View
from .._game.rules import Rules, checked_rules
from .._game.tiles import Tile
from ..limits import MOST_MODEL_BYTES, MOST_MODEL_LAYERS, WIDEST_MODEL

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from numpy.typing import NDArray as Array
else:
    # NumPy is loaded only when arrays are asked for.
    from collections.abc import Sequence as Array

    ArrayLike = Any

SUFFIX = ".safetensors"

TrunkUse: TypeAlias = Literal["moves", "chances", "none"]


class Evaluation(NamedTuple):
    """What a model makes of a view."""

    #: For each of `view.legal_moves()`.
    scores: Array[Any]
    #: Each seat's chance of winning the game. None from a model with no trunk.
    win_chances: tuple[float, ...] | None
    #: As `view.chances()`, which is what a model with no trunk gives.
    chances: dict[Tile, tuple[float, ...]]


class Model:
    """A network that scores a move from its named `features`. It plays any table of its game.

    `layers` are `(weight, bias)` pairs, shaped as in PyTorch's `Linear`. ReLU comes between them,
    and the last has one output.
    """

    def __init__(
        self, rules: Rules, features: Iterable[str], layers: Iterable[tuple[ArrayLike, ArrayLike]]
    ) -> None:
        game, names = checked_rules(rules).game, checked_names(features)
        check_type("layers", layers, Iterable, "a list of pairs")
        tensors = [_tensors(pair) for pair in islice(layers, MOST_MODEL_LAYERS + 1)]
        self._native = _core.NativeModel(game, names, tensors)

    @classmethod
    def linear(cls, rules: Rules, weights: Mapping[str, float]) -> Self:
        """The model whose score is the sum of the named features, each times its weight."""
        is_mapping = isinstance(weights, Mapping)
        if not is_mapping or not all(isinstance(weight, Real) for weight in weights.values()):
            raise TypeError('weights must map features to numbers, such as {"pips": 1}')
        # A whole number can be too large for a float. The engine refuses the infinity.
        values = [float(max(min(weight, 1e300), -1e300)) for weight in weights.values()]
        layer = ([1, len(values)], values), ([1], [0.0])
        game, names = checked_rules(rules).game, checked_names(weights)
        return cls._of(_core.NativeModel(game, names, [layer]))

    @classmethod
    def learned(cls, rules: Rules) -> Self:
        """The model that plays this game as `learned`."""
        return cls._of(_core.NativeModel.learned(rules))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The model in a file. Loading runs no code, and `BadModel` says what is wrong."""
        # Imported late, since pathlib would add a tenth to the time of every start.
        from .._base.files import checked_path

        with open(checked_path(path), "rb") as file:
            return cls._from_bytes(file.read(MOST_MODEL_BYTES + 1))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a safetensors file. A crash leaves the old file or the new one."""
        from .._base.files import replacing, writable_path

        with replacing(writable_path(path)) as file:
            file.write(self._native.to_bytes())

    @property
    def game(self) -> str:
        return self._native.game

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(self._native.features)

    @property
    def layers(self) -> tuple[tuple[Array[Any], Array[Any]], ...]:
        """A copy of each layer's weight and bias."""
        layers = self._native.layers
        return tuple(
            (_array(weight).reshape(len(bias), -1), _array(bias)) for weight, bias in layers
        )

    @property
    def trunk(self) -> TrunkUse:
        """What it uses a trunk for: its moves and its chances, only its chances, or nothing."""
        return self._native.trunk

    @property
    def made(self) -> dict[str, Any] | None:
        """How `train` made it, as its file records."""
        try:
            made = json.loads(self._native.made or "null")
        except (ValueError, RecursionError):
            return None
        return made if isinstance(made, dict) else None

    @cached_property
    def name(self) -> str:
        """What results call it: `model:` and a hash of its game, features and weights."""
        from hashlib import sha256

        facts = json.dumps(
            [self.game, self.features, self._native.layers + self._native.trunk_layers]
        )
        return f"model:{sha256(facts.encode()).hexdigest()[:12]}"

    def scores(self, view: View) -> Array[Any]:
        """The score of each of `view.legal_moves()`."""
        return _array(self._native.scores(_checked_view(view)))

    def evaluate(self, view: View) -> Evaluation:
        """Which move, who will win and who holds what, at any moment of a round."""
        self._native.check_game(_checked_view(view).rules)
        answers = self._native.answers(view)
        scores = self.scores(view) if view.to_play == view.seat else _array([])
        if answers is None:
            return Evaluation(scores, None, view.chances())
        wins, holders = answers
        return Evaluation(scores, tuple(wins), {Tile(tile): tuple(each) for tile, each in holders})

    @staticmethod
    def feature_names(rules: Rules) -> tuple[str, ...]:
        """Every feature that the game has. A later version may add more."""
        return tuple(_core.feature_names(rules))

    @staticmethod
    def features_of(view: View, features: Iterable[str] | None = None) -> Array[Any]:
        """A row for each of `view.legal_moves()`, with a column for each feature named, or all."""
        rules = _checked_view(view).rules
        names = _core.feature_names(rules) if features is None else checked_names(features)
        return _array(_core.feature_rows(view, names)).reshape(len(view.legal_moves()), len(names))

    @classmethod
    def _from_bytes(cls, file: bytes) -> Self:
        """Stored pickles call this by name."""
        return cls._of(_core.NativeModel.from_bytes(file))

    @classmethod
    def _of(cls, native: _core.NativeModel) -> Self:
        model = cls.__new__(cls)
        model._native = native
        return model

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Model) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        widths = [len(self.features), *(len(bias) for _, bias in self._native.layers)]
        trunk = "" if self.trunk == "none" else f", with a trunk for its {self.trunk}"
        return f"<Model {self.name} for {self.game}, {'-'.join(map(str, widths))}{trunk}>"

    def __reduce__(self) -> tuple[Callable[[bytes], "Model"], tuple[bytes]]:
        return Model._from_bytes, (self._native.to_bytes(),)


def checked_names(features: Iterable[str]) -> list[str]:
    names = list(islice(features, WIDEST_MODEL + 1)) if is_list(features) else []
    if not is_list(features) or not all(isinstance(name, str) for name in names):
        raise TypeError('features must be a list of names, such as ["pips"]')
    if len(names) > WIDEST_MODEL:
        raise BadModel("model_width", width=f"{len(names)}+", most=WIDEST_MODEL)
    return [name.encode(errors="replace").decode() for name in names]


def _checked_view(view: View) -> View:
    check_type("view", view, View, "a View, such as game.view(0)")
    return view


def _array(values: list[float]) -> Array[Any]:
    import numpy as np

    return np.array(values, np.float32)


def _tensors(pair: Any) -> tuple[Any, Any]:
    import numpy as np

    try:
        weight, bias = map(np.asarray, pair)
        if weight.dtype.kind not in "fiub" or bias.dtype.kind not in "fiub":
            raise ValueError(weight.dtype, bias.dtype)
    except (TypeError, ValueError) as error:
        raise TypeError("each layer must be a weight and a bias, as arrays of numbers") from error
    # The engine refuses a larger array by its shape alone.
    first, second = ((each.shape, each.flat[: WIDEST_MODEL**2].tolist()) for each in (weight, bias))
    return first, second
