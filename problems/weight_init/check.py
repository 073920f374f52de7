import math

import numpy as np

# Sound draws fail one test with a chance below 2 exp(-24), or 8e-11.
SURPRISE = 24


def check(result: list, shape: list[int], scheme: str, distribution: str) -> str | None:
    weights = np.ravel(result)
    if weights.size > 2 and len(np.unique(weights)) <= weights.size / 2:
        return "The same values come again and again. Draw each weight afresh, in each call."
    fan_in, fan_out = weights.size / 2 / shape[0], weights.size / 2 / shape[1]
    wanted = math.sqrt(2 / (fan_in if scheme == "he" else fan_in + fan_out))
    fault = fault_of(np.sort(weights) / wanted, distribution)
    if not fault:
        return None
    return (
        f"The weights {fault}. They have the mean {weights.mean():.3g} and the standard deviation "
        f"{weights.std():.3g}, and should be {distribution}, with 0 and {wanted:.3g}."
    )


def fault_of(z: np.ndarray, distribution: str) -> str | None:
    """`z` is sorted, and should have the mean 0 and the variance 1."""
    n, reach = len(z), np.abs(z).max()
    if n * math.log(2) > SURPRISE and z[0] * z[-1] >= 0:
        return "all have one sign"
    if distribution == "uniform":
        within = reach / math.sqrt(3)
        if within > 1 + 1e-6:
            return "are spread too widely"
        below = (1 + z / math.sqrt(3)) / 2
    else:
        # Chernoff's bound for a sum of squared normal values.
        square = max(np.mean(z**2), 1e-300)
        if n / 2 * (square - 1 - math.log(square)) > SURPRISE:
            return "are spread too widely" if square > 1 else "are spread too narrowly"
        within = math.erf(reach / math.sqrt(2))
        below = np.array([(1 + math.erf(each / math.sqrt(2))) / 2 for each in z])
    if within**n < math.exp(-SURPRISE):
        return "are spread too narrowly" if distribution == "uniform" else "lack the normal's tails"
    # The Kolmogorov-Smirnov distance, against the bound of Dvoretzky, Kiefer and Wolfowitz.
    distance = np.abs(below - (np.arange(n) + 0.5) / n).max()
    if 2 * n * distance**2 > SURPRISE or n * z.mean() ** 2 / 2 > SURPRISE:
        return "do not follow the distribution"
    return None
