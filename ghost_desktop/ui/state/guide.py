"""The guided rounds: a few short positions, each of which teaches one thing by doing it."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, IllegalMove, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.state.services import Services

GUIDE_LEVEL = 1
_SETUP = Setup(Rules(), Words(EVERYDAY), (Seat(), Seat(skill=Skill(GUIDE_LEVEL))))
_TWIN_SETUP = replace(_SETUP, rules=Game.TWIN.rules, terms=Terms(dealt=True, called=True))


class Task(NamedTuple):
    """One step. Its texts are translated when they are shown."""

    title: str
    fragment: str
    """What has been spelled so far. Two fragments are a deal of Twin Ghost."""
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
    played: tuple[Move, ...] = ()
    """The moves since the deal."""

    @property
    def position(self) -> Round:
        if " " in self.fragment:
            return Round(_TWIN_SETUP, (0, 1), self.played, deal=self.fragment)
        challenged = self.move is None
        round_ = Round(_SETUP, (0, 1) if challenged else (1, 0))
        round_ = round_.through(self.fragment[: end + 1] for end in range(len(self.fragment)))
        return replace(round_, moves=round_.moves + (Challenge(),) * challenged)

    def coach(self, analysis: Analysis, round_: Round, move: Move) -> Ruling:
        if not (move == self.move or isinstance(move, Answer)):
            raise IllegalMove(tr(self.nudge))
        for each in filter(None, (move, self.reply)):
            round_ = round_.play(each, analysis.referee)
        return Ruling(True, "", round_)


_CLASSIC = (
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
_TWIN = (
    Task(
        mark("Choose your board"),
        "ghos rhyt",
        Extend("rhyth", board=1),
        Extend("ghost"),
        mark(
            "Add a letter to either board. T would finish GHOST, so switch:"
            " click RHYT or press Space. Then add H."
        ),
        mark("The arrow shows where your letter goes. Click RHYT or press Space, and then add H."),
        mark("Two boards! Twice as many ways to trip."),
        mark("Only GHOST and RHYTHM were left. A word on either board loses, so Wisp was stuck."),
        mark("T or M, T or M. Oh, bother."),
        played=(Call(first=True),),
    ),
    Task(
        mark("Make the call"),
        "kanga rhyt",
        Call(first=True),
        None,
        mark(
            "KANGAROO has two safe letters left, R and O. RHYTHM has one, H."
            " Three is odd, so whoever starts gets the last: start."
        ),
        mark("Three safe letters go you, Wisp, you. To have the last one, choose “I start”."),
        mark("You have seen the deal. Who goes first?"),
    ),
    Task(
        mark("Leave an even number"),
        "kanga rhyt",
        Extend("rhyth", board=1),
        Extend("kangar"),
        mark("Use up the one safe letter of RHYT, and leave Wisp two. Switch boards, and add H."),
        mark("This time, play on the lower board. Click RHYT or press Space, and then add H."),
        mark("After you, then."),
        played=(Call(first=True),),
    ),
    Task(
        mark("Take the last safe letter"),
        "kanga rhyt",
        Extend("kangaro"),
        Extend("rhythm", board=1),
        mark("Wisp played on the upper board, but your arrow stays put. Switch back, and add O."),
        mark("M would finish RHYTHM. Click KANGAR or press Space, and then add O."),
        mark("An R up there. Still safe!"),
        mark("You played the last safe letter, so Wisp had to finish a word."),
        mark("You counted both boards!"),
        played=(Call(first=True), Extend("rhyth", board=1), Extend("kangar")),
    ),
    Task(
        mark("Now call it yourself"),
        "oxyg rhyt",
        Call(first=False),
        Extend("rhyth", board=1),
        mark("These lead to OXYGEN and RHYTHM. Count the safe letters. Who should start?"),
        mark("E and H are safe, which makes two. The second player has the last: let Wisp start."),
        mark("No hints from me this time."),
    ),
    Task(
        mark("Finish Wisp off"),
        "oxyg rhyt",
        Extend("oxyge"),
        Extend("oxygen"),
        mark("Well called. One safe letter is left: find it."),
        mark("On the upper board, OXYG needs an E on the way to OXYGEN."),
        mark("Why did you let me start? Oh no."),
        mark(
            "Odd: start. Even: go second. Real deals lead to several words, so steer to the one"
            " that suits you. A challenge is always about the board that was played last."
        ),
        mark("I need some air."),
        played=(Call(first=False), Extend("rhyth", board=1)),
    ),
)
TASKS = {Game.GHOST: _CLASSIC, Game.TWIN: _TWIN}


class Guide(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.game = Game.GHOST
        self.practice = Practice(services, Place.GUIDE, hints=False)
        self.practice.happened.connect(self._follow_reply)
        self.begin(0)

    @property
    def tasks(self) -> tuple[Task, ...]:
        return TASKS[self.game]

    @property
    def task(self) -> Task:
        return self.tasks[self.number]

    @property
    def finished(self) -> bool:
        return self.task is self.tasks[-1] and self.practice.stage is Stage.OVER

    def open(self, game: Game) -> None:
        """Go on with this game's guide if it is under way, or else start it."""
        if game is not self.game or self.finished:
            self.game = game
            self.begin(0)

    def begin(self, number: int) -> None:
        self.number = number
        self.practice.begin(self.task.position, self.task.coach)

    def _follow_reply(self) -> None:
        if self.practice.stage is Stage.ASKING:
            self.begin(self.number + 1)
