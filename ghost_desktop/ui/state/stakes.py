"""The one way to help, or to leave a match. It warns of what that would cost anybody."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ghost_desktop.game.match import Match
from ghost_desktop.game.narration import score_line
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Words
from ghost_desktop.game.standing import is_rated, lost_if_left
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, foreign_to
from ghost_desktop.messages import mark, tr
from ghost_desktop.storage.earned import unfinished_matches
from ghost_desktop.storage.open_positions import Contest, Stake, note_help, open_positions
from ghost_desktop.storage.store import Store
from ghost_desktop.text import isolated

Act = Callable[[], object]
_Concern = Callable[[Stake, Round], bool]

_OWN_COSTS = {
    Contest.MATCH: mark(
        "This is help with your rated round, {position}. You can play the round on, but it will "
        "count as lost for your rating, and its match can earn one star at most."
    ),
    Contest.DAILY: mark(
        "This is help with your position in the daily, {position}. It will count as missed."
    ),
    Contest.PUZZLE: mark("This is help with your puzzle, {position}. It will count as missed."),
    Contest.NIGHT: mark(
        "This is help with the room of your night, {position}. A night allows only charms, so it "
        "will be marked as practice and stay off your shelf."
    ),
}
_OTHERS_COSTS = {
    Contest.MATCH: mark(
        "{name} has a rated round waiting at {position}. It will count as lost for their rating."
    ),
    Contest.DAILY: mark("{name} has {position} waiting in the daily. It will count as missed."),
    Contest.PUZZLE: mark("{name} has a puzzle waiting at {position}. It will count as missed."),
    Contest.NIGHT: mark("{name} has a night waiting at {position}. It will be marked as practice."),
}


class Lookup(NamedTuple):
    """What a hint, Review, the explorer or the word bank is about to tell."""

    words: Words
    fragments: Collection[str]
    """The fragments that it judges, and the words that it names."""
    every_move: bool = False
    """Whether it also judges every move from them, as the explorer does."""

    def gives_away(self, position: Round) -> bool:
        """Return whether it judges one of the position's boards, or a line that goes on from one.

        A fragment that is further back than one judged move tells nothing of the board.
        """
        setup, variant = position.setup, position.setup.rules.variant
        if len({self.words.language, setup.words.language} - {""}) > 1:
            return False
        if self.words.name in BUILT_IN and setup.words.name in foreign_to(self.words.name):
            return False
        boards = [board for board in position.position if board]
        boards += [board[::-1] for board in boards if variant.reverses]
        return any(
            variant.fits(told, board)
            or (self.every_move and len(board) == len(told) + 1 and variant.fits(board, told))
            for board in boards
            for told in self.fragments
        )


class Question(NamedTuple):
    text: str
    go_ahead: Act
    back_out: Act


class Stakes(QObject):
    asked = Signal(object)
    """Carries a Question for the player. Nothing is shown or charged until they go ahead."""
    asked_to_leave = Signal(object)
    """The same, about giving up a match."""
    refused = Signal(str)
    """Carries why a lookup cannot go ahead at any price."""
    charged = Signal()
    """Some saved positions have been marked as helped."""

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store

    def look_up(self, lookup: Lookup, tell: Act, back_out: Act = lambda: None) -> None:
        """Call `tell`, once every open position that the lookup gives away has been charged."""
        if self._is_barred(lookup):
            back_out()
            self.refused.emit(tr("That would be a hint, and the player to move has none."))
        else:
            self._guard(lambda _, position: lookup.gives_away(position), tell, back_out)

    def help_in(self, match: Match, give: Act) -> None:
        """Call `give`, which helps with this match's round and with no other."""
        self._guard(lambda stake, _: stake.key == match.id, give, lambda: None)

    def leave_for(self, new: Match | None, go: Act) -> None:
        """Call `go`, which puts `new` on the board, once the player accepts losing what it ends.

        A ladder match waits in its room, and ends only if another takes that room. None stands
        for any match off the ladder.
        """
        old, costs = self._store.match, []
        lost = tr("Your unfinished round will count as lost for your rating.")
        if old and lost_if_left(old.round) and not old.round.setup.terms.ladder:
            costs = [lost]
        if new and new.planned.terms.ladder and (level := new.planned.duel_level):
            waiting = unfinished_matches(self._store, new.planned.rules.game).get(level)
            if waiting and waiting.id != new.id:
                ends = tr("This replaces your unfinished match in room {n}.", n=level)
                costs = [
                    ends,
                    score_line(waiting),
                    *([lost] if lost_if_left(waiting.round) else costs),
                ]
        if costs:
            self.asked_to_leave.emit(Question("\n".join(costs), go, lambda: None))
        else:
            go()

    def is_free(self, lookup: Lookup) -> bool:
        """Return whether a lookup would go ahead with no warning."""
        found = self._concerned(lambda _, position: lookup.gives_away(position))
        return not (self._is_barred(lookup) or self._costs(found))

    def _is_barred(self, lookup: Lookup) -> bool:
        """Return whether it gives the board away on the turn of a seat that has no hints."""
        match = self._store.match
        if match is None or match.round.outcome:
            return False
        return not match.seats[match.round.to_move].hints and lookup.gives_away(match.round)

    def _guard(self, concerns: _Concern, act: Act, back_out: Act) -> None:
        def go_ahead(positions: dict[Stake, Round]) -> None:
            for stake, position in positions.items():
                note_help(self._store, stake, position)
            if positions:
                self.charged.emit()
            act()

        found = self._concerned(concerns)
        if costs := self._costs(found):
            # A ghost may move, and end a round, while the question is up.
            question = Question(costs, lambda: go_ahead(self._concerned(concerns)), back_out)
            self.asked.emit(question)
        else:
            go_ahead(found)

    def _concerned(self, concerns: _Concern) -> dict[Stake, Round]:
        return dict(item for item in open_positions(self._store).items() if concerns(*item))

    def _costs(self, positions: dict[Stake, Round]) -> str:
        """Say what helping with these would cost. An unrated round is only counted apart."""
        names = {player.id: isolated(player.label) for player in self._store.players}
        lines = []
        for (player, contest, _), round_ in positions.items():
            if player in names and (contest is not Contest.MATCH or is_rated(round_.setup)):
                costs = _OWN_COSTS if player == self._store.player.id else _OTHERS_COSTS
                shown = round_.setup.capital(" · ".join(round_.position))
                lines.append(tr(costs[contest], name=names[player], position=shown))
        return "\n\n".join(lines)
