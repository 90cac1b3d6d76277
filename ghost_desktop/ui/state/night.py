"""The current player's night. It is saved at every change."""

from dataclasses import replace
from functools import partial

from ghost_desktop.engine.night import draw_doors, judge, prepare, use_charm, words_of
from ghost_desktop.game.doors import Door
from ghost_desktop.game.events import Dealt, Event, MovesTakenBack
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Move
from ghost_desktop.game.night import Charm, Night, Stage
from ghost_desktop.game.night_code import new_code, read_code
from ghost_desktop.game.real_words import missing_word
from ghost_desktop.game.setup import Words
from ghost_desktop.messages import tr
from ghost_desktop.storage import open_positions
from ghost_desktop.storage.night_log import NightLog
from ghost_desktop.storage.open_positions import Contest, Stake
from ghost_desktop.ui.state.driver import WindowDriver
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob
from ghost_desktop.ui.style.sound import Effect

_NO_NIGHT = Night("", given_up=True)
_RETURN_MS = 5_000
"""The clock waits this long for a player who comes back to a saved room."""
_EVENTS: dict[Charm, list[type[Event]]] = {Charm.HOURGLASS: [MovesTakenBack], Charm.CARDS: [Dealt]}


class NightState(WindowDriver):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Place.NIGHT)
        self._store = services.store
        self.night = _NO_NIGHT
        """The night that was begun last. Before the first, it is one that is over, with no code."""
        self._asking, self._drawing = LatestJob(services.worker), LatestJob(services.worker)
        self._preparing: dict[Door, LatestJob] = {}
        self._prepared: dict[Door, object] = {}
        """Holding these keeps at most two rooms solved."""
        services.players.switched.connect(self._load)
        services.stakes.charged.connect(self._note_help)
        self._load()

    @property
    def match(self) -> Match:
        return self.night.match

    @match.setter
    def match(self, match: Match) -> None:
        self._save(self.night.with_round(match.round))

    @property
    def persons_turn(self) -> bool:
        return self.night.stage is Stage.ROOM and super().persons_turn

    @property
    def clocks(self) -> bool:
        return self._store.player.clocks

    def set_clocks(self, clocks: bool) -> None:
        self._services.players.update(replace(self._store.player, clocks=clocks))
        self.changed.emit()

    def best_night(self, dictionary: str) -> Night | None:
        return next(iter(self._log.shelf(dictionary).nights), None)

    def begin(self) -> None:
        dictionary = self._store.player.words
        self._begin(Night(new_code(dictionary, self._services.rng, self._log.codes())))

    def begin_shared(self, text: str) -> None:
        """Start the night of a code or a pasted result. Raises GhostError, saying why not."""
        code, score = read_code(text)
        self._begin(Night(code, practice=code in self._log.codes(), to_beat=score))

    def choose(self, side: int) -> None:
        """Take the first or the second of the two charms, or of the two doors."""
        night, player = self.night, self._store.player
        if night.stage is Stage.CHARMS:
            self._services.sound.play(Effect.STAR)
            self._go_on(night.taking(night.offer[side]))
        elif night.stage is Stage.DOORS and night.next_doors:
            door = night.next_doors[side]
            self._release(but=door)
            self._go_on(night.entering(door, words_of(night), player.colour, player.clocks), Dealt)

    def use(self, charm: Charm) -> None:
        night = self.night
        if not night.can_use(charm):
            return
        self._services.sound.play(Effect.STAR)
        if charm in (Charm.CAT, Charm.CHALK):
            self._asking.run(
                lambda engine, progress: use_charm(engine, night, charm, progress),
                self._take_room,
                self.refused.emit,
            )
        else:
            self._go_on(night.using(charm), *_EVENTS.get(charm, ()))

    def leave_room(self) -> None:
        if self.night.stage is Stage.ROOM and self.night.room.points is not None:
            self._go_on(self.night.leaving())
            if not self.night.goes_on:
                self._services.sound.play(
                    Effect.MATCH_WON if self.night.dawn else Effect.MATCH_LOST
                )

    def give_up(self) -> None:
        if self.night.stage in (Stage.CHARMS, Stage.DOORS):
            self._go_on(replace(self.night, given_up=True))

    def _load(self) -> None:
        player = self._store.player.id
        self._log, self._player = NightLog(self._store.database, player), player
        self._take_up(self._log.latest() or _NO_NIGHT)

    def _begin(self, night: Night) -> None:
        if self.night.stage is Stage.OVER:
            self._log.begin(night)
            self._take_up(night)

    def _take_up(self, night: Night) -> None:
        self._drop_work()
        self._release()
        self.night = night
        self.clock.wait_ms = _RETURN_MS if night.open_round else 0
        self._note_help()

    @property
    def _stake(self) -> Stake:
        return Stake(self._player, Contest.NIGHT, self.night.code)

    def _note_help(self) -> None:
        helped = open_positions.was_helped(self._store, self._stake)
        self._go_on(replace(self.night, practice=self.night.practice or helped))

    def _save(self, night: Night) -> None:
        if night != self.night:
            self.night = night
            self._log.save(night)

    def _go_on(self, night: Night, *events: type[Event]) -> None:
        self._save(night)
        if night.stage is Stage.ROOM:
            self.enter(night.match, *(event(night.match) for event in events))
        else:
            open_positions.close(self._store, self._stake)
            self.changed.emit()
            self._look_ahead()

    def _tell(self, events: tuple[Event, ...]) -> None:
        if (position := self.night.open_round) is None:
            open_positions.close(self._store, self._stake)
        else:
            open_positions.pose(self._store, self._stake, position)
        super()._tell(events)

    def _advance(self) -> None:
        night = self.night
        if night.room.round.outcome is None:
            self.rng = night.reply_chance()
            super()._advance()
        elif night.room.points is None:
            self._asking.run(
                lambda engine, progress: judge(engine, night, progress), self._take_room
            )
        elif night.open_round is None:  # until then, a verdict on the call would be help
            if night.stage is Stage.ROOM:
                self._judge_call()
            self._look_ahead()

    def _make(self, move: Move) -> None:
        assert self.referee is not None
        if self.persons_turn and (word := missing_word(self.match.round, move, self.referee)):
            self._go_on(self.night.dealt_again(), Dealt)
            told = tr(
                "“{word}” is a real word, but too rare for Everyday. Your candle is safe: the "
                "room has been dealt again.",
                word=word,
            )
            self._services.news.mention(told)
        else:
            if self.persons_turn:
                self.clock.wait_ms = 0
                self._services.news.move_on()
            super()._make(move)

    def _take_room(self, told: Night) -> None:
        """Take what the worker has added to the room. The clock may have run meanwhile."""
        self._go_on(self.night.with_room(replace(told.room, round=self.match.round)))

    def _look_ahead(self) -> None:
        """Draw the next doors, and solve the room behind each, while the player is reading."""
        night, worker = self.night, self._services.worker
        if not night.goes_on:
            self._release()
        elif self._drawing.busy:
            return
        elif night.next_doors is None:
            self._release()
            self._drawing.run(
                lambda engine, progress: draw_doors(engine, night, progress),
                lambda doors: self._go_on(replace(self.night, doors=(*night.doors, doors))),
            )
        elif not self._preparing:
            for door in night.next_doors:
                self._preparing[door] = job = LatestJob(worker)
                job.run(partial(prepare, night, door), partial(self._prepared.__setitem__, door))

    def _release(self, but: Door | None = None) -> None:
        """Stop working ahead, and let go of every room but this one."""
        self._drawing.cancel()
        for door in [door for door in self._preparing if door != but]:
            self._preparing.pop(door).cancel()
            self._prepared.pop(door, None)

    def _follow_page(self) -> None:
        """Out of view, it keeps only the referee of a room that is open."""
        super()._follow_page()
        if not self.in_view:
            self._release()
        if self.night.stage is not Stage.ROOM:
            self.loader.release()
            self.referee = None
            if self.in_view:
                self._look_ahead()

    def _drop_work(self) -> None:
        super()._drop_work()
        self._asking.cancel()

    def _loaded(self, words: Words) -> None:
        self._go_on(self.night)
