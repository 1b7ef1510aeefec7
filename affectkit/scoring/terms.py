"""Finding a dictionary's terms: whole words first, then the longest pattern, and phrases through a trie."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from affectkit.core.errors import AffectkitError
from affectkit.text.language import Language
from affectkit.text.tokens import BREAK, tokenize

T = TypeVar("T")
MAX_WILDCARDS = 10
MAX_INNER_PATTERNS = 5000
"""Patterns other than a stem and a final `*` are each tried on every distinct word."""
# Wildcards pass through the tokeniser as two letters that only click languages use.
_ANY, _ONE = "ǂ", "ǃ"


def split_term(term: str, wildcards: str, language: Language) -> list[str]:
    """A term's tokens, normalised. Empty if text could never hold them, as with most emoticons."""
    if term.isalpha() and not language.segmented:
        return [language.normalise(term)]
    masked = term.replace("*", _ANY) if "*" in wildcards else term
    masked = masked.replace("?", _ONE) if "?" in wildcards else masked
    if masked.count(_ANY) > MAX_WILDCARDS:
        raise AffectkitError(f"the pattern '{term[:60]}' has more than {MAX_WILDCARDS} wildcards, the limit.")
    if language.segmented and masked != term:
        return language.normalise(masked).split()
    # Emoticons such as :D are tokens only in capitals.
    tokens = [language.normalise(token) for token in tokenize(masked.upper() if term[:1] in ":;" else masked, language)]
    has_lost_marks = _marks("".join(tokens)) != _marks(language.normalise(masked))
    if has_lost_marks and " " not in term:
        return []
    while tokens and tokens[-1] == BREAK:
        tokens.pop()
    return tokens


def _marks(text: str) -> str:
    return re.sub(r"[\w#\-]", "", text)


class Patterns(Generic[T]):
    """A mapping whose keys are words or wildcard patterns."""

    def __init__(self) -> None:
        self.words: dict[str, T] = {}
        self._stems: dict[str, T] = {}
        self._inner: dict[str, tuple[re.Pattern[str], T]] = {}

    def setdefault(self, key: str, value: T) -> T:
        if _ANY not in key and _ONE not in key:
            return self.words.setdefault(key, value)
        if _ANY not in key[:-1] and _ONE not in key:
            return self._stems.setdefault(key[:-1], value)
        if len(self._inner) >= MAX_INNER_PATTERNS:
            raise AffectkitError(
                f"more than {MAX_INNER_PATTERNS:,} patterns have a wildcard before their end, the limit."
            )
        glob = re.sub(r"([\[*?])", r"[\1]", key).replace(_ANY, "*").replace(_ONE, "?")
        return self._inner.setdefault(key, (re.compile(fnmatch.translate(glob)), value))[1]

    def matches(self, word: str) -> Iterator[T]:
        """The values of all keys that match, most specific first."""
        if word in self.words:
            yield self.words[word]
        if self._stems or self._inner:
            stems = self._stems
            found = [(end, stems[word[:end]]) for end in range(min(len(word), 80), -1, -1) if word[:end] in stems]
            if self._inner:
                found += [(len(key) - key.count(_ANY), v) for key, (rule, v) in self._inner.items() if rule.match(word)]
                found.sort(key=lambda each: -each[0])
            yield from (value for _, value in found)

    def best(self, spellings: Iterable[str]) -> T | None:
        has_patterns = self._stems or self._inner
        for spelling in spellings:
            if (value := next(self.matches(spelling), None) if has_patterns else self.words.get(spelling)) is not None:
                return value
        return None


@dataclass
class Trie:
    """Sequences of words or patterns."""

    value: int | None = None
    children: Patterns[Trie] = field(default_factory=Patterns)

    def add(self, tokens: list[str], value: int) -> None:
        node = self
        for token in tokens:
            node = node.children.setdefault(token, Trie())
        node.value = value if node.value is None else node.value

    def longest(self, tokens: Iterable[tuple[str, ...]]) -> tuple[int, int]:
        """The length and value of the longest sequence that starts these tokens, each given by its spellings."""
        nodes, found = [self], (0, -1)
        for length, spellings in enumerate(tokens, 1):
            nodes = [child for node in nodes for spelling in spellings for child in node.children.matches(spelling)]
            if not nodes:
                break
            found = next(((length, node.value) for node in nodes if node.value is not None), found)
        return found
