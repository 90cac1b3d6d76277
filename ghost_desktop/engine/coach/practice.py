"""Judging a learner's move and playing on from it, in a puzzle, a lesson or Try again."""

from dataclasses import replace
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis, route_to
from ghost_desktop.engine.coach.results import Candidate, Goal, Ruling
from ghost_desktop.engine.coach.wording import (
    counting,
    joined,
    missed_win,
    no_word_fits,
    why_call,
    why_move,
)
from ghost_desktop.engine.solver import WIN
from ghost_desktop.engine.spellings import near_spellings
from ghost_desktop.engine.values import after
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import (
    Answer,
    AnswerUnknown,
    Call,
    Challenge,
    Concede,
    Extend,
    IllegalMove,
    Move,
)
from ghost_desktop.game.narration import outcome_sentence
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.rules import Position
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words
from ghost_desktop.messages import mark, tr, trc


def practice_setup(referee: Referee, *ghosts: Seat) -> Setup:
    """Seat the learner first, and then these ghosts. Nobody may vouch for a word."""
    wordlist = referee.dictionary.source
    words = Words(referee.dictionary.name, wordlist.identity, language=wordlist.language)
    several = referee.rules.boards > 1
    terms = Terms(dealt=several, called=several, vouching=False)
    return Setup(referee.rules, words, (Seat(), *ghosts), terms)


def perfect_ghost() -> Seat:
    return Seat(trc("opponent", "Ghost"), Skill(LEVELS[-1]))


def puzzle_round(referee: Referee, fragment: str) -> Round:
    """A round against the perfect player that has reached `fragment`, with the person to move."""
    route = route_to(referee, fragment)
    if route is None:
        message = mark("Play cannot reach {fragment} with these words and rules.")
        raise GhostError(tr(message, fragment=referee.alphabet.capital(fragment)))
    setup = practice_setup(referee, perfect_ghost())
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
    if any(route_to(referee, fragment) is None for fragment in round_.position):
        return False
    word = referee.word_for(round_.fragment)
    if word is None:
        return round_.can_challenge
    if round_.challenged:
        return not analysis.is_obscure(word)
    if round_.awaits_call:
        return not analysis.is_hard_to_see(round_.position)
    return any(option.wins and not option.obscure for option in analysis.moves(round_.position))


def judge(analysis: Analysis, round_: Round, move: Move, goal: Goal | None = None) -> Ruling:
    """Say whether a move is right, and why. The ruling's line stops there. Raises IllegalMove.

    Only an exercise has a `goal`. Without one the learner may have more to find, so the comment
    names no word that lies ahead.
    """
    analysis.check(round_)
    line = round_.play(move, analysis.referee)
    shown, option = analysis.capital(line.fragment), analysis.option(round_.position, move)
    wins = option is not None and option.wins
    match move:
        case Concede():
            comment = tr("Giving up loses the round.")
        case Call():
            wins = move in analysis.winning_moves(round_)
            comment = tr("That is the right call.") if wins else tr("That is the wrong call.")
            comment = joined(comment, why_call(analysis, round_) if goal else "")
        case Answer() if line.outcome and line.outcome.loser != round_.to_move:
            wins, comment = True, tr("That word answers the challenge.")
        case Answer():
            comment = tr("If {fragment} is a word, then you completed it.", fragment=shown)
        case Challenge() if analysis.referee.word_for(line.fragment):
            comment = tr("{fragment} is no bluff: there is a word for it.", fragment=shown)
        case Challenge():
            wins, comment = True, tr("Well spotted: no word fits {fragment}.", fragment=shown)
            if goal:
                dodged = analysis.spelt(analysis.options(line.fragment[:-1])[0].word)
                comment = joined(comment, tr("The ghost was dodging “{word}”.", word=dodged))
        case Extend() if option:
            comment = _letter_comment(analysis, round_, option, explain=goal is not None)
        case Extend() if goal is not Goal.BLUFF:
            surer = tr("You have a surer way to win.") if goal else ""
            comment = joined(no_word_fits(shown), surer)
        case Extend() if analysis.frequency(line.fragment[-3:]):
            message = mark("Every real letter made a word, and {fragment} might just be believed.")
            wins, comment = True, tr(message, fragment=shown)
        case Extend():
            comment = tr(
                "It is time to bluff, but nobody would believe {fragment}.", fragment=shown
            )
    return Ruling(wins, comment, line)


def _letter_comment(analysis: Analysis, round_: Round, option: Candidate, explain: bool) -> str:
    """Comment on a live letter. An explanation names its word, unless that is a rare one."""
    two, rare = analysis.players == 2, explain and analysis.is_obscure(option.word)
    if option.letters_left == 1:
        message = mark("That makes a rare word.") if rare else mark("That completes “{word}”.")
    elif rare and option.wins:
        message = mark("{fragment} wins, though it takes a rare word.")
    elif rare:
        message = mark("{fragment} loses to a rare word.")
    elif explain:
        return why_move(analysis, round_, option)
    elif option.wins:
        message = mark("Good move! You can still force a win.")
        if not two:
            message = mark("Good move! You can still stay safe.")
    elif two:
        message = mark("After {fragment}, your opponent can make you lose.")
    else:
        message = mark("After {fragment}, the others can make you lose.")
    return tr(message, fragment=analysis.capital(option.fragment), word=analysis.spelt(option.word))


