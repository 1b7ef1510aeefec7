"""Results as a person reads them in a terminal."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from affectkit.core.metrics import Interval
    from affectkit.evaluation.results import Result, Score


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=1))


def print_table(header: list[str], rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for number, row in enumerate([header, *rows]):
        line = "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        click.secho(line.rstrip(), dim=not number)


def _interval(score: Score | Interval, sign: str = "") -> str:
    return f"{score.value:{sign}.3f} ({score.low:{sign}.3f} to {score.high:{sign}.3f})"


def _coverage(result: Result) -> str:
    return (
        f"{result.covered:,} of {result.total:,} {result.unit} covered ({result.coverage:.1%}), "
        f"{result.seeds_left_out:,} seeds left out"
    )


def print_results(results: list[Result], by_category: bool = False) -> None:
    for result in results:
        click.echo(f"{click.style(result.lexicon, bold=True)} on {result.gold}: {_coverage(result)}")
        baselines = list(result.scores[0].baselines)
        compared = any(score.difference for score in result.scores)
        header = ["", "", "score (95% interval)", *baselines, *[f"minus {results[0].lexicon}"] * compared]
        rows = [
            [
                score.group,
                score.metric,
                _interval(score),
                *(f"{score.baselines[name]:.3f}" for name in baselines),
                *[_interval(score.difference, "+") if score.difference else ""] * compared,
            ]
            for score in result.scores
        ]
        print_table(header, rows)
        if by_category and result.by_category:
            metrics = ["precision", "recall", "f1"]
            each = [
                [name, *(f"{row[m]:.3f}" for m in metrics), str(row["gold"])]
                for name, row in result.by_category.items()
            ]
            print_table(["at top 1", *metrics, "gold"], each)
        click.secho(f"  {result.signature}\n", dim=True)


def print_comparison(results: list[Result], shown: list[tuple[str, str]]) -> None:
    """One row a lexicon, with the baselines under them."""
    click.echo(f"On {results[0].gold}: {_coverage(results[0])}")
    rows = [[result.lexicon, *(_interval(result.score(*key)) for key in shown)] for result in results]
    baselines = [results[0].score(*key).baselines for key in shown]
    rows += [[name, *(f"{each[name]:.3f}" for each in baselines)] for name in baselines[0]]
    print_table(["", *(" ".join(key) for key in shown)], rows)
