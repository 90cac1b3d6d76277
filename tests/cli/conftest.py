import io
import json
from typing import NamedTuple

import pytest

from ghost_desktop.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def ghost(capsys, monkeypatch):
    """Runs the command line in this process. Each of `typed` is a line of standard input."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return Run(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def listing(tmp_path):
    """The options that choose a file of these words."""

    def write(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words.split()) + "\n", encoding="utf-8")
        return "--dictionary", str(path)

    return write
