"""The games and their options, as frozen values. The engine checks and applies them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial, wraps
from typing import Any, ClassVar, Literal, Self, TypeAlias, TypeVar, dataclass_transform

from .. import _core
from .._base.checks import check_type
from .._base.errors import BadRules

#: Any count up to this reaches the engine, which names the counts that would work.
MOST_COUNTED = (1 << 31) - 1

Option: TypeAlias = int | str | bool | None

#: Each game's class, by the game's name.
GAMES: dict[str, type["Rules"]] = {}

#: Each preset's game, and those of its options that are not the game's own.
PRESETS = {name: (game, dict(options)) for name, game, options in _core.presets()}

_Lead: TypeAlias = Literal["highest", "winner", "rotate", "follow"]
_Class = TypeVar("_Class", bound=type["Rules"])


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Rules:
    """What the games' rules share. An option left as None depends on the table."""

    #: The game's name in saves and on the command line.
    game: ClassVar[str]
    _native: ClassVar[_core.NativeRules]
    #: The computer that a person meets unless another is named.
    _usual_opponent: ClassVar[str] = "classic"

    def __new__(cls, *positional: object, **options: Option) -> Self:
        if cls is Rules or positional:
            raise TypeError("name a game and its options, as in MexicanTrain(set=9)")
        rules = super().__new__(cls)
        # A subclass may have defaults of its own, and an `__init__` that `dataclass` wrote.
        defaults = {each.name: getattr(cls, each.name) for each in fields(GAMES[cls.game])}
        if cls is not GAMES[cls.game]:
            _check_adds_no_field(cls, defaults)
        vars(rules)["_native"] = _core.NativeRules(cls.game, defaults | options)
        return rules

    def __post_init__(self) -> None:
        # The engine's spelling stands, so "own-first" and "ownFirst" make equal rules.
        vars(self).update(self.options())

    @staticmethod
    def named(game: str, /, **options: Option) -> "Rules":
        """The rules of the game with this name, such as "all-fives"."""
        native = _core.NativeRules(game, options)
        return GAMES[native.game](**{each["name"]: each["value"] for each in native.listings()})

    @staticmethod
    def preset(name: str, /, **options: Option) -> "Rules":
        """The rules of a national form, such as "dominican". `options` change them."""
        game, usual = PRESETS[preset_named(name)]
        # What a preset says of the lead after a block lapses with its way of leading.
        rules = Rules.named(game, **usual | {"after_block": "next"} | options)
        return Rules.named(game, **usual | options) if vars(rules)["lead"] == "winner" else rules

    @staticmethod
    def presets() -> tuple[str, ...]:
        """The names that `preset` takes."""
        return tuple(PRESETS)

    def options(self, seats: int | None = None) -> dict[str, Option]:
        """Every option. Given `seats`, it checks that table and spells out what depends on it."""
        count = None if seats is None else _core.whole_number("seats", seats, 0, MOST_COUNTED)
        return {each["name"]: each["value"] for each in self._native.listings(count)}

    def choices(self) -> dict[str, Sequence[Option]]:
        """The values that each option takes."""
        return {each["name"]: _choices(each["choices"]) for each in self._native.listings()}

    def hand_size(self, seats: int) -> int:
        """The tiles dealt to each of `seats` players."""
        return int(self.options(seats)["hand"] or 0)

    @property
    def rounds(self) -> int | None:
        """The number of rounds, or None where play goes on to a target."""
        return self._native.rounds

    @property
    def seat_counts(self) -> range:
        """The numbers of players to whom these rules can be dealt."""
        counts = self._native.seat_counts
        return range(counts[0], counts[-1] + 1) if counts else range(0)

    @property
    def usual_seats(self) -> int:
        """The number of players when none is given."""
        return 4 if self.lowest_wins or self.options().get("teams") else 2

    @property
    def lowest_wins(self) -> bool:
        """Whether scores are penalties."""
        return self._native.lowest_wins

    # Written once here, since `dataclass` would compile these for each game at every start.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules) or type(other) is not type(self):
            return NotImplemented
        return self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[Option, ...]:
        return tuple(getattr(self, each.name) for each in fields(self))

    def __repr__(self) -> str:
        values = ((each.name, getattr(self, each.name)) for each in fields(self))
        changed = (f"{n}={value!r}" for n, value in values if value != getattr(type(self), n))
        return f"{type(self).__name__}({', '.join(changed)})"

    __replace__ = replace

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        return partial(type(self), **self.options()), ()


def _check_adds_no_field(cls: type[Rules], options: Collection[str]) -> None:
    """The engine would not play by it, and a save or a pickle would lose it."""
    for each in cls.__mro__:
        for name, annotation in getattr(each, "__annotations__", {}).items():
            if name not in options and "ClassVar" not in str(annotation):
                known = ", ".join(options)
                raise BadRules("unknown_option", game=cls.game, option=name, known=known)


