"""Finds the real word that a move would lose with, only because Everyday leaves it out."""

from ghost_desktop.game.moves import Answer, AnswerUnknown, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.lexicon.lists.builtin import backed_by_complete, complete_text, in_complete


def missing_word(round_: Round, move: Move, referee: Referee) -> str | None:
    """Return the word of Complete's that a person's move relies on. Raises IllegalMove.

    That is their answer to a challenge. With bluffs off they are never asked for one, so any word
    that fits their letter will do. Somebody who gives up has shown no word, and has none.
    """
    words, rules = round_.setup.words, round_.setup.rules
    if not backed_by_complete(words.name) or not isinstance(move, Answer | Extend):
        return None
    adult = referee.dictionary.wordlist.adult
    try:
        after = round_.play(Answer(move.word) if isinstance(move, Answer) else move, referee)
    except AnswerUnknown as unknown:
        real = [unknown.word] if in_complete(unknown.word) else []
    else:
        if after.outcome is None or after.outcome.reason is not Reason.DEAD:
            return None
        fitting = (w for w in complete_text().split() if rules.variant.fits(w, after.fragment))
        real = [word for word in fitting if word not in adult]
    banned = {*words.blocked, *(adult if words.family else ())}
    return next((word for word in real if word not in banned and rules.counts(word)), None)
