"""`make test-windows`: the tests on Windows Python under Wine, and the game in a real window.

With ARGS, only Windows' pytest runs, with those arguments.
"""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tools.programs import BuildError
from tools.wine import PROJECT, Wine, fresh_windows

SLOWER_HALF = "tests/ui"  # takes as long as all else, so it runs beside it
WINDOW_TESTS = "tests/windows/from_outside"
MOST_SECONDS = 2400  # for each pytest; only so that a stuck one ends
TIDYING_SECONDS = 30


def run_on_windows(wine: Wine, *arguments: str) -> int:
    command = "-m", "pytest", "-p", "no:cacheprovider", *arguments
    pytest = wine.start_python(*command, stderr=subprocess.STDOUT)
    output = b""
    try:
        output, _ = pytest.communicate(timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired as stuck:
        output = stuck.output or b""
        raise
    finally:
        report = output.decode("cp1252", "replace").replace("\r", "")
        print(f"On Windows Python: pytest {' '.join(arguments)}\n{report}", flush=True)
    return pytest.returncode


def run_window_tests() -> int:
    print(f"In a real window: pytest {WINDOW_TESTS}", flush=True)
    command = [sys.executable, "-m", "pytest", WINDOW_TESTS]
    # In a session of its own, so that Ctrl+C does not interrupt it a second time as it tidies.
    pytest = subprocess.Popen(command, cwd=PROJECT, start_new_session=True)
    try:
        return pytest.wait(MOST_SECONDS)
    finally:
        pytest.send_signal(signal.SIGINT)  # its fixtures then stop Wine and Xvfb
        with suppress(subprocess.TimeoutExpired):
            pytest.wait(TIDYING_SECONDS)
        pytest.kill()


def main(arguments: list[str]) -> int | str:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        # Wine is left first: after an interruption, that is what ends the pool's work.
        with ThreadPoolExecutor() as pool, fresh_windows() as wine:
            if arguments:
                return run_on_windows(wine, *arguments)
            print("Each part reports when it ends, which can take many minutes.", flush=True)
            slower = pool.submit(run_on_windows, wine, SLOWER_HALF)
            statuses = [
                run_on_windows(wine, f"--ignore={SLOWER_HALF}"),
                run_window_tests(),
                slower.result(),
            ]
    except (BuildError, subprocess.TimeoutExpired) as error:
        return f"test-windows: {error}"
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
