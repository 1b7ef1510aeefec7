"""Word vectors against people's ratings of how alike two words are."""

import numpy as np

from affectkit.core.metrics import correlations, resample_counts
from affectkit.evaluation.gold import Gold, in_half
from affectkit.evaluation.results import Result, signature, summarise
from affectkit.formats.entries import parse_number
from affectkit.formats.table import open_table
from affectkit.spaces.linalg import unit
from affectkit.spaces.vectors import load_vectors
from affectkit.text.language import get_language


def rated_pairs(gold: Gold, half: str | None = None) -> list[tuple[str, str, float]]:
    with open_table(gold.paths[0]) as table:
        rows = [
            (cells[0], cells[1], parse_number(cells[int(gold.declaration["rating"]) - 1])) for _, cells in table.rows
        ]
    return [(a, b, rating) for a, b, rating in rows if rating is not None and in_half(f"{a} {b}", half)]


def evaluate_similarity(source: str, gold: Gold, half: str | None, resamples: int) -> list[Result]:
    vectors = load_vectors(source, get_language(gold.language or "und"))
    firsts, seconds, ratings = zip(*rated_pairs(gold, half), strict=True)
    first, second = unit(vectors.of(firsts)), unit(vectors.of(seconds))
    covered = first.any(axis=1) & second.any(axis=1)
    cosines = np.where(covered, (first * second).sum(axis=1), np.nan)
    measures = correlations("similarity", cosines, np.array(ratings), resample_counts(len(ratings), resamples))
    conditions = signature(None, vectors=vectors.record["checksum"][:24], gold=gold.tag, half=half, resamples=resamples)
    scores = summarise(measures, None)
    return [Result(vectors.record["name"], gold.name, int(covered.sum()), len(ratings), 0, scores, conditions, "pairs")]
