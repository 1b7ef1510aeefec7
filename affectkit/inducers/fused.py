"""Our own method: one regression over all the evidence at hand, with sources weighed on the seeds."""

from dataclasses import dataclass, replace

import numpy as np

from affectkit.core.errors import AffectkitError, log
from affectkit.core.seeds import Seeds
from affectkit.core.settings import setting
from affectkit.inducers.calibration import background_rows
from affectkit.inducers.contract import Inducer, Settings
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.fused_scores import graded_membership, holds_scales
from affectkit.inducers.fused_space import FusedSpace, fuse
from affectkit.inducers.kernels import FeatureSet, ridge_inverse, weigh_sources
from affectkit.inducers.matching import MatchedSeeds
from affectkit.inducers.sources import WEIGHTS, Source, available_sources
from affectkit.inducers.translation import second_opinion
from affectkit.spaces.encoder import DEFAULT_MODEL, EncoderUnavailableError
from affectkit.spaces.space import Space

_MOST_EXAMPLES = 8000
_MOST_RATINGS = 14_000
_WEIGHING_EXAMPLES = 1000
_RATING_WEIGHTS = {"spelling": 0.3, "wordnet": 0.5}
"""Spelling tells what a word is about far better than it tells a degree."""
_SPELLING_GAIN, _SPELLING_ALONE = 0.8, 0.12


@dataclass(frozen=True)
class FusedSettings(Settings):
    sources: tuple[str, ...] = setting((), choices=(*WEIGHTS, "polarity"))
    """Use exactly these, and fail if one is missing. By default, all that are installed."""
    without: tuple[str, ...] = setting((), choices=(*WEIGHTS, "polarity"))
    encoder: str = DEFAULT_MODEL
    ridge: float = setting(0.7, least=1e-3)
    background: int = setting(200, most=5000)
    """Neutral words that stand against every category."""
    weigh: bool = True
    """Adjust the weights of the sources by cross-validation on the seeds."""


@dataclass(frozen=True)
class _Fit:
    features: FeatureSet
    rows: np.ndarray
    coefficients: np.ndarray
    left_out: np.ndarray
    """For each of `rows`, its prediction when it is not an example."""

    def predictions(self) -> np.ndarray:
        """Spelling only strengthens what meaning suggests, or `équitation` would follow `équité`."""
        examples = self.features.take(self.rows)
        others = [name for name in examples.tables if name != "spelling"]
        meaning = self.features.predict(examples, self.coefficients, others)
        if len(others) == len(examples.tables):
            return meaning
        spelling = self.features.predict(examples, self.coefficients, ["spelling"])
        return meaning + np.minimum(spelling, _SPELLING_GAIN * meaning.clip(0) + _SPELLING_ALONE * np.abs(spelling))


