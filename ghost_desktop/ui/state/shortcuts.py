"""The shortcuts that a button has too. The menu takes them, and its tooltip shows them."""

from ghost_desktop.ui.state.navigator import TABS, Place

CHALLENGE, CONCEDE, UNDO, HINT = "Ctrl+K", "Ctrl+G", "Ctrl+Z", "Ctrl+I"
AGAIN, MUTE, MENU, BACK = "Ctrl+N", "Ctrl+M", "F10", "Esc"
ZOOM_IN, ZOOM_OUT, ZOOM_RESET = "Ctrl++", "Ctrl+-", "Ctrl+0"
PLACES = {
    **{place: f"Ctrl+{n}" for n, place in enumerate(TABS, 1)},
    Place.NEW_GAME: "Ctrl+Shift+N",
    Place.REVIEW: "Ctrl+R",
    Place.EXPLORER: "Ctrl+E",
    Place.WORDS: "Ctrl+L",
    Place.HELP: "F1",
}
