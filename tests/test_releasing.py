"""What a release rests on, short of building it."""

import argparse
import re
from pathlib import Path

import pytest

from tools.site_url import add_site_url

PROJECT = Path(__file__).parents[1]


def parsed(url):
    add_site_url(parser := argparse.ArgumentParser(), "")
    return parser.parse_args(["--site-url", url]).site_url


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/slant", "https://example.org/slant/"),
        ("http://127.0.0.1:8001/a%20b/", "http://127.0.0.1:8001/a%20b/"),
        ("https://example.org/slant/index.html", "https://example.org/slant/index.html"),
    ],
)
def test_a_sites_address_is_that_of_its_folder_or_its_page(given, used):
    assert parsed(given) == used


@pytest.mark.parametrize(
    "ending", ["#daily", "?a=1", 'a"b', "<b>", "a b", "é", "{{runtime}}", "a" * 200, "\n"]
)
def test_an_address_that_would_break_a_link_or_the_page_is_refused(ending, capsys):
    with pytest.raises(SystemExit):
        parsed(f"https://example.org/{ending}")
    assert "not a plain http(s) address" in capsys.readouterr().err


def test_the_workflows_and_ci_name_only_targets_that_exist():
    targets = re.findall(r"^([\w-]+):", (PROJECT / "Makefile").read_text("utf-8"), re.M)
    scripts = [PROJECT / ".ci/run", *PROJECT.glob(".github/workflows/*.yml")]
    text = "".join(path.read_text("utf-8") for path in scripts)
    calls = re.findall(r"(?:^|run: )make (?:--keep-going )?([a-z -]+)", text, re.M)
    named = set(" ".join(calls).split())
    assert {"app", "wheel", "web-offline", "test-apps"} <= named <= set(targets)
