"""What a seat knows of a round, as OpenSpiel's strings and tensors."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core import DRAW, Move, tile_set
from ..._game.rules import set_of
from .._encoding import Encoding
from .round import Round


def describe(move: Move) -> str:
    return str(move) if move.tile is None else f"{move.tile}@{move.place}"


class Observer:
    """The tensor is an observation of version 2. Recall adds when each tile came and went."""

    def __init__(self, encoding: Encoding, recalls: bool, most_moves: int) -> None:
        self._encoding, self._recalls, self._a_move = encoding, recalls, 1 / most_moves
        self._index = {tile: at for at, tile in enumerate(tile_set(set_of(encoding.rules)))}
        sizes = {"seat": encoding.seats, "observation": encoding.observation_size}
        if recalls:
            sizes |= dict.fromkeys(("taken_at", "laid_at", "place"), len(self._index)) | {
                "moves": 1
            }
        self.tensor = np.zeros(sum(sizes.values()), np.float32)
        parts = np.split(self.tensor, np.cumsum(list(sizes.values()))[:-1])
        self.dict: dict[str, NDArray[np.float32]] = dict(zip(sizes, parts, strict=True))

    def set_from(self, state: Any, player: int) -> None:
        round: Round = state.round
        self.tensor.fill(0)
        self.dict["seat"][player] = 1
        if round.game:
            self.dict["observation"][:] = self._encoding.observe([round.game.view(player)])[0][0]
        if not self._recalls:
            return
        taken = dict.fromkeys(round.hand_as_dealt(player), 1)
        taken |= {tile: at + 2 for at, seat, tile in round.draws() if seat == player}
        for tile, at in taken.items():
            self.dict["taken_at"][self._index[tile]] = at * self._a_move
        moves = round.game.moves if round.game else ()
        for at, move in enumerate(moves, 1):
            if move.tile is not None and move.place is not None:
                self.dict["laid_at"][self._index[move.tile]] = at * self._a_move
                self.dict["place"][self._index[move.tile]] = (move.place + 1) / 8
        self.dict["moves"][0] = (len(moves) + round.is_drawing / 2) * self._a_move

    def string_from(self, state: Any, player: int) -> str:
        round: Round = state.round
        hand, game = round.hand_as_dealt(player), round.game
        if game and not self._recalls:
            ends = " ".join(map(str, game.open_ends.values()))
            held = " ".join(map(str, sorted(game.hands[player])))
            return f"p{player} hand: {held}; ends: {ends}; sizes: {game.hand_sizes}"
        drawn = {at: f" {tile}" for at, seat, tile in round.draws() if seat == player}
        history = enumerate(game.history if game else ())
        told = [f"p{e.seat} {describe(e.move)}{drawn.get(at, '')}" for at, e in history]
        told += [f"p{game.to_play} {DRAW}?"] if game and round.is_drawing else []
        return "; ".join([f"p{player} dealt: {' '.join(map(str, hand))}", *told])
