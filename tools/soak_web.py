"""A seeded monkey in the browser rig: python -m tools.soak_web"""

import argparse
import tempfile
from pathlib import Path

from tests.web.rig.browser import chromium, missing_program
from tests.web.rig.monkey import SIZES, Monkey
from tests.web.rig.server import serve
from tests.web.rig.tab import Tab, new_profile
from tools.web.offline_site import build


def main() -> None:
    parser = argparse.ArgumentParser(description="Send random input to the browser build.")
    parser.add_argument("--acts", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if program := missing_program():
        print(f"Skipping the browser soak: {program} is not installed.")
        return
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        build(folder := Path(scratch, "web"))
        with serve(folder) as host, new_profile(browser, SIZES[0]) as profile:
            monkey = Monkey(Tab(profile, host.address).open(), options.seed)
            monkey.run(options.acts)
    print(f"Browser: {options.acts:,} acts from seed {options.seed}, and no fault.")
    print("Acts by screen:", ", ".join(f"{name} {n}" for name, n in monkey.screens.most_common()))


if __name__ == "__main__":
    main()
