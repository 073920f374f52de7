"""Running a doubtful statement so that nothing it does can cost marks.

Python cannot stop every statement, nor undo half of one. So the supervisor is told when one starts
and ends. If it hangs or ends the process, the supervisor loads the code anew without it.
"""

from collections.abc import Callable

from judge.supervisor import streams
from judge.supervisor.channel import channel
from judge.supervisor.wire import ATTEMPT, MAX_ABANDONED, Kind

_MAX_ABANDONED_FOR_TRIALS = 2  # so that failing tests leave some restarts for other statements


class Attempts:
    def __init__(self, abandoned: tuple[int, ...]) -> None:
        self._abandoned = abandoned
        self._count = 0
        self._is_in_one = False

    def succeeds(self, run: Callable[[], None], must_keep_rules: bool, must_finish: bool) -> bool:
        """If one that must finish fails, the process ends, and so nothing of it remains."""
        if self._is_in_one:  # it imports a module, which has doubtful statements of its own
            return _succeeds(run)
        self._count += 1
        earlier = sum(number < self._count for number in self._abandoned)
        most = _MAX_ABANDONED_FOR_TRIALS if must_finish else MAX_ABANDONED
        if self._count in self._abandoned or earlier >= most:
            return False
        body = ATTEMPT.pack(self._count, must_keep_rules)
        with streams.muted():
            channel.send(Kind.ATTEMPTING, body)
            self._is_in_one = True
            has_succeeded = _succeeds(run)
            self._is_in_one = False
            if must_finish and not has_succeeded:
                channel.finish(Kind.RAISED, b"")
            channel.send(Kind.ATTEMPTED, body)
        return has_succeeded


def _succeeds(run: Callable[[], None]) -> bool:
    try:
        run()
    except BaseException:
        return False
    return True
