"""Working on seeds: drafting them for a new language, finding more, and checking them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from affectkit.api.induction import plan
from affectkit.api.plans import Plan, plan_from_record
from affectkit.api.seed_sets import SeedsLike, default_seed_set, load_seeds
from affectkit.core.errors import AffectkitError, log, unknown
from affectkit.core.lexicon import Lexicon, listed
from affectkit.core.metrics import RESAMPLES
from affectkit.core.seeds import Category, Seeds
from affectkit.evaluation.results import Result
from affectkit.evaluation.seed_checks import SeedReport, confused_pairs, confusions, estimate, misplaced_seeds
from affectkit.formats.files import PathLike
from affectkit.formats.seed_file import write_seed_file
from affectkit.inducers.matching import MatchedSeeds, match_seeds, pole_conflicts
from affectkit.inducers.translation import NoBridgeError
from affectkit.spaces.space import Space
from affectkit.text.language import get_language


def init_seeds(
    lang: str, source_lang: str = "en", seeds: SeedsLike | None = None, output: PathLike | None = None, **options: Any
) -> Path:
    """Draft a seed file for `lang` with the categories and axes of an existing set, and return its path."""
    code, source = get_language(lang).code, get_language(source_lang).code
    original = load_seeds(seeds if seeds is not None else default_seed_set(source), source)
    path = Path(output or Path("seeds", code, f"{original.name}.yaml"))
    if path.exists():
        raise AffectkitError(f"{path} exists, and may hold your work. Give another name with -o.")
    if any(category.rated for category in original.categories.values()):
        raise AffectkitError(f"{original.name} is a rated list. Give it to `induce` with --seeds-lang {source}.")
    provenance = f"Translated by machine from the '{source}' seeds {original.name}."
    try:
        translated = plan(code, original, seeds_lang=source, **options).seeds.categories
    except NoBridgeError as error:
        log.warning(f"The draft has no words, since {error}")
        translated, provenance = dict.fromkeys(original.categories, Category({})), f"Categories of {original.name}."
    categories = {
        name: replace(each, label=next(iter(each.words), name).capitalize()) for name, each in translated.items()
    }
    write_seed_file(Seeds(categories, original.axes, code, original.name, provenance=provenance, draft=True), path)
    return path


def _usable(planned: Plan) -> tuple[Seeds, Space, MatchedSeeds]:
    """The seeds without what would stop an induction, so that the rest can still be judged."""
    space = planned.inducer.prepare(planned.evidence, planned.seeds)
    seeds, vocabulary = planned.seeds, space.vocabulary
    clashing = {vocabulary.language.normalise(word) for word, _ in pole_conflicts(seeds, vocabulary)}
    categories = {}
    for name, category in seeds.categories.items():
        words = {
            word: value for word, value in category.words.items() if vocabulary.language.normalise(word) not in clashing
        }
        categories[name] = replace(category, words=words)
    seeds = replace(seeds, categories=categories).matchable(vocabulary.find)
    return seeds, space, match_seeds(seeds, vocabulary, space.name)


def check_seeds(lang: str, seeds: SeedsLike | None = None, method: str | None = None, **options: Any) -> SeedReport:
    """Find unmatched, conflicting and misplaced seeds, and categories that cannot be told apart."""
    planned = plan(lang, seeds, method, **options)
    _, space, matched = _usable(planned)
    vocabulary, given = space.vocabulary, planned.seeds.categories
    unmatched = {
        name: missing for name, each in given.items() if (missing := [w for w in each.words if vocabulary.find(w) < 0])
    }
    homes: dict[str, list[str]] = {}
    for name, category in given.items():
        for word in [] if category.rated else dict.fromkeys(map(vocabulary.language.normalise, category.words)):
            homes.setdefault(word, []).append(name)
    conflicts = {
        vocabulary.language.normalise(word): list(axis) for word, axis in pole_conflicts(planned.seeds, vocabulary)
    }
    typos = [word for words in unmatched.values() for word in words][:50]
    report = SeedReport(
        sum(len(category.words) for category in given.values()),
        unmatched,
        {word: guess for word in typos if (guess := vocabulary.suggest(word))},
        [name for name in given if name not in matched.members],
        conflicts,
        {word: names for word, names in homes.items() if len(names) > 1 and word not in conflicts},
    )
    if matched.rated.any() or len(matched.members) < 2 or matched.seeds.is_inventory:
        return report
    held_out = planned.inducer.held_out(matched, space)
    table = confusions(matched, held_out)
    return replace(
        report,
        misplaced=misplaced_seeds(matched, held_out, vocabulary),
        confused=confused_pairs(matched.categories, table),
        accuracy=float(table.diagonal().mean()),
    )


def suggest_seeds(
    lang: str,
    seeds: SeedsLike | None = None,
    method: str | None = None,
    *,
    categories: tuple[str, ...] = (),
    top: int = 10,
    **options: Any,
) -> dict[str, list[str]]:
    """For each category, common words that clearly belong to it and bring a new stem."""
    planned = plan(lang, seeds, method, **options)
    usable, space, matched = _usable(planned)
    lexicon = planned.inducer.induce(usable, planned.evidence, space=space)
    for name in set(listed(categories)) - set(lexicon.categories):
        raise unknown("category", name, lexicon.categories)
    rarity = 0.04 * np.log1p(np.arange(len(lexicon)) / 5000)
    runner_up = np.sort(lexicon.values, axis=1)[:, -2] if len(lexicon.categories) > 1 else 0
    suggestions = {}
    for name in listed(categories) or lexicon.categories:
        scores = lexicon.column(name)
        merit = np.where(scores >= lexicon.values.max(axis=1), scores - 0.5 * runner_up - rarity, -np.inf)
        stems = {lexicon.words[row][:5] for row in matched.rows}
        words: list[str] = []
        for row in np.argsort(-merit)[: 30 * top]:
            if len(words) < top and np.isfinite(merit[row]) and lexicon.words[row][:5] not in stems:
                words.append(lexicon.words[row])
                stems.add(lexicon.words[row][:5])
        suggestions[name] = words
    return suggestions


def leave_seeds_out(lexicon: Lexicon) -> tuple[Space, MatchedSeeds, np.ndarray]:
    """Run a lexicon's method again from its record, and give each seed's scores when it is left out."""
    if "method" not in lexicon.record:
        raise AffectkitError(f"{lexicon.name} has no recorded seeds to cross-validate. Give --gold.")
    try:
        planned = plan_from_record(lexicon.record, lexicon.language)
    except AffectkitError as error:
        raise AffectkitError(f"{error} To measure {lexicon.name} without making it again, give --gold.") from error
    _, space, matched = _usable(planned)
    return space, matched, planned.inducer.held_out(matched, space)


def cross_validate(lexicon: Lexicon, resamples: int = RESAMPLES) -> Result:
    """An estimate of a lexicon's quality from its seeds alone. Seeds are typical words, so it runs high."""
    space, matched, held_out = leave_seeds_out(lexicon)
    return estimate(lexicon, matched, held_out, space.vocabulary, resamples)
