"""Workers on other hosts. A Celery task says only "there is work": the database says which."""

import contextlib
import logging
import queue
import threading
import warnings
from urllib.parse import parse_qsl, urlencode, urlsplit

from celery import Celery, signals
from celery.exceptions import CPendingDeprecationWarning
from kombu.common import Broadcast
from kombu.exceptions import OperationalError

from judge.sandbox.choose import open_sandbox
from judge.web.background import repeat
from judge.web.options import Options
from judge.web.problem_cache import problem_cache
from judge.web.queue.worker import Worker

_QUEUE = "mljudge"
_WAKE_UPS = Broadcast(_QUEUE)
_TASK = "mljudge.work"
_MAX_UNSENT = 256
_TLS_CHECKS = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}

log = logging.getLogger(__name__)


class Notifier:
    """Wakes the workers from a thread of its own, so that a dead broker delays no request."""

    def __init__(self, options: Options, until: threading.Event) -> None:
        self._app = _celery(options)
        self._unsent: queue.Queue[None] = queue.Queue(_MAX_UNSENT)
        self._is_broker_up = True
        repeat(self._send, 0, until)

    def notify(self, **_: object) -> None:
        with contextlib.suppress(queue.Full):
            self._unsent.put_nowait(None)

    def _send(self) -> None:
        self._unsent.get()
        try:
            # Celery does not declare a broadcast's exchange, and Redis would then drop the task.
            self._app.send_task(
                _TASK, ignore_result=True, retry=False, declare=[_WAKE_UPS.exchange]
            )
            self._is_broker_up = True
        except OperationalError as error:
            if self._is_broker_up:
                log.warning("The broker is away, so workers find work more slowly: %s", error)
            self._is_broker_up = False


def run_worker(options: Options) -> None:
    problem_cache()
    app = _celery(options)
    warnings.filterwarnings("ignore", category=CPendingDeprecationWarning)
    with open_sandbox(options.sandbox) as sandbox, Worker(sandbox, options.jobs) as worker:

        @app.task(name=_TASK)
        def work() -> None:
            worker.wake()

        signals.worker_shutting_down.connect(lambda **_: worker.stop(), weak=False)
        signals.setup_logging.connect(lambda **_: None, weak=False)  # keeps Django's set-up
        print(f"Judging in {worker.description}. Ctrl-C stops.", flush=True)
        app.Worker(
            pool="solo",
            quiet=True,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        ).start()


def _celery(options: Options) -> Celery:
    app = Celery("mljudge", broker=_checking_certificates(options.broker_url), fixups=[])
    app.conf.update(
        task_default_queue=_QUEUE,
        task_ignore_result=True,
        # Every worker gets every task, so a busy one cannot keep it from an idle one. Prefetch
        # limits would do that too, but one acknowledgement lost with the broker deafens a worker.
        task_queues=[_WAKE_UPS],
        worker_prefetch_multiplier=0,
        worker_enable_remote_control=False,
        worker_redirect_stdouts=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"socket_connect_timeout": 5, "socket_keepalive": True},
    )
    return app


def _checking_certificates(broker_url: str) -> str:
    """Celery's default is to trust any server. Its settings give way to any `ssl_` in the URL."""
    parts = urlsplit(broker_url)
    if parts.scheme != "rediss":
        return broker_url
    return parts._replace(query=urlencode(_TLS_CHECKS | dict(parse_qsl(parts.query)))).geturl()
