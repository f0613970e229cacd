"""Serves the built site on this machine: python -m tools.serve_web"""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.build_web import SITE


class FreshFiles(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a reload must show the latest build
        super().end_headers()


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve build/web.")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument("--bind", default="127.0.0.1", help="0.0.0.0 lets a phone connect")
    options = parser.parse_args()
    handler = partial(FreshFiles, directory=str(SITE))
    try:
        server = ThreadingHTTPServer((options.bind, options.port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot serve on {options.bind}:{options.port}: {error}; try another --port")
    print(f"Slant is at http://{options.bind}:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
