"""What the numbers in each column of a lexicon mean: where neutral lies, and whether there are two sides to it."""

import math
from dataclasses import dataclass

import numpy as np

from affectkit.core.lexicon import Lexicon
from affectkit.data import shipped_config

_TWO_SIDED = ("valence", "arousal", "dominance")
_MID_SCALE = (0.33, 0.7)
"""Most words are neutral, so the median rating of a two-sided scale lies in this part of its range."""
_FEWEST_RATINGS = 20


@dataclass(frozen=True)
class Scale:
    neutral: float = 0
    reach: float = 1
    """The distance from neutral to the end."""
    two_sided: bool = False


def scales_of(lexicon: Lexicon) -> list[Scale]:
    if not lexicon.graded or "method" in lexicon.record:
        return [Scale(0.5, 0.5, True) if name in lexicon.rated else Scale() for name in lexicon.categories]
    return [
        _scale(name, column[~np.isnan(column)], len(column), name in lexicon.rated)
        for name, column in zip(lexicon.categories, lexicon.values.T, strict=True)
    ]


def _scale(name: str, ratings: np.ndarray, size: int, is_rated: bool) -> Scale:
    if not len(ratings):
        return Scale()
    low, high = math.floor(ratings.min()), max(1, math.ceil(ratings.max()))
    if low < 0:
        return Scale(0, max(-low, high), True)
    dimensions = shipped_config("dimensions")
    is_named = is_rated or name.casefold() in {each.casefold() for key in _TWO_SIDED for each in dimensions[key]}
    if high == 1:
        return Scale(0.5, 0.5, True) if is_named else Scale()
    # Whole-number weights, and those of a few members, are not ratings of every word on a scale.
    rates_all = len(ratings) >= max(_FEWEST_RATINGS, 0.9 * size) and bool((ratings % 1).any()) and low >= 1
    if not (is_named or rates_all):
        return Scale(0, high)
    low, high = min(low, 1), next((points for points in (5, 7, 9, 10, 100) if points >= high), high)
    if is_named or _MID_SCALE[0] < (np.median(ratings) - low) / (high - low) < _MID_SCALE[1]:
        return Scale((low + high) / 2, (high - low) / 2, True)
    return Scale(low, high - low)
