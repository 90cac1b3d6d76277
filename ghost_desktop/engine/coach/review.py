"""A mark and a comment for each move of a round."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.counts import tally
from ghost_desktop.engine.coach.diagnosis import hidden_word, theme_of
from ghost_desktop.engine.coach.results import Mark, Step, TurningPoint
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.coach.wording import (
    answer_only,
    counting,
    imagined,
    joined,
    missed_win,
    no_word_fits,
    why_call,
    why_move,
)
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.narration import move_sentence
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.messages import tr


def review(analysis: Analysis, round_: Round) -> tuple[Step, ...]:
    """One step for each move of a round, finished or not, even if its list has since changed."""
    steps = tuple(
        Step(turn, Mark.NONE, excuse)
        if (excuse := _on_the_list(round_, move) or _outdated(analysis, round_, turn))
        else _MoveReview(analysis, round_.before(turn), move).step()
        for turn, move in enumerate(round_.moves)
    )
    if analysis.several_boards and steps and steps[0].missed and round_.before(0).awaits_call:
        answer = f"{steps[0].answer}\n{_line_played(analysis, round_, steps)}".strip()
        return (replace(steps[0], answer=answer), *steps[1:])
    return steps


def _line_played(analysis: Analysis, round_: Round, steps: tuple[Step, ...]) -> str:
    """After a wrong call, count the first letter that left the words which the call counted."""
    counted = [analysis.count(fragment).words for fragment in round_.before(0).position]
    for step in takewhile(lambda step: not step.missed and step.mark is not Mark.NONE, steps[1:]):
        played = analysis.option(round_.before(step.turn).position, round_.moves[step.turn])
        if played is None or played.completes:
            break
        if not any(analysis.variant.fits(word, played.fragment) for word in counted[played.board]):
            shown = analysis.capital(played.fragment)
            went = tr("The round went to {fragment}, and that is no way out.", fragment=shown)
            return joined(went, tally(analysis, round_.before(step.turn + 1), [played.board]))
    return ""


def turning_point(analysis: Analysis, round_: Round) -> TurningPoint | None:
    """The move that decided a round. None if it is unfinished, or spelt a word to practise."""
    outcome = round_.outcome
    if outcome is None or not round_.moves or round_.spelt:
        return None
    steps = review(analysis, round_)
    deciding = _deciding_step(analysis, round_, steps, outcome.loser)
    step = deciding or steps[0]
    move = round_.moves[step.turn]
    word = outcome.word if outcome.reason is Reason.WORD else None
    if word is None and (option := analysis.option(round_.before(step.turn).position, move)):
        word = option.word
    decided = tr("That decided the round.")
    if isinstance(move, Extend) and len(move.fragment) > 1 and not analysis.several_boards:
        shown = round_.setup.capital(move.fragment)
        decided = tr("That made {fragment}, and decided the round.", fragment=shown)
    if step.mark is Mark.BEST and isinstance(move, Call):
        decided = tr("That was the right call.")
    elif step.mark is Mark.BEST and isinstance(move, Extend) and analysis.several_boards:
        decided = tr("That was the last real choice, and it kept the win.")
    headline = joined(move_sentence(round_, step.turn), decided)
    if deciding is None:
        headline = tr("The round was lost from the opening.")
    count = counting(analysis, round_, word) if word and not analysis.several_boards else ""
    explanation = joined(step.comment, "" if analysis.several_boards else step.answer)
    return TurningPoint(step.turn, headline, count, explanation, word)


def call_verdict(analysis: Analysis, round_: Round) -> str:
    """Say whether the call of a finished, called round was right."""
    assert round_.outcome is not None
    caller = round_.seat_at(0)
    about_seat, lost = partial(round_.setup.about, caller), round_.outcome.loser == caller
    if round_.moves[0] in analysis.winning_moves(round_.before(0)):
        if lost:
            return about_seat("{name} made the right call, but slipped later.")
        return about_seat("{name} made the right call.")
    if lost:
        return about_seat("{name} made the wrong call.")
    return about_seat("{name} made the wrong call, and had a lucky escape.")


def _deciding_step(
    analysis: Analysis, round_: Round, steps: tuple[Step, ...], loser: int
) -> Step | None:
    """The loser's last chance or, if they never had one, the last choice that kept them from it.

    None if no move after the opening made a difference.
    """

    def could_have_lost(step: Step) -> bool:
        options = analysis.moves(round_.before(step.turn).position)
        move = round_.moves[step.turn]
        return isinstance(move, Call) or (
            isinstance(move, Extend) and not all(o.wins or o.completes for o in options)
        )

    theirs = [step for step in steps if round_.seat_at(step.turn) == loser]
    chances = [step for step in theirs if step.saving and step.mark is not Mark.NONE]
    if chances:
        return chances[-1] if chances[-1].missed else steps[-1]
    if chosen := [step for step in steps if step.mark is Mark.BEST and could_have_lost(step)]:
        return chosen[-1]
    if isinstance(round_.moves[-1], Extend):
        return None
    unchallenged = [step for step in theirs if not round_.before(step.turn).challenged]
    return (unchallenged or steps)[-1]


def _on_the_list(round_: Round, move: Move) -> str:
    """A move towards a word to practise is right, whatever the solver makes of it."""
    match move:
        case Extend(text) | Answer(text) if round_.setup.targets_for(text):
            return tr("That is right for a word from the list.")
    return ""


def _outdated(analysis: Analysis, round_: Round, turn: int) -> str:
    """Why today's list cannot judge this move fairly. Empty if it can."""
    referee, position, move = analysis.referee, round_.before(turn), round_.moves[turn]
    before, shown = position.fragment, analysis.capital(position.fragment)
    outcome = round_.outcome if turn == len(round_.moves) - 1 else None
    live = referee.word_for(before) is not None
    for word in filter(referee.ends_round, position.position):
        return tr("With today’s list, the round would already have ended on “{word}”.", word=word)
    revived = ""
    if isinstance(move, Extend):
        made, was_word = move.fragment, outcome is not None and outcome.reason is Reason.WORD
        if referee.ends_round(made) and not was_word:
            return tr(
                "“{word}” did not end the round then, but with today’s list it would.", word=made
            )
        if was_word and not referee.ends_round(made):
            return tr(
                "“{word}” ended the round then, but with today’s list it would not.", word=made
            )
        if outcome and not was_word and referee.word_for(made):
            revived = analysis.capital(made)
    elif isinstance(move, Concede) and outcome and referee.example(before) and not outcome.example:
        revived = shown
    if revived:
        return tr("No word fitted {fragment} then, but one does today.", fragment=revived)
    answered = any(isinstance(m, Answer) and not m.vouched for m in round_.moves[turn : turn + 2])
    if not live and (answered or not (position.can_challenge or position.challenged)):
        return tr("No word in today’s list fits {fragment}.", fragment=shown)
    return ""


