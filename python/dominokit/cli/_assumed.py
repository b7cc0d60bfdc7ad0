"""What a hint or a review assumes of the players."""

from typing import Any, NamedTuple, Self

from .._game.rules import Rules
from .._players.model import Model
from .._strings import printable
from ..words import Words
from ._request import Request


class Assumed(NamedTuple):
    """The arguments of `analyse` and `review` that have these names."""

    model: Model | None = None
    infer: bool = True

    @classmethod
    def asked(cls, request: Request, rules: Rules) -> Self:
        return cls(request.model(rules), "no-infer" not in request.flags)

    def line(self, words: Words, players: list[str] | None = None) -> str:
        """`players` are those that play on, if not the model."""
        if players:
            key = "cli.assumes_players" if self.infer else "cli.assumes_no_infer"
            return words.say(key, player=printable(words.say("list.comma").join(players)))
        name = words.say("cli.usual_model") if self.model is None else self.model.name
        return words.say("cli.assumes" if self.infer else "cli.assumes_no_infer", player=name)

    def to_dict(self) -> dict[str, Any]:
        return {"model": "learned" if self.model is None else self.model.name, "infer": self.infer}
