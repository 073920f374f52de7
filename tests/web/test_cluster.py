"""The site on PostgreSQL, with two Celery workers on Redis. Each test leaves all of it running."""

import contextlib
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psycopg
import pytest
from redis import Redis

from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from tests.web import services
from tests.web.running import (
    MACRO,
    RIGHT,
    Site,
    copy_problem,
    eventually,
    judge_process,
    slow,
    solution,
    verdict,
)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, confinement):
    folder = tmp_path_factory.mktemp("cluster")
    copies = [copy_problem(folder / host).parent for host in ("site", "first", "second")]
    broker, broker_url = services.redis(folder)
    with contextlib.ExitStack() as stack:
        stack.enter_context(broker)
        database_url = stack.enter_context(services.postgresql())
        env = {"JUDGE_DATABASE_URL": database_url, "JUDGE_BROKER_URL": broker_url}
        site = stack.enter_context(Site(folder / "data", "--problems", copies[0], env=env))
        workers = [
            stack.enter_context(
                judge_process("worker", "--jobs", 1, "--problems", copy, *confinement, env=env)
            )
            for copy in copies[1:]
        ]
        database = stack.enter_context(psycopg.connect(database_url, autocommit=True))
        yield SimpleNamespace(
            site=site,
            workers=workers,
            broker=broker,
            broker_url=broker_url,
            database=database,
            copies=copies,
        )


def progress(cluster, address):
    """The submission's state, and how often it has been claimed."""
    query = "SELECT state, attempts FROM web_submission WHERE id = %s"
    return cluster.database.execute(query, [address.split("/")[2]]).fetchone()


def occupy_both_workers(cluster, seconds):
    receipts = [(who, who.hand_in(slow(seconds))) for who in cluster.site.students(2)]
    eventually(lambda: all(progress(cluster, each)[0] == "running" for _, each in receipts))
    return receipts


def verdicts(receipts):
    return {verdict(student.wait(address)) for student, address in receipts}


def test_two_workers_judge_each_submission_once(cluster):
    codes = [RIGHT, solution("raise ValueError('\\0')")] * 6
    students = cluster.site.students(len(codes))
    with ThreadPoolExecutor(len(codes)) as threads:
        addresses = list(threads.map(lambda who, code: who.hand_in(code), students, codes))
    got = [verdict(who.wait(address)) for who, address in zip(students, addresses, strict=True)]
    assert got == ["accepted", "runtime_error"] * 6
    assert {progress(cluster, address) for address in addresses} == {("done", 1)}
    [teacher] = cluster.site.enrol(["teacher"])
    assert f"{students[0].name},1,1.0" in teacher.page("/class/grades.csv")


def test_one_student_never_holds_both_workers(cluster):
    hog, other = cluster.site.students(2)
    first, second = hog.hand_in(slow(3)), hog.hand_in(RIGHT)
    eventually(lambda: progress(cluster, first)[0] == "running")
    assert verdict(other.judge(RIGHT, scope="samples")) == "accepted"
    assert progress(cluster, second) == ("waiting", 0)
    assert verdicts([(hog, second)]) == {"accepted"}


def test_killing_a_worker_and_the_server_loses_nothing(cluster):
    receipts = occupy_both_workers(cluster, 2)
    cluster.workers[0].kill()
    cluster.site.server.kill()
    cluster.site.server.start()
    assert verdicts(receipts) == {"accepted"}
    assert sorted(progress(cluster, address)[1] for _, address in receipts) == [1, 2]
    cluster.workers[0].start()


def test_a_worker_that_was_given_up_on_cannot_store_its_verdict(cluster):
    [student] = cluster.site.students(1)
    address = student.hand_in(slow(1))
    eventually(lambda: progress(cluster, address)[0] == "running")
    cluster.database.execute(
        "UPDATE web_submission SET state = 'waiting', claim = NULL, code = %s WHERE id = %s",
        [slow(2).replace(RIGHT, MACRO), address.split("/")[2]],
    )
    assert verdict(student.wait(address)) != "accepted"


def test_work_goes_on_without_the_broker_and_calls_resume_with_it(cluster):
    receipts = occupy_both_workers(cluster, 1)
    before, during, after = cluster.site.students(3)
    receipts.append((before, before.hand_in(RIGHT)))
    cluster.broker.kill()
    receipts.append((during, during.hand_in(RIGHT)))
    assert verdicts(receipts) == {"accepted"}
    cluster.broker.start()
    with Redis.from_url(cluster.broker_url) as broker:

        def a_call_was_sent_and_taken():
            """The first calls may still go down a dead connection."""
            assert verdict(after.judge(RIGHT)) == "accepted"
            time.sleep(2.1)  # within a student's rate
            return {"cmdstat_publish", "cmdstat_hdel"} <= set(broker.info("commandstats"))

        eventually(a_call_was_sent_and_taken)


def test_the_site_and_workers_outlive_their_database_connections(cluster):
    [student] = cluster.site.students(1)
    cluster.database.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    assert verdict(student.judge(RIGHT)) == "accepted"


def test_a_worker_with_stale_cases_leaves_the_work_to_one_with_the_sites(cluster):
    [student] = cluster.site.students(1)
    sites, _, seconds = (copy / "micro_f1" / layout.HIDDEN for copy in cluster.copies)
    original, content = sites.read_bytes(), read_file(sites)
    write_files({sites: content | {"cases": [content["cases"][0] | {"expected": 0.4321}]}})
    try:
        address = student.hand_in(RIGHT)
        eventually(lambda: all("differs from the site's" in each.log for each in cluster.workers))
        assert progress(cluster, address) == ("waiting", 0)
        shutil.copy(sites, seconds)
        assert verdict(student.wait(address)) == "wrong_answer"
    finally:
        for path in (sites, seconds):
            path.write_bytes(original)


def test_a_worker_that_is_stopped_hands_its_work_back(cluster):
    receipts = occupy_both_workers(cluster, 2)
    cluster.workers[0].process.send_signal(signal.SIGTERM)
    assert cluster.workers[0].process.wait(30) == 0
    assert verdicts(receipts) == {"accepted"}
    assert [progress(cluster, address)[1] for _, address in receipts] == [1, 1]
    cluster.workers[0].start()


@pytest.mark.parametrize(
    ("name", "is_trusted", "complaint"),
    [
        ("127.0.0.1", False, "self-signed certificate"),
        ("another.test", True, "mismatch"),
        ("127.0.0.1", True, None),
    ],
)
def test_a_brokers_certificate_is_checked(
    cluster, tmp_path, confinement, name, is_trusted, complaint
):
    tls = services.certificate(tmp_path, name)
    broker, url = services.redis(tmp_path, tls)
    trust = f"?ssl_ca_certs={tls[0]}" if is_trusted else ""
    env = cluster.site.env | {"JUDGE_BROKER_URL": f"{url}/0{trust}"}
    options = ("--jobs", 1, "--problems", cluster.copies[1], *confinement)
    with broker, judge_process("worker", *options, env=env) as worker:
        if complaint:
            eventually(lambda: complaint in worker.log)
        else:
            with Redis.from_url(url, ssl_ca_certs=tls[0]) as client:
                eventually(lambda: client.pubsub_numpat() or client.pubsub_channels())
