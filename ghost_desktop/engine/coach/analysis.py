"""The solver's verdicts on the whole dictionary, with the words behind them."""

from dataclasses import replace
from functools import cached_property

from ghost_desktop.engine.coach.outlook import ADULT, Outlook
from ghost_desktop.engine.coach.results import Candidate, Count
from ghost_desktop.engine.solver import Solver, Verdict
from ghost_desktop.engine.spellings import shown_fragment, shown_word
from ghost_desktop.engine.values import Values, after
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Call, Challenge, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Position
from ghost_desktop.lexicon.examples import Examples, examples
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints
from ghost_desktop.lexicon.vocabulary import Vocabulary
from ghost_desktop.messages import mark, tr

_Route = tuple[str, ...] | None
_SAMPLE = 80_000
"""How many characters of the list, from its familiar end, show what a word looks like."""


class Analysis:
    """Answers the coach's questions for one referee and number of players. It is slow to make."""

    def __init__(self, referee: Referee, players: int = 2) -> None:
        self.referee = referee
        self.players = players
        self.variant = referee.rules.variant
        self.solver = Solver(referee.vocabulary, players)
        self.familiar_words = referee.dictionary.familiar
        self.several_boards = referee.rules.boards > 1
        self.adult = referee.dictionary.wordlist.adult
        self._index = referee.vocabulary.index
        self._outlooks: dict[int, Outlook] = {}
        self._frequencies: dict[str, int] = {}
        self._counts: dict[str, Count] = {}

    def outlook(self, length: int) -> Outlook:
        """Return the outlook of the player who makes the fragments of this length."""
        player = length % self.players
        if player not in self._outlooks:
            rival = self._outlooks.get(1 - player) if self.players == 2 else None
            self._outlooks[player] = Outlook(self.solver, player, rival)
        return self._outlooks[player]

    @cached_property
    def values(self) -> Values:
        return Values(self.referee.vocabulary)

    def moves(self, position: Position) -> tuple[Candidate, ...]:
        """Every live move on any board. Wins come first, and moves that complete a word last."""
        if len(position) == 1:
            return self.options(position[0])
        rated = (
            self._among_boards(position, board, option)
            for board, fragment in enumerate(position)
            for option in self.options(fragment)
        )
        return tuple(
            sorted(rated, key=lambda o: (not o.wins, o.completes, o.obscure, self.cost(o.word)))
        )

    def options(self, fragment: str) -> tuple[Candidate, ...]:
        """Every live move on one board: wins, most familiar first, then losses, longest first."""
        scores = self.solver.scores(len(fragment) + 1)
        rated = [
            self._rate(move, node, Verdict.of(move, int(scores[node])))
            for move, node in sorted(self._index.moves(fragment).items())
            if scores[node]
        ]
        return tuple(option for _, option in sorted(rated, key=lambda pair: pair[0]))

    def option(self, position: Position, move: Move) -> Candidate | None:
        """Return the verdict on one move. None unless it adds a letter that some word has there."""
        plain = replace(move, aim=None) if isinstance(move, Extend) else move
        return next((option for option in self.moves(position) if option.move == plain), None)

    def count(self, fragment: str) -> Count:
        """Find the most familiar words that show how many safe letters a board has."""
        if fragment not in self._counts:
            self._counts[fragment] = self._count(fragment)
        return self._counts[fragment]

    def is_hard_to_see(self, position: Position) -> bool:
        """Return whether it takes an obscure word to tell who wins from here."""
        if len(position) == 1:
            best = self.options(position[0])[0]
            return (
                best.obscure if best.wins else (self.need(position[0]) or 0) >= self.familiar_words
            )
        words = (word for fragment in position for word in self.count(fragment).words)
        misleads = self._familiar_values.wins(position) != self.values.wins(position)
        return misleads or any(map(self.is_obscure, words))

    def score(self, fragment: str, length: int) -> int:
        """The solver's score of a fragment, for the player who makes those of this length."""
        node = self._index.find(fragment)
        return 0 if node is None else int(self.solver.scores(length)[node])

    def need(self, move: str) -> int | None:
        """The cost of the rarest word needed to win by making this fragment. None if it loses."""
        cost = self._at(move, self.outlook(len(move)).need)
        return None if cost == NO_WORD else cost

    def hope(self, move: str) -> str | None:
        """The most familiar word that fits this fragment and could end on another player."""
        cost = self._at(move, self.outlook(len(move)).hoped_words())
        return None if cost >= ADULT else self.word(cost)

    def last_word(self, move: str) -> str:
        """The word that ends the round after this live move, if winners hurry and losers stall."""
        return self.word(self._at(move, self.outlook(len(move)).last_word))

    def example(self, fragment: str) -> str | None:
        """The most familiar word that fits. It is an adult word only if no other does."""
        return self.referee.example(fragment) or self.referee.word_for(fragment)

    def frequency(self, letters: str) -> int:
        """How often these letters come together in the most familiar words."""
        if letters not in self._frequencies:
            text = self.referee.dictionary.wordlist.text
            self._frequencies[letters] = text.count(letters, 0, _SAMPLE)
        return self._frequencies[letters]

    def cost(self, word: str) -> int:
        """Return how unfamiliar a word is: its rank, except that adult words come last."""
        rank = self.referee.dictionary.rank(word)
        return NO_WORD if rank is None else rank + ADULT * self.is_adult(word)

    def word(self, cost: int) -> str:
        return self.referee.dictionary.word(cost % ADULT)

    @property
    def examples(self) -> Examples:
        return examples(self.referee.alphabet.language)

    def spelt(self, word: str) -> str:
        return shown_word(word, self.referee)

    def capital(self, fragment: str) -> str:
        return shown_fragment(fragment, self.referee)

    def is_adult(self, word: str) -> bool:
        return word in self.adult

    def is_obscure(self, word: str) -> bool:
        """Whether nobody should be expected to play it: it is rare, or an adult word."""
        return self.cost(word) >= self.familiar_words

    def winning_moves(self, round_: Round) -> tuple[Move, ...]:
        """Every win for the player to move, most familiar first. One answer stands for all."""
        self.check(round_)
        word = self.example(round_.fragment)
        if round_.challenged:
            return (Answer(word),) if word else ()
        letters = tuple(option.move for option in self.moves(round_.position) if option.wins)
        if round_.awaits_call:
            return (Call(first=bool(letters)),)
        return (Challenge(), *letters) if round_.can_challenge and not word else letters

    def check(self, round_: Round) -> None:
        """Refuse a position that is over, or that this analysis is not about."""
        if round_.outcome is not None:
            raise GhostError(tr("The round is over."))
        if (seats := len(round_.order)) != self.players:
            message = mark("This round has {seats} players, but the analysis is for {players}.")
            raise GhostError(tr(message, seats=seats, players=self.players))
        if round_.setup.rules != self.referee.rules:
            raise GhostError(tr("This round has other rules than the analysis."))
        for word in filter(self.referee.ends_round, round_.position):
            raise GhostError(
                tr("This round was played with a list that lacks “{word}”.", word=word)
            )

    @cached_property
    def _familiar_values(self) -> Values:
        dictionary, ranks = self.referee.dictionary, self.referee.playable
        known = ranks[(ranks < self.familiar_words) & ~dictionary.adult[ranks]]
        return Values(Vocabulary(dictionary, self._index, known))

    def _among_boards(self, position: Position, board: int, alone: Candidate) -> Candidate:
        """Turn the verdict on a move, as if its board were the only one, into the true one."""
        if alone.completes:
            return replace(alone, board=board)
        left = after(position, board, alone.fragment)
        wins = not self.values.wins(left)
        return replace(alone, board=board, wins=wins, obscure=self.is_hard_to_see(left))

    def _count(self, fragment: str) -> Count:
        options = sorted(self.options(fragment), key=lambda option: self.cost(option.word))
        if not options:
            return Count(fragment, ())
        value, safe = self.values.value(fragment), self.values.safe_moves(fragment)
        if value == 0:  # a word that is still some way off says more, unless it is obscure
            ahead = (o for o in options if not o.completes and not o.obscure)
            words = [next(ahead, options[0]).word]
        else:
            words = [
                next(option.word for option in options if safe.get(option.fragment) == left)
                for left in range(min(value, 2))
            ]
        return Count(fragment, tuple(words), self._ends_only_on(fragment, words[0]))

    def _ends_only_on(self, fragment: str, word: str) -> bool:
        if self.referee.ends_round(fragment):
            return fragment == word
        return all(self._ends_only_on(move, word) for move in self.solver.moves(fragment))

    def _at(self, fragment: str, costs: Ints) -> int:
        node = self._index.find(fragment)
        return NO_WORD if node is None else int(costs[node])

    def _rate(self, move: str, node: int, verdict: Verdict) -> tuple[tuple[int, ...], Candidate]:
        """Return a move's sort key, and the move as a candidate."""
        outlook = self.outlook(len(move))
        cost = int(outlook.word[node])
        rarest = int(outlook.need[node]) if verdict.wins else cost
        place = (0, rarest, cost) if verdict.wins else (1, -verdict.letters_left, cost)
        obscure = rarest >= self.familiar_words
        return place, Candidate(move, verdict.wins, verdict.letters_left, self.word(cost), obscure)


def route_to(referee: Referee, fragment: str) -> _Route:
    """Return the fragments from one letter to this one, or None if a round always ends first."""
    return _route(referee, fragment, {}) if len(fragment) <= referee.longest else None


def _route(referee: Referee, here: str, known: dict[str, _Route]) -> _Route:
    if not here:
        return ()
    if referee.ends_round(here) or not (referee.rules.bluffs or referee.word_for(here)):
        return None
    if here not in known:
        routes = (_route(referee, way.before(here), known) for way in referee.rules.variant.ways())
        known[here] = next(((*earlier, here) for earlier in routes if earlier is not None), None)
    return known[here]
