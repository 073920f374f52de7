"""Running a doubtful statement so that nothing it does can cost marks.

Python cannot stop every statement, nor undo half of one. So the supervisor is told when one starts
and ends. If it hangs or ends the process, the supervisor loads the code anew without it.
"""

from collections.abc import Callable

from judge.supervisor import streams
from judge.supervisor.channel import channel
from judge.supervisor.wire import ATTEMPT, MAX_ABANDONED, Kind


class Attempts:
    def __init__(self, abandoned: tuple[int, ...]) -> None:
        self._abandoned = abandoned
        self._count = 0
        self._is_in_one = False

    def succeeds(self, run: Callable[[], None], must_keep_rules: bool) -> bool:
        if self._is_in_one:  # it imports a module, which has doubtful statements of its own
            return _succeeds(run)
        self._count += 1
        is_new = self._count > max(self._abandoned, default=0)  # the others have ended before
        if self._count in self._abandoned or (is_new and len(self._abandoned) >= MAX_ABANDONED):
            return False
        body = ATTEMPT.pack(self._count, must_keep_rules)
        with streams.muted():
            if is_new:
                channel.send(Kind.ATTEMPTING, body)
            self._is_in_one = True
            has_succeeded = _succeeds(run)
            self._is_in_one = False
            if is_new:
                channel.send(Kind.ATTEMPTED, body)
        return has_succeeded


def _succeeds(run: Callable[[], None]) -> bool:
    try:
        run()
    except BaseException:
        return False
    return True
