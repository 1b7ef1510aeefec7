"""Evaluating lexicons."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from affectkit.api.lexicons import LexiconLike, induced_here, load, shipped_lexicons
from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import RESAMPLES
from affectkit.evaluation.gold import REFERENCE, find_gold
from affectkit.evaluation.results import Result
from affectkit.evaluation.words import counterpart, evaluate_words
from affectkit.formats.files import PathLike
from affectkit.formats.word_table import Columns

PITEL_METHODS = ("sl-pmi", "sl-lsa", "dlsa-svm")
PITEL_SEEDS = ("pitel-l1", "pitel-l2")


def evaluate(
    lexicons: LexiconLike | Iterable[LexiconLike] = (),
    gold: LexiconLike | None = None,
    *,
    data: PathLike | None = None,
    lang: str | None = None,
    vectors: PathLike | None = None,
    half: str | None = None,
    resamples: int = RESAMPLES,
    columns: Columns = Columns(),
) -> list[Result]:
    """Score lexicons on a gold set, all on the same resamples.

    With no lexicon: those induced in the current folder, or else the shipped ones. With no gold: the bundled
    reference list where it fits a lexicon, and otherwise an estimate from the lexicon's own seeds.
    """
    sources = list(lexicons) if isinstance(lexicons, Iterable) and not isinstance(lexicons, str) else [lexicons]
    if isinstance(gold, Lexicon):
        return evaluate_words([load(source, lang) for source in sources], gold, half=half, resamples=resamples)
    if not isinstance(gold, str | os.PathLike | None):
        raise AffectkitError("a gold set is a name, a file or a Lexicon.")
    chosen = find_gold(gold or REFERENCE, data, columns)
    if chosen.task == "similarity":
        from affectkit.evaluation.similarity import evaluate_similarity

        return evaluate_similarity(_needed(vectors, chosen.name), chosen, half, resamples)
    opened = [load(source, lang or (chosen.language if gold else None)) for source in sources or induced_here()]
    if not opened:
        fitting = shipped_lexicons(lang or chosen.language or "*")
        opened = [load(path.stem, path.parent.name) for path in fitting]
    if chosen.task == "labels":
        from affectkit.evaluation.text_labels import evaluate_labels

        return evaluate_labels(
            _fitting(opened, list(chosen.declaration["labels"].values()), sources), chosen, half, resamples
        )
    if chosen.task == "intensity":
        from affectkit.evaluation.tweet_intensity import evaluate_intensity

        return evaluate_intensity(opened, _needed(vectors, chosen.name), chosen, resamples)
    words = chosen.words()
    if gold is not None:
        return evaluate_words(_fitting(opened, words.categories, sources), words, chosen.tag, half, resamples)
    covered = [
        each
        for each in opened
        if each.language in (None, words.language) and set(each.categories) <= set(words.categories)
    ]
    results = evaluate_words(covered, words, chosen.tag, half, resamples) if covered else []
    if sources or induced_here() or not covered:
        from affectkit.api.seed_work import cross_validate

        results += [cross_validate(each, resamples) for each in opened if each not in covered]
    return results


def _needed(vectors: PathLike | None, name: str) -> str:
    if vectors is None:
        raise AffectkitError(f"the gold set '{name}' tests word vectors. Give them with --vectors.")
    return str(vectors)


def _fitting(lexicons: list[Lexicon], names: list[str], chosen_by_user: Sequence[Any]) -> list[Lexicon]:
    """Lexicons that the user did not name are scored only if they have some of the gold's categories."""
    fitting = [each for each in lexicons if chosen_by_user or any(counterpart(name, each) for name in names)]
    if not lexicons:
        raise AffectkitError("no lexicon was given, none was induced in this folder, and none ships for this language.")
    return fitting or lexicons


def pitel_experiment(
    lang: str = "fr", gold: PathLike = REFERENCE, data: PathLike | None = None, **options: Any
) -> list[Result]:
    """The experiment of Pitel and Grefenstette's slides: three methods by two sizes of seed set."""
    from affectkit.api.induction import induce

    lexicons = [
        replace(induce(lang, seeds, method, **options), name=f"{method} {seeds}")
        for method in PITEL_METHODS
        for seeds in PITEL_SEEDS
    ]
    return evaluate(lexicons, gold, data=data)
