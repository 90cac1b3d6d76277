"""The steps of the guided rounds, made from a dictionary's example words."""

from dataclasses import replace
from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, IllegalMove, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.lexicon.examples import Examples
from ghost_desktop.messages import tr

GUIDE_LEVEL = 1


class Task(NamedTuple):
    """One step, with its texts in the player's language."""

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

    def position(self, words: Words) -> Round:
        setup = Setup(Rules(), words, (Seat(), Seat(skill=Skill(GUIDE_LEVEL))))
        if " " in self.fragment:
            twin = replace(setup, rules=Game.TWIN.rules, terms=Terms(dealt=True, called=True))
            return Round(twin, (0, 1), self.played, deal=self.fragment)
        challenged = self.move is None
        round_ = Round(setup, (0, 1) if challenged else (1, 0))
        round_ = round_.through(self.fragment[: end + 1] for end in range(len(self.fragment)))
        return replace(round_, moves=round_.moves + (Challenge(),) * challenged)

    def coach(self, analysis: Analysis, round_: Round, move: Move) -> Ruling:
        if not (move == self.move or isinstance(move, Answer)):
            raise IllegalMove(self.nudge)
        for each in filter(None, (move, self.reply)):
            round_ = round_.play(each, analysis.referee)
        return Ruling(True, "", round_)


def guide_tasks(game: Game, examples: Examples) -> list[Task]:
    if game is Game.TWIN:
        return [_switching(examples), *_calling(examples), *_calling_alone(examples)]
    return [*_spelling(examples), _counting(examples), _catching(examples), _answering(examples)]


def _spelling(examples: Examples) -> tuple[Task, Task]:
    word = examples.alphabet.fold(examples.first)
    letters = dict(zip(("first", "second", "third", "fourth", "last"), word, strict=True))
    fields = examples.capitals(word=examples.first, **letters)
    return (
        Task(
            tr("Head for a real word"),
            word[:1],
            Extend(word[:2]),
            Extend(word[:3]),
            tr(
                "Take turns adding a letter, always on the way to a real word."
                " {word} starts with {first}: add {second}.",
                **fields,
            ),
            tr(
                "This time, head for {word}. Press {second}, on the screen or on your keyboard.",
                **fields,
            ),
            tr("Hello, I'm Wisp! I'll start us off with {first}.", **fields),
        ),
        Task(
            tr("Never finish the word"),
            word[:3],
            Extend(word[:4]),
            Extend(word),
            tr(
                "Whoever finishes a word of four letters or more loses."
                " Add {fourth}, and leave the {last} to Wisp.",
                **fields,
            ),
            tr("Keep heading for {word}. Press {fourth}.", **fields),
            tr("{third} from me. Wait, where is this going?", **fields),
            tr("Wisp had to finish {word}, so Wisp lost the round.", **fields),
            tr("Oh! {word}? I scared myself.", **fields),
        ),
    )


def _counting(examples: Examples) -> Task:
    short, long = examples.fork
    word = examples.alphabet.fold(long)
    fields = examples.capitals(short=short, long=long, fragment=word[:3], letter=word[3])
    return Task(
        tr("Count whose letter ends it"),
        word[:3],
        Extend(word[:4]),
        Extend(word),
        tr(
            "{short} or {long}? You play the 4th letter and Wisp the 5th."
            " Pick the word that ends on Wisp.",
            **fields,
        ),
        tr(
            "Count it out: {short} ends on the 4th letter, yours. {long} ends on the 5th."
            " Press {letter}.",
            **fields,
        ),
        tr("{fragment} is too short to count, so I'm safe. Your go!", **fields),
        tr(
            "{long} has five letters, and the odd ones were Wisp's. Count before every move.",
            **fields,
        ),
        tr("You counted! Is that allowed?"),
    )


def _catching(examples: Examples) -> Task:
    one, other = examples.nonsense
    bluff = one[:3]
    fields = examples.capitals(fragment=bluff, letters=", ".join(bluff), one=one, other=other)
    return Task(
        tr("Catch a bluff"),
        bluff,
        Challenge(),
        Concede(),
        tr("Does any word start with {fragment}? When you doubt it, press Challenge.", **fields),
        tr(
            "No word starts with {fragment}, so add nothing. Press Challenge, or the ? key.",
            **fields,
        ),
        tr("{letters}. Nothing to see here.", **fields),
        tr("Wisp could name no word, and lost. Had it named one, you would have lost."),
        tr("{one}? {other}? No. You caught me.", **fields),
    )


def _answering(examples: Examples) -> Task:
    start = examples.alphabet.fold(examples.odd_start)[:3]
    fields = examples.capitals(word=examples.odd_start, fragment=start, letters=", ".join(start))
    return Task(
        tr("Answer a challenge"),
        start,
        None,
        None,
        tr(
            "Wisp doubts you. Type a word that starts with {fragment}, such as {word},"
            " and press Answer.",
            **fields,
        ),
        tr("You need not give up: type {word}, then press Answer.", **fields),
        tr("{letters}? That looks odd. Name a word!", **fields),
        tr(
            "You named a word, so Wisp lost. In a match, each lost round earns a letter of"
            " G-H-O-S-T. Spell it all and you are out."
        ),
        tr("So it is a word! Now you know all my tricks."),
    )


