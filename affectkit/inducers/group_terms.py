"""Keeping neutral words for groups of people neutral, whatever a corpus ties them to."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from affectkit.core.lexicon import Lexicon
from affectkit.core.seeds import Seeds
from affectkit.spaces.space import Space
from affectkit.text.language import Language
from affectkit.text.word_lists import word_lists


def group_terms(language: Language) -> set[str]:
    return {word for words in word_lists(language).group_terms.values() for word in words}


def group_rows(words: list[str], language: Language, translated: Collection[str] = ()) -> list[int]:
    """The rows of group terms, inflected forms included."""
    terms = group_terms(language) | set(translated)
    # Lemmatising a whole vocabulary is slow, and an inflected form nearly always starts as its lemma does.
    starts = {term[:4] for term in terms} | {term[:3] for term in terms if len(term) <= 4}
    return [
        row
        for row, word in enumerate(map(str.lower, words))
        if word in terms or ((word[:4] in starts or word[:3] in starts) and language.lemma(word) in terms)
    ]


def neutralise_groups(lexicon: Lexicon, seeds: Seeds, space: Space) -> Lexicon:
    """Group terms get 0, or the middle of a rated scale. The user's own seeds and ratings stand."""
    language = space.vocabulary.language
    rows = group_rows(lexicon.words, language, space.group_terms)
    values, terms = lexicon.values.copy(), group_terms(language) | set(space.group_terms)
    spellings = {row: language.normalise(lexicon.words[row]) for row in rows}
    for column, name in enumerate(lexicon.categories):
        category = seeds.categories[name]
        given = set() if seeds.carried_from else {language.normalise(word) for word in category.words}
        if not category.rated and len(given & terms) > len(given) / 2:
            continue  # Such a category is about groups of people, and is no emotion.
        changed = [row for row, word in spellings.items() if word not in given]
        values[changed, column] = np.median(list(category.words.values())) if category.rated else 0
    return replace(lexicon, values=values)
