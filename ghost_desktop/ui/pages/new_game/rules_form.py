"""Rules and dictionary: the form, and the screen that changes them in a running match."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from ghost_desktop.game.rules import MIN_LENGTHS, Rules
from ghost_desktop.game.setup import Setup, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.dialogs.screen import Screen, choice, labelled, refill, variant_choice
from ghost_desktop.ui.state.list_names import list_title, offered_lists
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column

VARIANT_LINES = {
    Variant.GHOST: "Add each letter at the end.",
    Variant.SUPERGHOST: "Add each letter at either end.",
    Variant.SUPERDUPERGHOST: "Reverse the fragment if you like, then add at either end.",
}


class RulesForm(QWidget):
    def __init__(self, setup: Setup, opener: int) -> None:
        super().__init__()
        self._words = setup.words
        rules = setup.rules
        names = dict.fromkeys([*offered_lists(), setup.words.name])
        self.variant = variant_choice(rules.variant)
        self._explanation = Label(role="small", wrap=True)
        self.dictionary = choice(
            "Dictionary", ((list_title(n), n) for n in names), setup.words.name
        )
        lengths = ((f"{length} letters", length) for length in MIN_LENGTHS)
        self.min_length = choice("Shortest word", lengths, rules.min_length)
        self.opener = choice("Opens the match", ())
        self.bluffs = QCheckBox("Allow bluffs and challenges")
        self.bluffs.setChecked(rules.bluffs)
        self.name_seats([seat.name for seat in setup.seats], opener)
        self.setLayout(
            column(
                labelled("Game", self.variant),
                labelled("", self._explanation),
                labelled("Dictionary", self.dictionary),
                labelled("Shortest word", self.min_length),
                labelled("Opens the match", self.opener),
                self.bluffs,
                STRETCH,
            )
        )
        self.variant.currentIndexChanged.connect(self._explain)
        self._explain()

    def name_seats(self, names: Sequence[str], opener: int) -> None:
        refill(self.opener, ((name, seat) for seat, name in enumerate(names)), opener)

    def rules(self) -> Rules:
        variant = Variant(self.variant.currentData())
        return Rules(variant, self.min_length.currentData(), self.bluffs.isChecked())

    def words(self) -> Words:
        name = self.dictionary.currentData()
        return self._words if name == self._words.name else Words(name)

    def _explain(self) -> None:
        self._explanation.setText(VARIANT_LINES[self.rules().variant])


class OptionsScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Rules and dictionary")
        self.form = RulesForm(controller.match.planned, controller.store.settings.opener)
        self.apply = Button("Apply", self._apply, "primary")
        self.apply.setDefault(True)
        self.lay_out(self.form, size=(560, 420), buttons=[self.apply], close="Cancel")
        if controller.match.round.moves:
            self.message.say("Changes apply from the next round.", "muted")

    def _apply(self) -> None:
        controller, form = self.controller, self.form
        store, opener = controller.store, form.opener.currentData()
        new_opener = opener != store.settings.opener
        store.save_settings(store.settings._replace(opener=opener))
        if new_opener and not controller.match.begun:
            controller.new_match(Setup(form.rules(), form.words(), controller.match.planned.seats))
        else:
            controller.configure(form.rules(), form.words())
        self.accept()
