"""Which page is in view."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

_REMEMBERED = 20


class Place(Enum):
    PLAY = auto()
    LADDER = auto()
    NIGHT = auto()
    DAILY = auto()
    TRAIN = auto()
    PROGRESS = auto()
    NEW_GAME = auto()
    SUMMARY = auto()
    REVIEW = auto()
    EXPLORER = auto()
    LESSONS = auto()
    PLAYERS = auto()
    WORDS = auto()
    SETTINGS = auto()
    HELP = auto()
    GUIDE = auto()
    ABOUT = auto()


TABS = (Place.PLAY, Place.LADDER, Place.DAILY, Place.TRAIN, Place.PROGRESS, Place.NIGHT)


class Request(Enum):
    """A subject that asks a page for one of its parts."""

    DETAILS = auto()
    LISTS = auto()
    MY_WORDS = auto()
    CHOOSE_FILE = auto()


class Navigator(QObject):
    went = Signal(object)
    """The subject that `place` was opened on, or None."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.place = Place.PLAY
        self.trail: list[Place] = []
        """The pages that Back leads to, the nearest last."""

    def go(self, place: Place, subject: object = None) -> None:
        trail = [*self.trail[-_REMEMBERED:], self.place]
        self.trail = trail[: trail.index(place)] if place in trail else trail
        self.place = place
        self.went.emit(subject)

    def close(self, *places: Place) -> None:
        """Leave these pages for Play, and never go back to them."""
        if self.place in places:
            self.go(Place.PLAY)
        self.trail = [place for place in self.trail if place not in places]

    def back(self) -> None:
        self.go(self.trail[-1] if self.trail else Place.PLAY)
