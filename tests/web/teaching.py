"""A course, run through the HTTP client."""

import json
import re
from datetime import UTC, datetime, timedelta


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


def notebook(*cells, output=""):
    """With a text cell before the code."""
    outputs = [{"output_type": "stream", "name": "stdout", "text": output}]
    code = [{"cell_type": "code", "source": cell, "outputs": outputs} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "#"}, *code], "nbformat": 4})


def redirected(response):
    assert response.status == 302, response.text
    return response.headers["Location"]


class Course:
    def __init__(self, teacher, *students, title="A course"):
        self.teacher = teacher
        self.path = redirected(teacher.request("/courses/", {"title": title}))
        self.link = re.search(r"/join/[\w-]+/", teacher.page(self.path))[0]
        for student in students:
            redirected(student.request(self.link, {}))

    def assign(self, problem="micro_f1", edit="", **fields):
        """Returns the assignment's address. `edit` is that of one to replace."""
        form = {"title": "Homework", "problem": problem, "points": 10, "credit": "share"} | fields
        path = f"{edit}edit/" if edit else f"{self.path}new-assignment/"
        return redirected(self.teacher.request(path, form))

    def member(self, name):
        page = self.teacher.page(f"{self.path}people/")
        return re.search(rf'href="([^"]+/people/\d+/)">(?:[^<]*</a> <small[^>]*>)?{name}<', page)[1]

    def grade_page(self, assignment, name):
        return f"{assignment}students/{self.member(name).split('/')[-2]}/"

    def roster(self, content):
        """Returns the page that follows."""
        return self.teacher.page(
            redirected(self.teacher.upload(f"{self.path}people/roster/", content))
        )

    def grades(self, assignment):
        rows = self.teacher.table(f"{assignment}gradebook/grades.csv")
        return {row["username"]: row for row in rows}
