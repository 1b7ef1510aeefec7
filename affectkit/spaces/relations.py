"""Synonyms and antonyms as pairs of words, from wordnets."""

import numpy as np
import polars as pl

from affectkit.data import STARTERS
from affectkit.spaces import wordnet
from affectkit.text.language import Language

Pairs = list[tuple[str, str]]
ENGLISH_PAIRS = STARTERS / "en-pairs.parquet"
_LEAST_STRENGTH = 0.2
"""Two words are paired when the product of their shares in the linked senses is at least this."""


def wordnet_pairs(language: Language) -> tuple[Pairs, Pairs]:
    """Synonyms and antonyms. The English ones ship with the package; others need the installed wordnets."""
    table = pl.read_parquet(ENGLISH_PAIRS, glob=False) if language.code == "en" else derive_pairs(language)
    synonyms, antonyms = (table.filter(pl.col("antonyms") == kind).drop("antonyms").rows() for kind in (False, True))
    return synonyms, antonyms


def derive_pairs(language: Language) -> pl.DataFrame:
    senses, english = wordnet.senses(language.code), wordnet.princeton()
    if senses is None or english is None:
        return pl.DataFrame(schema={"first": pl.String, "second": pl.String, "antonyms": pl.Boolean})
    table = pl.DataFrame({"word": senses.words, "synset": senses.synsets, "weight": senses.weights})
    # English senses are ranked by use. Elsewhere, all that is known is how many a word has.
    spread = pl.col("weight").max() if language.code == "en" else pl.col("weight").sum().sqrt()
    table = table.filter(~pl.col("word").str.contains(r"[ \d]")).with_columns(pl.col("weight") / spread.over("word"))

    def linked(links: np.ndarray, antonyms: bool, least: float) -> pl.DataFrame:
        joined = pl.DataFrame({"synset": links[:, 0], "other": links[:, -1]}).cast(pl.Int32).join(table, on="synset")
        pairs = joined.join(table, left_on="other", right_on="synset").filter(pl.col("word") < pl.col("word_right"))
        strong = pairs.filter(pl.col("weight") * pl.col("weight_right") >= least)
        return strong.select(first="word", second="word_right", antonyms=pl.lit(antonyms))

    def links_of(relation: int) -> np.ndarray:
        return english.links[english.links[:, 1] == relation]

    parts = [
        linked(np.arange(len(english.synsets))[:, None], False, _LEAST_STRENGTH),
        linked(links_of(wordnet.SIMILAR), False, 2 * _LEAST_STRENGTH),
        linked(links_of(wordnet.ANTONYM), True, _LEAST_STRENGTH / 2),
    ]
    if language.code == "en":
        direct = [(*sorted(pair), True) for pair in english.antonyms if " " not in "".join(pair)]
        parts.append(pl.DataFrame(direct, parts[0].schema, orient="row"))
    return pl.concat(parts).group_by("first", "second").agg(pl.col("antonyms").any()).sort("first", "second")
