"""How the game looks and sounds, and its backups. Each change applies at once."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QWidget

from ghost_desktop import paths
from ghost_desktop.messages import mark, tr, trc
from ghost_desktop.ui.dialogs.asking import ask_for_file, confirm
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, card, column, row
from ghost_desktop.ui.widgets.forms import TickBox
from ghost_desktop.ui.widgets.language_card import LanguageCard
from ghost_desktop.ui.widgets.page import Page, scrolling

_THEMES = {
    "system": (mark("System"), mark("System theme")),
    "light": (mark("Light"), mark("Light theme")),
    "dark": (mark("Dark"), mark("Dark theme")),
}
_SWITCHES = {
    "reduced_motion": mark("Reduced motion"),
    "qwerty": mark("Letters in keyboard order (QWERTY)"),
}


class SettingsPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Settings"))
        self._preferences, self._saves = parts.preferences, parts.saves
        self._themes = {
            theme: Button(tr(text), partial(parts.preferences.update, theme=theme), name=tr(name))
            for theme, (text, name) in _THEMES.items()
        }
        self._switches = {
            name: TickBox(tr(text), partial(self._change, name)) for name, text in _SWITCHES.items()
        }
        sound = Label(tr("The volume is in the bar above. Ctrl+M mutes it."), wrap=True)
        family = Label(tr("Each player has a name, a colour and a Family words switch."), wrap=True)
        players = Button(tr("Players"), partial(self.go, Place.PLAYERS), name=tr("Open Players"))
        about = Button(tr("About Ghost"), partial(self.go, Place.ABOUT), "quiet")
        themes = row(*self._themes.values(), STRETCH)
        look = card(
            trc("noun", "Look"), themes, self._zoom_row(), *self._switches.values(), spacing=10
        )
        people = card(tr("People"), family, row(players, STRETCH), spacing=10)
        cards = row(
            column(LanguageCard(parts.players), people), column(look, card(tr("Sound"), sound))
        )
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        beside_title = [about, self.back_button("primary")]
        body = scrolling(column(cards, self._saves_card(), STRETCH))
        self.lay_out(body, beside_title=beside_title, grow=body)
        parts.preferences.changed.connect(self._refresh)
        parts.players.changed.connect(self._refresh)
        self._saves.changed.connect(self._refresh)
        self._saves.finished.connect(self.tell)
        self._saves.refused.connect(self.complain)
        self._refresh()

    def take_focus(self) -> None:
        self._themes.get(self._preferences.settings.theme, self._themes["system"]).setFocus()

    def _zoom_row(self) -> QBoxLayout:
        zoom_by = self.parts.players.zoom_by
        self._zoom = Label()
        out = Button("−", partial(zoom_by, -1), name=tr("Zoom out"), keys=shortcuts.ZOOM_OUT)
        in_ = Button("+", partial(zoom_by, 1), name=tr("Zoom in"), keys=shortcuts.ZOOM_IN)
        for button in (out, in_):
            button.counts_double_clicks = True
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that it stays in view
        return row(out, in_, self._zoom, STRETCH)

    def _saves_card(self) -> QWidget:
        about = tr("Ghost backs up by itself. Make a file to keep, or to move to another computer.")
        for folder in paths.data_dirs()[1:]:
            about += " " + tr("Restore can open the other saved games in {folder}", folder=folder)
        self._undo = Button(tr("Undo the last restore"), self._saves.undo_restore)
        buttons = row(
            Button(tr("Back up…"), self._choose_target),
            Button(tr("Restore…"), self._choose_source),
            self._undo,
            STRETCH,
            Button(tr("Open the data folder"), self._open_folder, "quiet"),
        )
        return card(tr("Saved games"), Label(about, wrap=True), buttons, spacing=10)

    def _choose_target(self) -> None:
        dialog = QFileDialog(self, tr("Back up"), filter=tr("Backups (*.zip)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("zip")
        name = f"ghost-backup-{date.today()}.zip"
        ask_for_file(dialog, lambda path: self._saves.back_up(Path(path)), name)

    def _choose_source(self) -> None:
        dialog = QFileDialog(self, tr("Restore"), filter=tr("Backups (*.zip *.sqlite3)"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        ask_for_file(dialog, lambda path: self._ask_to_restore(Path(path)))

    def _ask_to_restore(self, source: Path) -> None:
        question = tr(
            "Replace every player's saved games with {file}? You can undo this.", file=source.name
        )
        restore = partial(self._saves.restore, source)
        confirm(self, tr("Restore"), question, tr("Restore"), tr("Go back"), restore)

    def _open_folder(self) -> None:
        self.tell(tr("The data folder is {folder}", folder=self._saves.folder))
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._saves.folder))

    def _change(self, name: str, value: object) -> None:
        self._preferences.update(**{name: value})

    def _refresh(self) -> None:
        settings = self._preferences.settings
        for theme, button in self._themes.items():
            button.show_chosen(theme == settings.theme)
        for name, box in self._switches.items():
            box.show_ticked(getattr(settings, name))
        self._zoom.setText(tr("Zoom: {percent}%", percent=self.parts.players.current.zoom))
        self._undo.setVisible(self._saves.can_undo_restore)
        if self._saves.busy:
            self.tell(tr("Copying the saved games…"))
