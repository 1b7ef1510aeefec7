"""Polarity for a whole vocabulary, from a rated list or from the seeds."""

import numpy as np

from affectkit.core.seeds import Seeds
from affectkit.data import shipped_config
from affectkit.spaces.polarity import vader

_RIDGE = 1.0


def polarity_of_seeds(seeds: Seeds) -> dict[str, float]:
    """Category ids are English, so VADER rates most. The first pole of any other axis counts as the positive one."""
    valence = [name.casefold() for name in shipped_config("dimensions")["valence"]]
    for name, category in seeds.categories.items():
        if category.rated and name.casefold() in valence:
            return {word: 2 * rating - 1 for word, rating in category.words.items()}
    ratings = vader()
    signs = {name: float(np.sign(ratings[name])) for name in seeds.categories if abs(ratings.get(name, 0)) > 0.3}
    for first, second in seeds.axes:
        sign = float(np.sign(ratings.get(first, 0) - ratings.get(second, 0))) or 1.0
        signs |= {first: sign, second: -sign}
    if ("positive", "negative") in seeds.axes:
        # Beside a valence axis, the others measure something else, such as arousal.
        signs = {"positive": 1.0, "negative": -1.0}
    return {
        word: 0.7 * sign
        for name, sign in signs.items()
        if not seeds.categories[name].rated
        for word in seeds.categories[name].words
    }


def extend_polarity(vectors: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Ratings where they are known (not NaN), and elsewhere a ridge regression on the vectors."""
    rows = np.flatnonzero(~np.isnan(known))
    examples = vectors[rows]
    weights = np.linalg.solve(examples.T @ examples + _RIDGE * np.eye(vectors.shape[1]), examples.T @ known[rows])
    return np.where(np.isnan(known), np.clip(vectors @ weights.astype(np.float32), -1, 1), known)
