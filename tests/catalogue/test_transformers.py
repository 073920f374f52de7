"""Solutions to `attention` and `adam`, written apart from their references, and their verdicts."""

import pytest

from judge import judge_one, load_problem

ATTENTION = """import numpy as np
def attention(q, k, v, mask=None):
    scores = np.einsum("bnd,bmd->bnm", q, k) / q.shape[2] ** 0.5
    if mask is not None:
        scores[:, ~mask] = -np.inf
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=2, keepdims=True))
    return weights @ v
"""
ADAM = """import numpy as np
class Adam:
    def __init__(self, params, lr, b1, b2, eps):
        self.params, self.settings, self.moments, self.t = params, (lr, b1, b2, eps), {}, 0
    def step(self, grads):
        lr, b1, b2, eps = self.settings
        self.t += 1
        for i, (p, g) in enumerate(zip(self.params, grads)):
            m, v = self.moments.get(i, (0, 0))
            m, v = self.moments[i] = b1 * m + (1 - b1) * g, b2 * v + (1 - b2) * g * g
            m, v = m / (1 - b1**self.t), v / (1 - b2**self.t)
            p -= lr * m / (np.sqrt(v) + eps)
"""
UPDATE = "p -= lr * m / (np.sqrt(v) + eps)"

# Each is a replacement in the solution above, its verdict, and words from its hint.
ATTENTION_CHANGES = {
    "as it is": ("", "", "accepted", ""),
    "-1e9 for -inf": ("-np.inf", "-1e9", "accepted", ""),
    "an error within the tolerance": ("@ v", "@ v + 1e-7", "accepted", ""),
    "an error beyond it": ("@ v", "@ v + 1e-5", "wrong_answer", ""),
    "float32": ("weights @ v", "(weights @ v).astype(np.float32)", "wrong_answer", ""),
    "only the first sequence's values": ("@ v", "@ v[0]", "wrong_answer", ""),
    "a batch of one squeezed": ("weights @ v", "(weights @ v).squeeze()", "wrong_answer", ""),
    "the mask has no default": ("mask=None", "mask", "runtime_error", ""),
    "the mask is ignored": ("mask is not None", "False", "wrong_answer", "no effect"),
    "no scaling": (" / q.shape[2] ** 0.5", "", "wrong_answer", "not scaled"),
}
ADAM_CHANGES = {
    "as it is": ("", "", "accepted", ""),
    "assigned through a slice": ("p -= ", "p[:] = p - ", "accepted", ""),
    "not in place": ("p -= ", "p = p - ", "wrong_answer", "never change"),
    "no state": ("self.moments.get(i, (0, 0))", "0, 0", "wrong_answer", "back at zero"),
    "eps inside the root": ("(v) + eps", "(v + eps)", "wrong_answer", "inside the square root"),
    "zeros for values near 1e-8": (UPDATE, f"{UPDATE}; p[abs(p) < 1e-7] = 0", "wrong_answer", ""),
}


def assert_judged(name, source, change, sandbox):
    old, new, verdict, hint = change
    assert old in source
    report = judge_one(load_problem(name), source.replace(old, new), sandbox)
    assert report.verdict == verdict
    assert not hint or hint in report.hint


@pytest.mark.parametrize("change", ATTENTION_CHANGES.values(), ids=ATTENTION_CHANGES)
def test_attention_takes_batches_an_optional_mask_and_a_tolerance(change, sandbox):
    assert_judged("attention", ATTENTION, change, sandbox)


@pytest.mark.parametrize("change", ADAM_CHANGES.values(), ids=ADAM_CHANGES)
def test_adam_keeps_state_updates_in_place_and_is_exact_on_tiny_values(change, sandbox):
    assert_judged("adam", ADAM, change, sandbox)
