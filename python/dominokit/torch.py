"""A model's twin in PyTorch, to be trained on any device and then played by the engine."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _core
from ._base.checks import check_type
from ._base.extras import require
from ._players.candidates import Candidates
from ._players.model import Model

if TYPE_CHECKING:
    import torch
else:
    torch = require("torch", "torch")

__all__ = ["Twin"]

#: Where the trunk's layers stand. A block has three, and those after the summary are for chances.
_NODE, _TABLE, _BLOCKS, _SUMMARY = 0, 1, (2, 5), 8
#: A rare flag's spread is tiny, and dividing by it would make the flag huge.
_LEAST_SPREAD = 0.25


class Twin(torch.nn.Module):
    """Gives the scores that `model` gives, from the arrays of `VectorEnv.candidates`."""

    def __init__(self, model: Model) -> None:
        check_type("model", model, Model, "a Model")
        super().__init__()
        self.game, self.features = model.game, model.features
        self.reads_trunk = model.trunk == "moves"
        self.layers = _linears(model._native.layers)
        self.trunk = _linears(model._native.trunk_layers)
        self.register_buffer("mean", torch.zeros(len(self.features)))
        self.register_buffer("spread", torch.ones(len(self.features)))

    def forward(self, candidates: Candidates) -> torch.Tensor:
        """A score for each game and row, with minus infinity for a blank row."""
        given = self._tensors(candidates)
        is_move = given.action >= 0
        games = is_move.nonzero()[:, 0]
        rows = (given.features[is_move] - self.mean) / self.spread
        if self.reads_trunk:
            rows = torch.cat([rows, self._contexts(given, games, given.numbers[is_move])], 1)
        for layer in self.layers[:-1]:
            rows = layer(rows).relu()
        blank = rows.new_full(is_move.shape, -torch.inf)
        return blank.masked_scatter(is_move, self.layers[-1](rows)[:, 0].to(blank.dtype))

    @torch.no_grad()
    def standardise(self, candidates: Candidates) -> None:
        """Bring the features to one size, as these show them, so that training is steadier.

        No score changes. Call it before making an optimiser.
        """
        given, (weight, bias) = self._tensors(candidates), self._first_layer_for_raw_features()
        rows, count = given.features[given.action >= 0], len(self.features)
        self.mean.copy_(rows.mean(0))
        self.spread.copy_(rows.std(0, correction=0).clamp(min=_LEAST_SPREAD))
        self.layers[0].bias.copy_(bias + weight[:, :count] @ self.mean)
        self.layers[0].weight[:, :count] = weight[:, :count] * self.spread

    @torch.no_grad()
    def to_model(self) -> Model:
        """The weights as they now are. The engine plays it in any seat."""
        layers = [self._first_layer_for_raw_features(), *map(_parts, self.layers[1:])]
        trunk = _plain(map(_parts, self.trunk)) or None
        return Model._of(_core.NativeModel(self.game, self.features, _plain(layers), trunk))

    def _first_layer_for_raw_features(self) -> tuple[torch.Tensor, torch.Tensor]:
        weight, count = self.layers[0].weight.clone(), len(self.features)
        weight[:, :count] /= self.spread
        return weight, self.layers[0].bias - weight[:, :count] @ self.mean

    def _tensors(self, candidates: Candidates) -> Any:
        given: Any = Candidates._make(
            torch.as_tensor(each, device=self.mean.device) for each in candidates
        )
        if given.features.shape[-1] != len(self.features) or (
            self.reads_trunk and not given.table.shape[-1]
        ):
            raise ValueError("candidates must be those of env.candidates(twin.features)")
        return given

    def _contexts(self, given: Any, games: torch.Tensor, numbers: torch.Tensor) -> torch.Tensor:
        """For each move: the vectors of its two numbers and of the other ends, and the summary."""
        ends = given.nodes[..., -1]
        nodes, summary = self._trunk(given, ends > 0)
        each_number = torch.arange(nodes.shape[1], device=nodes.device)
        covered, opened = (numbers[:, :, None] == each_number).unbind(1)
        left_open = ends[games] - covered.to(ends.dtype) > 0
        among = torch.stack([covered, opened, left_open], 1)
        return torch.cat([_means(nodes[games], among).flatten(1), summary[games]], 1)

    def _trunk(self, given: Any, is_open: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        nodes, table = self.trunk[_NODE](given.nodes).relu(), self.trunk[_TABLE](given.table).relu()
        pooled = torch.stack([torch.ones_like(is_open), is_open], 1)

        def pool() -> torch.Tensor:
            return torch.cat([table, _means(nodes, pooled).flatten(1)], 1)

        for block in _BLOCKS:
            to_table, from_neighbours, from_table = self.trunk[block : block + 3]
            table = table + to_table(pool()).relu()
            by_role = nodes.unflatten(2, (given.edges.shape[-1], -1))
            heard = torch.einsum("gnkr,gkrc->gnrc", given.edges, by_role).flatten(2) / 2
            step = from_neighbours(torch.cat([nodes, heard], 2)) + from_table(table)[:, None]
            nodes = nodes + step.relu()
        return nodes, self.trunk[_SUMMARY](pool()).relu()


def _means(nodes: torch.Tensor, among: torch.Tensor) -> torch.Tensor:
    weights = among.to(nodes.dtype)
    return weights @ nodes / weights.sum(2, keepdim=True).clamp(min=1)


def _linears(layers: list[tuple[list[float], list[float]]]) -> torch.nn.ModuleList:
    linears = torch.nn.ModuleList()
    for weights, bias in layers:
        weight = torch.tensor(weights).reshape(len(bias), -1)
        linears.append(linear := torch.nn.Linear(weight.shape[1], len(bias)))
        linear.load_state_dict({"weight": weight, "bias": torch.tensor(bias)})
    return linears


def _parts(layer: torch.nn.Linear) -> tuple[torch.Tensor, torch.Tensor]:
    return layer.weight, layer.bias


def _plain(layers: Iterable[tuple[torch.Tensor, torch.Tensor]]) -> list[Any]:
    return [tuple((list(each.shape), each.flatten().tolist()) for each in pair) for pair in layers]
