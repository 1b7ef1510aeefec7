"""Pitel and Grefenstette's SL-LSA: a word's mean cosine with a category's seeds in one LSA space."""

from dataclasses import dataclass

import numpy as np

from affectkit.core.settings import setting
from affectkit.inducers.calibration import squash
from affectkit.inducers.contract import Inducer, Settings
from affectkit.inducers.matching import MatchedSeeds
from affectkit.spaces.linalg import centred_unit, unit
from affectkit.spaces.space import Space


@dataclass(frozen=True)
class SlLsaSettings(Settings):
    window: int = setting(10, least=1)
    centre: bool = True
    """Take away the direction that all words share."""


class SlLsa(Inducer):
    name = "sl-lsa"
    settings_type = SlLsaSettings

    def likeness(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        vectors = (centred_unit if self.settings.centre else unit)(space.lsa(self.settings.window))
        return vectors @ (vectors[seeds.rows].T @ seeds.shares())

    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        return squash(self.likeness(seeds, space), seeds)
