"""How a long job reports progress and gets cancelled."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called now and then with the share done, 0 to 1. It raises Cancelled to stop the job."""


class Cancelled(Exception):
    """The job's result is no longer wanted."""


def no_progress(done: float) -> None:
    """The Progress of a job that nobody watches."""
