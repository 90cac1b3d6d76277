"""Writes the template that a translator starts from: every message that a player can read.

Usage: python -m tools.messages messages.pot
"""

import argparse
import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from ghost_desktop import __version__

ROOT = Path(__file__).parents[1]

_MESSAGE_ARGUMENTS = {
    "tr": (0,),
    "trn": (0, 1),
    "trc": (1,),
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
    catalogue = Catalog(project="Ghost", version=__version__, header_comment="# Ghost's messages.")

    def add(texts: list[str], context: str | None, path: Path, line: int = 0) -> None:
        location = path.relative_to(root).as_posix(), line
        key = texts[0] if len(texts) == 1 else tuple(texts)
        message = catalogue.add(key, locations=[location], context=context)
        message.flags.discard("python-format")  # Babel takes the % in “50% of” for a field.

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


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path, help="the .pot file to write")
    path = parser.parse_args(argv).template
    catalogue = extract()
    with path.open("wb") as file:
        write_po(file, catalogue, sort_by_file=True)
    print(f"Wrote {len(catalogue):,} messages to {path}.")


if __name__ == "__main__":
    main()
