"""A day's result in words."""

from datetime import date

from PySide6.QtCore import QLocale

from ghost_desktop.messages import mark, tr, trn
from ghost_desktop.storage.daily_log import POSITIONS, Day

_PRAISE = (
    mark("The ghost had its day."),
    mark("One on the board."),
    mark("A fair fight."),
    mark("Well played."),
    mark("So nearly perfect."),
    mark("A perfect day!"),
)


def month_name(day: date) -> str:
    return tr("{month} {year}", month=QLocale().standaloneMonthName(day.month), year=day.year)


def day_name(day: date) -> str:
    return tr(
        "{day} {month} {year}", day=day.day, month=QLocale().monthName(day.month), year=day.year
    )


def score(day: Day) -> str:
    """A day from the release whose daily was one puzzle has no results."""
    if not day.results:
        return tr("Solved")
    return tr("{solved} of {total}", solved=sum(day.results), total=POSITIONS)


def praise(day: Day) -> str:
    return tr(_PRAISE[sum(day.results)]) if day.results else tr("This day had one puzzle.")


def marks(day: Day) -> str:
    """Return what a screen reader says for the row of ticks and crosses."""
    told = ", ".join(
        tr("{number}: solved", number=n) if won else tr("{number}: missed", number=n)
        for n, won in enumerate(day.results, 1)
    )
    return tr("Results. {results}", results=told) if told else tr("Results. None yet")


def standing(day: Day | None) -> str:
    if day is None:
        return tr("not played")
    if not day.finished:
        return tr("not finished")
    if not day.on_time:
        return tr("{score}, played late", score=score(day))
    return score(day) if day.results else tr("solved")


def streak_line(streak: int) -> str:
    line = trn("Streak: {count} day", "Streak: {count} days", streak)
    return line if streak else tr("No streak yet")


def shared(day: Day, streak: int) -> str:
    """Return the text for the clipboard. It names no letter, word or kind of puzzle."""
    squares = "".join("🟩" if solved else "⬛" for solved in day.results)
    lines = [tr("Ghost Daily, {date}", date=day_name(day.date)), f"{squares} {score(day)}".strip()]
    if not day.on_time:
        lines.append(tr("Played late"))
    elif streak:
        lines.append(streak_line(streak))
    return "\n".join(lines)
