"""The tone of every word, whatever the seeds: its polarity, how strongly it is felt, and how aroused.

Polarity and strength are regressed from VADER or the user's list, and arousal from the English `vad` seeds.
Other languages get them through the encoder and wordnets.
"""

from dataclasses import replace

import numpy as np

from affectkit.data import shipped
from affectkit.formats.lexicon_file import read_lexicon_file
from affectkit.formats.seed_file import read_seed_file
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.kernels import FeatureSet, ridge_inverse
from affectkit.inducers.sources import ACROSS_LANGUAGES
from affectkit.inducers.translation import NoBridgeError, bridge, carry_ratings, features_of
from affectkit.spaces.cache import Arrays
from affectkit.spaces.common_words import common_words
from affectkit.spaces.polarity import vader
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

_WEIGHTS = {"space": 2, "vectors": 1.5, "translations": 0.7, "encoder": 1.2, "thesaurus": 0.3, "retrofit": 0.7}
_EXAMPLES, _FEWEST_EXAMPLES = 7000, 50
_RIDGE = 1.2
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
    """Each word's `tone`, with the `rows` and `coefficients` that give it for other words. Empty if unknown."""
    usable, random = tone_features(features), np.random.default_rng(0)
    if not usable.tables:
        return {}
    if base.language.code == "en":
        known = _listed(vader(), base)
        # VADER lists only words with a polarity, so unlisted ones show what neutral looks like.
        neutral = random.permutation(len(base))[: len(base) // 50]
        known[neutral] = np.nan_to_num(known[neutral])
        known[:, 2] = _arousal(base, features)
    else:
        known = _carried(base, features, model)
        known[~is_ordinary] = np.nan
    if evidence.polarity:
        known[:, :2] = _listed(evidence.polarity, base)[:, :2]
    rows = np.sort(random.permutation(np.flatnonzero(~np.isnan(known[:, 0])))[:_EXAMPLES])
    if len(rows) < _FEWEST_EXAMPLES:
        return {}
    examples = usable.take(rows)
    coefficients = examples.fit_curved(np.nan_to_num(known[rows]), _RIDGE)
    tone = usable.predict_curved(examples, coefficients)
    known[known[:, 1] == 0, :2] = np.nan
    tone += _OWN_RATING * np.nan_to_num(known - tone)
    if base.language.code == "en":
        tone = _shared_by_forms(tone, base)
    return {"tone": tone, "rows": rows, "coefficients": coefficients}


def _shared_by_forms(tone: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    """The mean over each lemma's forms, where the vocabulary holds them, which evens out their noise."""
    family = np.unique([vocabulary.language.lemma(word) for word in vocabulary.words], return_inverse=True)[1]
    totals = np.column_stack([np.bincount(family, column) for column in tone.T])
    return (totals / np.bincount(family)[:, None]).astype(np.float32)[family]


def _listed(ratings: dict[str, float], vocabulary: Vocabulary) -> np.ndarray:
    known = np.full((len(vocabulary), 3), np.nan, np.float32)
    for word, value in ratings.items():
        if word in vocabulary.rows:
            known[vocabulary.rows[word], :2] = value, abs(value)
    return known


def _arousal_seeds() -> dict[str, float]:
    poles = read_seed_file(shipped("seeds") / "en" / "vad.yaml").categories
    return dict.fromkeys(poles["excited"].words, 1.0) | dict.fromkeys(poles["calm"].words, -1.0)


def _arousal(english: Vocabulary, features: FeatureSet) -> np.ndarray:
    """Centred, with a standard deviation of 0.25, as polarity roughly has."""
    signs = {english.rows[word]: sign for word, sign in _arousal_seeds().items() if word in english.rows}
    if len(set(signs.values())) < 2:
        return np.zeros(len(english), np.float32)
    examples = features.take(np.array(list(signs)))
    arousal = features.predict(
        examples, ridge_inverse(examples.kernel(examples), 2) @ np.array([list(signs.values())], np.float32).T
    )[:, 0]
    return 0.25 * (arousal - np.median(arousal)) / max(arousal.std(), 1e-6)


def _carried(base: Vocabulary, features: FeatureSet, model: str) -> np.ndarray:
    english = get_language("en")
    try:
        sources = bridge(english, base.language, model, tuple(set(features.tables) & set(ACROSS_LANGUAGES)))[0]
    except NoBridgeError:
        return _from_shipped_lexicon(base)
    ratings = {word: value for word, value in vader().items() if word.isalpha()}
    words = Vocabulary.of_normalised(
        list(dict.fromkeys([*ratings, *_arousal_seeds(), *common_words(english)[200:20_000:12]])), english
    )
    known, examples = np.nan_to_num(_listed(ratings, words)), features_of(words.words, sources)
    known[:, 2] = _arousal(words, examples)
    return carry_ratings(examples, known, features)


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
