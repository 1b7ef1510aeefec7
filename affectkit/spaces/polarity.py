"""Lists of how positive or negative words are, each on a scale from -1 to 1."""

from collections import defaultdict
from collections.abc import Callable
from importlib.resources import files

import numpy as np
import polars as pl

from affectkit.core.errors import AffectkitError, some
from affectkit.core.lexicon import Lexicon
from affectkit.data import STARTERS, shipped_config
from affectkit.spaces.wordnet import nltk_folder
from affectkit.text.language import Language

ENGLISH_TONE = STARTERS / "en-tone.parquet"
TONE_COLUMNS, TONE_STEPS = ("polarity", "strength", "arousal"), 200


def english_tone(words: list[str]) -> np.ndarray:
    """Each word's row of the shipped table of tone, or NaN."""
    table = pl.read_parquet(ENGLISH_TONE, glob=False)
    found = pl.DataFrame({"word": words}, {"word": pl.String}).join(table, "word", "left", maintain_order="left")
    return found.select(pl.col(TONE_COLUMNS).cast(pl.Float32) / TONE_STEPS).to_numpy(order="c", writable=True)


def vader() -> dict[str, float]:
    rows = (
        line.split("\t") for line in (files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8").splitlines()
    )
    return {row[0]: float(row[1]) / 4 for row in rows}


def sentiwordnet() -> dict[str, float]:
    """The mean over a word's senses."""
    folder = nltk_folder("sentiwordnet")
    if folder is None:
        raise AffectkitError("SentiWordNet is not installed. Run: python -m nltk.downloader sentiwordnet")
    senses = defaultdict(list)
    for line in (folder / "SentiWordNet_3.0.0.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith(("#", "\t")):
            _, _, positive, negative, terms, *_ = line.split("\t")
            for term in terms.split():
                senses[term.partition("#")[0].replace("_", " ")].append(float(positive) - float(negative))
    return {word: sum(scores) / len(scores) for word, scores in senses.items()}


BUILT_IN: dict[str, Callable[[], dict[str, float]]] = {"vader": vader, "sentiwordnet": sentiwordnet}


def from_lexicon(lexicon: Lexicon, language: Language) -> dict[str, float]:
    """The valence column of a rated list, or positive minus negative."""
    name = lexicon.find_column(shipped_config("dimensions")["valence"])
    if name is None and len(lexicon.categories) > 1:
        raise AffectkitError(
            f"cannot tell which column of {lexicon.name} is polarity: {some(lexicon.categories)}. Name it `valence`."
        )
    values = lexicon.column(name or lexicon.categories[0])
    low, high = np.nanmin(values), np.nanmax(values)
    if not high > low:
        raise AffectkitError(f"the polarity in {lexicon.name} does not vary.")
    scaled = values / max(high, -low) if low < 0 < high else 2 * (values - low) / (high - low) - 1
    pairs = zip(lexicon.words, scaled.tolist(), strict=True)
    return {language.normalise(word): value for word, value in pairs if not np.isnan(value)}
