"""Pitel and Grefenstette's SL-PMI: how much more than by chance a word occurs near a category's seeds."""

from dataclasses import dataclass

import numpy as np

from affectkit.core.settings import setting
from affectkit.inducers.calibration import background_rows, squash
from affectkit.inducers.contract import Inducer, Settings
from affectkit.inducers.matching import MatchedSeeds
from affectkit.spaces.linalg import row_blocks
from affectkit.spaces.space import Space


@dataclass(frozen=True)
class SlPmiSettings(Settings):
    window: int = setting(10, least=1, most=1000)
    epsilon: float = setting(1.0, least=1e-12)
    contrast: bool = True
    """Take away what each word and each category scores anyway, which mostly reflects how rare they are."""


class SlPmi(Inducer):
    name = "sl-pmi"
    settings_type = SlPmiSettings

    def likeness(self, rows: np.ndarray, shares: np.ndarray, space: Space) -> np.ndarray:
        """The mean over seeds c of log2((ε + H(w, c)²) / (ε + H(w, *) H(c, *))), for every word w."""
        epsilon = np.float32(self.settings.epsilon)
        scores = np.zeros((len(space.vocabulary), shares.shape[1]), np.float32)
        for block in row_blocks(len(rows), 1024):
            counts, totals = space.cooccurrences(rows[block], self.settings.window)
            totals = totals.astype(np.float32)
            ratios = (epsilon + np.square(counts, dtype=np.float32)) / (epsilon + np.outer(totals[rows[block]], totals))
            scores += np.log2(ratios).T @ shares[block]
        return scores

    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        scores = self.likeness(seeds.rows, seeds.shares(), space)
        if self.settings.contrast:
            others = background_rows(len(space.vocabulary), seeds.rows, 200, self.settings.random_state)
            pool = np.concatenate([seeds.rows, others])
            usual = self.likeness(pool, np.full((len(pool), 1), 1 / len(pool), np.float32), space)
            scores = _unexplained(scores, usual, space.cooccurrences(seeds.rows[:1], self.settings.window)[1])
        return squash(scores, seeds)


def _unexplained(scores: np.ndarray, usual: np.ndarray, totals: np.ndarray) -> np.ndarray:
    """What a word's frequency and its likeness to words in general leave unexplained."""
    frequency = np.log1p(totals)[:, None]
    predictors = np.hstack([frequency ** np.arange(4), usual])
    return (scores - predictors @ np.linalg.lstsq(predictors, scores, rcond=None)[0]).astype(np.float32)
