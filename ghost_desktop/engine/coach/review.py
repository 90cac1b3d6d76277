"""A mark and a comment for each move of a round. The past tense suits “You” and a name alike."""

from dataclasses import replace

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.diagnosis import hidden_word, theme_of
from ghost_desktop.engine.coach.results import Candidate, Mark, Step, TurningPoint
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.coach.wording import answer_only, counting, target
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.narration import move_sentence
from ghost_desktop.game.round import Reason, Round


def review(analysis: Analysis, round_: Round) -> tuple[Step, ...]:
    """One step for each move of a round, finished or not, even if its list has since changed."""
    return tuple(
        Step(turn, Mark.NONE, excuse)
        if (excuse := _outdated(analysis, round_, turn))
        else _Position(analysis, round_.before(turn)).step(move)
        for turn, move in enumerate(round_.moves)
    )


def turning_point(analysis: Analysis, round_: Round) -> TurningPoint | None:
    """The move that decided a round. None if it is unfinished."""
    outcome = round_.outcome
    if outcome is None or not round_.moves:
        return None
    step = _deciding_step(round_, review(analysis, round_), outcome.loser)
    move = round_.moves[step.turn]
    word = outcome.word if outcome.reason is Reason.WORD else None
    if word is None and isinstance(move, Extend):
        options = analysis.options(round_.fragment_before(step.turn))
        word = next((o.word for o in options if o.fragment == move.fragment), None)
    sentence = move_sentence(round_, step.turn).removesuffix(".")
    if sentence.startswith("You "):
        sentence = "y" + sentence[1:]
    if isinstance(move, Extend) and len(move.fragment) > 1:
        sentence += f", making {round_.setup.capital(move.fragment)}"
    return TurningPoint(
        step.turn,
        f"The round was decided when {sentence}.",
        counting(round_, word) if word else "",
        f"{step.comment} {step.answer}".strip(),
        word,
    )


def _deciding_step(round_: Round, steps: tuple[Step, ...], loser: int) -> Step:
    """The loser's last chance or, if they never had one, the last choice that kept them from it."""
    theirs = [step for step in steps if round_.seat_at(step.turn) == loser]
    chances = [step for step in theirs if step.saving and step.mark is not Mark.NONE]
    if chances:
        return chances[-1] if chances[-1].missed else steps[-1]
    chosen = [
        step
        for step in steps
        if step.mark is Mark.BEST and isinstance(round_.moves[step.turn], Extend)
    ]
    lost_by_letter = isinstance(round_.moves[-1], Extend)
    unchallenged = [step for step in theirs if not round_.before(step.turn).challenged]
    return chosen[-1] if chosen else (unchallenged or steps)[0 if lost_by_letter else -1]


def _outdated(analysis: Analysis, round_: Round, turn: int) -> str:
    """Why today's list cannot judge this move fairly. Empty if it can."""
    referee, position, move = analysis.referee, round_.before(turn), round_.moves[turn]
    before, shown = position.fragment, analysis.capital(position.fragment)
    outcome = round_.outcome if turn == len(round_.moves) - 1 else None
    live = referee.word_for(before) is not None
    if referee.ends_round(before):
        return f"With today’s list, the round would already have ended on “{before}”."
    if isinstance(move, Extend):
        was_word = outcome is not None and outcome.reason is Reason.WORD
        if referee.ends_round(move.fragment) and not was_word:
            return f"“{move.fragment}” did not end the round then, but with today’s list it would."
        if was_word and not referee.ends_round(move.fragment):
            return f"“{move.fragment}” ended the round then, but with today’s list it would not."
        if outcome and not was_word and referee.word_for(move.fragment):
            return f"No word fitted {analysis.capital(move.fragment)} then, but one does today."
    if isinstance(move, Concede) and outcome and before and live and not outcome.example:
        return f"No word fitted {shown} then, but one does today."
    answered = any(isinstance(m, Answer) and not m.vouched for m in round_.moves[turn : turn + 2])
    if not live and (answered or not (position.can_challenge or position.challenged)):
        return f"No word in today’s list fits {shown}."
    return ""


