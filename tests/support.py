"""Small builders shared by the tests."""

import hashlib
from functools import cache

from hypothesis import strategies as st

from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import builtin_list
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.store import Store

PEOPLE = (Seat("Ann"), Seat("Bob"))

word_lists = st.lists(st.text("abc", min_size=3, max_size=8), min_size=1, max_size=25, unique=True)
variants = st.sampled_from(Variant)


def dictionary_of(words, **options):
    words = words.split() if isinstance(words, str) else words
    return Dictionary.in_memory("test", WordList.of(words, **options))


def referee_of(words, **rules):
    return Referee(dictionary_of(words), Rules(**rules))


@cache
def everyday():
    return Dictionary.in_memory("everyday", builtin_list("everyday"))


def setup_of(referee, seats=PEOPLE):
    dictionary = referee.dictionary
    words = Words(dictionary.name, dictionary.wordlist.identity)
    return Setup(referee.rules, words, seats, Terms(dealt=referee.rules.boards > 1))


def move_of(text):
    """`he` extends to that fragment, `?` challenges, `!` concedes and `=hemlock` answers."""
    if text.startswith("="):
        return Answer(text[1:])
    return {"?": Challenge(), "!": Concede()}.get(text) or Extend(text)


def play(state, referee, script):
    """A round or match after the moves in `script`, such as "i ig igu ? =iguana"."""
    for text in script.split():
        state = state.play(move_of(text), referee)
    return state


def round_of(referee, script="", seats=PEOPLE):
    return play(Round(setup_of(referee, seats), tuple(range(len(seats)))), referee, script)


def spell(word):
    """The script that adds this word's letters one by one."""
    return " ".join(word[: end + 1] for end in range(len(word)))


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()


def store_in(folder):
    return Store(Database(folder))
