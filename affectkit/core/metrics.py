"""Scores, each computed on the data and on bootstrap resamples of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

RESAMPLES = 500
RANDOM_STATE = 7


@dataclass(frozen=True)
class Interval:
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, estimates: np.ndarray) -> "Interval":
        """From a score on the data followed by its values on the resamples."""
        finite = estimates[1:][np.isfinite(estimates[1:])]
        low, high = np.percentile(finite, [2.5, 97.5]) if len(finite) else (np.nan, np.nan)
        return cls(float(estimates[0]), float(low), float(high))


@dataclass(frozen=True)
class Measure:
    group: str
    metric: str
    estimates: np.ndarray
    baselines: dict[str, float] = field(default_factory=dict)


def resample_counts(size: int, resamples: int = RESAMPLES) -> np.ndarray:
    """How often each item is drawn in each resample. Row 0 is the data itself."""
    random = np.random.default_rng(RANDOM_STATE)
    drawn = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(resamples))
    return np.array([np.ones(size), *drawn], np.float32)


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    return top / np.maximum(bottom, 1e-12)


def set_scores(chosen: np.ndarray, gold: np.ndarray, counts: np.ndarray) -> dict[str, np.ndarray]:
    """Precision, recall and F1 over all item-class pairs, and F1 averaged over the gold's classes.

    `chosen` may hold chances, which gives the scores of the expected counts.
    """
    hits, given, wanted = (counts @ table.astype(np.float32) for table in (chosen * gold, chosen, gold))
    present = wanted > 0
    return {
        "precision": ratio(hits.sum(1), given.sum(1)),
        "recall": ratio(hits.sum(1), wanted.sum(1)),
        "f1": ratio(2 * hits.sum(1), given.sum(1) + wanted.sum(1)),
        "macro_f1": ratio((ratio(2 * hits, given + wanted) * present).sum(1), present.sum(1)),
        "accuracy": ratio(hits.sum(1), counts.sum(1)),
    }


def top_classes(scores: np.ndarray, count: int) -> np.ndarray:
    """Each row's best classes as a mask. A row with no score above zero chooses none."""
    filled = np.nan_to_num(scores, nan=-np.inf)
    chosen = np.zeros(scores.shape, bool)
    np.put_along_axis(chosen, np.argsort(-filled, axis=1, kind="stable")[:, :count], True, axis=1)
    return chosen & np.nan_to_num(scores).any(axis=1, keepdims=True)


def _pearson(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    total = np.maximum(counts.sum(1, keepdims=True), 1)
    x, y = (v - (counts * v).sum(1, keepdims=True) / total for v in (x, y))
    with np.errstate(invalid="ignore", divide="ignore"):
        return (counts * x * y).sum(1) / np.sqrt((counts * x * x).sum(1) * (counts * y * y).sum(1))


def _ranks(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Mid-ranks within each resample."""
    _, level = np.unique(values, return_inverse=True)
    sizes = np.array([np.bincount(level, drawn) for drawn in counts])
    return (sizes.cumsum(axis=1) - sizes / 2)[:, level]


def _spearman(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return _pearson(_ranks(x, counts), _ranks(y, counts), counts)


def _kendall(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> np.ndarray:
    from scipy.stats import kendalltau

    samples = ((np.repeat(x, drawn), np.repeat(y, drawn)) for drawn in counts.astype(int))
    return np.array([kendalltau(a, b, method="asymptotic")[0] if len(a) > 2 else np.nan for a, b in samples])


_CORRELATIONS: dict[str, Callable[..., np.ndarray]] = {"pearson": _pearson, "spearman": _spearman, "kendall": _kendall}


def correlations(
    group: str, scores: np.ndarray, gold: np.ndarray, counts: np.ndarray, names: Iterable[str] = tuple(_CORRELATIONS)
) -> list[Measure]:
    """Over the items that have both a score and a rating."""
    both = ~(np.isnan(scores) | np.isnan(gold))
    if both.sum() < 3:
        return []
    x, y = scores[both].astype(float), gold[both].astype(float)
    blocks = np.array_split(counts[:, both], max(1, len(counts) // 25))
    return [
        Measure(group, name, np.concatenate([_CORRELATIONS[name](x, y, block) for block in blocks])) for name in names
    ]


def cohen_kappa(first: np.ndarray, second: np.ndarray) -> float:
    """Agreement beyond chance between two lists of yes and no. NaN where chance alone agrees fully."""
    if not len(first):
        return float("nan")
    chance = first.mean() * second.mean() + (1 - first.mean()) * (1 - second.mean())
    return float(((first == second).mean() - chance) / (1 - chance)) if chance < 1 else float("nan")