class _MoveReview:
    """Compares one move with all that its player could have done in that position."""

    def __init__(self, analysis: Analysis, round_: Round, move: Move) -> None:
        self.analysis, self.round, self.move = analysis, round_, move
        self.turn = len(round_.moves)
        self.shown = analysis.capital(round_.fragment)
        self.about_seat = partial(round_.setup.about, round_.to_move)
        self.saving = analysis.winning_moves(round_)
        self.fitting = analysis.example(round_.fragment)
        self.options = analysis.moves(round_.position)
        self.played = analysis.option(round_.position, move)
        self.obscurity = self._obscure_win() or self._obscure_loss()

    def step(self) -> Step:
        move = self.move
        if not self.round.fragment:
            step = Step(self.turn, Mark.NONE, tr("An opening gets no mark: open as you like."))
        elif self.saving and not self._wins():
            step = self._missed()
        elif self.round.challenged:
            step = self._reply()
        elif isinstance(move, Call):
            right = self.about_seat("{name} made the right call.")
            why = why_call(self.analysis, self.round)
            step = Step(self.turn, Mark.BEST, joined(right, self.obscurity), why)
        elif self.saving:
            step = self._kept_win()
        else:
            step = self._when_lost()
        if isinstance(move, Extend) and self.analysis.referee.is_answer_only(move.fragment):
            note = answer_only(self.analysis.capital(move.fragment))
            step = replace(step, comment=joined(step.comment, note))
        word = None if step.word and self.analysis.is_adult(step.word) else step.word
        return replace(step, word=word, saving=self.saving, obscure=bool(self.obscurity))

    def _obscure_win(self) -> str:
        """Say why every win was hard to see. Empty if one was familiar, or there was none."""
        if not self.saving or self.fitting is None:
            return ""
        if self.round.challenged:
            return tr("Every answer was obscure.") if self.analysis.is_obscure(self.fitting) else ""
        if self.round.awaits_call:
            hard = self.analysis.is_hard_to_see(self.round.position)
            return tr("The call turned on an obscure word.") if hard else ""
        if not self.options[0].obscure:
            return ""
        if self.analysis.several_boards or self.analysis.is_obscure(self.options[0].word):
            return tr("Every win needed an obscure word.")
        return tr("Every win needed an obscure word against the best defence.")

    def _obscure_loss(self) -> str:
        """Say why the move's loss was hard to see. Empty if it was plain, or missed no win."""
        if not self.saving or self.fitting is None or self._wins():
            return ""
        if isinstance(self.move, Challenge) and self.analysis.is_obscure(self.fitting):
            return tr("Every answer was obscure.")
        if self.played and self.played.obscure:
            return tr("That move loses only because of an obscure word.")
        return ""

    def _wins(self) -> bool:
        if isinstance(self.move, Answer):
            return not (self.move.vouched and self.move.word == self.round.fragment)
        return self.played.wins if self.played else self.move in self.saving

    def _missed(self) -> Step:
        analysis, word = self.analysis, self.fitting
        answer = missed_win(analysis, self.round)
        if self.round.awaits_call:
            word = None
        elif word and not self.round.challenged:
            word = None if analysis.several_boards else self.options[0].word
            answer = "\n".join(filter(None, (self._why_it_lost(), joined(answer, self._why_won()))))
        grade, comment = Mark.BLUNDER, self._slip()
        if self.obscurity:
            grade = Mark.HARD_TO_SEE
            comment = joined(comment, tr("No shame in that."), self.obscurity)
        theme = theme_of(analysis, self.round, self.move)
        return Step(self.turn, grade, comment, answer, word, theme)

    def _why_it_lost(self) -> str:
        """Name the words that make the played move lose."""
        analysis, played = self.analysis, self.played
        if isinstance(self.move, Challenge) and self.fitting:
            return tr("“{word}” fits.", word=analysis.spelt(self.fitting))
        if played is None:
            return ""
        lure = analysis.example(played.fragment)
        trap = lure and not analysis.several_boards and hidden_word(analysis, played.fragment, lure)
        if lure and trap:
            short, long = analysis.spelt(trap), analysis.spelt(lure)
            warning = tr("“{short}” comes before “{long}”.", short=short, long=long)
            return joined(warning, counting(analysis, self.round, trap))
        return "" if played.completes else why_move(analysis, self.round, played)

    def _why_won(self) -> str:
        """Count the letters after the best move. A board that has just been counted is left out."""
        analysis, best, played = self.analysis, self.options[0], self.played
        if not analysis.several_boards:
            return counting(analysis, self.round, best.word)
        changed = sorted({best.board, played.board}) if played and not played.completes else None
        return tally(analysis, imagined(self.round, best.move), changed)

    def _slip(self) -> str:
        """Say what went wrong, without a word of what would have gone right."""
        if self.move == Concede(timed_out=True):
            return self.about_seat("{name} still had a good move.")
        if self.round.challenged:
            return tr("There was an answer for {fragment}.", fragment=self.shown)
        if isinstance(self.move, Concede):
            return self.about_seat("{name} gave up too soon.")
        if isinstance(self.move, Call):
            return self.about_seat("{name} made the wrong call.")
        if isinstance(self.move, Challenge):
            return self.about_seat(
                "{name} challenged, but {fragment} was no bluff.", fragment=self.shown
            )
        if self.fitting is None or (self.played and self.played.letters_left > 1):
            if self.analysis.players == 2:
                return self.about_seat("{name} let the win slip.")
            return self.about_seat("{name} let safety slip.")
        if self.played:
            return self.about_seat("{name} completed a word, and did not have to.")
        if self.round.setup.rules.bluffs:
            return self.about_seat("{name} had no need to bluff.")
        return self.about_seat("{name} played a letter that no word has there.")

    def _reply(self) -> Step:
        """The player was challenged, and missed nothing."""
        move = self.move
        if not isinstance(move, Answer) or not self._wins():
            comment = self.about_seat("{name} had no way out.")
            return Step(self.turn, Mark.FORCED, joined(comment, no_word_fits(self.shown)))
        if move.vouched:
            comment = self.about_seat(
                "{name} won with “{word}”, under house rules.", word=move.word
            )
        else:
            written = self.analysis.referee.dictionary.spell(move.word)
            comment = self.about_seat("{name} met the challenge with “{word}”.", word=written)
        if self.obscurity:
            comment = joined(comment, tr("Well found!"), self.obscurity)
        return Step(self.turn, Mark.BEST, comment, word=move.word)

    def _kept_win(self) -> Step:
        played, grade, only = self.played, Mark.BEST, len(self.saving) == 1
        if played is None:
            comment = tr("Well spotted: no word fits {fragment}.", fragment=self.shown)
            return Step(self.turn, grade, comment)
        if self.fitting is None:
            quicker = tr("That letter wins too, but a challenge was quicker.")
            comment = joined(no_word_fits(self.shown), quicker)
        elif len(self.options) == 1:
            grade = Mark.FORCED
            comment = self.about_seat("{name} played the only letter that fitted.")
        elif len(self.saving) == len(self.options):
            comment = self.about_seat("{name} stayed on course.")
        elif self.analysis.players == 2 and only:
            comment = self.about_seat("{name} found the only winning move.")
        elif self.analysis.players == 2:
            comment = self.about_seat("{name} found a winning move.")
        elif only:
            comment = self.about_seat("{name} found the only safe move.")
        else:
            comment = self.about_seat("{name} found a safe move.")
        answer = why_move(self.analysis, self.round, played)
        word = None if self.analysis.several_boards else played.word
        return Step(self.turn, grade, joined(comment, self.obscurity), answer, word)

    def _when_lost(self) -> Step:
        """The player had no winning move, so all that counts is how well they held out."""
        played, longest, capital = self.played, self.options[0], self.analysis.capital
        cornered, bluffs = longest.letters_left == 1, self.round.setup.rules.bluffs
        theme = Theme.CORNERED if cornered and bluffs else None
        if played and cornered:
            word = played.word
            lost = self.about_seat(
                "{name} had no safe letter left, and completed “{word}”.",
                word=self.analysis.spelt(word),
            )
            comment = joined(lost, tr("Only a bluff could have played on.") if bluffs else "")
            return Step(self.turn, Mark.FORCED, comment, word=word, theme=theme)
        if played and len(self.options) == 1:
            comment = self.about_seat("{name} played the only letter that fitted.")
            return Step(self.turn, Mark.FORCED, comment)
        state = tr("There was no forced win.")
        if cornered:
            state = tr("Every letter that fitted made a word.")
        grade = Mark.NEUTRAL if sum(not o.completes for o in self.options) > 1 else Mark.FORCED
        if played and self.analysis.several_boards and not played.completes:
            return Step(self.turn, grade, state, why_move(self.analysis, self.round, played))
        if played and played.letters_left == longest.letters_left:
            held = tr("{fragment} held out longest.", fragment=capital(played.fragment))
            return Step(self.turn, grade, joined(state, held))
        if isinstance(self.move, Challenge):
            real = tr(
                "{fragment} was no bluff: “{word}” fits.",
                fragment=self.shown,
                word=self.analysis.spelt(self.fitting or ""),
            )
            return Step(self.turn, Mark.NEUTRAL, joined(state, real), word=self.fitting)
        worth_it = tr("A bluff was worth a try.") if bluffs else ""
        if isinstance(self.move, Extend) and played is None:
            comment = joined(no_word_fits(capital(self.move.fragment)), state, worth_it)
            return Step(self.turn, Mark.BLUFF if bluffs else Mark.NEUTRAL, comment)
        if cornered:
            timed_out = self.move == Concede(timed_out=True)
            advice = worth_it or ("" if timed_out else tr("Giving up cost nothing."))
        else:
            advice = tr(
                "{fragment} would have held out longer.", fragment=capital(longest.fragment)
            )
        return Step(self.turn, Mark.NEUTRAL, joined(state, advice), theme=theme)
