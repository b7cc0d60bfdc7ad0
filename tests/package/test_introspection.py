"""What editors and documentation tools ask of the public names."""

import inspect
import pydoc
import typing

import pytest

import dominokit as dk
import installed
import public
from tables import refusal

IN_PYTHON = public.written_in_python()


@pytest.mark.parametrize("name", IN_PYTHON)
def test_the_source_and_the_hints_can_be_read(name):
    value = IN_PYTHON[name]
    assert value.__name__ in inspect.getsource(value)
    assert typing.get_type_hints(value).keys() >= inspect.get_annotations(value).keys()


def test_classes_functions_and_methods_are_all_covered():
    assert {"Tile", "Block", "simulate", "Simulation.replay", "env.aec"} <= IN_PYTHON.keys()
    assert typing.get_type_hints(dk.Match)["rules"] is dk.Rules


@pytest.mark.parametrize(("ci", "kind"), [("true", pytest.fail), ("", pytest.skip)])
def test_a_missing_extra_fails_only_under_ci(monkeypatch, ci, kind):
    monkeypatch.setenv("CI", ci)
    assert "no_such_extra" in str(refusal(kind.Exception, installed.module, "no_such_extra"))


@pytest.mark.parametrize("run", [dk.simulate, dk.match, dk.tournament, dk.compare])
def test_a_run_shows_the_shared_options_and_takes_no_other(run):
    assert "resume: bool = False" in pydoc.render_doc(run)
    assert typing.get_type_hints(run)["threads"] == int | None
    error = refusal(TypeError, run, dk.Block(), ["first"] * 2, thread=1)
    assert str(error) == f"{run.__name__}() got an unexpected keyword argument 'thread'"
