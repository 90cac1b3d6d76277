"""No sequence of commands gives more, or less, than the moves alone earned.

The model sees only what a player does: the board, and the warnings that they accept. It reads no
standing and no saved column. Set GHOST_EARNED_RUNS for a longer search.
"""

import os
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import count, groupby, pairwise

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtWidgets import QApplication

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Answer, Concede
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Skill
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.earned import best_stars, rating_curve, unfinished_matches
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Stage
from tools.driver import Driver, wait_until

FIRST_DAY = datetime(2027, 3, 8, 12, tzinfo=UTC)
accepting, picks = st.booleans(), st.integers(0, 9)


@dataclass
class Seen:
    """A round as it last stood on a board. The player is in seat 0."""

    match: str
    player: int
    round: Round
    moved: bool = False
    helped: bool = False

    @property
    def untouched(self):
        return not (self.moved or self.helped)

    @property
    def won(self):
        return self.round.outcome is not None and self.round.outcome.loser == 1


class Household(RuleBasedStateMachine):
    def __init__(self, set_clock):
        super().__init__()
        self.set_clock = set_clock
        self.rounds, self.on_board, self.in_room = {}, {}, {}
        self.days = {1: {}, 2: {}}
        set_clock(FIRST_DAY)
        self.open_window()
        self.parts.players.add("Bob")
        for player in (2, 1):
            self.parts.players.switch(player)
            self.start(ladder=True)

    def teardown(self):
        self.driver.close()

    def open_window(self):
        self.driver = Driver()
        self.parts, self.game = self.driver.parts, self.driver.game
        self.game.changed.connect(self.watch)
        self.driver.settle()

    @property
    def player(self):
        return self.parts.players.current.id

    @property
    def seen(self):
        return self.rounds[self.game.match.id, len(self.game.match.rounds)]

    def watch(self):
        match, round_ = self.game.match, self.game.match.round
        if not round_.setup.terms.dealt or match.seats[0].player != self.player:
            return
        key = match.id, len(match.rounds)
        seen = self.rounds.setdefault(key, Seen(match.id, self.player, round_))
        assert seen.round.outcome in (None, round_.outcome), "a result was changed"
        assert not (round_.setup.words.added or round_.setup.words.blocked)
        for other in self.mine():
            if round_.deal and other.round.deal and other.untouched and seen.untouched:
                assert round_.deal == other.round.deal, "a deal was dodged"
                other.round = replace(other.round, deal="")
        seen.round, seen.moved = round_, seen.moved or bool(round_.moves)
        self.on_board[self.player] = match.id
        if round_.setup.terms.ladder and (not seen.untouched or len(match.rounds) > 1):
            self.in_room[self.player] = match.id

    def mine(self):
        return [seen for seen in self.rounds.values() if seen.player == self.player]

    def waits(self, seen):
        boards = (self.on_board.get(seen.player), self.in_room.get(seen.player))
        return seen.round.outcome is None and seen.match in boards

    def answer(self, accept):
        """Meet any warning. A round that it names is lost if the player goes ahead."""
        if (box := QApplication.activeModalWidget()) is None:
            return True
        for seen in self.rounds.values():
            named = f" {seen.round.fragment.upper()}." in box.text()
            if accept and named and seen.round.outcome is None:
                seen.helped = True
                if seen.round.setup.terms.ladder and self.on_board[seen.player] == seen.match:
                    self.in_room[seen.player] = seen.match
        self.driver.reply("Take the help" if accept else "Go back")
        return accept

    def back_to_the_board(self):
        self.parts.navigator.go(Place.PLAY)
        self.driver.settle()

    def best_move(self):
        round_, referee = self.game.match.round, self.game.referee
        if round_.challenged:
            word = referee.word_for(round_.fragment)
            return Answer(word) if word else Concede()
        return next(iter(Analysis(referee).winning_moves(round_)), Concede())

    @rule()
    def move(self):
        if self.game.match.round.outcome is None:
            self.game.play(self.best_move())
        else:
            self.game.next_round()
        self.driver.settle()

    @rule(win=st.booleans(), rounds=st.integers(1, 3))
    def finish_rounds(self, win, rounds):
        for _ in range(rounds):
            self.game.next_round()
            self.driver.settle()
            while self.game.match.round.outcome is None:
                self.game.play(self.best_move() if win else Concede())
                self.driver.settle()

    @rule(accept=accepting)
    def undo(self, accept):
        before = self.game.match
        self.driver.shortcut("Ctrl+Z")
        self.answer(accept)
        self.driver.settle()
        if self.game.match.id == before.id and self.game.match.round.moves != before.round.moves:
            assert self.seen.helped, "an undo was free"

    @rule(accept=accepting)
    def hint(self, accept):
        self.driver.shortcut("Ctrl+I")
        self.answer(accept)
        self.driver.settle()
        assert self.seen.helped or not self.game.hint, "a hint was free"

    @rule(page=st.sampled_from([Place.EXPLORER, Place.REVIEW]), pick=picks, accept=accepting)
    def look_up(self, page, pick, accept):
        shown = [seen for seen in self.rounds.values() if seen.round.deal]
        seen = shown[-1 - pick % len(shown)]
        self.parts.navigator.go(page, seen.round)
        if self.answer(accept) and self.waits(seen):
            assert seen.helped, "a lookup was free"
        self.back_to_the_board()

    @rule(ladder=st.booleans())
    def start(self, ladder):
        setup = room_setup(Game.GHOST, 1, self.parts.players.current.seat)
        self.parts.lobby.start(replace(setup, terms=replace(setup.terms, ladder=ladder)))
        self.driver.reply("Give it up")
        self.driver.settle()

    @rule(accept=accepting)
    def same_match_again(self, accept):
        self.driver.shortcut("Ctrl+N")
        self.driver.reply("Give it up" if accept else "Go back")
        self.driver.settle()

    @rule()
    def back_to_the_previous_match(self):
        self.parts.lobby.restore_previous()
        self.driver.reply("Give it up")
        self.driver.settle()

    @rule()
    def continue_in_the_room(self):
        if match := unfinished_matches(self.parts.store, Game.GHOST).get(1):
            assert match.id == self.in_room[self.player]
            self.parts.lobby.resume(match)
            self.driver.reply("Give it up")
            self.driver.settle()

    @rule()
    def switch_player(self):
        self.parts.players.switch(3 - self.player)
        self.driver.settle()

    @rule(change=st.sampled_from(["family", "block", "add", "level"]))
    def change_a_setting(self, change):
        players, fragment = self.parts.players, self.game.match.round.fragment
        if change == "family":
            players.update(replace(players.current, family=not players.current.family))
        elif change == "block":
            self.parts.own_words.block(self.game.referee.word_for(fragment) or "ghost")
        elif change == "add":
            self.parts.own_words.add(f"{fragment}zzz")
        else:
            self.game.set_skill(1, Skill(2))
        self.driver.settle()

    @rule(today=st.integers(0, 3))
    def set_the_clock_and_finish_the_daily(self, today):
        self.set_clock(FIRST_DAY + timedelta(today))
        daily = self.driver.go(Place.DAILY).state
        daily.open(daily.today)
        while not daily.day.finished:
            wait_until(lambda: daily.practice.stage is Stage.ASKING and daily.practice.referee)
            self.driver.drain()
            daily.practice.play(Concede())
            wait_until(lambda: daily.practice.stage is Stage.OVER)
            daily.go_on()
        days = self.days[self.player]
        days.setdefault(today, today >= max(days, default=0))
        runs = groupby(days.get(day, False) for day in range(4))
        assert daily.streaks()[1] == max(sum(run) for _, run in runs)
        self.back_to_the_board()

    @rule()
    def restart(self):
        self.driver.close()
        self.open_window()

    @invariant()
    def the_rating_moved_once_for_each_round_won_or_lost(self):
        curve = rating_curve(self.parts.store, Game.GHOST)
        rises = [after.points > before.points for before, after in pairwise(curve)]
        results = [
            seen.won and not seen.helped
            for seen in self.mine()
            if seen.helped or (seen.moved and not self.waits(seen))
        ]
        assert sorted(rises) == sorted(results)

    @invariant()
    def the_stars_are_those_of_the_matches_won(self):
        earned = [False] * 3
        for match in {seen.match for seen in self.mine() if seen.round.setup.terms.ladder}:
            rounds = [seen for seen in self.mine() if seen.match == match]
            if sum(seen.won for seen in rounds) == 3:
                unaided = not any(seen.helped for seen in rounds)
                earned = [True, earned[1] or unaided, earned[2] or (unaided and len(rounds) <= 4)]
        assert list(best_stars(self.parts.store, Game.GHOST)[1]) == earned


def test_no_sequence_of_commands_changes_what_the_moves_earned(qapp, tmp_path, monkeypatch):
    homes = count()

    def household():
        monkeypatch.setenv("GHOST_DESKTOP_HOME", str(tmp_path / str(next(homes))))
        return Household(lambda moment: monkeypatch.setattr(daily_log, "now", lambda: moment))

    search = settings(
        max_examples=int(os.environ.get("GHOST_EARNED_RUNS", "6")),
        stateful_step_count=30,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(household, settings=search)
