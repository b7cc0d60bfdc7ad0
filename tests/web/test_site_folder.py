"""What `domino site` may replace in a folder, and what it may not."""

import json
from base64 import b64encode
from hashlib import sha256

import pytest
from sites import write_site

import installed
from dominokit import cli
from dominokit.web import _files
from tables import ROOT

KEEPER = "offline-worker.js"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def put(folder, name, data):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(data)


def require_refusal(folder, name):
    installed.site_engine()
    before = contents(folder)
    code, _, err = cli.run(["site", str(folder), "--lang", "en"], env={})
    assert code == 1 and f"{folder / name} is not a file that" in err
    assert contents(folder) == before


@pytest.fixture
def earlier_site(tmp_path):
    """Three files of a site as version 0.1.0 wrote it."""
    files = {"index.html": b"older page", "engine/quick.wasm": b"older engine"}
    hashes = {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()
    }
    script = (ROOT / "tests/data/promised/site-worker.js").read_text(encoding="utf-8")
    files[KEEPER] = f"const FILES = {json.dumps(hashes, indent=1)};\n{script}".encode()
    for name, data in files.items():
        put(tmp_path, name, data)
    return tmp_path


@pytest.mark.parametrize("beside", ["engine/quick.wasm", KEEPER])
def test_a_familiar_name_does_not_make_a_folder_ours(tmp_path, beside):
    put(tmp_path, "index.html", b"mine")
    put(tmp_path, beside, b"mine too")
    require_refusal(tmp_path, "index.html")


@pytest.mark.parametrize("name", ["engine", "sounds", KEEPER, "engine.mjs"])
def test_any_file_in_the_way_stops_it_before_it_writes(tmp_path, name):
    put(tmp_path, name, b"mine")
    require_refusal(tmp_path, name)


@pytest.mark.parametrize("name", ["page.css", "engine/strong.wasm", KEEPER])
def test_a_file_that_was_changed_since_is_kept(tmp_path, name):
    path = write_site(tmp_path) / name
    path.write_bytes(path.read_bytes() + b"/* mine */\n")
    require_refusal(tmp_path, name)


def test_the_last_releases_site_is_updated(earlier_site):
    write_site(earlier_site)
    assert (earlier_site / "index.html").read_bytes() == (_files.STATIC / "index.html").read_bytes()


def test_a_file_added_to_an_earlier_site_is_kept(earlier_site):
    put(earlier_site, "main.js", b"mine")
    require_refusal(earlier_site, "main.js")


def test_a_site_that_was_cut_short_is_finished(tmp_path):
    whole = contents(write_site(tmp_path))
    (tmp_path / KEEPER).unlink()
    (tmp_path / "engine/strong.wasm").unlink()
    assert contents(write_site(tmp_path)) == whole


def test_a_later_version_updates_the_worker_and_lists_its_new_files(tmp_path, monkeypatch):
    static, site = tmp_path / "static", tmp_path / "site"
    monkeypatch.setattr(_files, "STATIC", static)
    put(static, "engine.js", b"")
    put(static, KEEPER, b"one();\n")
    write_site(site)
    put(static, KEEPER, b"two();\n")
    put(static, "more.json", b"{}")
    keeper = (write_site(site) / KEEPER).read_text(encoding="utf-8")
    assert "two();" in keeper and '"more.json": "sha256-' in keeper
