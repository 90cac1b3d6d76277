"""The reader's slow libraries, each imported when a file first needs it."""

from typing import Any


def chardet() -> Any:
    import chardet

    return chardet


def calamine() -> Any:
    import python_calamine

    return python_calamine


def zipfile() -> Any:
    import zipfile

    return zipfile


def spylls() -> Any:
    from spylls.hunspell import readers

    return readers
