"""Settings, Help and the wording of the guided round."""

from ghost_desktop.game.rules import Game
from ghost_desktop.lexicon.examples import examples
from ghost_desktop.ui.state.guide_tasks import guide_tasks
from ghost_desktop.ui.state.navigator import Place


def test_settings_opens_with_the_focus_on_the_theme_in_use(duel):
    duel.prefer(theme="dark")
    duel.go(Place.SETTINGS)
    assert duel.window.focusWidget().accessibleName() == "Dark theme"


def test_help_says_where_superghosts_letters_may_be_and_which_key_challenges(duel):
    duel.go(Place.HELP)
    rules = duel.window.focusWidget().accessibleName()
    assert "anywhere in the word" in rules
    assert "Press ? to challenge" in rules


def test_the_guide_covers_short_words_and_the_score_and_its_ghost_never_repeats_itself():
    classic, twin = (guide_tasks(game, examples("en")) for game in (Game.GHOST, Game.TWIN))
    assert "I'm Wisp" in classic[0].ghost
    assert any("too short" in task.ghost for task in classic)
    assert "G-H-O-S-T" in classic[-1].lesson
    sulks = [task.sulk for task in classic + twin if task.lesson]
    assert all(sulks)
    assert len(set(sulks)) == len(sulks)
