"""All the evidence about a vocabulary, gathered once and cached: features, polarity, and which words are neutral."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from affectkit.core.seeds import Seeds
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.group_terms import group_terms
from affectkit.inducers.kernels import FeatureSet
from affectkit.inducers.sources import Features, Source
from affectkit.inducers.tone import learn_tone, tone_features
from affectkit.inducers.translation import translate
from affectkit.spaces.cache import Arrays, cached_arrays, key_of, pack_words, unpack_words
from affectkit.spaces.linalg import to_eight_bits, unit
from affectkit.spaces.polarity import vader
from affectkit.spaces.space import Space
from affectkit.text.frequencies import word_frequencies
from affectkit.text.informal import respelt
from affectkit.text.language import Language, get_language
from affectkit.text.tokens import term_tokens
from affectkit.text.vocabulary import Vocabulary
from affectkit.text.word_lists import function_words, word_lists

_TWO_SENSES = ("gay", "queer", "straight", "polish", "turkey", "mute")
_SURE_TRANSLATION = 0.45
_SHORTEST_STEM = 4
_UNATTESTED = 0.4
"""What is left of the score of a word that no dictionary lists, which is mostly a surname or a misprint."""


class FusedSpace(Space):
    def __init__(
        self,
        vocabulary: Vocabulary,
        features: FeatureSet,
        tone: np.ndarray | None,
        damping: np.ndarray,
        base_size: int,
        record: dict[str, Any],
    ) -> None:
        super().__init__(vocabulary, np.empty((len(vocabulary), 0)), record)
        self.features = features
        self.base_size = base_size
        """The words after this many were added for the seeds or on request."""
        self.tone = tone
        """Each word's polarity, strength and arousal."""
        self.damping = damping
        """0 for names and function words, and 1 for ordinary words."""

    @cached_property
    def negations(self) -> np.ndarray:
        """The rows of words such as `unhappy`, and under them the rows of the words that they negate."""
        rows, pairs = self.vocabulary.rows, []
        for affix in word_lists(self.vocabulary.language).negating_affixes:
            start, _, end = affix.partition("-")
            pairs += [
                (row, rows[stem])
                for word, row in rows.items()
                if word.startswith(start) and word.endswith(end)
                if len(stem := word.removeprefix(start).removesuffix(end)) >= _SHORTEST_STEM and stem in rows
            ]
        return np.array(pairs, np.intp).reshape(-1, 2).T

    def vectors(self) -> np.ndarray:
        dense = [
            np.sqrt(share) * table
            for name, share in self.features.shares().items()
            if isinstance(table := self.features.tables[name], np.ndarray)
        ]
        return np.hstack(dense)


def fuse(
    evidence: Evidence, seeds: Seeds, sources: list[Source], encoder_model: str, with_polarity: bool
) -> FusedSpace:
    """The base vocabulary's evidence comes from the cache. Only seeds and requested words outside it are looked up."""
    language = evidence.language
    base = Vocabulary.of_normalised(_base_words(evidence), language)
    digest = hashlib.sha256(pack_words(base.words).tobytes()).hexdigest()
    stored = {source.name: _base_features(source, base, digest) for source in sources}
    weights = {source.name: source.weight for source in sources}
    features = FeatureSet({name: _unpack(arrays) for name, arrays in stored.items()}, weights)
    versions = {source.name: source.version for source in sources}
    key = key_of(digest, language.code, versions)
    damping = cached_arrays("damping", key, lambda: {"damping": _damping(base.words, features, evidence)})["damping"]
    learnt: Arrays = {}
    if with_polarity:
        tone_key = key_of(key, evidence.polarity)
        learnt = cached_arrays(
            "tone", tone_key, lambda: learn_tone(base, features, damping == 1, evidence, encoder_model)
        )
    tone, words = learnt.get("tone"), base.words

    if extra := _extra_words(evidence, seeds, base):

        def features_of(words: list[str]) -> FeatureSet:
            tables = {each.name: _prepared(each.features(words), stored[each.name].get("mean")) for each in sources}
            return FeatureSet(tables, weights)

        added = features_of(extra)
        meant = [
            word if is_listed else respelt(word, base.rows.__contains__, language)
            for word, is_listed in zip(extra, added.knows(("thesaurus", "wordnet")), strict=True)
        ]
        # A seed that only a respelling explains is more likely a typo, which the user should hear of.
        requested = set(map(language.normalise, evidence.words or []))
        is_explained = [word != guess and word in requested for word, guess in zip(extra, meant, strict=True)]
        rows = np.flatnonzero(_placeable(extra, added, language) | is_explained)
        meant, extra = [meant[row] for row in rows], [extra[row] for row in rows]
        added = added.take(rows) if meant == extra else features_of(meant)
        if tone is not None and extra:
            used = tuple(unpack_words(learnt["sources"]))
            examples = tone_features(features.only(used)).take(learnt["rows"])
            tone = np.vstack([tone, tone_features(added.only(used)).predict_curved(examples, learnt["coefficients"])])
        if extra:
            features = replace(
                features, tables={name: _stack(table, added.tables[name]) for name, table in features.tables.items()}
            )
            words, damping = words + extra, np.append(damping, np.ones(len(extra), np.float32))

    own = evidence.space.record if evidence.space else {"name": f"the {language.code} vocabulary", "checksum": key}
    record = {**own, "source_versions": versions, "polarity": tone is not None}
    space = FusedSpace(Vocabulary.of_normalised(words, language), features, tone, damping, len(base), record)
    if not group_terms(language) and "encoder" in versions:
        translated = cached_arrays(
            "groups", key, lambda: {"words": pack_words(_translated_groups(base, encoder_model))}
        )
        space.group_terms = unpack_words(translated["words"])
    return space


