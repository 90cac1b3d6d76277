from contextlib import closing
from dataclasses import replace

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Terms, Words
from ghost_desktop.storage import history
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.storage.settings import Settings
from tests.storage.saving import REFEREE, SEATS, a_match, reopened, saved
from tests.support import play, setup_of, store_in


def test_a_match_comes_back_whole_even_in_mid_challenge(home):
    first = a_match("h gh gho").undo().play(Extend("ghx"), REFEREE)
    first = play(first, REFEREE, "?").play(Answer("ghxy", vouched=True), REFEREE)
    match = first.next_round().play(Extend("o", aim="ghoul"), REFEREE).play(Challenge(), REFEREE)
    match = match.with_setup(replace(match.planned, rules=Rules(bluffs=False)))
    saved(home, match)
    assert reopened(home).match == match


def test_settings_and_own_words_come_back(home):
    settings = Settings(theme="dark", qwerty=True, volume=5, muted=True)
    with closing(store_in(home)) as store:
        store.save_settings(settings)
        for word, blocked in (("zeta", False), ("alpha", False), ("oops", False), ("oops", True)):
            store.list_word(word, blocked)
        store.list_word("gone", blocked=True)
        store.unlist_word("gone")
    store = reopened(home)
    assert store.settings == settings
    assert (store.added_words, store.blocked_words) == (("zeta", "alpha"), ("oops",))


def test_the_match_that_a_new_one_replaced_survives_further_empty_ones(home):
    begun = a_match()
    with closing(store_in(home)) as store:
        for match in (begun, a_match(""), a_match("")):
            store.save_match(match)
    with closing(store_in(home)) as store:
        assert store.previous == begun
        store.save_match(store.previous)
        assert (store.match, store.previous, history.entries(store)) == (begun, None, [])


def test_deals_terms_and_the_lists_options_come_back(home):
    with closing(store_in(home)) as store:
        words = Words("mine", "abc", family=True, language="es")
        terms = Terms(dealt=True, lives=3, vouching=False, ladder=True)
        setup = replace(setup_of(REFEREE, (store.player.seat, SEATS[1])), words=words, terms=terms)
        match = play(Match.start(setup).dealt("ul").restarted().dealt("ho"), REFEREE, "gho")
        store.save_match(match)
    assert reopened(home).match == match


def test_seen_deals_are_counted_by_player_and_deck(home):
    setup = setup_of(REFEREE, SEATS)
    with closing(store_in(home)) as store:
        for deal in ("gh", "ho", "gh"):
            store.note_deal(Round(setup, (0, 1), deal=deal))
    with closing(store_in(home)) as store:
        assert store.deals_seen(setup) == {"gh": 2, "ho": 1}
        for other in (
            replace(setup, rules=Rules()),
            replace(setup, rules=replace(setup.rules, min_length=5)),
            replace(setup, words=Words("other")),
            replace(setup, seats=(*SEATS, Seat("Cy"))),
        ):
            assert store.deals_seen(other) == {}
        store.switch_player(store.add_player("Ann").id)
        assert store.deals_seen(setup) == {}


def on_list(name):
    setup = replace(setup_of(REFEREE, SEATS), words=Words(name, f"{name}-identity"))
    return play(Match.start(setup), REFEREE, "h")


def test_the_lists_in_use_are_those_of_every_players_two_matches(home):
    with closing(store_in(home)) as store:
        for name in ("old", "previous", "current"):
            store.save_match(on_list(name))
        store.switch_player(store.add_player("Ann").id)
        match = on_list("everyday")
        store.save_match(match.with_setup(on_list("planned").planned))
        assert store.lists_in_use() == {f"{n}-identity" for n in ("previous", "current", "planned")}


def test_a_renamed_list_follows_into_every_match_and_keeps_their_order(home):
    with closing(store_in(home)) as store:
        matches = [on_list("old"), on_list("other").with_setup(on_list("old").planned)]
        matches += [on_list("old"), on_list("old")]
        for match in matches:
            store.save_match(match)
        store.note_deal(replace(matches[0].round, deal="gh"))
        order = [entry.match_id for entry in history.entries(store)]
        store.rename_list("old", 'Zoë\'s "new"')
        renamed = [with_list_renamed(match, "old", 'Zoë\'s "new"') for match in matches]
        assert [store.load_match(match.id) for match in matches] == renamed
        assert [store.previous, store.match] == renamed[2:]
        assert [entry.match_id for entry in history.entries(store)] == order
        assert store.deals_seen(store.match.planned) == {"gh": 1}


def test_a_damaged_kept_list_is_written_again(home):
    kept, wordlist = KeptLists(home), REFEREE.dictionary.wordlist
    kept.keep(wordlist, ())
    (file,) = (home / "match-lists").iterdir()
    file.write_bytes(file.read_bytes().replace(b"ghoul", b"ghoum"))
    assert kept.find(wordlist.identity) is None
    kept.keep(wordlist, ())
    assert kept.find(wordlist.identity).text == wordlist.text
    kept.keep_only(())
    assert not file.exists()


def with_list_renamed(match, old, new):
    def renamed(setup):
        named = setup.words.name == old
        return replace(setup, words=replace(setup.words, name=new)) if named else setup

    last = replace(match.round, setup=renamed(match.round.setup))
    upcoming = match.upcoming and renamed(match.upcoming)
    return replace(match, rounds=(*match.rounds[:-1], last), upcoming=upcoming)
