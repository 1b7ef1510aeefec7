"""Carrying seeds and ratings into another language, through the encoder and linked wordnets."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.seeds import Category, Seeds
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.kernels import FeatureSet
from affectkit.inducers.sources import ACROSS_LANGUAGES, Source, shared_sources
from affectkit.spaces.common_words import common_words
from affectkit.spaces.encoder import DEFAULT_MODEL
from affectkit.spaces.linalg import centred_unit, nearest, row_blocks
from affectkit.text.frequencies import word_frequencies
from affectkit.text.language import Language
from affectkit.text.word_lists import function_words

MOST_RATINGS = 15_000
_CANDIDATES = 30_000
_RIDGE = 0.5
_LEAST_LIKENESS = 0.25
_FEWEST_LINKED = 1000
_LINKED_SHARE, _UNLINKED_SHARE = np.float32(0.55), np.float32(0.25)
_TRANSLATIONS, _TRANSLATION_SHARE, _DOUBT = 20, 0.65, 40
_SHARPNESS = {"translations": 8.0, "encoder": 1.7}
"""The encoder often takes a foreign word for an English one that looks like it, so wordnets count far more."""


class NoBridgeError(AffectkitError):
    """No installed source knows both languages."""


def features_of(words: list[str], sources: list[Source]) -> FeatureSet:
    tables = {source.name: source.features(words) for source in sources}
    # Centring each language on its own words takes away what only marks the language.
    centred = {name: table if sparse.issparse(table) else centred_unit(table) for name, table in tables.items()}
    return FeatureSet(centred, {source.name: source.weight for source in sources})


def bridge(
    source: Language, target: Language, model: str, allowed: tuple[str, ...] = ACROSS_LANGUAGES
) -> tuple[list[Source], list[Source]]:
    """The sources that both languages have."""
    (ours, missing), (theirs, _) = shared_sources(source, model), shared_sources(target, model)
    names = {each.name for each in ours} & {each.name for each in theirs} & set(allowed)
    if not names:
        commands = " or ".join(dict.fromkeys(missing.values()))
        raise NoBridgeError(f"nothing installed links '{source.code}' to '{target.code}'. Run: {commands}")
    return [each for each in ours if each.name in names], [each for each in theirs if each.name in names]


def carry_ratings(examples: FeatureSet, ratings: np.ndarray, targets: FeatureSet) -> np.ndarray:
    """A rating for each target word, from rated words of another language. NaN where no source knows the word."""
    rows = np.sort(np.random.default_rng(0).permutation(len(examples))[:MOST_RATINGS])
    examples, means = examples.take(rows), np.nanmean(ratings, axis=0)
    centred = np.nan_to_num(ratings[rows] - means).astype(np.float32)
    coefficients = examples.fit_curved(centred, _RIDGE)
    targets = replace(targets.only(tuple(examples.tables)), weights=examples.weights)
    estimates = targets.predict_curved(examples, coefficients)
    if "translations" in examples.tables:
        estimates += _TRANSLATION_SHARE * (_of_translations(examples, centred, targets, estimates) - estimates)
    return np.where(np.abs(estimates).max(axis=1, keepdims=True) > 1e-6, estimates + means, np.nan)


def _of_translations(
    examples: FeatureSet, ratings: np.ndarray, targets: FeatureSet, fallback: np.ndarray
) -> np.ndarray:
    """The mean rating of each word's likeliest translations. Where none is likely, the fallback prevails."""
    sharpness = {name: value for name, value in _SHARPNESS.items() if name in examples.tables}
    rows = np.flatnonzero(targets.tables["translations"].any(axis=1))
    best, likeness = nearest(
        np.hstack([np.float32(value) * targets.tables[name][rows] for name, value in sharpness.items()]),
        np.hstack([examples.tables[name] for name in sharpness]),
        _TRANSLATIONS,
    )
    weights = np.exp(likeness)[..., None]
    means = fallback.copy()
    means[rows] = ((weights * ratings[best]).sum(axis=1) + _DOUBT * fallback[rows]) / (weights.sum(axis=1) + _DOUBT)
    return means


