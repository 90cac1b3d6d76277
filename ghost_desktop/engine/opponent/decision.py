"""One decision of a computer player. docs/opponent.md says how it chooses."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ghost_desktop.engine.opponent.foresight import CERTAIN, BoardsForesight, Foresight, Prospect
from ghost_desktop.engine.opponent.levels import Strength
from ghost_desktop.engine.opponent.memory import learned_words, lost_lines, played_fragments
from ghost_desktop.engine.opponent.patterns import COMMON_WORDS, Patterns
from ghost_desktop.engine.opponent.taste import Reluctance
from ghost_desktop.engine.solver import best_of
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.lexicon.index.graph import NO_WORD

_OPENING_LETTERS = 2
"""For this many letters of an undealt round, it prefers a common word even to a win."""


class Mind(NamedTuple):
    """What a computer has worked out from the words that it knows."""

    foresight: Foresight | BoardsForesight
    patterns: Patterns


class Decision:
    """Chooses one move. It never asks the referee whether a fragment is live: that would cheat."""

    def __init__(
        self, match: Match, referee: Referee, own: Strength, mind: Mind, rng: random.Random
    ) -> None:
        self._match = match
        self._round = match.round
        self._fragment = match.round.fragment
        self._opens = match.round.setup.terms.called and len(match.round.moves) == 1
        self._referee = referee
        self._strength = own
        self._style = own.style
        self._foresight, self._patterns = mind
        self._rng = rng
        self._adult = referee.dictionary.wordlist.adult

    def move(self) -> Move:
        learned = self._learned_answers()
        if self._round.challenged:
            words = filter(None, [self._foresight.answer(self._fragment), *learned])
            word = min(words, key=self._adult.__contains__, default=None)
            return Answer(word) if word else Concede()
        believes = bool(learned) or self._foresight.knows(self._fragment)
        if len(self._fragment) >= self._referee.longest:
            return Challenge() if self._round.can_challenge else Concede()
        if not believes and self._round.can_challenge and self._doubts():
            return Challenge()
        options = self._foresight.options(self._round.position)
        if self._opens:  # the other player must get to add a letter
            options = [o for o in options if not self._referee.ends_round(o.fragment)]
        if self._strength.perfect and options:
            return self._play(self._rng.choice(_least(self._perfect(options), self._offends)))
        options = [option for option in options if not self._offends(option)]
        wholesome = [option for option in options if option.reluctance < Reluctance.ADULT]
        if safe := [option for option in wholesome or options if not option.verdict.completes]:
            return self._choose(_least(safe, lambda option: option.reluctance), options)
        if self._opens and (opening := self._any_safe_letter()):
            return opening
        return self._cornered(options) if believes else self._play_on(options)

    def _offends(self, option: Prospect) -> bool:
        """Whether the move spells an adult word, known or not, or a slur.

        SPIC is only the start of spice, so a slur passes if a common word starts with it.
        """
        referee, made = self._referee, option.fragment
        if len(made) < referee.rules.min_length:
            return False
        if made in referee.dictionary.wordlist.slurs:
            rank = referee.vocabulary.rank_for(made) or 0
            return rank >= COMMON_WORDS or not referee.dictionary.word(rank).startswith(made)
        return made in self._adult

    def _perfect(self, options: list[Prospect]) -> list[Prospect]:
        """Return the wins, or else the slowest losses or, on several boards, the trickiest."""
        if len(self._round.position) == 1:
            return _best(options)
        options = _least(
            _least(options, lambda o: o.verdict.completes), lambda o: not o.verdict.wins
        )
        return _least(options, lambda option: -option.chance)

    def _any_safe_letter(self) -> Extend | None:
        """Find a letter that ends nothing, for an opening on which it knows none."""
        referee = self._referee
        legal = referee.rules.moves(self._round.position, referee.letters)
        safe = [
            m for m in legal if referee.word_for(m.fragment) and not referee.ends_round(m.fragment)
        ]
        move = min(safe, key=lambda m: referee.vocabulary.rank_for(m.fragment) or 0, default=None)
        return move and replace(move, aim=referee.word_for(move.fragment))

    def _learned_answers(self) -> list[str]:
        """Return the fitting words that it has met in this match, whatever its vocabulary."""
        fits = self._referee.rules.variant.fits
        learned = sorted(learned_words(self._match, self._round.to_move))
        if self._round.moves[:1] == (Call(first=False),):  # it may have been given its opening
            learned += [m.aim for m in self._round.moves[1:2] if isinstance(m, Extend) and m.aim]
        return [w for w in learned if fits(w, self._fragment) and self._referee.is_answer(w)]

    def _doubts(self) -> bool:
        return (
            self._strength.perfect
            or self._rng.random() < self._style.challenge_rate
            or self._patterns.is_gibberish(self._fragment)
        )

    def _choose(self, safe: list[Prospect], known: list[Prospect]) -> Extend:
        safe = self._without_old_losses(safe)
        if len(self._fragment) < _OPENING_LETTERS:
            safe = self._common(safe)
        winning = [option for option in safe if option.verdict.wins]
        losing = [option for option in safe if not option.verdict.wins]
        if not winning or (losing and self._rng.random() < self._strength.mistake_rate):
            boards = {option.board for option in losing}
            losing = [o for o in losing if o.trap < self._style.plain_words] or losing
            trick = self._bluff(self._style.early_bluff_rate, known, boards) or self._feint(losing)
            if trick is None and (winning or self._rng.random() < self._style.drift_rate):
                return self._slip(self._common(losing))
            return trick or self._favourite(self._trickiest(self._common(losing)))
        if feint := self._feint(winning):
            return feint
        winning = self._common(self._least_played(winning))
        if self._style.hurries:
            winning = _least(winning, lambda option: option.verdict.letters_left)
        return self._favourite(winning)

    def _dares(self, rate: float) -> bool:
        """Decide whether to try a trick. Where there are more chances, it takes fewer of them."""
        rules = self._referee.rules
        chances = (2 * rules.boards - 1) * (1.6 if rules.variant.both_ends else 1)
        return rules.bluffs and self._rng.random() < rate / chances

    def _feint(self, options: list[Prospect]) -> Extend | None:
        """Sometimes play a true letter that looks false, because no common word fits it."""
        if not self._dares(self._style.feint_rate):
            return None
        odd = [option for option in options if self._patterns.looks_false(option.fragment)]
        return self._play(max(self._least_played(odd), key=lambda o: o.goal)) if odd else None

    def _common(self, options: list[Prospect]) -> list[Prospect]:
        """Return those that head for common words, if any do.

        Otherwise the same odd word would end most of the rounds that open with some letter.
        """
        if self._strength.vocabulary <= COMMON_WORDS:
            return options
        if len(self._fragment) == 1:
            options = _least(options, lambda o: self._patterns.is_narrow(o.fragment))
        return _least(options, lambda o: (o.hope if o.verdict.wins else o.trap) >= COMMON_WORDS)

    def _without_old_losses(self, options: list[Prospect]) -> list[Prospect]:
        """All but the losing moves towards a round that it has lost, unless that leaves none."""
        variant, length = self._referee.rules.variant, len(self._fragment) + 1
        lines = lost_lines(self._match, self._round.to_move)
        old = {piece for line in lines for piece in variant.pieces(line, length)}
        return _least(options, lambda option: not option.verdict.wins and option.fragment in old)

    def _slip(self, losing: list[Prospect]) -> Extend:
        """Head for a word that appeals, overlooking that it ends on this seat."""
        lures = self._least_played(_least(losing, lambda option: option.trap == NO_WORD))
        # With the first letter that does not count, or the easy levels would mostly open q or x.
        power = self._style.recklessness if self._fragment else 0
        weights = [self._appeal(o, o.trap) * (CERTAIN + 1 - o.chance) ** power for o in lures]
        option = self._rng.choices(lures, weights)[0]
        return self._play(option if option.trap == NO_WORD else option._replace(hope=NO_WORD))

    def _trickiest(self, losing: list[Prospect]) -> list[Prospect]:
        """The lines in which the others are likeliest to slip."""
        lines = self._least_played(_best(losing) if len(self._round.order) > 2 else losing)
        enough = self._style.cunning * max(option.chance for option in lines)
        return [option for option in lines if option.chance >= enough]

    def _least_played(self, options: list[Prospect]) -> list[Prospect]:
        played = played_fragments(self._match)
        return _least(options, lambda option: played[option.fragment])

    def _favourite(self, options: list[Prospect]) -> Extend:
        weights = [self._appeal(option, option.goal) for option in options]
        return self._play(self._rng.choices(options, weights)[0])

    def _appeal(self, option: Prospect, rank: int) -> float:
        """One that loves long words also likes the lines in which best play lasts longest."""
        patience = max(1.0, self._style.per_letter) ** option.verdict.letters_left
        return patience * self._foresight.taste.appeal(rank)

    def _cornered(self, known: list[Prospect]) -> Move:
        """It knows that the fragment is live, but has no letter that it is willing to play on."""
        words = [option for option in known if option.reluctance < Reluctance.ADULT]
        if not words:
            return self._guess(known)
        return self._bluff(
            self._style.bluff_rate, known, {o.board for o in words}
        ) or self._favourite(words)

    def _play_on(self, known: list[Prospect]) -> Move:
        """It knows no word that fits. `known` are the words that it could complete by reversing."""
        if self._style.trusts or not self._round.can_challenge:
            return self._guess(known)
        fragment = self._patterns.plausible(self._fragment, self._rng, self._avoided(known))
        return Extend(fragment, board=self._round.board) if fragment else Challenge()

    def _bluff(self, rate: float, known: list[Prospect], boards: set[int]) -> Extend | None:
        if self._opens or not self._dares(rate):
            return None
        position, avoided = self._round.position, self._avoided(known)
        for board in self._rng.sample(sorted(boards), len(boards)):
            if fragment := self._patterns.bluff(position[board], self._rng, avoided):
                return Extend(fragment, board=board)
        return None

    def _guess(self, known: list[Prospect]) -> Extend:
        avoided, board = self._avoided(known), self._round.board
        if fragment := self._patterns.guess(self._fragment, self._rng, avoided):
            return Extend(fragment, board=board)
        legal = self._referee.rules.moves(self._round.position, self._referee.letters)
        moves = [move for move in legal if move.board == board]
        return self._rng.choice([move for move in moves if move.fragment not in avoided] or moves)

    def _avoided(self, known: list[Prospect]) -> frozenset[str]:
        """Return what a bluff or a guess must not make: a known move, an adult word or a slur."""
        slurs = self._referee.dictionary.wordlist.slurs
        return self._adult | slurs | {option.fragment for option in known}

    def _play(self, option: Prospect) -> Extend:
        word = self._referee.dictionary.word(option.goal)
        fits = self._referee.rules.variant.fits(word, option.fragment)  # or it will reverse
        aim = word if fits else self._foresight.answer(option.fragment)
        return Extend(option.fragment, aim, option.board)


def _best(options: list[Prospect]) -> list[Prospect]:
    best = set(best_of({option.fragment: option.verdict for option in options}))
    return [option for option in options if option.fragment in best]


def _least(options: list[Prospect], key: Callable[[Prospect], int]) -> list[Prospect]:
    """Return all the options that share the lowest key."""
    keys = list(map(key, options))
    least = min(keys)
    return [option for option, found in zip(options, keys, strict=True) if found == least]
