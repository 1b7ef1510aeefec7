"""Equation 1 of Raji and de Melo (2020): moving word vectors to respect polarity, synonyms and antonyms.

All four terms have one form, `weight * max(0, sign * (cosine - target))`, summed over pairs of words.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numba
import numpy as np

from affectkit.core.workers import progress
from affectkit.spaces.linalg import row_blocks

APART, TOGETHER = 1.0, -1.0
_MOST_NEIGHBOURS = 20
_SHARES = 2
"""The gradient is summed in this many fixed parts, so that results do not depend on the number of cores."""


@dataclass(frozen=True)
class Term:
    pairs: np.ndarray
    targets: np.ndarray
    sign: float
    weight: float = 1.0

    @classmethod
    def of(cls, pairs: np.ndarray, target: float | np.ndarray, sign: float, weight: float) -> "Term":
        targets = np.full(len(pairs), target, np.float32)
        return cls(np.ascontiguousarray(pairs, np.int32).reshape(-1, 2), targets, sign, weight)


@numba.njit(nogil=True, cache=True, fastmath=True)
def _accumulate(
    vectors: np.ndarray, pairs: np.ndarray, targets: np.ndarray, sign: float, weight: float, gradient: np.ndarray
) -> float:
    loss = 0.0
    for n in range(len(pairs)):
        u, w = vectors[pairs[n, 0]], vectors[pairs[n, 1]]
        cosine = vectors.dtype.type(0)
        for d in range(len(u)):
            cosine += u[d] * w[d]
        excess = sign * (cosine - targets[n])
        # The margin keeps rounding from waking a pair that sits exactly on its target.
        if excess > 1e-5:
            loss += weight * excess
            pull, gu, gw = vectors.dtype.type(sign * weight), gradient[pairs[n, 0]], gradient[pairs[n, 1]]
            for d in range(len(u)):
                gu[d] += pull * (w[d] - cosine * u[d])
            for d in range(len(u)):
                gw[d] += pull * (u[d] - cosine * w[d])
    return loss


def loss_and_gradient(vectors: np.ndarray, terms: list[Term]) -> tuple[float, np.ndarray]:
    """The objective at unit vectors, and its gradient."""

    def share(part: int) -> tuple[float, np.ndarray]:
        gradient, loss = np.zeros_like(vectors), 0.0
        for term in terms:
            pairs, targets = (np.array_split(array, _SHARES)[part] for array in (term.pairs, term.targets))
            loss += _accumulate(vectors, pairs, targets, term.sign, term.weight, gradient)
        return loss, gradient

    with ThreadPoolExecutor(_SHARES) as pool:
        (loss, gradient), *others = pool.map(share, range(_SHARES))
    for other_loss, other_gradient in others:
        loss += other_loss
        gradient += other_gradient
    return loss, gradient


@numba.njit(nogil=True, cache=True, fastmath=True)
def _step(vectors: np.ndarray, gradient: np.ndarray, rate: float, longest: float) -> None:
    for row in range(len(vectors)):
        vector, slope = vectors[row], gradient[row]
        squares = np.float32(0)
        for value in slope:
            squares += value * value
        if squares > 0:
            # A word in hundreds of pairs would otherwise overshoot.
            size = np.float32(min(rate, longest / np.sqrt(squares)))
            scale = np.float32(1 / np.sqrt(1 + size * size * squares))
            for d in range(len(vector)):
                vector[d] = (vector[d] - size * slope[d]) * scale


def descend(vectors: np.ndarray, terms_by_step: Iterator[list[Term]], steps: int, rate: float) -> np.ndarray:
    """Stochastic gradient descent on the unit sphere, with steps that shrink to nothing."""
    moved = vectors.copy()
    for step in progress(range(steps), "Retrofitting"):
        remaining = 1 - step / steps
        _step(moved, loss_and_gradient(moved, next(terms_by_step))[1], rate * remaining, 3 * rate * remaining)
    return moved


def sample_opposites(polarity: np.ndarray, gap: float, count: int, random: np.random.Generator) -> np.ndarray:
    """Pairs of opposite sign whose polarities differ by at least `gap`: about `count` for each rated word.

    There are tens of millions of such pairs, so they are drawn and never listed.
    """
    rated = np.flatnonzero(polarity)
    order = rated[np.argsort(polarity[rated], kind="stable")]
    ordered = polarity[order]
    words = np.repeat(rated, count)
    own = polarity[words]
    low = np.where(own > 0, 0, np.searchsorted(ordered, np.maximum(own + gap, 0)))
    high = np.where(own > 0, np.searchsorted(ordered, np.minimum(own - gap, 0), side="right"), len(order))
    possible = high > low
    return np.column_stack([words[possible], order[random.integers(low[possible], high[possible])]])


def neighbour_pairs(vectors: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:
    """Pairs within a cosine distance of `radius`, with their cosines.

    Each word looks among commoner words and keeps its nearest few, since some vectors have thousands in reach.
    """
    pairs, cosines = [np.empty((0, 2), np.int32)], [np.empty(0, np.float32)]
    for block in progress(list(row_blocks(len(vectors), 512)), "Finding neighbours"):
        rows, values = _keep_nearest(vectors[block] @ vectors[: block.stop].T, block.start, 1 - radius)
        own, rank = np.nonzero(rows >= 0)
        pairs.append(np.column_stack([own + block.start, rows[own, rank]]))
        cosines.append(values[own, rank])
    return np.concatenate(pairs), np.concatenate(cosines)


@numba.njit(nogil=True, cache=True)
def _keep_nearest(similarity: np.ndarray, first: int, least: float) -> tuple[np.ndarray, np.ndarray]:
    rows = np.full((len(similarity), _MOST_NEIGHBOURS), -1, np.int32)
    values = np.full(rows.shape, least, np.float32)
    for n in range(len(similarity)):
        weakest, bar = 0, values[n, 0]
        for other, cosine in enumerate(similarity[n, : first + n]):
            if cosine > bar:
                rows[n, weakest], values[n, weakest] = other, cosine
                weakest = int(np.argmin(values[n]))
                bar = values[n, weakest]
    return rows, values
