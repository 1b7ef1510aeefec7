"""What an evaluation returns: scores with their intervals, coverage and a signature."""

import math
from dataclasses import asdict, dataclass, field
from typing import Any

from affectkit import __version__
from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import RANDOM_STATE, Interval, Measure


@dataclass(frozen=True)
class Score:
    group: str
    """A dimension such as `valence`, or a level and depth such as `pole@1`."""
    metric: str
    value: float
    low: float
    high: float
    baselines: dict[str, float]
    difference: Interval | None = None
    """This score minus that of the first lexicon compared, on the same resamples."""


@dataclass(frozen=True)
class Result:
    lexicon: str
    gold: str
    covered: int
    total: int
    seeds_left_out: int
    scores: list[Score]
    signature: str
    unit: str = "words"
    by_category: dict[str, dict[str, float]] = field(default_factory=dict)
    """Precision, recall and F1 of each pole and axis at top 1."""

    @property
    def coverage(self) -> float:
        return self.covered / self.total

    @property
    def headline(self) -> Score:
        """The one score to quote: the overall correlation where there is one, or the accuracy."""
        wanted = [score for score in self.scores if score.metric in ("pearson", "accuracy")]
        return next((score for score in wanted if score.group == "overall"), wanted[0])

    def score(self, group: str, metric: str) -> Score:
        return {(score.group, score.metric): score for score in self.scores}[group, metric]

    def to_json(self) -> dict[str, Any]:
        return _without_nan({**asdict(self), "coverage": self.coverage})


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def summarise(measures: list[Measure], reference: list[Measure] | None) -> list[Score]:
    first = {(measure.group, measure.metric): measure.estimates for measure in reference or []}
    scores = []
    for measure in measures:
        other = first.get((measure.group, measure.metric)) if measures is not reference else None
        difference = None if other is None else Interval.of(measure.estimates - other)
        interval = asdict(Interval.of(measure.estimates))
        scores.append(
            Score(measure.group, measure.metric, **interval, baselines=measure.baselines, difference=difference)
        )
    return scores


def signature(lexicon: Lexicon | None, **conditions: Any) -> str:
    """Whatever could change a score, so that a reader can tell whether two are comparable."""
    record = lexicon.record if lexicon else {}
    settings = {k: "+".join(v) if isinstance(v, list | tuple) else v for k, v in record.get("settings", {}).items()}
    parts = {
        "inducer": record.get("method"),
        **settings,
        "lang": lexicon.language if lexicon else None,
        "seeds": record.get("seed_checksum", "")[:6],
        "space": record.get("space", {}).get("checksum", "")[:8],
        "table": record.get("sha256", "")[:6],
        **conditions,
        "rng": RANDOM_STATE,
        "affectkit": __version__,
    }
    return " ".join(f"{key}={value}" for key, value in parts.items() if value not in (None, ""))
