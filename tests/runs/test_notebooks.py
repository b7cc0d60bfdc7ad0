"""Results as HTML, as figures and as data frames."""

from functools import cache
from xml.etree import ElementTree

import pytest

import dominokit as dk
import installed
from running import PAIR, any_lay
from tables import play_to_the_end, refusal

pandas, polars, figure = map(installed.module, ("pandas", "polars", "matplotlib.figure"))
NAME = "<img src=x onerror=alert(1)> $x_$ & 007"


def oddly_named(view, rng):
    return any_lay(view, rng)


oddly_named.__name__ = NAME
SEATS = [oddly_named, "classic"]


@cache
def results():
    return {
        "simulation": dk.simulate(dk.Draw(), SEATS, games=20, seed=0, rows=dk.MoveRows(1)),
        "match": dk.match(dk.Draw(), SEATS, deals=20, seed=0),
        "tournament": dk.tournament(dk.Draw(), [*SEATS, "first"], deals=20, seed=0),
        "comparison": dk.compare(dk.Draw(), dk.Draw(reserve=2), SEATS, games=20, seed=0),
        "one game": dk.simulate(dk.Draw(), SEATS, games=1, seed=0),
        "review": dk.review(play_to_the_end(dk.Game(dk.Draw(), 2, seed=0)), 0, playouts=9),
    }


@pytest.mark.parametrize("kind", results())
def test_each_result_plots_and_goes_into_both_libraries(kind):
    result = results()[kind]
    assert isinstance(result.plot(), figure.Figure)
    assert result.plot()._repr_png_().startswith(b"\x89PNG")
    table, frame = result.to_pandas(), result.to_polars()
    assert list(table.columns) == frame.columns
    assert table.iloc[:, 0].tolist() == frame[:, 0].to_list() != []


@pytest.mark.parametrize("kind", ["simulation", "match", "tournament", "one game"])
def test_a_name_stays_text(kind):
    result = results()[kind]
    page = ElementTree.fromstring(result._repr_html_())
    assert NAME in [cell.text for cell in page.iter("td")]
    assert "mathjax_ignore" in page.get("class")
    assert NAME in result.to_pandas()["player"].tolist()


def test_the_summary_has_the_results_figures():
    match = results()["match"]
    row, best = match.to_polars().row(1, named=True), match.entrants[1]
    assert (row["win_rate"], row["win_rate_low"], row["win_rate_high"]) == (
        best.win_rate,
        *best.win_rate_ci,
    )
    assert f"<td>{best.win_rate:.2%}</td>" in match._repr_html_()
    assert results()["tournament"].to_pandas("pairs")["opponent"].tolist() == [
        "classic",
        "first",
        "first",
    ]
    assert "blocked_rounds" in results()["comparison"]._repr_html_()


def test_rows_go_with_their_arrays():
    run = results()["simulation"]
    first = run.rows["observation"][0].tolist()
    assert run.to_pandas("rows")["observation"][0].tolist() == first
    assert run.to_polars("rows")["observation"][0].to_list() == first
    assert refusal(dk.BadValue, results()["match"].to_pandas, "rows").reason == "no_rows"
    assert refusal(dk.BadValue, run.to_pandas, "pairs").reason == "not_one_of"


def test_a_run_that_was_stopped_at_once_still_shows():
    def stop(view, rng):
        raise KeyboardInterrupt

    for run in dk.match, lambda rules, seats: dk.compare(rules, rules, seats):
        result = refusal(dk.Interrupted, run, dk.Draw(), [stop, PAIR[0]]).result
        assert "stopped early" in result._repr_html_()
        assert result.plot()._repr_png_()
