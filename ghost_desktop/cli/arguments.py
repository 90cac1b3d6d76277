"""The subcommands and their options. docs/command-line.md describes them."""

import argparse
import codecs
from collections.abc import Sequence
from typing import NoReturn

from ghost_desktop import __version__
from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.read_options import AS_IT_IS, EVERY_COLUMN, ReadOptions

_DICTIONARY_HELP = (
    "everyday (default), complete, everyday-es, the name of an imported list, or a file's path"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GhostError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace | None:
    """The options, or None if --help or --version has been answered."""
    parser = _Parser(
        prog="ghost-desktop",
        description="The word game Ghost. With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_list(parser)
    parser.set_defaults(dictionary=None)
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="play a round in the window, with a temporary data folder, and exit",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary, add_options in (
        ("solve", "analyse a position for two players", _add_solve),
        ("play", "play against the computer in the terminal", _add_play),
        ("words", "print the dictionary's words, most familiar first", _add_rules),
        ("define", "print what words mean", _add_define),
    ):
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        _add_list(command)
        add_options(command)
    try:
        options = parser.parse_args(argv)
    except SystemExit:
        return None
    if options.self_test and options.command:
        parser.error(f"--self-test cannot be combined with {options.command}")
    given = {name: getattr(options, name) for name in ReadOptions._fields if name in options}
    options.reading = ReadOptions(**given)
    if options.reading != AS_IT_IS and options.dictionary is None:
        parser.error(f"--{next(iter(given)).replace('_', '-')} needs --dictionary FILE")
    if "language" in given and "letters" in given:
        parser.error("--letters cannot be combined with --language, which decides the letters")
    return options


def _add_list(parser: argparse.ArgumentParser) -> None:
    # Without defaults, an option that comes before the command is kept.
    add = parser.add_argument_group(
        "the word list", argument_default=argparse.SUPPRESS
    ).add_argument
    add("--dictionary", metavar="LIST", help=_DICTIONARY_HELP)
    add(
        "--language",
        type=str.lower,
        choices=sorted(LANGUAGES),
        metavar="CODE",
        help=f"a file's language: {', '.join(sorted(LANGUAGES))}",
    )
    add("--encoding", type=_encoding, metavar="NAME", help="a file's encoding, such as cp1250")
    add("--column", type=_column, metavar="N", help="the column of words, from 1, or all")
    add("--part", "--sheet", metavar="NAME", help="the sheet or spelling dictionary to read")
    add(
        "--header", action=argparse.BooleanOptionalAction, help="whether the first row is a heading"
    )
    add("--keep-capitalised", action="store_true", help="do not take a capital to mark a name")
    add("--letters", help="the extra letters that get buttons, in a list with no language")


def _encoding(name: str) -> str:
    try:
        b"words".decode(name, "replace")
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError(f"there is no text encoding named {name!r}") from error
    return codecs.lookup(name).name


def _column(number: str) -> int:
    if number == "all":
        return EVERY_COLUMN
    if not number.isdecimal() or int(number) < 1:
        raise argparse.ArgumentTypeError(f"columns are numbered from 1, not {number!r}")
    return int(number) - 1


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--min-length",
        type=int,
        default=Rules().min_length,
        metavar="3..6",
        help="the length of the shortest word that counts (default %(default)s)",
    )
    _add_choice(parser, "--variant", [each.value for each in Variant], "where letters may go")
    parser.add_argument(
        "--without",
        default="",
        metavar="LETTERS",
        help="leave out these letters, and every word that has one",
    )


def _add_choice(parser: argparse.ArgumentParser, flag: str, choices: list[str], about: str) -> None:
    """Add an option whose default is the first of its choices."""
    about += " (default %(default)s)"
    parser.add_argument(flag, choices=choices, default=choices[0], help=about)


def _add_solve(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "fragment",
        nargs="?",
        default="",
        metavar="FRAGMENT",
        help="the letters so far, if any; several boards are joined by spaces",
    )
    _add_rules(parser)
    add("--json", action="store_true", help="print one JSON object")
    add("--endings", action="store_true", help="list every word that best play can end on")
    add("--positions", action="store_true", help="count the positions that play can reach")


def _add_play(parser: argparse.ArgumentParser) -> None:
    _add_rules(parser)
    add = parser.add_argument
    add(
        "--level",
        type=int,
        default=Skill().level,
        metavar="1..10",
        help="the computer's level; 10 is perfect (default %(default)s)",
    )
    add("--vocabulary", type=int, metavar="N", help="how many words it knows, whatever its level")
    add("--mistake-rate", type=float, metavar="0..1", help="how often it slips, whatever its level")
    first = "who moves first in the first round; with call, you choose after every deal"
    _add_choice(parser, "--first", ["human", "computer", "call"], first)
    openings = "whether each round starts empty or from a dealt fragment"
    _add_choice(parser, "--openings", ["free", "dealt"], openings)
    add(
        "--boards",
        type=int,
        default=1,
        metavar="1..3",
        help="how many fragments are in play (default %(default)s)",
    )
    add("--no-bluffs", action="store_true", help="a letter that fits no word loses at once")
    add("--seed", type=int, metavar="N", help="make the computer's choices repeatable")
    add("--rounds", type=int, default=1, metavar="N", help="how many rounds (default %(default)s)")
    add("--json", action="store_true", help="print one JSON event a line, for a program to play")


def _add_define(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="a word to look up")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
