import threading
from contextlib import contextmanager

import pytest

from tests.support import PEOPLE
from tools.driver import Driver


@pytest.fixture
def launch(qtbot):
    """Opens windows on the test's home folder, and closes them afterwards."""
    drivers = []

    def open_window(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        if not driver.parts.worker.closed:
            driver.close()


@pytest.fixture
def duel(launch):
    """A new player's window."""
    driver = launch()
    driver.settle()
    return driver


@pytest.fixture
def pair(duel):
    """Ann and Bob at one keyboard."""
    duel.start(PEOPLE)
    return duel


@pytest.fixture
def word_file(tmp_path):
    def write(words, name="words.txt"):
        path = tmp_path / name
        path.write_text("\n".join(words.split()) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture
def stalled():
    """Keeps a window's worker busy while the block runs."""

    @contextmanager
    def stall(driver):
        gate = threading.Event()
        driver.parts.worker.submit(gate.wait)
        try:
            yield
        finally:
            gate.set()

    return stall
