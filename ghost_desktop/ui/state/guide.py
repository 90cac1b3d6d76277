"""The guided round: five short positions, each of which teaches one thing by doing it."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, IllegalMove, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.state.services import Services

GUIDE_LEVEL = 1
_SETUP = Setup(Rules(), Words(EVERYDAY), (Seat(), Seat(skill=Skill(GUIDE_LEVEL))))


class Task(NamedTuple):
    """One step. Its texts are translated when they are shown."""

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

    def coach(self, analysis: Analysis, round_: Round, move: Move) -> Ruling:
        if not (move == self.move or isinstance(move, Answer)):
            raise IllegalMove(tr(self.nudge))
        for each in filter(None, (move, self.reply)):
            round_ = round_.play(each, analysis.referee)
        return Ruling(True, "", round_)


TASKS = (
    Task(
        mark("Head for a real word"),
        "g",
        Extend("gh"),
        Extend("gho"),
        mark(
            "Take turns adding a letter, always on the way to a real word."
            " GHOST starts with G: add H."
        ),
        mark("This time, head for GHOST. Press H, on the screen or on your keyboard."),
        mark("Hello, I'm Wisp! I'll start us off with a G."),
    ),
    Task(
        mark("Never finish the word"),
        "gho",
        Extend("ghos"),
        Extend("ghost"),
        mark(
            "Whoever finishes a word of four letters or more loses. Add S, and leave the T to Wisp."
        ),
        mark("Keep heading for GHOST. Press S."),
        mark("An O from me. Wait, where is this going?"),
        mark("Wisp had to finish GHOST, so Wisp lost the round."),
        mark("Oh! I spelled myself."),
    ),
    Task(
        mark("Count whose letter ends it"),
        "ban",
        Extend("banj"),
        Extend("banjo"),
        mark(
            "BANK or BANJO? You play the 4th letter and Wisp the 5th."
            " Pick the word that ends on Wisp."
        ),
        mark("Count it out: BANK ends on the 4th letter, yours. BANJO ends on the 5th. Press J."),
        mark("BAN is too short to count, so I'm safe. Your go!"),
        mark("BANJO has five letters, and the odd ones were Wisp's. Count before every move."),
        mark("You counted! Is that allowed?"),
    ),
    Task(
        mark("Catch a bluff"),
        "frz",
        Challenge(),
        Concede(),
        mark("Does any word start with FRZ? When you doubt it, press Challenge."),
        mark("No word starts with FRZ, so add nothing. Press Challenge, or the ? key."),
        mark("F, R, Z. Nothing to see here."),
        mark("Wisp could name no word, and lost. Had it named one, you would have lost."),
        mark("Frzzle? Frzbee? No. You caught me."),
    ),
    Task(
        mark("Answer a challenge"),
        "rhy",
        None,
        None,
        mark("Wisp doubts you. Type a word that starts with RHY, such as RHYME, and press Answer."),
        mark("You need not give up: type RHYME, then press Answer."),
        mark("R, H, Y? No vowel? Name a word!"),
        mark(
            "You named a word, so Wisp lost. In a match, each lost round earns a letter of"
            " G-H-O-S-T. Spell it all and you are out."
        ),
        mark("So it is a word! Now you know all my tricks."),
    ),
)


class Guide(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.practice = Practice(services, Place.GUIDE, hints=False)
        self.practice.happened.connect(self._follow_reply)
        self.begin(0)

    @property
    def task(self) -> Task:
        return TASKS[self.number]

    @property
    def finished(self) -> bool:
        return self.task is TASKS[-1] and self.practice.stage is Stage.OVER

    def begin(self, number: int) -> None:
        self.number = number
        fragment, challenged = self.task.fragment, self.task.move is None
        round_ = Round(_SETUP, (0, 1) if challenged else (1, 0))
        round_ = round_.through(fragment[: end + 1] for end in range(len(fragment)))
        round_ = replace(round_, moves=round_.moves + (Challenge(),) * challenged)
        self.practice.begin(round_, self.task.coach)

    def _follow_reply(self) -> None:
        if self.practice.stage is Stage.ASKING:
            self.begin(self.number + 1)
