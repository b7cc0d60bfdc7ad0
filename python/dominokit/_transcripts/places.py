"""Reading where a tile was laid: "left", "on the 6", "en el tren de Ana", "枝3に"."""

from typing import NamedTuple

from .._base.errors import BadValue
from .._game.tile_reader import TileReader
from .._game.vocabulary import LONGEST_PHRASE
from .table import Table


class Where(NamedTuple):
    place: int | None = None
    #: The number against which the tile was laid.
    against: int | None = None
    #: Whether it is only a player's name, with no word such as "on" or "train".
    is_bare_name: bool = False


def read_place(text: TileReader, table: Table, mover: int | None) -> Where | None:
    start = text.at
    bracket = text.match(r"[(\[]")
    has_lead_in = False
    # A player may be called as any of the words that lead in, so the place is tried before each.
    for _ in range(LONGEST_PHRASE):
        if (where := _place(text, table, mover)) or not text.word("before_place"):
            break
        has_lead_in = True
    is_marked = text.words("after_place") or has_lead_in or bool(bracket)
    is_closed = not bracket or text.match(r"[)\]]")
    # A bare number is the start of the next tile, and "(10)" may be a score.
    if (
        where
        and is_closed
        and (where.against is None or has_lead_in or (is_marked and not bracket))
    ):
        return where._replace(is_bare_name=where.is_bare_name and not is_marked)
    text.at = start
    return None


def _place(text: TileReader, table: Table, mover: int | None) -> Where | None:
    start = text.at
    if table.is_line:
        if end := text.meaning("end"):
            return Where(table.as_written(int(end)))
    elif table.mexican is not None:
        if where := _train(text, table, mover):
            return where
    elif text.word("hub"):
        return Where(0)
    elif text.word("arm") and (arm := text.match("[0-9]{1,2}(?![0-9])")):
        return Where(int(arm))
    text.at = start
    number = text.number()
    return None if number is None else Where(against=number)


def _train(text: TileReader, table: Table, mover: int | None) -> Where | None:
    # A bare number could be a seat or an open end.
    named = [(seat, end) for seat, end in table.seats_at(text) if not text.peek("[0-9]")]
    start = text.at
    word = text.word("mexican")
    # This word is what we write, with any player of that name in quotes.
    if word == "mexican" and not any(end > text.at for _, end in named):
        if (namesake := table.listed_bare(word)) is not None:
            raise BadValue("player_or_train", label=table.label(namesake))
        return Where(table.mexican)
    if word and not any(end >= text.at for _, end in named):
        return Where(table.mexican)
    text.at = start
    if mover is not None and text.word("own") and not any(end >= text.at for _, end in named):
        return Where(mover)
    text.at = named[0][1] if named else start
    return Where(named[0][0], is_bare_name=True) if named else None
