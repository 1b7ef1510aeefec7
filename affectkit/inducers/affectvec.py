"""AffectVec (Raji and de Melo 2020): a word's cosine with each emotion, in vectors retrofitted for affect."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

import numpy as np

from affectkit.core.errors import log
from affectkit.core.seeds import Seeds
from affectkit.core.settings import setting
from affectkit.inducers.calibration import with_ratings
from affectkit.inducers.contract import Inducer, Settings
from affectkit.inducers.evidence import Evidence
from affectkit.inducers.matching import MatchedSeeds
from affectkit.inducers.seed_polarity import extend_polarity, polarity_of_seeds
from affectkit.spaces.cache import Arrays, cached_arrays, key_of
from affectkit.spaces.linalg import unit
from affectkit.spaces.polarity import vader
from affectkit.spaces.relations import Pairs, wordnet_pairs
from affectkit.spaces.retrofit import APART, TOGETHER, Term, descend, neighbour_pairs, sample_opposites
from affectkit.spaces.space import Space
from affectkit.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class AffectVecSettings(Settings):
    epsilon: float = setting(0.42, most=1)
    """Words are opposites when their signs differ and their polarities are at least twice this apart."""
    margin: float = setting(1.0, most=2)
    """The cosine distance that opposites must reach. The paper uses epsilon here too."""
    graded_margin: float = setting(0.5, most=2)
    """Added to the margin, times the product of the two polarities, so that strong words move furthest."""
    antonym_margin: float = setting(1.0, most=2)
    beta: float = setting(0.2, most=1)
    """Words within this cosine distance are neighbours."""
    opposite_weight: float = 1.0
    synonym_weight: float = 0.45
    antonym_weight: float = 4.0
    neighbour_weight: float = 1.0
    extend_polarity: bool = True
    """Estimate the polarity of unlisted words from their vectors."""
    inflections: bool = True
    """Treat a form and its lemma as synonyms."""
    steps: int = setting(20, most=10_000)
    rate: float = 0.05
    samples: int = setting(2, least=1, most=100)
    """Opposites drawn for each word at each step."""
    centre: bool = True
    """Take away each emotion's mean cosine in running text, or the emotion nearest to common words wins everywhere."""
    softness: float = 0.2
    """0 clips negative cosines, as the paper does. Above 0 they fade towards 0 and keep their order."""


class AffectVec(Inducer):
    name = "affectvec"
    settings_type = AffectVecSettings
    uses = ("polarity", "synonyms", "antonyms")

    def prepare(self, evidence: Evidence, seeds: Seeds) -> Space:
        space = evidence.main_space(seeds)
        if not self.settings.steps:
            return Space(space.vocabulary, unit(space.vectors()), space.record)

        def retrofit() -> Arrays:
            vectors = unit(space.vectors())
            terms = self.terms(vectors, space.vocabulary, evidence, seeds)
            return {"vectors": descend(vectors, terms, self.settings.steps, self.settings.rate)}

        key = key_of(
            space.record["checksum"],
            space.vocabulary.words,
            asdict(self.settings),
            _listed_polarity(evidence, seeds),
            self._listed_pairs(evidence),
        )
        return Space(space.vocabulary, cached_arrays("retrofitted", key, retrofit)["vectors"], space.record)

    def terms(
        self, vectors: np.ndarray, vocabulary: Vocabulary, evidence: Evidence, seeds: Seeds
    ) -> Iterator[list[Term]]:
        """The four terms of Equation 1 for each step, with the opposites drawn anew."""
        settings = self.settings
        synonyms, antonyms = self._pairs(vocabulary, evidence)
        fixed = [
            Term.of(synonyms, 1, TOGETHER, settings.synonym_weight),
            Term.of(antonyms, 1 - settings.antonym_margin, APART, settings.antonym_weight),
        ]
        if settings.neighbour_weight:
            fixed.append(Term.of(*neighbour_pairs(vectors, settings.beta), TOGETHER, settings.neighbour_weight))
        polarity = self._polarity(vectors, vocabulary, evidence, seeds)
        random = np.random.default_rng(settings.random_state)
        while True:
            opposites = sample_opposites(polarity, 2 * settings.epsilon, settings.samples, random)
            targets = 1 - settings.margin + settings.graded_margin * polarity[opposites].prod(axis=1)
            yield [Term.of(opposites, targets, APART, settings.opposite_weight), *fixed]

    def _listed_pairs(self, evidence: Evidence) -> tuple[Pairs, Pairs]:
        synonyms, antonyms = evidence.synonyms, evidence.antonyms
        if synonyms is None or antonyms is None:
            found = wordnet_pairs(evidence.language)
            synonyms, antonyms = found[0] if synonyms is None else synonyms, found[1] if antonyms is None else antonyms
        return synonyms, antonyms

    def _pairs(self, vocabulary: Vocabulary, evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
        synonyms, antonyms = self._listed_pairs(evidence)
        if self.settings.inflections:
            synonyms = synonyms + [(word, evidence.language.lemma(word)) for word in vocabulary.words]
        apart = _rows(antonyms, vocabulary)
        return np.array(sorted(_rows(synonyms, vocabulary) - apart)), np.array(sorted(apart))

    def _polarity(self, vectors: np.ndarray, vocabulary: Vocabulary, evidence: Evidence, seeds: Seeds) -> np.ndarray:
        known = np.full(len(vocabulary), np.nan, np.float32)
        for word, value in sorted(_listed_polarity(evidence, seeds).items()):
            if (row := vocabulary.rows.get(vocabulary.language.normalise(word))) is not None:
                known[row] = value
        if not ((known > 0).any() and (known < 0).any()):
            log.warning("No words of opposite polarity are known, so that term is left out. Give --polarity, or axes.")
            return np.zeros_like(known)
        return extend_polarity(vectors, known) if self.settings.extend_polarity else np.nan_to_num(known)

    def score(self, seeds: MatchedSeeds, space: Space) -> np.ndarray:
        cosines = space.signature @ unit(seeds.shares().T @ space.signature[seeds.rows]).T
        if self.settings.centre:
            zipf = 1 / np.arange(10, 10 + len(cosines), dtype=np.float32)
            cosines -= (zipf / zipf.sum()) @ cosines
        softness = np.float32(self.settings.softness)
        # A hyperbola that hugs max(0, cosine), and is exactly that when softness is 0.
        values = (cosines + np.sqrt(cosines**2 + softness**2)) / (1 + np.sqrt(1 + softness**2))
        return with_ratings(np.clip(values, 0, 1, out=values), cosines, seeds)


def _listed_polarity(evidence: Evidence, seeds: Seeds) -> dict[str, float]:
    return evidence.polarity or (vader() if evidence.language.code == "en" else polarity_of_seeds(seeds))


def _rows(pairs: Pairs, vocabulary: Vocabulary) -> set[tuple[int, int]]:
    rows, normalise = vocabulary.rows, vocabulary.language.normalise
    found = ((rows.get(normalise(first), -1), rows.get(normalise(second), -1)) for first, second in pairs)
    return {(min(pair), max(pair)) for pair in found if min(pair) >= 0 and pair[0] != pair[1]}
