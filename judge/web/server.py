"""The site's process: a web server, and either sandboxes or a line to the workers."""

import contextlib
import os
import signal
import socket
import threading
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse
from django.utils import timezone
from waitress.server import create_server
from whitenoise import WhiteNoise

from judge.errors import JudgeError
from judge.grading.submission import MAX_FILE_BYTES
from judge.sandbox.choose import open_sandbox
from judge.text import count
from judge.web.access import Access
from judge.web.accounts import throttle
from judge.web.background import repeat
from judge.web.models import State, SubmissionRecord
from judge.web.options import Options
from judge.web.problem_cache import problem_cache
from judge.web.queue import table, waiting
from judge.web.queue.worker import Worker
from judge.web.served import record_problems
from judge.web.startup import LOOPBACK

_THREADS_FOR_PAGES = 32
_MAX_CONNECTIONS = 2000
_RUNS_KEPT = timedelta(days=1)
_EXPIRY_SECONDS = 3600


def run_server(options: Options) -> None:
    offer = count(len(problem_cache().entries()), "problem")
    stopping = threading.Event()
    with _listen(options) as listener, contextlib.ExitStack() as stack:
        stack.callback(stopping.set)
        record_problems()  # before any page, for folders that were renamed meanwhile
        judged_by = _start_judging(options, stack, stopping)
        for step in (record_problems, table.follow_edits, table.retry_failed):
            repeat(step, 1, stopping)
        repeat(_delete_expired, _EXPIRY_SECONDS, stopping)
        server = _web_server(options, listener)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _stop)
        host = f"[{options.host}]" if ":" in options.host else options.host
        print(f"Serving {offer} at http://{host}:{listener.getsockname()[1]}/")
        print(f"Judged by {judged_by}. Data is in {options.data_place}.")
        if shown := problem_cache().own_names() - Access(AnonymousUser()).hidden_problems:
            own = count(len(shown), "problem")
            print(f"Any visitor sees {own} of your own. Keep exams in --private-problems.")
        if options.host not in LOOPBACK and not options.is_https:
            print("Passwords cross the network unencrypted. Use a TLS proxy and --url https://...")
        print("`judge account NAME --instructor` makes an instructor. Ctrl-C stops.", flush=True)
        server.run()


def _listen(options: Options) -> socket.socket:
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        return socket.create_server((options.host, options.port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "No such host"
        raise JudgeError(
            f"Cannot listen on {options.host}, port {options.port}: {cause}. "
            "Choose another --port or --host."
        ) from error


def _start_judging(options: Options, stack: contextlib.ExitStack, until: threading.Event) -> str:
    if options.broker_url:
        from judge.web.queue.cluster import Notifier

        table.queued.connect(Notifier(options, until).notify, weak=False)
        repeat(waiting.collect, 0.02, until)
        return "`judge worker` processes"
    sandbox = stack.enter_context(open_sandbox(options.sandbox))
    worker = stack.enter_context(Worker(sandbox, options.jobs))
    table.queued.connect(worker.wake)
    repeat(waiting.collect, 0.5, until)  # only a fallback: the worker hands its verdicts over
    return worker.description


def _web_server(options: Options, listener: socket.socket) -> Any:
    reverse("catalogue")  # imports the views now, rather than during the first request
    _allow_many_files()
    behind_proxy: dict[str, Any] = {
        "url_scheme": "https",
        "trusted_proxy": options.proxy,
        "trusted_proxy_headers": {"x-forwarded-for"},
    }
    return create_server(
        WhiteNoise(WSGIHandler(), root=settings.STATIC_ROOT, prefix=settings.STATIC_URL),
        sockets=[listener],
        threads=waiting.MAX_WAITING + _THREADS_FOR_PAGES,
        connection_limit=_MAX_CONNECTIONS,
        channel_timeout=30,
        asyncore_use_poll=True,
        max_request_body_size=MAX_FILE_BYTES + settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        ident="mljudge",
        **(behind_proxy if options.is_https else {}),
    )


def _allow_many_files() -> None:
    """The usual soft limit, 256 or 1,024, is less than a class's connections."""
    with contextlib.suppress(ImportError, ValueError):  # Windows, or a lower hard limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * _MAX_CONNECTIONS), hard))


def _stop(*_: object) -> None:
    waiting.end_all()
    raise SystemExit  # waitress takes this as the sign to finish its requests and return


def _delete_expired() -> None:
    old = SubmissionRecord.objects.filter(state=State.DONE, created__lt=timezone.now() - _RUNS_KEPT)
    old.exclude(scope="all").delete()
    throttle.forget_old_attempts()
    SessionStore.clear_expired()
