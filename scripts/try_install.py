"""Installs dominokit in a clean environment outside the checkout, and uses it as a newcomer.

python scripts/try_install.py SOURCE, where SOURCE is a wheel, an sdist or a git URL.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
import venv
from itertools import takewhile
from pathlib import Path

#: What a plain install may bring: pip's own, and NumPy and rich with what rich needs.
PLAIN = {
    "pip",
    "setuptools",
    "dominokit",
    "filelock",
    "numpy",
    "rich",
    "markdown-it-py",
    "mdurl",
    "pygments",
}


class Install:
    def __init__(self, home: Path, *, with_rust: bool) -> None:
        venv.create(home / "venv", with_pip=True)
        self.home = home
        self.bin = home / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        folders = [
            folder
            for folder in os.environ["PATH"].split(os.pathsep)
            if with_rust or not shutil.which("cargo", path=folder)
        ]
        kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.env = kept | {"PATH": os.pathsep.join(folders), "LC_ALL": "en_US.UTF-8"}

    def run(self, program: str, *args: str, stdin: bytes = b"", code: int = 0, **env: str) -> bytes:
        command = [str(self.bin / program), *args]
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            cwd=self.home,
            env=self.env | env,
            check=False,
        )
        if done.returncode != code:
            sys.exit(
                f"{command} exited with {done.returncode}:\n{done.stderr.decode(errors='replace')}"
            )
        return done.stdout if code == 0 else done.stderr

    def pip(self, *args: str) -> bytes:
        return self.run("python", "-m", "pip", "--disable-pip-version-check", *args)


def check_plain_install(install: Install) -> None:
    names = {each["name"].lower() for each in json.loads(install.pip("list", "--format=json"))}
    assert names <= PLAIN, f"a plain install brought {names - PLAIN}"
    assert b'".[web]"' in install.run("domino", "serve", code=1)


def check_commands(install: Install) -> None:
    run = json.loads(
        install.run("domino", "simulate", "--games", "1000", "--first-seed=0", "--json")
    )
    assert (run["games"], run["moves"]) == (1000, 1_291_522)
    played = install.run("domino", "play", "--seed", "2026", "--save")
    checked = json.loads(install.run("domino", "check", "--stdin", "--json", stdin=played))
    assert checked["totals"] == [420, 319, 503, 296]
    told = install.run(
        "domino", "replay", "--stdin", "--lang=ja", stdin=played, PYTHONIOENCODING="cp437"
    )
    assert "12–9" in told.decode()


def check_web_table(install: Install) -> None:
    command = [str(install.bin / "domino"), "serve", "--port", "0", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=install.home, env=install.env
    ) as server:
        try:
            assert server.stdout is not None
            lines = takewhile(lambda line: not line.startswith(b"}"), server.stdout)
            address = json.loads(b"".join(lines) + b"}")["address"]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(address, timeout=60) as page:
                assert b"<script" in page.read()
        finally:
            server.kill()


def check_site(install: Install, *, is_carried: bool) -> None:
    told = install.run("domino", "site", "site", code=0 if is_carried else 1)
    assert (install.home / "site" / "engine" / "strong.wasm").exists() == is_carried
    assert is_carried or b"scripts/build-site" in told


def main(source: str) -> None:
    source = str(Path(source).resolve()) if Path(source).exists() else source
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        install = Install(Path(home), with_rust=not source.endswith(".whl"))
        install.pip("install", source)
        check_plain_install(install)
        check_commands(install)
        check_site(install, is_carried=source.endswith(".whl"))
        # The package is there by now, so this adds only what its extra needs.
        install.pip("install", "dominokit[web]")
        check_web_table(install)
    print(f"Installed and ran {source} on Python {sys.version.split()[0]}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
