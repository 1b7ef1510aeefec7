"""A reviewer's decisions: which words belong to a category and which do not. They always win over predictions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import cohen_kappa
from affectkit.core.seeds import Seeds

Decisions = dict[tuple[str, str], bool]
"""Whether each word, in each category, was accepted."""


def seeds_with(seeds: Seeds, decisions: Decisions, normalise: Callable[[str], str]) -> Seeds:
    """Accepted words become seeds, and rejected ones counter-examples."""
    verdicts: dict[str, dict[str, bool]] = {name: {} for name in seeds.categories}
    for (word, name), accepted in decisions.items():
        verdicts.get(name, {})[normalise(word)] = accepted
    opposite = {pole: other for axis in seeds.axes for pole, other in (axis, axis[::-1])}
    categories = {}
    for name, category in seeds.categories.items():
        own, rival = verdicts[name], verdicts.get(opposite.get(name, ""), {})
        if category.rated or not (own or rival):
            categories[name] = category
            continue
        words = {word: weight for word, weight in category.words.items() if normalise(word) not in own}
        words |= {word: max(category.words.values(), default=1.0) for word, accepted in own.items() if accepted}
        # A word accepted in one pole cannot also teach the other.
        words = {word: weight for word, weight in words.items() if not rival.get(normalise(word))}
        rejected = [word for word, accepted in own.items() if not accepted]
        categories[name] = replace(category, words=words or category.words, rejected=rejected)
    return replace(seeds, categories=categories)


def lexicon_with(lexicon: Lexicon, decisions: Decisions, find: Callable[[str], int], add_words: bool = True) -> Lexicon:
    """An accepted word scores 1 and a rejected one 0. `find` gives a word's own row, or -1."""
    applicable = {key: accepted for key, accepted in decisions.items() if key[1] in lexicon.categories}
    new = [word for (word, _), accepted in applicable.items() if accepted and add_words and find(word) < 0]
    added = {word: len(lexicon) + number for number, word in enumerate(dict.fromkeys(new))}

    def grown(table: np.ndarray) -> np.ndarray:
        return np.pad(table, ((0, len(added)), (0, 0)))

    decided = {*lexicon.record.get("decided_words", []), *(word for word, _ in applicable)}
    values = grown(lexicon.values)
    uncertainty = None if lexicon.uncertainty is None else grown(lexicon.uncertainty)
    for (word, name), accepted in applicable.items():
        if (row := added.get(word, find(word))) >= 0:
            values[row, lexicon.position(name)] = accepted
            if uncertainty is not None:
                uncertainty[row, lexicon.position(name)] = 0
    return replace(
        lexicon,
        words=[*lexicon.words, *added],
        values=values,
        uncertainty=uncertainty,
        wildcards=lexicon.wildcards or "*" * any(word.endswith("*") for word in added),
        centrality=None if lexicon.centrality is None else grown(lexicon.centrality),
        parts_of_speech=lexicon.parts_of_speech and lexicon.parts_of_speech + [""] * len(added),
        record={**lexicon.record, "decided_words": sorted(decided)},
    )


@dataclass(frozen=True)
class Merge:
    decisions: Decisions
    """All but the disagreements."""
    disagreements: Decisions
    """With the first reviewer's verdict."""
    shared: int
    kappa: float


def merge(first: Decisions, second: Decisions) -> Merge:
    words, names = ({key[part].lower(): key[part] for key in first} for part in (0, 1))
    second = {(words.get(w.lower(), w), names.get(name.lower(), name)): ok for (w, name), ok in second.items()}
    shared = sorted(first.keys() & second.keys())
    disagreements = {key: first[key] for key in shared if first[key] != second[key]}
    agreed = {key: accepted for key, accepted in (first | second).items() if key not in disagreements}
    verdicts = (np.array([decisions[key] for key in shared], bool) for decisions in (first, second))
    return Merge(agreed, disagreements, len(shared), cohen_kappa(*verdicts))
