"""Version 1 of the encoding, worked out plainly from a view as docs/observations.md has it."""

from itertools import takewhile

import dominokit as dk
from dominokit.layouts import Feet, Trains


def tiles_of(rules):
    return dk.tile_set(rules.set)


def numbers_of(rules):
    return range(rules.set + 1)


def seats_from(view):
    return [(view.seat + steps) % len(view.players) for steps in range(len(view.players))]


def action_of(view, move):
    tiles, table = tiles_of(view.rules), view.table
    if isinstance(table, Trains):
        slots = [*seats_from(view), table.mexican]
    else:
        slots = range(4 if view.rules.options().get("spinner") else 2)
    if move.tile is None:
        return len(slots) * len(tiles) + [dk.DRAW, dk.PASS, dk.STOP].index(move)
    if isinstance(table, Feet):
        slot = int(view.open_ends[move.place] != move.tile.low)
    else:
        slot = slots.index(move.place)
    return slot * len(tiles) + tiles.index(move.tile)


def fields_of(view, opened):
    """Every field but `lacks`. `opened` holds the seats that have finished an opening."""
    rules, table, seats, tiles = view.rules, view.table, seats_from(view), tiles_of(view.rules)
    if isinstance(table, Trains):
        rows, own = table.trains, _trains(view, opened)
    else:
        rows, own = table.arms, _feet(view) if isinstance(table, Feet) else _line(view)
    centre = table.first if view.hub is None else dk.Tile(view.hub, view.hub)
    laid = {centre, *(each.tile for row in rows for each in row.tiles)}
    options = rules.options()
    if options.get("without_blank"):
        laid.add(dk.Tile(0, 0))
    set_out = options.get("engine") == "set_out" or options.get("without_blank", False)
    return {
        "hand": [tile in view.hand for tile in tiles],
        "laid": [tile in laid for tile in tiles],
        **own,
        "to_play": [seat == view.to_play for seat in seats],
        "hand_sizes": [view.hand_sizes[seat] / rules.hand_size(len(seats)) for seat in seats],
        "boneyard": [view.boneyard_size / (len(tiles) - set_out)],
        "totals": [view.totals[seat] / 100 for seat in seats],
        "round": [view.round / rules.rounds if rules.rounds else 0],
    }


def _one_hot(view, *wanted):
    return [number == each for each in wanted for number in numbers_of(view.rules)]


def _trains(view, opened):
    table, seats = view.table, seats_from(view)
    places = [*seats, table.mexican]
    since_a_lay = takewhile(lambda move: move.tile is None and move != dk.NEXT, view.moves[::-1])
    has_openings = view.rules.options()["opening"] == "train"
    return {
        "ends": _one_hot(view, *(table.trains[place].end for place in places)),
        "markers": [table.trains[seat].marker for seat in seats],
        "started": [bool(table.trains[place].tiles) for place in places],
        "uncovered": [place in table.uncovered for place in places],
        "owed": [place in table.uncovered[-1:] for place in places],
        "unopened": [has_openings and seat not in opened for seat in seats],
        "drawn": [view.last_move == dk.DRAW],
        "chaining": [table.chaining],
        "opening": [table.opening],
        "passes": [min(list(since_a_lay).count(dk.PASS) / len(seats), 1)],
    }


def _feet(view):
    table = view.table
    ends = [arm.end for arm in table.arms]
    return {
        "ends": [ends.count(number) for number in numbers_of(view.rules)],
        "foot": _one_hot(view, None if table.foot is None else ends[table.foot]),
        "toes_owed": [table.toes_owed / 3],
        "drawn": [view.last_move == dk.DRAW],
    }


def _line(view):
    table, places = view.table, range(4 if view.rules.options().get("spinner") else 2)
    fields = {"ends": _one_hot(view, *map(view.open_ends.get, places))}
    if table.count is None:
        return fields
    tips = [table.first, table.first, None, None]
    for place, arm in enumerate(table.arms):
        tips[place] = arm.tiles[-1].tile if arm.tiles else tips[place]
    fields |= {
        "end_weights": [0 if tips[at] is None else (1 + tips[at].is_double) / 2 for at in places],
        "count_mod_5": [table.count % 5 == left for left in range(5)],
    }
    if isinstance(view.rules, dk.FivesAndThrees):
        return fields | {"count_mod_3": [table.count % 3 == left for left in range(3)]}
    return fields | {
        "spinner": _one_hot(view, None if table.spinner is None else table.spinner.low),
        "spinner_sides": [tip is not None and tip == table.spinner for tip in tips[:2]],
    }
