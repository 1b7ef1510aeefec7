"""Self-contained HTML reports, on a lexicon or on scored texts."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from jinja2 import Environment, PackageLoader

from affectkit import __version__
from affectkit.core.lexicon import Lexicon
from affectkit.evaluation.results import Result
from affectkit.evaluation.seed_checks import Misplaced
from affectkit.review import plots
from affectkit.review.methods import methods_paragraph
from affectkit.scoring.scorer import Scorer
from affectkit.scoring.tables import highlighted

_TOP_WORDS, _MAP_WORDS = 12, 360
_MOST_PANELS, _MOST_GROUPS, _MOST_LINES, _ARC_POINTS = 30, 30, 6, 60


def _render(template: str, **content: Any) -> str:
    pages = Environment(loader=PackageLoader("affectkit.review"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    theme = (Path(__file__).parent / "static" / "theme.css").read_text(encoding="utf-8")
    return pages.get_template(template).render(theme=theme, version=__version__, **content)


@dataclass(frozen=True)
class SeedFindings:
    misplaced: list[Misplaced] = field(default_factory=list)
    note: str = ""


def lexicon_report(lexicon: Lexicon, results: list[Result], seeds: SeedFindings) -> str:
    labels = [lexicon.label(name) for name in lexicon.categories]
    values = np.nan_to_num(lexicon.values)
    given = set(lexicon.record.get("matched_seeds", {}).values()) if not lexicon.rated else set()
    tops = [
        [(w, v) for w, v in lexicon.top(name, _TOP_WORDS + len(given)) if w not in given and v][:_TOP_WORDS]
        for name in lexicon.categories
    ]
    best = np.argsort(-values, axis=0, kind="stable")[:100]
    return _render(
        "lexicon.html",
        title=lexicon.name,
        lexicon=lexicon,
        tops=zip(labels, tops, strict=True),
        scale=float(np.abs(values).max()) or 1,
        map=_map(lexicon, values, best, labels),
        distributions=plots.distributions(lexicon.values[:, :_MOST_PANELS], labels[:_MOST_PANELS]),
        panels=min(len(labels), _MOST_PANELS),
        confusions=_confusions(values, best, labels),
        seeds=seeds,
        results=results,
        comparison=_comparison(results),
        methods=methods_paragraph(lexicon, results),
    )


def _map(lexicon: Lexicon, values: np.ndarray, best: np.ndarray, labels: list[str]) -> str | None:
    from sklearn.manifold import TSNE

    rows = list(dict.fromkeys(best[: max(2, min(25, _MAP_WORDS // len(labels)))].ravel().tolist()))
    if len(labels) < 2 or len(rows) < 6:
        return None
    jitter = np.random.default_rng(0).normal(0, 0.01 * (values[rows].std() or 1), values[rows].shape)
    points = TSNE(perplexity=min(40, len(rows) / 3), random_state=0, max_iter=400).fit_transform(values[rows] + jitter)
    return plots.word_map(points, [lexicon.words[row] for row in rows], values[rows].argmax(axis=1).tolist(), labels)


def _confusions(values: np.ndarray, best: np.ndarray, labels: list[str]) -> str | None:
    if len(labels) < 2:
        return None
    table = np.array(
        [
            values[rows[values[rows, column] != 0]].sum(axis=0) / max(1, values[rows, column].sum())
            for column, rows in enumerate(best.T)
        ]
    )
    rivalry = table - np.diag(table.diagonal())
    shown = np.sort(np.argsort(-np.maximum(rivalry.max(axis=0), rivalry.max(axis=1)), kind="stable")[:_MOST_PANELS])
    names = [labels[column] for column in shown]
    return plots.heatmap(table[np.ix_(shown, shown)], names, names, "score relative to the row's own")


def _comparison(results: list[Result]) -> str | None:
    if not results:
        return None
    scores = [result.headline for result in results]
    table = np.array([[score.value, score.low, score.high] for score in scores])
    return plots.intervals([result.lexicon for result in results], table, f"{scores[0].group} {scores[0].metric}")


@dataclass(frozen=True)
class ScoredTexts:
    name: str
    table: pl.DataFrame
    columns: dict[str, str]
    """The column of each category."""
    text: str | None
    segment: str | None
    group: str | None


def texts_report(scored: ScoredTexts, scorer: Scorer | None) -> str:
    table, names = scored.table, list(scored.columns)
    values = np.nan_to_num(table.select(list(scored.columns.values())).to_numpy().astype(float))
    shown = np.sort(np.argsort(-values.mean(axis=0), kind="stable")[:_MOST_PANELS])
    groups = (
        table[scored.group].fill_null("").cast(pl.String) if scored.group else pl.Series(["all texts"] * len(table))
    )
    sizes = (
        groups.alias("group").value_counts().sort("count", "group", descending=[True, False]).head(_MOST_GROUPS).rows()
    )
    profile = np.array([values[(groups == name).to_numpy()].mean(axis=0)[shown] for name, _ in sizes])
    return _render(
        "texts.html",
        title=scored.name,
        scored=scored,
        rows=len(table),
        groups=groups.n_unique(),
        profile=plots.heatmap(
            profile, [f"{name[-18:]} ({size:,})" for name, size in sizes], [names[n] for n in shown], "mean score"
        ),
        arcs=_arcs(scored, values, names, groups),
        passages=_passages(scored, values, names, shown, scorer),
        colours={name: number % 10 for number, name in enumerate(names)},
        is_highlighted=scorer is not None,
    )


def _arcs(scored: ScoredTexts, values: np.ndarray, names: list[str], groups: pl.Series) -> list[tuple[str, str]]:
    """The arc of each of the longest documents that were cut into segments, or else of all rows in order."""
    starts: Any = (
        np.flatnonzero(scored.table[scored.segment].cast(pl.Float64).to_numpy() == 1) if scored.segment else []
    )
    documents = [rows for rows in np.split(np.arange(len(values)), starts) if len(rows) > 2]
    arcs = []
    for rows in sorted(documents, key=len, reverse=True)[:3]:
        parts = np.array_split(rows, min(_ARC_POINTS, len(rows)))
        means = np.array([values[part].mean(axis=0) for part in parts])
        lines = np.sort(np.argsort(-means.std(axis=0))[:_MOST_LINES])
        positions = np.array([part.mean() - rows[0] + 1 for part in parts])
        title = (
            f"{groups[int(rows[0])] if scored.group else 'Document'}, from row {rows[0] + 1:,}"
            if scored.segment
            else "All rows, in order"
        )
        arcs.append(
            (
                title,
                plots.arc(
                    positions, means[:, lines], [names[n] for n in lines], lines.tolist(), scored.segment or "row"
                ),
            )
        )
    return arcs


def _passages(
    scored: ScoredTexts, values: np.ndarray, names: list[str], shown: np.ndarray, scorer: Scorer | None
) -> dict[str, list[Any]]:
    if scored.text is None:
        return {}
    texts = scored.table[scored.text].cast(pl.String).fill_null("")
    # A single strong word would otherwise outrank every real passage.
    weight = np.sqrt(np.minimum(texts.str.len_chars().to_numpy(), 150))
    passages = {}
    for column in shown[:12]:
        merit = values[:, column] * weight * (values.argmax(axis=1) == column)
        best = [int(row) for row in np.argsort(-merit)[:9] if merit[row] > 0]
        # Neighbouring windows overlap.
        apart = [
            row
            for n, row in enumerate(best)
            if scored.segment != "window" or all(abs(row - other) > 1 for other in best[:n])
        ]
        chosen = [texts[row][:700] for row in apart[:3]]
        if chosen:
            passages[names[column]] = [highlighted(scorer, text) if scorer else [{"text": text}] for text in chosen]
    return passages
