"""The solver's verdicts on the whole dictionary, with the words behind them."""

from ghost_desktop.engine.coach.outlook import Outlook
from ghost_desktop.engine.coach.results import Option
from ghost_desktop.engine.solver import Solver, Verdict
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.index.graph import NO_WORD

FAMILIAR_WORDS = 40_000
"""A word from this rank on is obscure. In a scaled list, the first third is familiar."""


class Analysis:
    """Keep one for as long as the referee and the number of players stay the same."""

    def __init__(self, referee: Referee, players: int = 2) -> None:
        self.referee = referee
        self.players = players
        self.variant = referee.rules.variant
        self.solver = Solver(referee.vocabulary, self.variant, players)
        dictionary = referee.dictionary
        self.familiar_words = (
            max(1, len(dictionary) // 3) if dictionary.wordlist.scaled else FAMILIAR_WORDS
        )
        self._outlooks: dict[int, Outlook] = {}

    def outlook(self, length: int) -> Outlook:
        """That of the player who makes the fragments of this length."""
        player = length % self.players
        if player not in self._outlooks:
            self._outlooks[player] = Outlook(self.solver, player)
        return self._outlooks[player]

    def options(self, fragment: str) -> tuple[Option, ...]:
        """Every live move: wins, most familiar first, then losses, longest first."""
        nodes = self.solver.successors(fragment)
        rated = [
            self._rate(move, nodes[move], verdict)
            for move, verdict in self.solver.moves(fragment).items()
        ]
        return tuple(option for _, option in sorted(rated, key=lambda pair: pair[0]))

    def need(self, move: str) -> int | None:
        """The rank of the rarest word needed to win by making this fragment. None if it loses."""
        node = self.referee.vocabulary.index.find(move)
        rank = NO_WORD if node is None else int(self.outlook(len(move)).need[node])
        return None if rank == NO_WORD else rank

    def hope(self, move: str) -> str | None:
        """The most familiar word that fits this fragment and could end on another player."""
        node = self.referee.vocabulary.index.find(move)
        rank = NO_WORD if node is None else int(self.outlook(len(move)).hoped_word[node])
        return None if rank == NO_WORD else self.referee.dictionary.word(rank)

    def is_obscure(self, word: str) -> bool:
        rank = self.referee.dictionary.rank(word)
        return rank is None or rank >= self.familiar_words

    def winning_moves(self, round_: Round) -> tuple[Move, ...]:
        """Every win for the player to move, most familiar first. One answer stands for all."""
        self.check(round_)
        word = self.referee.word_for(round_.fragment)
        if round_.challenged:
            return (Answer(word),) if word else ()
        letters = tuple(Extend(o.fragment) for o in self.options(round_.fragment) if o.wins)
        return letters if word else (Challenge(), *letters)

    def check(self, round_: Round) -> None:
        """Refuse a position that is over, or that this analysis is not about."""
        if round_.outcome is not None:
            raise GhostError("The round is over.")
        if len(round_.order) != self.players:
            raise GhostError(
                f"This round has {len(round_.order)} players, but the analysis is for "
                f"{self.players}."
            )
        if round_.setup.rules != self.referee.rules:
            raise GhostError("This round has other rules than the analysis.")
        if self.referee.ends_round(round_.fragment):
            raise GhostError(f"This round was played with a list that lacks “{round_.fragment}”.")

    def _rate(self, move: str, node: int, verdict: Verdict) -> tuple[tuple[int, ...], Option]:
        """The option, after its place in the order."""
        outlook = self.outlook(len(move))
        if verdict.wins:
            rank, rarest = int(outlook.winning_word[node]), int(outlook.need[node])
            place = (0, rarest, rank)
        else:
            rank = rarest = int(outlook.losing_word[node])
            place = (1, -verdict.letters_left, rank)
        word = self.referee.dictionary.word(rank)
        obscure = rarest >= self.familiar_words
        return place, Option(move, verdict.wins, verdict.letters_left, word, obscure)
