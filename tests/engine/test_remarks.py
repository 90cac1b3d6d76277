import gettext
import json
import random
import re
import string
from dataclasses import replace
from itertools import groupby

import pytest

from ghost_desktop import messages, paths
from ghost_desktop.engine.opponent.confessions import confession
from ghost_desktop.engine.opponent.remarks import Mood, introduction, remark, speech
from ghost_desktop.engine.opponent.voices import character, lines
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.setup import GHOST_NAMES, LEVELS, Seat, Skill, Terms
from ghost_desktop.game.variant import Variant
from tests.support import PEOPLE, move_of, referee_of, round_of, setup_of

WORDS = "stop start stark strata trattoria tartar pastor parrot rotator sparks"
ANN = Seat("Ann")
DUEL = (ANN, Seat(skill=Skill(4)))
QUOTES = {
    "deal": {"deal"},
    "rote": {"opening"},
    "as_planned": {"aim"},
    "answered": {"aim"},
    "won_another_way": {"aim"},
    "lost_another_way": {"aim"},
    "cornered": {"word"},
    "unknown_word": {"word"},
    "seen_through": {"made"},
    "got_away": {"made"},
    "bad_guess": {"made"},
    "right_to_doubt": {"fragment"},
    "wrong_to_doubt": {"fragment", "word"},
    "also_bluffing": {"fragment", "made"},
}
MAY_QUOTE = {"turn": {"letter"}, "long": {"fragment"}, "doubt": {"fragment"}}


def voice(name):
    return json.loads(paths.resource("voices", f"{name}.json").read_bytes())


def moved(state, script, referee):
    """`sto:stop` is a letter played with a word in mind, and `/` starts the next round."""
    for text in script.split():
        if text == "/":
            state = state.next_round()
        else:
            state = state.play(Extend(*text.split(":")) if ":" in text else move_of(text), referee)
    return state


def played(script, level=3, **rules):
    """A round that the computer opens."""
    referee = referee_of(WORDS, **rules)
    return moved(round_of(referee, seats=(Seat(skill=Skill(level)), ANN)), script, referee)


def match_of(script, seats=DUEL, **terms):
    referee = referee_of(WORDS)
    setup = replace(setup_of(referee, seats), terms=Terms(**terms))
    return moved(replace(Match.start(setup), id="fixed"), script, referee)


def says(match, occasion, **facts):
    level, _, line = speech(match)
    quoting = [t for _, t in lines(level, occasion) if fields(t) <= facts.keys()]
    return any(template.format(**facts) in line for template in quoting)


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("level", LEVELS)
def test_every_ghost_has_lines_for_every_occasion_and_introduces_itself(level):
    assert voice(character(level)).keys() == voice("wisp").keys() >= QUOTES.keys()
    assert GHOST_NAMES[level - 1].lower() in introduction(level).lower()


def test_lines_are_short_belong_to_one_voice_and_quote_just_what_their_occasion_knows():
    everything = []
    for name in (*map(character, (None, *LEVELS)), "spare"):
        for occasion, templates in voice(name).items():
            everything += templates
            for template in templates:
                needed = QUOTES.get(occasion, set())
                assert needed <= fields(template) <= MAY_QUOTE.get(occasion, needed), template
    assert len(set(everything)) == len(everything)
    assert max(map(len, everything)) <= 90


@pytest.mark.parametrize(
    ("script", "occasion", "quoted"),
    [
        ("s:start st sto:stop stop", "as_planned", "“stop”"),
        ("s:stop st sto:stop ? =stop", "answered", "“stop”"),
        ("s:stop !", "won_another_way", "“stop”"),
        ("s:stop st !", "lost_another_way", "“stop”"),
        ("s:stop st sta:start star start:start", "cornered", "“start”"),
        ("s:stop st sta star stark", "unknown_word", "“stark”"),
        ("s:stop st stt ? !", "seen_through", "STT"),
        ("s:stop st stt !", "got_away", "STT"),
        ("s:stop st sto ? =stop", "answered", "“stop”"),
        ("s:stop ss ? !", "right_to_doubt", "SS"),
        ("s:stop st ? =start", "wrong_to_doubt", "“start”"),
        ("s:stop st stt stto ? !", "also_bluffing", "STTO"),
    ],
)
def test_it_says_what_it_had_in_mind_or_owns_up(script, occasion, quoted):
    assert confession(played(script), 0).occasion == occasion
    said = [remark(played(script, level), 0) for level in LEVELS]
    assert all(quoted in line for line in said)
    assert len(set(said)) == len(LEVELS)
    assert said[2] == remark(played(script), 0)


def test_it_owns_up_to_a_guess():
    assert all("guess" in remark(played("s:stop st stt", n, bluffs=False), 0) for n in LEVELS)


def test_there_is_no_confession_mid_round_for_a_person_or_without_a_move():
    assert remark(played("s:stop"), 0) is None
    assert remark(played("s:stop !"), 1) is None
    assert remark(round_of(referee_of("stop"), "!", seats=(ANN, Seat(skill=Skill()))), 1) is None


@pytest.mark.parametrize(
    ("script", "occasion", "mood"),
    [
        ("", "greeting", Mood.CALM),
        ("s", "greeting", Mood.THINKING),
        ("s st:stop", "turn", Mood.CALM),
        ("s st:stop sta", "turn", Mood.THINKING),
        ("t tr tra trat tratt tratto", "long", Mood.CALM),
        ("s ?", "doubt", Mood.DOUBTING),
        ("s st ?", "challenged", Mood.THINKING),
        ("!", "no_turn", Mood.GLOATING),
        ("! /", "round", Mood.THINKING),
        ("! / s", "round", Mood.CALM),
        ("! / s ! /", "match_point", Mood.CALM),
        ("s ! / ! /", "brink", Mood.CALM),
        ("s ! / ! / ! / s ! /", "decider", Mood.CALM),
        ("! / s ! / !", "won", Mood.GLOATING),
        ("s ! / ! / t !", "lost", Mood.SULKING),
    ],
)
def test_it_reacts_to_what_happened(script, occasion, mood):
    match = match_of(script, lives=3)
    assert says(match, occasion, letter="T", fragment=match.round.fragment.upper())
    assert speech(match)[:2] == (4, mood)


