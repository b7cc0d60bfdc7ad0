"""What the pictures show, and what is said when an extra is missing."""

import sys
from functools import partial

import numpy as np
import pytest
from matplotlib.figure import Figure

import dominokit as dk
from dominokit import cli
from running import PAIR, ROUND, any_lay, names_in


@pytest.fixture
def drawn(monkeypatch):
    """The figures that were saved."""

    def savefig(figure, *args, save=Figure.savefig, **keywords):
        save(figure, *args, **keywords)
        figures.append(figure)

    figures = []
    monkeypatch.setattr(Figure, "savefig", savefig)
    return figures


def intervals_on(axes):
    return [tuple(line.get_xdata()) for line in axes.lines if line.get_marker() == "|"]


def labels(ticks):
    return [tick.get_text() for tick in ticks]


def assert_nothing_is_cut_off(figure):
    content = figure.get_tightbbox()
    assert (content.min >= 0).all()
    assert (content.max <= figure.get_size_inches()).all()


@pytest.mark.parametrize(("rules", "games"), [(dk.AllFives(), 500), (ROUND, 1)])
def test_a_simulation_shows_its_scores_and_win_rates(tmp_path, drawn, rules, games):
    run = dk.simulate(rules, PAIR, games=games, seed=0, rows="games", plot=tmp_path / "plot.png")
    scores, wins = drawn[0].axes
    assert len(scores.patches) == 2
    for seat, steps in enumerate(scores.patches):
        heights, edges, _ = steps.get_data()
        assert heights * games == pytest.approx(np.histogram(run.rows[f"score_{seat}"], edges)[0])
    assert intervals_on(wins) == [seat.win_rate_ci for seat in run.seats]
    assert_nothing_is_cut_off(drawn[0])


def test_a_match_shows_its_win_rates(tmp_path, drawn):
    run = dk.match(ROUND, PAIR, deals=100, seed=0, plot=tmp_path / "plot.png")
    (axes,) = drawn[0].axes
    assert labels(axes.get_yticklabels()) == PAIR
    assert intervals_on(axes) == [each.win_rate_ci for each in run.entrants]
    assert_nothing_is_cut_off(drawn[0])


def test_a_tournament_shows_its_ratings(tmp_path, drawn):
    run = dk.tournament(ROUND, ["first", *PAIR], deals=100, seed=0, plot=tmp_path / "plot.png")
    (axes,) = drawn[0].axes
    assert labels(axes.get_yticklabels()) == [each.player for each in run.ratings]
    assert intervals_on(axes) == [each.rating_ci for each in run.ratings]


def test_close_ticks_have_different_labels(tmp_path, drawn):
    dk.match(ROUND, ["first"] * 2, deals=20_000, seed=0, plot=tmp_path / "plot.png")
    ticks = labels(drawn[0].axes[0].get_xticklabels())
    assert len(set(ticks)) == len(ticks) > 2


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_each_kind_of_file_with_an_awkward_name_in_it(tmp_path, name, start):
    player = partial(any_lay)
    player.__name__ = "$\\nonsense{$ 強い\n"
    dk.match(ROUND, [player, "first"], deals=5, seed=0, plot=tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert names_in(tmp_path) == {name}


@pytest.mark.parametrize(
    ("flag", "module", "extra"),
    [
        ("--out=rows.parquet", "pyarrow", "parquet"),
        ("--plot=plot.png", "matplotlib.figure", "plot"),
        ("--scheduler=inproc://nowhere", "distributed", "dask"),
    ],
)
def test_a_missing_extra_is_one_line_before_any_game(tmp_path, monkeypatch, flag, module, extra):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, module, None)
    code, out, err = cli.run(["simulate", "--lang=en", "--games=4000000000", flag])
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert f'pip install ".[{extra}]"' in err
    assert names_in(tmp_path) == set()
