"""The account of a round that was played here, and any account as text."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import Any

from .. import _core
from .._core import DRAW, NEXT, Game, Move, View
from .._game.records import Event
from .._game.rules import GAMES, PRESETS, Option, Rules
from .._game.tiles import Tile
from .._game.view_data import dealable
from .account import ACTS, Account, ToldMove, told_move
from .position import is_mirrored, position_keys
from .table import Table


def account_of(source: Game | View, round: int | None, seat: int | None) -> Account:
    """A round with every hand, or with only that of `seat`."""
    view, seats = source if isinstance(source, View) else source.view(0), len(source.players)
    dealings = _core.dealings(view)
    first = dealings[0][0]["round"]
    round = view.round if round is None else _core.whole_number("round", round, first, view.round)
    start, opening = dealings[round - first]
    deals = [0, *(at for at, event in enumerate(view.history, 1) if event.move == NEXT)]
    begun = deals[round - first]
    events = list(takewhile(lambda event: event.move != NEXT, view.history[begun:]))
    sizes = list(opening["hand_sizes"][:seats])
    received, boneyard = _received(source, round, begun, events)
    known = [tiles if seat in (None, at) else None for at, tiles in enumerate(received)]
    account = Account(
        source.rules,
        Table(source.rules, source.players, source.computers),
        [tiles and tiles[:size] for tiles, size in zip(known, sizes, strict=True)],
        sizes,
        **start,
        first=opening["leader"],
        boneyard=boneyard if seat is None else (),
        left_out=tuple(sorted(dealable(source.rules, round) - {*opening["tiles"]})),
        is_shuffled=opening["doubles_barred"] > 0,
        moves=list(
            _told_moves(events, [iter((t or ())[n:]) for t, n in zip(known, sizes, strict=True)])
        ),
    )
    if round == first and (setting := _core.setting(view)):
        account.setting, account.left_out = setting, ()
        account.table.is_mirrored = is_mirrored(setting)
    if round - first < len(view.results) and not all(known):
        result = view.results[round - first]
        account.set_ending(result.pips, result.scores)
    return account


def _received(
    source: Game | View, round: int, begun: int, events: list[Event]
) -> tuple[list[tuple[Tile, ...] | None], tuple[Tile, ...]]:
    """Each seat's tiles as dealt and drawn, if `source` knows them, and the boneyard as dealt."""
    if isinstance(source, View):
        own = _core.tiles_received(source) if round == source.round else None
        return [own if seat == source.seat else None for seat in range(len(source.players))], ()
    moves = source.moves[:begun]
    dealt = Game(source.rules, source.players, seed=source.seed, deal=source.deal, moves=moves)
    drawers = (event.seat for event in events if event.move == DRAW)
    draws = list(zip(drawers, dealt.boneyard, strict=False))
    return [
        hand + tuple(tile for drawer, tile in draws if drawer == seat)
        for seat, hand in enumerate(dealt.hands)
    ], dealt.boneyard


def _told_moves(events: Iterable[Event], draws: list[Iterator[Tile]]) -> Iterator[ToldMove]:
    for event in events:
        drawn = next(draws[event.seat or 0], None) if event.move == DRAW else None
        yield told_move(event.move, event.seat, drawn)


def text_of(account: Account, resolved: Mapping[str, Any]) -> str:
    """Equal accounts have one text, in which every pass and every name is written."""
    header = {**_rules(account.rules, len(account.hands)), **_deal(account, resolved)}
    lines = [f"{key}: {value}".strip() for key, value in header.items() if value is not None]
    moves = [
        _move(account, made, not at and not account.setting)
        for at, made in enumerate(resolved["moves"])
    ]
    left = {"pips": account.pips, "scores": account.scores}
    ending = [f"{key}: {_numbers(numbers)}" for key, numbers in left.items() if numbers]
    if account.is_blocked and not ending:
        ending = ["blocked"]
    return "\n\n".join("\n".join(part) for part in (lines, moves, ending) if part) + "\n"


