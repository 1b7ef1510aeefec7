"""Small dense operations that go a block of rows at a time, so that large tables stay cheap in memory."""

from collections.abc import Iterator

import numpy as np

UNIT = 127
"""The length of a unit vector in 8 bits."""


def row_blocks(count: int, size: int = 2048) -> Iterator[slice]:
    return (slice(start, min(start + size, count)) for start in range(0, count, size))


def unit(matrix: np.ndarray) -> np.ndarray:
    """Rows scaled to length 1. Rows of zeros stay so."""
    rows = np.asarray(matrix, np.float32)
    return rows / np.sqrt(np.einsum("ij,ij->i", rows, rows) + np.float32(1e-20))[:, None]


def centred_unit(matrix: np.ndarray) -> np.ndarray:
    """Unit rows without the direction that all words share. Rows of zeros stay so."""
    rows = unit(matrix)
    known = rows.any(axis=1)
    if known.any():
        rows -= (known / np.float32(known.sum())).astype(np.float32) @ rows
        rows[~known] = 0
    return unit(rows)


def to_eight_bits(matrix: np.ndarray, steps: int = UNIT) -> np.ndarray:
    """Each row's direction. Lengths are lost, which cosines do not need."""
    return np.rint(matrix * (steps / np.maximum(np.abs(matrix).max(axis=1, keepdims=True), 1e-20))).astype(np.int8)


def reduce_dimensions(matrix: np.ndarray, dimensions: int, sample: int = 6000) -> np.ndarray:
    """Centred rows on their principal components, which are fitted on an even sample of the rows."""
    from sklearn.utils.extmath import randomized_svd

    fitted = matrix[:: max(1, len(matrix) // sample)].astype(np.float32)
    mean = fitted.mean(axis=0)
    fitted -= mean
    components = randomized_svd(fitted, min(dimensions, *fitted.shape), n_iter=2, random_state=0)[2].T
    return np.concatenate([(matrix[rows] - mean) @ components for rows in row_blocks(len(matrix))])


def nearest(queries: np.ndarray, candidates: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the rows of the candidates with the highest dot products, best first, and those products."""
    count = min(count, len(candidates))
    rows = np.empty((len(queries), count), np.intp)
    products = np.empty((len(queries), count), np.float32)
    for block in row_blocks(len(queries), 256):
        similarity = queries[block] @ candidates.T
        best = np.argpartition(similarity, -count, axis=1)[:, -count:]
        values = np.take_along_axis(similarity, best, axis=1)
        order = np.argsort(-values, axis=1, kind="stable")
        rows[block], products[block] = np.take_along_axis(best, order, 1), np.take_along_axis(values, order, 1)
    return rows, products
