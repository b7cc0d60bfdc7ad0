"""The page's two homes: `domino serve`, and a static site under a path of a file server."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import installed
from dominokit import cli


@contextmanager
def serving(*flags, port=0):
    command = [sys.executable, "-m", "dominokit", "serve", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.kill()


def write_site(folder, *flags):
    installed.site_engine()
    code, _, err = cli.run(["site", str(folder), *flags], env={})
    assert code == 0, err
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        # A test changes a file within a second, which is too fine for this header.
        del self.headers["If-Modified-Since"]
        return super().send_head()


@contextmanager
def hosting(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()
