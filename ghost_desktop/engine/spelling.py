"""Leads a round towards its words to practise: the deal, a ghost's move and the hint."""

from collections import Counter
from collections.abc import Collection
from random import Random

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr, trn

_DEALT_LETTERS = 3


def deal(match: Match, referee: Referee, ticked: Collection[str], rng: Random) -> str:
    """Begin a word on each board: one that has no tick, and that this match has dealt least."""
    dealt = Counter(board for round_ in match.rounds for board in round_.deal.split())
    words = match.round.setup.targets_for("")
    rng.shuffle(words)
    words.sort(key=lambda word: (word in ticked, dealt[_opening(word, referee)]))
    boards = referee.rules.boards
    return " ".join(_opening(word, referee) for word in (words * boards)[:boards])


def lead(round_: Round, referee: Referee, ticked: Collection[str], rng: Random) -> Move | None:
    """Return a ghost's move towards a word of the list, or None if play has left them all.

    A misspelling is challenged at once, so that it cannot win and the right word is shown.
    """
    steps = _steps(round_, referee)
    if not steps and round_.setup.words.targets and round_.can_challenge:
        return None if referee.word_for(round_.fragment) else Challenge()
    fresh = [move for word, move in steps if word not in ticked]
    return rng.choice(fresh or [move for _, move in steps]) if steps else None


def hint(round_: Round, referee: Referee, ticked: Collection[str]) -> tuple[str, ...]:
    """Return a hint's steps, the last of which spells the word. Empty if no word can be reached."""
    steps = _steps(round_, referee)
    if not steps:
        return ()
    word, move = min(steps, key=lambda step: step[0] in ticked)
    length = trn(
        "Think of a word from the list that has {count} letter.",
        "Think of a word from the list that has {count} letters.",
        len(word),
    )
    if isinstance(move, Extend):
        part = tr("Make {fragment}.", fragment=round_.setup.capital(move.fragment))
    else:
        part = tr("Its last letter is {letter}.", letter=round_.setup.capital(word[-1]))
    return length, part, tr("The word is “{word}”.", word=round_.setup.words.spelling(word))


def _opening(word: str, referee: Referee) -> str:
    """Leave two letters or more, so that each of two players adds one, and deal nothing rude."""
    wordlist = referee.dictionary.wordlist
    opening = word[: max(1, min(_DEALT_LETTERS, len(word) - 2))]
    rude = opening in wordlist.rude | wordlist.adult | wordlist.slurs
    return opening[:-1] if rude and len(opening) > 1 else opening


def _steps(round_: Round, referee: Referee) -> list[tuple[str, Move]]:
    """Return each word of the list that the last board can reach, with a move towards it."""
    setup = round_.setup
    words = setup.targets_for(round_.fragment)
    if round_.challenged:
        return [(word, Answer(word)) for word in words]
    return [
        (word, Extend(move.fragment, word, move.board))
        for word in words
        for move in setup.rules.moves(round_.position, word)
        if move.board == round_.board
        and setup.rules.variant.fits(word, move.fragment)
        and (move.fragment == word or not referee.ends_round(move.fragment))
    ]
