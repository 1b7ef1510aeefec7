"""Judging seeds by leaving each out: an estimate of quality with no gold, and the seeds that do not fit."""

from dataclasses import dataclass, field

import numpy as np

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.evaluation.results import Result
from affectkit.evaluation.words import evaluate_words
from affectkit.inducers.matching import MatchedSeeds
from affectkit.text.vocabulary import Vocabulary

_MISPLACED_MARGIN = 1.5
"""A seed is misplaced when a rival category scores this many times its own."""
_CONFUSED_SHARE = 0.3


@dataclass(frozen=True)
class Misplaced:
    word: str
    category: str
    score: float
    rival: str
    rival_score: float


@dataclass(frozen=True)
class SeedReport:
    seeds: int
    unmatched: dict[str, list[str]]
    suggestions: dict[str, str]
    """A known word that is spelt nearly like an unmatched one."""
    empty: list[str]
    """Categories with no usable seed."""
    conflicts: dict[str, list[str]]
    """Words in both poles of an axis, with those poles."""
    shared: dict[str, list[str]]
    """Words in several categories, which is allowed."""
    misplaced: list[Misplaced] = field(default_factory=list)
    confused: list[tuple[str, str, float]] = field(default_factory=list)
    """Two categories, and the share of their seeds that each takes for the other's."""
    accuracy: float | None = None

    @property
    def has_errors(self) -> bool:
        return bool(self.conflicts or self.empty)


def estimate(
    lexicon: Lexicon, seeds: MatchedSeeds, held_out: np.ndarray, vocabulary: Vocabulary, resamples: int
) -> Result:
    """Score the held-out predictions as if the seeds were a gold set."""
    if all(len(members) < 2 for members in seeds.members.values()) or (
        len(seeds.members) < 2 and not seeds.rated.any()
    ):
        raise AffectkitError(f"{lexicon.name} has too few seeds or categories for cross-validation. Give --gold.")
    words, is_rated = [vocabulary.words[row] for row in seeds.rows], bool(seeds.rated.all())
    record = {
        key: value for key, value in lexicon.record.items() if key not in ("seeds", "matched_seeds", "decided_words")
    }
    predicted = Lexicon(
        words, seeds.categories, held_out, lexicon.language, lexicon.name, seeds.axes, record={**record, "seeds": {}}
    )
    targets = seeds.targets() if is_rated else seeds.targets() > 0
    gold = Lexicon(words, seeds.categories, targets, name="its own seeds (cross-validated)", graded=is_rated)
    return evaluate_words([predicted], gold, "cross-validation", resamples=resamples)[0]


def confusions(seeds: MatchedSeeds, held_out: np.ndarray) -> np.ndarray:
    """For each category, the share of its seeds that each category wins when they are left out."""
    belongs = seeds.targets() > 0
    best = held_out.argmax(axis=1)
    is_right = belongs[np.arange(len(best)), best]
    table = np.zeros((len(seeds.members),) * 2)
    for column in range(len(table)):
        winners = np.where(is_right, column, best)[belongs[:, column]]
        table[column] = np.bincount(winners, minlength=len(table)) / len(winners)
    return table


def misplaced_seeds(seeds: MatchedSeeds, held_out: np.ndarray, vocabulary: Vocabulary) -> list[Misplaced]:
    belongs, names = seeds.targets() > 0, seeds.categories
    rivals = np.where(belongs, -1, held_out)
    found = []
    for position, column in zip(*np.nonzero(belongs & (belongs.sum(axis=0) > 1)), strict=True):
        rival = int(rivals[position].argmax())
        own, best = float(held_out[position, column]), float(rivals[position, rival])
        if best > _MISPLACED_MARGIN * own and best > 0.2:
            found.append(Misplaced(vocabulary.words[seeds.rows[position]], names[column], own, names[rival], best))
    return sorted(found, key=lambda each: each.score - each.rival_score)


def confused_pairs(names: list[str], table: np.ndarray) -> list[tuple[str, str, float]]:
    mutual = np.triu((table + table.T) / 2, 1)
    pairs = [
        (names[a], names[b], float(mutual[a, b])) for a, b in zip(*np.nonzero(mutual >= _CONFUSED_SHARE), strict=True)
    ]
    return sorted(pairs, key=lambda pair: -pair[2])
