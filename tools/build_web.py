"""Builds a static site, and a zip of it for itch.io: python -m tools.build_web [--offline]"""

import argparse
import sys
from pathlib import Path

from tools.programs import BuildError
from tools.site_url import add_site_url
from tools.web import offline_site, pygbag_site


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the browser game into build/.")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--offline", action="store_true", help="carry a runtime, and work offline")
    kinds.add_argument("--runtime", metavar="URL", help="a self-hosted copy of pygbag's runtime")
    parser.add_argument("--kiosk", metavar="FILE", type=Path, help="settings for #kiosk, in TOML")
    add_site_url(parser, "where the site will be published, for the picture of a link's preview")
    options = parser.parse_args()
    try:
        if options.offline:
            offline_site.build(site := offline_site.SITE, options.kiosk, url=options.site_url)
            size = sum(path.stat().st_size for path in site.glob(offline_site.DOWNLOADS))
            weight = f"{size / 1e6:.1f} MB to download"
        else:
            pygbag_site.build(
                site := pygbag_site.SITE, options.runtime, options.kiosk, options.site_url
            )
            size = (site / pygbag_site.ARCHIVE).stat().st_size
            weight = f"{pygbag_site.ARCHIVE}: {size // 1000} KB"
    except BuildError as error:
        sys.exit(f"cannot build the site: {error}")
    print(f"Wrote build/{site.name} ({weight}), and build/{site.name}.zip for itch.io.")


if __name__ == "__main__":
    main()
