"""Features of words from their spelling, from thesauri and from wordnets.

A word's features never depend on which other words are asked for, so rows made at different times can be stacked.
"""

import re
import unicodedata
import zlib
from functools import cache

import numpy as np
from scipy import sparse

from affectkit.spaces import wordnet
from affectkit.spaces.cache import cached_arrays, key_of, unpack_words
from affectkit.spaces.linalg import centred_unit, to_eight_bits, unit
from affectkit.spaces.space import Space
from affectkit.spaces.starters import starter_space
from affectkit.spaces.thesaurus import Thesaurus
from affectkit.text.language import Language, get_language
from affectkit.text.vocabulary import Vocabulary
from affectkit.text.word_lists import function_words

_SPELLING_COLUMNS = 1 << 20


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    return scaled(matrix, np.asarray(matrix.multiply(matrix).sum(axis=1)), -0.5)


def scaled(matrix: sparse.csr_array, totals: np.ndarray, power: float) -> sparse.csr_array:
    return (sparse.diags_array((np.maximum(totals, 1e-12) ** power).astype(np.float32)) @ matrix).tocsr()


def selection(rows: np.ndarray, size: int) -> sparse.csr_array:
    """The matrix that picks these rows of another, and zeros for -1."""
    known = np.flatnonzero(rows >= 0)
    return sparse.csr_array((np.ones(len(known), np.float32), (known, rows[known])), shape=(len(rows), size))


def spelling(words: list[str], language: Language) -> sparse.csr_array:
    """Hashed character n-grams. Those that start a word count most, since endings mostly mark grammar."""
    lengths = (1, 2) if language.segmented else (4, 5, 6)
    columns, weights, bounds = [], [], [0]
    for word in words:
        plain = "".join(c for c in unicodedata.normalize("NFD", word) if not "\u0300" <= c <= "\u036f")
        marked = plain if language.segmented else f"<{plain}"
        for length in lengths:
            for start in range(max(1, len(marked) - length + 1)):
                columns.append(zlib.crc32(marked[start : start + length].encode()) % _SPELLING_COLUMNS)
                weights.append(1 if language.segmented else 0.75**start)
        bounds.append(len(columns))
    matrix = sparse.csr_array((np.array(weights, np.float32), columns, bounds), shape=(len(words), _SPELLING_COLUMNS))
    matrix.sum_duplicates()
    return unit_rows(matrix)


def synonyms(words: list[str], thesaurus: Thesaurus) -> sparse.csr_array:
    """A word and its synonyms, the more specific ones counting more."""
    degrees = thesaurus.links.sum(axis=1)
    own = selection(thesaurus.vocabulary.find_all(words), len(degrees))
    return unit_rows(unit_rows(own @ scaled(thesaurus.links, degrees, -0.25).T) + 0.4 * own)


@cache
def sense_table(code: str) -> tuple[Vocabulary, sparse.csr_array]:
    """A language's wordnet words, and the weight of each of their synsets."""
    senses, english = wordnet.senses(code), wordnet.princeton()
    assert senses and english
    ids: dict[str, int] = {}
    rows = [ids.setdefault(word, len(ids)) for word in senses.words]
    table = sparse.csr_array((senses.weights**2, (rows, senses.synsets)), shape=(len(ids), len(english.synsets)))
    return Vocabulary.of_normalised(list(ids), get_language(code)), table


def synsets(words: list[str], language: Language) -> sparse.csr_array:
    vocabulary, table = sense_table(language.code)
    return unit_rows(selection(vocabulary.find_all(words), len(vocabulary)) @ table)


def _synset_links(weights: dict[int, float]) -> sparse.csr_array:
    english = wordnet.princeton()
    assert english
    links = english.links[np.isin(english.links[:, 1], list(weights))]
    strengths = np.array([weights[relation] for relation in links[:, 1]], np.float32)
    return sparse.csr_array((strengths, (links[:, 0], links[:, 2])), shape=(len(english.synsets),) * 2)


def related_synsets(words: list[str], language: Language) -> sparse.csr_array:
    """A word's synsets, with those one step away by similarity, derivation or kind."""
    own = synsets(words, language)
    steps = unit_rows(_synset_links({wordnet.SIMILAR: 1, wordnet.DERIVED: 1, wordnet.HYPERNYM: 0.7}))
    return unit_rows(own + own @ steps)


def meanings(words: list[str], language: Language) -> np.ndarray:
    """What a word means in English: vectors of the names and definitions of its synsets."""
    table = cached_arrays("wordnet", key_of("meanings", _english().record["checksum"]), _synset_vectors)["vectors"]
    weights = synsets(words, language)
    used = np.unique(weights.indices)
    return weights[:, used] @ unit(table[used])


def _english() -> Space:
    space = starter_space("en")
    assert space
    return space


def _synset_vectors() -> dict[str, np.ndarray]:
    space, english = _english(), wordnet.princeton()
    assert english
    vectors, rows = centred_unit(space.vectors()), space.vocabulary.rows
    # Common words say little about a definition.
    informative = np.minimum(1, np.log1p(np.arange(len(vectors)) / 100) / 3, dtype=np.float32)
    informative[[rows[word] for word in function_words(space.vocabulary.language) if word in rows]] = 0
    cells = [
        (n, rows[w])
        for n, gloss in enumerate(unpack_words(english.glosses))
        for w in re.findall("[a-z]+", gloss)
        if w in rows
    ]
    synset, word = np.array(cells).T
    defined = unit(
        sparse.csr_array((informative[word], (synset, word)), shape=(len(english.synsets), len(vectors))) @ vectors
    )
    vocabulary, table = sense_table("en")
    lemmas = selection(space.vocabulary.find_all(vocabulary.words, exact=True), len(vectors))
    named = unit((unit_rows(table).T @ lemmas) @ vectors)
    own = unit(named + defined)
    near = unit(_synset_links({wordnet.SIMILAR: 1, wordnet.DERIVED: 1, wordnet.HYPERNYM: 0.5}) @ own)
    return {"vectors": to_eight_bits(own + 0.5 * near)}
