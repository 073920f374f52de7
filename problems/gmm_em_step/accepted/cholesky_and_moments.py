import numpy as np


def gmm_em_step(
    x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    roots = np.linalg.cholesky(covariances)
    white = np.einsum("kij,knj->kni", np.linalg.inv(roots), x - means[:, None])
    offsets = np.log(weights / np.einsum("kii->ki", roots).prod(axis=1))
    logs = offsets[:, None] - ((white**2).sum(axis=2) + x.shape[1] * np.log(2 * np.pi)) / 2
    scores = np.exp(logs - logs.max(axis=0))
    shares = scores / scores.sum(axis=0)
    sizes = shares.sum(axis=1) + 1e-15
    centres = shares @ x / sizes[:, None]
    moments = np.einsum("kn,ni,nj->kij", shares / sizes[:, None], x, x)
    total = np.sum(logs.max(axis=0) + np.log(scores.sum(axis=0)))
    return sizes / len(x), centres, moments - centres[:, None] * centres[:, :, None], total
