"""The most that an episode can cost a seat, which is what it concedes by an illegal action."""

from .. import _core
from .._game.rules import AllFives, FivesAndThrees, Rules, set_of
from ._episodes import EpisodeSettings

#: A round pays at most one of these.
_FOR_GOING_OUT = ("capicua", "capicua_double", "double_out", "blank_out")
#: A lay earns each of these at most once.
_FOR_A_LAY = ("shut_out", "opening_pass")
_FOR_THE_FIRST_ROUND = 100
_ROUNDS_OF_LOVE = 10_000
_MOST_CARRIED = 10_000


def stakes(rules: Rules, seats: int, settings: EpisodeSettings) -> int:
    """No less than all of an episode's negative rewards together, however anyone plays.

    Gains are not set against them, so the bound holds from any move on and under any discount.
    """
    if settings.reward == "win":
        return 1
    options, tiles = rules.options(seats), _core.tile_set(set_of(rules))
    points = {name: value for name, value in options.items() if isinstance(value, int)}
    all_pips, is_one_round = sum(tile.pips for tile in tiles), settings.episode == "round"
    if rules.lowest_wins:
        return (all_pips + points["blank"]) * (1 if is_one_round else rules.rounds or 1)

    at_the_end = 1 if options.get("count") == "round" else all_pips
    at_the_end += max(points.get(name, 0) for name in _FOR_GOING_OUT)
    at_the_end += _FOR_THE_FIRST_ROUND * points.get("early_rounds", 0)
    a_lay = sum(points.get(name, 0) for name in _FOR_A_LAY)
    # Between two lays every other seat may pass, and again for each tile that is drawn.
    a_pass = points.get("pass_points", 0)
    at_the_end += _MOST_CARRIED * (options.get("tie") == "carry")
    if isinstance(rules, AllFives | FivesAndThrees):
        # Each hand may be rounded up by 2 or their sum by 4, and each of four ends may be a double.
        at_the_end, a_lay = at_the_end + 2 * seats, 8 * set_of(rules)
    a_round = at_the_end + (a_lay + a_pass * seats) * len(tiles)
    if not points["target"]:
        return a_round
    # A side is short of the target until the game's last points, unless its total is cleared.
    a_game = points["target"] + (
        a_round if options.get("finish") == "round" else max(at_the_end, a_lay)
    )
    if is_one_round:
        return min(a_round, a_game)
    return a_game + a_round * _ROUNDS_OF_LOVE * points.get("love", 0)
