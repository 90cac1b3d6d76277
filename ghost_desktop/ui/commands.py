"""What each menu entry and shortcut does. docs/playing.md lists them."""

from collections.abc import Callable
from functools import partial

from ghost_desktop.game.moves import Challenge, Concede
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr
from ghost_desktop.ui.shell.menus import Command
from ghost_desktop.ui.shell.volume import toggle_mute
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.navigator import TABS, Place, Request
from ghost_desktop.ui.state.parts import Parts


def commands(
    parts: Parts,
    hint: Callable[[], object],
    open_menu: Callable[[], object],
    quit_: Callable[[], object],
) -> list[list[Command]]:
    state, lobby = parts.match, parts.lobby
    navigator, preferences = parts.navigator, parts.preferences
    players = parts.players
    zoom_in, zoom_out = partial(players.zoom_by, 1), partial(players.zoom_by, -1)

    def go(place: Place, subject: object = None) -> Callable[[], None]:
        return partial(navigator.go, place, subject)

    def on_board() -> bool:
        return navigator.place is Place.PLAY

    def to_move() -> bool:
        return on_board() and state.persons_turn

    def last_finished() -> Round | None:
        return next((each for each in reversed(state.match.rounds) if each.outcome), None)

    def explore() -> None:
        round_ = state.match.round
        in_play = on_board() and round_.outcome is None
        navigator.go(Place.EXPLORER, round_ if in_play else None)

    return [
        [
            Command(tr("&New game"), shortcuts.PLACES[Place.NEW_GAME], go(Place.NEW_GAME)),
            Command(tr("The &same match again"), shortcuts.AGAIN, lobby.again),
            Command(
                tr("&Back to the previous match"), "", lobby.restore_previous, lobby.has_previous
            ),
        ],
        [
            Command(
                tr("&Challenge"),
                shortcuts.CHALLENGE,
                partial(state.play, Challenge()),
                lambda: to_move() and state.match.round.can_challenge,
            ),
            Command(tr("Conce&de"), shortcuts.CONCEDE, partial(state.play, Concede()), to_move),
            Command(
                tr("&Undo"), shortcuts.UNDO, lobby.undo, lambda: on_board() and lobby.can_undo()
            ),
            Command(tr("H&int"), shortcuts.HINT, hint),
        ],
        [
            Command(
                tr("&Review the last round"),
                shortcuts.PLACES[Place.REVIEW],
                lambda: navigator.go(Place.REVIEW, last_finished()),
                last_finished,
            ),
            Command(tr("&Explorer"), shortcuts.PLACES[Place.EXPLORER], explore),
            Command(tr("I&mport a word list…"), "Ctrl+O", go(Place.WORDS, Request.CHOOSE_FILE)),
        ],
        [
            Command(tr("&Zoom in"), shortcuts.ZOOM_IN, zoom_in, partial(players.can_zoom, 1)),
            Command(tr("Zoom &out"), shortcuts.ZOOM_OUT, zoom_out, partial(players.can_zoom, -1)),
            Command(
                tr("Norma&l size"),
                shortcuts.ZOOM_RESET,
                lambda: players.set_zoom(),
                partial(players.can_zoom, -1),
            ),
        ],
        [
            Command(
                tr("Mu&te or unmute"),
                shortcuts.MUTE,
                partial(toggle_mute, preferences, parts.sound),
            ),
            Command(tr("&Players"), "", go(Place.PLAYERS)),
            Command(tr("Settin&gs"), "", go(Place.SETTINGS)),
            Command(tr("&How to play"), shortcuts.PLACES[Place.HELP], go(Place.HELP)),
            Command(tr("&About Ghost"), "", go(Place.ABOUT)),
            Command(tr("&Quit"), "Ctrl+Q", quit_),
        ],
        [
            *(Command("", shortcuts.PLACES[place], go(place)) for place in TABS),
            Command("", "Ctrl+=", zoom_in),
            Command("", "Ctrl+,", go(Place.NEW_GAME, Request.DETAILS)),
            Command("", "Ctrl+P", go(Place.TRAIN)),
            Command("", "Ctrl+T", go(Place.PROGRESS)),
            Command("", shortcuts.PLACES[Place.WORDS], go(Place.WORDS, Request.LISTS)),
            Command("", "Ctrl+D", go(Place.WORDS, Request.MY_WORDS)),
            Command("", shortcuts.MENU, open_menu),
        ],
    ]
