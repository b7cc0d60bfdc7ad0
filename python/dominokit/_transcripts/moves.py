"""Reading a transcript's moves."""

import re
from collections.abc import Iterable, Iterator

from .._base.errors import BadTranscript, BadValue
from .._game.rules import set_of
from .._game.tiles import LaidTile
from .._game.typed import MOVE_WORDS, read_tile, split_tile
from ..limits import MOST_TRANSCRIPT_MOVES
from .account import Account, Act, Said, on_line
from .header import hub_of
from .lines import Entry, key_in, unknown_key

_ALSO = {"draw": "draws drew", "pass": "x passes passed knocks knocked", "stop": "stops stopped"}
_ACTS: dict[str, Act] = {
    word: act
    for act in ("draw", "pass", "stop")
    for word in f"{MOVE_WORDS[act]} {_ALSO[act]}".split()
}
_NUMBER = r"^(?:[-*•] )?(?:[0-9]{1,4}[.)](?: |$|(?![0-9]+$)))?"
_VERB = "^(?:lays?|laid|plays?|played|leads?|led) "
_LONGEST_MOVE = 200


def read_moves(account: Account, lines: Iterable[Entry]) -> None:
    for line, text in lines:
        with on_line(line):
            for move in _parts(text.casefold()):
                _add(account, move, line)


def _parts(line: str) -> Iterator[str]:
    for count, part in enumerate(re.finditer("[^,;、]+", line)):
        if count >= MOST_TRANSCRIPT_MOVES:
            raise BadValue("too_many_told", most=MOST_TRANSCRIPT_MOVES)
        if len(part[0]) > _LONGEST_MOVE:
            raise BadValue("not_a_told_move", value=part[0].strip()[:40])
        if move := re.sub(_NUMBER, "", part[0].strip(' "')).rstrip(".。!"):
            yield move


def _add(account: Account, text: str, line: int) -> None:
    if len(account.moves) == MOST_TRANSCRIPT_MOVES:
        raise BadValue("too_many_told", most=MOST_TRANSCRIPT_MOVES)
    said, laid = _with_any_seat(account, text, line)
    if not account.moves and said.act == "lay" and said.tile == hub_of(account):
        # The hub is on the table before the first move, but people write down who set it out.
        if account.rules.options()["engine"] == "found" and account.first is None:
            account.first = said.seat
        return
    if not account.moves and laid and account.table.is_line:
        account.table.is_mirrored = laid.touching > laid.open
    account.moves.append(said._replace(line=line))


def _with_any_seat(account: Account, text: str, line: int) -> tuple[Said, LaidTile | None]:
    """A seat's number can look like a tile's end, so each way to read the start is tried."""
    refusals = []
    for seat, rest in (*account.table.seats_before(text), (None, text)):
        try:
            return _move(account, seat, rest)
        except BadValue as error:
            refusals.append((seat, error))
    is_named = not text[0].isdigit() or re.match("[0-9]:? +[^0-9 ]*[0-9]+[^0-9 ]+[0-9]", text)
    seat, refusal = refusals[0 if is_named else -1]
    if refusal.reason != "not_a_told_move":
        raise refusal
    if seat is None and (key := key_in(text)):
        raise unknown_key(key, line)
    raise BadTranscript("not_a_told_move", value=text[:40], line=line)


def _move(account: Account, seat: int | None, text: str) -> tuple[Said, LaidTile | None]:
    top, word = set_of(account.rules), re.split(r"[ \[(0-9]", text)[0]
    if act := _ACTS.get(word):
        drawn = text.removeprefix(word).strip()
        if drawn in ("", "a tile", "?"):
            return Said(act, seat), None
        if act == "draw":
            return Said(act, seat, read_tile(drawn, top).tile), None
    written, where = split_tile(re.sub(_VERB, "", text))
    if not written:
        raise BadValue("not_a_told_move", value=text)
    if re.fullmatch(r"\W*[0-9] ?", written):
        raise BadValue("half_a_tile", value=text)
    laid = read_tile(written, top)
    said = Said("lay", seat, laid.tile)
    if against := re.fullmatch(
        r"(?:on|onto|against|to|@) ?(?:the |a )?([0-9]{1,2})|([0-9]{1,2})に", where
    ):
        return said._replace(against=int(against[1] or against[2])), laid
    if re.match(r"\W*[0-9]+\W+[0-9]", where):
        raise BadValue("moves_unparted", value=text[:40])
    return said._replace(place=account.table.place(where, seat) if where else None), laid
