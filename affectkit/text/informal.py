"""Words as people type them in a hurry: stretched, run together, or without their accents."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from affectkit.text.frequencies import word_frequencies
from affectkit.text.language import Language

_STRETCH = re.compile(r"([^\W\d_])\1\1+|([^\W\d_])\2$")
_ACCENT = re.compile("[\u0300-\u036f]")
_MOST_STRETCHES, _LONGEST_RUN = 3, 40
_LEAST_FREQUENCY = {1: 1e-2, 2: 5e-4, 3: 1e-5}
"""Nearly any few letters are listed as a word, so a short part must be a common one."""


def unstretched(word: str) -> Iterator[str]:
    """The spellings that `goood` or `yayy` may stand for, the longest first."""
    stretches = list(_STRETCH.finditer(word))
    for lengths in product((2, 1), repeat=len(stretches)) if 0 < len(stretches) <= _MOST_STRETCHES else []:
        spelling = word
        for stretch, length in zip(reversed(stretches), lengths, strict=True):
            spelling = spelling[: stretch.start()] + stretch[0][:length] + spelling[stretch.end() :]
        if spelling != word:
            yield spelling


def respelt(word: str, is_known: Callable[[str], bool], language: Language) -> str:
    """The usual spelling of a stretched word, or the phrase in a run-together one, or else the word itself."""
    if language.is_listed(word):
        return word
    return next(filter(is_known, unstretched(word)), None) or " ".join(run_together(word, language)) or word


def unaccented(word: str, language: Language) -> str:
    """How a word is typed on a keyboard that lacks its accents."""
    for letter, typed in language.plain_spellings:
        word = word.replace(letter, typed)
    return _ACCENT.sub("", unicodedata.normalize("NFD", word))


@cache
def _costs(language: Language) -> dict[str, float]:
    costs: dict[str, float] = {}
    for word, frequency in word_frequencies(language, "small").items():
        if frequency >= _LEAST_FREQUENCY.get(len(word), 0):
            costs.setdefault(word, -math.log(frequency))
    return costs


def run_together(text: str, language: Language) -> list[str]:
    """The likeliest common words that make up `sohappy`. Empty if there are none, or if it is one itself."""
    if language.segmented or not text.isalpha() or len(text) > _LONGEST_RUN:
        return []
    costs = _costs(language)
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for end in range(1, len(text) + 1):
        ways = [
            (cost + costs[text[start:end]], [*words, text[start:end]])
            for start, (cost, words) in best.items()
            if text[start:end] in costs
        ]
        if ways:
            best[end] = min(ways)
    words = best.get(len(text), (0, []))[1]
    return words if len(words) > 1 and text not in costs else []