def _rules(rules: Rules, seats: int) -> dict[str, object]:
    options = rules.options(seats)
    for name, (game, _) in PRESETS.items():
        if game == rules.game and _fits(Rules.preset(name), seats) == options:
            return {"preset": name}
    given = {name: value for name, value in rules.options().items() if value is not None}
    usual = GAMES[rules.game]()
    left = _fits(Rules.named(rules.game, **given | {"hand": None}), seats)
    changed = {
        name.replace("_", " "): _spelled(value)
        for name, value in options.items()
        if value != (left.get(name) if name == "hand" else getattr(usual, name))
        and (name in given or getattr(usual, name) is not None)
    }
    return {"game": rules.game, **changed}


def _fits(rules: Rules, seats: int) -> dict[str, Option]:
    return rules.options(seats) if seats in rules.seat_counts else {}


def _spelled(value: Option) -> object:
    return ("no", "yes")[value] if isinstance(value, bool) else value


def _deal(account: Account, resolved: Mapping[str, Any]) -> dict[str, object]:
    table, options = account.table, account.rules.options(len(account.hands))
    start, opening = resolved["start"], resolved["opening"]
    leader, is_found = opening["leader"], options.get("engine") == "found"
    usual = [
        int(options["hand"] or 0) - (is_found and at == leader) for at in range(len(table.names))
    ]
    is_unusual = account.sizes != usual and not all(account.hands)
    is_arranged = opening["doubles_barred"] != options.get("redeal", 0)
    if options.get("no_double") == "redeal" and start["leader"] is None:
        is_arranged |= _shows_no_double(account.hands[leader], resolved["moves"])
    # Without `round`, totals would be taken to show a later one.
    is_under_way = any(start["totals"]) or start.get("carried")
    # Without `first`, the seat that begins a later round is taken to have had the right.
    says_first = not resolved["moves"] or (
        account.round and options.get("lead") in ("winner", "follow")
    )
    hands = {
        f"hand {table.label(at)}": _tiles(hand) for at, hand in enumerate(account.hands) if hand
    }
    standing = {
        "players": table.listing(),
        "round": account.round + 1 if account.round or is_under_way else None,
        "totals": _numbers(start["totals"]) if any(start["totals"]) else None,
        "carried": start.get("carried") or None,
    }
    if setting := resolved["setting"]:
        led = {"leader" if start["leader"] == leader else "first": table.label(leader)}
        return {
            **standing,
            **led,
            **position_keys(account, setting),
            "boneyard": _tiles(account.boneyard),
        }
    return {
        **standing,
        "leader": None if start["leader"] is None else table.label(leader),
        "first": table.label(leader) if start["leader"] is None and says_first else None,
        "sizes": _numbers(account.sizes) if is_unusual or is_arranged else None,
        **hands,
        "boneyard": _tiles(account.boneyard),
        "left out": _tiles(account.left_out),
    }


def _shows_no_double(leaders: Iterable[Tile] | None, moves: list[Mapping[str, Any]]) -> bool:
    tiles = [Move.parse(moves[0]["played"]).tile] if moves else [*(leaders or ())]
    return bool(tiles) and not any(tile is not None and tile.low == tile.high for tile in tiles)


def _move(account: Account, made: Mapping[str, Any], is_first: bool) -> str:
    table, move = account.table, Move.parse(made["played"])
    if move.tile is None or move.place is None:
        words = [ACTS[move], *([] if made["drawn"] is None else [str(Tile(made["drawn"]))])]
    elif is_first and table.is_line and not table.is_mirrored:
        words = [f"{move.tile.low}-{move.tile.high}"]
    else:
        words = [str(move.tile), *[table.place_word(move.place)] * made["needs_place"]]
    return " ".join([table.label(made["seat"]), *words])


def _tiles(tiles: Iterable[Tile]) -> str | None:
    return " ".join(map(str, tiles)) or None


def _numbers(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))
