"""From tokens to matches: which entry each token is, whether it is negated, and how much it is intensified."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from affectkit.core.lexicon import Condition, Lexicon
from affectkit.scoring.terms import Patterns, Trie, split_term
from affectkit.text.informal import run_together, unaccented, unstretched
from affectkit.text.language import Language
from affectkit.text.tokens import BREAK, Tokens
from affectkit.text.word_lists import NO_WORD_LISTS, emoji_words, word_lists

NEGATION_REACH = 4
"""How many tokens after a negator it can affect."""
_CACHED_FORMS = 1 << 18
_LONGEST_PHRASE = 20
# All that is known of a form is packed into one integer, so that a batch needs one look-up a form.
_PUNCTUATION, _STOP, _NEGATOR, _TRAILING, _GRAMMAR, _OPENS, _SECOND, _CONDITIONAL, _TAG = (1 << n for n in range(9))
_FACTOR_SHIFT, _ROW_SHIFT = 16, 24


@dataclass(frozen=True)
class Matches:
    """Arrays with one item a match, in the order of the text."""

    positions: np.ndarray
    lengths: np.ndarray
    rows: np.ndarray
    negated: np.ndarray
    factors: np.ndarray
    offsets: np.ndarray
    """The matches of document `d` are `offsets[d]:offsets[d + 1]`."""
    tokens: np.ndarray
    """The number of tokens in each document."""


class Matcher:
    def __init__(self, lexicon: Lexicon, language: Language, exact: bool) -> None:
        self.language, self.exact = language, exact
        self._lists = NO_WORD_LISTS if exact else word_lists(language)
        self._factors = np.array([1, *self._lists.intensifiers.values()], np.float32)
        self._factor_numbers = {word: number for number, word in enumerate(self._lists.intensifiers, 1)}
        self._words: Patterns[int] = Patterns()
        self._phrases, self._idioms = Trie(), Trie()
        self._second_words: Patterns[bool] = Patterns()
        self.terms, self.values = self._index(lexicon)
        for idiom in self._lists.not_negations:
            self._add_sequence(self._idioms, split_term(idiom, "", language), 0)
        self._has_sequences = bool(self._lists.not_negations) or self._has_phrases
        self._lemma = lru_cache(_CACHED_FORMS)(language.lemma)
        self._code = lru_cache(_CACHED_FORMS)(self._encode)
        self._spellings = lru_cache(_CACHED_FORMS)(self._spell)

    def _index(self, lexicon: Lexicon) -> tuple[list[str], np.ndarray]:
        """One row for each distinct term, then one for each outcome of a condition."""
        keys = [
            word
            if word.isascii() and word.isalpha() and word.islower()
            else "\t".join(split_term(word, lexicon.wildcards, self.language))
            for word in lexicon.words
        ]
        shown = dict(zip(reversed(keys), reversed(lexicon.words), strict=True))
        merged = lexicon.merged(keys)
        self._has_phrases = False
        for row, key in enumerate(merged.words):
            if "\t" in key:
                self._add_sequence(self._phrases, key.split("\t"), row)
                self._has_phrases = True
            elif key:
                self._words.setdefault(key, row)
        if self._has_phrases and lexicon.is_induced and not self.exact:
            # An induced phrase stands for all its inflections, whichever of them it is written in.
            for row, key in enumerate(merged.words):
                if "\t" in key:
                    self._add_sequence(self._phrases, list(map(self.language.lemma, key.split("\t"))), row)
        terms, values = [shown[key] for key in merged.words], np.nan_to_num(merged.values)
        self._conditions: dict[int, list[Condition]] = {}
        for rule in lexicon.conditions:
            self._conditions.setdefault(merged.rows[keys[lexicon.rows[rule.term]]], []).append(rule)
        self._columns = {name: column for column, name in enumerate(lexicon.categories)}
        self._outcomes: dict[tuple[int, tuple[bool, ...]], int] = {}
        extra = []
        for row, rules in self._conditions.items():
            for held in np.ndindex(*[2] * len(rules[:8])):
                self._outcomes[row, tuple(map(bool, held))] = len(terms)
                terms.append(terms[row])
                extra.append(values[row].copy())
                names = [rule.then if holds else rule.otherwise for rule, holds in zip(rules, held, strict=False)]
                extra[-1][[self._columns[name] for name in names if name]] = 1
        return terms, np.vstack([values, *extra]) if extra else values

    def _add_sequence(self, trie: Trie, tokens: list[str], value: int) -> None:
        if len(tokens) > 1:
            trie.add(tokens, value)
            self._second_words.setdefault(tokens[1], True)

    def _spell(self, form: str) -> tuple[str, ...]:
        word = self.language.normalise(form)
        lemma = word if self.exact or not self._has_phrases else self._lemma(form)
        return (word,) if lemma == word else (word, lemma)

    def _row(self, form: str, word: str) -> int:
        row = self._words.best([word])
        if row is None and not self.exact:
            if word[:1].isalnum():
                row = self._words.best(self._stand_ins(form, word))
                if row is None and form[0] == "#":
                    row = self._strongest_row(run_together(word, self.language))
            elif stand_in := emoji_words(self.language).get(word):
                return self._row(stand_in, self.language.normalise(stand_in))
        return -1 if row is None else row

    def _stand_ins(self, form: str, word: str) -> Iterator[str]:
        yield self._lemma(form)
        # A compound that the dictionary lacks takes after its last part, as `panic-stricken` does.
        yield word.rpartition("-")[2]
        guesses = [*unstretched(word), *filter(None, [self._accented.get(word)])]
        if guesses and not self.language.is_listed(word):
            yield from guesses

    @cached_property
    def _accented(self) -> dict[str, str]:
        return {unaccented(word, self.language): word for word in reversed(self._words.words) if not word.isascii()}

    def _strongest_row(self, words: list[str]) -> int | None:
        rows = [row for word in words if (row := self._row(word, word)) >= 0]
        is_negated = not self._lists.negators.isdisjoint(words)
        return None if is_negated else max(rows, key=lambda row: np.abs(self.values[row]).max(), default=None)

    def _encode(self, form: str) -> int:
        if form == BREAK:
            return _PUNCTUATION | _STOP | _SECOND
        word, lists = self.language.normalise(form), self._lists
        row = self._row(form, word)
        code = (row + 1) << _ROW_SHIFT | _CONDITIONAL * (row in self._conditions)
        if not self.exact:
            code |= (
                self._factor_numbers.get(word, 0) << _FACTOR_SHIFT
                | _STOP * (word in lists.clause_breaks or not word[:1].isalnum())
                | _TAG * (form[0] == "#")
                | _NEGATOR * (word in lists.negators)
                | _TRAILING * (word in lists.trailing_negators)
                | _GRAMMAR * (word in lists.function_words)
            )
        if self._has_sequences:
            spellings = self._spellings(form)
            code |= _OPENS * any(trie.children.best(spellings) is not None for trie in (self._phrases, self._idioms))
            code |= _SECOND * bool(self._second_words.best(spellings))
        return code

    def match(self, tokens: Tokens) -> Matches:
        codes = np.fromiter(map(self._code, tokens.forms), np.int64, len(tokens.forms))
        flags = codes.astype(np.uint16).take(tokens.ids)
        rows = ((codes >> _ROW_SHIFT) - 1).astype(np.int32).take(tokens.ids)
        lengths = self._match_sequences(tokens, flags, rows) if self._has_sequences else {}
        if self._conditions:
            self._resolve_conditions(tokens, flags, rows)

        positions = np.flatnonzero(rows >= 0)
        offsets = positions.searchsorted(tokens.offsets)
        spans = np.ones(len(positions), np.int8)
        spans[positions.searchsorted(list(lengths))] = list(lengths.values())
        factors = np.ones(len(positions), np.float32)
        negated = np.zeros(len(positions), bool)
        if self._lists.negators and len(positions):
            negated = _negated(flags, tokens.offsets).take(positions)
            before = np.append(np.float32(1), self._factors[(codes >> _FACTOR_SHIFT).astype(np.uint8)].take(tokens.ids))
            before[tokens.offsets] = 1
            factors = before.take(positions)
        marks = np.flatnonzero(flags & _PUNCTUATION).searchsorted(tokens.offsets)
        return Matches(
            positions, spans, rows.take(positions), negated, factors, offsets, np.diff(tokens.offsets - marks)
        )

    def _match_sequences(self, tokens: Tokens, flags: np.ndarray, rows: np.ndarray) -> dict[int, int]:
        """Give each phrase's row to its first token and none to the rest. Negators in a phrase negate nothing."""
        starts = np.flatnonzero((flags[:-1] & _OPENS > 0) & (flags[1:] & _SECOND > 0))
        ends = np.minimum(tokens.offsets[tokens.offsets.searchsorted(starts, side="right")], starts + _LONGEST_PHRASE)
        lengths, free = {}, 0
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
            if start < free:
                continue
            for trie in (self._phrases, self._idioms):
                length, row = trie.longest(self._spellings(tokens.forms[form]) for form in tokens.ids[start:end])
                if length:
                    flags[start : start + length] &= 0xFFFF ^ (_NEGATOR | _TRAILING)
                if length and trie is self._phrases:
                    rows[start : start + length] = -1
                    rows[start], lengths[start], free = row, length, start + length
                    flags[start] &= 0xFFFF ^ (_GRAMMAR | _CONDITIONAL)
                    break
        return lengths

    def _resolve_conditions(self, tokens: Tokens, flags: np.ndarray, rows: np.ndarray) -> None:
        edges = set(tokens.offsets.tolist())
        for at in np.flatnonzero((flags & _CONDITIONAL > 0) & (rows >= 0)).tolist():
            previous = self.values[rows[at - 1]] if at not in edges and rows[at - 1] >= 0 else None
            following = self._spellings(tokens.forms[tokens.ids[at + 1]])[0] if at + 1 not in edges else None
            held = tuple(
                following in rule.before_words
                or (previous is not None and any(previous[self._columns[name]] for name in rule.after_categories))
                for rule in self._conditions[rows[at]][:8]
            )
            rows[at] = self._outcomes[rows[at], held]


def _negated(flags: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Tokens within reach of a negator in the same clause. Function words and negators are never negated."""
    negated = np.zeros(len(flags), bool)
    # One extra slot lets a walk step off either end of the batch.
    stops = np.append(flags & _STOP > 0, True)
    # A hashtag comments on the sentence, unless it follows a negator or a function word as part of it.
    tags = np.flatnonzero(flags & _TAG)
    stops[tags[flags[tags - 1] & (_GRAMMAR | _NEGATOR) == 0]] = True
    opens = np.zeros(len(flags) + 1, bool)
    opens[offsets] = True
    forward = np.flatnonzero(flags & _NEGATOR)
    backward = np.flatnonzero(flags & _TRAILING)
    backward = backward[stops[backward + 1] | opens[backward + 1]]
    for _ in range(NEGATION_REACH if len(forward) or len(backward) else 0):
        forward = forward[~(stops[forward + 1] | opens[forward + 1])] + 1
        backward = backward[~(stops[backward - 1] | opens[backward])] - 1
        negated[forward] = negated[backward] = True
    return negated & (flags & (_GRAMMAR | _NEGATOR) == 0)
