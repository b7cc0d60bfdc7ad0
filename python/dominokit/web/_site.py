"""The page as static files, with the engine in WebAssembly and a worker that keeps it offline."""

import json
import os
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path, PurePosixPath

from .._base.errors import DominoError
from .._base.files import replacing
from .._players.model import Model
from ._files import Start, page_files

#: What `scripts/build-site` makes. An install from source has it only if that came first.
ENGINE = Path(__file__).with_name("engine")
#: It lists the other files' hashes above its script, and the script's below.
_KEEPER = "offline-worker.js"
_KEEPER_PARTS = rb"const FILES = (\{.*?\});\n(.*?)(?:// (sha256-\S+)\n)?"
#: The script's hash in a site of version 0.1.0, which does not state it.
_UNSTATED_SCRIPT = "sha256-i3M0M8DvIqg4Z9YT3dy31a9LEDUdb241+6YimFrpvUs="


def write_site(folder: Path, start: Start, model: Model | None = None) -> None:
    files = _site_files(start, model)
    written = _written_before(folder / _KEEPER)
    for name, data in files.items():
        # A site that was cut short has some of the new files already.
        if taken := _in_the_way(folder, name, {_hash(data), written.get(name)}):
            raise DominoError("not_a_site", path=str(taken))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / name) as file:
            file.write(data)


def _site_files(start: Start, model: Model | None) -> dict[str, bytes]:
    if not all((ENGINE / name).exists() for name in ("quick.wasm", "strong.wasm")):
        raise DominoError("no_engine_for_site")
    files = {}
    if model is not None:
        start = start._replace(game=start.game or model.game, model_game=model.game)
        files["engine/own.safetensors"] = model._native.to_bytes()
    files |= {name: _slimmed(name, make()) for name, make in page_files(start).items()}
    built = (path for path in sorted(ENGINE.rglob("*")) if path.is_file())
    files |= {f"engine/{path.relative_to(ENGINE).as_posix()}": path.read_bytes() for path in built}
    # Node knows a module by this ending, and some web servers know only the other.
    files["engine.mjs"] = files["engine.js"]
    script = files.pop(_KEEPER)
    listed = json.dumps({name: _hash(files[name]) for name in sorted(files)}, indent=1)
    # It goes last, since a browser takes a change in it as the sign of a whole new site.
    keeper = f"const FILES = {listed};\n".encode() + script + f"// {_hash(script)}\n".encode()
    return files | {_KEEPER: keeper}


def _slimmed(name: str, data: bytes) -> bytes:
    """Without indents and lines of comment, which would be a thirtieth of the first download."""
    is_the_pages = name.endswith((".js", ".css")) and name not in ("engine.js", _KEEPER)
    return re.sub(rb"(?m)^ *(?:(?://.*|/\*.*\*/)?\n)?", b"", data) if is_the_pages else data


def _hash(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _written_before(keeper: Path) -> dict[str, str]:
    """The hash that each file of an earlier site had when it was written."""
    data = keeper.read_bytes() if keeper.is_file() else b""
    if not (parts := re.fullmatch(_KEEPER_PARTS, data, re.DOTALL)):
        return {}
    try:
        hashes = {name: str(listed) for name, listed in json.loads(parts[1]).items()}
    except ValueError:
        return {}
    is_unchanged = _hash(parts[2]) in ((parts[3] or b"").decode("latin-1"), _UNSTATED_SCRIPT)
    return hashes | ({_KEEPER: _hash(data)} if is_unchanged else {})


def _in_the_way(folder: Path, name: str, ours: set[str | None]) -> Path | None:
    """What stands where this file or its folders go, unless it has one of our hashes."""
    for parent in (folder / each for each in PurePosixPath(name).parents):
        if os.path.lexists(parent) and not parent.is_dir():
            return parent
    path = folder / name
    is_free = not os.path.lexists(path) or (path.is_file() and _hash(path.read_bytes()) in ours)
    return None if is_free else path
