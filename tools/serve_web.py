"""Serves the built site on this machine: python -m tools.serve_web"""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.web import offline_site, pygbag_site


class FreshFiles(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a reload must show the latest build
        super().end_headers()


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve build/web.")
    parser.add_argument("--offline", action="store_true", help="serve build/web-offline instead")
    parser.add_argument("--port", type=int, help="8000, or 8001 with --offline; 0 picks a free one")
    parser.add_argument("--bind", default="127.0.0.1", help="0.0.0.0 lets a phone connect")
    options = parser.parse_args()
    # Apart, since a browser that has kept the offline site would show it in the other's place.
    site, usual_port = (offline_site.SITE, 8001) if options.offline else (pygbag_site.SITE, 8000)
    handler = partial(FreshFiles, directory=str(site))
    port = usual_port if options.port is None else options.port
    try:
        server = ThreadingHTTPServer((options.bind, port), handler)
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot serve on {options.bind}:{port}: {error}; try another --port")
    print(f"Slant is at http://{options.bind}:{server.server_port}/ (Ctrl+C stops)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
