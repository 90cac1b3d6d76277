"""Playing a position out: a puzzle's, a blunder's, or one from a review that is tried again."""

from dataclasses import dataclass, replace
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Candidate, Ruling
from ghost_desktop.engine.coach.route import route_to
from ghost_desktop.engine.coach.wording import counting, target
from ghost_desktop.engine.solver import WIN
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import (
    Answer,
    AnswerUnknown,
    Challenge,
    Concede,
    Extend,
    IllegalMove,
    Move,
)
from ghost_desktop.game.narration import outcome_sentence
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words

_SEATS = (Seat(), Seat("Ghost", Skill(LEVELS[-1])))


@dataclass(frozen=True)
class Judgement:
    wins: bool
    comment: str


def puzzle_round(referee: Referee, fragment: str) -> Round:
    """A round against the perfect player that has reached `fragment`, with the person to move."""
    route = route_to(referee, fragment)
    if route is None:
        shown = referee.alphabet.capital(fragment)
        raise GhostError(f"Play cannot reach {shown} with these words and rules.")
    wordlist = referee.dictionary.wordlist
    words = Words(referee.dictionary.name, wordlist.identity, language=wordlist.language)
    setup = Setup(referee.rules, words, _SEATS, Terms(vouching=False))
    round_ = Round(setup, (1, 0) if len(route) % 2 else (0, 1))
    for step in route:
        round_ = round_.play(Extend(step), referee)
    return round_


def question_round(referee: Referee, fragment: str) -> Round:
    """“Bluff or real?” as a round in which the person owes a word for the ghost's letter."""
    setup = puzzle_round(referee, "").setup
    person, ghost = setup.seats
    setup = replace(setup, seats=(replace(person, colour=1), ghost))  # the ghost's usual colour
    return Round(setup, (0, 1), (Extend(fragment), Challenge()), deal=fragment[:-1])


def has_familiar_win(analysis: Analysis, round_: Round) -> bool:
    """Whether play can get here, and the player to move then wins without an obscure word."""
    referee = analysis.referee
    if route_to(referee, round_.fragment) is None:
        return False
    word = referee.word_for(round_.fragment)
    if word is None:
        return round_.can_challenge
    if round_.challenged:
        return not analysis.is_obscure(word)
    return any(option.wins and not option.obscure for option in analysis.options(round_.fragment))


def judge(analysis: Analysis, round_: Round, move: Move) -> Judgement:
    """Whether `move` wins for the player to move. Raises IllegalMove, as playing it would."""
    analysis.check(round_)
    outcome = round_.play(move, analysis.referee).outcome
    shown = round_.setup.capital(round_.fragment)
    match move:
        case Extend(fragment):
            return _judge_letter(analysis, round_, fragment)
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


def _judge_letter(analysis: Analysis, round_: Round, after: str) -> Judgement:
    verdict = analysis.solver.moves(round_.fragment).get(after)
    two, shown = analysis.players == 2, round_.setup.capital(after)
    if verdict is None:
        return Judgement(False, f"No word fits {shown}.")
    if verdict.completes:
        return Judgement(False, f"That completes “{after}”.")
    if verdict.wins:
        return Judgement(True, f"Yes! {shown} {'wins' if two else 'keeps you safe'}.")
    others = "your opponent" if two else "the others"
    return Judgement(False, f"After {shown}, {others} can make you lose.")


def follow(analysis: Analysis, round_: Round, move: Move, rng: Random) -> Ruling:
    """Judge the move, and then defend against it or refute it. Raises IllegalMove."""
    judgement, referee = judge(analysis, round_, move), analysis.referee
    if not judgement.wins:
        line = refutation(analysis, round_, move)
        ending = _ending(line)
        if line.moves[len(round_.moves) + 1 :] == (Challenge(), Concede()):
            challenger = line.setup.called(line.seat_at(len(round_.moves) + 1))
            ending = f"{challenger} challenged, and there was no word to name."
        moral = f"{ending}\n{_missed_win(analysis, round_)}".strip()
        return Ruling(False, judgement.comment, line, moral)
    line = round_.play(move, referee)
    while line.outcome is None and line.to_move != round_.to_move:
        line = line.play(defend(analysis, line, rng, round_.to_move), referee)
    return Ruling(True, judgement.comment, line, _ending(line))


