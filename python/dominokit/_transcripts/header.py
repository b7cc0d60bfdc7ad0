"""Reading a transcript's header: the rules, the players and the deal."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import TypeVar

from .. import _core
from .._base.errors import BadRules, BadTranscript, BadValue
from .._core import DRAW, Game, Move
from .._game.records import Deal
from .._game.rules import GAMES, MOST_COUNTED, PRESETS, Option, Rules, set_of
from .._game.tiles import Tile
from .._game.typed import option_value, read_tiles, tidy
from .._game.view_data import dealable
from .._game.vocabulary import any_of, folded, meanings, spellings
from .._strings import STRINGS
from .account import Account, on_line
from .lines import RULE_KEYS, Entry, Hand, Lines, refuse_players_as_keys
from .table import Table
from .title import refuse_keys, refuse_tiles

_T = TypeVar("_T")

#: More than any hand's tiles, any hand's pips, and any round's score.
_MOST = {"sizes": 255, "pips": 65_535, "scores": 65_535, "totals": MOST_COUNTED}


def read_header(lines: Lines, is_ours: bool = False) -> Account:
    """The account with no moves yet. `finish_deal` completes it.

    `is_ours` reads it as this package writes one, with nothing taken for granted.
    """
    header = lines.header

    def value(key: str, read: Callable[[str], _T]) -> _T | None:
        if key not in header or not header[key].text:
            return None
        with on_line(header[key].line):
            return read(header[key].text)

    refuse_keys(lines)
    rules = _rules(header)
    refuse_tiles(lines, set_of(rules))
    with on_line(min(header.values()).line):
        table = value("players", lambda text: _table(rules, text, is_ours)) or _table(
            rules, "", is_ours
        )
    refuse_players_as_keys(lines, table.names)
    seats = len(table.names)
    account = Account(rules, table, [None] * seats, [])
    account.lines = {key: entry.line for key, entry in header.items()}
    account.lines.setdefault("game", min(header.values()).line)
    account.round = (value("round", lambda text: _round(rules, text)) or 1) - 1
    account.leader, account.first = value("leader", table.seat), value("first", table.seat)
    if len({account.leader, account.first} - {None}) > 1:
        raise BadTranscript("two_leaders", line=header["first"].line)
    account.totals, sizes, account.pips, account.scores = (
        value(key, lambda text, key=key: _for_each_seat(rules, key, text, seats))  # type: ignore[misc]
        for key in ("totals", "sizes", "pips", "scores")
    )
    account.sizes = sizes or []
    account.carried = value("carried", lambda text: _number("carried", text, 0, MOST_COUNTED)) or 0
    is_under_way = any(account.totals or ()) or account.carried
    if is_under_way and "round" not in header and _passes_the_lead_on(rules) and not is_ours:
        account.round = 1
    _add_hands(account, lines.hands)
    account.boneyard = _tiles(account, header.get("boneyard"))
    account.left_out = _tiles(account, header.get("left_out"))
    if all(account.hands) and value("boneyard", folded) in spellings("none"):
        told = {*account.left_out}.union(*filter(None, account.hands))
        account.left_out += tuple(sorted(dealable(rules, account.round) - told))
    return account


def may_mean_two_things(lines: Lines) -> bool:
    """Whether `is_ours` can matter: for totals with no round, or a name such as "Ben and Cy"."""
    header = lines.header
    words = folded(header["players"].text).split() if "players" in header else []
    has_joint = bool({*words} & {*spellings("and"), *spellings("versus")})
    return has_joint or ("totals" in header and "round" not in header)


def _add_hands(account: Account, hands: Iterable[Hand]) -> None:
    for name, entry, is_holding in hands:
        with on_line(entry.line):
            seat = account.table.seat(name)
            if first := account.lines.get(f"hand {seat}"):
                raise BadValue("key_twice", value=f"hand {name}", first=first)
        account.lines[f"hand {seat}"] = entry.line
        if not is_holding:
            account.hands[seat] = _tiles(account, entry) or None
        elif tiles := _tiles(account, entry):
            account.holdings[seat] = tiles


def _passes_the_lead_on(rules: Rules) -> bool:
    return rules.options().get("lead") in ("winner", "follow") and rules.rounds is None


def finish_deal(account: Account) -> None:
    """Work out what goes without saying: where the hub was, the hands' sizes, and the lead."""
    rules, seats = account.rules, len(account.hands)
    opener = account.moves[0].seat if account.moves else None
    is_passed_on = rules.options().get("lead") in ("winner", "follow") and account.round > 0
    if is_passed_on and account.leader is None and account.first is None:
        account.leader = _holder_of_lead(account) if opener is None else opener
    usual = [rules.hand_size(seats)] * seats
    if rules.options().get("engine") == "found":
        usual = _find_hub(account, usual)
    is_sized, is_whole = bool(account.sizes), all(account.hands)
    account.sizes = account.sizes or usual.copy()
    for seat, hand in enumerate(account.hands):
        if hand and len(hand) != account.sizes[seat] and (is_sized or not is_whole):
            counts = {"held": len(hand), "dealt": account.sizes[seat]}
            name, line = account.table.phrase_for_seat(seat), account.lines[f"hand {seat}"]
            label = account.table.label(seat)
            raise BadTranscript("hand_size", name=name, label=label, line=line, **counts)
        account.sizes[seat] = len(hand) if hand else account.sizes[seat]
    account.is_shuffled = not is_sized and account.sizes == usual and not account.left_out


