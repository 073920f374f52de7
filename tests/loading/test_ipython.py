"""IPython itself says which lines of a cell are Python."""

import ast

from hypothesis import given
from hypothesis import strategies as st
from IPython.core.inputtransformer2 import TransformerManager

from judge.supervisor.ipython import python_lines

PYTHON = [
    "x = 1", "rest = (7\n% 4)", "rest = 7 \\\n% 4", "text = '''\n%kept\n!kept'''", "x = y != 1",
    "same = (a\n!= b)", "x %= 2", "print('why?')", "x = 1  # why?", "d = {'!': '%'}", "await x",
    "def f():\n    return 1",
]  # fmt: skip
MAGICS = [
    "%matplotlib inline", "!ls -l", "!!ls", "!pip install \\\n   numpy", "files = !ls", "len?",
    "a, b = %who_ls", "d['k'] = !ls", "?len", "np.mean??", "%timeit f(1)", "!echo (a) 'b'",
]  # fmt: skip


class _MagicsAlike(ast.NodeTransformer):
    def visit_Expr(self, node):
        return ast.Pass() if "get_ipython" in ast.unparse(node) else node

    def visit_Call(self, node):
        return ast.Name("magic", ast.Load()) if "get_ipython" in ast.unparse(node) else node


def _meaning(code):
    return ast.dump(_MagicsAlike().visit(ast.parse(code)))


@given(
    st.lists(st.tuples(st.sampled_from(PYTHON + MAGICS), st.booleans()), min_size=1, max_size=5),
    st.sampled_from([("", ""), ("  ", "  "), ("In [1]: ", "   ...: "), (">>> ", "... ")]),
)
def test_a_cell_means_what_it_means_to_ipython(statements, prompts):
    lines = [
        f"if x:\n    {code}" if nested and "def" not in code else code
        for code, nested in statements
    ]
    first, later = prompts
    cell = "".join(first + line.replace("\n", "\n" + later) + "\n" for line in lines)
    ours = "".join(python_lines(cell))
    assert _meaning(ours) == _meaning(TransformerManager().transform_cell(cell))
    assert ours.count("\n") == cell.count("\n")
