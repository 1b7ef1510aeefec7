"""Scoring a batch of rows: cutting documents into segments, and adding columns beside the user's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from affectkit.formats.documents import unused_name
from affectkit.scoring.scorer import Contribution, Scorer
from affectkit.text.language import Language
from affectkit.text.word_lists import word_lists

EMOTIVE = 0.25
"""The least strength of a match that an explanation shows."""
_INITIAL, _INNER_STOP = r"[\p{Lu}--I]", "\U0010fffd"
_SENTENCE = r"""[^.!?…。！？]+(?:(?:[.!?…]+[^\s.!?…"'”’»)][^.!?…。！？]*)*)(?:[.!?…。！？]+["'”’»)]*)?"""


@dataclass(frozen=True)
class Segments:
    """Sentences, or windows of `size` words that start `step` words apart."""

    kind: str
    size: int = 200
    step: int | None = None

    def cut(self, texts: pl.Series, language: Language) -> pl.Series:
        if self.kind == "sentence":
            return split_sentences(texts, language)
        return pl.Series([self._windows(text or "") for text in texts], dtype=pl.List(pl.String))

    def _windows(self, text: str) -> list[str]:
        words, step = text.split(), self.step or max(1, self.size // 2)
        return [" ".join(words[at : at + self.size]) for at in range(0, max(1, len(words) - self.size + step), step)]


def split_sentences(texts: pl.Series, language: Language) -> pl.Series:
    shortened = "|".join([_INITIAL, *map(re.escape, word_lists(language).abbreviations)])
    masked = texts.fill_null("").str.replace_all(rf"((?:^|[\s(“«„])(?:{shortened}))\.", "${1}" + _INNER_STOP)
    restored = pl.element().str.replace_all(_INNER_STOP, ".", literal=True).str.strip_chars()
    pieces = masked.str.extract_all(_SENTENCE).list.eval(restored)
    return pieces.list.eval(pl.element().filter(pl.element() != ""))


def describe(match: Contribution) -> str:
    value = match.scores[match.category]
    notes = ["negated"] * match.negated + [f"{match.category} {value:.2f}"] * bool(value)
    return f"{match.text} ({', '.join(notes)})"


def highlighted(scorer: Scorer, text: str) -> list[dict[str, Any]]:
    """The text in parts, with a category and a note on those that are emotive."""
    parts: list[dict[str, Any]] = []
    at = 0
    for match in scorer.explain(text, least=EMOTIVE):
        category = match.category if any(match.scores.values()) else None
        parts.append({"text": text[at : match.start]})
        parts.append({"text": match.text, "category": category, "negated": match.negated, "note": describe(match)})
        at = match.end
    return [*parts, {"text": text[at:]}]


def added_names(wanted: Sequence[str], taken: Sequence[str]) -> list[str]:
    """A name that the input already uses gets the prefix `affect_`."""
    names: list[str] = []
    for name in wanted:
        used = [*taken, *names]
        names.append(name if unused_name(name, used) == name else unused_name(f"affect_{name}", used))
    return names


def score_frame(
    scorer: Scorer,
    frame: pl.DataFrame,
    texts: pl.Series,
    segments: Segments | None = None,
    explain: bool = False,
) -> pl.DataFrame:
    """The frame's columns, then one a category, `label`, `tokens` and `matches`."""
    added = []
    if segments:
        pieces = (
            segments.cut(texts.cast(pl.String), scorer.language)
            .to_frame("text")
            .with_row_index()
            .explode("text", empty_as_null=True)
        )
        kept = [column.gather(pieces["index"]) for column in frame if column.name != texts.name]
        frame, texts = pl.DataFrame(kept), pieces["text"]
        number = pieces.select(pl.int_range(1, pl.len() + 1).over("index")).to_series()
        added += [(segments.kind, number), ("text", texts)]
    scores = scorer.batch(texts)
    counted = scorer.measure == "count" and scorer.weights == "uniform"
    values = scores.values.T.astype(int) if counted else scores.values.T.round(6)
    added += [(name, pl.Series(column)) for name, column in zip(scorer.categories, values, strict=True)]
    added += [
        ("label", pl.Series([*scorer.categories, None]).gather(scores.labels)),
        ("tokens", pl.Series(scores.tokens, dtype=pl.Int64)),
        ("matches", pl.Series(scores.matches, dtype=pl.Int64)),
    ]
    if explain:
        described = ["; ".join(map(describe, found)) for found in scorer.contributions(texts, EMOTIVE)]
        added.append(("explanation", pl.Series(described, dtype=pl.String)))
    names = added_names([name for name, _ in added], frame.columns)
    return pl.DataFrame([*frame, *(column.alias(name) for name, (_, column) in zip(names, added, strict=True))])