def _holder_of_lead(account: Account) -> int | None:
    lead = account.moves[0].tile if account.moves else None
    return next((seat for seat, hand in enumerate(account.hands) if lead in (hand or ())), None)


def deal_holdings(account: Account) -> None:
    """Turns the tiles still held into hands as dealt, by taking back each seat's moves."""
    trial = copy(account)
    trial.hands = account.hands.copy()
    finish_deal(trial)
    resolved, _ = trial.resolve()
    for seat, held in account.holdings.items():
        own = [made for made in resolved["moves"] if made["seat"] == seat]
        moves = [Move.parse(made["played"]) for made in own]
        laid, drawn = [move.tile for move in moves if move.tile is not None], moves.count(DRAW)
        named = [made["drawn"] for made in own if made["drawn"] is not None]
        name, line = account.table.phrase_for_seat(seat), account.lines[f"hand {seat}"]
        if len(named) < drawn:
            raise BadTranscript("draw_unnamed", name=name, line=line)
        if len(held) != (left := trial.sizes[seat] + drawn - len(laid)):
            raise BadTranscript("holding_size", name=name, left=left, held=len(held), line=line)
        account.hands[seat] = tuple(tile for tile in (*held, *laid) if tile not in named)


def hub_of(account: Account) -> Tile | None:
    hub = account.rules._native.hub(account.round)
    return None if hub is None else Tile(hub, hub)


def _find_hub(account: Account, sizes: list[int]) -> list[int]:
    """Takes the hub from wherever it was dealt. Returns the usual sizes once it is set out."""
    hub = hub_of(account)
    holders = [seat for seat, hand in enumerate(account.hands) if hub in (hand or ())]
    if hub in account.boneyard and not holders:
        return _draw_for_hub(account, sizes)
    opener = account.moves[0].seat if account.moves else None
    finder = next(
        (s for s in (*holders, account.first, account.leader, opener) if s is not None), None
    )
    if finder is None:
        raise BadTranscript("no_leader", line=account.lines["engine"])
    if hand := account.hands[finder]:
        account.hands[finder] = tuple(tile for tile in hand if tile != hub)
    account.first = finder
    return [size - (seat == finder) for seat, size in enumerate(sizes)]


