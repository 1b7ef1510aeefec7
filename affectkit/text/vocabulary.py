"""A list of words in which any typed word can be looked up through the language's rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

import numpy as np

from affectkit.text.language import Language
from affectkit.text.tokens import term_tokens


@dataclass(frozen=True, eq=False)
class Vocabulary:
    words: list[str]
    """Commonest first, where frequencies are known."""
    language: Language

    @classmethod
    def of_normalised(cls, words: list[str], language: Language) -> Vocabulary:
        """For distinct words that are already normalised, which spares a pass over them."""
        vocabulary = cls(words, language)
        vocabulary.__dict__["rows"] = dict(zip(words, range(len(words)), strict=True))
        return vocabulary

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of each normalised word. Of two spellings, the one that is already normal wins."""
        rows: dict[str, int] = {}
        for row, word in enumerate(self.words):
            key = self.language.normalise(word)
            if key not in rows or (key == word != self.words[rows[key]]):
                rows[key] = row
        return rows

    def find(self, word: str) -> int:
        """The row of a word as it is spelt, else of its lemma, else -1."""
        row = self.rows.get(self.language.normalise(word), -1)
        if row < 0:
            row = self.rows.get(" ".join(map(self.language.lemma, term_tokens(word, self.language))), -1)
        return row

    def find_all(self, words: Iterable[str], exact: bool = False) -> np.ndarray:
        """`exact` is for words that are already normalised, and tries no lemma."""
        return np.array([self.rows.get(word, -1) for word in words] if exact else list(map(self.find, words)), np.intp)

    def suggest(self, word: str) -> str | None:
        """The word that a misspelling most likely meant."""
        typed = self.language.normalise(word)
        near = [key for key in self.rows if abs(len(key) - len(typed)) < 3 and key[:1] == typed[:1]]
        return next(iter(get_close_matches(typed, near, n=1, cutoff=0.8)), None)
