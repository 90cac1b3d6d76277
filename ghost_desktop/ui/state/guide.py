"""The guided round: five short positions, each of which teaches one thing by doing it."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, IllegalMove, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Words
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.ui.jobs.lists import built_in
from ghost_desktop.ui.state.computers import Computers

GUIDE_LEVEL = 1
_SETUP = Setup(Rules(), Words(EVERYDAY), (Seat(), Seat(skill=Skill(GUIDE_LEVEL))))


class Task(NamedTuple):
    title: str
    fragment: str
    move: Move | None
    """The one that it asks for. With None the player has been challenged, and any word will do."""
    reply: Move | None
    prompt: str
    nudge: str
    """For a move that it did not ask for."""
    ghost: str
    lesson: str = ""
    """What the round's end shows. Empty if the round goes on into the next task."""
    sulk: str = ""
    """What the ghost says then."""


TASKS = (
    Task(
        "Head for a real word",
        "g",
        Extend("gh"),
        Extend("gho"),
        "Take turns adding a letter, always on the way to a real word. GHOST starts with G: add H.",
        "This time, head for GHOST. Press H, on the screen or on your keyboard.",
        "Hello, I'm Wisp! I'll start us off with a G.",
    ),
    Task(
        "Never finish the word",
        "gho",
        Extend("ghos"),
        Extend("ghost"),
        "Whoever finishes a word of four letters or more loses. Add S, and leave the T to Wisp.",
        "Keep heading for GHOST. Press S.",
        "An O from me. Wait, where is this going?",
        "Wisp had to finish GHOST, so Wisp lost the round.",
        "Oh! I spelled myself.",
    ),
    Task(
        "Count whose letter ends it",
        "ban",
        Extend("banj"),
        Extend("banjo"),
        "BANK or BANJO? You play the 4th letter and Wisp the 5th. Pick the word that ends on Wisp.",
        "Count it out: BANK ends on the 4th letter, yours. BANJO ends on the 5th. Press J.",
        "BAN is too short to count, so I'm safe. Your go!",
        "BANJO has five letters, and the odd ones were Wisp's. Count before every move.",
        "You counted! Is that allowed?",
    ),
    Task(
        "Catch a bluff",
        "frz",
        Challenge(),
        Concede(),
        "Does any word start with FRZ? When you doubt it, press Challenge.",
        "No word starts with FRZ, so add nothing. Press Challenge, or the ? key.",
        "F, R, Z. Nothing to see here.",
        "Wisp could name no word, and lost. Had it named one, you would have lost.",
        "Frzzle? Frzbee? No. You caught me.",
    ),
    Task(
        "Answer a challenge",
        "rhy",
        None,
        None,
        "Wisp doubts you. Type a word that starts with RHY, such as RHYME, and press Answer.",
        "You need not give up: type RHYME, then press Answer.",
        "R, H, Y? No vowel? Name a word!",
        "You named a word, so Wisp lost. In a match, each lost round earns a letter of G-H-O-S-T."
        " Spell it all and you are out.",
        "So it is a word! Now you know all my tricks.",
    ),
)


class Guide(QObject):
    changed = Signal()
    objected = Signal(str)

    def __init__(self, parent: QObject, computers: Computers) -> None:
        """It takes only its pace from `computers`."""
        super().__init__(parent)
        self.referee = Referee(Dictionary.load(EVERYDAY, built_in(EVERYDAY)), _SETUP.rules)
        self._computers = computers
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._reply)
        self.begin(0)

    @property
    def task(self) -> Task:
        return TASKS[self.number]

    @property
    def finished(self) -> bool:
        return self.task is TASKS[-1] and self.round.outcome is not None

    @property
    def players_turn(self) -> bool:
        return self.round.outcome is None and self.round.to_move == 0

    def begin(self, number: int) -> None:
        self.number = number
        fragment = self.task.fragment
        moves: list[Move] = [Extend(fragment[: end + 1]) for end in range(len(fragment))]
        self.round = Round(_SETUP, (1, 0), tuple(moves))
        if self.task.move is None:
            self.round = replace(self.round, order=(0, 1), moves=(*moves, Challenge()))
        self.changed.emit()

    def play(self, move: Move) -> None:
        if not (move == self.task.move or isinstance(move, Answer)):
            self.objected.emit(self.task.nudge)
            return
        try:
            self.round = self.round.play(move, self.referee)
        except IllegalMove as error:
            self.objected.emit(str(error))
            return
        self.changed.emit()
        if self.task.reply is not None:
            self._pause.start(self._computers.pause_ms)

    def _reply(self) -> None:
        assert self.task.reply is not None
        self.round = self.round.play(self.task.reply, self.referee)
        if self.round.outcome is None:
            self.begin(self.number + 1)
        else:
            self.changed.emit()