class _Position:
    """What the player to move could have done, to set against what they did."""

    def __init__(self, analysis: Analysis, round_: Round) -> None:
        self.analysis = analysis
        self.round = round_
        self.turn = len(round_.moves)
        self.name = round_.setup.called(round_.to_move)
        self.shown = analysis.capital(round_.fragment)
        self.saving = analysis.winning_moves(round_)
        self.fitting = analysis.example(round_.fragment)
        self.options = analysis.options(round_.fragment)

    def step(self, move: Move) -> Step:
        threw = bool(self.saving) and not self._wins(move)
        if not self.round.fragment:
            step = Step(self.turn, Mark.NONE, "An opening gets no mark: open as you like.")
        elif threw:
            mark = Mark.HARD_TO_SEE if self._obscure else Mark.BLUNDER
            theme = theme_of(self.analysis, self.round, move)
            step = Step(self.turn, mark, self._slip(move), *self._way_to_win(move), theme)
        elif self.round.challenged:
            step = self._reply(move)
        elif self.saving:
            step = self._kept_win(move)
        else:
            step = self._when_lost(move)
        if isinstance(move, Extend) and self.analysis.referee.is_answer_only(move.fragment):
            note = answer_only(self.analysis.capital(move.fragment))
            step = replace(step, comment=f"{step.comment} {note}")
        return replace(step, saving=self.saving, threw_win=threw, obscure=self._obscure)

    @property
    def _obscure(self) -> bool:
        if not self.saving or self.fitting is None:
            return False
        if self.round.challenged:
            return self.analysis.is_obscure(self.fitting)
        return self.options[0].obscure

    def _wins(self, move: Move) -> bool:
        if isinstance(move, Answer):
            return not (move.vouched and move.word == self.round.fragment)
        return (Extend(move.fragment) if isinstance(move, Extend) else move) in self.saving

    def _option(self, move: Move) -> Candidate | None:
        made = move.fragment if isinstance(move, Extend) else None
        return next((option for option in self.options if option.fragment == made), None)

    def _slip(self, move: Move) -> str:
        """What went wrong, without a word of what would have gone right."""
        option = self._option(move)
        lost = "the win" if self.analysis.players == 2 else "safety"
        if self.round.challenged:
            slip = f"There was an answer for {self.shown}."
        elif isinstance(move, Concede):
            slip = f"{self.name} gave up too soon."
        elif isinstance(move, Challenge):
            slip = f"{self.name} challenged, but {self.shown} was no bluff."
        elif self.fitting is None or (option and option.letters_left > 1):
            slip = f"{self.name} let {lost} slip."
        elif option:
            slip = f"{self.name} completed a word, and did not have to."
        elif self._is_bluff(move):
            slip = f"{self.name} had no need to bluff."
        else:
            slip = f"{self.name} played a letter that no word has there."
        return f"{slip} No shame in that: {self._catch}." if self._obscure else slip

    def _way_to_win(self, move: Move) -> tuple[str, str | None]:
        if self.fitting is None:
            return f"No word fits {self.shown}, so a challenge would have won.", None
        if self.round.challenged:
            return f"Answering “{self.fitting}” would have won.", self.fitting
        best, capital = self.options[0], self.analysis.capital
        result = "won" if self.analysis.players == 2 else "been safe"
        answer = (
            f"{capital(best.fragment)} would have {result}, heading for {self._target(best)}. "
            + counting(self.round, best.word, past=False)
        )
        played = self._option(move)
        tempting = played and self.analysis.example(played.fragment)
        if played and tempting and (trap := hidden_word(self.analysis, played.fragment, tempting)):
            answer = f"“{trap}” comes before “{tempting}”. {answer}"
        return answer, best.word

    def _reply(self, move: Move) -> Step:
        if not isinstance(move, Answer) or not self._wins(move):
            comment = f"{self.name} had no way out: no word fits {self.shown}."
            return Step(self.turn, Mark.FORCED, comment)
        if move.vouched:
            comment = f"{self.name} won with “{move.word}”, under house rules."
        else:
            comment = f"{self.name} met the challenge with “{move.word}”."
        comment += f" Well found: {self._catch}." if self._obscure else ""
        return Step(self.turn, Mark.BEST, comment, word=move.word)

    def _kept_win(self, move: Move) -> Step:
        option = self._option(move)
        if option is None:
            comment = f"Well spotted: the dictionary has no word for {self.shown}."
            return Step(self.turn, Mark.BEST, comment)
        mark = Mark.BEST
        if self.fitting is None:
            comment = f"No word fits {self.shown}, so a challenge was quicker. Reversing wins too."
        elif len(self.options) == 1:
            mark, comment = Mark.FORCED, f"{self.name} played the only letter that fitted."
        elif len(self.saving) == len(self.options):
            comment = f"{self.name} stayed on course."
        else:
            which = "the only" if len(self.saving) == 1 else "a"
            kind = "winning" if self.analysis.players == 2 else "safe"
            comment = f"{self.name} found {which} {kind} move."
        comment += f" From here, {self._catch}." if self._obscure else ""
        count = counting(self.round, option.word, past=False)
        answer = f"It leads to {self._target(option)}. {count}"
        return Step(self.turn, mark, comment, answer, option.word)

    def _when_lost(self, move: Move) -> Step:
        longest, turn = self.options[0], self.turn
        cornered = longest.letters_left == 1
        state = "Every letter that fitted made a word" if cornered else "There was no forced win"
        option = self._option(move)
        theme = Theme.CORNERED if cornered and self.round.setup.rules.bluffs else None
        if option and cornered:
            comment = f"{self.name} had no safe letter left, and completed “{option.word}”."
            comment += " Only a bluff could have played on." if theme else ""
            return Step(turn, Mark.FORCED, comment, word=option.word, theme=theme)
        if option and len(self.options) == 1:
            return Step(turn, Mark.FORCED, f"{self.name} played the only letter that fitted.")
        if option and option.letters_left == longest.letters_left:
            shown = self.analysis.capital(option.fragment)
            return Step(turn, Mark.FORCED, f"{state}, and {shown} held out longest.")
        if isinstance(move, Challenge):
            comment = f"{state}, but {self.shown} was no bluff: “{self.fitting}” fits."
            return Step(turn, Mark.NEUTRAL, comment, word=self.fitting)
        if isinstance(move, Extend) and option is None:
            dead = f"No word fits {self.analysis.capital(move.fragment)}."
            if self._is_bluff(move):
                return Step(turn, Mark.BLUFF, f"{dead} {state}, so a bluff was worth a try.")
            return Step(turn, Mark.NEUTRAL, f"{dead} {state} anyway.")
        if cornered:
            advice = "but a bluff was worth a try" if theme else "so giving up cost nothing"
            return Step(turn, Mark.NEUTRAL, f"{state}, {advice}.", theme=theme)
        shown = self.analysis.capital(longest.fragment)
        return Step(turn, Mark.NEUTRAL, f"{state}, but {shown} would have held out longer.")

    def _is_bluff(self, move: Move) -> bool:
        dead = isinstance(move, Extend) and self._option(move) is None
        return dead and self.round.setup.rules.bluffs

    @property
    def _catch(self) -> str:
        """Why the win was hard to see."""
        if self.round.challenged:
            return "every answer was obscure"
        in_sight = self.analysis.is_obscure(self.options[0].word)
        defence = "" if in_sight else " against the best defence"
        return f"every win needed an obscure word{defence}"

    def _target(self, option: Candidate) -> str:
        return target(self.analysis.variant, option)
