"""Labelling texts with a lexicon alone, by Equation 3 of Raji and de Melo (2020)."""

import numpy as np
import polars as pl

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import resample_counts
from affectkit.evaluation.gold import Gold
from affectkit.evaluation.labelled_texts import read_labelled_texts
from affectkit.evaluation.results import Result, signature, summarise
from affectkit.evaluation.words import counterpart, ranking_measures
from affectkit.scoring.scorer import Scorer


def evaluate_labels(
    lexicons: list[Lexicon], gold: Gold, half: str | None, resamples: int, exact: bool = False
) -> list[Result]:
    """Accuracy with the default, uniform and TF-IDF weights. A text that gets no label counts as wrong."""
    labelled = read_labelled_texts(gold, half)
    texts, labels = pl.Series([each.text for each in labelled]), list(gold.declaration["labels"].values())
    truth = np.array([each.label for each in labelled])[:, None] == np.array(labels)
    counts = resample_counts(len(texts), resamples)
    results, first = [], None
    for lexicon in lexicons:
        shared = {column: name for column, label in enumerate(labels) if (name := counterpart(label, lexicon))}
        if not shared:
            raise AffectkitError(f"{lexicon.name} has none of the labels of {gold.name}: {some(labels)}.")
        if len(shared) < len(labels):
            log.info(
                f"{lexicon.name} lacks {len(labels) - len(shared)} labels of {gold.name}, whose texts count as wrong."
            )
        default, measures = Scorer(lexicon, list(shared.values()), exact), []
        scorers = (default, Scorer(lexicon, default.categories, exact, weights="uniform"), default.with_idf([texts]))
        for weights, scorer in {each.weights: each for each in scorers}.items():
            scored, scores = scorer.batch(texts), np.zeros(truth.shape)
            scores[:, list(shared)] = scored.values * (scored.labels >= 0)[:, None]
            measures += [
                m for m in ranking_measures(weights, scores, truth, counts, 1) if m.metric in ("accuracy", "macro_f1")
            ]
        first = first or measures
        conditions = signature(lexicon, gold=gold.tag, half=half, exact=exact, unlabelled="wrong", resamples=resamples)
        covered = int((scored.labels >= 0).sum())
        results.append(
            Result(lexicon.name, gold.name, covered, len(texts), 0, summarise(measures, first), conditions, "texts")
        )
    return results
