"""A problem that allows a large library is judged where it can be, and else refused beforehand."""

import contextlib

import pytest

from tests.conftest import require_libraries
from tests.small_problems import allow
from tests.web import services
from tests.web.running import RIGHT, Site, copy_problem, eventually, judge_process, verdict

PAGE = "/problems/with_torch/"
REFUSAL = "cannot run this problem, because it lacks PyTorch"
NATIVE = ("--sandbox", "native")


@pytest.fixture
def problems(problems):
    allow(copy_problem(problems, "with_torch"), "torch")
    return problems


@pytest.fixture
def without_torch(tmp_path):
    """The environment of a Python that cannot find it."""
    (folder := tmp_path / "startup").mkdir()
    (folder / "sitecustomize.py").write_text("import sys\nsys.modules['torch'] = None")
    return {"PYTHONPATH": str(folder)}


def test_a_site_judges_it_beside_other_problems(problems, each_sandbox, tmp_path):
    require_libraries(each_sandbox, ["torch"])
    options = ("--problems", problems, "--jobs", 1, "--sandbox", each_sandbox.name)
    with Site(tmp_path / "data", *options) as site:
        student = site.student()
        assert verdict(student.judge("import torch\n" + RIGHT, "with_torch")) == "accepted"
        assert verdict(student.judge("import torch\n" + RIGHT)) == "rule_violation"
        assert REFUSAL not in student.page(PAGE)


def test_a_site_that_lacks_it_says_so_first(problems, without_torch, native_sandbox, tmp_path):
    with Site(tmp_path / "data", "--problems", problems, *NATIVE, env=without_torch) as site:
        student = site.student()
        page, response = student.page(PAGE), student.post(RIGHT, "with_torch")
        assert REFUSAL in page
        assert (response.status, REFUSAL in response.text) == (503, True)
        assert "pip install" not in page
        assert "pip install torch" in site.server.log
        assert verdict(student.judge(RIGHT)) == "accepted"


def test_one_worker_that_has_it_is_enough(problems, without_torch, native_sandbox, tmp_path):
    require_libraries(native_sandbox, ["torch"])
    broker, broker_url = services.redis(tmp_path)
    with contextlib.ExitStack() as stack:
        stack.enter_context(broker)
        database_url = stack.enter_context(services.postgresql())
        env = {"JUDGE_DATABASE_URL": database_url, "JUDGE_BROKER_URL": broker_url}
        site = stack.enter_context(Site(tmp_path / "data", "--problems", problems, env=env))
        worker, student = ("worker", "--jobs", 1, "--problems", problems, *NATIVE), site.student()
        stack.enter_context(judge_process(*worker, env=env | without_torch))
        assert REFUSAL in student.page(PAGE)
        with judge_process(*worker, env=env):
            for _ in range(3):
                assert verdict(student.judge(RIGHT, "with_torch")) == "accepted"
        eventually(lambda: REFUSAL in student.page(PAGE))
