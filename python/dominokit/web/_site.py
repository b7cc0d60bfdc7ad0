"""The page as static files, with the engine in WebAssembly and a worker that keeps it offline."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from .._base.errors import DominoError
from .._base.files import replacing
from ._files import Start, page_files

#: What `scripts/build-site` makes. An install from source has it only if that came first.
ENGINE = Path(__file__).with_name("engine")
_KEEPER = "offline-worker.js"
#: Written first, so that a site which was cut short is still known as ours.
_FIRST = "engine/quick.wasm"


def write_site(folder: Path, start: Start) -> None:
    if not all((ENGINE / name).exists() for name in ("quick.wasm", "strong.wasm")):
        raise DominoError("no_engine_for_site")
    files = {name: make() for name, make in page_files(start).items()}
    built = (path for path in sorted(ENGINE.rglob("*")) if path.is_file())
    files |= {f"engine/{path.relative_to(ENGINE).as_posix()}": path.read_bytes() for path in built}
    # Node takes the engine for a module only if this says so.
    files["package.json"] = b'{"type":"module"}\n'
    keeper = files.pop(_KEEPER)
    hashes = {
        name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()
    }
    # It goes last, since a browser takes a change in it as the sign of a whole new site.
    files[_KEEPER] = (
        f"const FILES = {json.dumps(hashes, indent=1, sort_keys=True)};\n".encode() + keeper
    )
    is_ours = (folder / _KEEPER).exists() or (folder / _FIRST).exists()
    if taken := next((name for name in files if (folder / name).exists() and not is_ours), None):
        raise DominoError("not_a_site", path=str(folder / taken))
    for name in sorted(files, key=lambda name: (name == _KEEPER, name != _FIRST)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / name) as file:
            file.write(files[name])
