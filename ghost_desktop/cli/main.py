"""The entry point. It imports only what the chosen command needs, so that the window opens fast."""

import os
import sys
from collections.abc import Sequence

from ghost_desktop.cli import streams
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False) and len(sys.argv) > 1:  # this may be an import's child process
        import multiprocessing

        multiprocessing.freeze_support()
    # Ghost does no linear algebra, and starting the threads for it slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    streams.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        streams.flush()
    except GhostError as error:
        streams.tell(f"ghost-desktop: {error}")
        return BAD_INPUT
    except MemoryError:
        streams.tell("ghost-desktop: There is not enough memory for this word list.")
        return BAD_INPUT
    except (streams.OutputClosed, EOFError):
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _run(argv: Sequence[str]) -> int:
    if not argv:
        return _open_window(None, AS_IT_IS)
    from ghost_desktop.cli.arguments import parse

    options = parse(argv)
    if options is None:
        return 0
    match options.command:
        case "solve":
            from ghost_desktop.cli.solve import run
        case "play":
            from ghost_desktop.cli.play import run
        case "words":
            from ghost_desktop.cli.words import run
        case "define":
            from ghost_desktop.cli.define import run
        case _:
            return (
                _self_test()
                if options.self_test
                else _open_window(options.dictionary, options.reading)
            )
    run(options)
    return 0


def _open_window(dictionary: str | None, reading: ReadOptions) -> int:
    from ghost_desktop.ui.app import run_window

    return run_window(dictionary, reading)


def _self_test() -> int:
    from ghost_desktop.ui.self_test import run_self_test

    return run_self_test()
