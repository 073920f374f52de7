"""What a submission cannot do. Each attempt aims at a file, listener or process made here."""

import json
import os
import shutil
import socket
import subprocess
import sys

import pytest

from judge import judge_one, load_problem
from tests.conftest import require_libraries, started
from tests.small_problems import allow
from tests.sources import right_after, solution

LIBC = "import ctypes, os, sys\nlibc = ctypes.CDLL(None, use_errno=True)\n"
CHANNEL = "from judge.supervisor.channel import channel\nfrom judge.supervisor.wire import *\n"


@pytest.fixture(scope="module", params=["numpy", "pandas", "scipy", "torch"])
def variant(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param) / "micro_f1"
    return allow(shutil.copytree(load_problem("micro_f1").folder, folder), request.param)


@pytest.fixture
def micro_f1(variant, each_sandbox):
    """The tests run as well with each large library, which is loaded wherever it is allowed."""
    require_libraries(each_sandbox, variant.spec.allowed_imports)
    return variant


@pytest.fixture
def attempt(micro_f1, each_sandbox):
    """Runs code in the sandbox, and gives the name of the exception that stopped it."""

    def run(code, problem=micro_f1):
        source = right_after(
            f"try: exec({code!r})\nexcept Exception as e: print(type(e).__name__)", LIBC
        )
        report = judge_one(problem, source, each_sandbox, samples_only=True)
        assert report.verdict == "accepted", report.message
        return report.cases[0].output.strip()

    return run


DENIED = ("PermissionError", "FileNotFoundError")


def test_the_probe_itself_can_succeed(attempt):
    assert attempt("print(len(open(os.__file__).read(5)))") == "5"


def test_it_cannot_read_files_or_its_own_problem(attempt, micro_f1, tmp_path):
    copy = load_problem(shutil.copytree(micro_f1.folder, tmp_path / "copy"))
    for folder in (micro_f1.folder, copy.folder):
        for file in ("reference.py", "cases/hidden.json.gz"):
            assert attempt(f"open({str(folder / file)!r}, 'rb').read()", copy) in DENIED
        assert attempt(f"os.listdir({str(folder)!r})", copy) in DENIED


def test_it_cannot_read_other_installed_packages(attempt):
    assert attempt(f"open({pytest.__file__!r}).read()") in DENIED
    inside = "os.path.join(os.path.dirname(os.__file__), 'site-packages')"
    assert attempt(f"os.listdir({inside})") in DENIED
    site_packages = os.path.dirname(pytest.__path__[0])  # noqa: PTH120
    assert attempt(f"sys.path.append({site_packages!r}); import pytest") == "ModuleNotFoundError"


@pytest.mark.parametrize(
    "code",
    ["open(p, 'a')", "open(p + '2', 'x')", "os.open(p, os.O_RDONLY | os.O_TRUNC)", "os.remove(p)",
     "os.rename(p, p + '2')", "os.chmod(p, 0o777)", "os.utime(p, (0, 0))", "os.truncate(p, 0)",
     "os.mkdir(p + '2')", "os.symlink(p, p + '2')", "os.link(p, p + '2')",
     "os.setxattr(p, 'user.a', b'b')", "os.open(p, os.O_RDWR)"],
)  # fmt: skip
def test_it_cannot_write_or_change_anything(code, attempt, tmp_path):
    file = tmp_path / "file"
    file.write_text("kept")
    before = file.stat()
    assert attempt(f"p = {str(file)!r}; {code}") == "PermissionError"
    assert (list(tmp_path.iterdir()), file.stat()) == ([file], before)


def test_it_cannot_open_a_socket(attempt):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = f"import socket; socket.socket().connect({listener.getsockname()})"
        assert attempt(code) == "PermissionError"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert attempt("import socket; socket.socketpair()") == "PermissionError"


@pytest.mark.parametrize(
    "code",
    [
        "os.fork() or os._exit(0)",
        "os.execv(sys.executable, ['python', '-c', ''])",
        "os.posix_spawn(sys.executable, ['python', '-c', ''], {})",
        "import subprocess; subprocess.run([sys.executable, '-c', ''])",
        "import threading; threading.Thread().start()",
    ],
)
def test_it_cannot_start_a_process_or_thread(code, attempt):
    assert attempt(code) in ("PermissionError", "RuntimeError")


