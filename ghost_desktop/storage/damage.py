"""What a rescue has to tell the player. It is kept among the settings until they dismiss it."""

import json
from datetime import datetime
from typing import NamedTuple

from ghost_desktop.messages import tr, trn
from ghost_desktop.storage.records import Read, Statement

FORGETTING_DAMAGE: Statement = ("DELETE FROM settings WHERE key = 'damage'", ())


class Damage(NamedTuple):
    kept: str
    """Where the damaged file is. Empty if it had gone."""
    backed_up: float
    """When the backup that was used had been made. 0 if there was none."""
    counted: bool
    """Whether the two counts are all that was lost."""
    rounds: int
    others: int

    @property
    def lost_nothing(self) -> bool:
        return self.counted and not (self.rounds or self.others)

    def describe(self) -> str:
        when = datetime.fromtimestamp(self.backed_up).strftime("%Y-%m-%d %H:%M")
        sentences = [tr("Your saved games were damaged.")]
        if self.lost_nothing:
            sentences.append(tr("Ghost has mended them, and nothing was lost."))
        elif self.backed_up:
            sentences.append(tr("Ghost has mended them from the backup of {when}.", when=when))
            if not self.counted:
                sentences.append(tr("What was played since then may be lost."))
        else:
            sentences.append(tr("There was no backup, so Ghost has kept all that it could read."))
        if self.rounds:
            sentences.append(
                trn(
                    "{count} round is lost or incomplete.",
                    "{count} rounds are lost or incomplete.",
                    self.rounds,
                )
            )
        if self.others:
            sentences.append(
                trn(
                    "{count} entry, such as a setting or a puzzle, is lost or out of date.",
                    "{count} entries, such as settings or puzzles, are lost or out of date.",
                    self.others,
                )
            )
        if self.kept:
            sentences.append(tr("The damaged file is {path}", path=self.kept))
        return " ".join(sentences)


def saving_damage(damage: Damage) -> Statement:
    return "INSERT OR REPLACE INTO settings VALUES ('damage', ?)", (json.dumps(damage._asdict()),)


def load_damage(read: Read) -> Damage | None:
    try:
        (text,) = read("SELECT value FROM settings WHERE key = 'damage'").fetchone()
        return Damage(**json.loads(text))
    except (ValueError, TypeError):
        return None
