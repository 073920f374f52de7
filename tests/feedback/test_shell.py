"""Printed commands can be pasted."""

import ast
import subprocess

from hypothesis import given, settings
from hypothesis import strategies as st

from judge.shell import command_line, inert_literal
from judge.values.show import python_text

AWKWARD = st.text("ab \"'$`%!\\&|<>^;*~#@,é“\n", max_size=8)


@settings(max_examples=60)
@given(st.lists(AWKWARD, min_size=1, max_size=3))
def test_a_shell_gives_back_each_word(words):
    line = "printf '%s\\0' " + command_line(*words)
    done = subprocess.run(line, shell=True, capture_output=True, encoding="utf-8")
    assert done.stdout.split("\0")[:-1] == words


@given(st.dictionaries(AWKWARD | st.text(), st.lists(AWKWARD | st.binary(max_size=4), max_size=4)))
def test_an_input_holds_nothing_that_cmd_or_powershell_acts_on(value):
    text = python_text(value, inert_literal)
    assert ast.literal_eval(text) == value
    assert command_line(text) == f'"{text}"'
    assert text.isascii()
    assert set(text).isdisjoint('"$`%!\n')
