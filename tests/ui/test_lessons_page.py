from PySide6.QtCore import Qt

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Answer, Call, Challenge
from ghost_desktop.ui.state.navigator import Place
from tests.support import PEOPLE


def solve(driver, page):
    """Play the exercise's solution from the keyboard."""
    exercise = page.state.exercise
    move = exercise.solution
    if isinstance(move, Challenge):
        driver.keys("?")
    elif isinstance(move, Answer):
        driver.keys(move.word)
        driver.keys(Qt.Key.Key_Return)
    elif isinstance(move, Call):
        driver.keys("1" if move.first else "2")
    else:
        rules = exercise.position.setup.rules
        move = rules.move_to(exercise.position.position, move.fragment, move.board)
        driver.keys(" " * move.board)
        if move.way.front:
            driver.keys(Qt.Key.Key_Left)
        driver.keys(move.letter)
    driver.drain()
    assert page.onward.isVisible()


def take(driver, page):
    """Finish the lesson that is open."""
    solve(driver, page)
    while not page.state.on_last:
        driver.press("Next exercise")
        driver.drain()
        solve(driver, page)


def test_each_lesson_leads_to_the_next_until_all_are_done(duel):
    page = duel.go(Place.LESSONS)
    page.state.rng.seed(1)
    duel.press(Theme.COUNTING.label)
    for theme in Theme:
        duel.drain()
        assert page.heading.text() == theme.label
        take(duel, page)
        assert page.area.headline.text() == "Lesson done!"
        duel.press(page.onward.text())
    assert page.contents.isVisible()
    assert page.tally.text() == "9 of 9 lessons done"
    assert duel.match.round.moves == ()


def test_a_wrong_move_is_explained_and_show_me_gives_a_right_one(duel):
    page = duel.go(Place.LESSONS, Theme.COUNTING)
    exercise = page.state.exercise
    duel.drain()  # until the layout has settled
    keys = page.area.keyboard.geometry()
    duel.press("Challenge")
    duel.drain()
    assert page.area.keyboard.geometry() == keys
    assert page.feedback.text().endswith("is no bluff: there is a word for it. Try again.")
    assert (page.state.exercise, page.state.solved) == (exercise, None)
    duel.press("Show me")
    duel.drain()
    assert f"making {exercise.solution.fragment.upper()}." in page.feedback.text()
    solve(duel, page)
    assert page.state.solved.line.outcome.word.upper() in page.explanation.text()


def test_a_lesson_waits_where_it_was_left_and_ignores_the_matchs_list(duel, word_file):
    duel.start(PEOPLE, words=str(word_file("ghost wisp")))
    exercise = duel.go(Place.LESSONS, Theme.HIDDEN_WORD).state.exercise
    assert exercise.position.setup.words.name == "everyday"
    for subject in (None, Theme.HIDDEN_WORD):
        duel.go(Place.PLAY)
        assert duel.go(Place.LESSONS, subject).state.exercise is exercise


def test_lessons_are_remembered_for_each_player(duel, launch):
    page = duel.go(Place.LESSONS, Theme.COUNTING)
    take(duel, page)
    first = duel.parts.players.current.id
    duel.parts.players.switch(duel.parts.store.add_player("Bea").id)
    assert page.tally.text() == "0 of 9 lessons done"
    assert page.state.theme is None
    duel.parts.players.switch(first)
    duel.close()
    page = launch().go(Place.LESSONS)
    assert page.state.done == {Theme.COUNTING}
    assert page.contents.buttons[Theme.COUNTING].accessibleDescription() == "done"


def test_a_change_of_language_keeps_the_exercise_but_another_player_does_not_get_it(duel):
    page = duel.go(Place.LESSONS, Theme.COUNTING)
    solve(duel, page)
    duel.press("Next exercise")
    duel.drain()
    english = page.state.exercise
    duel.go(Place.SETTINGS)
    duel.speak("es")
    duel.parts.navigator.back()
    duel.drain()
    state = duel.window.page.state
    assert (state.theme, state.number) == (Theme.COUNTING, 1)
    assert state.exercise.position.position == english.position.position
    assert state.exercise.prompt != english.prompt
    duel.speak("en")
    duel.parts.players.switch(duel.parts.players.add("Bea").id)
    assert duel.go(Place.LESSONS).state.theme is None