def test_it_names_the_deal_once_there_is_one():
    waiting = match_of("", dealt=True).dealt("st")
    waiting = moved(waiting, "! /", referee_of(WORDS))
    assert speech(waiting).line == ""
    assert says(waiting.dealt("pa"), "deal", deal="PA")


def test_it_notices_a_second_win_with_one_opening_and_still_confesses():
    win = "s st:start sto stop:stop"
    assert "dealt" not in speech(match_of(win)).line
    again = match_of(f"{win} / s ! / {win}")
    assert says(again, "rote", opening=again.rote_opening.upper())
    assert says(again, "cornered", word="stop")


def test_the_host_keeps_the_score_for_people():
    assert speech(match_of("", PEOPLE)).level is None
    assert says(match_of("s ?", PEOPLE), "doubt", fragment="S")
    assert says(match_of("!", PEOPLE), "scored")
    assert says(match_of("! / s ! / !", PEOPLE, lives=3), "out")


def test_among_several_computers_the_loser_speaks_under_its_name():
    seats = (ANN, Seat(skill=Skill(2)), Seat(skill=Skill(7)))
    level, mood, line = speech(match_of("s st:stop ? =stop", seats))
    assert (level, mood) == (7, Mood.SULKING)
    assert line.startswith("Spectre: ")


def random_match(seed):
    """Every state of a match of random moves, with random bluffs."""
    rng = random.Random(seed)
    referee = referee_of(WORDS, variant=rng.choice(list(Variant)))
    others = [rng.choice((None, *LEVELS)) for _ in range(rng.choice((1, 1, 1, 2, 3)))]
    seats = (ANN, *(Seat(skill=Skill(level)) if level else Seat("Bob") for level in others))
    terms = Terms(dealt=rng.random() < 0.5, lives=rng.choice((3, 5)))
    match = replace(Match.start(replace(setup_of(referee, seats), terms=terms)), id=str(seed))
    while True:
        yield match
        round_ = match.round
        if match.winner is not None:
            return
        if round_.outcome:
            match = match.next_round()
        elif round_.awaits_deal:
            match = match.dealt(rng.choice(("st", "pa", "t")))
        else:
            match = match.play(random_move(round_, referee, rng), referee)


def random_move(round_, referee, rng):
    word = referee.word_for(round_.fragment)
    if round_.challenged:
        return Answer(word) if word else Concede()
    if round_.can_challenge and rng.random() < (0.1 if word else 0.7):
        return Challenge()
    if referee.is_full(round_.fragment) or rng.random() < 0.03:
        return Concede()
    ways = referee.rules.variant.ways()
    options = [way.apply(round_.fragment, letter) for way in ways for letter in referee.letters]
    live = [option for option in options if referee.word_for(option)]
    fragment = rng.choice(live if live and rng.random() < 0.85 else options)
    return Extend(fragment, referee.word_for(fragment))


@pytest.fixture(scope="module")
def matches():
    return [[(match, speech(match)) for match in random_match(seed)] for seed in range(45)]


def test_no_line_comes_twice_in_a_match(matches):
    for states in matches:
        said = [line for line, _ in groupby(spoken.line for _, spoken in states) if line]
        assert len(said) == len(set(said)) > 3


def test_no_wording_comes_twice_in_a_duel_even_about_other_words(matches):
    duels = [states for states in matches if states[0][0].round.setup.duel_level]
    assert len(duels) > 20
    for states in duels:
        said = [line for line, _ in groupby(spoken.line for _, spoken in states) if line]
        wordings = [re.sub(r"“\w+”|\b[A-Z]+\b", "", line) for line in said]
        assert len(wordings) == len(set(wordings))


def test_a_duel_never_runs_out_of_confessions(matches):
    ends = [
        (match, spoken)
        for states in matches
        for match, spoken in states
        if match.round.setup.duel_level and confession(match.round, 1)
    ]
    assert len(ends) > 100
    for match, _ in ends:
        occasion, facts = confession(match.round, 1)
        assert says(match, occasion, **facts)


def test_nothing_in_a_round_depends_on_whether_it_is_bluffing(matches):
    for states in matches:
        for match, spoken in states:
            if match.round.outcome is None:
                flipped = tuple(
                    replace(m, aim=None if m.aim else "stop") if isinstance(m, Extend) else m
                    for m in match.round.moves
                )
                rounds = (*match.rounds[:-1], replace(match.round, moves=flipped))
                assert speech(replace(match, rounds=rounds)) == spoken


def test_a_translation_changes_the_words_but_not_which_line_is_said(matches):
    class Alike(gettext.NullTranslations):
        """Its lines lose their fields, and differ only in their voice and their length."""

        def pgettext(self, context, message):
            return f"<{context} {len(message)}>"

    duel = next(states for states in matches if states[0][0].round.setup.duel_level)
    messages.use(Alike())
    try:
        translated = [speech(match) for match, _ in duel]
    finally:
        messages.use(gettext.NullTranslations())
    for (_, english), other in zip(duel, translated, strict=True):
        assert (other[:2], bool(other.line)) == (english[:2], bool(english.line))
        assert re.fullmatch(r"(<[a-z]+ \d+> ?)*", other.line)
