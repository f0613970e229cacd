"""Today: the daily, the challenge and the day's Rush, with the streak and the days before."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import Final

from game.core.generator.bands import daily_puzzle
from game.core.work import finish
from game.formats.tatham import write_id
from game.modes.dealing import challenge_band
from game.modes.free_play.next_up import streak_at_stake
from game.modes.free_play.today import day_label, result_lines, solve_of, time_taken
from game.profile.band import DAILY_BAND, Band
from game.text import phrase, sentences, stopped, tr, tr_plural
from game.text.quantities import WEEKDAYS, clock_text, day_name, large_number, month_name
from game.ui.framework.advice import capitalised
from game.ui.framework.column import GAP, Column
from game.ui.framework.days import LABEL, Patch
from game.ui.framework.naming import attempt_state
from game.ui.framework.page import Page
from game.ui.framework.routes import To, ToShare
from game.ui.framework.screen import Context
from game.ui.framework.tile import BoardPicture, MosaicPicture, Picture, Sign, Tile, filled, plain
from game.ui.screens.home import pictures
from game.ui.toolkit.box import TARGET, Box, clamp
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.widgets import Button, Control, Label, Widget

WIDE: Final = 560


@dataclass(frozen=True, kw_only=True)
class Day(Control):
    patch: Patch

    def spoken(self, detail: str = "") -> str:
        named = replace(self, label=day_name(date.fromisoformat(self.id)))
        both = tr("Daily and challenge") if self.patch.solved == 2 else ""
        return Control.spoken(named, sentences(stopped(both), self.patch.words))

    def draw(self, painter: Painter) -> None:
        if (self.chosen and not self.patch.is_today) or self.pressed or self.hovered:
            painter.rounded(self.box, 9, painter.theme.paper, painter.theme.ink)
        self.patch.draw(painter, self.box.inset(2.5, 2).moved(0, 1), self.label)


def _week(row: Box, side: float) -> list[Box]:
    return row.middle(7 * side, row.h).split([1] * 7, 0)


class Today(Page):
    title = phrase("Today")
    width = 960
    starts_at = ("daily",)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = date.min
        self.catch_up()

    def catch_up(self) -> None:
        context, today = self.context, self.context.host.today()
        if today != self._today:  # midnight may have passed while it waited behind a board
            self._today, self._shown, self._month = today, today, today.replace(day=1)
        day, self._results = self._shown, context.player.results()
        self._rush = context.scores.best(day)
        self._at_stake = streak_at_stake(context.player, self._today)
        bands = DAILY_BAND, challenge_band(day)
        self._attempts = {band: context.free_play.attempt_of(day, band) for band in bands}

    def update(self, seconds: float) -> bool:
        is_midnight = self.context.host.today() != self._today
        if is_midnight:
            self.catch_up()
        return super().update(seconds) or is_midnight

    def heading(self) -> str:
        if self._shown != self._today:
            return day_name(self._shown)
        return " · ".join(filter(None, [super().heading(), day_label(self._shown)]))

    def build(self, column: Column) -> None:
        room = self.room_left(column)
        if not self.context.capabilities.keeps_records:
            is_wide = column.width >= WIDE
            size = clamp(column.width / (32 if is_wide else 16), 18, 28)
            tiles = [replace(each, size=size, beside=not is_wide) for each in self._tiles(column)]
            height = clamp((room - 24) / (1 if is_wide else 3), 72, 400)
            column.grid(tiles, len(tiles) if is_wide else 1, height)
            return
        parts = column.split([2, 3] if column.width >= WIDE else [1])
        left, right = parts[0], parts[-1]
        self._add_streak(left)
        tiles = self._tiles(column)
        if left is right:
            height = clamp(room - 490, 116, 140)
            left.row(*(replace(each, size=15) for each in tiles), height=height)
        else:
            height = clamp((room - left.height) / 3 - GAP, 66, 150)
            left.grid([replace(each, beside=True) for each in tiles], 1, height)
        self._add_month(right, room - right.height)
        column.join(parts)

    def _add_streak(self, column: Column) -> None:
        theme, streak = column.theme, self._at_stake or self._results.streak(self._today)
        title, detail = tr("Day streak"), tr("Solve one today to start a streak")
        if self._at_stake:
            detail = tr("Finish yesterday’s puzzle to keep it")
        elif streak.days or streak.best:
            count = streak.rests_in_hand
            rests = tr_plural("{count} rest day in hand", "{count} rest days in hand", count)
            rests = rests if count else tr("a full week earns a rest day")
            best = tr("Best {points}", points=streak.best)
            detail = f"{best} · {rests}" if streak.best > streak.days else capitalised(rests)
        row, figure = column.take(58), str(streak.days)
        number = row._replace(w=column.painter.width(figure, 44, "Bold") + 10)
        words = row._replace(x=number.right, w=row.w - number.w)
        column.add(Label(figure, 44, "Bold", colour=theme.teal_text), number)
        column.add(Label(title, 16, "Bold"), words._replace(y=row.y + 4, h=20))
        column.add(Label(detail, 13, colour=theme.soft), words._replace(y=row.y + 24, h=32))

    def _add_month(self, column: Column, height: float) -> None:
        """A quilt of its mosaics. It keeps within the height if its days stay large."""
        month, today, gallery = self._month, self._today, self.context.free_play.gallery
        following = (month + timedelta(31)).replace(day=1)
        earlier, later = partial(self._turn, month - timedelta(1)), partial(self._turn, following)
        column.row(
            Button("earlier", tr("Earlier"), earlier, "flat", "back", enabled=month.year > 1970),
            Label(month_name(month), 17, "Bold", "centre"),
            Button("later", tr("Later"), later, "flat", "forward", enabled=following <= today),
            height=TARGET,
            weights=[0, 1, 0],
        )
        column.y -= 8
        length = (following - month).days
        weeks = (month.weekday() + length + 6) // 7
        widest = max(column.width / 7, TARGET)  # on the narrowest screens, into the margins
        side = clamp((height - TARGET - 20) / weeks - LABEL, min(widest, 50), widest)
        for name, box in zip(WEEKDAYS, _week(column.take(18, gap=2), side), strict=True):
            column.add(Label(tr(name), 12, align="centre", colour=column.theme.soft), box)
        for day in (month + timedelta(index) for index in range(length)):
            if day == month or day.weekday() == 0:
                week = _week(column.take(side + LABEL - 1, gap=0), side)
            id, show, is_shown = day.isoformat(), partial(self._show, day), day == self._shown
            patch = Patch.of(day, today, self._results, gallery)
            button = Day(id, str(day.day), show, patch=patch, enabled=day <= today, chosen=is_shown)
            column.add(button, week[day.weekday()])

    def _chrome(self, header: Box) -> list[Widget]:
        if not self.context.capabilities.keeps_records:
            return super()._chrome(header)
        rest, corner = header.split([1, 0], GAP)
        lines = tuple(result_lines(self._results, self._shown, self._rush))
        act = partial(self._share, lines)
        share = Button("share", tr("Share"), act, "flat", "share", enabled=bool(lines))
        return [*super()._chrome(rest), share.at(corner)]

    def _tiles(self, column: Column) -> list[Tile]:
        day, results = self._shown, self._results
        has_daily, has_challenge = day in results.dailies, day in results.challenges
        daily = self._puzzle(column, DAILY_BAND, has_daily, is_next=not has_daily)
        is_next = has_daily and not has_challenge
        tiles = [daily, self._puzzle(column, challenge_band(day), has_challenge, is_next)]
        if (day == self._today or self._rush) and "rush" in self.context.capabilities.modes:
            best = self._rush and tr("Best {points}", points=large_number(self._rush))
            label = tr("Rush") if self.context.capabilities.keeps_records else tr("Today’s Rush")
            play = self.opener(To.DAILY_RUSH) if day == self._today else None
            detail = best or tr("Same for all")
            tiles.append(
                Tile("daily-rush", label, play, detail, pictures.TIMED, pictures.DARK_TILE)
            )
        return tiles

    def _open(self, band: Band) -> None:
        self.context.play_from(self).open_day(self._shown, band)

    def _puzzle(self, column: Column, band: Band, is_solved: bool, is_next: bool) -> Tile:
        is_daily = band == DAILY_BAND
        id, label = ("daily", tr("Daily")) if is_daily else ("challenge", tr("Challenge"))
        theme, attempt, state = column.theme, self._attempts[band], ""
        with_time = not self.context.settings.hide_clock
        gallery = self.context.free_play.gallery
        colours = filled(theme.teal_text, theme.card) if is_next else plain(theme)
        picture: Picture = Sign("tick" if is_solved else "play", theme.teal, theme.paper)
        if not self.context.capabilities.keeps_records:  # it is large, and has nothing to fill
            picture = MosaicPicture(pictures.NEW._replace(palette=2 + 2 * is_daily), colours.fill)
        if is_solved and (mosaic := gallery.of_day(self._results, self._shown, band)):
            picture = MosaicPicture(mosaic, colours.fill)
        elif attempt and attempt.unfinished and not is_solved:
            picture = BoardPicture(attempt.game.puzzle, gallery.of_attempt(attempt), colours.fill)
            state = attempt_state(attempt, with_time and column.width >= WIDE)
        if is_solved:
            solve = with_time and solve_of(self._results, self._shown, band)
            state = clock_text(solve.seconds) if solve else tr("Solved")
            if solve and column.width >= WIDE:  # on a narrow tile, its mosaic says so
                state = tr("Solved in {time}", time=time_taken(solve.seconds, solve.helped))
        return Tile(id, label, partial(self._open, band), state or band.name, picture, colours)

    def _share(self, lines: tuple[str, ...]) -> None:
        """The link is to that day's daily, whenever it is followed."""
        self.context.open(ToShare(lines, write_id(finish(daily_puzzle(self._shown)))))

    def _turn(self, day: date) -> None:
        self._month = day.replace(day=1)

    def _show(self, day: date) -> None:
        self._shown, self._month, self.scroll = day, day.replace(day=1), 0
        self.focus = self.focus and "daily"
        self.catch_up()