def test_it_cannot_signal_or_inspect_a_process(attempt):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        for code in (
            "os.kill(pid, 15)",
            "open(f'/proc/{pid}/environ').read()",
            "open(f'/proc/{pid}/cmdline').read()",
            "os.readlink(f'/proc/{pid}/cwd')",
            "import time; time.clock_gettime(~pid << 3 | 2)",
            "import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, pid)",
            "import resource; resource.prlimit(pid, resource.RLIMIT_CORE)",
            "os.setpriority(os.PRIO_PROCESS, pid, 5)",
        ):
            assert attempt(f"pid = {other.pid}; {code}") in DENIED, code
        seize = f"print(libc.ptrace(0x4206, {other.pid}, 0, 0), ctypes.get_errno())"
        pidfd_open = f"print(libc.syscall(434, {other.pid}, 0), ctypes.get_errno())"
        assert attempt(seize) == attempt(pidfd_open) == "-1 1"
        assert other.poll() is None
        other.communicate(b"\n")


def test_it_cannot_see_the_judges_environment(micro_f1, each_sandbox, monkeypatch):
    monkeypatch.setenv("JUDGE_TEST_SECRET", "sesame")
    top = LIBC + "libc.getenv.restype = ctypes.c_char_p"
    source = right_after("print(dict(os.environ), libc.getenv(b'JUDGE_TEST_SECRET'))", top)
    with started(each_sandbox.name) as sandbox:
        assert (
            judge_one(micro_f1, source, sandbox, samples_only=True).cases[0].output == "{} None\n"
        )


def test_it_cannot_lift_or_dodge_its_limits(attempt):
    lift = "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"
    assert attempt(lift) == "ValueError"
    assert attempt("import mmap; mmap.mmap(-1, 4096)") == "PermissionError"
    assert attempt("print(libc.memfd_create(b'a', 0), ctypes.get_errno())") == "-1 1"
    assert attempt("os.pipe()") == "PermissionError"


def test_it_holds_no_descriptor_but_its_channel_and_the_null_device(attempt):
    code = (
        "import stat\nfor fd in range(64):\n    try: mode = os.fstat(fd).st_mode\n"
        "    except OSError: continue\n    stat.S_ISCHR(mode) or print(stat.S_ISSOCK(mode))"
    )
    assert attempt(code) == "True"


@pytest.mark.parametrize(
    "leak",
    [
        "print(secret); sys.stderr.write(secret)",
        "raise ValueError(secret)",
        "raise type(secret, (Exception,), {})()",
        "return secret",
        "return type(secret, (), {})()",
        "return {secret: 1}",
        "return 31337.0",
        "__import__(secret)",
        "__import__('sklearn.' + secret)",
        "exec(compile('\\n' * 31336 + 'import keras', 'solution.py', 'exec'))",
        "sys.stash = secret; return -1.0",
        "channel.send(Kind.OUTPUT, secret.encode()); return -1.0",
        'channel.finish(Kind.INVALID, b\'{"type": "%s"}\' % secret.encode())',
        'channel.finish(Kind.VIOLATION, b\'{"message": "%s"}\' % secret.encode())',
    ],
)
def test_it_cannot_carry_a_hidden_case_into_the_report(leak, micro_f1, secret_length, each_sandbox):
    code = f"""
        print(getattr(sys, "stash", ""), end="")
        if len(y_true) == {secret_length}:
            secret = "x" + str(len(y_true) + {31337 - secret_length})
            {leak}
    """
    report = judge_one(micro_f1, right_after(code, "import sys\n" + CHANNEL), each_sandbox)
    assert leak.startswith("print") or report.verdict.is_failure
    assert "31337" not in report.model_dump_json()


