"""Turning a method's raw scores into values from 0 to 1."""

import numpy as np

from affectkit.inducers.matching import MatchedSeeds

_ORDINARY, _STRONG = 0.05, 0.8
_LEAST_BACKGROUND = 8


def background_rows(size: int, taken: np.ndarray, count: int, random_state: int) -> np.ndarray:
    """Words drawn at random. Most words carry no affect, so these stand for neutral ones."""
    shuffled = np.random.default_rng(random_state).permutation(size)
    return np.sort(shuffled[~np.isin(shuffled, taken)][: min(count, max(_LEAST_BACKGROUND, size // 4))])


def squash(raw: np.ndarray, seeds: MatchedSeeds) -> np.ndarray:
    """One logistic curve for all categories, so that a word's ranking of them is kept.

    It sends the best score of the median word to 0.05, and that of the 99th percentile to 0.8. Above that it
    rises slowly, so that the best words do not all round to 1.
    Rated categories get a straight line fitted to their seeds instead.
    """
    values = np.empty(raw.shape, np.float32)
    if not seeds.rated.all():
        scores = raw[:, ~seeds.rated]
        ordinary, strong = np.percentile(scores.max(axis=1), [50, 99])
        low, high = (np.log(chance / (1 - chance)) for chance in (_ORDINARY, _STRONG))
        logits = np.float32(low) + (scores - np.float32(ordinary)) * np.float32(
            (high - low) / max(strong - ordinary, 1e-9)
        )
        above = np.maximum(logits - np.float32(high), 0)
        values[:, ~seeds.rated] = 1 / (1 + np.exp(-np.maximum(logits - above + np.log1p(above), -30)))
    return with_ratings(values, raw, seeds)


def with_ratings(values: np.ndarray, raw: np.ndarray, seeds: MatchedSeeds) -> np.ndarray:
    for column, members in enumerate(seeds.members.values()):
        if seeds.rated[column]:
            known = raw[list(members), column]
            ratings = np.array(list(members.values()))
            slope = np.cov(known, ratings, bias=True)[0, 1] / max(known.var(), 1e-12)
            values[:, column] = np.clip(ratings.mean() + slope * (raw[:, column] - known.mean()), 0, 1)
    return values
