"""What the Night page says of doors, charms, points and results."""

from ghost_desktop.engine.night import RARITIES
from ghost_desktop.game.doors import Door, HouseRule
from ghost_desktop.game.ladder import ROOM_NAMES
from ghost_desktop.game.narration import outcome_sentence
from ghost_desktop.game.night import ROOMS, Charm, Feat, Night, Points, Room
from ghost_desktop.game.night_code import SCORE_SIGN
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import mark, tr, trn

CHARMS = {
    Charm.CHALK: (mark("Chalk"), mark("On your turn, marks up to two losing letters.")),
    Charm.HOURGLASS: (mark("Hourglass"), mark("Takes your last move back, even one that lost.")),
    Charm.CARDS: (mark("Cards"), mark("On your turn, throws in the round and deals again.")),
    Charm.MATCH: (mark("Matchstick"), mark("Relights a candle that has gone out, even the last.")),
    Charm.CAT: (mark("Black cat"), mark("Before you choose who starts, tells you which wins.")),
    Charm.COIN: (mark("Coin"), mark("Use it before you choose who starts, for double points.")),
}
"""The name of each, and what it does."""
_FEATS = {
    Feat.WIN: mark("Won in room {count}"),
    Feat.CALL: mark("Chose rightly who starts"),
    Feat.HIDDEN: mark("Won by avoiding the obvious word"),
    Feat.LENGTH: mark("The ghost's {count}-letter word"),
    Feat.CAUGHT: mark("Caught a bluff"),
    Feat.ANSWERED: mark("Met a challenge"),
}
_RARE = (mark("An uncommon word"), mark("A rare word"), mark("A very rare word"))


def room_title(number: int) -> str:
    return tr("Room {number}: {name}", number=number, name=tr(ROOM_NAMES[number - 1]))


def times(tenths: int) -> str:
    return tr("×\u00a0{factor:.1f}", factor=tenths / 10)


def points_text(count: int) -> str:
    return trn("{count:,} point", "{count:,} points", count)


def house_rule(rule: HouseRule, door: Door, clocks: bool) -> tuple[str, str]:
    """Return the rule's name, and a line that says what it means behind this door."""
    rules = door.rules
    match rule:
        case HouseRule.LONG_WORDS:
            line = tr("Only words of {n} letters or more count.", n=rules.min_length)
            return tr("Long words"), line
        case HouseRule.BOARDED_UP if len(rules.without) == 1:
            letter = Alphabet().capital(rules.without)
            return tr("Boarded up"), tr("Every word with {letter} is out.", letter=letter)
        case HouseRule.BOARDED_UP:
            one, other = map(Alphabet().capital, rules.without)
            line = tr("Every word with {one} or {other} is out.", one=one, other=other)
            return tr("Boarded up"), line
        case HouseRule.BOTH_ENDS:
            return tr("Both ends"), rules.variant.summary
        case HouseRule.BOARDS if rules.boards == 2:
            return tr("Twins"), tr("Two boards. A word on either loses.")
        case HouseRule.BOARDS:
            return tr("Triplets"), tr("Three boards. A word on any loses.")
        case HouseRule.CLOCK if clocks:
            return tr("The clock"), tr("{n} seconds a move, or you lose.", n=door.clock)
        case HouseRule.CLOCK:
            return tr("The clock"), tr("It has stopped. Take your time.")
        case HouseRule.NO_BLUFFS:
            return tr("No bluffs"), tr("A letter that fits no word loses.")


def rule_lines(door: Door, clocks: bool) -> list[str]:
    told = (house_rule(rule, door, clocks) for rule in door.house_rules)
    return [tr("{name}: {line}", name=name, line=line) for name, line in told]


def reason(points: Points) -> str:
    if points.feat is Feat.CHOICES:
        return trn("Picked a winning letter", "Picked {count} winning letters", points.count)
    if points.feat is Feat.RARITY:
        return tr(_RARE[sum(points.count >= rank for rank in RARITIES[1:])])
    return tr(_FEATS[points.feat], count=points.count)


def sum_line(room: Room) -> str:
    """Return the sum that gives a room's score, such as 180 × 1.5 = 270 points."""
    coin = [tr("×\u00a02 (Coin)")] * (Charm.COIN in room.charms)
    earned = sum(points.amount for points in room.points or ())
    return " ".join([str(earned), times(room.door.tenths), *coin, "=", points_text(room.score)])


def room_line(number: int, room: Room, best: bool) -> str:
    names = (house_rule(rule, room.door, True)[0] for rule in room.door.house_rules)
    head = [room_title(number), ", ".join(names), points_text(room.score)]
    if best:
        head.append(tr("Best room"))
    return f"{'✓' if room.won else '✗'} {'  ·  '.join(head)}\n{outcome_sentence(room.round)}"


def charm_news(room: Room) -> str:
    """Say what the charms have done in this position, if anything."""
    doubled = Charm.COIN in room.charms and room.round.awaits_call and not room.round.outcome
    coin = tr("The coin doubles this room's points.") if doubled else ""
    return f"{_advice(room)} {coin}".strip()


def _advice(room: Room) -> str:
    """Say what the chalk or the cat has told. The keys show the chalk for only one end."""
    setup = room.round.setup
    if room.chalked and setup.rules.variant.both_ends:
        start = mark("Chalk: {letter} at the start loses.")
        end = mark("Chalk: {letter} at the end loses.")
        return " ".join(
            tr(start if move.way.front else end, letter=setup.capital(move.letter))
            for move in room.chalked
        )
    if room.chalked:
        marked = ", ".join(setup.capital(move.fragment) for move in room.chalked)
        return tr("The chalk marks what would lose: {fragments}.", fragments=marked)
    if room.cat_says_first is None:
        return ""
    if room.cat_says_first:
        return tr("The cat rubs against your leg: you should start.")
    return tr("The cat stares at the ghost: let it start.")


def ending(night: Night) -> str:
    if night.dawn:
        return tr("Dawn!")
    return tr("You slipped away") if night.given_up else tr("The last candle is out")


def bonus_line(night: Night) -> str:
    if not night.dawn:
        return ""
    return trn(
        "+{bonus} for the candle still lit.",
        "+{bonus} for {count} candles still lit.",
        night.candles,
        bonus=night.dawn_bonus,
    )


def against_friend(night: Night) -> str:
    if night.to_beat is None:
        return ""
    if night.score == night.to_beat:
        return tr("You tied with your friend.")
    if night.score > night.to_beat:
        return tr("You beat your friend's {score:,}!", score=night.to_beat)
    return tr("Your friend's {score:,} still stands.", score=night.to_beat)


def against_best(night: Night, best: Night | None) -> str:
    if night == best:
        return tr("This is your best night yet.")
    return tr("Your best is {score:,}.", score=best.score) if best else ""


def shared(night: Night) -> str:
    """Return the text for the clipboard. It names no letter or word."""
    title = mark("Ghost night {code} (practice)") if night.practice else mark("Ghost night {code}")
    squares = "".join("🟩" if room.won else "🟥" for room in night.rooms).ljust(ROOMS, "⬛")
    lines = (tr(title, code=night.code), squares + "🌅" * night.dawn, f"{SCORE_SIGN} {night.score}")
    return "\n".join(lines)
