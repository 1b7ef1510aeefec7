"""From the fused method's raw predictions to calibrated scores.

A score has two parts: how well a word fits the category's seeds, and how strongly it is felt in the category's
direction. The constants were tuned on the even halves of NRC-AIL, ISEAR, Alm, WASSA, Warriner and EMOTAIX.
"""

import numpy as np

from affectkit.inducers.fused_space import FusedSpace
from affectkit.inducers.matching import MatchedSeeds
from affectkit.inducers.tone import SCALE_SLOPE

_TYPICAL_MEMBER = 0.9975
"""The word at this quantile of a category has a fit of 1."""
_CHANCE_FIT = 0.42
_SEED_SCORE = 0.85
_FIT, _FIT_ALONE, _TONE, _OPPOSITE_TONE = map(np.float32, (0.3, 0.77, 0.75, 1.05))
_NO_LEANING, _FULL_LEANING = 0.2, 0.75
"""The seeds' mean polarity, as a share of a strong word's, between which polarity comes to count."""
_UNUSUAL_SEEDS = 1 / 3
"""A category with this share of names, numbers or function words among its seeds is about such words."""
_SHARING = 6
"""A word's tone goes to this many of the categories that it fits best, and fades for the rest."""
_COMMON_WORDS, _COMMON_HANDICAP = 1300, 0.45
"""Very common words have many senses, so they need more evidence."""
_CONTRAST = np.float32(0.4)
"""Tone lifts a strong word in all categories of its sign, so those below its best are lowered again."""
_OWN_SCALE = np.float32(0.4)
"""How far each category is scaled by its own words. Fully, a category with few words would take its rivals'."""


def graded_membership(raw: np.ndarray, seeds: MatchedSeeds, space: FusedSpace, pin_seeds: bool = True) -> np.ndarray:
    fit = _fit(raw, seeds, space.base_size)
    level = 0.85 * fit - 0.15 if space.tone is None else _with_tone(fit, seeds, space.tone)
    is_usual = np.array([(space.damping[list(own)] == 0).mean() < _UNUSUAL_SEEDS for own in seeds.members.values()])
    commonness = np.exp(-np.arange(len(fit), dtype=np.float32) / min(_COMMON_WORDS, space.base_size / 60))
    level -= np.outer(_COMMON_HANDICAP * commonness, is_usual)
    # A smooth hinge: neutral words fade to 0, and keep their order.
    values = np.tanh((level + np.sqrt(level * level + np.float32(0.01))) / 2)
    # `Unsurprising` looks like `surprising` and keeps its company, so what it scores below that is borrowed.
    negated, plain = space.negations
    values[negated] *= 1 - values[plain] * (values[negated] <= values[plain])
    values *= (values / np.maximum(values.max(axis=1, keepdims=True), 1e-9)) ** _CONTRAST
    if holds_scales(seeds):
        _score_scales(values, fit, seeds, space.tone)
    np.multiply(values, space.damping[:, None], out=values, where=is_usual)
    for column, members in enumerate(seeds.members.values() if pin_seeds else []):
        rows, weights = list(members), np.array(list(members.values()))
        values[rows, column] = np.maximum(values[rows, column], _SEED_SCORE * weights / weights.max())
    return values


def holds_scales(seeds: MatchedSeeds) -> bool:
    return ("positive", "negative") in seeds.axes


def _fit(raw: np.ndarray, seeds: MatchedSeeds, base_size: int) -> np.ndarray:
    """Predictions on one scale for all categories, so that none wins everywhere."""
    sample = slice(0, base_size, max(1, base_size // 5000))
    fit = raw - np.median(raw[sample], axis=0)
    is_other = ~np.isin(np.arange(base_size), seeds.rows) | (base_size < 2 * len(seeds.rows))
    others = np.ascontiguousarray(fit[:base_size][is_other].T)
    rank = min(int(_TYPICAL_MEMBER * others.shape[1]), max(0, others.shape[1] - 3))
    others.partition(rank, axis=1)
    strong = np.maximum(others[:, rank], 1e-6)
    fit /= np.median(strong) * (strong / np.median(strong)) ** _OWN_SCALE
    # With many categories, even a neutral word fits one of them by chance.
    return fit - np.float32(max(0, np.percentile(fit[sample].max(axis=1), 75) - _CHANCE_FIT))


def _with_tone(fit: np.ndarray, seeds: MatchedSeeds, tone: np.ndarray) -> np.ndarray:
    """Tone counts as far as the seeds have it, so a category such as `health` or `surprise` rests on its fit."""
    polarity, _, arousal = tone.T
    typical = np.array([tone[list(members)].mean(axis=0) for members in seeds.members.values()])
    typical /= np.maximum(np.quantile(np.abs(tone[:: max(1, len(tone) // 5000)]), 0.99, axis=0), 1e-6)
    pull = ((np.abs(typical[:, 0]) - _NO_LEANING) / (_FULL_LEANING - _NO_LEANING)).clip(0, 1)
    stir = np.maximum(pull, typical[:, 2].clip(0, 1))
    felt = np.tanh(np.outer(1.35 * polarity, pull * np.sign(typical[:, 0])) + np.outer(0.39 * arousal, stir) - 0.19)
    share = _TONE
    if fit.shape[1] > _SHARING:
        sixth = np.partition(fit, -_SHARING, axis=1)[:, [-_SHARING]]
        share = share * np.exp(np.minimum(0, 4 * (fit - sixth)) * np.float32(min(1, (fit.shape[1] - _SHARING) / 30)))
    return (_FIT_ALONE + (_FIT - _FIT_ALONE) * pull) * fit + felt * np.where(felt > 0, share, _OPPOSITE_TONE)


def _score_scales(values: np.ndarray, fit: np.ndarray, seeds: MatchedSeeds, tone: np.ndarray | None) -> None:
    """Valence and the axes beside it are scales on which every word has a place, so their poles split one line."""
    for axis in seeds.axes:
        first, second = map(seeds.categories.index, axis)
        line = _standard(fit[:, first] - fit[:, second])
        if tone is not None:
            polarity, strength, _ = map(_standard, tone.T)
            line = _standard(
                line + {"positive": 1.2 * polarity, "excited": 0.8 * strength, "dominant": polarity}.get(axis[0], 0)
            )
        values[:, first], values[:, second] = (np.tanh(SCALE_SLOPE * side.clip(0)) for side in (line, -line))


def _standard(values: np.ndarray) -> np.ndarray:
    return (values - np.median(values)) / max(values.std(), 1e-6)
