"""Pitel's diversified LSA: a truncated SVD of PPMI weights for each window width and shape.

Bases are fitted on the commonest words. Every other word is projected, which is cheap since its rows are sparse.
"""

import numba
import numpy as np

from affectkit.spaces.counts import LEFT, RIGHT
from affectkit.spaces.linalg import UNIT
from affectkit.spaces.space import WIDTHS

_SMOOTHING = 0.75
_LOGS = np.log(np.maximum(np.arange(4096), 1)).astype(np.float32)


def context_shares(frequencies: np.ndarray, contexts: int) -> np.ndarray:
    """The smoothed chance of each context word, which keeps rare contexts from dominating PPMI."""
    smoothed = frequencies[:contexts].astype(float) ** _SMOOTHING
    return (smoothed / smoothed.sum()).astype(np.float32)


@numba.njit(nogil=True, cache=True, fastmath=True)
def _grow(window: np.ndarray, rings: np.ndarray, shape: int, ring: int) -> None:
    for side in (LEFT, RIGHT):
        if shape == side or shape == 2:
            counts = rings[side, ring]
            for context in range(len(window)):
                window[context] += np.float32(counts[context])


@numba.njit(nogil=True, cache=True, fastmath=True)
def _ppmi(
    window: np.ndarray, shares: np.ndarray, log_shares: np.ndarray, columns: np.ndarray, weights: np.ndarray
) -> int:
    """Fill `columns` and `weights` with a row's positive PMI values, and return how many there are."""
    total = np.float32(0)
    for context in range(len(window)):
        total += window[context]
    found = 0
    for context in range(len(window)):
        columns[np.uint64(found)] = context
        found += window[context] > total * shares[context]
    log_total = np.log(max(total, np.float32(1)))
    for n in range(found):
        count = window[columns[n]]
        log_count = _LOGS[np.uint64(count)] if count < len(_LOGS) else np.log(count)
        weights[n] = log_count - log_total - log_shares[columns[n]]
    return found


@numba.njit(nogil=True, cache=True, fastmath=True)
def _dense_ppmi(
    windows: np.ndarray, rings: np.ndarray, shape: int, ring: int, shares: np.ndarray, out: np.ndarray
) -> None:
    columns, weights = np.empty(len(shares) + 1, np.uint32), np.empty(len(shares), np.float32)
    log_shares = np.log(shares)
    for row in range(len(rings)):
        _grow(windows[row], rings[row], shape, ring)
        out[row] = 0
        for n in range(_ppmi(windows[row], shares, log_shares, columns, weights)):
            out[row, columns[n]] = weights[n]


@numba.njit(nogil=True, cache=True, fastmath=True)
def _store_unit(vector: np.ndarray, out: np.ndarray) -> None:
    squares = np.float32(1e-12)
    for value in vector:
        squares += value * value
    scale = np.float32(UNIT) / np.sqrt(squares)
    for d in range(len(vector)):
        out[d] = np.int8(np.rint(vector[d] * scale))


@numba.njit(nogil=True, cache=True, fastmath=True)
def project(rings: np.ndarray, shares: np.ndarray, bases: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """Each row's unit vector in every space, in 8 bits, by row, shape, width and dimension."""
    shapes, widths, contexts, dimensions = bases.shape
    out = np.empty((len(rings), shapes, widths, dimensions), np.int8)
    columns, weights = np.zeros(contexts + 4, np.uint32), np.zeros(contexts + 4, np.float32)
    vector, log_shares = np.empty(dimensions, np.float32), np.log(shares)
    for shape in range(shapes):
        windows = np.zeros((len(rings), contexts), np.float32)
        # One basis at a time serves all rows, so it stays in the processor's cache.
        for ring in range(widths):
            basis = bases[shape, ring]
            for row in range(len(rings)):
                _grow(windows[row], rings[row], shape, ring)
                found = _ppmi(windows[row], shares, log_shares, columns, weights)
                for n in range(found):
                    weights[n] *= scales[shape, ring, columns[n]]
                weights[found : found + 4] = 0
                vector[:] = 0
                for n in range(0, found, 4):
                    a, b, c, e = basis[columns[n]], basis[columns[n + 1]], basis[columns[n + 2]], basis[columns[n + 3]]
                    wa, wb, wc, we = weights[n], weights[n + 1], weights[n + 2], weights[n + 3]
                    for d in range(dimensions):
                        vector[d] += wa * a[d] + wb * b[d] + wc * c[d] + we * e[d]
                _store_unit(vector, out[row, shape, ring])
    return out


def quantise(bases: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Bases in 8 bits with a scale for each context word, which is small enough for the processor's cache."""
    scales = np.maximum(np.abs(bases).max(axis=-1), np.float32(1e-20)) / UNIT
    return np.rint(bases / scales[..., None]).astype(np.int8), scales


def fit_shape(
    blocks: list[np.ndarray], shape: int, shares: np.ndarray, dimensions: int
) -> tuple[np.ndarray, np.ndarray]:
    """The bases of one window shape at every width, and the vectors of the words they were fitted on.

    Neighbouring widths have nearly the same singular vectors, so one step of subspace iteration from the
    previous width's is enough.
    """
    ends = np.cumsum([len(block) for block in blocks])
    windows = np.zeros((ends[-1], len(shares)), np.float32)
    weights = np.empty_like(windows)
    bases = np.empty((len(WIDTHS), len(shares), dimensions), np.float32)
    vectors = np.empty((ends[-1], len(WIDTHS), dimensions), np.int8)
    left = np.random.default_rng(shape).standard_normal((ends[-1], dimensions), np.float32)
    for ring in range(len(WIDTHS)):
        for block, end in zip(blocks, ends, strict=True):
            rows = slice(end - len(block), end)
            _dense_ppmi(windows[rows], block, shape, ring, shares, weights[rows])
        for _ in range(1 if ring else 3):
            basis = weights.T @ left
            basis = basis @ _whitening(basis)[0]
            projected = weights @ basis
            whitening, singular_values = _whitening(projected)
            left = projected @ whitening
        scale = np.sqrt(singular_values)
        bases[ring] = basis @ (whitening * scale)
        scaled = left * scale
        vectors[:, ring] = np.rint(scaled * (UNIT / np.sqrt(np.einsum("ij,ij->i", scaled, scaled) + 1e-12))[:, None])
    return bases, vectors


def _whitening(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The map that makes a matrix's columns its left singular vectors, and the singular values."""
    squares, directions = np.linalg.eigh((matrix.T @ matrix).astype(np.float64))
    squares, directions = squares[::-1], directions[:, ::-1]
    values = np.sqrt(np.maximum(squares, max(squares[0], 1) * 1e-6))
    return (directions / values).astype(np.float32), values.astype(np.float32)
