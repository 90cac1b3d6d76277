"""Every test gets an empty home folder, an offscreen Qt and repeatable Hypothesis runs."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support import dictionary_of
from tools.compile_resources import compile_if_stale

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["GHOST_DESKTOP_SILENT"] = "1"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_sessionstart():
    compile_if_stale()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("GHOST_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def reference_data():
    """The folder of third-party lists that are read in place and never committed."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference lists are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def enable(reference_data):
    """The dictionary of the Optimal Ghost puzzle."""
    return dictionary_of((reference_data / "WORD.LST").read_text().split())
