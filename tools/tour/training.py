"""The Daily and Train pages in each of their states, and the moves that lead there."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.daily import found_letters
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.daily_log import POSITIONS, DailyLog, Day
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.widgets.practice import PracticeView
from tools.driver import Driver, click, wait_until


def ready(view: PracticeView) -> None:
    wait_until(lambda: view.state.stage is Stage.ASKING and view.state.referee)


def choose(practice: Practice, win: bool) -> Move:
    """A move that wins, or the most tempting one that does not."""
    round_, referee = practice.round, practice.referee
    assert round_ is not None
    assert referee is not None
    if round_.challenged:
        word = referee.word_for(round_.fragment)
        return Answer(word or f"{round_.fragment}ing") if win == bool(word) else Concede()
    analysis = Analysis(referee, len(round_.order))
    wins = [move for move in analysis.winning_moves(round_) if move not in found_letters(round_)]
    if win:
        return wins[0]
    if round_.awaits_call:
        return Call(first=wins != [Call(first=True)])
    return next((o.move for o in analysis.moves(round_.position) if not o.wins), Concede())


def make(driver: Driver, view: PracticeView, move: Move) -> None:
    """By clicks and keys. It waits until the move has been answered."""
    round_, area = view.state.round, view.area
    assert round_ is not None
    match move:
        case Call(first):
            click(area.call.first if first else area.call.second)
        case Extend(fragment, board=board):
            legal = round_.setup.rules.move_to(round_.position, fragment, board)
            assert legal is not None
            area.choose_board(board)
            if legal.way.front:
                click(area.at_start)
            if legal.way.reverse:
                click(area.reverse)
            driver.keys(legal.letter)
        case Answer(word):
            area.answer.field.selectAll()
            driver.keys(word)
            driver.press("Answer")
        case Challenge():
            click(area.challenge)
        case Concede():
            click(area.answer.give_up if round_.challenged else area.concede)
    driver.drain()
    wait_until(lambda: view.state.stage is not Stage.SHOWING)
    driver.drain()


def attempt(driver: Driver, view: PracticeView, win: bool) -> None:
    """Play the position to its end."""
    ready(view)
    for _ in range(20):
        if view.state.stage is Stage.ASKING:
            make(driver, view, choose(view.state, win))
    assert view.state.stage is Stage.OVER


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    store, moment = driver.parts.store, daily_log.now()
    log = DailyLog(store.database, store.player.id)
    for back in (1, 2, 3, 5, 6, 8):
        then = moment - timedelta(back)
        day = Day(then.date(), moment if back == 5 else then, (True,) * POSITIONS, True)
        log.save(replace(day, results=(True,), finished=False) if back == 8 else day)
    daily = driver.go(Place.DAILY)
    shown = set()
    for number in range(POSITIONS):
        ready(daily.practice)
        kinds = {POSITIONS - 2: "letters", POSITIONS - 1: "twin"}
        kind = kinds.get(number, "question" if daily.practice.state.question else "win")
        if kind == "win":
            won = daily.practice.state.round
        if kind not in shown:
            yield f"daily-{kind}"
        attempt(driver, daily.practice, win=kind in shown or number == 0)
        if kind not in shown or number == POSITIONS - 1:
            yield f"daily-ending-{number + 1}"
        shown.add(kind)
        click(daily.practice.onward)
    yield "daily-result"
    driver.press("What did I miss?")
    driver.drain()
    yield "daily-answers"
    BlunderLog(store.database, store.player.id).add(won, moment.date() - timedelta(1))
    train = driver.go(Place.TRAIN)
    yield "train"
    for name in ("Puzzles", "My blunders"):
        driver.press(name)
        view, slug = train.view.practice, name.split()[-1].lower()
        ready(view)
        view.state.take_hint()
        driver.reply()
        driver.drain()
        yield f"train-{slug}"
        attempt(driver, view, win=False)
        yield f"train-{slug}-missed"
        if slug == "blunders":
            click(view.onward)
            driver.press(name)
            driver.drain()
            yield "train-no-blunders"
        driver.press("Back to Train")
