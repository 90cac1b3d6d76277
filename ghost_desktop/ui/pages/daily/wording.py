"""A day's result in words. Month names are our own, since strftime follows the system's."""

from datetime import date

from ghost_desktop.engine.coach.wording import count
from ghost_desktop.storage.daily_log import POSITIONS, Day

_MONTHS = "January February March April May June July August September October November December"
_PRAISE = (
    "The ghost had its day.",
    "One on the board.",
    "A fair fight.",
    "Well played.",
    "So nearly perfect.",
    "A perfect day!",
)


def month_name(day: date) -> str:
    return f"{_MONTHS.split()[day.month - 1]} {day.year}"


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def score(day: Day) -> str:
    """A day of the one-puzzle daily has no results."""
    return f"{sum(day.results)} of {POSITIONS}" if day.results else "Solved"


def praise(day: Day) -> str:
    return _PRAISE[sum(day.results)] if day.results else "This day had one puzzle."


def marks(day: Day) -> str:
    told = (f"{n}: {'solved' if won else 'missed'}" for n, won in enumerate(day.results, 1))
    return f"Results. {', '.join(told) or 'None yet'}"


def standing(day: Day | None) -> str:
    if day is None:
        return "not played"
    if not day.finished:
        return "not finished"
    return score(day).lower() if day.on_time else f"{score(day)}, played late"


def streak_line(streak: int) -> str:
    return f"Streak: {count(streak, 'day')}" if streak else "No streak yet"


def shared(day: Day, streak: int) -> str:
    """For the clipboard. It names no letter, word or kind of puzzle."""
    squares = "".join("🟩" if solved else "⬛" for solved in day.results)
    lines = [f"Ghost Daily, {day_name(day.date)}", f"{squares} {score(day)}".strip()]
    if not day.on_time:
        lines.append("Played late")
    elif streak:
        lines.append(streak_line(streak))
    return "\n".join(lines)
