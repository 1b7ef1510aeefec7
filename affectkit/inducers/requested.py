"""Rows for just the words that the user lists, as they were typed."""

from dataclasses import replace

import numpy as np

from affectkit.core.errors import log, some
from affectkit.core.lexicon import Lexicon
from affectkit.inducers.evidence import Evidence
from affectkit.spaces.linalg import nearest, unit
from affectkit.spaces.vectors import load_vectors
from affectkit.text.inflection import installed_model
from affectkit.text.tokens import term_tokens
from affectkit.text.vocabulary import Vocabulary
from affectkit.text.word_lists import function_words

NEIGHBOURS = 10


def rows_for_words(lexicon: Lexicon, vocabulary: Vocabulary, evidence: Evidence) -> Lexicon:
    """A word's own row or its lemma's; else the mean of a phrase's words, or of a word's nearest neighbours."""
    words = list(dict.fromkeys(evidence.words or []))
    sources = {word: _own_rows(word, vocabulary) for word in words}
    if missing := [word for word, rows in sources.items() if not rows]:
        sources |= _neighbours(missing, vocabulary, evidence)
    if unplaced := [word for word, rows in sources.items() if not rows]:
        log.warning(f"Left out {len(unplaced):,} words that nothing can place: {some(unplaced, 50)}.")
    placed = {word: rows for word, rows in sources.items() if rows}

    def averaged(table: np.ndarray) -> np.ndarray:
        return np.array([table[rows].mean(axis=0) for rows in placed.values()]).reshape(-1, table.shape[1])

    return replace(
        lexicon,
        words=list(placed),
        values=averaged(lexicon.values),
        uncertainty=None if lexicon.uncertainty is None else averaged(lexicon.uncertainty),
        record={**lexicon.record, "unplaced_words": unplaced},
    )


def _own_rows(word: str, vocabulary: Vocabulary) -> list[int]:
    if (row := vocabulary.find(word)) >= 0:
        return [row]
    language = vocabulary.language
    parts = [language.normalise(token) for token in term_tokens(word.replace("-", " "), language)]
    rows = vocabulary.find_all(part for part in parts if part not in function_words(language))
    return rows.tolist() if len(parts) > 1 and (rows >= 0).all() else []


def _neighbours(words: list[str], vocabulary: Vocabulary, evidence: Evidence) -> dict[str, list[int]]:
    """Neighbours come from a second space: the corpus's beside given vectors, or an installed spaCy model."""
    found: dict[str, list[int]] = {}
    if evidence.vectors is not None and (space := evidence.space) is not None:

        def vectors_of(listed: list[str]) -> np.ndarray:
            rows = space.vocabulary.find_all(listed)
            return space.vectors()[rows] * (rows >= 0)[:, None]

        found |= _nearest_rows(words, vectors_of(words), vectors_of(vocabulary.words))
    remaining = [word for word in words if word not in found]
    if remaining and (model := installed_model(evidence.language)):
        second = load_vectors(model, evidence.language)
        if (queries := second.of(remaining)).any():
            found |= _nearest_rows(remaining, queries, second.of(vocabulary.words, exact=True))
    return found


def _nearest_rows(words: list[str], queries: np.ndarray, candidates: np.ndarray) -> dict[str, list[int]]:
    known, usable = np.flatnonzero(queries.any(axis=1)), np.flatnonzero(candidates.any(axis=1))
    if not len(usable):
        return {}
    rows = nearest(unit(queries[known]), unit(candidates[usable]), NEIGHBOURS)[0]
    return {words[index]: usable[best].tolist() for index, best in zip(known, rows, strict=True)}
