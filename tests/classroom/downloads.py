"""Making downloads, and the solutions to put in them."""

import csv
import io
import json
import stat
import warnings
import zipfile

from judge.classroom.intake.download import zip_entries

NAMES = ["f1_micro"]
RIGHT = "def f1_micro(a, b):\n    return round(sum(x == y for x, y in zip(a, b)) / len(a), 4)\n"
ZERO = "def f1_micro(a, b):\n    return 0.0\n"
SLEEPS = "import time\ndef f1_micro(a, b):\n    time.sleep(600)\n"
TESTS = "from solution import f1_micro\n\nassert f1_micro([1], [1]) == 1\n"


class Link(str):
    """In place of a file's content: the target of a symbolic link."""


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell} for cell in cells]
    return json.dumps({"cells": code, "nbformat": 4})


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            if isinstance(content, Link):
                member.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(member, content, method)
    return packed.getvalue()


def in_memory(files):
    return list(zip_entries(zipfile.ZipFile(io.BytesIO(zipped(files)))))


def as_zip(parent, files):
    (parent / "class.zip").write_bytes(zipped(files))
    return parent / "class.zip"


def as_folder(parent, files):
    for name, content in files.items():
        path = parent / "class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir(exist_ok=True)
        elif isinstance(content, Link):
            path.symlink_to(content)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return parent / "class"


def table(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
