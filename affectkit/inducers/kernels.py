"""Kernel ridge regression over several sources of features, each with its weight."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from scipy import linalg

from affectkit.core.workers import progress
from affectkit.inducers.sources import Features
from affectkit.spaces.linalg import row_blocks

_CURVATURE = np.float32(2)
_WEIGHING_STEPS = 3
_MOST_CHANGE = np.log(2.5)
"""Seeds are few, so they may move a source's weight only this far."""


@dataclass(frozen=True, eq=False)
class FeatureSet:
    """Unit rows in each source, so that a product of two rows is a cosine."""

    tables: dict[str, Features]
    weights: dict[str, float]

    def __len__(self) -> int:
        return next(iter(self.tables.values())).shape[0]

    def take(self, rows: np.ndarray | slice) -> FeatureSet:
        return replace(self, tables={name: table[rows] for name, table in self.tables.items()})

    def only(self, names: tuple[str, ...]) -> FeatureSet:
        kept = [name for name in self.tables if name in names]
        return FeatureSet({name: self.tables[name] for name in kept}, {name: self.weights[name] for name in kept})

    def knows(self, names: tuple[str, ...]) -> np.ndarray:
        """Which rows any of these sources has features for."""
        known = np.zeros(len(self), bool)
        for table in self.only(names).tables.values():
            known |= table.any(axis=1) if isinstance(table, np.ndarray) else np.diff(table.indptr) > 0
        return known

    def shares(self) -> dict[str, np.float32]:
        return {name: np.float32(weight / sum(self.weights.values())) for name, weight in self.weights.items()}

    def cosines(self, name: str, other: FeatureSet) -> np.ndarray:
        products = self.tables[name] @ other.tables[name].T
        return products if isinstance(products, np.ndarray) else products.toarray()

    def kernel(self, other: FeatureSet) -> np.ndarray:
        """The weighted mean of the cosines."""
        total = np.zeros((len(self), len(other)), np.float32)
        for name, share in self.shares().items():
            cosines = self.cosines(name, other)
            cosines *= share
            total += cosines
        return total

    def curved_kernel(self, other: FeatureSet) -> np.ndarray:
        """A kernel that favours close neighbours, which pays when there are thousands of examples."""
        kernel = self.kernel(other)
        kernel *= _CURVATURE
        np.exp(kernel, out=kernel)
        kernel -= 1
        kernel /= np.expm1(_CURVATURE)
        return kernel

    def predict(
        self, examples: FeatureSet, coefficients: np.ndarray, sources: Iterable[str] | None = None
    ) -> np.ndarray:
        """`kernel(examples) @ coefficients`, without making the kernel, or the part of it due to some sources."""
        total = np.zeros((len(self), coefficients.shape[1]), np.float32)
        for name in self.tables if sources is None else sources:
            share = self.shares()[name]
            table, known = self.tables[name], examples.tables[name]
            if not isinstance(known, np.ndarray):
                used = np.unique(known.indices)
                table, known = table[:, used], known[:, used]
            total += table @ (known.T @ (share * coefficients))
        return total

    def predict_curved(self, examples: FeatureSet, coefficients: np.ndarray) -> np.ndarray:
        blocks = progress(list(row_blocks(len(self))), "Rating words")
        return np.concatenate([self.take(rows).curved_kernel(examples) @ coefficients for rows in blocks])

    def fit_curved(self, targets: np.ndarray, ridge: float) -> np.ndarray:
        kernel = np.empty((len(self), len(self)), np.float32)
        for rows in row_blocks(len(self)):
            # Cholesky reads one triangle only.
            kernel[rows, : rows.stop] = self.take(rows).curved_kernel(self.take(slice(rows.stop)))
        kernel[np.diag_indices(len(self))] += ridge
        factor = linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
        return linalg.cho_solve(factor, targets.astype(np.float32), check_finite=False)


def ridge_inverse(kernel: np.ndarray, ridge: float) -> np.ndarray:
    return linalg.inv(kernel + np.float32(ridge) * np.eye(len(kernel), dtype=np.float32), check_finite=False)


def weigh_sources(examples: FeatureSet, targets: np.ndarray, ridge: float) -> dict[str, float]:
    """Weights that lower the leave-one-out error on the examples, by a few steps down its gradient."""
    cosines = np.array([examples.cosines(name, examples) for name in examples.tables])
    prior = np.array(list(examples.shares().values()))
    changes = np.zeros(len(prior))
    for _ in range(_WEIGHING_STEPS if len(prior) > 1 else 0):
        shares = prior * np.exp(changes) / (prior * np.exp(changes)).sum()
        inverse = ridge_inverse(np.tensordot(shares.astype(np.float32), cosines, 1), ridge)
        diagonal, coefficients = inverse.diagonal()[:, None], inverse @ targets
        errors = coefficients / diagonal
        by_kernel = (inverse * (errors**2 / diagonal).sum(axis=1)) @ inverse - inverse @ (
            errors / diagonal
        ) @ coefficients.T
        slopes = 2 * np.array([np.vdot(by_kernel, table) for table in cosines]) / max((errors**2).sum(), 1e-9)
        changes = np.clip(changes - np.clip(0.7 * (slopes - shares @ slopes), -0.4, 0.4), -_MOST_CHANGE, _MOST_CHANGE)
    weights = prior * np.exp(changes)
    return dict(zip(examples.tables, (weights / weights.sum()).round(3).tolist(), strict=True))
