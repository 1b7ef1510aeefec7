"""Phrases of two or three lemmas that occur together far more often than chance would have it."""

from collections import Counter

import numpy as np

from affectkit.spaces.cache import unpack_words
from affectkit.spaces.space import FullSpace
from affectkit.text.language import Language
from affectkit.text.word_lists import function_words

_MOST_PHRASES = 1500
_LEAST_ASSOCIATION = 0.4
"""Normalised PMI between the first and last words, from 0 for chance to 1 for inseparable."""
_SPELLINGS_READ = 200


def find_collocations(space: FullSpace) -> list[str]:
    """The strongest first, each as the corpus writes it."""
    words, language = space.vocabulary.words, space.vocabulary.language
    with np.load(space.store.file("spellings.npz")) as stored:
        forms, written = unpack_words(stored["forms"]), stored["ids"]
    tokens = space.token_file.tokens()[: len(written)]
    base = len(words) + 2
    frequencies = np.bincount(tokens, minlength=base)
    grammar = function_words(language)
    is_function = np.array([word in grammar for word in words] + [False, False])
    is_content = np.append(~space.proper_names, [False, False]) & ~is_function
    content = is_content.take(tokens)
    least = max(5, len(tokens) // 1_500_000)

    found: list[tuple[float, int, np.ndarray]] = []
    for length in (2, 3):
        starts = content[: 1 - length] & content[length - 1 :]
        if length == 3:
            starts &= is_function.take(tokens[1:-1])
        at = np.flatnonzero(starts)
        keys = np.ravel_multi_index([tokens[at + step] for step in range(length)], (base,) * length)
        order = keys.argsort(kind="stable")
        distinct, firsts, counts = np.unique(keys[order], return_index=True, return_counts=True)
        at, firsts, sizes = at[order], firsts[counts >= least], counts[counts >= least]
        members = np.unravel_index(distinct[counts >= least], (base,) * length)
        chance = sizes / len(tokens)
        expected = frequencies[members[0]] * frequencies[members[-1]] / len(tokens) ** 2
        association = np.log(chance / expected) / -np.log(chance)
        for n in np.flatnonzero((association >= _LEAST_ASSOCIATION) & (members[0] != members[-1])):
            found.append((-association[n], length, at[firsts[n] : firsts[n] + min(sizes[n], _SPELLINGS_READ)]))

    phrases = []
    for _, length, places in sorted(found, key=lambda each: each[0])[:_MOST_PHRASES]:
        spellings = [[forms[form] for form in written[start : start + length]] for start in places]
        phrases.append(_usual_spelling(spellings, words[tokens[places[0]]], language))
    return list(dict.fromkeys(phrases))


def _usual_spelling(spellings: list[list[str]], first_lemma: str, language: Language) -> str:
    """The commonest that starts with a dictionary form, as `fondre en larmes` does, or else the commonest."""
    counts = Counter(tuple(map(language.normalise, tokens)) for tokens in spellings)
    usual = max(counts, key=lambda tokens: (tokens[0] == first_lemma, counts[tokens]))
    return " ".join(usual).replace("' ", "'")
