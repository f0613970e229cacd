"""Firefox and WebKitGTK, each in a window. These only load pages and run scripts in them."""

import json
import socket
import subprocess
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.waiting import PATIENCE_SECONDS, eventually
from tools.programs import require

FIREFOX_SETTINGS = {
    "network.dns.disabled": True,  # it can reach nothing but this machine
    "browser.aboutwelcome.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.preonboarding.enabled": False,
    "marionette.port": 0,
}


@contextmanager
def running(command, environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as process:
        try:
            yield
        finally:
            process.terminate()


class Firefox:
    """Over Marionette, which needs no driver program."""

    def __init__(self, port):
        self._stream = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS).makefile(
            "rwb"
        )
        self._read()
        self._ask("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _ask(self, name, **values):
        message = json.dumps([0, 1, f"WebDriver:{name}", values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def open(self, address):
        self._ask("Navigate", url=address)

    def run(self, script, *values):
        return self._ask("ExecuteScript", script=script, args=values)


@contextmanager
def firefox(environment, folder):
    require({"firefox-esr": "apt install firefox-esr"})
    settings = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("".join(settings))
    port_file = folder / "MarionetteActivePort"
    with running(["firefox-esr", "--marionette", "--profile", folder], environment):
        yield Firefox(int(eventually(lambda: port_file.exists() and port_file.read_text())))


class WebKit:
    """Over WebDriver."""

    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}"
        eventually(self._is_listening)
        (program,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        options = {"binary": str(program), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._address += f"/session/{self._ask('/session', capabilities=wanted)['sessionId']}"

    def _is_listening(self):
        with suppress(OSError):
            return self._ask("/status", "GET")

    def _ask(self, path, method="POST", **values):
        body = json.dumps(values).encode() if method == "POST" else None
        request = urllib.request.Request(self._address + path, body, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)["value"]

    def open(self, address):
        self._ask("/url", url=address)

    def run(self, script, *values):
        return self._ask("/execute/sync", script=script, args=values)

    def close(self):
        self._ask("", "DELETE")


@contextmanager
def webkit(environment, folder):
    require({"WebKitWebDriver": "apt install webkit2gtk-driver"})
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with running(["WebKitWebDriver", f"--port={port}"], environment):
        browser = WebKit(port)
        try:
            yield browser
        finally:
            browser.close()
