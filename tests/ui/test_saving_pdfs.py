"""Export saves PDFs on a desktop, and nowhere else."""

import io
import re
import sys
from threading import Event

import pytest
from pypdf import PdfReader

from game.core.game import Game
from game.formats.tatham import read_id, write_id
from game.host.desktop import DesktopHost
from game.printing import booklet
from game.profile.attempt import Attempt
from game.profile.kiosk_config import KioskConfig
from game.ui.screens.exchange.export import ExportPage


def save(game, *keys):
    game.press("tools", "Share", "export", *keys)
    game.settle()


def saved_pages(game, name):
    return PdfReader(io.BytesIO(game.host.binary_files[name])).pages


def test_the_current_puzzle_is_one_sheet_that_gives_nothing_away(game):
    save(game, "paper:letter", "save:pdf")
    (front,) = saved_pages(game, "slant-puzzle.pdf")
    assert write_id(game.app.free_play.game.puzzle) in front.extract_text()
    assert round(front.mediabox.width) == 612
    assert game.app.screen.message.text == "Saved as slant-puzzle.pdf"


def test_a_booklet_has_twelve_new_puzzles_of_the_band(game):
    save(game, "save:booklet")
    rules, *rest = (page.extract_text() for page in saved_pages(game, "slant-booklet-5x5-easy.pdf"))
    assert "A worked example" in rules
    assert len(set(re.findall(r"5x5:\w+", "\n".join(rest)))) == 12
    assert len(re.findall(r"No\. \d+ · 5×5 · Easy", "\n".join(rest))) == 24


def test_it_goes_to_downloads_and_replaces_nothing(game, monkeypatch, tmp_path):
    monkeypatch.setattr(type(game.host), "save_file", DesktopHost.save_file)
    folder = tmp_path / "Downloads"
    folder.mkdir()
    (folder / "slant-puzzle.pdf").write_text("old")
    save(game, "save:pdf")
    assert (folder / "slant-puzzle.pdf").read_text() == "old"
    assert len(PdfReader(folder / "slant-puzzle-2.pdf").pages) == 1


def test_frames_go_on_while_it_is_drawn_and_cancel_saves_nothing(game, monkeypatch):
    started, may_end = Event(), Event()
    monkeypatch.setattr(booklet, "render", lambda *_, **__: started.set() or may_end.wait(30))
    game.host.cost_of_a_look = 0.001
    game.press("tools", "Share", "export", "save:pdf")
    while not started.is_set():
        game.frame()
    game.wait(0.3)
    game.press("cancel")
    may_end.set()
    game.wait(0.3)
    assert not game.app.stack.is_busy
    assert not game.host.binary_files


def test_a_missing_library_is_named(game, monkeypatch):
    monkeypatch.setitem(sys.modules, "fpdf", None)
    save(game, "save:booklet")
    assert "pip install fpdf2" in game.app.screen.message.text
    assert not game.host.binary_files


def test_a_puzzle_with_several_solutions_is_refused(game):
    game.app.home().switch_to(Attempt(Game(read_id("2x2:i")), None, unique=False))
    game.frame()
    save(game, "save:pdf")
    assert "one solution" in game.app.screen.message.text
    assert not game.host.binary_files


@pytest.mark.parametrize("place", ["browser", "kiosk"])
def test_only_a_desktop_offers_it(start, place):
    game = start(kiosk=KioskConfig() if place == "kiosk" else None)
    game.host.is_window = place != "browser"
    game.app.open(ExportPage)
    game.frame()
    offered = {control.id for control in game.app.controls()}
    assert "save:id" in offered
    assert not offered & {"save:pdf", "save:booklet"}
