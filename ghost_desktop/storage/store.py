"""The players, their matches, and what they share: settings and My words. For one thread."""

import contextlib
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import astuple, replace

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Seat, Setup
from ghost_desktop.game.standing import is_rated
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.messages import tr
from ghost_desktop.storage import records
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.player_languages import (
    is_first_start,
    saving_languages,
    with_saved_languages,
)
from ghost_desktop.storage.player_zoom import saving_zoom, with_saved_zoom
from ghost_desktop.storage.players import COLOURS, MOST_PLAYERS, Player, checked_name
from ghost_desktop.storage.records import DamagedRecord, Statement, dump, saving_my_words
from ghost_desktop.storage.settings import Settings, load_settings, load_value, saving_value
from ghost_desktop.storage.summary import Summary, summarise

_ROUND_COLUMNS = ("match_id", "number", "played_at", *Summary._fields, "record")
_SAVE_ROUND = (
    f"INSERT OR REPLACE INTO rounds ({', '.join(_ROUND_COLUMNS)})"
    f" VALUES ({', '.join('?' * len(_ROUND_COLUMNS))})"
)
_PERSONAL_TABLES = (
    *("histories", "deals", "daily", "puzzles", "posed", "nights"),
    *("survival", "blunders", "mistakes", "lessons"),
)
_OPEN_MATCHES = "SELECT match_id FROM players UNION SELECT previous_id FROM players"
_UPCOMING = "SELECT upcoming FROM matches WHERE upcoming IS NOT NULL"
_DECK = "(player, dictionary, variant, min_length, seats, boards) = (?, ?, ?, ?, ?, ?)"