def _translated_groups(base: Vocabulary, encoder_model: str) -> list[str]:
    english, ratings = get_language("en"), vader()
    # Words such as `gay` and `blind` would be translated in their other sense.
    terms = sorted(term for term in group_terms(english) if term not in ratings and term not in _TWO_SENSES)
    return sorted(translate(terms, english, base.language, base.words, encoder_model, _SURE_TRANSLATION).values())


def _base_words(evidence: Evidence) -> list[str]:
    words, space = evidence.known_words(), evidence.space
    return list(dict.fromkeys([*words, *(space.phrases() if space else [])]))


def _base_features(source: Source, base: Vocabulary, digest: str) -> Arrays:
    def compute() -> Arrays:
        table = source.features(base.words)
        if not isinstance(table, np.ndarray):
            return {
                "data": table.data,
                "indices": table.indices,
                "indptr": table.indptr,
                "shape": np.array(table.shape),
            }
        rows = unit(table)
        mean = rows.sum(axis=0) / max(1, rows.any(axis=1).sum())
        return {"vectors": to_eight_bits(_prepared(rows, mean)), "mean": mean.astype(np.float32)}

    return cached_arrays("features", key_of(source.name, source.version, digest, base.language.code), compute)


def _unpack(arrays: Arrays) -> Features:
    if "vectors" in arrays:
        return unit(arrays["vectors"])
    return sparse.csr_array((arrays["data"], arrays["indices"], arrays["indptr"]), shape=tuple(arrays["shape"]))


def _prepared(table: Features, mean: np.ndarray | None) -> Features:
    return table if mean is None else unit((unit(table) - mean) * table.any(axis=1, keepdims=True))


def _stack(first: Features, second: Features) -> Features:
    return sparse.vstack([first, second], format="csr") if sparse.issparse(first) else np.vstack([first, second])


def _extra_words(evidence: Evidence, seeds: Seeds, base: Vocabulary) -> list[str]:
    typed = [word for category in seeds.categories.values() for word in (*category.words, *category.rejected)]
    unknown = {word for word in {*typed, *(evidence.words or [])} if base.find(word) < 0}
    return sorted({base.language.normalise(word) for word in unknown if term_tokens(word, base.language)})


def _placeable(words: list[str], features: FeatureSet, language: Language) -> np.ndarray:
    """The encoder and spelling give features to any string, so a word must be attested, or a typo would pass."""
    placeable = features.knows(("space", "thesaurus", "wordnet"))
    for row in np.flatnonzero(~placeable & features.knows(("vectors", "encoder"))):
        tokens = words[row].replace("-", " ").split()
        placeable[row] = (language.segmented and not words[row].isascii()) or all(
            language.dictionary_entry(token) or word_frequencies(language).get(token.casefold(), 0) > 2e-7
            for token in tokens
        )
    return placeable


def _damping(words: list[str], features: FeatureSet, evidence: Evidence) -> np.ndarray:
    language, space = evidence.language, evidence.space
    entries = [word if " " in word else language.dictionary_entry(word) for word in words]
    listed = features.knows(("thesaurus", "wordnet")) | np.array([entry is not None for entry in entries])
    damping = np.where(listed | (listed.mean() < 0.5), 1, _UNATTESTED).astype(np.float32)
    if not language.capitalised_nouns:
        damping[[bool(entry and entry[0].isupper()) for entry in entries]] = 0
    if space is not None and space.record["kind"] != "vectors":
        # How a corpus writes a word is better evidence than the lemmatiser's dictionary.
        rows = space.vocabulary.find_all(words, exact=True)
        if not language.capitalised_nouns:
            damping[(rows >= 0) & (damping == 0)] = 1
        damping[(rows >= 0) & space.proper_names[rows]] = 0
    grammar = function_words(language)
    shortest = 1 if language.segmented else 2
    damping[[word in grammar or len(word) < shortest or any(map(str.isdigit, word)) for word in words]] = 0
    return damping
