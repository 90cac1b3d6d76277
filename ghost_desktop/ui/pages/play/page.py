"""Draws the match, and passes on what the player does."""

from dataclasses import replace

from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import Event, MatchEnded, MoveMade, RoundEnded
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import AnswerUnknown
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.lexicon.definitions.meanings import Definition
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.play.result_panel import ResultPanel
from ghost_desktop.ui.pages.play.scoreboard import Scoreboard
from ghost_desktop.ui.pages.play.side_panel import SidePanel
from ghost_desktop.ui.state import shortcuts, twin
from ghost_desktop.ui.state.list_names import list_title, ticks_line
from ghost_desktop.ui.state.lookups import Lookups, Unknown
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.offers import current_offer
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.stakes import Lookup
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets import commentary
from ghost_desktop.ui.widgets.basics import Button, Label, announce, column, row, set_role
from ghost_desktop.ui.widgets.confetti import Confetti
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.play_area import PlayArea


class PlayPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Match"))
        state = parts.match
        self.ending = ending = ResultPanel()
        self._state, self._loader, self._lookups = state, state.loader, state.lookups
        self._unknown, self._defining = "", Lookups(parts)
        self._explained = Unknown("", [])
        self._word: str | None = None
        self._entry: Definition | None = None
        """The definition of the word that the round showed, once it has been looked up."""
        self.hint = Button(tr("Hint"), state.take_hint, keys=shortcuts.HINT)
        self.undo = Button(tr("Undo"), state.undo, keys=shortcuts.UNDO)
        self.skip = Button(tr("Skip to the result"), state.skip_to_result)
        self.learn = Button(
            tr("Learn Twin Ghost"), lambda: self.go(Place.GUIDE, Game.TWIN), "primary"
        )
        self.area = PlayArea(ending, self.hint, self.undo, self.skip, self.learn)
        self.area.concede.show_keys(shortcuts.CONCEDE)
        self.scoreboard = Scoreboard()
        self.terms = Label(role="small", wrap=True, centre=True)
        self.side = SidePanel(self.go)
        self.scene, self.difficulty = self.side.scene, self.side.difficulty
        table = column(self.scoreboard, self.terms, self.area, spacing=3, grow=self.area)
        self.setLayout(row(self.side, table, spacing=16, grow=table))
        self._connect()
        self._refresh()

    def _connect(self) -> None:
        state, area, ending = self._state, self.area, self.ending
        state.changed.connect(self._refresh)
        state.happened.connect(self._mark)
        state.refused.connect(self._refuse)
        state.hinted.connect(self._show_hint)
        state.call_judged.connect(lambda verdict: announce(area.detail, verdict))
        self._loader.progressed.connect(area.busy.show_share)
        self.difficulty.chosen.connect(state.set_skill)
        self.side.bank_seen.connect(state.mark_assisted)
        area.countdown.follow(state.clock)
        self.side.bank_wanted.connect(self._open_bank)
        area.answer.suggest.clicked.connect(self._suggest)
        area.moved.connect(state.play)
        area.hint_wanted.connect(state.take_hint)
        area.answer.vouching.connect(self._ask_to_confirm)
        area.busy.cancel.clicked.connect(state.cancel_loading)
        ending.next.clicked.connect(self._go_on)
        ending.review.clicked.connect(lambda: self.go(Place.REVIEW, state.match.round))
        ending.undo.clicked.connect(state.undo)
        ending.skip.clicked.connect(state.skip_to_result)
        ending.offer.clicked.connect(self._take_offer)

    def _refresh(self) -> None:
        state, referee = self._state, self._loader.referee
        match = state.match
        self.scoreboard.show_match(match)
        self.terms.say(commentary.terms_line(match), "bad" if match.match_point else "small")
        if state.skipping:
            self.area.board.setFocus()  # or a disabled Next round would pass it on to Review
        offer = current_offer(self.parts)
        self._define(match.round)
        self.ending.show_match(match, state.skipping, offer.text if offer else "", self._entry)
        self.area.show_round(match.round, self._loader.referee, state.persons_turn)
        self.hint.setEnabled(state.persons_turn and state.hints_allowed)
        self.undo.setEnabled(match.can_undo)
        self.learn.setVisible(twin.needs_guide(self.parts))
        self.skip.setVisible(match.only_computers_left)
        for button in (self.area.concede, self.hint, self.undo):
            button.setVisible(not match.only_computers_left)
        self._show_headline()
        self.difficulty.show_match(
            match,
            len(referee.playable) if referee else None,
            referee is not None and referee.dictionary.wordlist.scaled,
        )
        self.side.show_ticks(match.round, state.ticked)
        self.side.show_match(self._spelt(), self._loader.word_bank)

    def _show_headline(self) -> None:
        state, loader, area = self._state, self._loader, self.area
        round_ = state.match.round
        title = list_title(round_.setup.words.name)
        area.busy.setVisible(state.can_cancel_loading or (loader.busy and area.busy.isVisible()))
        area.busy.cancel.setVisible(state.can_cancel_loading)
        set_role(area.headline, "title" if round_.outcome else "headline")
        if state.skipping:
            area.say(tr("Playing it out…"), tr("The computers are finishing the match."))
        elif loader.referee is not None or round_.outcome is not None:
            headline, detail = commentary.headline(self._spelt(), loader.referee)
            area.say(headline, f"{detail} {state.call_verdict}".strip())
            if round_.spelt:
                self._cheer()
            if state.hint:
                area.detail.say(commentary.hint_line(state), "accent")
        elif not loader.busy:
            failure = tr("{list} could not be loaded", list=title)
            area.say(failure, tr("Choose another dictionary."), "bad")
        else:
            area.say(tr("Loading {list}…", list=title), tr("Just a moment."))

    def _cheer(self) -> None:
        """A word has just been ticked off, so say how far the list has got."""
        round_, area = self._state.match.round, self.area
        assert round_.setup.words.targets is not None
        tally = ticks_line(len(self._state.ticked), len(round_.setup.words.targets.words))
        area.detail.say(f"{area.detail.text()} {tally}", "good")

    def _show_hint(self) -> None:
        """From the second step, which names a letter, the arrow is on that letter's board."""
        state = self._state
        if state.hints_taken > 1 and state.hint_board is not None:
            self.area.choose_board(state.hint_board)
        self.area.tell(commentary.hint_line(state), "accent")

    def _define(self, round_: Round) -> None:
        def show(entry: Definition) -> None:
            self._entry = entry
            self._refresh()
            announce(self.ending.meaning, entry.line or entry.spelling)

        word = (round_.outcome.word or round_.outcome.example) if round_.outcome else None
        if word != self._word:
            self._word, self._entry = word, None
            self._defining.cancel()
            if word:
                self._defining.define(word, round_.setup.words, show)

    def _spelt(self) -> Match:
        """Return the match with its last word as the list spells it, accents and all."""
        match = self._state.match
        if self._entry is None:
            return match
        return replace(
            match, rounds=(*match.rounds[:-1], match.round.respelt(self._entry.spelling))
        )

    def _mark(self, event: Event) -> None:
        """Say it and celebrate it, unless it was skipped over."""
        self._lookups.cancel()
        if not self._state.shows(event):
            return
        area = self.area
        announce(area.board, commentary.spoken(event, self._loader.referee, area.boards.spoken))
        if isinstance(event, RoundEnded) or (
            isinstance(event, MoveMade) and event.match.round.challenged
        ):
            announce(self.scene.bubble, self.scene.bubble.text())
        if isinstance(event, MoveMade) and event.match.round.spelt:
            announce(self.side.ticks.tally, self.side.ticks.tally.text())
            if look.motion:
                Confetti(self)
        earned = self._state.won and standing(event.match.round).status is not Status.HOUSE_RULES
        if isinstance(event, MatchEnded) and earned and look.motion:
            Confetti(self)

    def _refuse(self, error: GhostError) -> None:
        self._lookups.cancel()
        self.area.tell(str(error), "bad")
        if isinstance(error, AnswerUnknown):
            self._unknown = error.word
            self._lookups.explain(error.word, self._state.match.round, self._explain)

    def _explain(self, unknown: Unknown) -> None:
        """Where a spelling would cost the round, it is only shown once that is accepted."""
        self._explained = unknown
        withheld = bool(unknown.spellings) and self._state.help_costs
        spellings = [] if withheld else unknown.spellings
        near = [tr("Did you mean “{word}”?", word=word) for word in spellings[:1]]
        self.area.tell(" ".join([unknown.why, *near]), "bad")
        can_vouch = unknown.allowed and self._state.can_vouch_for(self._unknown)
        self.area.answer.offer(spellings, can_vouch, can_suggest=withheld)

    def _suggest(self) -> None:
        self.area.answer.setFocus()
        self._state.take_help(lambda: self._explain(self._explained))

    def _ask_to_confirm(self) -> None:
        """A person who challenged must agree. A ghost takes the player's word for it."""
        round_, word = self._state.match.round, self._unknown
        challenger = round_.seat_at(len(round_.moves) - 1)
        if round_.setup.seats[challenger].is_person:
            yes = tr("I agree")
            question = tr(
                "{name}, you challenged. Do you agree that “{word}” is a word, and lose the round?",
                name=round_.setup.name(challenger),
                word=word,
            )
        else:
            yes = tr("Yes, I'm sure")
            question = tr(
                "Are you sure that “{word}” is a word? This round then counts apart.", word=word
            )
        self.area.answer.confirm.setText(yes)
        self.area.tell(question, "accent")

    def _open_bank(self) -> None:
        bank = Lookup(self._state.match.round.setup.words, self._loader.word_bank)
        self.parts.stakes.look_up(bank, self.side.open_bank)

    def _go_on(self) -> None:
        if self._state.match.winner is None:
            self._state.next_round()
        else:
            self.go(Place.SUMMARY, self._state.match)

    def _take_offer(self) -> None:
        if (offer := current_offer(self.parts)) is not None:
            self.ending.next.setFocus()
            offer.take()
