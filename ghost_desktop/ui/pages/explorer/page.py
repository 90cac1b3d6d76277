"""Any fragment on the tiles, with each key marked by its verdict, and a crib sheet."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.results import Candidate, FragmentKind
from ghost_desktop.engine.spellings import is_adult, shown_fragment, shown_word
from ghost_desktop.game.moves import Extend, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.pages.explorer.key_marks import KeyMarks, verdict
from ghost_desktop.ui.state.explorer import Exploring
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.forms import select, variant_choice
from ghost_desktop.ui.widgets.lines import Lines
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.play_area import PlayArea


class ExplorerPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Explorer"))
        self.state = state = Exploring(parts)
        self.assisted = Label(tr("The round in play now counts as assisted."), "note", wrap=True)
        self.variant = variant_choice(state.position.setup.rules.variant)
        self.delete = Button(tr("Delete"), state.take_back)
        self.delete.counts_double_clicks = True
        self.crib_button = Button(tr("Crib sheet"), state.toggle_crib)
        self.area = PlayArea(
            QWidget(), self.delete, Button(tr("Clear"), state.clear), self.crib_button
        )
        self.area.headline.hide()
        self.area.concede.hide()
        self.marks = KeyMarks(self.area.keyboard)
        self.caption = Label(wrap=True)
        self.lines = Lines(tr("Moves"))
        self.meaning = Label(role="small", wrap=True)
        side = panel(column(self.caption, self.lines, self.meaning, self.assisted, spacing=6))
        body = row(self.area, side, spacing=14, grow={self.area: 5, side: 3})
        self.lay_out(body, grow=body, beside_title=[self.variant, self.back_button()])
        self.message.hide()
        self.area.moved.connect(self._add)
        self.area.way_changed.connect(self._mark_keys)
        self.area.busy.follow(state)
        self.variant.currentIndexChanged.connect(self._choose_variant)
        self.lines.currentRowChanged.connect(self._define)
        self.lines.itemActivated.connect(self._follow)
        state.changed.connect(self._refresh)

    def enter(self, subject: object) -> None:
        self.state.open(subject if isinstance(subject, Round) else None)

    def leave(self) -> None:
        self.state.close()

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self.state.take_back()
        else:
            self.area.keyPressEvent(event)

    @property
    def _options(self) -> tuple[Candidate, ...]:
        return self.state.found.options if self.state.found else ()

    def _refresh(self) -> None:
        state, found = self.state, self.state.found
        with QSignalBlocker(self.variant):
            select(self.variant, state.position.setup.rules.variant.value)
        self.area.show_round(state.position, state.referee, True)
        self.area.challenge.hide()
        playing = self.parts.match.match.round
        self.assisted.setVisible(playing.assisted and playing.outcome is None)
        self.crib_button.setVisible(state.has_crib)
        self.crib_button.show_chosen(state.crib is not None)
        if state.trouble:
            self.area.tell(state.trouble, "bad")
        elif found is not None and state.referee is not None:
            self.area.detail.say(found.summary, "")
            said = state.crib.summary if state.crib else found.summary
            announce(self.area.board, f"{self.area.board.accessibleName()}. {said}")
        self._list()

    def _list(self) -> None:
        state, referee = self.state, self.state.referee
        self.lines.setAccessibleName(tr("Crib sheet") if state.crib else tr("Moves"))
        if referee is None:
            caption, lines = "", []
        elif state.crib is not None:
            caption = state.crib.summary
            lines = [shown_word(word, referee) for word in state.crib.words]
        else:
            players = len(state.position.order)
            caption = tr("Letters left include the move itself, and assume best play.")
            if players > 2:
                caption += " " + trn("{count} is playing.", "{count} are playing.", players)
            lines = [
                f"{'✓' if option.wins else '✗'} {shown_fragment(option.fragment, referee)}: "
                + verdict(option, referee)
                for option in self._options
            ]
        self.caption.say(caption if lines else "", "" if state.crib else "small")
        self.lines.show_lines(lines, 0)
        self._define()

    def _mark_keys(self) -> None:
        found, way = self.state.found, self.area.way
        if found is None or found.kind is FragmentKind.WORD:
            self.marks.show_marks({}, None)
        else:
            made = {option.fragment: option for option in found.options}
            keys = self.area.keyboard.buttons
            marks = {key: made.get(way.apply(found.fragment, key)) for key in keys}
            self.marks.show_marks(marks, self.state.referee)

    def _define(self) -> None:
        found, crib, place = self.state.found, self.state.crib, self.lines.currentRow()
        self.meaning.clear()
        if found is not None and found.kind is FragmentKind.WORD:
            self.state.define(found.fragment, self.meaning.setText)
        elif place >= 0 and self.state.referee is not None:
            word = crib.words[place] if crib else self._options[place].word
            if is_adult(word, self.state.referee):
                self.state.withhold_definition()
                self.meaning.setText(tr("The dots stand for an adult word."))
            else:
                self.state.define(word, self.meaning.setText)

    def _follow(self) -> None:
        if self.state.crib is None and self._options:
            self.state.add(Extend(self._options[self.lines.currentRow()].fragment))

    def _add(self, move: Move) -> None:
        if isinstance(move, Extend):
            self.state.add(move)

    def _choose_variant(self) -> None:
        self.state.set_variant(Variant(self.variant.currentData()))
