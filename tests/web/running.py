"""Real `judge serve` and `judge worker` processes, and a student's HTTP client."""

import contextlib
import csv
import http.client
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from judge.bundled_files import PROBLEMS

ROOT = Path(__file__).parents[2]
PASSWORD = "correct horse battery"
RIGHT = (PROBLEMS / "micro_f1/reference.py").read_text()
MACRO = (ROOT / "tests/submissions/micro_f1/wrong_answer/macro_f1.py").read_text()


def solution(*lines):
    return "def f1_micro(y_true, y_pred):\n" + "".join(f"    {line}\n" for line in lines)


def slow(seconds):
    """A right solution that sleeps once, as it is loaded."""
    return f"import time\ndef nap(f):\n    time.sleep({seconds})\n    return f\n@nap\n{RIGHT}"


def copy_problem(folder, name="micro_f1"):
    return shutil.copytree(PROBLEMS / "micro_f1", folder / name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def query(data, sql):
    with contextlib.closing(sqlite3.connect(data / "site.sqlite3")) as database, database:
        return [row[0] for row in database.execute(sql)]


def environment(extra):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("JUDGE_")}
    return inherited | extra


class Process:
    """A program that is ready once it has written `ready`. It can be killed and started again."""

    def __init__(self, command, ready, **options):
        self.command, self._ready, self._options = list(map(str, command)), ready, options
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed on exit)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        with self._log:
            try:
                self.stop()
            finally:
                self.kill()

    @property
    def log(self):
        return os.pread(self._log.fileno(), 1 << 20, 0).decode()

    def start(self):
        self._log.truncate(0)
        self.process = subprocess.Popen(
            self.command, stdout=self._log, stderr=self._log, **self._options
        )
        eventually(lambda: self._ready in self.log or self.process.poll() is not None)
        assert self.process.poll() is None, self.log

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()


def judge_process(*arguments, env=None):
    command = [sys.executable, "-m", "judge", *arguments]
    return Process(command, "Ctrl-C stops", env=environment(env or {}))


class Site:
    def __init__(self, data, *options, env=None):
        self.data, self.env, self.port = data, env or {}, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = judge_process("serve", "--data", data, "--port", self.port, *options, env=env)
        self._sessions = []
        self._enrolled = 0

    def __enter__(self):
        self.server.__enter__()
        return self

    def __exit__(self, *_):
        self.server.__exit__()

    def enrol(self, names):
        """Logged-in clients, made in the database: signing up costs a slow hash for each."""
        command = [sys.executable, "-m", "tests.web.enrol", self.data, *names]
        keys = subprocess.check_output(command, cwd=ROOT, env=environment(self.env), text=True)
        return [Client(self.port, *pair) for pair in zip(names, keys.split(), strict=True)]

    def students(self, number):
        """Students who have done nothing yet."""
        if len(self._sessions) < number:
            first, self._enrolled = self._enrolled, self._enrolled + max(number, 60)
            self._sessions += self.enrol([f"student{n:03}" for n in range(first, self._enrolled)])
        return [self._sessions.pop(0) for _ in range(number)]

    def student(self):
        return self.students(1)[0]

    def visitor(self):
        return Client(self.port)


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


class Client:
    def __init__(self, port, name="", session=""):
        self.port, self.name = port, name
        self.cookies = {"judge_csrf": "x" * 32} | ({"judge_session": session} if session else {})

    @contextlib.contextmanager
    def _open(self, path, form=None, headers=None):
        sent = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies["judge_csrf"],
            "Content-Type": "application/x-www-form-urlencoded",
        }
        method = "GET" if form is None else "POST"
        body = urlencode(form, doseq=True).encode() if isinstance(form, dict) else form
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        with contextlib.closing(connection):
            connection.request(method, path, body, sent | (headers or {}))
            with connection.getresponse() as response:
                for header in response.headers.get_all("Set-Cookie", ()):
                    self.cookies |= {key: each.value for key, each in SimpleCookie(header).items()}
                yield response

    def request(self, path, form=None, headers=None):
        with self._open(path, form, headers) as response:
            return Response(response.status, response.headers, response.read().decode())

    def upload(self, path, content, name="file.txt"):
        head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        content = content.encode() if isinstance(content, str) else content
        headers = {"Content-Type": "multipart/form-data; boundary=edge"}
        return self.request(path, head.encode() + content + b"\r\n--edge--\r\n", headers)

    def page(self, path):
        response = self.request(path, headers={"Accept": "text/html"})
        assert response.status == 200, response
        return response.text

    def table(self, path):
        return list(csv.DictReader(self.page(path).removeprefix("\ufeff").splitlines()))

    def log_in(self, name, password=PASSWORD, headers=None):
        return self.request("/log-in/", {"username": name, "password": password}, headers)

    def sign_up(self, name, **more):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return self.request("/sign-up/", form | more)

    def post(self, code, problem="micro_f1", **fields):
        return self.request(f"/problems/{problem}/submit/", {"code": code, **fields})

    def hand_in(self, code, problem="micro_f1"):
        """Hang up as soon as the submission is acknowledged. Returns its verdict's address."""
        with self._open(f"/problems/{problem}/submit/", {"code": code}) as response:
            assert response.status == 202, response.read()
            return response.headers["Location"]

    def judge(self, code, problem="micro_f1", **fields):
        """The verdict's HTML."""
        response = self.post(code, problem, **fields)
        assert response.status == 202, response
        return response.text.strip() or self.wait(response.headers["Location"])

    def wait(self, address):
        return eventually(lambda: self.page(address).strip())

    def is_judged(self, address):
        return "data-verdict" in self.page(address.removesuffix("verdict/"))


def verdict(html):
    return re.search(r'data-verdict="(\w+)"', html)[1]
