"""The tone of every word, whatever the seeds: its polarity, how strongly it is felt, and how aroused.

English has a shipped table, and other languages get theirs from it through the encoder and wordnets.
The user's list of polarity takes the place of the first two.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from affectkit.data import shipped
from affectkit.formats.lexicon_file import read_lexicon_file
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.kernels import FeatureSet
from affectkit.inducers.sources import ACROSS_LANGUAGES
from affectkit.inducers.translation import NoBridgeError, bridge, carry_ratings, features_of, second_opinion
from affectkit.spaces.cache import Arrays, pack_words
from affectkit.spaces.common_words import common_words
from affectkit.spaces.polarity import english_tone, vader
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

_WEIGHTS = {"space": 2, "vectors": 1.5, "translations": 0.7, "encoder": 1.2, "thesaurus": 0.3, "retrofit": 0.7}
_EXAMPLES, _FEWEST_EXAMPLES = 7000, 50
_COMMON_EXAMPLES = range(200, 9000)
"""The ranks of the English words that carry tone to another language, besides those that VADER lists."""
_RIDGE = 0.8
SCALE_SLOPE = 0.3
"""A `vad` lexicon holds the hyperbolic tangent of this times a standard score."""
_OWN_RATING = 0.3
"""How much of its listed rating a word keeps. The regression evens out the raters' noise."""


def tone_features(features: FeatureSet) -> FeatureSet:
    kept = features.only(tuple(_WEIGHTS))
    return replace(kept, weights={name: _WEIGHTS[name] * min(1, weight / 0.5) for name, weight in kept.weights.items()})


def learn_tone(
    base: Vocabulary, features: FeatureSet, is_ordinary: np.ndarray, evidence: Evidence, model: str
) -> Arrays:
    """Each word's `tone`, and the `rows`, `sources` and `coefficients` that give other words'. Empty if unknown."""
    is_english = base.language.code == "en"
    own: Any = _OWN_RATING
    known = english_tone(base.words) if is_english else _carried(base, features, model)
    usable = np.ones(len(base), bool) if is_english else is_ordinary
    if evidence.polarity:
        known[:, :2], usable = listed_polarity(evidence.polarity, base), np.ones(len(base), bool)
    elif is_english:
        own = 1
    elif features.knows(ACROSS_LANGUAGES).any():
        features, is_trusted, own = second_opinion(features)
        usable = usable & is_trusted
    return regress(tone_features(features), known, own, usable)


def regress(features: FeatureSet, known: np.ndarray, own: Any, usable: Any = True) -> Arrays:
    """Extend values from the `usable` words that have them. Each known word keeps the share `own` of its value."""
    is_known = ~np.isnan(known[:, 0])
    rows = np.sort(np.random.default_rng(0).permutation(np.flatnonzero(is_known & usable))[:_EXAMPLES])
    if len(rows) < _FEWEST_EXAMPLES or not features.tables:
        return {}
    examples = features.take(rows)
    coefficients = examples.fit_curved(np.nan_to_num(known[rows]), _RIDGE)
    tone = np.zeros_like(known)
    if len(needed := np.flatnonzero(~is_known | np.any(own != 1))):
        tone[needed] = features.take(needed).predict_curved(examples, coefficients)
    tone += own * np.nan_to_num(known - tone)
    return {"tone": tone, "rows": rows, "coefficients": coefficients, "sources": pack_words(features.tables)}


def listed_polarity(ratings: dict[str, float], vocabulary: Vocabulary) -> np.ndarray:
    """Each word's polarity and strength, or NaN."""
    known = np.full((len(vocabulary), 2), np.nan, np.float32)
    for word, value in ratings.items():
        if word in vocabulary.rows:
            known[vocabulary.rows[word]] = value, abs(value)
    return known


def _carried(base: Vocabulary, features: FeatureSet, model: str) -> np.ndarray:
    english = get_language("en")
    try:
        sources = bridge(english, base.language, model, tuple(set(features.tables) & set(ACROSS_LANGUAGES)))[0]
    except NoBridgeError:
        return _from_shipped_lexicon(base)
    common, felt = common_words(english), vader()
    words = [word for rank, word in enumerate(common) if word in felt or rank in _COMMON_EXAMPLES]
    known = english_tone(words)
    rows = np.flatnonzero(~np.isnan(known[:, 0]))
    return carry_ratings(features_of([words[row] for row in rows], sources), known[rows], features)


def _from_shipped_lexicon(base: Vocabulary) -> np.ndarray:
    """With nothing to carry ratings over, a shipped `vad` lexicon holds what was carried when it was built."""
    known, path = np.full((len(base), 3), np.nan, np.float32), shipped("lexicons") / base.language.code / "vad.parquet"
    if path.is_file():
        lexicon = read_lexicon_file(path)
        lines = (np.arctanh(lexicon.column(axis).clip(-0.99, 0.99)) for axis in ("positive/negative", "excited/calm"))
        valence, arousal = (line / SCALE_SLOPE for line in lines)
        rows = base.find_all(lexicon.words, exact=True)
        known[rows[rows >= 0]] = np.column_stack([0.2 * valence, 0.2 * np.abs(valence), 0.25 * arousal])[rows >= 0]
    return known
