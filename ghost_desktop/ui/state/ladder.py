"""The current player's climb: which rooms are open, which is chosen, and playing in it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ghost_desktop.game.ladder import Stars, room_setup, stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Setup
from ghost_desktop.storage.earned import best_stars, has_rating, unfinished_matches
from ghost_desktop.ui.state import twin
from ghost_desktop.ui.state.parts import Parts

TOP = LEVELS[-1]


class Room(NamedTuple):
    level: int
    stars: Stars
    is_open: bool
    unfinished: Match | None


class Ladder(QObject):
    changed = Signal()
    door_opened = Signal(int)
    """The level of the room that a win has just led to."""
    topped = Signal()
    """The top room has just been won."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._store, self._lobby = parts.store, parts.lobby
        self.game = next((game for game in Game if has_rating(self._store, game)), Game.GHOST)
        self.rooms: dict[int, Room] = {}
        self._level = LEVELS[0]
        self._followed: dict[int, tuple[str, int | None]] = {}
        """For each player, the ladder match and its winner when the page last looked."""
        parts.players.switched.connect(lambda: self.choose_game(self.game))
        self.choose_game(self.game)

    @property
    def room(self) -> Room:
        """The chosen room."""
        return self.rooms[self._level]

    @property
    def setup(self) -> Setup:
        return room_setup(self.game, self._level, self._store.player.seat, self._store.player.words)

    @property
    def climbed(self) -> bool:
        return self.rooms[TOP].stars.won

    @property
    def invites_to_twin(self) -> bool:
        return self.game is Game.GHOST and twin.is_invited(self._store)

    def another_ladder(self) -> Game | None:
        """Return the first game whose ladder is still to be climbed."""
        return next((game for game in Game if not best_stars(self._store, game)[TOP].won), None)

    def catch_up(self) -> None:
        """Turn to the ladder match on the board, if it has begun or ended since the last look."""
        match = self._store.match
        level = match.round.setup.duel_level if match and match.planned.terms.ladder else None
        player, words = self._store.player.id, self._store.player.words
        seen = match and self._followed.get(player) == (match.id, match.winner)
        if not match or not level or seen or match.round.setup.words.name != words:
            self._read()
            self.changed.emit()
            return
        self._followed[player] = (match.id, match.winner)
        self.game = match.round.setup.rules.game
        self._read()
        won = stars(match).won
        self.choose_room(min(level + won, TOP))
        if won and level == TOP:
            self.topped.emit()
        elif won and not self.room.stars.won:
            self.door_opened.emit(self._level)

    def choose_game(self, game: Game) -> None:
        self.game = game
        self._read()
        self.choose_room(max(level for level, room in self.rooms.items() if room.is_open))

    def choose_room(self, level: int) -> None:
        self._level = level
        self.changed.emit()

    def play(self) -> None:
        """Go on with the chosen room's match, or start one."""
        if self.room.unfinished:
            self._lobby.resume(self.room.unfinished)
        else:
            self.start_again()

    def start_again(self) -> None:
        if self.room.is_open:
            self._lobby.start(self.setup)

    def _read(self) -> None:
        best = best_stars(self._store, self.game)
        unfinished = unfinished_matches(self._store, self.game)
        reached = 1 + max((level for level in LEVELS if best[level].won), default=0)
        self.rooms = {n: Room(n, best[n], n <= reached, unfinished.get(n)) for n in LEVELS}
