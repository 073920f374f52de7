import numpy as np

TOLERANCE = 1e-6


def check(result: tuple[np.ndarray, np.ndarray, np.ndarray], matrix: np.ndarray) -> str | None:
    u, s, vt = result
    exact = np.linalg.svd(matrix, compute_uv=False)
    margin = TOLERANCE * max(1, exact[0])

    def is_near(ours: np.ndarray, theirs: np.ndarray, within: float = margin) -> bool:
        return bool(np.all(np.abs(ours - theirs) <= within))

    if np.any(s < -margin):
        return "A singular value is negative."
    if np.any(np.diff(s) > margin):
        return "`s` does not run from the largest value to the smallest."
    for vectors in u.T, vt:
        if not is_near(vectors @ vectors.T, np.eye(len(s)), TOLERANCE):
            if not vectors.any(axis=1).all():
                return "A column of `u` or a row of `vt` is all zeros, but must have length 1."
            return (
                f"The {'rows of `vt`' if vectors is vt else 'columns of `u`'} are not orthonormal."
            )
    if is_near(u * s @ vt, matrix):
        return None
    if is_near(s, exact):
        if vt.shape == vt.T.shape and is_near(u * s @ vt.T, matrix):
            return "The product is the matrix only if `vt` is transposed."
        return "`s` is right, but `u @ np.diag(s) @ vt` is not the matrix."
    if is_near(np.sqrt(np.abs(s)), exact):
        return "`s` holds the squares of the singular values."
    return "`s` does not hold the singular values of the matrix."
