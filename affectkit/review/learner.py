"""The model behind the review queue: it relearns from decisions, and says which words to look at next."""

from dataclasses import dataclass, replace

import numpy as np

from affectkit.core.decisions import Decisions, seeds_with
from affectkit.core.lexicon import Lexicon
from affectkit.core.seeds import Seeds
from affectkit.inducers.contract import Inducer
from affectkit.inducers.fused_space import FusedSpace
from affectkit.inducers.group_terms import neutralise_groups
from affectkit.inducers.matching import match_seeds

_RIVAL_WEIGHT = 0.5
_RECORD_WEIGHT = 0.15
"""How much a category's share of accepted words moves it up or down the queue of all categories."""


@dataclass(frozen=True)
class Learner:
    inducer: Inducer
    space: FusedSpace
    seeds: Seeds

    def relearn(self, decisions: Decisions) -> Lexicon:
        vocabulary = self.space.vocabulary
        seeds = seeds_with(self.seeds, decisions, vocabulary.language.normalise)
        matched = match_seeds(seeds, vocabulary, self.space.name)
        lexicon = Lexicon(vocabulary.words, matched.categories, self.inducer.score(matched, self.space))
        return lexicon if self.inducer.settings.raw else neutralise_groups(lexicon, seeds, self.space)

    def uncertainty(self) -> np.ndarray:
        return self.inducer.spread(match_seeds(self.seeds, self.space.vocabulary, self.space.name), self.space)

    def nearest(self, words: list[str], known: list[str], count: int = 3) -> list[list[str]]:
        """For each word, the most alike among those known to belong to a category."""
        rows, known_rows = self.space.vocabulary.find_all(words), self.space.vocabulary.find_all(known)
        usable = np.flatnonzero(known_rows >= 0)
        likeness = self.space.features.take(rows).kernel(self.space.features.take(known_rows[usable]))
        best = usable[np.argsort(-likeness, axis=1)[:, : count + 1]]
        return [
            [known[n] for n in order if known[n] != word][:count] if row >= 0 else []
            for word, row, order in zip(words, rows, best, strict=True)
        ]


def priorities(lexicon: Lexicon) -> Lexicon:
    """A word is worth a look in a category when it scores high there and no rival claims it."""
    values = np.nan_to_num(lexicon.values)
    return replace(
        lexicon, values=np.asfortranarray(values + _RIVAL_WEIGHT * (values - values.max(axis=1, keepdims=True)))
    )


def tally(decisions: Decisions, categories: list[str]) -> dict[str, list[int]]:
    """The numbers of rejected and accepted words in each category."""
    counts = {name: [0, 0] for name in categories}
    for (_, name), accepted in decisions.items():
        counts.get(name, [0, 0])[accepted] += 1
    return counts


def estimated_precision(rejected: int, accepted: int) -> float:
    """The chance that the next suggestion is right, by Laplace's rule."""
    return (accepted + 1) / (accepted + rejected + 2)


def queue(
    ranking: Lexicon, decisions: Decisions, known: dict[str, set[str]], categories: list[str], count: int
) -> list[tuple[str, str]]:
    """The next words to decide, each with its category, from a table of priorities."""
    counts, offers = tally(decisions, categories), []
    for name in categories:
        column = ranking.column(name)
        depth = min(len(column), count + sum(counts[name]) + len(known.get(name, ())))
        bonus = _RECORD_WEIGHT * estimated_precision(*counts[name])
        best = np.argpartition(-column, depth - 1)[:depth]
        for row, priority in zip(best.tolist(), column[best].tolist(), strict=True):
            word = ranking.words[row]
            if (word, name) not in decisions and word not in known.get(name, ()):
                offers.append((-priority - bonus, word, name))
    return [(word, name) for _, word, name in sorted(offers)[:count]]
