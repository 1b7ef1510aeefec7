"""The evaluator for gold lists of words, whether they give categories or ratings."""

from dataclasses import dataclass

import numpy as np

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import RESAMPLES, Measure, correlations, resample_counts, set_scores, top_classes
from affectkit.data import shipped_config
from affectkit.evaluation.gold import in_half
from affectkit.evaluation.results import Result, signature, summarise
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

DEPTHS = (1, 3, 10)


@dataclass(frozen=True)
class _Outcome:
    measures: list[Measure]
    covered: int
    total: int
    by_category: dict[str, dict[str, float]]


def evaluate_words(
    lexicons: list[Lexicon], gold: Lexicon, tag: str = "", half: str | None = None, resamples: int = RESAMPLES
) -> list[Result]:
    """Score lexicons on the same words and resamples. A word that is a seed of any of them is left out of all."""
    codes = {get_language(each.language).code for each in (gold, *lexicons) if each.language}
    if len(codes) > 1:
        raise AffectkitError(f"the lexicons and the gold set {gold.name} are in different languages: {some(codes)}.")
    language = get_language(codes.pop() if codes else "und")
    gold = gold.take([row for row, word in enumerate(gold.words) if in_half(word, half)])
    gold = gold.merged([language.normalise(word) for word in gold.words])
    vocabularies = [Vocabulary(lexicon.words, language) for lexicon in lexicons]
    is_seed = np.any([_seed_mask(*pair, gold.words) for pair in zip(lexicons, vocabularies, strict=True)], axis=0)
    gold = gold.take(np.flatnonzero(~is_seed))
    if not len(gold):
        raise AffectkitError(f"every word of {gold.name} is a seed, so nothing is left to score.")
    counts = resample_counts(len(gold), resamples)
    judge = _graded if gold.graded else _categorical
    outcomes = [
        judge(lexicon, vocabulary.find_all(gold.words), gold, counts)
        for lexicon, vocabulary in zip(lexicons, vocabularies, strict=True)
    ]
    missing = "skipped" if gold.graded else "wrong"
    return [
        Result(
            lexicon.name,
            gold.name,
            outcome.covered,
            outcome.total,
            int(is_seed.sum()),
            summarise(outcome.measures, outcomes[0].measures),
            signature(
                lexicon, gold=tag or gold.name, half=half, seed_words="excluded", oov=missing, resamples=resamples
            ),
            "ratings" if gold.graded else "words",
            outcome.by_category,
        )
        for lexicon, outcome in zip(lexicons, outcomes, strict=True)
    ]


def _seed_mask(lexicon: Lexicon, vocabulary: Vocabulary, words: list[str]) -> np.ndarray:
    """Words that are seeds or reviewed words, or that would get the very row of one."""
    seeds = lexicon.record.get("seeds", {})
    given = set(lexicon.record.get("decided_words", []))
    if not seeds.get("carried_from"):
        given |= {word for category in seeds.get("categories", {}).values() for word in category["words"]}
        given |= set(lexicon.record.get("matched_seeds", {}).values())
    normal = {vocabulary.language.normalise(word) for word in given}
    rows = vocabulary.find_all(given)
    return np.array([word in normal for word in words], bool) | np.isin(vocabulary.find_all(words), rows[rows >= 0])


def counterpart(name: str, lexicon: Lexicon) -> str | None:
    """The lexicon's category or axis for a gold category, by id, label or a synonym in `configs/dimensions.yaml`."""
    synonyms: list[str] = next(
        (names for names in shipped_config("dimensions").values() if name.casefold() in map(str.casefold, names)), []
    )
    return lexicon.find_column([name, *synonyms])


def _counterparts(gold: Lexicon, lexicon: Lexicon) -> dict[int, str]:
    found = {column: match for column, name in enumerate(gold.categories) if (match := counterpart(name, lexicon))}
    if not found and len(gold.categories) == len(lexicon.groups()) == 1:
        return {0: "/".join(lexicon.groups()[0])}
    if not found:
        raise AffectkitError(
            f"{lexicon.name} ({some(lexicon.categories, 8)}) shares no category with "
            f"the gold set {gold.name} ({some(gold.categories, 8)}). Rename the gold's to match."
        )
    if lacking := [name for column, name in enumerate(gold.categories) if column not in found]:
        log.info(f"{lexicon.name} has no category for these of {gold.name}, which are not scored: {some(lacking)}.")
    return found


