"""Holds the README and the docs to the code: their examples, their links and the API page."""

import ast
import dataclasses
import doctest
import importlib
import inspect
import re
import shlex
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

import dominokit
import public
from dominokit import cli
from tables import ROOT

PAGES = [
    ROOT / "README.md",
    *ROOT.glob("README.*.md"),
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").glob("*.md")),
]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
#: Ends a command whose output differs from run to run.
VARIES = "# varies"

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def blocks(page: Path, language: str) -> list[str]:
    return [body for named, body in FENCED.findall(read(page)) if named == language]


def prose(page: Path) -> str:
    return FENCED.sub("", read(page))


def write_files(page: Path) -> None:
    """A `text` block that begins with a comment such as `# friday.txt` is that file."""
    for body in blocks(page, "text"):
        if named := re.match(r"# (\w+\.(?:txt|csv))\n", body):
            Path(named[1]).write_text(body, encoding="utf-8")


@each_page
def test_python_examples(page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    write_files(page)
    source, report = "\n".join(blocks(page, "pycon")), []
    test = doctest.DocTestParser().get_doctest(source, {"__name__": "docs"}, page.name, None, 0)
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test, out=report.append)
    assert not report, "".join(report)


def run_pipeline(command: str) -> cli.Result:
    result = cli.Result(0, "", "")
    for is_pipe, words in groupby(shlex.split(command, comments=True), key="|".__eq__):
        if not is_pipe:
            program, *args = words
            assert program == "domino", f"only domino is run; put `{command}` in an sh block"
            assert result.code == 0, result.err
            result = cli.run(args, env={"LANG": "en"}, stdin=result.out)
    return result


@each_page
def test_console_examples(page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    write_files(page)
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        code, out, err = run_pipeline(command)
        if command.endswith(VARIES):
            assert code == 0, err
        else:
            matches = doctest.OutputChecker().check_output(shown, err + out, doctest.ELLIPSIS)
            assert matches, f"$ {command}\n{err}{out}"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_relative_links_resolve(page: Path) -> None:
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_links_to_every_page() -> None:
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def api_entries() -> Iterator[tuple[Any, str, str | None]]:
    """The owner, name and parameters of each code span in the first column of the API's tables.

    A `##` heading names a module. `.name` is a member of each class named in the `###` heading.
    """
    module, classes = dominokit, []
    for line in prose(ROOT / "docs" / "api.md").splitlines():
        if line.startswith("## "):
            module, classes = importlib.import_module(line[3:].strip("`")), []
        elif line.startswith("### "):
            classes = [getattr(module, name) for name in re.findall(r"`(\w+)`", line)]
        elif line.startswith("| `"):
            for entry in re.finditer(r"`(\.?)(\w+)(\(.*?\))?`", line.split(" | ")[0]):
                assert classes or not entry[1], f"{entry[0]} is under no class's heading"
                for owner in classes if entry[1] else [module]:
                    yield owner, entry[2], entry[3]


def public_modules() -> list[ModuleType]:
    return list(public.modules().values())


def parameter_names(parameters: str) -> list[str]:
    tree = ast.parse(f"def f{parameters}: ...")
    found = [node for node in ast.walk(tree) if isinstance(node, ast.arg)]
    return [node.arg for node in sorted(found, key=lambda node: node.col_offset)]


def members(cls: type) -> set[str]:
    """The public members that a class adds to its bases."""
    fields = (
        [each.name for each in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    )
    inherited = {name for base in cls.__mro__[1:] for name in (*dir(base), *members(base))}
    own = {*vars(cls), *inspect.get_annotations(cls), *fields}
    return {name for name in own - inherited if name[0] != "_"}


@pytest.mark.parametrize("module", public_modules(), ids=lambda module: module.__name__)
def test_the_api_page_lists_the_public_names(module: ModuleType) -> None:
    entries = list(api_entries())
    listed = {name: parameters for owner, name, parameters in entries if owner is module}
    assert set(listed) == set(module.__all__)
    for name, parameters in listed.items():
        if inspect.isclass(cls := getattr(module, name)):
            described = {member for owner, member, _ in entries if owner is cls}
            assert described <= {*dir(cls), *(m for each in cls.__mro__ for m in members(each))}
            assert members(cls) <= {*described, *parameter_names(parameters or "()")}, name


def test_the_api_page_has_the_real_parameters() -> None:
    for owner, name, parameters in api_entries():
        if parameters is not None:
            real = inspect.signature(getattr(owner, name)).parameters
            assert parameter_names(parameters) == [each for each in real if each != "self"], name
