"""Which game is played: the one in the file, or the one that the flags ask for."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..._base.errors import BadRules, BadSave, BadValue, DominoError, as_domino_error
from ..._game.names import clean_name
from ..._game.rules import MOST_COUNTED, Rules
from ..._game.typed import option_value
from ..._players.model import Model
from ..._players.table_game import HUMAN, TableGame, seat_named
from ...limits import SEEDS
from .._arguments import UsageError
from .._grammar import RULE_CHOICES
from .._request import Request, check_seats_agree
from .._seats import load_model, load_model_player, names_a_model, seat_and_file
from ._file import TableFile

_SETUP_FLAGS = {"game", "preset", "players", "seats", "names", "seed", "player-seed", *RULE_CHOICES}


class Opened(NamedTuple):
    table_game: TableGame
    is_resumed: bool
    #: Where the game that was in the file has gone.
    set_aside: Path | None = None


def open_table_game(request: Request, file: TableFile) -> Opened:
    try:
        saved = file.load()
    except BadSave as error:
        cause = request.words.explain(error)
        raise DominoError("not_a_table_file", path=file.path, cause=cause) from error
    is_unfinished = saved is not None and saved.game.phase != "finished"
    if saved and "new" not in request.flags:
        asked = [flag for flag in request.flags if flag in _SETUP_FLAGS]
        unmet = [f"--{flag}" for flag in asked if not _agrees(request, flag, saved)]
        is_spent = file.is_default and not is_unfinished and asked
        if not unmet and not is_spent:
            return Opened(saved, True)
        if not file.is_default:
            raise DominoError("another_game_in_file", path=file.path, flags=", ".join(unmet))
    table_game = _new_table_game(request)
    is_worth_keeping = is_unfinished or (saved is not None and not file.is_default)
    set_aside = file.set_aside() if is_worth_keeping else None
    file.save(table_game)
    return Opened(table_game, False, set_aside)


def _new_table_game(request: Request) -> TableGame:
    rules = request.rules()
    count = request.player_count(rules)
    if "seats" in request.flags:
        seats = _named_seats(request)
        check_seats_agree(len(seats), count)
    else:
        names = _listed(request, "names")
        people = {seat for seat, name in enumerate(names) if name} or {0}
        count = count or max(rules.usual_seats, len(names))
        seats = [HUMAN if seat in people else rules._usual_opponent for seat in range(count)]
    names = _seated_names(request, seats)
    for name in filter(names_a_model, _listed(request, "seats")):
        load_model_player(name, rules, request.words)
    started = TableGame.start(rules, seats, names, request.given_seed(), request.player_seed())
    return replace(started, model_files=_model_files(request))


def seated_models(request: Request, table_game: TableGame) -> dict[int, Model]:
    """The models that the save names, by seat. The game goes on without one that is gone."""
    models, words = {}, request.words
    for seat, path in enumerate(table_game.model_files):
        if path and names_a_model(path):
            try:
                models[seat] = load_model(path, table_game.game.rules, words)
            except (DominoError, OSError) as error:
                cause = words.explain(as_domino_error(error))
                request.note(words.say("cli.model_replaced", cause=cause))
    return models


def _model_files(request: Request) -> tuple[str | None, ...]:
    files = tuple(
        os.path.abspath(os.path.expanduser(seat_and_file(name)[1])) if names_a_model(name) else None
        for name in _listed(request, "seats")
    )
    return files if any(files) else ()


def _agrees(request: Request, flag: str, saved: TableGame) -> bool:
    game = saved.game
    match flag:
        case "game":
            return Rules.named(request.flags["game"]).game == game.rules.game
        case "preset":
            return _are_alike(request.rules(), game.rules, len(saved.seats))
        case "players":
            return request.number("players", 0, MOST_COUNTED) == len(saved.seats)
        case "seats":
            named = tuple(_named_seats(request)), _model_files(request)
            return named == (saved.seats, saved.model_files)
        case "seed":
            seed = game.seed if isinstance(game.seed, str) else game.seed % SEEDS
            return request.given_seed() == seed
        case "player-seed":
            return request.player_seed() == saved.player_seed
        case "names":
            names = [name for name in _listed(request, "names") if name]
            return list(map(clean_name, names)) == [name for name in game.players if name]
    options = game.rules.options(len(saved.seats))
    changed = options | {flag.replace("-", "_"): option_value(request.flags[flag])}
    try:
        return _are_alike(Rules.named(game.rules.game, **changed), game.rules, len(saved.seats))
    except BadRules:
        return False


def _are_alike(asked: Rules, saved: Rules, seats: int) -> bool:
    is_possible = asked.game == saved.game and seats in asked.seat_counts
    return is_possible and asked.options(seats) == saved.options(seats)


def _named_seats(request: Request) -> list[str]:
    try:
        return [
            seat_named(seat_and_file(name)[0] if names_a_model(name) else name)
            for name in _listed(request, "seats")
        ]
    except BadValue as error:
        if error.reason != "not_a_player":
            raise
        raise UsageError("not_a_seat", **error.details) from None


def _seated_names(request: Request, seats: Sequence[str]) -> list[str]:
    """Names go to the people in order, unless there is one for every seat."""
    names, people = _listed(request, "names"), seats.count(HUMAN)
    if len(names) == len(seats):
        return names
    given = names if "seats" in request.flags else [name for name in names if name]
    if any(given[people:]):
        raise UsageError("names_and_seats", names=len(given), people=people, seats=len(seats))
    waiting = iter(given)
    return [next(waiting, "") if seat == HUMAN else "" for seat in seats]


def _listed(request: Request, flag: str) -> list[str]:
    if flag not in request.flags:
        return []
    return [item.strip() for item in re.split("[,，、]", request.require(flag))]
