"""The match on the Play page. It is saved at every change."""

from collections.abc import Mapping
from dataclasses import replace

from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.engine.coach.review import review
from ghost_desktop.engine.driver import played_out
from ghost_desktop.engine.engine import Engine, current
from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import (
    Event,
    MovesTakenBack,
    RoundBegan,
    RoundEnded,
    RoundReopened,
    after_move,
)
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Move
from ghost_desktop.game.real_words import missing_word
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Setup, Skill, Words
from ghost_desktop.game.standing import Status, is_rated, standing
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, plain_for
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage import daily_log, ticks
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.open_positions import unplayed_deal
from ghost_desktop.ui.state.driver import WindowDriver
from ghost_desktop.ui.state.list_names import list_title, rules_line
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.stakes import Act
from ghost_desktop.ui.state.worker import LatestJob


class MatchState(WindowDriver):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Place.PLAY)
        self._store, self._own_words, self._news = services.store, services.own_words, services.news
        self.skipping = False
        """Whether the computers are finishing the match with no pauses."""
        self._own_words.changed.connect(self.configure)
        self.happened.connect(self._keep_blunders)
        services.stakes.charged.connect(self.changed)

    @property
    def match(self) -> Match:
        assert self._store.match is not None
        return self._store.match

    @match.setter
    def match(self, match: Match) -> None:
        self._store.save_match(match)

    @property
    def help_costs(self) -> bool:
        """Whether the round is rated, and has had no help yet."""
        return standing(self.match.round).status is Status.RATED

    @property
    def ticked(self) -> frozenset[str]:
        return ticks.ticked(self._store, self.match.round.setup)

    def clear_ticks(self) -> None:
        ticks.clear_ticks(self._store, self.match.round.setup)
        self.changed.emit()

    @property
    def keeps_its_words(self) -> bool:
        """Whether Family words has changed, and waits for the round in play to end."""
        round_, planned = self.match.round, self.match.planned
        return round_.outcome is None and round_.setup.words.family != planned.words.family

    def can_vouch_for(self, word: str) -> bool:
        """Not in rated play, and not for the fragment itself, which would lose the round."""
        round_ = self.match.round
        allowed = round_.setup.terms.vouching and not is_rated(round_.setup)
        return allowed and word != round_.fragment

    @property
    def can_cancel_loading(self) -> bool:
        loader = self.loader
        return loader.busy and not self.match.round.moves and loader.last_good is not None

    def take_up(self, match: Match) -> None:
        """Put a new or a saved match on the board."""
        match = match.with_setup(self._up_to_date(match.planned))
        self.enter(match, RoundBegan(match))

    def undo(self) -> None:
        if self.match.can_undo:
            self.take_help(self._undo)

    def take_help(self, give: Act) -> None:
        """Call `give`, unless the player backs out on hearing what it costs this round."""
        self._services.stakes.help_in(self.match, give)

    def next_round(self) -> None:
        if self.match.round.outcome and self.match.winner is None and not self.skipping:
            self._news.move_on()
            self.take_up(self.match.next_round())

    def skip_to_result(self) -> None:
        if self.match.only_computers_left:
            match = self.match
            self._drop_work()
            self._position, self.skipping = self._position_now(), True
            self._work(
                lambda engine, progress: played_out(engine, match, self.rng, progress),
                lambda events: self.enter(events[-1].match, *events),
            )
            self.changed.emit()

    def configure(self, setup: Setup | None = None) -> None:
        """Plan this setup, and pick up any change to My words or to a player."""
        self.enter(self.match.with_setup(self._up_to_date(setup or self.match.planned)))

    def set_skill(self, seat: int, skill: Skill) -> None:
        setup = self.match.planned
        if not setup.terms.ladder:
            seats = list(setup.seats)
            seats[seat] = replace(seats[seat], skill=skill)
            self.configure(replace(setup, seats=tuple(seats)))

    def set_dealt(self, dealt: bool) -> None:
        self.configure(self.match.planned.with_deals(dealt))

    def cancel_loading(self) -> None:
        """Go back to the dictionary and rules that last worked."""
        if self.can_cancel_loading:
            self._fall_back()

    def _drop_work(self) -> None:
        super()._drop_work()
        self.skipping = False

    def _undo(self) -> None:
        if self.match.can_undo:
            before, match = self.match.round, self.match.undo()
            reopened = [RoundReopened(match)] if before.outcome else []
            self.enter(match, *reopened, MovesTakenBack(match))

    def _make(self, move: Move) -> None:
        assert self.referee is not None
        if self.persons_turn and (word := missing_word(self.match.round, move, self.referee)):
            self._replay(word)
            return
        if isinstance(move, Answer) and not self.can_vouch_for(move.word):
            move = Answer(move.word)
        match = self.match.play(move, self.referee)
        if word := match.round.spelt:
            ticks.tick(self._store, match.round.setup, word)
        if self.persons_turn:
            self._news.move_on()
        self.enter(match, *after_move(match))

    def _replay(self, word: str) -> None:
        match = self.match.restarted()
        self.enter(match, RoundBegan(match))
        told = tr(
            "“{word}” is a real word, but too rare for Everyday. Nobody loses: the round is "
            "played again.",
            word=word,
        )
        self._news.mention(told)

    def _deal(self) -> None:
        """A rated deal that was shown in another match, and not played, moves to this one."""
        rated = is_rated(self.match.round.setup)
        if rated and (other := unplayed_deal(self._store, self.match)):
            super()._take_deal(other.round.deal)
            self._store.update_match(other.restarted())
        else:
            super()._deal()

    def _deals_seen(self) -> Mapping[str, int]:
        return self._store.deals_seen(self.match.round.setup)

    def _take_deal(self, deal: str) -> None:
        round_ = self.match.round
        if deal and not round_.setup.words.targets:
            self._store.note_deal(replace(round_, deal=deal))
        elif not deal:
            name = list_title(round_.setup.words.list_name)
            self._news.mention(
                tr("“{name}” has no opening to deal, so the openings are free.", name=name)
            )
        super()._take_deal(deal)

    def _loaded(self, words: Words) -> None:
        self._keep_list(words)
        if self.match.round.setup.words.identity:
            self.enter(self.match)
        else:
            self.configure(replace(self.match.planned, words=words))

    def _keep_blunders(self, event: Event) -> None:
        """After a round, keep each saved player's last blunder, so that it comes back in Train."""
        match, round_ = event.match, event.match.round
        players = [match.seats[round_.seat_at(turn)].player for turn in range(len(round_.moves))]

        def keep(steps: tuple[Step, ...]) -> None:
            last = {
                players[step.turn]: step
                for step in steps
                if step.mark is Mark.BLUNDER and step.theme
            }
            for player in self._store.players:
                if (step := last.get(player.id)) and step.theme:
                    words = plain_for(round_.setup.words.name, player.words)
                    log = BlunderLog(self._store.database, player.id, words)
                    log.add(round_.before(step.turn), daily_log.now().date())
                    log.note_theme(match.id, len(match.rounds) - 1, step.theme)

        if isinstance(event, RoundEnded) and any(players) and not round_.setup.words.targets:
            LatestJob(self._services.worker).run(
                lambda engine, progress: review(engine.analysis_of(round_, progress), round_),
                keep,
                lambda _: None,  # its list has gone
            )

    def _keep_list(self, words: Words) -> None:
        """Keep a copy of each list that a match still needs, and of no other."""
        kept, in_use = self._services.kept_lists, self._store.lists_in_use()

        def keep(engine: Engine, progress: Progress) -> None:
            if words.name in BUILT_IN:
                kept.keep_only(in_use)
            else:
                kept.keep(engine.dictionary(words, progress).source, in_use)

        if self._store.database.on_disk:
            LatestJob(self._services.worker).run(keep, lambda _: None)

    def _load_failed(self, error: GhostError) -> None:
        setup = self._fallback()
        if (setup.words, setup.rules) == self.loader.wanted:  # there is nothing plainer to try
            self._news.mention(error)
            self.changed.emit()
        else:
            self._fall_back()
            rules = rules_line(setup)
            self._news.mention(tr("{error} Playing instead: {rules}", error=error, rules=rules))

    def _fall_back(self) -> None:
        match, setup = self.match, self._fallback()
        self.loader.last_good = None
        self.take_up(Match.start(setup) if match.settled else match.with_setup(setup))

    def _fallback(self) -> Setup:
        words, rules = self.loader.last_good or (Words(self._store.player.words), Rules())
        setup = self.match.planned
        terms = replace(setup.terms, ladder=False)
        return self._up_to_date(Setup(rules, words, setup.seats, terms))

    def _up_to_date(self, setup: Setup) -> Setup:
        seated = {self._store.player.id, *(seat.player for seat in setup.seats)}
        plain = is_rated(setup)
        words = replace(
            current(setup.words),
            added=() if plain else self._own_words.added,
            blocked=() if plain else self._own_words.blocked,
            family=any(player.family for player in self._store.players if player.id in seated),
        )
        return replace(setup, words=words)
