"""What every inducer is: settings in the constructor, and one method that scores a vocabulary from seeds."""

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

import numpy as np

from affectkit import __version__
from affectkit.core.lexicon import Lexicon
from affectkit.core.seeds import Seeds
from affectkit.core.settings import make_settings
from affectkit.core.workers import progress
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.group_terms import neutralise_groups
from affectkit.inducers.matching import MatchedSeeds, match_seeds, report_unmatched
from affectkit.inducers.requested import rows_for_words
from affectkit.spaces.space import Space

_FOLDS = 10
_RESAMPLES = 12


@dataclass(frozen=True)
class Settings:
    random_state: int = 0
    raw: bool = False
    """Keep the scores of words for groups of people, prejudice included."""


class Inducer(ABC):
    name: ClassVar[str]
    settings_type: ClassVar[type[Settings]] = Settings
    uses: ClassVar[tuple[str, ...]] = ()
    """Which of `polarity`, `synonyms` and `antonyms` it learns from."""

    def __init__(self, **settings: Any) -> None:
        self.settings: Any = make_settings(self.settings_type, settings)

    def prepare(self, evidence: Evidence, seeds: Seeds) -> Space:
        """The space to score in. It is made once, however many variants of the seeds are then tried."""
        return evidence.main_space(seeds)

    @abstractmethod
    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        """A value from 0 to 1 for each word of the space and each category."""

    def held_out(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        """The scores of each of `seeds.rows` when it is not itself a seed."""
        order = [row for members in seeds.members.values() for row in members]
        fold_of = {row: number % _FOLDS for number, row in enumerate(dict.fromkeys(order))}
        folds = np.array([fold_of[row] for row in seeds.rows])
        scores = np.empty((len(seeds.rows), len(seeds.members)), np.float32)
        for fold in progress(np.unique(folds), "Leaving seeds out"):
            rows = seeds.rows[folds == fold]
            scores[folds == fold] = self.score(seeds.without(set(rows)), space)[rows]
        return scores

    def spread(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        """The standard deviation of each score over resampled seeds."""
        random = np.random.default_rng(self.settings.random_state)
        total, squares = np.zeros((2, len(space.vocabulary), len(seeds.members)), np.float32)
        for _ in progress(range(_RESAMPLES), "Resampling seeds"):
            drawn = set(random.choice(seeds.rows, len(seeds.rows)))
            scores = self.score(seeds.without(set(seeds.rows) - drawn), space)
            total += scores
            squares += scores**2
        return np.sqrt(np.maximum(squares - total**2 / _RESAMPLES, 0) / (_RESAMPLES - 1))

    def induce(
        self, seeds: Seeds, evidence: Evidence, uncertainty: bool = False, space: Space | None = None
    ) -> Lexicon:
        space = space or self.prepare(evidence, seeds)
        matched = match_seeds(seeds, space.vocabulary, space.name)
        report_unmatched(matched, space.vocabulary, space.name)
        lexicon = Lexicon(
            space.vocabulary.words,
            matched.categories,
            self.score(matched, space),
            evidence.language.code,
            f"{evidence.language.code}-{self.name}",
            matched.axes,
            {name: label for name in matched.members if (label := seeds.categories[name].label)},
            uncertainty=self.spread(matched, space) if uncertainty else None,
            record={
                "affectkit": __version__,
                "method": self.name,
                "settings": asdict(self.settings),
                "space": space.record,
                "rated": [name for name in matched.members if seeds.categories[name].rated],
                "seed_checksum": seeds.checksum(),
                "seeds": seeds.to_record(),
                "matched_seeds": matched.matches,
                "unmatched_seeds": matched.unmatched,
                **evidence.record,
            },
        )
        if evidence.words is not None:
            lexicon = rows_for_words(lexicon, space.vocabulary, evidence)
        return lexicon if self.settings.raw else neutralise_groups(lexicon, seeds, space)
