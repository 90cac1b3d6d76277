"""Keeps the positions in which a person threw away a win, so that they return as puzzles."""

from ghost_desktop.game.round import Round
from ghost_desktop.progress import Progress
from ghost_desktop.storage.puzzle_log import PuzzleLog
from ghost_desktop.ui.jobs.worker import LatestJob
from ghost_desktop.ui.state.match import Controller


def collect_blunders(controller: Controller, round_: Round) -> None:
    """Only the last of each person's, which decided the round. An opening letter is no puzzle."""
    backstage, setup = controller.backstage, round_.setup

    def find(progress: Progress) -> list[tuple[Round, bool]]:
        from ghost_desktop.engine.coach.review import review

        referee = backstage.referee(setup.words, setup.rules, progress)
        last_by_person = {
            round_.seat_at(step.turn): (round_.before(step.turn), step.obscure)
            for step in review(backstage.analysis(referee, len(round_.order)), round_)
            if step.threw_win and step.turn and setup.seats[round_.seat_at(step.turn)].is_person
        }
        return list(last_by_person.values())

    def keep(found: list[tuple[Round, bool]]) -> None:
        for position, obscure in found:
            PuzzleLog(controller.store.database).add_blunder(position, obscure)

    if round_.can_undo:
        LatestJob(controller.worker).run(find, keep)