def follow_question(analysis: Analysis, round_: Round, move: Move) -> Ruling:
    """In a `question_round`, giving up calls the bluff, and naming a word says that it is real.

    A slip of spelling on a real fragment raises IllegalMove, and so costs nothing.
    """
    referee, shown = analysis.referee, round_.setup.capital(round_.fragment)
    word = analysis.example(round_.fragment)
    if isinstance(move, Answer):
        try:
            line = round_.play(move, referee)
            return Ruling(True, f"{shown} is real, and you have proved it.", line)
        except AnswerUnknown as unknown:
            if unknown.word == round_.fragment:
                verb = analysis.variant.fit_verb
                raise IllegalMove(f"Name a word that {verb} {shown}, or call the bluff.") from None
            if word is not None:
                raise
    if word is not None:
        return Ruling(False, f"{shown} is real: “{word}” fits.", round_.play(Answer(word), referee))
    comment = f"{shown} is a bluff: no word in the dictionary fits."
    return Ruling(isinstance(move, Concede), comment, round_.play(Concede(), referee))


def solution(analysis: Analysis, round_: Round, question: bool) -> str:
    """A puzzle's answer, for a player who no longer has it in view."""
    if question:
        return follow_question(analysis, round_, Concede()).comment
    return f"After {round_.setup.capital(round_.fragment)}, {_missed_win(analysis, round_)}"


def _ending(line: Round) -> str:
    if line.outcome is None or line.outcome.reason is Reason.CONCEDED:
        return ""
    if line.outcome.reason is Reason.WORD:
        return counting(line, line.fragment)
    return outcome_sentence(line)


def _missed_win(analysis: Analysis, round_: Round) -> str:
    match analysis.winning_moves(round_):
        case (Answer(word), *_):
            return f"Naming “{word}” would have won."
        case (Challenge(), *_):
            return "A challenge would have won."
        case (Extend(fragment), *_):
            behind = target(analysis.variant, analysis.options(round_.fragment)[0])
            result = "won" if analysis.players == 2 else "been safe"
            return f"{round_.setup.capital(fragment)} would have {result}, heading for {behind}."
    return ""


def refutation(analysis: Analysis, round_: Round, move: Move) -> Round:
    """The round played on from a move that does not win, until that move's player has lost.

    The line runs to the most familiar word that they complete while the others keep the win.
    """
    referee = analysis.referee
    punishing = analysis.outlook(len(round_.fragment) + 1).losing_word
    round_ = round_.play(move, referee)
    while round_.outcome is None:
        if (reply := _forced_reply(analysis, round_)) is None:
            nodes = referee.vocabulary.index.moves(round_.fragment)
            reply = Extend(min(nodes, key=lambda fragment: punishing[nodes[fragment]]))
        round_ = round_.play(reply, referee)
    return round_


def defend(analysis: Analysis, round_: Round, rng: Random, learner: int | None = None) -> Move:
    """The move that is worst for the seat `learner`, which two players need not name."""
    analysis.check(round_)
    if (reply := _forced_reply(analysis, round_)) is not None:
        return reply
    choice = rng.choice(defences(analysis, round_.fragment, _learner_length(round_, learner)))
    fits = analysis.variant.fits(choice.word, choice.fragment)
    return Extend(
        choice.fragment, choice.word if fits else analysis.referee.word_for(choice.fragment)
    )


def defences(analysis: Analysis, fragment: str, learner_length: int) -> list[Candidate]:
    """The moves that make the learner lose, or else those that hold out longest.

    Of those, only the ones with a familiar word behind them, if there are any.
    """
    options = analysis.options(fragment)
    score = {option: analysis.score(option.fragment, learner_length) for option in options}
    worst = max(min(score.values()), WIN)
    toughest = [option for option in options if score[option] <= worst]
    familiar = [option for option in toughest if not analysis.is_obscure(option.word)]
    return familiar or [min(toughest, key=lambda option: analysis.cost(option.word))]


def _forced_reply(analysis: Analysis, round_: Round) -> Move | None:
    """The move that a challenge or a dead fragment calls for."""
    word = analysis.example(round_.fragment)
    if round_.challenged:
        return Answer(word) if word else Concede()
    return None if word else Challenge()


def _learner_length(round_: Round, learner: int | None) -> int:
    """The length of a fragment that the learner makes."""
    others = [seat for seat in round_.order if seat != round_.to_move]
    if learner is None and len(others) == 1:
        learner = others[0]
    if learner is None or learner not in others:
        raise GhostError("The defence needs to know which other seat it is playing against.")
    return round_.place(learner) + 1