def _draw_for_hub(account: Account, sizes: list[int]) -> list[int]:
    """The engine draws for it, with any tiles standing in for those that are unknown."""
    told = {*account.boneyard}.union(*filter(None, account.hands))
    spare = sorted(dealable(account.rules, account.round) - told)
    hands = [
        hand or [spare.pop() for _ in spare[:size]]
        for hand, size in zip(account.hands, sizes, strict=True)
    ]
    deal = Deal(hands, account.boneyard, round=account.round, leader=account.leader)
    with on_line(account.lines["boneyard"]):
        game = Game(account.rules, len(hands), seed=0, deal=deal)
    account.hands = [told and held for told, held in zip(account.hands, game.hands, strict=True)]
    account.first, account.boneyard = game.leader, game.boneyard
    return list(game.hand_sizes)


def _rules(header: Mapping[str, Entry]) -> Rules:
    named = [key for key in ("preset", "game") if key in header]
    if not named:
        raise BadTranscript("no_game")
    names = [_game_or_preset(header[key].text) for key in named]
    name = names[0]
    is_preset = name in PRESETS or ("preset" in header and name not in GAMES)
    make = Rules.preset if is_preset else Rules.named
    with on_line(header[named[0]].line):
        game = make(name).game
    with on_line(header[named[-1]].line):
        if names[-1] != name and Rules.named(names[-1]).game != game:
            raise BadValue("preset_and_game", preset=name, game=game)
    options = {key: _option(header[key].text) for key in header if key in RULE_KEYS}
    if isinstance(options.get("hand"), str):
        raise BadTranscript("hand_unnamed", line=header["hand"].line)
    try:
        return make(name, **options)
    except BadRules as error:
        line = header.get(error.details.get("option", ""), header[named[0]]).line
        raise BadTranscript(error.reason, **error.details, line=line) from None


def _game_or_preset(text: str) -> str:
    """Our name for "Dominican rules", "dominó cubano" or "ブロック"; otherwise the text."""
    return names_of_rules().get(_letters(text[:80]), text)


def names_of_rules() -> dict[str, str]:
    """Each game and preset, by the letters of each thing that it is called."""
    known = {_letters(word): name for word, name in meanings("name").items()}
    for kind, names in ("game", GAMES), ("preset", PRESETS):
        for name in names:
            spelled = (name, *(strings[f"{kind}.{name}"] for strings in STRINGS.values()))
            known |= dict.fromkeys(map(_letters, spelled), name)
    return known


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", any_of(spellings("rules")).sub("", folded(tidy(name))))


def _option(text: str) -> Option:
    for meaning in "yes", "no":
        if folded(text) in spellings(meaning):
            return meaning == "yes"
    return option_value(text)


def _table(rules: Rules, players: str, is_ours: bool) -> Table:
    count = option_value(players) if players else rules.usual_seats
    if type(count) is not int:
        return Table.listed(rules, players, is_ours)
    rules.options(_core.whole_number("players", count, 0, MOST_COUNTED))
    return Table(rules, [""] * count, [False] * count)


def _round(rules: Rules, text: str) -> int:
    return _number("round", text, 1, rules.rounds or 1_000_000)


def _for_each_seat(rules: Rules, key: str, text: str, seats: int) -> list[int]:
    written = re.split(r"[\s,;、/]+|(?<=[0-9]) ?[-–] ?", text.strip("[]() "), maxsplit=2 * seats)
    numbers = [_number(key, each, key == "sizes", _MOST[key]) for each in written]
    if key in ("totals", "scores") and rules.options().get("teams") and len(numbers) == 2:
        return numbers * 2
    if len(numbers) != seats:
        raise BadValue("one_for_each_seat", name=key, seats=seats)
    return numbers


def _number(key: str, text: str, least: int, most: int) -> int:
    number = option_value(text)
    if type(number) is not int:
        raise BadValue("flag_needs_number", flag=key, value=text[:40])
    return _core.whole_number(key, number, least, most)


def _tiles(account: Account, entry: Entry | None) -> tuple[Tile, ...]:
    if entry is None or folded(entry.text) in (*spellings("unknown"), *spellings("none")):
        return ()
    with on_line(entry.line):
        tiles = read_tiles(entry.text, set_of(account.rules))
    account.lines |= {tile: max(entry.line, account.lines.get(tile, 0)) for tile in tiles}
    return tiles
