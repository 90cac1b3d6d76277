"""Random small games, and a plain account of who wins any position in them."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hypothesis import strategies as st

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat
from tests.plain_solver import PlainSolver
from tests.support import dictionary_of, play, referee_of, round_of, variants, word_lists

SEATS = tuple(map(Seat, ("", "Bob", "Cy", "Di", "Ed", "Flo")))


def coached(words, script="", players=2, deal="", **rules):
    """An analysis of these words, and the round that the script plays."""
    referee = referee_of(words, **rules)
    start = replace(round_of(referee, seats=SEATS[:players]), deal=deal)
    return Analysis(referee, players), play(start, referee, script)


class Game(NamedTuple):
    words: list
    analysis: Analysis
    plain: PlainSolver

    @property
    def referee(self):
        return self.analysis.referee

    def legal_moves(self, round_):
        fragment, variant = round_.fragment, self.analysis.variant
        if round_.challenged:
            fitting = (word for word in sorted(self.plain.words) if variant.fits(word, fragment))
            return [*map(Answer, fitting), Concede()]
        longer = {way.apply(fragment, letter) for way in variant.ways() for letter in "abc"}
        letters = sorted(longer) if len(fragment) < self.referee.longest else []
        return [*map(Extend, letters), *[Challenge()] * round_.can_challenge, Concede()]

    def wins(self, round_, move):
        match move:
            case Extend(fragment):
                return self.plain.moves(round_.fragment).get(fragment, (False, 0))[0]
            case Challenge():
                return round_.fragment not in self.plain.live
        return isinstance(move, Answer)

    def winning_moves(self, round_):
        return [move for move in self.legal_moves(round_) if self.wins(round_, move)]

    def random_round(self, rng):
        """A finished round of mostly live letters, with every kind of slip now and then."""
        round_ = round_of(self.referee, seats=SEATS[: self.analysis.players])
        deals = sorted(f for f in self.plain.live - self.plain.words if 0 < len(f) <= 3)
        if rng.random() < 0.4:
            round_ = replace(round_, deal=rng.choice(deals))
        while round_.outcome is None:
            live = [*map(Extend, sorted(self.plain.next_fragments(round_.fragment)))]
            sound = live and not round_.challenged and rng.random() < 0.75
            moves = live if sound else self.legal_moves(round_)
            round_ = round_.play(rng.choice(moves), self.referee)
        return round_

    def random_positions(self, rng):
        for _ in range(4):
            round_ = self.random_round(rng)
            yield from map(round_.before, range(len(round_.moves)))


def plain_needs(game, me):
    """For the maker of lengths `me`: a fragment's winning endings, and its need."""
    plain, rank = game.plain, game.words.index

    def mine(fragment):
        return len(fragment) % plain.players == me

    def onward(fragment):
        moves = plain.moves(fragment)
        return [move for move, (wins, _) in moves.items() if wins or not mine(move)]

    @cache
    def endings(fragment):
        if fragment in plain.words:
            return {fragment}
        return set().union(*map(endings, onward(fragment)))

    @cache
    def need(fragment):
        if fragment in plain.words:
            return -1
        later = (min if mine(fragment + "a") else max)(map(need, onward(fragment)))
        if not mine(fragment):
            return later
        answers = (word for word in plain.words if game.analysis.variant.fits(word, fragment))
        return max(later, min(map(rank, endings(fragment))), min(map(rank, answers)))

    return endings, need


@st.composite
def games(draw, variants=variants, players=(2, 2, 2, 3, 4, 5, 6)):
    """The lists are scaled, so that two thirds of their words are obscure."""
    words = draw(word_lists)
    shortest = draw(st.integers(3, min(4, max(map(len, words)))))
    rules = Rules(draw(variants), shortest, draw(st.booleans()))
    seats = draw(st.sampled_from(players))
    referee = Referee(dictionary_of(words, letters="abc", scaled=True), rules)
    return Game(words, Analysis(referee, seats), PlainSolver(words, rules.variant, shortest, seats))


rngs = st.randoms(use_true_random=True)
