"""Threads that outlive a fault, such as a database that is away for a moment."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator

from django.db import Error as DatabaseFault
from django.db import connection

from judge.errors import JudgeError

log = logging.getLogger(__name__)


@contextlib.contextmanager
def logging_faults() -> Iterator[None]:
    try:
        yield
    except (DatabaseFault, JudgeError) as error:
        log.error("%s", error)
        connection.close()
    except Exception:
        log.exception("This is a fault in the judge.")


def repeat(step: Callable[[], object], seconds: float, until: threading.Event) -> None:
    """Take `step` now and after each pause, in a thread of its own."""

    def loop() -> None:
        while not until.is_set():
            with logging_faults():
                step()
            until.wait(seconds)

    threading.Thread(target=loop, daemon=True).start()
