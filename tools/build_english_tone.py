"""Build the table of each English word's polarity, strength and arousal, which the fused method starts from.

Polarity and strength are regressed from VADER, and arousal from the `vad` seeds. It needs the encoder and WordNet.
"""

from dataclasses import replace

import numpy as np
import polars as pl

from affectkit.api.induction import plan
from affectkit.inducers.kernels import FeatureSet, ridge_inverse
from affectkit.inducers.tone import listed_polarity, regress
from affectkit.spaces import encoder
from affectkit.spaces.linalg import centred_unit
from affectkit.spaces.polarity import ENGLISH_TONE, TONE_COLUMNS, TONE_STEPS, vader

WEIGHTS = {"space": 2.0, "translations": 0.7, "encoder": 0.8, "sentence": 0.8}
NEUTRAL_EXAMPLES = 400
"""VADER lists only words with a polarity, so unlisted ones show what neutral looks like."""
OWN_SHARE = 0.3
"""How much of its rating in VADER a word keeps."""
AROUSAL_SPREAD = 0.25
"""About the standard deviation that polarity has."""

planned = plan("en", "vad", settings={"sources": "space,translations,encoder"})
space = planned.inducer.prepare(planned.evidence, planned.seeds)
vocabulary, plain = space.vocabulary, space.features
# The encoder was trained on sentences, and tells a word's force better inside one.
sentences = centred_unit(encoder.encode([f"I feel {word}." for word in vocabulary.words]).astype(np.float32))

known = listed_polarity(vader(), vocabulary)
neutral = np.random.default_rng(0).permutation(len(vocabulary))[:NEUTRAL_EXAMPLES]
known[neutral] = np.nan_to_num(known[neutral])
polarity = regress(FeatureSet(plain.tables | {"sentence": sentences}, WEIGHTS), known, OWN_SHARE * (known[:, [1]] > 0))[
    "tone"
]

signs = {
    vocabulary.rows[word]: sign
    for pole, sign in (("excited", 1), ("calm", -1))
    for word in planned.seeds.categories[pole].words
}
features = replace(plain, weights={"space": 2, "translations": 0.7, "encoder": 1.6})
examples = features.take(np.array(list(signs)))
arousal = features.predict(examples, ridge_inverse(examples.kernel(examples), 2) @ np.float32([list(signs.values())]).T)
tone = np.hstack([polarity, AROUSAL_SPREAD * (arousal - np.median(arousal)) / arousal.std()])

# The mean over each lemma's forms evens out their noise.
family = np.unique([vocabulary.language.lemma(word) for word in vocabulary.words], return_inverse=True)[1]
shared = ((np.bincount(family, column) / np.bincount(family))[family] for column in tone.T)
columns = {name: np.rint(c * TONE_STEPS).astype(np.int16) for name, c in zip(TONE_COLUMNS, shared, strict=True)}
pl.DataFrame({"word": vocabulary.words, **columns}).write_parquet(ENGLISH_TONE, compression_level=19)
