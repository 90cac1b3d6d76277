"""What a night needs of the dictionary: its doors and deals, its points, and two charms."""

from collections import Counter
from dataclasses import replace
from random import Random

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.engine import Engine, current
from ghost_desktop.engine.values import after
from ghost_desktop.errors import GhostError
from ghost_desktop.game.doors import Door, draw_pair
from ghost_desktop.game.ladder import SHORT_ROOMS
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call, Extend
from ghost_desktop.game.night import PLAYER, Charm, Feat, Night, Points, Room, room_round
from ghost_desktop.game.night_code import dictionary_of
from ghost_desktop.game.round import Reason
from ghost_desktop.game.rules import Position, Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress

_DEALS = 3
_COMMON_LETTERS, _TEXT_COUNTED = 12, 20_000
"""Only this many letters are ever boarded up: the commonest in the first words of the list."""
_WIN, _WIN_A_ROOM, _CHOICE, _HIDDEN, _LETTER, _SHOWDOWN = 40, 10, 20, 40, 5, 30
RARITIES = (10_000, 20_000, 35_000)
"""A word earns `_RARITY` for each of these ranks that it is beyond."""
_RARITY = 20
_CHALKED = 2


def words_of(night: Night) -> Words:
    """Return the night's dictionary, which no player's own words or settings change."""
    return current(Words(dictionary_of(night.code)))


def draw_doors(engine: Engine, night: Night, progress: Progress) -> tuple[Door, Door]:
    """Return the doors of the first room that has none, with their deals."""
    room = len(night.doors) + 1
    rng, wordlist = (
        night.chance("doors", room),
        engine.dictionary(words_of(night), progress).wordlist,
    )
    by_use = sorted(wordlist.letters, key=wordlist.text[:_TEXT_COUNTED].count, reverse=True)
    seen = Counter(deal for pair in night.doors for door in pair for deal in door.deals)
    stale = [rule for pair in night.doors[-1:] for door in pair for rule in door.house_rules]

    def dealt(door: Door) -> Door:
        dealer = _dealer(engine, night, door.rules, room, progress)
        return replace(door, deals=_deals(dealer, seen, rng))

    while True:
        progress(0)
        low, high = draw_pair(room, "".join(by_use[:_COMMON_LETTERS]), stale, rng)
        if low.tenths < high.tenths and (low := dealt(low)).deals and (high := dealt(high)).deals:
            return low, high
        stale = []


def prepare(night: Night, door: Door, engine: Engine, progress: Progress) -> object:
    """Solve the next room behind this door. The engine keeps it while the result is held."""
    room, words = len(night.rooms) + 1, words_of(night)
    referee = engine.referee(words, door.rules, progress)
    opponents, match = engine.opponents(referee), Match("", (room_round(door, room, words),))
    for first in (True, False):
        progress(0)
        opponents.prepare(match.play(Call(first), referee))
    return opponents, _dealer(engine, night, door.rules, room, progress)


def judge(engine: Engine, night: Night, progress: Progress) -> Night:
    """Return the night with the points of its finished round."""
    room, level = night.room, len(night.rooms)
    dealer = _dealer(engine, night, room.door.rules, level, progress)
    return night.with_room(judged(room, level, dealer))


def judged(room: Room, level: int, dealer: Dealer) -> Room:
    """Return the room with its points. A right call and right choices pay even in a lost round."""
    round_, values = room.round, dealer.values
    assert round_.outcome is not None
    choices = [
        position
        for turn, move in enumerate(round_.moves)
        if isinstance(move, Extend) and round_.seat_at(turn) == PLAYER
        if dealer.is_choice(position := round_.before(turn).position)
        if (move.board, move.fragment, True) in values.moves(position)
    ]
    called = round_.moves[0] == Call(first=values.wins(round_.before(0).position))
    hidden = any(_is_hidden(position, dealer) for position in choices)
    rank = (dealer.referee.dictionary.rank(room.word) or 0) if room.word else 0
    reason = round_.outcome.reason if room.won else None
    points = (
        Points(Feat.WIN, room.won * (_WIN + _WIN_A_ROOM * level), level),
        Points(Feat.CALL, called * _CHOICE),
        Points(Feat.CHOICES, len(choices) * _CHOICE, len(choices)),
        Points(Feat.HIDDEN, (room.won and hidden) * _HIDDEN),
        Points(Feat.LENGTH, len(room.word) * _LETTER, len(room.word)),
        Points(Feat.RARITY, sum(rank >= each for each in RARITIES) * _RARITY, rank),
        Points(Feat.CAUGHT, (reason is Reason.BLUFF) * _SHOWDOWN),
        Points(Feat.ANSWERED, (reason is Reason.WRONG_CHALLENGE) * _SHOWDOWN),
    )
    return replace(room, points=tuple(each for each in points if each.amount), rank=rank)


def use_charm(engine: Engine, night: Night, charm: Charm, progress: Progress) -> Night:
    """Return the night after using a charm. Raises GhostError if the chalk finds nothing."""
    used = night.using(charm)
    if charm not in (Charm.CAT, Charm.CHALK):
        return used
    room, position = used.room, used.room.round.position
    dealer = _dealer(engine, night, room.door.rules, len(night.rooms), progress)
    if charm is Charm.CAT:
        return used.with_room(replace(room, cat_says_first=dealer.values.wins(position)))
    if not (chalked := _tempting_losses(position, dealer)[:_CHALKED]):
        raise GhostError(tr("The chalk finds nothing to mark here, so you keep it."))
    return used.with_room(replace(room, chalked=tuple(chalked)))


def _dealer(engine: Engine, night: Night, rules: Rules, room: int, progress: Progress) -> Dealer:
    """Letters from the middle of a word bring little to mind, so those deals are always gentle."""
    referee = engine.referee(words_of(night), rules, progress)
    return engine.dealer(referee, gentle=room in SHORT_ROOMS or rules.variant.both_ends)


def _deals(dealer: Dealer, seen: Counter[str], rng: Random) -> tuple[str, ...]:
    """Return new deals that each ask a real choice for every board, or none if there are few."""
    deals: list[str] = []
    for _ in range(_DEALS):
        met = seen + Counter(deals)
        deal = dealer.draw(met, rng, choices=dealer.referee.rules.boards)
        if not deal or deal in met:
            return ()
        deals.append(deal)
    return tuple(deals)


def _is_hidden(position: Position, dealer: Dealer) -> bool:
    """Return whether no winning letter heads for the commonest word of its board."""
    referee = dealer.referee
    return not any(
        wins and referee.word_for(move) == referee.word_for(position[board])
        for board, move, wins in dealer.values.moves(position)
    )


def _tempting_losses(position: Position, dealer: Dealer) -> list[Extend]:
    """Return the live moves that lose, those that complete no word and fit common ones first."""
    referee, values = dealer.referee, dealer.values
    rank = referee.vocabulary.rank_for
    losses = [
        move
        for move in referee.rules.moves(position, referee.letters)
        if rank(move.fragment) is not None
        if referee.ends_round(move.fragment)
        or values.wins(after(position, move.board, move.fragment))
    ]
    return sorted(losses, key=lambda m: (referee.ends_round(m.fragment), rank(m.fragment)))
