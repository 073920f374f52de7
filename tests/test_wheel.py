"""An installed wheel works from any folder, and hides its own problems from a submission."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.conftest import ROOT
from tests.sources import right_after

MAX_WHEEL_BYTES = 25_000_000


def test_the_wheel_carries_all_it_needs(tmp_path, native_sandbox):
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < MAX_WHEEL_BYTES

    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    subprocess.run([*pip, "--python", python, "install", "--no-deps", wheel], check=True)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    bundled = packages / "judge/bundled"
    assert (bundled / "Dockerfile").read_bytes() == (ROOT / "Dockerfile").read_bytes()

    reference = bundled / "problems/micro_f1/reference.py"
    assert reference.exists()
    peek = f"try: print(open({str(reference)!r}).read())\nexcept OSError: print('denied')"
    Path(tmp_path, "solution.py").write_text(right_after(peek))
    for sandbox in ("native", "auto"):
        command = [python.with_name("judge"), "run", "micro_f1", "solution.py", "--json"]
        report = json.loads(subprocess.check_output([*command, "--sandbox", sandbox], cwd=tmp_path))
        assert (report["verdict"], report["cases"][0]["output"]) == ("accepted", "denied\n")
    untidy = ROOT / "tests/submissions/micro_f1/accepted/plots.ipynb"
    subprocess.run([*command[:3], untidy], cwd=tmp_path, check=True)
