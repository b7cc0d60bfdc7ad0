"""A review in words, for the terminal and the notebook alike."""

from collections.abc import Iterable

from .._render.phrases import in_percent, move_name
from ..words import Words
from .findings import VERDICTS, Findings, Judgement


class Teller:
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
        review, judgements = self._review, self._review.judgements
        counts = {kind: sum(each.verdict == kind for each in judgements) for kind in VERDICTS}
        lost = {
            "mean": _points(review.mean_loss),
            "total": _points(review.mean_loss * len(judgements)),
        }
        choices = [
            self._say("counts", choices=len(judgements), **counts),
            self._say("mean_loss", **lost),
        ]
        parts = {"luck": review.luck, "deals": review.deal_luck, "draws": review.draw_luck}
        luck = {name: f"{round(100 * part):+d}" for name, part in parts.items()}
        reach = max(round(100 * (review.luck_ci[1] - review.luck)), 1)
        first, last = (self._chance(review.chances[at][1]) for at in (0, -1))
        return [
            *(choices if judgements else [self._say("no_choices")]),
            self._say("luck_with_draws" if review.draw_luck else "luck", **luck, reach=reach),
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
