"""OpenSpiel's `Game` and `State`. Importing this registers the games, so that a pickle opens."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import pyspiel  # type: ignore[import-not-found]

from ..._base.errors import BadValue
from ..._core import Move, Stream, View, tile_set
from ..._game.rules import GAMES, Option, Rules, set_of
from ..._game.tiles import Tile
from .._encoding import Encoding
from .._episodes import EpisodeSettings
from .._stakes import stakes
from .observer import Observer, describe
from .round import Round, imagined_events

#: These concern later rounds, or make chance other than one tile at a time.
_LEFT_OUT = ("target", "length", "love", "after_block", "redeal", "engine")
_FIRST_ROUND = {"round": 0, "leader": None}


def parameters_of(rules: Rules) -> dict[str, Option]:
    """OpenSpiel has no None, so 0 or "" leaves an option to the table."""
    choices = rules.choices()
    return {
        name: type(choices[name][0])() if value is None else value
        for name, value in rules.options().items()
        if name not in _LEFT_OUT
    }


def short_name(game: str) -> str:
    return f"dominokit_{game.replace('-', '_')}"


def _register_all() -> None:
    for game in GAMES:
        # OpenSpiel drops this after the interpreter has gone, which only a class survives.
        named = type(short_name(game), (Game,), {"_game": game})
        pyspiel.register_game(_type_of(game), named)


def _type_of(game: str) -> Any:
    kind, usual = pyspiel.GameType, GAMES[game]()
    return kind(
        short_name=short_name(game),
        long_name=f"dominokit: a round of {game}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=max(usual.seat_counts),
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters_of(usual) | {"players": 0, "reward": "win"},
    )


def _rules_of(game: str, parameters: Mapping[str, Any]) -> Rules:
    usual = GAMES[game]().options()
    given = {
        name: value
        for name, value in parameters.items()
        if name in usual and (value or usual[name] is not None)
    }
    return Rules.named(game, **given, **{"target": 0} if "target" in usual else {})


class Game(pyspiel.Game):  # type: ignore[misc]
    """`rules` are dominokit's, for a match."""

    _game: str

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        parameters = dict(parameters or {})
        self.rules = rules = _rules_of(self._game, parameters)
        seats = parameters.get("players") or rules.usual_seats
        self.encoding, self.tiles = Encoding(rules, seats, version=2), tile_set(set_of(rules))
        settings = EpisodeSettings.checked("round", parameters.get("reward", "win"), False, 1)
        self.undealt = Round(rules, seats, settings, _FIRST_ROUND)
        # Each tile is drawn and laid at most once, and between two of those all may pass twice.
        self.most_moves = 2 * len(self.tiles) * (2 * seats + 1)
        most = float(stakes(rules, seats, settings))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=len(self.tiles),
            num_players=seats,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=self.most_moves,
        )
        super().__init__(_type_of(self._game), info, parameters)

    def new_initial_state(self) -> "State":
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.tiles)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        private = getattr(iig_obs_type, "private_info", pyspiel.PrivateInfoType.SINGLE_PLAYER)
        is_a_seats = private == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not is_a_seats or not getattr(iig_obs_type, "public_info", True):
            raise BadValue("not_in_openspiel", option="this kind of observation")
        recalls = getattr(iig_obs_type, "perfect_recall", False)
        return Observer(self.encoding, recalls, self.most_moves)

    def state_after(self, start: dict[str, Any], events: Iterable[Tile | Move]) -> "State":
        state = State(self)
        state.round = Round(self.rules, self.undealt.seats, self.undealt.settings, start)
        for event in events:
            is_tile = isinstance(event, Tile)
            state.apply_action(self.tiles.index(event) if is_tile else state.action_of(event))
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way leaves out all that is kept in Python.
        return _unpickled_game, (short_name(self._game), self.get_parameters())


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.round = game.undealt

    def current_player(self) -> Any:
        if self.round.game is None or self.round.is_drawing:
            return pyspiel.PlayerId.CHANCE
        seat = self.round.game.to_play
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.round.game is not None and self.round.game.to_play is None

    def returns(self) -> list[float]:
        return list(self.round.returns or [0.0] * self.round.seats)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = set(self.round.undealt_tiles)
        return [
            (at, 1 / len(left)) for at, tile in enumerate(self.get_game().tiles) if tile in left
        ]

    def view(self, seat: int) -> View:
        """What the seat knows, as dominokit's players take it."""
        if self.round.game is None:
            raise BadValue("no_round_under_way")
        return self.round.game.view(seat)

    def action_of(self, move: Any) -> int:
        return int(self.get_game().encoding.action(self.view(self.current_player()), move))

    def move_of(self, action: int) -> Move:
        move: Move = self.get_game().encoding.move(self.view(self.current_player()), action)
        return move

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        round, rng = self.round, Stream(int(sampler() * 2**32))
        after = partial(self.get_game().state_after, round.start)
        if self.is_terminal():
            raise BadValue("no_round_under_way")
        if round.game is not None:
            return after(imagined_events(self.view(player), rng, round.is_drawing))
        own = round.hand_as_dealt(player)
        others = rng.shuffled(sorted({*round.dealt_tiles, *round.undealt_tiles} - {*own}))
        before = min(player * round.hand_size, len(round.dealt_tiles))
        return after([*others[:before], *own, *others[before:]][: len(round.dealt_tiles)])

    def _legal_actions(self, player: int) -> list[int]:
        return list(
            self.get_game().encoding.observe([self.view(player)])[1][0].nonzero()[0].tolist()
        )

    def _apply_action(self, action: int) -> None:
        if not self.round.awaits_chance:
            self.round = self.round.after_move(self.move_of(action))
        elif action in dict(self.chance_outcomes()):
            self.round = self.round.after_chance(self.get_game().tiles[action])
        else:
            raise BadValue("not_one_of", name="action", value=action, allowed="a chance outcome")

    def _action_to_string(self, player: int, action: int) -> str:
        tiles, count = self.get_game().tiles, self.get_game().encoding.action_count
        if player == pyspiel.PlayerId.CHANCE:
            return f"deal {tiles[action]}"
        if action >= count - 3:
            return ("draw", "pass", "stop")[action - count]
        return f"{tiles[action % len(tiles)]} in slot {action // len(tiles)}"

    def __str__(self) -> str:
        moves = self.round.game.moves if self.round.game else ()
        taken = " ".join(map(str, self.round.dealt_tiles))
        made = " ".join([*map(describe, moves), *["d?"] * self.round.is_drawing])
        return f"tiles: {taken}; moves: {made}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled_state, (self.get_game(), self.round.start, self.history())


def _unpickled_game(name: str, parameters: dict[str, Any]) -> Any:
    """Stored pickles call this by name."""
    return pyspiel.load_game(name, parameters)


def _unpickled_state(game: Game, start: dict[str, Any], actions: list[int]) -> State:
    """Stored pickles call this by name."""
    state = game.state_after(start, ())
    for action in actions:
        state.apply_action(action)
    return state


_register_all()
