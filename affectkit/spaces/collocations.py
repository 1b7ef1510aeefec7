"""Phrases of two or three lemmas that occur together far more often than chance would have it."""

import numpy as np

from affectkit.spaces.space import FullSpace
from affectkit.text.word_lists import function_words

_SAMPLE_TOKENS = 40_000_000
_MOST_PHRASES = 1500
_LEAST_ASSOCIATION = 0.4
"""Normalised PMI between the first and last words, from 0 for chance to 1 for inseparable."""


def find_collocations(space: FullSpace) -> list[str]:
    words = space.vocabulary.words
    tokens = space.token_file.tokens()[:_SAMPLE_TOKENS]
    base = len(words) + 2
    frequencies = np.bincount(tokens, minlength=base)
    grammar = function_words(space.vocabulary.language)
    is_function = np.array([word in grammar for word in words] + [False, False])
    is_content = np.append(~space.proper_names, [False, False]) & ~is_function
    content = is_content.take(tokens)
    least = max(5, len(tokens) // 1_500_000)

    found: list[tuple[float, str]] = []
    for length in (2, 3):
        starts = content[: 1 - length] & content[length - 1 :]
        if length == 3:
            starts &= is_function.take(tokens[1:-1])
        at = np.flatnonzero(starts)
        keys = np.ravel_multi_index([tokens[at + step] for step in range(length)], (base,) * length)
        distinct, counts = np.unique(keys, return_counts=True)
        members = np.unravel_index(distinct[counts >= least], (base,) * length)
        chance = counts[counts >= least] / len(tokens)
        expected = frequencies[members[0]] * frequencies[members[-1]] / len(tokens) ** 2
        association = np.log(chance / expected) / -np.log(chance)
        for n in np.flatnonzero((association >= _LEAST_ASSOCIATION) & (members[0] != members[-1])):
            found.append((-association[n], " ".join(words[member[n]] for member in members)))
    return [phrase for _, phrase in sorted(found)[:_MOST_PHRASES]]
