"""A match to save, and a folder to save it in."""

from contextlib import closing

from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.database import FILE_NAME
from tests.support import play, referee_of, setup_of, store_in

REFEREE = referee_of("ghost ghoul", variant=Variant.SUPERGHOST)
SEATS = (Seat(player=1, colour=0), Seat("Robert'); DROP TABLE rounds;--", Skill(4, 900, 0.25)))


def a_match(script="h gh"):
    return play(Match.start(setup_of(REFEREE, SEATS)), REFEREE, script)


def saved(home, match):
    with closing(store_in(home)) as store:
        store.save_match(match)
    return home / FILE_NAME


def reopened(home):
    with closing(store_in(home)) as store:
        return store
