"""The one scorer, behind the command, the Python API, scikit-learn and spaCy."""

from __future__ import annotations

import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from affectkit.core.errors import AffectkitError, unknown
from affectkit.core.lexicon import Lexicon, listed
from affectkit.formats.scales import scales_of
from affectkit.scoring.matcher import Matcher, Matches
from affectkit.text.language import get_language
from affectkit.text.tokens import BREAK, Tokens, token_spans, tokenize, tokenize_batch

WEIGHTS = ("emotive", "uniform", "tfidf")
_NEUTRAL_WEIGHT, _EMOTIVE_POWER = 0.09, 1.5
_NOISE = 0.05
"""No word of a fused lexicon is quite at 0, so a mean below this earns no label."""
_FEW_CELLS = 1_000_000
"""Adding up this many values takes less time than importing SciPy."""
MEASURES = ("mean", "sum", "count", "percent")
_NEGATED_STRENGTH = 0.5
"""`Not happy` says less than `sad` does."""


@dataclass(frozen=True)
class TextScore:
    scores: dict[str, float]
    label: str | None
    tokens: int
    matches: int


@dataclass(frozen=True)
class Scores:
    """One row a document."""

    values: np.ndarray
    labels: np.ndarray
    """The column of the top category, or -1 where none stands out."""
    tokens: np.ndarray
    matches: np.ndarray


@dataclass(frozen=True)
class Contribution:
    text: str
    term: str
    negated: bool
    scores: dict[str, float]
    """What the match adds to each category, before its weight."""
    weight: float
    strength: float
    """How much it stands out, from 0 to 1. On a rated scale, that is its distance from the middle."""

    @property
    def category(self) -> str:
        return max(self.scores, key=lambda name: abs(self.scores[name]))


@dataclass(frozen=True)
class Match(Contribution):
    start: int
    end: int


_Details = tuple[str, bool, dict[str, float], float, float]


