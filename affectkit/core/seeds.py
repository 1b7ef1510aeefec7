"""Seeds: the words that a researcher gives for each category."""

from __future__ import annotations

import fnmatch
import hashlib
import json
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from affectkit.core.errors import AffectkitError, log, some, unknown
from affectkit.core.lexicon import Axis, Lexicon

_WORDS_A_STEM = 3


@dataclass(frozen=True)
class Category:
    words: dict[str, float]
    """Each seed with its weight or, in a rated category, its rating from 0 to 1."""
    label: str = ""
    rated: bool = False
    rejected: list[str] = field(default_factory=list)
    """Words known not to belong."""


@dataclass(frozen=True)
class Seeds:
    categories: dict[str, Category]
    axes: list[Axis] = field(default_factory=list)
    language: str | None = None
    name: str = "seeds"
    description: str = ""
    provenance: str = ""
    draft: bool = False
    carried_from: str | None = None
    """The language of the seeds that these translate."""

    def __post_init__(self) -> None:
        if not self.categories:
            raise AffectkitError(f"{self.name} has no categories.")
        poles = [pole for axis in self.axes for pole in axis]
        for pole in poles:
            if pole not in self.categories:
                raise unknown(f"category in the axes of {self.name}:", pole, self.categories)
            if poles.count(pole) > 1:
                raise AffectkitError(f"the category '{pole}' of {self.name} is a pole more than once.")

    @classmethod
    def from_words(
        cls, words: Mapping[str, Iterable[str]], axes: Iterable[Axis] = (), language: str | None = None
    ) -> Seeds:
        categories = {
            name: Category(dict.fromkeys([seeds] if isinstance(seeds, str) else seeds, 1.0))
            for name, seeds in words.items()
        }
        return cls(categories, list(axes), language)

    @classmethod
    def from_lexicon(cls, lexicon: Lexicon, rated: bool) -> Seeds:
        """A dictionary's members as seeds or, if `rated`, its columns as regression targets rescaled to [0, 1]."""
        categories = {}
        for name, column in zip(lexicon.categories, lexicon.values.T.astype(float), strict=True):
            rows = np.flatnonzero(~np.isnan(column) if rated else column > 0)
            values = column[rows]
            if not len(rows) and name in lexicon.parents.values():
                continue
            if rated:
                if not len(rows) or not np.ptp(values):
                    raise AffectkitError(f"the ratings in column '{name}' of {lexicon.name} do not vary.")
                values = (values - values.min()) / np.ptp(values)
            words = {lexicon.words[row]: round(float(value), 5) for row, value in zip(rows, values, strict=True)}
            categories[name] = Category(words, lexicon.labels.get(name, ""), rated)
        return cls(categories, lexicon.axes, lexicon.language, lexicon.name)

    @property
    def is_inventory(self) -> bool:
        """Whether this is a list of emotion names, each its own only seed."""
        return all(list(category.words) == [name] for name, category in self.categories.items())

    def with_stems_expanded(self, known_words: Callable[[], list[str]]) -> Seeds:
        """Replace each pattern such as `happi*`, which an imported dictionary brings, by the words that it matches."""
        if not any("*" in word for category in self.categories.values() for word in category.words):
            return self
        ordered, expansions = sorted(known_words()), []
        categories = {}
        for name, category in self.categories.items():
            words: dict[str, float] = {}
            for word, value in category.words.items():
                stem = word.lower().partition("*")[0]
                near = ordered[bisect_left(ordered, stem) : bisect_left(ordered, stem + "\U0010ffff")]
                matches = fnmatch.filter(near, word.lower()) if "*" in word and stem and not category.rated else []
                chosen = sorted(matches, key=len)[:_WORDS_A_STEM]
                words |= dict.fromkeys(chosen or [word], value)
                expansions += [f"{word} ({' '.join(chosen)})"] * bool(chosen)
            categories[name] = replace(category, words=words)
        if expansions:
            log.warning(f"Each pattern stands for its shortest words. Check them: {some(expansions)}.")
        return replace(self, categories=categories)

    def matchable(self, find: Callable[[str], int]) -> Seeds:
        """Without the categories that have no word which `find` knows, unless that is all of them."""
        kept = {name: each for name, each in self.categories.items() if any(find(word) >= 0 for word in each.words)}
        return (
            replace(self, categories=kept, axes=[axis for axis in self.axes if set(axis) <= set(kept)])
            if kept
            else self
        )

    def to_record(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Seeds:
        categories = {name: Category(**fields) for name, fields in record["categories"].items()}
        return cls(**{**record, "categories": categories, "axes": [tuple(axis) for axis in record["axes"]]})

    def checksum(self) -> str:
        words = {name: category.words for name, category in self.categories.items()}
        return hashlib.sha256(json.dumps([words, self.axes], sort_keys=True).encode()).hexdigest()
