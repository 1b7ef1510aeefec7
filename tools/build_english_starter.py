"""Build the English starter space from spaCy's en_core_web_lg, and the WordNet pairs that ship beside it."""

import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from affectkit.data import STARTERS, shipped
from affectkit.formats.seed_file import read_seed_file
from affectkit.spaces.linalg import to_eight_bits
from affectkit.spaces.relations import ENGLISH_PAIRS, derive_pairs
from affectkit.spaces.store import publish
from affectkit.spaces.vectors import load_vectors
from affectkit.text.language import get_language

STEPS = 63
"""Seven bits change no score that we measure, and keep the wheel small."""

english = get_language("en")
vectors = load_vectors("en_core_web_lg", english)
seed_sets = [read_seed_file(path) for path in (shipped("seeds") / "en").glob("*.yaml")]
space = vectors.as_space(
    word for seeds in seed_sets for category in seeds.categories.values() for word in category.words
)
staged = Path(tempfile.mkdtemp(dir=STARTERS))
staged.chmod(0o755)
np.save(staged / "signature.npy", to_eight_bits(space.signature, STEPS))
pl.DataFrame({"word": space.vocabulary.words, "count": 0, "name": False}).write_parquet(staged / "vocabulary.parquet")
publish(staged, STARTERS / "en", {"kind": "vectors", "language": "en", "source": vectors.record["checksum"]})
derive_pairs(english).write_parquet(ENGLISH_PAIRS, compression_level=19)
