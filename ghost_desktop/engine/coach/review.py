"""A mark and a comment for each move of a round. The past tense suits “You” and a name alike."""

from typing import NamedTuple

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Mark, Option, Step
from ghost_desktop.engine.coach.wording import target
from ghost_desktop.game.moves import Answer, Challenge, Extend, Move
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.alphabet import capital


class _Remark(NamedTuple):
    mark: Mark
    comment: str
    word: str | None = None
    threw_win: bool = False


def review(analysis: Analysis, round_: Round) -> tuple[Step, ...]:
    """One step for each move of a round, finished or not."""
    return tuple(
        _Position(analysis, round_.before(turn)).step(move)
        for turn, move in enumerate(round_.moves)
    )


class _Position:
    """What the player to move could have done, to set against what they did."""

    def __init__(self, analysis: Analysis, round_: Round) -> None:
        self.analysis = analysis
        self.round = round_
        self.name = round_.setup.seats[round_.to_move].name
        self.shown = capital(round_.fragment)
        self.saving = analysis.winning_moves(round_)
        self.fitting = analysis.referee.word_for(round_.fragment)
        self.options = analysis.options(round_.fragment)

    def step(self, move: Move) -> Step:
        if self.round.challenged:
            remark = self._reply(move)
        elif self.fitting is None:
            remark = self._after_bluff(move)
        elif not self.saving:
            remark = self._when_lost(move)
        elif (option := self._option(move)) and option.wins:
            remark = self._kept_win(option)
        else:
            remark = self._threw_win(move)
        mark, comment, word, threw_win = remark
        turn = len(self.round.moves)
        return Step(turn, mark, threw_win, comment, self.saving, word, self._obscure)

    @property
    def _obscure(self) -> bool:
        if not self.saving or self.fitting is None:
            return False
        if self.round.challenged:
            return self.analysis.is_obscure(self.fitting)
        return self.options[0].obscure

    def _option(self, move: Move) -> Option | None:
        made = move.fragment if isinstance(move, Extend) else None
        return next((option for option in self.options if option.fragment == made), None)

    def _reply(self, move: Move) -> _Remark:
        if isinstance(move, Answer) and not (move.vouched and move.word == self.round.fragment):
            if move.vouched:
                comment = f"{self.name} won with “{move.word}”, under house rules."
            else:
                comment = f"{self.name} met the challenge with “{move.word}”."
                comment += " Well found: every answer was obscure." if self._obscure else ""
            return _Remark(Mark.BEST, comment, move.word)
        if self.fitting is None:
            return _Remark(Mark.NEUTRAL, f"{self.name} had no way out: no word fits {self.shown}.")
        comment = f"{self.name} could have won by answering “{self.fitting}”."
        comment += " No shame in that: every answer was obscure." if self._obscure else ""
        return _Remark(Mark.BLUNDER, comment, self.fitting, threw_win=True)

    def _after_bluff(self, move: Move) -> _Remark:
        if isinstance(move, Challenge):
            return _Remark(Mark.BEST, f"Well spotted: the dictionary has no word for {self.shown}.")
        comment = f"No word fits {self.shown}. {self.name} could have won by challenging."
        if (option := self._option(move)) and option.wins:
            return _Remark(Mark.MISSED_CHALLENGE, f"{comment} Reversing kept the win, though.")
        return _Remark(Mark.MISSED_CHALLENGE, comment, threw_win=True)

    def _kept_win(self, option: Option) -> _Remark:
        if len(self.saving) == len(self.options):
            comment = f"{self.name} stayed on course for {self._target(option)}."
        else:
            which = "the only" if len(self.saving) == 1 else "a"
            kind = "winning" if self.analysis.players == 2 else "safe"
            comment = f"{self.name} found {which} {kind} move. It leads to {self._target(option)}."
        if self._obscure:
            comment += f" Every win here {self._needed(option)}."
        return _Remark(Mark.BEST, comment, option.word)

    def _threw_win(self, move: Move) -> _Remark:
        best = self.options[0]
        bluffed = self._is_bluff(move)
        result = "won" if self.analysis.players == 2 else "been safe"
        comment = (
            f"{self._slip(move)} {capital(best.fragment)} would have {result}, "
            f"heading for {self._target(best)}."
        )
        if self._obscure:
            comment += f" No shame in that: every win {self._needed(best)}."
        return _Remark(Mark.BLUFF if bluffed else Mark.BLUNDER, comment, best.word, threw_win=True)

    def _slip(self, move: Move) -> str:
        if isinstance(move, Challenge):
            return f"{self.name} challenged, but {self.shown} was no bluff."
        if not isinstance(move, Extend):
            return f"{self.name} gave up too soon."
        if self._is_bluff(move):
            return f"{self.name} had no need to bluff."
        option = self._option(move)
        if option is None:
            return f"No word fits {capital(move.fragment)}."
        if option.letters_left == 1:
            return f"{self.name} completed a word."
        return f"{self.name} let {'the win' if self.analysis.players == 2 else 'safety'} slip."

    def _when_lost(self, move: Move) -> _Remark:
        longest = self.options[0]
        cornered = longest.letters_left == 1
        state = "Every letter that fitted made a word" if cornered else "There was no forced win"
        option = self._option(move)
        if option and option.letters_left == longest.letters_left:
            if cornered:
                comment = f"{self.name} had no safe letter left, and completed “{option.word}”."
                return _Remark(Mark.BEST, comment, option.word)
            if len(self.options) == 1:
                return _Remark(Mark.BEST, f"{self.name} played the only letter that fitted.")
            return _Remark(Mark.BEST, f"{state}, and {capital(option.fragment)} held out longest.")
        if isinstance(move, Challenge):
            comment = f"{state}, but {self.shown} was no bluff: “{self.fitting}” fits."
            return _Remark(Mark.NEUTRAL, comment, self.fitting)
        if isinstance(move, Extend) and option is None:
            dead = f"No word fits {capital(move.fragment)}."
            if self._is_bluff(move):
                return _Remark(Mark.BLUFF, f"{dead} {state}, so a bluff was worth a try.")
            return _Remark(Mark.NEUTRAL, f"{dead} {state} anyway.")
        if cornered:
            return _Remark(Mark.NEUTRAL, f"{state}, so giving up cost nothing.")
        comment = f"{state}, but {capital(longest.fragment)} would have held out longer."
        return _Remark(Mark.NEUTRAL, comment)

    def _is_bluff(self, move: Move) -> bool:
        dead = isinstance(move, Extend) and self._option(move) is None
        return dead and self.round.setup.rules.bluffs

    def _needed(self, option: Option) -> str:
        in_sight = self.analysis.is_obscure(option.word)
        return "needed an obscure word" + ("" if in_sight else " against the best defence")

    def _target(self, option: Option) -> str:
        return target(self.analysis.variant, option)