def follow(analysis: Analysis, round_: Round, move: Move, rng: Random) -> Ruling:
    """Judge the move, and then defend against it or refute it. Raises IllegalMove."""
    ruling, turn = judge(analysis, round_, move), len(round_.moves) + 1
    line = ruling.line if ruling.wins else refutation(analysis, round_, move)
    while line.outcome is None and line.to_move != round_.to_move:
        line = line.play(defend(analysis, line, rng, round_.to_move), analysis.referee)
    moral = _ending(analysis, line)
    if ruling.wins and line.outcome and isinstance(move, Extend):
        ruling = replace(ruling, comment=tr("That letter wins."))
    if not ruling.wins:
        if line.moves[turn:] == (Challenge(), Concede()):
            seat = line.seat_at(turn)
            moral = line.setup.about(seat, "{name} challenged, and there was no word to name.")
        moral = "\n".join(filter(None, (moral, _what_won(analysis, round_))))
    return replace(ruling, line=line, moral=moral)


def follow_question(analysis: Analysis, round_: Round, move: Move) -> Ruling:
    """In a `question_round`, giving up calls the bluff, and naming a word says that it is real.

    An unknown word is a miss on both kinds, so trying one tells nothing. One that all but proves
    the fragment real raises IllegalMove, and so costs nothing.
    """
    referee, shown = analysis.referee, round_.setup.capital(round_.fragment)
    word = analysis.example(round_.fragment)
    if isinstance(move, Answer):
        try:
            proved = tr("{fragment} is real, and you have proved it.", fragment=shown)
            return Ruling(True, proved, round_.play(move, referee))
        except AnswerUnknown as unknown:
            if unknown.word == round_.fragment:
                raise IllegalMove(joined(round_.answer_prompt, tr("Or call the bluff."))) from None
            if word is not None and f"\n{unknown.word}\n" in referee.dictionary.rarer_words:
                raise
            for meant in near_spellings(unknown.word, round_.fragment, referee):
                ask = tr("Did you mean “{word}”?", word=analysis.spelt(meant))
                raise IllegalMove(joined(str(unknown), ask)) from None
    if word is not None:
        comment = tr(
            "{fragment} is real: “{word}” fits.", fragment=shown, word=analysis.spelt(word)
        )
        return Ruling(False, comment, round_.play(Answer(word), referee))
    comment = tr("{fragment} is a bluff: no word in the dictionary fits.", fragment=shown)
    return Ruling(isinstance(move, Concede), comment, round_.play(Concede(), referee))


def solution(analysis: Analysis, round_: Round, question: bool) -> str:
    """Give a puzzle's answer to a player who no longer has it in view."""
    if question:
        return follow_question(analysis, round_, Concede()).comment
    shown = analysis.capital(" ".join(round_.position))
    return joined(tr("The puzzle was {fragment}.", fragment=shown), _what_won(analysis, round_))


def _what_won(analysis: Analysis, round_: Round) -> str:
    """Like `missed_win`, with the count that a letter on several boards needs."""
    wins = analysis.winning_moves(round_)
    if not (analysis.several_boards and wins and isinstance(wins[0], Extend)):
        return missed_win(analysis, round_)
    best = analysis.moves(round_.position)[0]
    return joined(missed_win(analysis, round_), why_move(analysis, round_, best))


def _ending(analysis: Analysis, line: Round) -> str:
    if line.outcome is None or line.outcome.reason is Reason.CONCEDED:
        return ""
    if line.outcome.reason is Reason.WORD and not analysis.several_boards:
        return counting(analysis, line, line.fragment)
    return outcome_sentence(line)


def refutation(analysis: Analysis, round_: Round, move: Move) -> Round:
    """The round played on from a move that does not win, until that move's player has lost.

    The line runs to the most familiar word that they complete while the others keep the win.
    """
    return play_out(analysis, round_.play(move, analysis.referee), round_.to_move)


def play_out(analysis: Analysis, round_: Round, loser: int) -> Round:
    """Finish a round that this seat cannot save, by way of the most familiar words."""
    while round_.outcome is None:
        reply = _forced_reply(analysis, round_) or _toward_loss(analysis, round_, loser)
        round_ = round_.play(reply, analysis.referee)
    return round_


def _toward_loss(analysis: Analysis, round_: Round, loser: int) -> Extend:
    if analysis.several_boards:
        return analysis.moves(round_.position)[0].move
    punishing = analysis.outlook(round_.place(loser) + 1).losing_word
    nodes = analysis.referee.vocabulary.index.moves(round_.fragment)
    return Extend(min(nodes, key=lambda fragment: punishing[nodes[fragment]]))


def defend(analysis: Analysis, round_: Round, rng: Random, learner: int | None = None) -> Move:
    """The move that is worst for the seat `learner`, which two players need not name."""
    analysis.check(round_)
    if (reply := _forced_reply(analysis, round_)) is not None:
        return reply
    if analysis.several_boards:
        choice = rng.choice(_defences_on_boards(analysis, round_.position))
    else:
        choice = rng.choice(defences(analysis, round_.fragment, _learner_length(round_, learner)))
    fits = analysis.variant.fits(choice.word, choice.fragment)
    aim = choice.word if fits else analysis.referee.word_for(choice.fragment)
    return replace(choice.move, aim=aim)


def _defences_on_boards(analysis: Analysis, position: Position) -> list[Candidate]:
    """The wins, or else the safe letters. Familiar ones that leave room for a slip come first."""

    def merit(option: Candidate) -> tuple[bool, ...]:
        replies = analysis.values.moves(after(position, option.board, option.fragment))
        may_slip = not all(wins for *_, wins in replies)
        return option.wins, not option.completes, not option.obscure, may_slip

    merits = {option: merit(option) for option in analysis.moves(position)}
    return [option for option in merits if merits[option] == max(merits.values())]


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
        raise GhostError(tr("The defence needs to know which other seat it plays against."))
    return round_.place(learner) + 1
