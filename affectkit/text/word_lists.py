"""A language's closed word lists, kept as data in `configs/languages/`. A language without a file has none."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from affectkit.data import shipped_config
from affectkit.text.language import Language


@dataclass(frozen=True)
class WordLists:
    function_words: frozenset[str]
    negators: frozenset[str]
    trailing_negators: frozenset[str]
    """Negators that, at the end of a clause, negate the words before them."""
    negating_affixes: tuple[str, ...]
    """Written as `un-` and `-less`."""
    not_negations: tuple[str, ...]
    clause_breaks: frozenset[str]
    abbreviations: tuple[str, ...]
    """Those whose full stop seldom ends a sentence."""
    intensifiers: dict[str, float]
    group_terms: dict[str, list[str]]
    """Neutral words for groups of people, by kind of group."""


NO_WORD_LISTS = WordLists(frozenset(), frozenset(), frozenset(), (), (), frozenset(), (), {}, {})


@cache
def word_lists(language: Language) -> WordLists:
    lists = shipped_config(f"languages/{language.code}")

    def normalised(words: list[str]) -> list[str]:
        return [language.normalise(word) for word in words]

    return WordLists(
        frozenset(normalised(lists.get("function_words", []))),
        frozenset(normalised(lists.get("negators", []))),
        frozenset(normalised(lists.get("trailing_negators", []))),
        tuple(lists.get("negating_affixes", [])),
        tuple(normalised(lists.get("not_negations", []))),
        frozenset(normalised(lists.get("clause_breaks", []))),
        tuple(lists.get("abbreviations", [])),
        {language.normalise(word): float(factor) for word, factor in lists.get("intensifiers", {}).items()},
        {kind: normalised(words) for kind, words in lists.get("group_terms", {}).items()},
    )


@cache
def emoji_words(language: Language) -> dict[str, str]:
    """The word that stands in for each emoji when a dictionary has no entry for it."""
    table = shipped_config("emoji")
    if language.code not in table["languages"]:
        return {}
    column = table["languages"].index(language.code)
    return {language.normalise(emoji): words[column] for emoji, words in table["emoji"].items()}


@cache
def function_words(language: Language) -> frozenset[str]:
    """Our list where there is one, since spaCy's stop words include some with affect; else spaCy's."""
    words = word_lists(language).function_words
    if not words:
        with suppress(ImportError, AttributeError):
            words = frozenset(import_module(f"spacy.lang.{language.code}.stop_words").STOP_WORDS)
    return frozenset(map(language.normalise, words))
