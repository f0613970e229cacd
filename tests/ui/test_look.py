"""Layout, colours, motion and sound."""

import itertools
import re

import pygame
import pytest

from game.host.base import Preferences
from game.text.languages import OWN_NAMES
from game.ui.board.lattice import Lattice
from game.ui.toolkit import text
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.theme import THEMES
from game.ui.toolkit.widgets import Label
from tests.sweeps import sweep
from tests.ui.fitting import check_screen, layout_faults
from tools import messages, tour
from tools.monkey import Monkey
from tools.tours.kiosk import KIOSK, KIOSK_SIZES, kiosk_tour


@sweep("size", tour.SIZES, keep=(1000, 720), ids=str)
def test_no_text_overflows_and_no_controls_overlap(start, cut_texts, size):
    game = start(size)
    for name in tour.play_tour(game):
        check_screen(game, name)
        assert cut_texts == [], name
        assert name == "failed-import" or "read-more" not in [c.id for c in game.app.controls()], (
            name
        )


@sweep("size", KIOSK_SIZES[::2], keep=(800, 480), ids=str)
def test_the_same_in_a_kiosk(start, cut_texts, size):
    game = start(size, kiosk=KIOSK)
    for name in kiosk_tour(game):
        check_screen(game, name)
        assert cut_texts == [], name


@sweep(
    ("size", "kiosk"),
    [
        *((size, None) for size in tour.SIZES[:4]),
        *((size, KIOSK) for size in KIOSK_SIZES[::2]),
    ],
    keep=((360, 720), None),
    ids=lambda value: "kiosk" if value == KIOSK else str(value),
)
def test_a_longer_language_fits_and_leaves_no_english(start, cut_texts, monkeypatch, size, kiosk):
    shown, write = set(), Painter.write
    monkeypatch.setattr(
        Painter,
        "write",
        lambda self, words, *rest, **options: (
            shown.add(words),
            write(self, words, *rest, **options),
        ),
    )
    with messages.pseudo_language():
        game = start(size, kiosk=kiosk)
        monkeypatch.setattr(game.host, "announce", shown.add)

        def stops():
            for name in (kiosk_tour if kiosk else tour.play_tour)(game):
                yield name
                shown.update(control.spoken() for control in game.app.controls())

        faults = layout_faults(game, stops(), cut_texts)
    # Addresses, paths, initials and the names of languages and venues are not ours to translate.
    names = "|".join([r"\S*[/\\]\S+|\d+x\d+:\S+|\b[A-Z-]{1,3}\b", *OWN_NAMES.values(), KIOSK.title])
    ours = (re.sub(names, "", words) for words in shown)
    faults.update(f"bare: {words}" for words in ours if re.search("[aeiouy]", words, re.I))
    assert len(shown) > 100
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_a_10x10_board_needs_no_zoom_on_a_phone(start, size):
    game = start(size)
    tour.deal(game, 10, 10, "easy")
    assert game.app.play.controller.view.viewport.cell_pixels >= 31


@pytest.mark.parametrize(("seed", "rotate"), [(1, 0), (2, 0), (3, 90)])
def test_repainting_patches_gives_the_same_picture_as_repainting_all(start, seed, rotate):
    game = start((700, 520), rotate=rotate)
    monkey = Monkey(game, seed)
    for _ in range(60):
        monkey.run(12, checked=False)
        game.frame()  # a window that the last key resized says so only now
        patched = pygame.image.tobytes(game.picture(), "RGB")
        game.app.renderer.forget()
        game.app.draw()
        assert patched == pygame.image.tobytes(game.picture(), "RGB"), type(game.app.screen)


def luminance(colour):
    shares = [value / 255 for value in pygame.Color(colour)[:3]]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_and_diagonals_have_enough_contrast(theme):
    grounds = [theme.paper, theme.card, theme.pressed]
    tints = [theme.amber_tint, theme.teal_tint, theme.coral_tint]
    for ink, ground in itertools.product([theme.ink, theme.soft, theme.teal_text], grounds + tints):
        assert contrast(ink, ground) >= 4.5, (ink, ground)
    for fill in (theme.coral_text, theme.amber_text, theme.pencil):
        assert min(contrast(fill, theme.card), contrast(fill, theme.paper)) >= 4.5, fill
    for line in (*theme.chains, theme.teal, theme.coral):
        assert contrast(line, theme.card) >= 3, line


def test_the_theme_follows_the_system_until_one_is_chosen(game):
    game.host.system = Preferences(dark=True)
    game.frame()
    assert game.picture().get_at((1, 1)) == pygame.Color(THEMES["dark"].paper)
    game.press("Home", "Settings", "theme:light")
    assert game.picture().get_at((1, 1)) == pygame.Color(THEMES["light"].paper)


def test_a_clash_differs_by_shape(game):
    game.bring("2x2:1h")
    for cell, diagonal in enumerate((2, 1, 1, 2)):
        game.draw(cell, diagonal)
    (lattice,) = [each for each in game.app.stack.widgets() if isinstance(each, Lattice)]
    assert {ink.shape for ink in lattice.picture.inks.values()} == {"broken"}
    assert lattice.picture.badges[0].spiked


@pytest.mark.parametrize(("motion", "moves"), [("full", True), ("reduced", False)])
def test_reduced_motion_leaves_nothing_moving(game, motion, moves):
    game.app.player.change_settings(motion=motion, hide_clock=True)
    game.solve()
    game.frame()
    before = game.host.presented
    game.wait(1)
    assert (game.host.presented > before) == moves
    game.wait(0.4)
    before = game.host.presented
    game.wait(1)  # the result comes
    assert (game.host.presented > before) == moves


def test_each_event_has_its_sound_unless_muted(game, monkeypatch):
    heard, strike = [], game.app.sounds._strike
    monkeypatch.setattr(
        game.app.sounds, "_strike", lambda name, *rest: (heard.append(name), strike(name, *rest))[1]
    )
    game.bring("3x2:b0f2a0")
    game.drag(game.at(1, 0), hold=1)
    game.press("Undo", "Hint")
    game.solve()
    events = [name for name in dict.fromkeys(heard) if not name.startswith("combo")]  # a ribbon's
    assert events == ["backslash", "hold", "clash", "hint", "slash", "win"]
    game.press("Home", "Mute", "play")
    heard.clear()
    game.solve()
    assert heard == []


def test_help_speaks_of_the_device_in_use(either):
    either.press("Home", "Learn", "How to play")
    words = {each.text for each in either.app.stack.widgets() if isinstance(each, Label)}
    assert words & {"Tap", "Click"} == {"Tap" if either.finger else "Click"}


def test_the_clock_does_not_jitter():
    assert len({text.width_of(digit * 4, "SemiBold", 20) for digit in "0123456789"}) == 1


@pytest.mark.parametrize("size", [(1, 1), (50, 900), (900, 50), (3840, 2160)], ids=str)
def test_any_window_size_can_be_played_on_from(game, size):
    game.resize(size)
    game.type("h?")
    game.key(pygame.K_ESCAPE)
    game.resize((1000, 720))
    game.solve()
    assert game.app.free_play.won and game.result()


def test_with_no_audio_device_the_game_plays_in_silence(start, monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = start()
    game.solve()
    assert game.app.free_play.won and game.result()
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


@pytest.mark.parametrize("letters", ["", " ", "\xa0"], ids=repr)
def test_text_of_no_width_draws_nothing(letters):
    assert not text.rendered(letters, "Bold", 1, "#000000").get_bounding_rect()
