"""Settings, the player's own words, and the current match. Use it from one thread."""

import time
from dataclasses import replace

from ghost_desktop.game.match import Match
from ghost_desktop.storage.database import Database, Statement
from ghost_desktop.storage.records import (
    DamagedRecord,
    dump_round,
    dump_setup,
    load_round,
    load_setup,
)
from ghost_desktop.storage.settings import Settings, load_settings, load_value, saving_value
from ghost_desktop.storage.summary import Summary, summarise

_ROUND_COLUMNS = ("match_id", "number", "played_at", *Summary._fields, "record")
_SAVE_ROUND = (
    f"INSERT OR REPLACE INTO rounds ({', '.join(_ROUND_COLUMNS)})"
    f" VALUES ({', '.join('?' * len(_ROUND_COLUMNS))})"
)


class Store:
    """It holds everything in memory too, so that play goes on when the disk refuses."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.settings = load_settings(database)
        self._words: dict[str, int] = dict(
            self.database.read("SELECT word, blocked FROM my_words ORDER BY rowid")
        )
        self.damaged_match = False
        """Whether a saved match could not be read. Its rows stay in the database."""
        self.match = self.load_match(load_value(database, "match", ""))
        self.previous = self.load_match(load_value(database, "previous_match", ""))
        """The match that the last new one replaced."""

    def close(self) -> None:
        self.database.close()

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self.database.write(
            *(saving_value(key, value) for key, value in settings._asdict().items())
        )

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
            elif old is not None:
                statements.append(("DELETE FROM rounds WHERE match_id = ?", (old.id,)))
                statements.append(("DELETE FROM matches WHERE id = ?", (old.id,)))
            statements.append(saving_value("match", match.id))
            statements.append(
                saving_value("previous_match", self.previous.id if self.previous else "")
            )
        upcoming = match.upcoming and dump_setup(match.upcoming)
        statements.append(("INSERT OR REPLACE INTO matches VALUES (?, ?)", (match.id, upcoming)))
        kept = saved.rounds if saved else ()
        for number, round_ in enumerate(match.rounds):
            if number >= len(kept) or kept[number] != round_:
                row = (match.id, number, time.time(), *summarise(round_), dump_round(round_))
                statements.append((_SAVE_ROUND, row))
        self.database.write(*statements)

    def load_match(self, match_id: str) -> Match | None:
        read = self.database.read
        rows = read("SELECT record FROM rounds WHERE match_id = ? ORDER BY number", match_id)
        try:
            match = Match(match_id, tuple(load_round(record) for (record,) in rows))
            for (upcoming,) in read("SELECT upcoming FROM matches WHERE id = ?", match_id):
                match = replace(match, upcoming=upcoming and load_setup(upcoming))
        except DamagedRecord:
            self.damaged_match = True
            return None
        return match if match.rounds else None
