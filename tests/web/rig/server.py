"""A static host on loopback, whose files can be swapped and whose connection can fail."""

import mimetypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Final
from urllib.parse import unquote, urlsplit

from tests.web.rig.stand_in import stand_in_file

SUB_PATH: Final = "/some/sub/path/"  # the site must not count on being at the root
STAND_IN_PATHS: Final = ("/__rig__/", f"{SUB_PATH}runtime/")


@dataclass
class Host:
    folder: Path
    address: str = ""
    is_down: bool = False
    cuts: Callable[[str], bool] = lambda name: False  # these files break off half way
    stalls: Callable[[str], bool] = lambda name: False  # and these wait there for `flow`
    flow: threading.Event = field(default_factory=threading.Event)
    unpacks: bool = False  # has the browser unpack a .gz, as itch.io does
    asked: list[str] = field(default_factory=list)
    sent: list[str] = field(default_factory=list)  # whole


@contextmanager
def serve(folder: Path) -> Iterator[Host]:
    host = Host(folder)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)
            name = path.removeprefix(SUB_PATH) or "index.html"
            host.asked.append(name)
            if host.is_down:
                return
            is_stand_in = path.startswith(STAND_IN_PATHS)
            file = stand_in_file(name) if is_stand_in else host.folder / name.lstrip("/")
            if not (file.is_file() and (is_stand_in or path.startswith(SUB_PATH))):
                self.send_error(404)
                return
            with suppress(ConnectionError):
                self._send(name, file.read_bytes())

        def _send(self, name: str, content: bytes) -> None:
            tag = f'"{sha256(content).hexdigest()}"'
            is_known = self.headers["If-None-Match"] == tag
            self.send_response(304 if is_known else 200)
            self.send_header("ETag", tag)
            self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages has it
            if is_known:
                self.end_headers()
                return
            kind, packing = mimetypes.guess_type(name)
            self.send_header(
                "Content-Type", "application/gzip" if packing else kind or "text/plain"
            )
            self.send_header("Content-Length", str(len(content)))
            if packing and host.unpacks:
                self.send_header("Content-Encoding", packing)
            self.end_headers()
            self.wfile.write(content[: len(content) // 2])
            if host.stalls(name):
                host.flow.wait()
            if not host.cuts(name):
                host.sent.append(name)
                self.wfile.write(content[len(content) // 2 :])

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        host.address = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        try:
            yield host
        finally:
            host.flow.set()
            server.shutdown()
