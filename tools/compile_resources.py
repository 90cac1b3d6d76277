"""Brings resources/compiled up to date: `python -m tools.compile_resources`."""

from tools.compile_messages import compile_messages_if_stale
from tools.compile_tries import compile_tries_if_stale
from tools.glosses import compile_glosses_if_stale


def compile_if_stale() -> None:
    """Compile the tries, the definitions and the messages, unless they are current."""
    compile_tries_if_stale()
    compile_glosses_if_stale()
    compile_messages_if_stale()


if __name__ == "__main__":
    compile_if_stale()
