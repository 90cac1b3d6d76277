"""The tour's stops on the Players and Progress pages."""

from collections.abc import Iterator
from pathlib import Path

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Setup, Words
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.ui.state.navigator import Place
from tools.driver import Driver

_WORDS = ("phantom", "lantern", "cobweb", "midnight", "shiver", "goblin", "eerie")
_REFEREE = Referee(Dictionary.in_memory("tour", WordList.of(_WORDS)), Rules())
_CLIMB = ("111", "1011", "00110", "1101", "1101011", "00101010", "10100100", "0111011", "0010")
"""The seat that lost each round of each match."""


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    players, store = driver.parts.players, driver.parts.store
    first = players.current
    store.database.write(("INSERT OR REPLACE INTO survival VALUES (?, 'ghost', 12)", (first.id,)))
    others = [players.add(name) for name in ("Christabel Featherby", "Ann", "דנה")]
    players.switch(others[0].id)
    driver.go(Place.PLAYERS)
    yield "players"
    driver.go(Place.PROGRESS)
    yield "progress-empty"
    me, level = players.current.seat, 1
    for other, losers in zip(others[1:], ("0110111", "010"), strict=False):
        store.save_match(played(Setup(Rules(), Words(EVERYDAY), (me, other.seat)), losers))
    for losers in _CLIMB:
        store.save_match(match := played(room_setup(Game.GHOST, level, me), losers))
        level += match.winner == 0
    BlunderLog(store.database, players.current.id).note_theme(match.id, 0, Theme.ENDINGS)
    driver.game.take_up(match)
    driver.go(Place.PROGRESS)
    yield "progress"
    for section in ("Statistics", "History", "Words met"):
        driver.press(section)
        driver.drain()
        yield f"progress-{section.split()[0].lower()}"
    driver.press("Overview")
    players.switch(first.id)
    for other in others:
        players.remove(other.id)


def played(setup: Setup, losers: str) -> Match:
    """A match in which these seats lose in turn, each by conceding the start of a word."""
    match = Match.start(setup)
    for number, loser in enumerate(map(int, losers)):
        match = match.next_round() if number else match
        word = _WORDS[(number + len(losers)) % len(_WORDS)]
        match = match.dealt(word[0]) if match.round.awaits_deal else match
        match = match.play(Call(first=True), _REFEREE) if match.round.awaits_call else match
        while len(match.round.fragment) < 3 or match.round.to_move != loser:
            match = match.play(Extend(word[: len(match.round.fragment) + 1]), _REFEREE)
        match = match.play(Concede(), _REFEREE)
    return match
