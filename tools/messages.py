"""Brings the catalogues in resources/messages up to date with the source, and checks them.

Usage: python -m tools.messages [NEW_LANGUAGE]
"""

import argparse
import ast
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from ghost_desktop.messages import OWN_LANGUAGE

ROOT = Path(__file__).parents[1]
CATALOGUES = ROOT / "resources" / "messages"

_MESSAGE_ARGUMENTS = {
    "tr": (0,),
    "trn": (0, 1),
    "trc": (1,),
    "in_own_language": (1,),
    "mark": (0,),
    "markn": (0, 0),
    "about": (1,),
    "about_seat": (0,),
}
"""For each function, where its message is or, if there are two, its singular and its plural."""


class MessageCall(NamedTuple):
    """A call that translates or marks a message."""

    function: str
    node: ast.Call
    forms: list[ast.expr]
    """The message, or its singular and its plural."""

    @property
    def texts(self) -> list[str]:
        """The forms' texts. It is empty if the message comes from a table, which marks it."""
        texts = [text for form in self.forms if (text := _literal(form))]
        return texts if len(texts) == len(self.forms) else []

    @property
    def contexts(self) -> list[str | None]:
        """Every context under which the message is looked up. None is the plain one."""
        if self.function == "trc":
            return [_literal(self.node.args[0])]
        if self.function == "in_own_language":
            return [OWN_LANGUAGE]
        return [None, "you"] if self.function in ("about", "about_seat") else [None]


def message_calls(tree: ast.AST) -> Iterator[MessageCall]:
    """Find the calls in a syntax tree, where none can hide in an f-string or in another call."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                places = _MESSAGE_ARGUMENTS.get(name)
                if places and len(node.args) > max(places):
                    yield MessageCall(name, node, [node.args[place] for place in places])


def extract(root: Path = ROOT) -> Catalog:
    """Collect the messages in the source, and each voice's lines under the voice's name."""
    catalogue = Catalog()

    def add(texts: list[str], context: str | None, path: Path, line: int = 0) -> None:
        location = path.relative_to(root).as_posix(), line
        key = texts[0] if len(texts) == 1 else tuple(texts)
        catalogue.add(key, locations=[location], context=context)

    for path in sorted((root / "ghost_desktop").rglob("*.py")):
        for call in message_calls(ast.parse(path.read_bytes())):
            for context in call.contexts if call.texts else ():
                add(call.texts, context, path, call.node.lineno)
    for path in sorted((root / "resources" / "voices").glob("*.json")):
        for lines in json.loads(path.read_bytes()).values():
            for line in lines:
                add([line], path.stem, path)
    return catalogue


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """Give a language's catalogue exactly the template's messages. It is made if it is new."""
    if not path.exists():
        with path.open("wb") as file:
            write_po(file, Catalog(locale=path.stem, project="Ghost", fuzzy=False))
    header = path.read_text(encoding="utf-8").partition("\n\n")[0].rstrip()
    old, new = read_catalogue(path), Catalog()
    new.mime_headers = old.mime_headers
    for message in sorted(filter(_is_text, template), key=_place):
        kept = old.get(message.id, message.context) or Message("")
        is_same_kind = message.pluralizable == kept.pluralizable
        added = new.add(
            message.id,
            kept.string if is_same_kind else None,
            context=message.context,
            user_comments=kept.user_comments,
        )
        added.flags = kept.flags & {"fuzzy"}
    with path.open("wb") as file:
        file.write(f"{header}\n\n".encode())
        write_po(file, new, width=0, omit_header=True)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Name each message that a catalogue lacks, or whose fields differ from the English."""
    for message in filter(_is_text, template):
        found = catalogue.get(message.id, message.context)
        label = f"{message.context or ''}: {_forms(message.id)[0]}".removeprefix(": ")
        forms = _forms(found.string) if found and not found.fuzzy else []
        wanted = catalogue.num_plurals if message.pluralizable else 1
        if len(forms) != wanted or not all(forms):
            yield f"missing: {label}"
            continue
        fields = _fields(_forms(message.id)[-1])
        # A form may leave out what its grammar says already: the number one, or “you”.
        implied = (
            {"count"} if message.pluralizable else {"name"} if message.context == "you" else ()
        )
        needed = {field for field in fields if field[0] not in implied}
        if not all(needed <= _fields(form) <= fields for form in forms):
            yield f"other fields: {label}"


def _is_text(message: Message) -> bool:
    """Whether it is not the catalogue's header."""
    return bool(message.id)


def _place(message: Message) -> tuple[str, str]:
    """An order that does not change when code moves, and keeps each voice together."""
    return message.context or "", _forms(message.id)[0]


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fields(text: str) -> set[tuple[str, str | None]]:
    """Each field's name and format. Unbalanced braces give a field that no message has."""
    try:
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {("{", None)}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="?", help="the code of a language to start, such as fr")
    new, template = parser.parse_args(argv).new, extract()
    started = [CATALOGUES / f"{new}.po"] if new else []
    for path in sorted({*CATALOGUES.glob("*.po"), *started}):
        update(path, template)
        found = list(faults(read_catalogue(path), template))
        print(*found, f"{path.name}: {len(found):,} of {len(template):,} need work.", sep="\n")


if __name__ == "__main__":
    main()
