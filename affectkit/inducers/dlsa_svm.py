"""Pitel and Grefenstette's dLSA+SVM: one linear SVM a category, on the 42 LSA spaces side by side."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from sklearn.svm import SVC, SVR
from sklearn.utils.class_weight import compute_sample_weight

from affectkit.core.settings import setting
from affectkit.core.workers import core_count
from affectkit.inducers.calibration import background_rows, squash
from affectkit.inducers.contract import Inducer, Settings
from affectkit.inducers.matching import MatchedSeeds
from affectkit.spaces.linalg import row_blocks, unit
from affectkit.spaces.space import Space

_MOST_SEEDS = 6000
"""Training time grows faster than the square of the seeds, so a longer list is sampled."""


@dataclass(frozen=True)
class DlsaSvmSettings(Settings):
    cost: float = setting(0.5, least=1e-6)
    """The SVM's C."""
    background: int = setting(600, most=5000)
    """Random words that stand against every category, so that a word with no affect scores low in all."""
    reduce: bool = True
    """Work on the principal components of the joined spaces, which drops much of the noise in rare words."""


class DlsaSvm(Inducer):
    name = "dlsa-svm"
    settings_type = DlsaSvmSettings

    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        signature = space.vectors() if self.settings.reduce else space.signature
        random_state = self.settings.random_state
        if len(seeds.rows) > _MOST_SEEDS:
            seeds = seeds.without(set(np.random.default_rng(random_state).permutation(seeds.rows)[_MOST_SEEDS:]))
        # A lone category has no other seeds to stand against it.
        count = self.settings.background or (len(seeds.members) == 1) * DlsaSvmSettings.background
        rejected = [row for rows in seeds.rejected.values() for row in rows]
        background = background_rows(len(signature), seeds.rows, count, random_state)
        rows = np.unique(np.concatenate([seeds.rows, background, np.array(rejected, np.intp)]))
        mean = unit(signature[:: max(1, len(signature) // 3000)]).mean(axis=0)
        examples = unit(unit(signature[rows]) - mean)
        kernel = (examples @ examples.T).astype(np.float64)

        with ThreadPoolExecutor(core_count()) as pool:
            machines = list(pool.map(self._fit, [kernel] * len(seeds.rated), seeds.targets(rows).T, seeds.rated))
        weights = examples.T @ np.column_stack([coefficients for coefficients, _ in machines])
        intercepts = np.array([intercept for _, intercept in machines], np.float32)
        return squash(_centred_cosines(signature, mean, weights) + intercepts, seeds)

    def _fit(self, kernel: np.ndarray, targets: np.ndarray, rated: bool) -> tuple[np.ndarray, float]:
        """Each example's coefficient, and the intercept."""
        used = np.flatnonzero(~np.isnan(targets))
        coefficients = np.zeros(len(targets), np.float32)
        if rated:
            machine = SVR(kernel="precomputed", C=self.settings.cost).fit(kernel[np.ix_(used, used)], targets[used])
        elif targets.all():
            return targets / targets.sum(), 0
        elif np.isin(targets, (0, 1)).all():
            machine = SVC(kernel="precomputed", C=self.settings.cost, class_weight="balanced").fit(kernel, targets > 0)
        else:
            # A classifier puts every seed beyond its margin, whatever its weight.
            machine = SVR(kernel="precomputed", C=self.settings.cost)
            machine.fit(kernel, 2 * targets - 1, compute_sample_weight("balanced", targets > 0))
        coefficients[used[machine.support_]] = machine.dual_coef_[0]
        return coefficients, machine.intercept_[0]


def _centred_cosines(signature: np.ndarray, mean: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """`unit(unit(signature) - mean) @ weights`, in one pass over a signature too large to copy."""
    both = np.column_stack([weights, mean])
    shift = mean @ both
    out = np.empty((len(signature), weights.shape[1]), np.float32)
    for rows in row_blocks(len(signature), 256):
        block = signature[rows].astype(np.float32)
        products = block @ both / np.sqrt(np.einsum("ij,ij->i", block, block) + 1e-20)[:, None]
        lengths = np.sqrt(np.maximum(1 - 2 * products[:, -1] + shift[-1], 1e-9))
        out[rows] = (products[:, :-1] - shift[:-1]) / lengths[:, None]
    return out
