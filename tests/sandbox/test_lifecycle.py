"""Sandboxes start as promised, survive faults, and never outlive the judge."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from judge import Submission, judge_one
from judge.grading.runner import CaseRunner
from judge.sandbox import image
from judge.sandbox.container import ContainerLink
from judge.sandbox.engine import find_engine
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.wire import Budget
from tests.conftest import started
from tests.sources import right_after, solution

SLOW = right_after("if y_true == [0, 1, 2, 2, 1, 2]: time.sleep(3)", "import time")


@pytest.fixture
def engine(docker_sandbox):
    return find_engine()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def recorded(engine, **options):
    links = []
    sandbox = Sandbox("docker", lambda: links.append(ContainerLink(engine, **options)) or links[-1])
    sandbox.wait_until_ready()
    return sandbox, links


def test_the_container_is_locked_down_and_removed(engine):
    sandbox, [link] = recorded(engine)
    with sandbox:
        facts = engine.inspect_container(link.container)
    host = facts["HostConfig"]
    assert (host["NetworkMode"], host["CapDrop"], host["ReadonlyRootfs"]) == ("none", ["ALL"], True)
    assert (host["IpcMode"], host["SecurityOpt"]) == ("none", ["no-new-privileges"])
    assert host["Memory"] == host["MemorySwap"] > 0 < host["PidsLimit"]
    assert (facts["Mounts"], host["LogConfig"]["Type"]) == ([], "none")
    assert facts["Config"]["User"] == "65534:65534"
    assert not engine.containers(all=True, filters={"id": link.container})


def test_docker_is_safe_without_landlock(engine, micro_f1):
    no_landlock = {"names": ["landlock_create_ruleset"], "action": "SCMP_ACT_ERRNO"}
    profile = json.dumps({"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [no_landlock]})
    code = """
        print(len(os.listdir("/opt")))
        for path in ("/tmp/a", "/proc/1/mem", "/proc/1/environ", "/proc/1/fd/0"):
            try: open(path, "wb" if "tmp" in path else "rb").close()
            except PermissionError: print("denied")
    """
    sandbox, _ = recorded(engine, security_opt=[f"seccomp={profile}"])
    with sandbox:
        report = judge_one(micro_f1, right_after(code, "import os"), sandbox)
    assert report.cases[0].output.split() == ["1"] + ["denied"] * 4


def test_a_sandbox_starts_however_many_are_waiting_beside_it(engine, micro_f1):
    """Each idle zygote has a descriptor in flight, and Linux counts those for the whole user."""
    hold = (
        "import socket, sys; ends = socket.socketpair(); "
        "socket.send_fds(ends[0], [b'x'], [0] * 100); print(flush=True); sys.stdin.read()"
    )
    command = ["docker", "run", "--rm", "-i", "--network=none", image.image_name(), "python3"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "-c", hold], **pipes) as holder:
        assert holder.stdout.readline() == b"\n"
        with recorded(engine)[0] as sandbox:
            assert judge_one(micro_f1, solution(), sandbox).verdict == "accepted"


def test_a_container_that_dies_mid_run_is_replaced(engine, micro_f1):
    sandbox, links = recorded(engine)
    with sandbox:
        threading.Timer(0.2, engine.kill, [links[0].container]).start()
        assert judge_one(micro_f1, SLOW, sandbox).verdict == "accepted"
        assert len(links) == 2


def test_a_frozen_container_is_replaced(engine, micro_f1, monkeypatch):
    monkeypatch.setattr("judge.sandbox.sandbox._SILENT_SECONDS", 4)
    sandbox, links = recorded(engine)
    with sandbox:
        assert judge_one(micro_f1, solution(), sandbox).verdict == "accepted"
        engine.pause(links[0].container)
        assert judge_one(micro_f1, solution(), sandbox).verdict == "accepted"
    assert len(links) == 2


def test_an_engine_that_dies_mid_run_is_a_judge_error(
    engine, micro_f1, tmp_path_factory, monkeypatch
):
    """The real engine, behind a relay that this test can cut."""
    address, connections = str(tmp_path_factory.mktemp("relay") / "s"), []
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(address)
    listener.listen()

    def copy(source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)

    def relay():
        with contextlib.suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.socket(socket.AF_UNIX)
                far.connect(engine._custom_adapter.socket_path)
                connections.extend((near, far))
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=copy, args=ends, daemon=True).start()

    def cut():
        for each in (listener, *connections):
            with contextlib.suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    threading.Thread(target=relay, daemon=True).start()
    monkeypatch.setenv("DOCKER_HOST", f"unix://{address}")
    sandbox, _ = recorded(find_engine())
    with sandbox:
        threading.Timer(0.2, cut).start()
        report = judge_one(micro_f1, solution("time.sleep(9)", "import time"), sandbox)
    assert (report.verdict, report.score) == ("judge_error", None)


JUDGE = """
import sys, judge
sandbox = judge.open_sandbox(sys.argv[1])
sandbox.wait_until_ready()
print(getattr(sandbox._link, "container", ""), flush=True)
sleeps = "import time; f1_micro = lambda *_: time.sleep(50)"
judge.judge_one(judge.load_problem("micro_f1"), sleeps, sandbox)
"""


def descendants(pid):
    """Of a process that this test started."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    found = [pid]
    for parent in found:
        found += [child for child in parents if parents[child] == parent]
    return found[1:]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_nothing_outlives_a_killed_judge(each_sandbox):
    command = [sys.executable, "-c", JUDGE, each_sandbox.name]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        container = process.stdout.readline().strip()
        time.sleep(1)
        children = descendants(process.pid)
        process.kill()
    if container:
        assert eventually(
            lambda: not find_engine().containers(all=True, filters={"id": container}), 8
        )
    else:
        assert len(children) >= 3
        assert eventually(lambda: not any(map(is_running, children)), 8)


def test_waiting_for_a_core_is_not_the_students_time(native_sandbox, micro_f1):
    """Four busy loops share one core with a call that needs more wall time than it may sleep."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    busy = "import time\nwhile time.process_time() < 5: pass"
    rivals = [subprocess.Popen([sys.executable, "-c", busy]) for _ in range(4)]
    try:
        source = right_after("while time.process_time() < 0.3: pass", "import time")
        with started("native") as sandbox:
            runner = CaseRunner(micro_f1, Submission.of(source).units(), sandbox)
            [judged] = runner.run_together(micro_f1.samples[:1], Budget(0.5, 0.5, 0.5, 0.5))
    finally:
        os.sched_setaffinity(0, cores)
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert judged.verdict == "accepted"


def test_the_image_is_named_after_the_dockerfile(tmp_path, monkeypatch):
    name, changed = image.image_name(), tmp_path / "Dockerfile"
    changed.write_bytes(image.bundled_files.DOCKERFILE.read_bytes())
    monkeypatch.setattr(image.bundled_files, "DOCKERFILE", changed)
    assert image.image_name() == name
    changed.write_text("FROM scratch")
    assert image.image_name() != name