def _switching(examples: Examples) -> Task:
    written = examples.first, examples.one_safe[0]
    upper, lower = map(examples.alphabet.fold, written)
    fields = examples.capitals(
        upper_word=written[0],
        lower_word=written[1],
        upper_last=upper[-1],
        lower_last=lower[-1],
        lower=lower[:-2],
        letter=lower[-2],
    )
    return Task(
        tr("Choose your board"),
        f"{upper[:-1]} {lower[:-2]}",
        Extend(lower[:-1], board=1),
        Extend(upper),
        tr(
            "Add a letter to either board. The letter {upper_last} would finish {upper_word},"
            " so switch: click {lower} or press Space. Then add {letter}.",
            **fields,
        ),
        tr(
            "The arrow shows where your letter goes. Click {lower} or press Space,"
            " and then add {letter}.",
            **fields,
        ),
        tr("Two boards! Twice as many ways to trip."),
        tr(
            "Only {upper_word} and {lower_word} were left. A word on either board loses,"
            " so Wisp was stuck.",
            **fields,
        ),
        tr("{upper_last} or {lower_last}, {upper_last} or {lower_last}. Oh, bother.", **fields),
        played=(Call(first=True),),
    )


def _calling(examples: Examples) -> tuple[Task, Task, Task]:
    written = examples.two_safe, examples.one_safe[0]
    upper, lower = map(examples.alphabet.fold, written)
    deal = f"{upper[:-3]} {lower[:-2]}"
    call, yours, reply = Call(first=True), Extend(lower[:-1], board=1), Extend(upper[:-2])
    fields = examples.capitals(
        upper_word=written[0],
        lower_word=written[1],
        upper=upper[:-2],
        lower=lower[:-2],
        first=upper[-3],
        second=upper[-2],
        letter=lower[-2],
        lower_last=lower[-1],
    )
    return (
        Task(
            tr("Make the call"),
            deal,
            call,
            None,
            tr(
                "{upper_word} has two safe letters left, {first} and {second}. {lower_word} has"
                " one, {letter}. That makes three, so whoever starts plays the last."
                " Choose “I start”.",
                **fields,
            ),
            tr("Three safe letters go you, Wisp, you. To have the last one, choose “I start”."),
            tr("You have seen the deal. Who goes first?"),
        ),
        Task(
            tr("Leave an even number"),
            deal,
            yours,
            reply,
            tr(
                "Use up the one safe letter of {lower}, and leave Wisp two."
                " Switch boards, and add {letter}.",
                **fields,
            ),
            tr(
                "This time, play on the lower board. Click {lower} or press Space,"
                " and then add {letter}.",
                **fields,
            ),
            tr("After you, then."),
            played=(call,),
        ),
        Task(
            tr("Take the last safe letter"),
            deal,
            Extend(upper[:-1]),
            Extend(lower, board=1),
            tr(
                "Wisp played on the upper board, but your arrow stays put."
                " Switch back, and add {second}.",
                **fields,
            ),
            tr(
                "{lower_last} would finish {lower_word}. Click {upper} or press Space,"
                " and then add {second}.",
                **fields,
            ),
            tr("{first} up there. Still safe!", **fields),
            tr("You played the last safe letter, so Wisp had to finish a word."),
            tr("You counted both boards!"),
            played=(call, yours, reply),
        ),
    )


def _calling_alone(examples: Examples) -> tuple[Task, Task]:
    written = examples.one_safe[1], examples.one_safe[0]
    upper, lower = map(examples.alphabet.fold, written)
    deal = f"{upper[:-2]} {lower[:-2]}"
    call, reply = Call(first=False), Extend(lower[:-1], board=1)
    fields = examples.capitals(
        upper_word=written[0],
        lower_word=written[1],
        upper=upper[:-2],
        letter=upper[-2],
        other=lower[-2],
    )
    return (
        Task(
            tr("Now call it yourself"),
            deal,
            call,
            reply,
            tr(
                "These lead to {upper_word} and {lower_word}. Count the safe letters."
                " Who should start?",
                **fields,
            ),
            tr(
                "{letter} and {other} are safe, which makes two. The second player has the last:"
                " let Wisp start.",
                **fields,
            ),
            tr("No hints from me this time."),
        ),
        Task(
            tr("Finish Wisp off"),
            deal,
            Extend(upper[:-1]),
            Extend(upper),
            tr("Well called. One safe letter is left: find it."),
            tr("On the upper board, {upper} needs {letter} on the way to {upper_word}.", **fields),
            tr("Why did you let me start? Oh no."),
            tr(
                "Odd: start. Even: go second. Real deals lead to several words, so steer to the one"
                " that suits you. A challenge is always about the board that was played last."
            ),
            tr("I need some air."),
            played=(call, reply),
        ),
    )
