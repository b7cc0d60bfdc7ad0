"""What the tests need beyond the package. If it is missing they skip, but under CI they fail."""

import importlib
import os
import shutil

import pytest

from dominokit.web._site import ENGINE


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI must not skip its tests", pytrace=False)
    pytest.skip(f"{what} is not installed", allow_module_level=True)


def module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(name)


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")


def node():
    return shutil.which("node") or missing("Node")


def site_engine():
    return ENGINE if (ENGINE / "quick.wasm").exists() else missing("What scripts/build-site makes")
