"""Progress bars on standard error, where that is a terminal."""

import contextlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn


@contextlib.contextmanager
def steps() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function that takes what is being done, the steps done and the steps in all."""
    from rich.progress import TimeElapsedColumn

    with _bar(TimeElapsedColumn()) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )


@contextlib.contextmanager
def counting(doing: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call whenever one more item is done."""
    from rich.progress import MofNCompleteColumn, TimeRemainingColumn

    with _bar(MofNCompleteColumn(), TimeRemainingColumn()) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda: bar.advance(task)


def _bar(*columns: "ProgressColumn") -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    console = Console(stderr=True)
    return Progress(
        "{task.description}",
        BarColumn(),
        *columns,
        console=console,
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
