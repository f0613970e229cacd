import os

import pytest
from hypothesis import settings

from game.text.languages import ENGLISH, use_language

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ["LANGUAGE"] = ENGLISH  # for the games that tests start, whatever the developer reads

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language(ENGLISH)
