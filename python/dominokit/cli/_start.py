"""`--start`: the save or the transcript from which a simulation goes on."""

from .._core import Game, View
from ._arguments import UsageError
from ._grammar import RULE_CHOICES
from ._request import Request


def asked_start(request: Request) -> Game | View | None:
    """With every hand that is known, unless `--seat` keeps to what one seat saw."""
    flags = request.flags
    if "start" not in flags:
        for flag in {"seat", "no-infer"} & {*flags}:
            raise UsageError("flag_needs_flag", flag=f"--{flag}", needs="--start")
        return None
    for flag in sorted({"game", "preset", *RULE_CHOICES} & {*flags}):
        raise UsageError("start_has_its_rules", flag=f"--{flag}")
    # Imported late, since transcripts are slow to load.
    from ._reading import asked_seat, read_game_or_transcript

    game = read_game_or_transcript(request._replace(flags={"file": request.require("start")}))
    if (seat := asked_seat(request, game)) is not None:
        return game.view(seat)
    if isinstance(game, Game):
        return game
    known = [seat for seat, hand in enumerate(game.hands) if hand]
    if len(known) == len(game.hands) and not game._account.setting:
        return game.game()
    if len(known) > 1:
        raise UsageError("flag_required", flag="--seat")
    return game.view(known[0] if known else 0)
