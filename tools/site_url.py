"""The `--site-url` option of the builds: where the browser game is published."""

import argparse
import re


def add_site_url(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--site-url", metavar="URL", type=_checked, help=purpose)


def _checked(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%+@/-]*)?", url, re.ASCII) or len(url) > 200:
        raise argparse.ArgumentTypeError(
            f"{url!r} is not a plain http(s) address of at most 200 characters, with no ? or #"
        )
    # Without its slash a folder's address costs a redirect, and is no base for the site's files.
    return url if url.endswith(("/", ".html")) else f"{url}/"
