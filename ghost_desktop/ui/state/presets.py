"""The ready-made matches of the New game page."""

from dataclasses import replace
from enum import Enum, auto

from ghost_desktop.game.rating import match_me
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import tr
from ghost_desktop.storage.earned import rating
from ghost_desktop.ui.state.parts import Parts


class Preset(Enum):
    GHOST = auto()
    MATCH_ME = auto()
    PASS_AND_PLAY = auto()
    OPTIMAL = auto()


_OPTIMAL_RULES = Rules(bluffs=False)


class Presets:
    def __init__(self, parts: Parts) -> None:
        self._store = parts.store

    def last(self) -> tuple[Preset, Setup, int]:
        """Return the current match's nearest preset, its setup off the ladder, and its opener."""
        match = self._store.match
        assert match is not None
        setup = replace(match.planned, terms=replace(match.planned.terms, ladder=False))
        if setup.rules == _OPTIMAL_RULES and setup.duel_level == LEVELS[-1]:
            preset = Preset.OPTIMAL
        else:
            people = sum(seat.is_person for seat in setup.seats)
            preset = Preset.PASS_AND_PLAY if people > 1 else Preset.GHOST
        return preset, setup, match.rounds[0].order[0]

    def matching_level(self, variant: Variant) -> int:
        return match_me(rating(self._store, variant), variant)

    def setup(self, preset: Preset, variant: Variant) -> Setup:
        store, (kind, last, _) = self._store, self.last()
        me, rules = store.player.seat, Rules(variant)
        match preset:
            case Preset.OPTIMAL:
                return Setup(_OPTIMAL_RULES, Words(EVERYDAY), (me, Seat(skill=Skill(LEVELS[-1]))))
            case Preset.MATCH_ME:
                ghost = Seat(skill=Skill(self.matching_level(variant)))
                return Setup(rules, Words(EVERYDAY), (me, ghost), Terms(dealt=True))
            case Preset.PASS_AND_PLAY:
                others = (player.seat for player in store.players if player.id != me.player)
                return Setup(rules, last.words, (me, next(others, Seat(tr("Guest")))))
            case Preset.GHOST:
                skills = (seat.skill for seat in last.seats if seat.skill and kind is preset)
                return Setup(rules, last.words, (me, Seat(skill=next(skills, Skill()))))