def second_opinion(features: FeatureSet) -> tuple[FeatureSet, np.ndarray, np.ndarray]:
    """For checking carried ratings: the sources to learn from, the words to trust, and the share that each keeps.

    Wordnets gave the ratings, so they would only repeat their own errors, and their words are the best rated.
    """
    is_linked = features.knows(("wordnet",))
    others = features.only(tuple(name for name in features.tables if name not in ("wordnet", "translations")))
    if is_linked.sum() < _FEWEST_LINKED or set(others.tables) <= {"spelling", "thesaurus"}:
        others, is_linked = features, features.knows(ACROSS_LANGUAGES)
    return others, is_linked, np.where(is_linked, _LINKED_SHARE, _UNLINKED_SHARE)[:, None]


def translate(
    words: list[str],
    source: Language,
    target: Language,
    candidates: list[str],
    model: str,
    least: float = _LEAST_LIKENESS,
) -> dict[str, str]:
    """The best counterpart of each word that has one. No candidate serves twice."""
    ours, theirs = bridge(source, target, model)
    # Word lists hold foreign words too, which would match themselves.
    spelt = {source.normalise(word) for word in words}
    usable = [
        word
        for word in candidates[:_CANDIDATES]
        if word not in function_words(target) and (word not in spelt or target.dictionary_entry(word))
    ]
    rivals = features_of(usable, theirs)
    # Seeds alone are too alike to be centred on themselves.
    sample = common_words(source)[:20_000:10] if word_frequencies(source) else []
    queries = features_of([*map(source.normalise, words), *sample], ours)
    frequency_bonus = -0.01 * np.log1p(np.arange(len(usable), dtype=np.float32) / 1000)
    offers = []
    for block in row_blocks(len(words), 512):
        likeness = queries.take(block).kernel(rivals)
        for row, best in enumerate(np.argsort(-(likeness + frequency_bonus), axis=1)[:, :4]):
            offers += [
                (-likeness[row, n] - frequency_bonus[n], block.start + row, n)
                for n in best
                if likeness[row, n] >= least
            ]
    translations: dict[str, str] = {}
    taken = set()
    for _, row, n in sorted(offers):
        if words[row] not in translations and n not in taken:
            translations[words[row]] = usable[n]
            taken.add(n)
    return translations


def carry_seeds(seeds: Seeds, source: Language, evidence: Evidence, model: str = DEFAULT_MODEL) -> Seeds:
    """Each seed becomes its best translation, and a rated list becomes estimates for the target's words."""
    target, candidates = evidence.language, evidence.known_words()
    categories = dict.fromkeys(seeds.categories, Category({}))
    if listed := sorted({word for each in seeds.categories.values() if not each.rated for word in each.words}):
        found = translate(listed, source, target, candidates, model)
        if lost := [word for word in listed if word not in found]:
            log.info(
                f"No '{target.code}' counterpart was found for {len(lost)} of {len(listed)} seeds: {some(lost, 8)}."
            )
        for name, category in seeds.categories.items():
            categories[name] = Category(
                {found[word]: weight for word, weight in category.words.items() if word in found}
            )
    if rated := {name: category.words for name, category in seeds.categories.items() if category.rated}:
        ours, theirs = bridge(source, target, model)
        words = sorted({word for ratings in rated.values() for word in ratings})
        table = np.array([[ratings.get(word, np.nan) for ratings in rated.values()] for word in words])
        wanted = list(dict.fromkeys([*candidates, *map(target.normalise, evidence.words or [])]))
        estimates = carry_ratings(
            features_of([source.normalise(word) for word in words], ours), table, features_of(wanted, theirs)
        )
        for name, column in zip(rated, estimates.T.astype(float).clip(0, 1).round(3).tolist(), strict=True):
            categories[name] = Category(
                {w: value for w, value in zip(wanted, column, strict=True) if not np.isnan(value)}, rated=True
            )
    return replace(seeds, categories=categories, language=target.code, carried_from=source.code)
