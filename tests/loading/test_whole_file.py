"""A file that runs from top to bottom leaves the answer the same values when the judge loads it."""

import re

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from judge import judge_one, report_text
from tests.loading.untidy import prefixed, rounded, submission

# In these templates `$` becomes the number of the place, and `#` that of the step.
# Each place: its definition, what the answer reads, and a statement that sets it to `n`.
PLACES = [
    ("s$ = 0\ndef put$(n):\n    global s$\n    s$ = n", "s$", "put$(n)"),
    (
        "def make$():\n    v = 0\n    def put(n):\n        nonlocal v\n        v = n\n"
        "    return (lambda: v), put\nget$, put$ = make$()",
        "get$()",
        "put$(n)",
    ),
    ("s$ = {}\ndef init$(n=0):\n    return s$.setdefault('n', n)", "init$()", "init$(n)"),
    ("def memo$(n=0, seen=[]):\n    seen.append(n)\n    return seen[0]", "memo$()", "memo$(n)"),
    ("class C$:\n    n = 0\nc$ = C$()", "C$.n", "type(c$).n = n"),
    ("def f$(): pass\nf$.n = 0", "f$.n", "vars(f$).update(n=n)"),
    ("import itertools\ns$ = itertools.count()", "repr(s$)", "list(zip(range(n), s$))"),
    ("import random\nrandom.seed(0)", "hash(random.getstate()[1])", "r$ = random.random() * n"),
    ("def f$(v=0): return v", "f$()", "[f$][0].__defaults__ = (n,)"),
    ("import io\ns$ = io.StringIO()", "s$.getvalue()", "print(n, file=s$)"),
]
# Other ways to a list `it`, as a definition and an expression.
ROUTES = [
    ("a# = it", "a#"),
    ("a# = {'key': it}", "a#['key']"),
    ("a# = []\na#.append(it)", "a#[0]"),
    ("a# = [it, None][:1]", "a#[-1]"),
    ("a#, _ = it, 0", "a#"),
    ("def a#(): return it", "a#()"),
    ("a# = lambda held=it: held", "a#()"),
    ("class A#:\n    held = it", "A#().held"),
    ("import types\na# = types.SimpleNamespace()\na#.held = it", "a#.held"),
    ("a# = max([it], key=len)", "a#"),
    ("for a# in [it]: pass", "a#"),
]
CHANGES = [
    "it.append(n)", "it[0] = n", "b# = it\nb# += [n]", "list.insert(it, 0, n)",
    "getattr(it, 'extend')([n])", "b# = it.__iadd__([n])", "it[:] = [n, *it]",
]  # fmt: skip
# Ways to have the statements `BODY` run.
WRAPPERS = [
    "def w#():\nBODY\nw#()",
    "def w#():\nBODY\nfor step# in [w#]:\n    step#()",
    "def w#():\nBODY\nsteps# = {}\nsteps#[0] = w#\nresult# = steps#[0]()",
    "def w#(_):\nBODY\nsorted([0], key=w#)",
    "def w#():\nBODY\n    yield\nlist(w#())",
    "def w#(_):\nBODY\n@w#\ndef unused#(): pass",
    "def w#(_):\nBODY\nclass W#:\n    p = property(w#)\nW#().p",
    "def w#():\nBODY\nimport functools\nassert functools.partial(w#)() is None",
    "def w#():\nBODY\nglobals()['w' + '#']()",
    "def w#():\nBODY\n    f1_micro([1], [1])\nw#()",
    "class W#:\nBODY",
    "try:\nBODY\nfinally:\n    pass",
    "for _ in range(2):\nBODY",
    "def never#():\nBODY",
]


@st.composite
def programs(draw):
    """The cells above the answer, what it reads, and the cells below it."""
    above, below, reads = [], [], []
    steps = iter(range(100))

    def numbered(*templates):
        number = str(next(steps))
        return [each.replace("#", number) for each in templates]

    for place in map(str, range(draw(st.integers(1, 3)))):
        if draw(st.booleans()):
            definition, read, change = draw(st.sampled_from(PLACES))
        else:
            definition, read, it = "s$ = [0]", "list(s$)", "s$"
            for route in draw(st.lists(st.sampled_from(ROUTES), max_size=3)):
                link, expression = numbered(*route)
                definition, it = f"{definition}\n{_with(link, it=it)}", expression
            change = _with(*numbered(draw(st.sampled_from(CHANGES))), it=it)
        above.append(definition.replace("$", place))
        reads.append(read.replace("$", place))
        for value in draw(st.lists(st.integers(1, 9), min_size=1, max_size=2)):
            code = _with(change.replace("$", place), n=str(value))
            for wrapper in draw(st.lists(st.sampled_from(WRAPPERS), max_size=2)):
                code = numbered(wrapper)[0].replace("BODY", prefixed("    ", code))
            below.append(code)
    return above, f"[{', '.join(reads)}]", draw(st.permutations(below))


def _with(template, **values):
    [(name, value)] = values.items()
    return re.sub(rf"(?<![.'])\b{name}\b(?!=)", value, template)


@settings(max_examples=200, derandomize=True)
@given(programs(), st.booleans())
def test_the_answer_sees_what_running_the_whole_file_leaves(
    micro_f1, native_sandbox, program, is_notebook
):
    above, reads, below = program
    namespace = {}
    try:
        exec("\n".join([*above, rounded(f"len({reads})"), *below]), namespace)
    except (KeyError, NameError):  # a nested function was looked for among the globals
        reject()
    answer = rounded(f"4 if {reads} == {eval(reads, namespace)!r} else 1")
    cells = (*above, answer, *below)
    work = submission(cells if is_notebook else "\n".join(cells))
    report = judge_one(micro_f1, work, native_sandbox, samples_only=True)
    assert report.verdict == "accepted", "\n".join([*cells, report_text(report)])
