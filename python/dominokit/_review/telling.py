"""A review in words, for the terminal and the notebook alike."""

from collections.abc import Iterable

from .._render.phrases import in_percent, move_name
from ..words import Words
from .findings import Findings, Judgement


class ReviewText:
    def __init__(self, review: Findings, words: Words, you: int | None = None) -> None:
        self._review, self._you = review, you
        self.words = words._mirrored() if review._is_mirrored else words

    def title(self) -> str:
        name = self.words.seat_name(self._review._last, self._review.seat, self._you)
        return self.words._about("review.title", name=name)

    def rows(self, judgements: Iterable[Judgement]) -> list[list[str]]:
        """Headings, then a row for each choice."""
        headings = [self._say(key) for key in ("number", "made", "best", "chance", "loss")]
        return [[*headings, ""], *map(self._row, judgements)]

    def summary(self) -> list[str]:
        summary = self._review._summary()
        counts, luck = summary["counts"], summary["luck"]
        lost = {"mean": _points(summary["mean_loss"]), "total": _points(summary["total_loss"])}
        choices = [self._say("counts", **counts), self._say("mean_loss", **lost)]
        signed = {key: f"{luck[key] or 0:+d}" for key in ("luck", "deals", "draws")}
        first, last = (self._chance(self._review.chances[at][1]) for at in (0, -1))
        return [
            *(choices if counts["choices"] else [self._say("no_choices")]),
            self._say("luck" if luck["draws"] is None else "luck_with_draws", **luck | signed),
            self._say("course", first=first, last=last),
        ]

    def heading(self, each: Judgement) -> str:
        verdict = self._say(str(each.verdict))
        return self._say("worst", number=each.number, round=each.round + 1, verdict=verdict)

    def instead(self, each: Judgement) -> str:
        _, made, best, chance, loss, _ = self._row(each)
        return self._say("instead", made=made, best=best, chance=chance, loss=loss)

    def _row(self, each: Judgement) -> list[str]:
        made, best = (
            move_name(self.words, each.view, m, self._you) for m in (each.move, each.best)
        )
        is_clear = each.loss_ci[0] > 0 and each.loss >= 0.0005
        return [
            str(each.number),
            made,
            best * is_clear,
            in_percent(each.win_chance),
            _points(each.loss) * is_clear,
            self._say(each.verdict) if each.verdict else "",
        ]

    def _chance(self, chance: float) -> str:
        is_decided = self._review._last.phase == "finished" and chance in (0, 1)
        return f"{chance:.0%}" if is_decided else in_percent(chance)

    def _say(self, key: str, /, **values: object) -> str:
        return self.words.say(f"review.{key}", **values)


def _points(chance: float) -> str:
    return f"{100 * chance:.1f}"
