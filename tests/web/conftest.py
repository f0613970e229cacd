"""The offline site, as shipped. Most tests share a phone and a desk, and get a fresh puzzle."""

import itertools

import pytest

from game.core.generator import generate
from game.core.work import finish
from game.formats.tatham import write_id
from tests.web.rig.browser import chromium
from tests.web.rig.server import serve
from tests.web.rig.tab import Tab, new_profile
from tools.web.offline_site import build

PHONE, DESK = (360, 640), (1000, 720)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "web"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    with serve(built) as host:
        yield host.address


@pytest.fixture
def host(built):
    """One that a test may break."""
    with serve(built) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def new_id():
    seeds = itertools.count()
    return lambda side=5: write_id(finish(generate(side, side, "easy", next(seeds))))


@pytest.fixture
def profile(browser):
    with new_profile(browser, PHONE) as profile:
        yield profile


@pytest.fixture
def visitor(profile, site):
    """A tab of its own, not yet opened."""
    tab = Tab(profile, site)
    yield tab
    tab.check()


@pytest.fixture(scope="session")
def shared_phone(browser, site):
    with new_profile(browser, PHONE, ratio=3) as profile:
        yield Tab(profile, site).open()


@pytest.fixture(scope="session")
def shared_desk(browser, site):
    with new_profile(browser, DESK, ratio=1.25, touch=False) as profile:
        profile.grant_permissions(["clipboard-read", "clipboard-write"])
        yield Tab(profile, site).open("index.html")


def lend(tab, size, puzzle_id):
    tab.errors.clear()
    tab.resize(*size)
    tab.page.evaluate("document.getElementById('by-hand').close('close')")
    tab.page.focus("#canvas")
    tab.follow(puzzle_id)
    yield tab
    tab.check()


@pytest.fixture
def phone(shared_phone, new_id):
    yield from lend(shared_phone, PHONE, new_id())


@pytest.fixture
def desk(shared_desk, new_id):
    yield from lend(shared_desk, DESK, new_id())
