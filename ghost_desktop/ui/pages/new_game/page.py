"""Choosing a match: a preset, and the details for whoever wants them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent

from ghost_desktop.engine.opponent.remarks import introduction
from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill
from ghost_desktop.game.standing import is_rated
from ghost_desktop.messages import mark, tr, trc
from ghost_desktop.storage.earned import Rivalry
from ghost_desktop.ui.pages.new_game.rules_form import RulesForm
from ghost_desktop.ui.pages.new_game.seats_form import SeatsForm
from ghost_desktop.ui.state.handicap import Handicap, suggested_handicap
from ghost_desktop.ui.state.list_names import rules_line
from ghost_desktop.ui.state.navigator import Request
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.presets import Choices, Preset, Presets
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import ENTER_KEYS, STRETCH, Button, Label, column, panel, row
from ghost_desktop.ui.widgets.forms import game_choice
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.page import Page, scrolling
from ghost_desktop.ui.widgets.slider import Slider

_TITLES = {
    Preset.GHOST: mark("Against the ghost"),
    Preset.MATCH_ME: mark("Match me"),
    Preset.PASS_AND_PLAY: mark("Pass and play"),
    Preset.OPTIMAL: mark("Optimal Ghost"),
}
_BLURBS = {
    Preset.GHOST: mark("Any of the ten, as easy or as hard as you like."),
    Preset.MATCH_ME: mark("The ghost that your rating says you should beat half the time."),
    Preset.PASS_AND_PLAY: mark("Two to six at one keyboard: players, guests and ghosts."),
    Preset.OPTIMAL: mark("A classic puzzle: a perfect ghost, and no bluffs. Can you beat it?"),
}


class NewGamePage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("New game"))
        self._presets, self._players, self._lobby = Presets(parts), parts.players, parts.lobby
        self._preset, self._detailed, self._filling = Preset.GHOST, False, False
        self._based_on: object = None
        self._rivals: list[Rivalry] = []
        self._handicap: Handicap | None = None
        self.record = Label(wrap=True)
        self.even = Button(tr("Even it out"), self._even_out)
        self._suggestion = panel(row(self.record, self.even, grow=self.record))
        self.buttons = {p: Button(tr(_TITLES[p]), partial(self._choose, p)) for p in Preset}
        self.blurb = Label(role="muted", wrap=True, centre=True)
        self.face = GhostFace(230)
        self.opponent, self.character = Label(role="headline", wrap=True), Label(wrap=True)
        self.level = sized(Slider(tr("Level"), LEVELS[0], LEVELS[-1], 1), widest=380)
        self.game = sized(game_choice(Game.GHOST), widest=380)
        self.game_rule = Label(role="muted", wrap=True)
        self.seats, self.rules = SeatsForm(), RulesForm()
        self.details = Button("", self._toggle_details, "quiet", tr("Details"))
        self.start = Button(trc("verb", "Start"), self._start, "primary")
        game = column(self.game, self.game_rule, spacing=4, margin=(0, 8, 0, 0))
        about = column(STRETCH, self.opponent, self.character, self.level, game, STRETCH)
        overview = row(self.face, about, spacing=18, margin=16, grow={self.face: 2, about: 3})
        self._overview = panel(overview, "card")
        cards = (self._overview, self.seats, self.rules)
        body = scrolling(row(*cards, grow=dict.fromkeys(cards, 1)))
        self.lay_out(
            row(*self.buttons.values()),
            self.blurb,
            body,
            self._suggestion,
            beside_title=[self.back_button()],
            buttons=[self.details, self.start],
            grow=body,
        )
        self.level.valueChanged.connect(self._set_level)
        self.game.currentIndexChanged.connect(self.rules.game.setCurrentIndex)
        self.rules.game_changed.connect(self._follow_game)
        self.seats.changed.connect(self._refresh)
        self.rules.changed.connect(self._refresh)
        parts.players.changed.connect(self._follow_player)

    def enter(self, subject: object) -> None:
        self._detailed |= subject is Request.DETAILS
        self._rivals = self._presets.rivals()
        last = preset, setup, opener = self._presets.last()
        based_on = (last, self._players.all, self._lobby.lists())
        if based_on != self._based_on:
            self._based_on = based_on
            self._fill(preset, Choices.of(setup), setup.seats, opener)
            self._presets.begin(preset, self.rules.choices)
        self._refresh()

    def take_focus(self) -> None:
        self.start.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start()

    def _follow_player(self) -> None:
        if self.isVisible():
            self.enter(None)

    def _choose(self, preset: Preset) -> None:
        choices = self._presets.apply(preset, self.rules.choices)
        opener = 0 if preset is Preset.OPTIMAL else self.rules.opener.currentData()
        self._fill(preset, choices, self._presets.seats(preset, choices.rules.game), opener)
        self._refresh()

    def _fill(self, preset: Preset, choices: Choices, seats: tuple[Seat, ...], opener: int) -> None:
        self._preset, self._filling = preset, True
        self.rules.show_choices(choices, self._lobby.lists())
        self.seats.show_seats(seats, [player.seat for player in self._players.all])
        self.rules.name_seats(choices.setup(seats), opener)
        self._filling = False

    def _setup(self) -> Setup:
        """Raises GhostError if the choices do not go together."""
        self.rules.choices.check_letters()
        return self.rules.choices.setup(self.seats.seats())

    def _toggle_details(self) -> None:
        self._detailed = not self._detailed
        self._refresh()

    def _follow_game(self) -> None:
        """Each game has a rating of its own, so Match me chooses its ghost again."""
        with QSignalBlocker(self.game):
            self.game.setCurrentIndex(self.rules.game.currentIndex())
        if self._preset is Preset.MATCH_ME and not self._filling:
            self._set_level(self._presets.matching_level(self.rules.choices.rules.game))

    def _set_level(self, level: int) -> None:
        seats = self.seats.seats()
        self.seats.show_seats([replace(s, skill=s.skill and Skill(level)) for s in seats])

    def _even_out(self) -> None:
        if self._handicap is not None:
            self.start.setFocus()  # the button is about to go
            self.seats.show_seats(self._handicap.seats)

    def _suggest(self, setup: Setup) -> None:
        self._handicap = suggested_handicap(setup, self._players.current.id, self._rivals)
        self.record.setText(self._handicap.text if self._handicap else "")
        self.even.setAccessibleDescription(self.record.text())
        self._suggestion.setVisible(self._handicap is not None)

    def _refresh(self) -> None:
        if self._filling:
            return
        problem = None
        try:
            setup = self._setup()
        except GhostError as error:
            setup, problem = self.rules.choices._replace(boards=1).setup(self.seats.seats()), error
        level = setup.duel_level
        self._suggest(setup)
        for preset, button in self.buttons.items():
            button.show_chosen(preset is self._preset)
        self.blurb.setText(tr(_BLURBS[self._preset]))
        self.details.setText(tr("Hide details") if self._detailed else tr("Details"))
        self.details.setAccessibleDescription(tr("shown") if self._detailed else tr("hidden"))
        self.rules.name_seats(setup, self.rules.opener.currentData())
        self.rules.setVisible(self._detailed)
        self.rules.vouching.setVisible(not is_rated(setup))
        self.seats.setVisible(self._detailed or level is None)
        self._overview.setVisible(not self._detailed)
        self.level.setVisible(level is not None and self._preset is Preset.GHOST)
        self.face.show_ghost(level)
        self.game.setVisible(self._preset is not Preset.OPTIMAL)
        self.game_rule.setText(self.rules.choices.rules.summary)
        self.character.setVisible(level is not None)
        if level is None:
            self.opponent.setText(tr("Which game?"))
        else:
            self.opponent.setText(tr("{name}  ·  level {n}", name=Skill(level).name, n=level))
            self.character.setText(introduction(level))
            with QSignalBlocker(self.level):
                self.level.setValue(level)
        parts = [
            rules_line(setup),
            tr("dealt openings") if setup.terms.dealt else tr("free openings"),
            *dict.fromkeys("-".join(setup.penalty(seat)) for seat in range(len(setup.seats))),
            *[tr("rated")] * is_rated(setup),
        ]
        if problem is None:
            self.message.say("  ·  ".join(parts), "small")
        else:
            self.complain(problem)

    def _start(self) -> None:
        try:
            setup = self._setup()
            setup.check_names()
        except GhostError as error:
            self.complain(error)
        else:
            self._based_on = None
            self._presets.start(setup, 0 if setup.terms.called else self.rules.opener.currentData())