def _graded(lexicon: Lexicon, rows: np.ndarray, gold: Lexicon, counts: np.ndarray) -> _Outcome:
    shared = _counterparts(gold, lexicon)
    ratings = gold.values[:, list(shared)]
    scores = np.column_stack([np.append(lexicon.column(name), np.nan)[rows] for name in shared.values()])
    measures = [
        measure
        for position, column in enumerate(shared)
        for measure in correlations(gold.categories[column], scores[:, position], ratings[:, position], counts)
    ]
    rated = ~np.isnan(ratings)
    if len(shared) > 1 and not any("/" in name or name in lexicon.rated for name in shared.values()):
        measures += correlations("overall", scores[rated], ratings[rated], counts[:, np.nonzero(rated)[0]])
    if not measures:
        raise AffectkitError(f"{lexicon.name} scores fewer than three words of {gold.name}.")
    return _Outcome(measures, int((rated & ~np.isnan(scores)).sum()), int(rated.sum()), {})


def _categorical(lexicon: Lexicon, rows: np.ndarray, gold: Lexicon, counts: np.ndarray) -> _Outcome:
    truth = np.zeros((len(gold), len(lexicon.categories)), bool)
    for column, name in _counterparts(gold, lexicon).items():
        truth[:, lexicon.position(name if name in lexicon.categories else name.split("/")[0])] |= (
            gold.values[:, column] > 0
        )
    labelled = truth.any(axis=1)
    scores = np.vstack([lexicon.values, np.full(len(lexicon.categories), np.nan)])[rows]
    # Against a gold set that knows few of the lexicon's categories, the others would be unfair rivals.
    in_gold = truth.any(axis=0)
    competing = in_gold | (in_gold.mean() >= 0.75)
    levels: dict[str, list[tuple[str, ...]]] = {
        "pole": [(name,) for name in lexicon.categories],
        "axis": lexicon.groups() if lexicon.axes else [],
    }

    measures: list[Measure] = []
    by_category: dict[str, dict[str, float]] = {}
    for level, groups in levels.items():
        members = {"/".join(group): [lexicon.position(name) for name in group] for group in groups}
        members = {name: columns for name, columns in members.items() if competing[columns].any()}
        if not members:
            continue
        wanted = np.column_stack([truth[labelled][:, columns].any(axis=1) for columns in members.values()])
        best = np.column_stack([np.fmax.reduce(scores[labelled][:, columns], axis=1) for columns in members.values()])
        for depth in (depth for depth in DEPTHS if depth == 1 or depth < len(members)):
            measures += ranking_measures(f"{level}@{depth}", best, wanted, counts[:, labelled], depth)
        by_category |= _each_class(list(members), top_classes(best, 1), wanted)
    return _Outcome(measures, int((rows[labelled] >= 0).sum()), int(labelled.sum()), by_category)


def ranking_measures(group: str, scores: np.ndarray, gold: np.ndarray, counts: np.ndarray, depth: int) -> list[Measure]:
    frequent = top_classes(np.broadcast_to(gold.sum(axis=0), gold.shape).astype(float), depth)
    rivals = {"random": np.full(gold.shape, depth / gold.shape[1]), "majority": frequent}
    baselines = {name: set_scores(chosen, gold, counts[:1]) for name, chosen in rivals.items()}
    return [
        Measure(group, metric, estimates, {name: float(each[metric][0]) for name, each in baselines.items()})
        for metric, estimates in set_scores(top_classes(scores, depth), gold, counts).items()
        if metric != "accuracy" or depth == 1
    ]


def _each_class(names: list[str], chosen: np.ndarray, gold: np.ndarray) -> dict[str, dict[str, float]]:
    everything = np.ones((1, len(gold)), np.float32)
    table = {}
    for column, name in enumerate(names):
        scores = set_scores(chosen[:, [column]], gold[:, [column]], everything)
        table[name] = {metric: float(scores[metric][0]) for metric in ("precision", "recall", "f1")}
        table[name]["gold"] = int(gold[:, column].sum())
    return table
