"""What is said about a match in play, on the screen and to a screen reader."""

from ghost_desktop.game.events import Dealt, Event, MoveMade, MovesTakenBack, RoundBegan
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.narration import match_headline, move_sentence, outcome_sentence, score_line
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.list_names import rules_line
from ghost_desktop.ui.state.match import MatchState

_STATUSES = {
    Status.RATED: mark("rated"),
    Status.ASSISTED: mark("assisted"),
    Status.HOUSE_RULES: mark("house rules"),
}


def headline(match: Match, referee: Referee | None, advise: bool = True) -> tuple[str, str]:
    """Return whose turn it is, and what has just happened. `advise` adds what to do now."""
    round_, setup = match.round, match.round.setup
    if round_.outcome is not None:
        return _result(match)
    if round_.awaits_deal:
        return tr("Dealing…"), ""
    name, last = setup.name(round_.to_move), _last_step(round_)
    person, you = match.seats[round_.to_move].is_person, setup.is_you(round_.to_move)
    if round_.challenged and person:
        text = (
            tr("Challenged! Name your word.") if you else tr("{name}, name your word.", name=name)
        )
        return text, f"{last} {round_.answer_prompt}"
    if round_.awaits_call and person:
        return tr("Who starts?") if you else tr("{name}, who starts?", name=name), last
    after_letter = round_.moves and isinstance(round_.moves[-1], Extend)
    listed = setup.targets_for(round_.fragment)
    if round_.spelt:
        word = setup.words.spelling(round_.fragment)
        last += " " + tr("★ “{word}” is spelt! A longer word from the list goes on.", word=word)
    elif referee and after_letter and not listed and referee.is_answer_only(round_.fragment):
        last += " " + tr(
            "“{word}” is a rare word on the way to a commoner one, so play goes on.",
            word=setup.words.spelling(round_.fragment),
        )
    elif person and advise:
        last = f"{last} {_advice(round_)}".strip()
    if not person:
        return tr("{name} is thinking…", name=name), last
    return tr("Your turn") if you else tr("{name}, your turn", name=name), last


def hint_line(state: MatchState) -> str:
    """Give the latest step of the hint. The word comes with its letter, or it makes no sense."""
    step, steps = min(state.hints_taken, len(state.hint)), state.hint
    text = " ".join(steps[min(step - 1, 1) : step])
    return tr("Hint {step} of {steps}: {hint}", step=step, steps=len(steps), hint=text)


def terms_line(match: Match) -> str:
    round_, planned = match.round, match.planned
    setup = round_.setup
    parts = [tr("Match point") if match.match_point else tr("Round {n}", n=len(match.rounds))]
    if setup.terms.ladder:
        parts.append(tr("{game} ladder, room {n}", game=setup.rules.label, n=setup.duel_level))
    else:
        parts.append(rules_line(setup))
    if (status := standing(round_).status) in _STATUSES:
        parts.append(tr(_STATUSES[status]))
    now, later = ((s.rules, s.terms, s.words.name, s.words.blocked) for s in (setup, planned))
    if now != later and match.winner is None:
        parts.append(tr("changes apply next round"))
    return "  ·  ".join(parts)


def spoken(event: Event, referee: Referee | None, board: str) -> str:
    """Return what a screen reader should say of an event. `board` reads out the position."""
    match, round_ = event.match, event.match.round
    text, detail = headline(match, referee, advise=False)
    match event:
        case RoundBegan():
            tense = [tr("Match point.")] * match.match_point
            return " ".join([tr("Round {n}.", n=len(match.rounds)), *tense, text])
        case Dealt():
            return f"{tr('Dealt.')} {board}. {text}"
        case MovesTakenBack():
            return f"{tr('Move taken back.')} {board}. {text}"
        case MoveMade() if round_.outcome is not None:
            return f"{_last_step(round_)} {detail} {text} {score_line(match)}"
        case MoveMade() if not match.seats[round_.to_move].is_person:
            return detail
        case MoveMade():
            return f"{detail} {text}" if round_.challenged else f"{detail} {board}. {text}"
    return ""


def _result(match: Match) -> tuple[str, str]:
    round_, setup = match.round, match.round.setup
    assert round_.outcome is not None
    loser, detail = round_.outcome.loser, outcome_sentence(round_)
    if match.winner is not None:
        return match_headline(match), detail
    if match.is_out(loser):
        detail += " " + tr("That spells {word}: out of the match.", word=setup.penalty(loser))
    others = [seat for seat in round_.order if seat != loser]
    dealt = round_.before(0).position[round_.board]
    if not round_.spelt and (missed := setup.targets_for(dealt)):
        word = setup.words.spelling(missed[0])
        detail += " " + tr("The list has “{word}”.", word=word)
    if round_.spelt:
        text = tr("★ Ticked off!")
    elif setup.is_you(loser):
        text = tr("You lose the round")
    elif any(map(setup.is_you, others)):
        text = tr("You win the round!") if len(others) == 1 else tr("You are safe!")
    elif len(others) == 1:
        text = tr("{name} won the round!", name=setup.name(others[0]))
    else:
        text = tr("{name} lost the round", name=setup.name(loser))
    return text, detail


def _last_step(round_: Round) -> str:
    if round_.moves:
        return move_sentence(round_, len(round_.moves) - 1)
    deal = ", ".join(round_.setup.capital(round_.deal).split())
    return deal and tr("The deal is {deal}.", deal=deal)


def _advice(round_: Round) -> str:
    rules, shown = round_.setup.rules, round_.setup.capital(round_.fragment)
    inside, n = rules.variant.both_ends, rules.min_length
    if round_.setup.targets_for(round_.fragment):
        return tr("Keep spelling: a word from the list fits {fragment}.", fragment=shown)
    if round_.can_challenge and inside:
        return tr("Add a letter, or challenge if no word contains {fragment}.", fragment=shown)
    if round_.can_challenge:
        return tr("Add a letter, or challenge if no word starts with {fragment}.", fragment=shown)
    if rules.boards > 1:
        return tr("Add a letter to any board, but never finish a word.")
    return tr("Head for a real word, but never finish one of {n} letters or more.", n=n)