class Store:
    def __init__(self, database: Database, language: str = ENGLISH) -> None:
        """`language` is that of the first player, if nothing has been played yet."""
        self.database = database
        self.settings = load_settings(database)
        self._words: dict[str, int] = dict(
            self.database.read("SELECT word, blocked FROM my_words ORDER BY rowid")
        )
        self.damaged_match = False
        """Whether a saved match could not be read. Its rows stay in the database."""
        self.match: Match | None = None
        """The current player's match."""
        self.previous: Match | None = None
        """The match that the current player's last new one replaced."""
        self._players: dict[int, Player] = {}
        self._removed: dict[int, str] = {}
        self._load_players()
        self._current = load_value(database, "player", 0)
        if self._current not in self._players:
            self._current = self.players[0].id
        if language != self.player.language and is_first_start(database):
            self.update_player(self.player.speaking(language))
        self._load_own_matches()

    def close(self) -> None:
        self.database.close()

    def reader(self) -> "Callable[[], Store]":
        """Return a function with which another thread can open this player's saves, to read."""
        twin, open_database = copy(self), self.database.reader()
        twin._players, twin._removed = dict(self._players), dict(self._removed)

        def open_to_read() -> Store:
            twin.database = open_database()
            return twin

        return open_to_read

    def read_own(self, sql: str, *values: object) -> sqlite3.Cursor:
        """Run a query whose first value is the current player's id."""
        return self.database.read(sql, self._current, *values)

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.database.write(*map(saving_value, settings._fields, settings))

    @property
    def added_words(self) -> tuple[str, ...]:
        return tuple(word for word, blocked in self._words.items() if not blocked)

    @property
    def blocked_words(self) -> tuple[str, ...]:
        return tuple(word for word, blocked in self._words.items() if blocked)

    def list_word(self, word: str, blocked: bool) -> None:
        """Put a word last on one of the two lists, taking it off the other."""
        self._words.pop(word, None)
        self._words[word] = blocked
        self.database.write(("INSERT OR REPLACE INTO my_words VALUES (?, ?)", (word, blocked)))

    def unlist_word(self, word: str) -> None:
        self._words.pop(word, None)
        self.database.write(("DELETE FROM my_words WHERE word = ?", (word,)))

    @property
    def player(self) -> Player:
        """The current player."""
        return self._players[self._current]

    @property
    def players(self) -> tuple[Player, ...]:
        """Oldest first. Never empty."""
        return tuple(self._players.values())

    def add_player(self, name: str) -> Player:
        """They get the least used colour, and do not become current. Raises GhostError."""
        if len(self._players) >= MOST_PLAYERS:
            raise GhostError(tr("There is room for {n} players. Remove one first.", n=MOST_PLAYERS))
        return self._create_player(checked_name(name, self.players), like=self.player)

    def update_player(self, player: Player) -> None:
        """Save a changed copy of a player. Raises GhostError if a new name cannot be used."""
        if player.name != self._players[player.id].name:
            others = tuple(other for other in self.players if other.id != player.id)
            player = replace(player, name=checked_name(player.name, others))
        self._players[player.id] = player
        sql = (
            "UPDATE players SET (name, colour, family, guided, clocks) = (?2, ?3, ?4, ?5, ?6)"
            " WHERE id = ?1"
        )
        self.database.write(
            (sql, astuple(player)[:6]), *saving_languages(player), saving_zoom(player)
        )
        self._load_own_matches()

    def switch_player(self, player_id: int) -> None:
        self._current = self._players[player_id].id
        self.database.write(saving_value("player", player_id))
        self._load_own_matches()

    def remove_player(self, player_id: int) -> None:
        """Delete their record, and make them a guest in shared matches. One player always stays."""
        leaving = self._players.pop(player_id)
        self._removed[player_id] = leaving.name
        leave = "UPDATE players SET removed = 1, match_id = NULL, previous_id = NULL WHERE id = ?"
        theirs_alone = (
            "SELECT match_id FROM histories WHERE player = ?1"
            " EXCEPT SELECT match_id FROM histories WHERE player != ?1"
            " EXCEPT SELECT match_id FROM players EXCEPT SELECT previous_id FROM players"
        )
        steps = (
            leave,
            "DELETE FROM settings WHERE key LIKE '% of player ' || ?",
            f"DELETE FROM rounds WHERE match_id IN ({theirs_alone})",
            f"DELETE FROM matches WHERE id IN ({theirs_alone})",
            *(f"DELETE FROM {table} WHERE player = ?" for table in _PERSONAL_TABLES),
        )
        self.database.write(*((sql, (player_id,)) for sql in steps))
        if not self._players:
            self._create_player("", like=leaving)
        self.switch_player(self.players[0].id if player_id == self._current else self._current)

    def seat_now(self, seat: Seat) -> Seat:
        """A saved seat with its player's present name and colour, or as a guest if they left."""
        if seat.player is None:
            return seat
        if seat.player in self._players:
            now = self._players[seat.player].seat
        else:
            now = Seat(self._removed.get(seat.player, seat.name) or tr("Guest"))
        return replace(now, lives=seat.lives, hints=seat.hints)

    def round_now(self, round_: Round) -> Round:
        return replace(round_, setup=self._setup_now(round_.setup))

    def load_round(self, record: str) -> Round:
        """Return a saved round with its players as they are now. Raises DamagedRecord."""
        return self.round_now(records.load_round(record, self.database.read))

    def save_match(self, match: Match) -> None:
        """Make this the current match. A different one that had begun becomes `previous`."""
        old, self.match = self.match, match
        statements: list[Statement] = []
        saved = old
        if old is None or old.id != match.id:
            saved = self.load_match(match.id)
            if self.previous is not None and self.previous.id == match.id:
                self.previous = None
            if old is not None and old.begun:
                self.previous = old
            elif old is not None and not _worth_keeping(old):
                statements += _deleting(old)
            sql = "UPDATE players SET match_id = ?, previous_id = ? WHERE id = ?"
            statements.append((sql, (match.id, self.previous and self.previous.id, self._current)))
        self.database.write(*statements, *self._saving(match, saved.rounds if saved else ()))

    def update_match(self, match: Match) -> None:
        """Save a change to the last round of anybody's match, and leave it where it waits."""
        if self.match and self.match.id == match.id:
            self.match = match
        if self.previous and self.previous.id == match.id:
            self.previous = match
        keep = _worth_keeping(match) or match is self.match
        self.database.write(*(_saving_last_round(match) if keep else _deleting(match)))

    def load_match(self, match_id: str) -> Match | None:
        read = self.database.read
        sql = "SELECT number, record FROM rounds WHERE match_id = ? ORDER BY number"
        saved = dict(read(sql, match_id))
        try:
            if list(saved) != list(range(len(saved))):
                raise DamagedRecord
            match = Match(match_id, tuple(map(self.load_round, saved.values())))
            for (text,) in read(f"{_UPCOMING} AND id = ?", match_id):
                match = replace(match, upcoming=self._setup_now(records.load_setup(text, read)))
        except DamagedRecord:
            self.damaged_match = True
            return None
        return match if match.rounds else None

    def deals_seen(self, setup: Setup) -> Mapping[str, int]:
        """How often the current player has met each deal of this setup's deck."""
        sql = f"SELECT deal, times FROM deals WHERE {_DECK} AND typeof(times) = 'integer'"
        return dict(self.database.read(sql, *self._deck(setup)))

    def note_deal(self, round_: Round) -> None:
        sql = (
            "INSERT INTO deals VALUES (?, ?, ?, ?, ?, ?, ?, 1)"
            " ON CONFLICT (player, dictionary, variant, min_length, seats, boards, deal)"
            " DO UPDATE SET times = times + 1"
        )
        self.database.write((sql, (*self._deck(round_.setup), round_.deal)))

    def lists_in_use(self) -> set[str]:
        """The identities of the lists, built-in ones aside, of every player's two matches."""
        sql = f"SELECT dictionary, identity FROM rounds WHERE match_id IN ({_OPEN_MATCHES})"
        used = set(self.database.read(sql))
        for (text,) in self.database.read(f"{_UPCOMING} AND id IN ({_OPEN_MATCHES})"):
            with contextlib.suppress(DamagedRecord):
                words = records.load_setup(text, self.database.read).words
                used.add((words.name, words.identity))
        return {identity for name, identity in used if identity and name not in BUILT_IN}

    def rename_list(self, old: str, new: str) -> None:
        """Rename a list in each match's last round and upcoming setup, and in the deals seen."""
        in_last_rounds = (
            "UPDATE rounds SET dictionary = ?2,"
            f" record = json_set(record, '{records.LIST_NAME_IN_ROUND}', ?2)"
            " WHERE dictionary = ?1 AND json_valid(record)"
            " AND number = (SELECT max(number) FROM rounds AS r WHERE r.match_id = rounds.match_id)"
        )
        name = f"upcoming, '{records.LIST_NAME_IN_SETUP}'"
        in_plans = (
            f"UPDATE matches SET upcoming = json_set({name}, ?2)"
            f" WHERE CASE WHEN json_valid(upcoming) THEN json_extract({name}) = ?1 END"
        )
        in_targets = (
            f"UPDATE rounds SET record = json_set(record, '{records.TARGETS_NAME_IN_ROUND}', ?2)"
            f" WHERE match_id IN ({_OPEN_MATCHES}) AND CASE WHEN json_valid(record)"
            f" THEN json_extract(record, '{records.TARGETS_NAME_IN_ROUND}') = ?1 END"
        )
        in_decks = "UPDATE OR REPLACE deals SET dictionary = ?2 WHERE dictionary = ?1"
        steps = (in_last_rounds, in_plans, in_targets, in_decks)
        self.database.write(*((sql, (old, new)) for sql in steps))
        self._load_own_matches()

    def _load_players(self) -> None:
        sql = "SELECT id, name, colour, family, guided, clocks, removed FROM players ORDER BY id"
        for number, name, colour, family, guided, clocks, removed in self.database.read(sql):
            if removed == 1:
                self._removed[number] = str(name)
            else:
                usable = colour if colour in COLOURS else 0
                player = Player(number, str(name), usable, bool(family), bool(guided), bool(clocks))
                player = with_saved_zoom(self.database, player)
                self._players[number] = with_saved_languages(self.database, player)
        if not self._players:
            self._create_player("", like=Player(0))

    def _create_player(self, name: str, like: Player) -> Player:
        """Add a player who has the same language and words as `like`."""
        taken = [player.colour for player in self.players]
        number = max([0, *self._players, *self._removed]) + 1
        colour = min(COLOURS, key=taken.count)
        player = Player(number, name, colour, language=like.language, words=like.words)
        self._players[number] = player
        sql = "INSERT INTO players (id, name, colour) VALUES (?, ?, ?)"
        self.database.write(
            (sql, (number, name, colour)), *saving_languages(player), saving_zoom(player)
        )
        return player

    def _load_own_matches(self) -> None:
        sql = "SELECT match_id, previous_id FROM players WHERE id = ?"
        ids = self.database.read(sql, self._current).fetchone()
        self.match, self.previous = map(self.load_match, ids)

    def _setup_now(self, setup: Setup) -> Setup:
        return replace(setup, seats=tuple(map(self.seat_now, setup.seats)))

    def _saving(self, match: Match, kept: tuple[Round, ...]) -> Iterator[Statement]:
        """Yield the statements that save a match, of which the rounds `kept` are on disk."""
        upcoming = match.upcoming and dump(match.upcoming)
        yield from saving_my_words(match.upcoming) if match.upcoming else ()
        yield "INSERT OR REPLACE INTO matches VALUES (?, ?)", (match.id, upcoming)
        yield "DELETE FROM histories WHERE match_id = ?", (match.id,)
        seated = {seat.player for seat in match.seats} & set(self._players)
        for player in seated or {self._current}:
            yield "INSERT INTO histories VALUES (?, ?)", (player, match.id)
        for number, round_ in enumerate(match.rounds):
            # Writing a round makes it the latest, which a player's new name must not do.
            if number < len(kept) and (
                kept[number] is round_ or self.round_now(kept[number]) == self.round_now(round_)
            ):
                continue
            yield from _saving_last_round(Match(match.id, match.rounds[: number + 1]))

    def _deck(self, setup: Setup) -> tuple[object, ...]:
        rules, name, seats = setup.rules, setup.words.name, len(setup.seats)
        return self._current, name, rules.key, rules.min_length, seats, rules.boards


def _worth_keeping(match: Match) -> bool:
    """Return whether it has begun, or holds a rated deal that has to come back."""
    return match.begun or bool(match.round.deal and is_rated(match.round.setup))


def _saving_last_round(match: Match) -> list[Statement]:
    row = (match.id, len(match.rounds) - 1, time.time(), *summarise(match), dump(match.round))
    return [*saving_my_words(match.round.setup), (_SAVE_ROUND, row)]


def _deleting(match: Match) -> list[Statement]:
    keys = {"rounds": "match_id", "histories": "match_id", "matches": "id"}
    return [(f"DELETE FROM {table} WHERE {key} = ?", (match.id,)) for table, key in keys.items()]
