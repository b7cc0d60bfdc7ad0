"""What is shown: the table, a hand and a round's end, as lines of styled text."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from ..._core import DRAW, PASS, STOP, Game, View
from ..._game.tiles import Tile
from ..._render.phrases import boneyard_line, round_line
from ..._render.text import styled_table
from ...words import Words
from .. import _report as report
from .._columns import aligned
from ._typed import lettered


def welcome(words: Words, game: Game, you: int | None) -> list[str]:
    """It leaves out the seed, which would give every hand away."""
    lines = [report.table_name(words, game.rules, len(game.players))]
    if game.rules.options(len(game.players)).get("teams"):
        names = report.seat_names(words, game, you)
        first, second = (
            words.say("list.and", others=names[seat], last=names[seat + 2]) for seat in (0, 1)
        )
        lines.append(words.say("terminal.partners", first=first, second=second))
    return [*lines, words.say("terminal.keys")]


def board(words: Words, view: View | Game, you: int | None, width: int) -> list[Text]:
    """All that everyone may see."""
    seats = [_seat(words, view, seat, you) for seat in range(len(view.players))]
    held = _flowed([*seats, Text(boneyard_line(words, view))], width, gap=3)
    return [*_laid(words, view, you, width), Text(), *held]


def playable(view: View) -> dict[str, Tile]:
    """The tiles that can be laid, by letter."""
    return lettered(_in_order({move.tile for move in view.legal_moves() if move.tile is not None}))


def hand(words: Words, view: View, you: int | None, width: int) -> list[Text]:
    listed = playable(view)
    rows = {
        words.say("terminal.can_lay"): [
            Text.assemble((f"{letter})", "green"), " ", (_drawn(tile), "bold"))
            for letter, tile in listed.items()
        ],
        words.say("terminal.cannot_lay"): [
            Text(_drawn(tile), "dim") for tile in _in_order({*view.hand} - {*listed.values()})
        ],
    }
    key = "terminal.your_hand" if view.seat == you else "cli.hand_of"
    lines = [Text(), Text(words._about(key, name=words.seat_name(view, view.seat)), "bold")]
    margin = max(map(cell_len, rows)) + 4
    for (label, tiles), gap in zip(rows.items(), (2, 1), strict=True):
        lines += _hung(f"  {label}", margin, _flowed(tiles, width - margin, gap))
    return lines


def instruction(words: Words, view: View) -> str:
    moves, status = view.legal_moves(), words.status(view, view.seat)
    if moves[0] in (DRAW, PASS, STOP):
        return words.say("terminal.or_enter", status=status)
    if view._status(view.seat)["key"] == "status.lay":
        return words.say("terminal.lay", tile=next(iter(playable(view).values())))
    return words.say("terminal.or_stop", status=status) if STOP in moves else status


def places(words: Words, view: View, names: dict[int, str], width: int) -> list[Text]:
    def offer(letter: str, place: int) -> Text:
        needs = words.say("layout.needs", number=view.open_ends[place])
        text = Text(words.say("terminal.place", letter=letter, place=names[place], needs=needs))
        text.stylize("green", 0, len(letter) + 1)
        return text

    return _hung("", 2, _flowed([offer(*each) for each in lettered(names).items()], width - 2, 3))


def round_end(words: Words, game: Game, you: int | None, width: int) -> list[Text]:
    result, names = game.results[-1], report.seat_names(words, game, you)
    lines, margin = [*_laid(words, game, you, width), Text()], max(map(cell_len, names)) + 2
    for name, tiles in zip(names, game.hands, strict=True):
        left = [Text(_drawn(tile)) for tile in _in_order(tiles)]
        lines += _hung(name, margin, _flowed(left, width - margin, 1))
    headings = ["", *map(words.say, ("terminal.pips_left", "terminal.this_round", "cli.total"))]
    rows = zip(names, result.pips, result.scores, game.totals, strict=True)
    lines += [Text(), *map(Text, aligned([headings, *([*map(str, row)] for row in rows)])), Text()]
    if game.phase == "finished" and result.ending == "blocked":
        lines.append(Text(words.say("status.blocked", round=game.round + 1)))
    return [*lines, Text(words.status(game, you), "bold")]


def _laid(words: Words, view: View | Game, you: int | None, width: int) -> list[Text]:
    title = f"-- {words.game_name(view.rules)}: {round_line(words, view)} "
    lines = styled_table(words, view, you, width)
    return [Text(), Text(title + "-" * (width - cell_len(title)), "bold"), *lines]


def _seat(words: Words, view: View | Game, seat: int, you: int | None) -> Text:
    count = view.hand_sizes[seat]
    holding = words._counted("cli.tile", count)
    if any(view.totals):
        holding = words.say("terminal.with_score", tiles=holding, score=view.totals[seat])
    line = words.say("terminal.seat", name=words.seat_name(view, seat, you), holding=holding)
    return Text(line, "bold yellow" if count == 1 else "")


def _flowed(items: Sequence[Text], width: int, gap: int) -> list[Text]:
    """Items side by side in even columns, none of them split between lines."""
    spacer = Text(" " * gap)
    if (line := spacer.join(items)).cell_len <= width:
        return [line] if items else []
    column = max((item.cell_len for item in items), default=0)
    across = max((width + gap) // (column + gap), 1)
    padded = [item + " " * (column - item.cell_len) for item in items]
    lines = [spacer.join(padded[at : at + across]) for at in range(0, len(items), across)]
    for line in lines:
        line.rstrip()
    return lines


def _hung(label: str, margin: int, lines: Sequence[Text]) -> list[Text]:
    first = label + " " * (margin - cell_len(label))
    return [Text(" " * margin if row else first) + line for row, line in enumerate(lines)]


def _in_order(tiles: Iterable[Tile]) -> list[Tile]:
    return sorted(tiles, key=lambda tile: (tile.high, tile.low), reverse=True)


def _drawn(tile: Tile) -> str:
    return f"[{tile.high}|{tile.low}]"