class Scorer:
    """Applies a lexicon to text. A document's result never depends on other documents, unless weights are `tfidf`."""

    def __init__(
        self,
        lexicon: Lexicon,
        categories: Sequence[str] = (),
        exact: bool = False,
        measure: str | None = None,
        weights: str | None = None,
        idf: np.ndarray | None = None,
    ) -> None:
        if lexicon.language is None:
            raise AffectkitError(f"the language of {lexicon.name} is not recorded. Give it with --lang.")
        if measure not in (None, *MEASURES):
            raise unknown("measure", str(measure), MEASURES)
        if weights not in (None, *WEIGHTS):
            raise unknown("weights", str(weights), WEIGHTS)
        self.lexicon, self.exact = lexicon, exact
        self.language = get_language(lexicon.language)
        self.measure = measure or ("mean" if lexicon.graded else "percent")
        self.categories = [
            lexicon.categories[lexicon.position(name)] for name in listed(categories)
        ] or lexicon.categories
        self.categories = list(dict.fromkeys(self.categories))
        self._token = uuid.uuid4().hex
        self._is_counting, scales = self.measure in ("count", "percent"), scales_of(lexicon)
        # Scores are held as distances from neutral, which is what negators and intensifiers act on.
        neutral = np.array([0 if self._is_counting else scale.neutral for scale in scales], np.float32)
        centred = replace(lexicon, values=lexicon.values - neutral) if neutral.any() else lexicon
        self._matcher = Matcher(centred, self.language, exact)
        columns, values = [lexicon.position(name) for name in self.categories], self._matcher.values
        self._scales, self._neutral = [scales[column] for column in columns], neutral[columns].astype(float)
        # Every word has a row in a fused lexicon, and the faint scores of neutral ones would drown the rest.
        is_dense = lexicon.is_fused
        self.weights = weights or ("emotive" if is_dense and self.measure == "mean" and not exact else "uniform")
        self._entry_weights = idf
        if self.weights == "emotive":
            self._entry_weights = (_NEUTRAL_WEIGHT + np.abs(values).max(axis=1)) ** _EMOTIVE_POWER
        # To name categories is to ask which of them fits best, however faintly.
        self._is_choice = bool(listed(categories))
        self._least_label = _NOISE if is_dense and self.weights == "emotive" and not self._is_choice else 0
        if self._is_counting and lexicon.graded:
            values = (lexicon.members(values) if lexicon.is_induced else values != 0).astype(np.float32)
        plain = values[:, columns]
        # A negated match takes its values from the second half of the table.
        self._table = np.ascontiguousarray(plain if exact else np.vstack([plain, self._negations(values, columns)]))

    def _negations(self, values: np.ndarray, columns: list[int]) -> np.ndarray:
        """A negated word counts for the opposite pole, crosses the middle of a scale, or else counts for nothing."""
        lexicon, strength = self.lexicon, 1 if self._is_counting else _NEGATED_STRENGTH
        opposite = {pole: other for axis in lexicon.axes for pole, other in (axis, axis[::-1])}
        table = np.zeros((len(values), len(columns)), np.float32)
        for position, (name, column) in enumerate(zip(self.categories, columns, strict=True)):
            if name in opposite:
                table[:, position] = strength * values[:, lexicon.position(opposite[name])]
            elif self._scales[position].two_sided and not self._is_counting:
                table[:, position] = -strength * values[:, column]
        return table

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (
            self._token,
            self.lexicon,
            self.categories if self._is_choice else (),
            self.exact,
            self.measure,
            self.weights,
            self._entry_weights,
        )

    def __call__(self, text: str) -> TextScore:
        forms = tokenize(text, self.language)
        scores = self._aggregate(self._matcher.match(_one_document(forms)))
        label = self.categories[scores.labels[0]] if scores.labels[0] >= 0 else None
        named = dict(zip(self.categories, scores.values[0].tolist(), strict=True))
        return TextScore(named, label, int(scores.tokens[0]), int(scores.matches[0]))

    def batch(self, texts: pl.Series | Iterable[str | None]) -> Scores:
        return self._aggregate(self._matcher.match(tokenize_batch(as_series(texts), self.language)))

    def token_starts(self, text: str) -> list[int]:
        return [start for form, start, _ in token_spans(text, self.language) if form != BREAK]

    def explain(self, text: str, everything: bool = False, least: float = 0) -> list[Match]:
        """Each match that adds to a category, or `everything` that matched, with its place in the text.

        `least` keeps those of some strength, and the negated ones that would have had it.
        """
        spans = list(token_spans(text, self.language))
        matches = self._matcher.match(_one_document([form for form, _, _ in spans]))
        explained = []
        for n, details in self._details(matches, everything, least):
            first = matches.positions[n]
            start, end = spans[first][1], spans[first + matches.lengths[n] - 1][2]
            explained.append(Match(text[start:end], *details, start, end))
        return explained

    def contributions(self, texts: pl.Series, least: float = 0) -> list[list[Contribution]]:
        """What `explain` finds in each text. Without places, it can use the far quicker tokeniser of batches."""
        tokens = tokenize_batch(as_series(texts), self.language)
        matches = self._matcher.match(tokens)
        documents = np.repeat(np.arange(len(texts)), np.diff(matches.offsets))
        found: list[list[Contribution]] = [[] for _ in range(len(texts))]
        for n, details in self._details(matches, False, least):
            ids = tokens.ids[matches.positions[n] :][: matches.lengths[n]].tolist()
            words = " ".join(tokens.forms[form] for form in ids).replace("' ", "'")
            found[documents[n]].append(Contribution(words, *details))
        return found

    def _details(self, matches: Matches, everything: bool, least: float) -> Iterator[tuple[int, _Details]]:
        rows, factors, weights = self._terms(matches)
        strengths = np.minimum(1, self._strengths[rows] * factors)
        shown = np.maximum(strengths, self._strengths[matches.rows] * matches.negated)
        kept = np.flatnonzero(everything | ((shown > 0) & (shown >= least)))
        table = self._table[rows[kept]] * factors[kept, None] + self._neutral
        for n, values in zip(kept.tolist(), table, strict=True):
            term, scores = (
                self._matcher.terms[matches.rows[n]],
                dict(zip(self.categories, values.tolist(), strict=True)),
            )
            yield n, (term, bool(matches.negated[n]), scores, float(weights[n]), float(strengths[n]))

    @cached_property
    def _strengths(self) -> np.ndarray:
        return (np.abs(self._table) / [scale.reach if scale.neutral else 1 for scale in self._scales]).max(axis=1)

    def document_frequencies(self, texts: pl.Series) -> np.ndarray:
        """How many of the texts hold each entry."""
        matches = self._matcher.match(tokenize_batch(texts, self.language))
        entries = len(self._matcher.terms)
        documents = np.repeat(np.arange(len(texts)), np.diff(matches.offsets))
        return np.bincount(np.unique(documents * entries + matches.rows) % entries, minlength=entries)

    def with_idf(self, batches: Iterable[pl.Series]) -> Scorer:
        """A scorer that weighs each entry by its inverse document frequency in these texts."""
        documents, frequencies = 0, np.zeros(len(self._matcher.terms))
        for texts in batches:
            documents += len(texts)
            frequencies += self.document_frequencies(texts)
        idf = (np.log((1 + documents) / (1 + frequencies)) + 1).astype(np.float32)
        return Scorer(self.lexicon, self.categories, self.exact, self.measure, "tfidf", idf)

    def _terms(self, matches: Matches) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each match: its row of the table, its intensifier's factor, and its weight."""
        rows = matches.rows + matches.negated * np.int32(len(self._matcher.terms))
        ones = np.ones(len(rows), np.float32)
        factors = ones if self._is_counting else matches.factors
        return rows, factors, ones if self._entry_weights is None else self._entry_weights.take(matches.rows)

    def _aggregate(self, matches: Matches) -> Scores:
        rows, factors, weights = self._terms(matches)
        multipliers = np.multiply(factors, weights, dtype=float)
        counts = np.diff(matches.offsets)
        if len(counts) == 1 and len(rows) < 10_000:
            values = (multipliers @ self._table[rows])[None]
        elif len(rows) * len(self.categories) < _FEW_CELLS:
            documents = np.repeat(np.arange(len(counts)), counts)
            columns = (self._table.take(rows, axis=0) * multipliers[:, None]).T
            values = np.column_stack([np.bincount(documents, column, len(counts)) for column in columns]).astype(float)
        else:
            from scipy.sparse import csr_array

            # Double precision, since a novel adds up more values than single precision can count.
            used, renumbered = _renumber(rows, len(self._table))
            shares = csr_array((multipliers, renumbered, matches.offsets), shape=(len(counts), len(used)))
            values = shares @ self._table[used].astype(float)
        if self.measure == "percent":
            values *= 100 / np.maximum(matches.tokens, 1)[:, None]
        elif not self._is_counting:
            totals = np.diff(np.append(0, weights.cumsum(dtype=float))[matches.offsets])[:, None]
            if self._neutral.any():
                reach = np.array([scale.reach if scale.neutral else 1e30 for scale in self._scales])
                values = values.clip(-reach * totals, reach * totals) + self._neutral * totals
            if self.measure == "mean":
                values /= np.maximum(totals, 1e-9)
        labels = np.where(values.max(axis=1) > self._least_label, values.argmax(axis=1), -1)
        return Scores(values, labels, matches.tokens, counts)


