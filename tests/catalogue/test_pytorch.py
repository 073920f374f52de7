"""The slips that are particular to PyTorch get their verdict and their name."""

import pytest

from judge import judge_one, load_problem
from tests.conftest import require_libraries

# Each is made in an accepted solution, so it is not the text that the mistake was recorded from.
SLIPS = {
    "detached_output": (
        "torch_causal_attention/accepted/token_by_token.py",
        "torch.stack(rows, 1)",
        "torch.tensor([row.tolist() for row in rows]).transpose(0, 1)",
    ),
    "bias_not_registered": (
        "torch_linear/accepted/float32_with_a_buffer.py",
        'self.register_parameter("bias", nn.Parameter(zeros))',
        "self.bias = zeros.requires_grad_()",
    ),
    "gradients_not_zeroed": (
        "torch_training_step/accepted/with_a_guard.py",
        "gradients = torch.autograd.grad(loss, parameters)",
        "loss.backward(); gradients = [each.grad for each in parameters]",
    ),
}
BANNED_CALLS = {
    "torch.log_softmax": (
        "torch_causal_attention/accepted/token_by_token.py",
        "(scores - scores.logsumexp(-1, keepdim=True))",
        "scores.log_softmax(-1)",
    ),
    "torch.nn.Linear": (
        "torch_linear/reference.py",
        "x @ self.weight.T",
        "nn.functional.linear(x, self.weight)",
    ),
}


def judged(sandbox, path, right, wrong):
    require_libraries(sandbox, ["torch"])
    name, _, file = path.partition("/")
    problem = load_problem(name)
    return judge_one(problem, problem.text(file).replace(right, wrong), sandbox)


@pytest.mark.parametrize("mistake", SLIPS)
def test_a_slip_is_a_wrong_answer_with_its_name(mistake, sandbox):
    report = judged(sandbox, *SLIPS[mistake])
    assert (report.verdict, report.mistake) == ("wrong_answer", mistake)


@pytest.mark.parametrize("name", BANNED_CALLS)
def test_a_banned_call_is_a_violation_with_its_name(name, sandbox):
    report = judged(sandbox, *BANNED_CALLS[name])
    assert report.verdict == "rule_violation"
    assert name in report.message
