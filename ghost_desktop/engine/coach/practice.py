"""Playing a position out: a puzzle's, or one from a review that is tried again."""

from random import Random

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Judgement, Option
from ghost_desktop.engine.coach.route import route_to
from ghost_desktop.engine.solver import WIN
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Words
from ghost_desktop.lexicon.alphabet import capital

_SEATS = (Seat("You"), Seat("Ghost", Skill(LEVELS[-1])))


def puzzle_round(referee: Referee, fragment: str) -> Round:
    """A round against the perfect player that has reached `fragment`, with the person to move."""
    route = route_to(referee, fragment)
    if route is None:
        raise GhostError(f"Play cannot reach {capital(fragment)} with these words and rules.")
    words = Words(referee.dictionary.name, referee.dictionary.wordlist.identity)
    round_ = Round(Setup(referee.rules, words, _SEATS), (1, 0) if len(route) % 2 else (0, 1))
    for step in route:
        round_ = round_.play(Extend(step), referee)
    return round_


def judge(analysis: Analysis, round_: Round, move: Move) -> Judgement:
    """Whether `move` wins for the player to move. Raises IllegalMove, as playing it would."""
    analysis.check(round_)
    outcome = round_.play(move, analysis.referee).outcome
    shown = capital(round_.fragment)
    match move:
        case Extend(fragment):
            return _judge_letter(analysis, round_.fragment, fragment)
        case Challenge() if analysis.referee.word_for(round_.fragment) is None:
            return Judgement(True, f"Well spotted: no word fits {shown}.")
        case Challenge():
            return Judgement(False, f"{shown} is no bluff: there is a word for it.")
        case Answer() if outcome and outcome.loser != round_.to_move:
            return Judgement(True, "That word answers the challenge.")
        case Answer():
            return Judgement(False, f"If {shown} is a word, then you completed it.")
        case Concede():
            return Judgement(False, "Giving up loses the round.")


def _judge_letter(analysis: Analysis, before: str, after: str) -> Judgement:
    moves = analysis.solver.moves(before)
    verdict = moves.get(after)
    two = analysis.players == 2
    if verdict is None:
        return Judgement(False, f"No word fits {capital(after)}.")
    if verdict.completes:
        return Judgement(False, f"That completes “{after}”.")
    if verdict.wins:
        return Judgement(True, f"Yes! {capital(after)} {'wins' if two else 'keeps you safe'}.")
    others = "your opponent" if two else "the others"
    return Judgement(False, f"Not that one: after {capital(after)}, {others} can make you lose.")


def defend(analysis: Analysis, round_: Round, rng: Random, learner: int | None = None) -> Move:
    """The move that is worst for the seat `learner`, which two players need not name."""
    analysis.check(round_)
    word = analysis.referee.word_for(round_.fragment)
    if round_.challenged:
        return Answer(word) if word else Concede()
    if word is None:
        return Challenge()
    options = _toughest(analysis, round_.fragment, _learner_length(round_, learner))
    familiar = [option for option in options if not analysis.is_obscure(option.word)]
    rank = analysis.referee.dictionary.rank
    choice = rng.choice(familiar or [min(options, key=lambda option: rank(option.word) or 0)])
    fits = analysis.variant.fits(choice.word, choice.fragment)
    return Extend(
        choice.fragment, choice.word if fits else analysis.referee.word_for(choice.fragment)
    )


def _learner_length(round_: Round, learner: int | None) -> int:
    """The length of a fragment that the learner makes."""
    others = [seat for seat in round_.order if seat != round_.to_move]
    if learner is None and len(others) == 1:
        learner = others[0]
    if learner not in others:
        raise GhostError("The defence needs to know which other seat it is playing against.")
    return round_.order.index(learner) + 1


def _toughest(analysis: Analysis, fragment: str, learner_length: int) -> list[Option]:
    """Every move that makes the learner lose, or else those that hold out longest."""
    options = analysis.options(fragment)
    nodes = analysis.solver.successors(fragment)
    scores = analysis.solver.scores(learner_length)
    score = {option: int(scores[nodes[option.fragment]]) for option in options}
    worst = max(min(score.values()), WIN)
    return [option for option in options if score[option] <= worst]