def preset_named(name: str) -> str:
    """A preset's name in its one spelling."""
    check_type("a preset's name", name, str, "text")
    spelled = "-".join(name[:40].lower().replace("_", " ").split())
    if spelled in PRESETS:
        return spelled
    # Imported late, since only a mistake needs it.
    from difflib import get_close_matches

    nearest = get_close_matches(spelled, PRESETS, 1, cutoff=0.5)
    reason = "mistyped_preset" if nearest else "unknown_preset"
    raise BadRules(reason, value=name[:40], nearest="".join(nearest), known=", ".join(PRESETS))


def _choices(listed: Any) -> Sequence[Option]:
    if listed == "flag":
        return (False, True)
    if "range" in listed:
        return range(listed["range"][0], listed["range"][1] + 1)
    return tuple(*listed.values())


@dataclass_transform(frozen_default=True, kw_only_default=True)
def _game(cls: _Class) -> _Class:
    """Make a game's options the fields of a dataclass, and list the game."""
    dataclass(frozen=True, kw_only=True, repr=False, eq=False)(cls)
    # The engine reads options under any spelling, so only the fields' signature is kept.
    init = wraps(cls.__init__)(lambda self, **_: self.__post_init__())
    cls.__init__ = init  # type: ignore[method-assign]
    GAMES[cls.game] = cls
    return cls


@_game
class MexicanTrain(Rules):
    """Mexican Train, for 2 to 8 players."""

    game = "mexican-train"

    set: int = 12
    length: Literal["full", "short"] = "full"
    doubles: Literal["one", "chain"] = "one"
    mexican: Literal["any", "ownFirst"] = "any"
    hand: int | None = None
    blank: int = 0
    opening: Literal["one", "train"] = "one"
    blocked: Literal["passes", "strict"] = "passes"
    dead_double: Literal["stays", "released"] = "stays"
    engine: Literal["set_out", "found"] = "set_out"


@dataclass(frozen=True, kw_only=True, repr=False, eq=False, init=False)
class _LineGame(Rules):
    set: int = 6
    hand: int | None = None
    teams: bool = False
    lead: _Lead = "highest"
    count: Literal["opponents", "net", "all", "round"] = "opponents"
    without_blank: bool = False
    redeal: int = 0
    after_block: Literal["next", "winner"] = "next"
    block: Literal["sides", "lightest", "blocker"] = "sides"
    tie: Literal["nobody", "leader", "against_blocker", "carry"] = "nobody"
    no_double: Literal["heaviest_tile", "redeal", "heaviest_hand"] = "heaviest_tile"


@dataclass(frozen=True, kw_only=True, repr=False, eq=False, init=False)
class _WithBonuses(_LineGame):
    capicua: int = 0
    capicua_double: int = 0
    double_out: int = 0
    blank_out: int = 0
    early_rounds: bool = False
    shut_out: int = 0
    opening_pass: int = 0
    love: bool = False
    pass_points: int = 0


@_game
class Draw(_WithBonuses):
    """Draw, for 2 to 8 players: a stuck seat draws until it can lay."""

    game = "draw"
    # Draw is the casual game, so its computer goes easy.
    _usual_opponent = "first"

    reserve: int = 0
    target: int | None = 0
    dead_line: Literal["drawn", "ends"] = "drawn"
    drawing: Literal["until_fits", "one"] = "until_fits"


@_game
class Block(_WithBonuses):
    """Block, for 2 to 8 players: a stuck seat passes."""

    game = "block"

    target: int | None = 100


@_game
class AllFives(_LineGame):
    """All Fives, for 2 to 8 players: ends that add up to a multiple of five score."""

    game = "all-fives"

    lead: _Lead = "winner"
    reserve: int = 0
    target: int | None = None
    spinner: bool = True
    dead_line: Literal["drawn", "ends"] = "drawn"
    rounding: Literal["once", "each", "up"] = "once"
    drawing: Literal["until_fits", "one"] = "until_fits"
    finish: Literal["at_once", "round"] = "at_once"


@_game
class ChickenFoot(Rules):
    """Chicken Foot, for 2 to 8 players: every double takes three toes."""

    game = "chicken-foot"

    set: int = 9
    length: Literal["full", "short"] = "full"
    hand: int | None = None
    toes: int = 4
    blank: int = 50
    engine: Literal["set_out", "found"] = "set_out"


@_game
class FivesAndThrees(Rules):
    """Fives and Threes, for 2 to 4 players: ends that divide by five or by three score."""

    game = "fives-and-threes"

    hand: int | None = None
    teams: bool = False
    lead: _Lead = "rotate"
    target: int | None = 61
    exact: bool = True
    out_point: int = 1

    @property
    def set(self) -> int:
        """The highest number on a tile, which this game does not let you choose."""
        return set_of(self)


#: The game of a command that names none, which is the npm package's only game.
DEFAULT_GAME = MexicanTrain.game


def set_of(rules: Rules) -> int:
    """The highest number on a tile."""
    return rules._native.set


def checked_rules(rules: Rules) -> Rules:
    check_type("rules", rules, Rules, "rules such as MexicanTrain()")
    return rules