class Fused(Inducer):
    name = "fused"
    settings_type = FusedSettings
    uses = ("polarity",)

    def prepare(self, evidence: Evidence, seeds: Seeds) -> Space:
        settings = self.settings
        sources, missing = available_sources(evidence, settings.encoder)
        names = [source.name for source in sources] + ["polarity"]
        for name in set(settings.sources) - set(names):
            advice = (
                f"Run: {missing[name]}" if name in missing else f"It does not exist for '{evidence.language.code}'."
            )
            raise AffectkitError(f"the source '{name}' is missing. {advice}")
        wanted = [name for name in names if name in (settings.sources or names) and name not in settings.without]
        try:
            space = self._fuse(
                evidence, seeds, [source for source in sources if source.name in wanted], wanted, missing
            )
        except EncoderUnavailableError as error:
            if settings.sources:
                raise
            log.warning(f"Going on without the encoder: {error}")
            kept = [source for source in sources if source.name in wanted and source.name != "encoder"]
            space = self._fuse(evidence, seeds, kept, wanted, missing)
        used = [*space.features.tables, *["polarity"] * (space.tone is not None)]
        log.info(f"Sources: {', '.join(used)}.")
        for command in dict.fromkeys([] if settings.sources else missing.values()):
            added = " and ".join(name for name in missing if missing[name] == command)
            log.info(f"For better results, add {added}: {command}")
        return space

    def _fuse(
        self, evidence: Evidence, seeds: Seeds, sources: list[Source], wanted: list[str], missing: dict[str, str]
    ) -> FusedSpace:
        if not self.settings.sources and all(source.name == "spelling" for source in sources):
            evidence.known_words()  # A language that nothing knows gets its own message.
            commands = " or ".join(dict.fromkeys(missing.values()))
            raise AffectkitError(
                f"nothing installed knows '{evidence.language.code}'. Give --corpus, or run: {commands}"
            )
        return fuse(evidence, seeds, sources, self.settings.encoder, "polarity" in wanted)

    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        assert isinstance(space, FusedSpace)
        values = np.empty((len(space.vocabulary), len(seeds.members)), np.float32)
        if not seeds.rated.all():
            listed = seeds.only(~seeds.rated)
            fit = self._fit(listed, space)
            raw = fit.predictions()
            values[:, ~seeds.rated] = graded_membership(raw, listed, space)
        if seeds.rated.any():
            values[:, seeds.rated] = self._ratings(seeds.only(seeds.rated), space)
        return values

    def held_out(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        """Ridge regression gives every leave-one-out prediction from a single fit."""
        assert isinstance(space, FusedSpace)
        if seeds.rated.any() or len(seeds.rows) > _MOST_EXAMPLES:
            return super().held_out(seeds, space)
        fit = self._fit(seeds, space)
        raw = fit.predictions()
        raw[fit.rows[: len(seeds.rows)]] = fit.left_out[: len(seeds.rows)]
        return graded_membership(raw, seeds, space, pin_seeds=False)[seeds.rows]

    def _fit(self, seeds: MatchedSeeds, space: FusedSpace) -> _Fit:
        settings, random = self.settings, np.random.default_rng(self.settings.random_state)
        if len(seeds.rows) > _MOST_EXAMPLES:
            seeds = seeds.without(set(random.permutation(seeds.rows)[_MOST_EXAMPLES:]))
        rejected = np.array(sorted({row for name in seeds.members for row in seeds.rejected.get(name, [])}), np.intp)
        strength = np.zeros(space.base_size) if space.tone is None else space.tone[: space.base_size, 1]
        is_felt = strength > np.median(strength)
        background = background_rows(
            len(is_felt), np.union1d(seeds.rows, np.flatnonzero(is_felt)), settings.background, settings.random_state
        )
        rows = np.concatenate([seeds.rows, background])
        targets = np.vstack([seeds.targets(), np.zeros((len(background), len(seeds.members)), np.float32)])

        # A scale is one broad direction, which heavy smoothing finds best.
        features, ridge = space.features, settings.ridge * (4 if holds_scales(seeds) else 1)
        if settings.weigh:
            sample = np.sort(random.permutation(len(rows))[:_WEIGHING_EXAMPLES])
            features = replace(features, weights=weigh_sources(features.take(rows[sample]), targets[sample], ridge))
        space.record.setdefault("source_weights", features.weights)
        examples = features.take(rows)
        inverse = ridge_inverse(examples.kernel(examples), ridge)
        coefficients = inverse @ targets
        left_out = targets - coefficients / inverse.diagonal()[:, None]

        # A rejection speaks of one category only, so each category is then conditioned on its own.
        refused = features.take(rejected)
        towards = refused.kernel(examples)
        explained, further = towards @ inverse, np.zeros((len(rejected), len(seeds.members)), np.float32)
        remaining = refused.kernel(refused) - explained @ towards.T
        for column, name in enumerate(seeds.members):
            if len(own := rejected.searchsorted(seeds.rejected.get(name, []))):
                further[own, column] = -ridge_inverse(remaining[np.ix_(own, own)], ridge) @ (
                    towards[own] @ coefficients[:, column]
                )
        coefficients -= explained.T @ further
        return _Fit(features, np.concatenate([rows, rejected]), np.vstack([coefficients, further]), left_out)

    def _ratings(self, seeds: MatchedSeeds, space: FusedSpace) -> np.ndarray:
        weights = {name: weight * _RATING_WEIGHTS.get(name, 1) for name, weight in space.features.weights.items()}
        features, table = replace(space.features, weights=weights), seeds.targets()
        order, own, tone = np.arange(len(table)), np.ones((len(features), 1)), space.tone
        most = _MOST_RATINGS if seeds.seeds.carried_from is None else _MOST_RATINGS // 2
        if seeds.seeds.carried_from is not None:
            features, is_trusted, own = second_opinion(features)
            # Carried ratings are best for common words, which come first.
            trusted = np.flatnonzero((is_trusted & (space.damping == 1))[seeds.rows])
            order = trusted[: 2 * _MOST_RATINGS] if len(trusted) else order
        chosen = np.sort(np.random.default_rng(self.settings.random_state).permutation(order)[:most])
        estimates = np.empty((len(features), table.shape[1]), np.float32)
        patterns, pattern_of = np.unique(~np.isnan(table[chosen]), axis=1, return_inverse=True)
        for number, is_rated in enumerate(patterns.T):
            columns, used = np.flatnonzero(pattern_of == number), chosen[is_rated]
            ratings, rows = table[np.ix_(used, columns)], seeds.rows[used]
            # A straight line on polarity does what it can, and the kernel learns the rest.
            trend = np.column_stack([np.ones(len(features)), *([] if tone is None or len(rows) < 20 else tone.T)])
            expected = trend @ np.linalg.lstsq(trend[rows], ratings, rcond=None)[0]
            examples = features.take(rows)
            coefficients = examples.fit_curved(ratings - expected[rows], 0.7 * self.settings.ridge)
            estimates[:, columns] = expected + features.predict_curved(examples, coefficients)
        estimates[seeds.rows] += own[seeds.rows] * np.nan_to_num(table - estimates[seeds.rows])
        return estimates.clip(0, 1)
