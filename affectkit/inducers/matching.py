"""Finding seeds in a vocabulary."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.seeds import Seeds
from affectkit.text.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class MatchedSeeds:
    seeds: Seeds
    members: dict[str, dict[int, float]]
    """For each category, the rows of its seeds with their weights or ratings."""
    rejected: dict[str, list[int]] = field(default_factory=dict)
    matches: dict[str, str] = field(default_factory=dict)
    """Each seed as typed, with the vocabulary's word for it."""
    unmatched: dict[str, list[str]] = field(default_factory=dict)

    @property
    def categories(self) -> list[str]:
        return list(self.members)

    @property
    def axes(self) -> list[tuple[str, str]]:
        return [axis for axis in self.seeds.axes if all(pole in self.members for pole in axis)]

    @cached_property
    def rated(self) -> np.ndarray:
        return np.array([self.seeds.categories[name].rated for name in self.members])

    @cached_property
    def rows(self) -> np.ndarray:
        """The rows of all seeds, in order, so that the order in which they were typed does not matter."""
        return np.array(sorted({row for members in self.members.values() for row in members}), np.intp)

    def targets(self, rows: np.ndarray | None = None) -> np.ndarray:
        """A table of sorted rows by categories: a weight scaled to at most 1, 0 for a stranger, NaN if unrated."""
        rows = self.rows if rows is None else rows
        table = np.where(self.rated, np.float32("nan"), np.zeros((len(rows), 1), np.float32))
        for column, members in enumerate(self.members.values()):
            values = np.array(list(members.values()))
            table[np.searchsorted(rows, list(members)), column] = values / (1 if self.rated[column] else values.max())
        return table

    def shares(self) -> np.ndarray:
        """Weights for averaging over seeds. Ratings are centred, so low ones count against a word."""
        table = self.targets()
        table = np.nan_to_num(table - np.where(self.rated, np.nanmean(table, axis=0), 0))
        # Share among the matched seeds: counting the requested ones would weaken a pole for what a corpus lacks.
        return table / np.maximum(np.abs(table).sum(axis=0), np.float32(1e-9))

    def only(self, mask: np.ndarray) -> MatchedSeeds:
        return replace(
            self, members={name: self.members[name] for name, kept in zip(self.members, mask, strict=True) if kept}
        )

    def without(self, rows: Collection[int]) -> MatchedSeeds:
        """These seeds less some rows. A category keeps its seeds if it would lose them all."""
        kept = {
            name: {row: value for row, value in members.items() if row not in rows} or members
            for name, members in self.members.items()
        }
        return replace(self, members=kept)


def match_seeds(seeds: Seeds, vocabulary: Vocabulary, source: str) -> MatchedSeeds:
    typed = {word for category in seeds.categories.values() for word in (*category.words, *category.rejected)}
    row_of = {word: vocabulary.find(word) for word in sorted(typed)}
    _check_poles(seeds, vocabulary)
    members, rejected, unmatched = {}, {}, {}
    for name, category in seeds.categories.items():
        rejected[name] = sorted({row_of[word] for word in category.rejected} - {-1})
        values: dict[int, list[float]] = {}
        for word, value in category.words.items():
            if row_of[word] >= 0:
                values.setdefault(row_of[word], []).append(value)
        if missing := [word for word in category.words if row_of[word] < 0]:
            unmatched[name] = missing
        if values:
            members[name] = {row: sum(values[row]) / len(values[row]) for row in sorted(values)}
    if empty := [name for name in seeds.categories if name not in members]:
        if not (members and seeds.is_inventory):
            raise _no_seed_error(seeds, empty, vocabulary, source)
        log.warning(f"Dropped {len(empty)} emotions that {source} lacks: {some(empty, 100)}.")
    matches = {word: vocabulary.words[row] for word, row in row_of.items() if row >= 0}
    return MatchedSeeds(seeds, members, rejected, matches, unmatched)


def report_unmatched(matched: MatchedSeeds, vocabulary: Vocabulary, source: str) -> None:
    words = list(dict.fromkeys(word for name in matched.members for word in matched.unmatched.get(name, [])))
    if words:
        shown = [_with_suggestion(word, vocabulary) for word in words[:12]] + words[12:]
        log.warning(f"Unmatched seeds, missing from {source} or too rare in it: {some(shown)}.")


def _with_suggestion(word: str, vocabulary: Vocabulary) -> str:
    suggestion = vocabulary.suggest(word)
    return f"{word} (did you mean {suggestion}?)" if suggestion else word


def pole_conflicts(seeds: Seeds, vocabulary: Vocabulary) -> list[tuple[str, tuple[str, str]]]:
    """Words that stand in both poles of an axis."""
    conflicts = []
    for axis in seeds.axes:
        first, second = (seeds.categories[pole] for pole in axis)
        if not first.rated:
            normal = {vocabulary.language.normalise(word) for word in first.words}
            conflicts += [(word, axis) for word in second.words if vocabulary.language.normalise(word) in normal]
    return conflicts


def _check_poles(seeds: Seeds, vocabulary: Vocabulary) -> None:
    for word, axis in pole_conflicts(seeds, vocabulary):
        raise AffectkitError(
            f"the seed '{word}' is in both poles of the axis '{'/'.join(axis)}' ({seeds.name}). Remove it from one."
        )


def _no_seed_error(seeds: Seeds, empty: list[str], vocabulary: Vocabulary, source: str) -> AffectkitError:
    words = list(seeds.categories[empty[0]].words)
    shown = some([_with_suggestion(word, vocabulary) for word in words[:12]] + words[12:])
    cause = f"{source} has none of its words: {shown}" if words else "it lists no words"
    others = f" The same goes for {some(empty[1:])}." if empty[1:] else ""
    return AffectkitError(
        f"the pole '{empty[0]}' ({seeds.name}) has no usable seed: {cause}.{others} "
        "Add a more common word, use a larger corpus, or lower --min-count."
    )