def as_series(texts: pl.Series | Iterable[Any]) -> pl.Series:
    shape: Sequence[int] = getattr(texts, "shape", ())
    if len(shape) > 1:
        if shape[1] != 1:
            raise AffectkitError(f"expected one column of text, and got {shape[1]}.")
        texts = texts.to_series() if isinstance(texts, pl.DataFrame) else np.asarray(texts, object)[:, 0]
    if isinstance(texts, pl.Series):
        return texts.cast(pl.String)
    if isinstance(texts, str):
        raise AffectkitError("expected several texts, and got one string. Put it in a list.")
    return pl.Series([text if isinstance(text, str) else None for text in texts], dtype=pl.String)


def _renumber(rows: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    is_used = np.zeros(size, bool)
    is_used[rows] = True
    return np.flatnonzero(is_used), (is_used.cumsum(dtype=np.int32) - 1).take(rows)


def _one_document(forms: list[str]) -> Tokens:
    return Tokens(forms, np.arange(len(forms)), np.array([0, len(forms)]))


_revived: dict[str, Scorer] = {}


def _revive(token: str, *arguments: Any) -> Scorer:
    """A Dask worker gets the same scorer with every batch, and builds it once."""
    scorer = _revived.get(token)
    if scorer is None:
        scorer = Scorer(*arguments)
        _revived.clear()
        _revived[token] = scorer
    return scorer
