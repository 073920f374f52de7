from torch import Tensor
from torch.nn import functional


def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    stride: int,
    padding: int,
) -> Tensor:
    n, _, h, w = x.shape
    f, _, kh, kw = weight.shape
    rows = (h + 2 * padding - kh) // stride + 1
    columns = (w + 2 * padding - kw) // stride + 1
    # One column for each place of the filter: (n, c * kh * kw, rows * columns).
    patches = functional.unfold(x, (kh, kw), padding=padding, stride=stride)
    output = weight.flatten(1) @ patches + bias[:, None]
    return output.reshape(n, f, rows, columns)
