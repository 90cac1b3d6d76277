"""Compiles each language's catalogue of messages into the form that the game loads."""

from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ghost_desktop import messages, paths
from ghost_desktop.files import write_whole


def compile_messages_if_stale() -> None:
    """Bring the .mo files in resources/compiled up to date. A fuzzy message is left in English."""
    for source in paths.resource("messages").glob("*.po"):
        compiled = BytesIO()
        with source.open("rb") as file:
            write_mo(compiled, read_po(file, abort_invalid=True))
        target = messages.compiled_catalogue(source.stem)
        if not target.is_file() or target.read_bytes() != compiled.getvalue():
            write_whole(target, [compiled.getvalue()])
