"""Times, dates and large numbers in words."""

from datetime import date
from typing import Final

from game.text import phrase, tr, tr_in

MONTHS: Final = (
    *(phrase("January"), phrase("February"), phrase("March"), phrase("April")),
    *(phrase("May"), phrase("June"), phrase("July"), phrase("August")),
    *(phrase("September"), phrase("October"), phrase("November"), phrase("December")),
)
WEEKDAYS: Final = (
    *(phrase("Mon"), phrase("Tue"), phrase("Wed"), phrase("Thu")),
    *(phrase("Fri"), phrase("Sat"), phrase("Sun")),
)


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def day_name(day: date) -> str:
    month = tr(MONTHS[day.month - 1])
    if day.day == 1:  # French writes it as an ordinal
        return tr("1 {month} {year}", month=month, year=day.year)
    return tr("{day} {month} {year}", day=day.day, month=month, year=day.year)


def month_name(day: date) -> str:
    return tr("{month} {year}", month=tr(MONTHS[day.month - 1]).capitalize(), year=day.year)


def large_number(number: int) -> str:
    return f"{number:,}".replace(",", tr_in("between thousands", ","))


def decimal(number: float) -> str:
    return f"{number:g}".replace(".", tr_in("before decimals", "."))


def percentage(share: float) -> str:
    return tr("{number}%", number=round(share * 100))