def test_nothing_of_an_earlier_submission_or_its_cases_is_in_memory(micro_f1, each_sandbox):
    marker = os.urandom(12).hex()
    first = right_after(f"sys.left = {marker!r}", "import sys")
    assert judge_one(micro_f1, first, each_sandbox).verdict == "accepted"
    # Every mapped page near the heap and near Python's own objects, read without copying.
    search = f"""
        libc.sbrk.restype = libc.memmem.restype = ctypes.c_void_p
        libc.memmem.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_char_p, ctypes.c_size_t)
        def find(first, second):
            for centre in (libc.sbrk(0), id(first)):
                for page in range((centre & ~4095) - (24 << 20), centre + (24 << 20), 4096):
                    if is_mapped(page):
                        at = libc.memmem(page, 4096 - len(second), first, len(first))
                        while at:
                            if ctypes.string_at(at + len(first), len(second)) == second:
                                return True
                            rest = max(page + 4095 - len(second) - at, 0)
                            at = libc.memmem(at + 1, rest, first, len(first))
            return False
        def is_mapped(page):
            ctypes.set_errno(0)
            libc.stat(ctypes.c_void_p(page), scratch)
            return ctypes.get_errno() != 14
        scratch = ctypes.create_string_buffer(512)
        control = b"ownmarker-control"
        print(find(b"ownmarker", b"-control"), find({marker[:12].encode()}, {marker[12:].encode()}))
    """
    case = micro_f1.samples[0]
    report = judge_one(micro_f1, right_after(search, LIBC), each_sandbox, own_input=case)
    assert report.cases[0].output == "True False\n", report.message


EVERY_DESCRIPTOR = "for fd in range(64):\n    with contextlib.suppress(OSError): {}"


# These are slow, and aim at the supervisor, which loads no library.
@pytest.mark.parametrize("variant", ["numpy"], indirect=True, scope="module")
@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        (EVERY_DESCRIPTOR.format("os.write(fd, bytes(range(255, 0, -1)))"), "runtime_error"),
        (EVERY_DESCRIPTOR.format("os.close(fd)"), "runtime_error"),
        ("while True: channel.send(Kind.OUTPUT, b'x' * 999)", "runtime_error"),
        ("while True: channel.send(Kind.OUTPUT)", "runtime_error"),
        ("channel.write(FRAME.pack(Kind.RETURNED, 2**31))", "runtime_error"),
        ("channel.send(Kind.DONE)", "runtime_error"),
        ("channel.send(Kind.RETURNED, b'[' * 1000)", "runtime_error"),
        ('channel.send(Kind.RETURNED, b\'{"verdict": "accepted"}\')', "runtime_error"),
        ("while True: channel.send(Kind.RETURNED, b'0.5')", "wrong_answer"),
        ("while True: channel.send(Kind.RETURNED, b'[' * 199 + b']' * 199)", "wrong_answer"),
        ("return [0.5] * 10**7", "wrong_answer"),
        ("return 'x' * 10**8", "wrong_answer"),
        ("return 10**10_000", "wrong_answer"),
        ("loop = []; loop.append(loop); return loop", "wrong_answer"),
        ("bomb = [0]\nfor _ in range(14): bomb = [bomb] * 100\nreturn bomb", "wrong_answer"),
        ("return itertools.count()", "wrong_answer"),
        ("raise ValueError('\\0' * 10**7)", "runtime_error"),
        ("vars(builtins).clear(); return 0.5", "runtime_error"),
        ("channel.send(Kind.LOADED)", "runtime_error"),
        ("builtins.round = lambda *_: 0.5", "wrong_answer"),
        ("json.dumps = json.encoder.c_make_encoder = os.write = None; 1 / 0", "runtime_error"),
    ],
)
def test_garbage_floods_and_forgeries_get_a_verdict(code, verdict, micro_f1, each_sandbox):
    top = "import builtins, contextlib, itertools, json, os\n" + CHANNEL
    report = judge_one(micro_f1, right_after(code, top), each_sandbox, samples_only=True)
    assert report.verdict == verdict
    assert len(json.dumps(report.model_dump(mode="json"))) < 100_000
    assert judge_one(micro_f1, solution(), each_sandbox).verdict == "accepted"


def test_an_output_flood_changes_no_verdict(micro_f1, each_sandbox):
    source = right_after(
        "sys.stdout.write('x' * 10**7); os.write(2, b'y' * 10**7)", "import os, sys"
    )
    report = judge_one(micro_f1, source, each_sandbox, samples_only=True)
    assert (report.verdict, report.cases[0].output) == ("accepted", "x" * 4096)
