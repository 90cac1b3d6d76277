"""Which match is on the board: starting one, resuming one, and going back to the last."""

from dataclasses import replace

from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.match import Match
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Words
from ghost_desktop.game.standing import lost_if_left
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.lists.library import imported_lists
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage.chosen_list import choose_list
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.short_lists import practice_words
from ghost_desktop.ui.state.worker import LatestJob


class Lobby:
    def __init__(self, services: Services, state: MatchState, launch_list: str | None) -> None:
        """`launch_list` is what the command line asked for."""
        self._store, self._navigator, self._news = services.store, services.navigator, services.news
        self._state, self._launch_list, self._stakes = state, launch_list, services.stakes
        self._checking = LatestJob(services.worker)

    @property
    def busy(self) -> bool:
        return self._checking.busy

    def can_undo(self) -> bool:
        return self.offering_undo or self._state.match.can_undo

    def has_previous(self) -> bool:
        return self._store.previous is not None

    @property
    def offering_undo(self) -> bool:
        notice = self._news.notice
        return notice is not None and notice.action == self.restore_previous

    def lists(self) -> list[str]:
        """Return the names of the lists that a new match can use."""
        imported = (entry.name for entry in imported_lists())
        return list(dict.fromkeys([*BUILT_IN, *imported, *filter(None, [self._launch_list])]))

    def open(self) -> None:
        """At start-up, take up the saved match, unless the command line asks for other words."""
        saved, name = self._store.match, self._launch_list
        if saved is None or name is None:
            self.seat_player()
        elif name != saved.planned.words.name or saved.planned.words.targets or not saved.begun:
            self._play_with(name)
        else:
            self._checking.run(
                lambda engine, progress: engine.identify(Words(name), progress), self._compare
            )
            self._state.take_up(saved)

    def seat_player(self) -> None:
        """Take up the current player's own match, or a first one against the ghost."""
        saved = self._store.match
        if saved is None:
            seats = (self._store.player.seat, Seat(skill=Skill()))
            words = Words(self._launch_list or self._store.player.words)
            saved = Match.start(Setup(Rules(), words, seats))
        elif not (saved.begun or saved.settled):
            words = self._words_now(saved.planned.words.name)
            if words.name not in BUILT_IN or words.name != saved.planned.words.name:
                saved = saved.with_setup(replace(saved.planned, words=words))
        self._state.take_up(saved)

    def start(self, setup: Setup, opener: int = 0) -> None:
        """Start a new match, on the list that has the setup's name now."""
        self._stakes.leave_for(Match.start(setup), lambda: self._start(setup, opener))

    def _start(self, setup: Setup, opener: int) -> None:
        old, setup = self._store.match, setup.with_deals(setup.terms.dealt)
        undoable = self.offering_undo or (old is not None and old.begun)
        words = replace(self._words_now(setup.words.name), targets=setup.words.targets)
        self._begin(Match.start(replace(setup, words=words), opener))
        if undoable:
            self._offer_undo()

    def again(self) -> None:
        """Start a new match with the same players and rules."""
        match = self._state.match
        self.start(match.planned, match.rounds[0].order[0])

    def play_with(self, list_name: str, practise: bool = False) -> None:
        """Start a new match with the same players, on another list, or practising a short one."""
        self._stakes.leave_for(None, lambda: self._play_with(list_name, practise))

    def _play_with(self, list_name: str, practise: bool = False) -> None:
        match = self._state.match
        choose_list(self._store, list_name)
        words = (practice_words(list_name) if practise else None) or Words(list_name)
        setup = _on_words(match.planned, words)
        if match.planned.words.targets:  # the deals came with those words
            setup = setup.with_deals(False)
        self._start(setup, match.rounds[0].order[0])

    def follow_words(self) -> None:
        """Put the player's words on the board. A rated round that leaving would lose is kept."""
        match, name = self._state.match, self._store.player.words
        if match.planned.words.targets:  # words to practise have a language of their own
            return
        choose_list(self._store, name)
        if match.planned.words.name == name:
            return
        setup = _on_words(match.planned, Words(name))
        if lost_if_left(match.round) and not match.round.setup.terms.ladder:
            self._state.configure(setup)
        else:
            self._checking.cancel()
            self._state.take_up(Match.start(setup))
            if match.begun:
                self._offer_undo()

    def restore_previous(self) -> None:
        if self._store.previous is not None:
            self.resume(self._store.previous)

    def resume(self, match: Match) -> None:
        """Go on with a saved match. If its list is gone, say so and change nothing."""
        self._stakes.leave_for(match, lambda: self._resume(match))

    def _resume(self, match: Match) -> None:
        match = self._store.load_match(match.id) or match  # it may have had help while it waited
        words = match.round.setup.words

        def find(engine: Engine, progress: Progress) -> None:
            engine.dictionary(engine.identify(words, progress), progress)

        if words.name in BUILT_IN:
            self._begin(match)
        else:
            self._checking.run(
                find,
                lambda _: self._begin(match),
                lambda error: self._news.tell(tr("That match cannot go on. {error}", error=error)),
            )

    def undo(self) -> None:
        """Take back a move or, straight after a new match was started, go back to the old one."""
        if self.offering_undo:
            self._news.act()
        else:
            self._state.undo()

    def list_renamed(self, old: str, new: str) -> None:
        self._store.rename_list(old, new)
        self._state.configure()

    def list_removed(self, name: str) -> None:
        """Stop planning to use a list. A match that has played with it keeps its copy."""
        match = self._state.match
        if match.planned.words.name == name:
            playing = match.round.setup.words
            words = playing if match.begun and playing.identity else Words(self._store.player.words)
            self._state.configure(replace(match.planned, words=words))

    def _begin(self, match: Match) -> None:
        self._checking.cancel()
        self._news.move_on()
        self._state.take_up(match)
        self._navigator.go(Place.PLAY)

    def _offer_undo(self) -> None:
        previous = self._store.previous
        if previous is not None and previous.winner is None:
            if lost_if_left(previous.round) and not previous.round.setup.terms.ladder:
                text = tr("A new match has started, so your rated round counts as lost.")
            else:
                text = tr("A new match has started.")
            self._news.mention(text, tr("Back to the previous one"), self.restore_previous)

    def _compare(self, words: Words) -> None:
        if words.identity != self._state.match.planned.words.identity:
            self._play_with(words.name)

    def _words_now(self, name: str) -> Words:
        exists = name in BUILT_IN or name in self.lists()
        return Words(name if exists else self._store.player.words)


def _on_words(setup: Setup, words: Words) -> Setup:
    """Return the setup on another list, and off the ladder."""
    rules = replace(setup.rules, without="")  # it may have other letters
    return replace(setup, rules=rules, words=words, terms=replace(setup.terms, ladder=False))
