"""The Lexicon: a table of terms by categories, with optional parts for what imported dictionaries hold."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from affectkit.core.errors import AffectkitError, require, unknown

if TYPE_CHECKING:
    import pandas as pd
    from gensim.models import KeyedVectors

Axis = tuple[str, str]
MEMBERSHIP, _NEAR_BEST = 0.5, 0.8
_WHOLE_VOCABULARY, _FAINT = 5000, 0.2


def listed(names: str | Sequence[str]) -> list[str]:
    """Names, which may be given as one string with commas, as on the command line."""
    return [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else list(names)


@dataclass(frozen=True)
class Condition:
    """A term whose category depends on a neighbour: the previous word's categories, or the next word."""

    term: str
    then: str
    otherwise: str | None = None
    after_categories: tuple[str, ...] = ()
    before_words: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Scores of terms in categories. `values[i, j]` is NaN where term i is unrated in category j."""

    words: list[str]
    categories: list[str]
    values: np.ndarray
    language: str | None = None
    name: str = "lexicon"
    axes: list[Axis] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    graded: bool = True
    """False when the values only mark membership."""
    wildcards: str = ""
    """The characters that are wildcards in terms: `*` for any run, `?` for one character."""
    parents: dict[str, str] = field(default_factory=dict)
    conditions: list[Condition] = field(default_factory=list)
    parts_of_speech: list[str] | None = None
    """One tag a row. With tags, a word may have several rows."""
    centrality: np.ndarray | None = None
    uncertainty: np.ndarray | None = None
    record: dict[str, Any] = field(default_factory=dict)
    """How the lexicon was made: method, settings, seeds and sources."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", np.asarray(self.values, dtype=np.float32))
        if self.values.shape != (len(self.words), len(self.categories)):
            raise AffectkitError(
                f"{len(self.words)} words and {len(self.categories)} categories "
                f"do not fit a table of shape {self.values.shape}."
            )

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self.words):,} words, {len(self.categories)} categories>"

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def __getitem__(self, word: str) -> dict[str, float]:
        return dict(zip(self.categories, self.values[self.rows[word]].tolist(), strict=True))

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @property
    def rated(self) -> list[str]:
        """Categories that are scales such as valence, where neutral is the middle and not zero."""
        return self.record.get("rated", [])

    @cached_property
    def is_induced(self) -> bool:
        """Whether neutral words have rows too. The table shows that even when it has lost its record."""
        if "method" in self.record or not self.graded or len(self) < _WHOLE_VOCABULARY:
            return "method" in self.record
        sample = self.values[:: len(self) // 1000]
        return bool(sample.min() >= 0 and sample.max() <= 1 and 0 < np.median(sample.max(axis=1)) < _FAINT)

    @property
    def is_fused(self) -> bool:
        """Whether its scores hold a word's force as well as its kind. A table without a record is taken to."""
        return self.is_induced and self.record.get("method", "fused") == "fused" and not self.rated

    def members(self, values: np.ndarray) -> np.ndarray:
        """Which of these rows of scores are high enough to count.

        The force of `terrified` lifts it in every unpleasant category of a fused lexicon, so only its best ones count.
        """
        is_high = values >= MEMBERSHIP
        if not self.is_fused or {"positive", "negative"} <= set(self.categories):
            return is_high
        return is_high & (values >= _NEAR_BEST * np.nan_to_num(values).max(axis=1, keepdims=True))

    def label(self, category: str) -> str:
        return self.labels.get(category, category)

    def position(self, category: str) -> int:
        """The column of a category, named by its id or, in any case, by its id or label."""
        if category in self.categories:
            return self.categories.index(category)
        for column, name in enumerate(self.categories):
            if category.casefold() in (name.casefold(), self.label(name).casefold()):
                return column
        raise unknown(f"category of {self.name}", category, self.categories)

    def column(self, name: str) -> np.ndarray:
        """A category's scores or, for `a/b`, one pole minus the other."""
        if name not in self.categories and "/" in name:
            first, second = name.split("/", 1)
            return np.nan_to_num(self.column(first)) - np.nan_to_num(self.column(second))
        return self.values[:, self.position(name)]

    def find_column(self, candidates: Sequence[str]) -> str | None:
        """The first of these names that is a category or an axis here."""
        for name in candidates:
            with suppress(AffectkitError):
                self.column(name)
                return name
        return None

    def groups(self) -> list[tuple[str, ...]]:
        """The axes, then each category that stands alone."""
        paired = {pole for axis in self.axes for pole in axis}
        return [*self.axes, *((name,) for name in self.categories if name not in paired)]

    def top(self, category: str, count: int = 20) -> list[tuple[str, float]]:
        scores = self.column(category)
        best = np.argsort(-scores, kind="stable")[:count]
        return [(self.words[row], float(scores[row])) for row in best if not np.isnan(scores[row])]

    def take(self, rows: Sequence[int] | np.ndarray) -> Lexicon:
        index = np.asarray(rows, dtype=np.intp)
        words = [self.words[row] for row in index]
        kept = set(words)
        return replace(
            self,
            words=words,
            values=self.values[index],
            conditions=[condition for condition in self.conditions if condition.term in kept],
            parts_of_speech=self.parts_of_speech and [self.parts_of_speech[row] for row in index],
            centrality=None if self.centrality is None else self.centrality[index],
            uncertainty=None if self.uncertainty is None else self.uncertainty[index],
        )

    def merged(self, keys: Sequence[str]) -> Lexicon:
        """One row for each distinct key, given a key a row: the mean of graded rows, or the union of marks."""
        numbers: dict[str, int] = {}
        group = [numbers.setdefault(key, len(numbers)) for key in keys]
        if len(numbers) == len(keys):
            return replace(self, words=list(keys), parts_of_speech=None)
        totals, counts = np.zeros((2, len(numbers), len(self.categories)), np.float32)
        np.add.at(totals, group, np.nan_to_num(self.values))
        np.add.at(counts, group, ~np.isnan(self.values))
        values = np.where(counts > 0, totals / np.maximum(counts, 1), np.nan) if self.graded else totals > 0
        return replace(
            self, words=list(numbers), values=values, parts_of_speech=None, centrality=None, uncertainty=None
        )

    def select(self, names: Sequence[str]) -> Lexicon:
        columns = list(dict.fromkeys(self.position(name) for name in listed(names)))
        kept = {self.categories[column] for column in columns}
        return replace(
            self,
            categories=[self.categories[column] for column in columns],
            values=self.values[:, columns],
            axes=[axis for axis in self.axes if set(axis) <= kept],
            parents={child: parent for child, parent in self.parents.items() if {child, parent} <= kept},
            conditions=[
                rule
                for rule in self.conditions
                if {rule.then, rule.otherwise or rule.then, *rule.after_categories} <= kept
            ],
            centrality=None if self.centrality is None else self.centrality[:, columns],
            uncertainty=None if self.uncertainty is None else self.uncertainty[:, columns],
        )

    def to_pandas(self) -> pd.DataFrame:
        pandas = require("pandas", "pandas", "Making a DataFrame")
        frame = pandas.DataFrame(self.values, index=pandas.Index(self.words, name="word"), columns=self.categories)
        kept = ("language", "axes", "labels", "graded", "wildcards")
        frame.attrs["affectkit"] = {name: getattr(self, name) for name in kept} | {"record": {"rated": self.rated}}
        return frame

    @classmethod
    def from_pandas(cls, frame: pd.DataFrame, language: str | None = None) -> Lexicon:
        """Words are in the index or a `word` column, and every other column is a category."""
        table = frame.set_index("word") if "word" in frame.columns else frame
        words, categories = [str(word) for word in table.index], [str(name) for name in table.columns]
        try:
            values = table.to_numpy(dtype=np.float32, na_value=np.nan)
        except (TypeError, ValueError) as error:
            advice = "For a table of words and categories, use `pandas.crosstab(frame.word, frame.category)`."
            raise AffectkitError(f"every column but `word` must hold numbers ({error}). {advice}") from None
        lexicon = cls(words, categories, values, **frame.attrs.get("affectkit", {}))
        axes = [axis for axis in lexicon.axes if set(axis) <= set(categories)]
        graded = lexicon.graded or not np.isin(values, (0, 1)).all()
        return replace(lexicon, language=language or lexicon.language, axes=axes, graded=graded)

    def to_gensim(self) -> KeyedVectors:
        from gensim.models import KeyedVectors

        vectors = KeyedVectors(len(self.categories))
        vectors.add_vectors(self.words, np.nan_to_num(self.values))
        return vectors

    @classmethod
    def from_gensim(
        cls, vectors: KeyedVectors, categories: Sequence[str] | None = None, language: str | None = None
    ) -> Lexicon:
        names = list(categories or (f"dim{number + 1}" for number in range(vectors.vector_size)))
        return cls([str(key) for key in vectors.index_to_key], names, vectors.vectors, language)
