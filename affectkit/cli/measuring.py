"""Commands that measure and inspect: `evaluate`, `experiment` and `lookup`."""

from dataclasses import asdict
from typing import Any

import click

from affectkit.cli import options
from affectkit.cli.printing import print_comparison, print_json, print_results, print_table


@click.command()
@click.argument("lexicons", metavar="[LEXICON]...", nargs=-1)
@click.option("--gold", metavar="NAME|FILE", help="A declared gold set, or a list or dictionary in any format.")
@options.data
@options.lang()
@options.vectors
@click.option("--half", type=click.Choice(["even", "odd"]), help="Only the items whose CRC-32 is even, or odd.")
@click.option("--resamples", type=click.IntRange(1, 10_000), default=500, show_default=True, help="For the intervals.")
@click.option("--by-category", is_flag=True, help="Also show each pole and axis.")
@options.columns
@options.encoding
@options.as_json
def evaluate(as_json: bool, by_category: bool, **given: Any) -> None:
    """Score lexicons against a gold set, with their seeds left out.

    With no LEXICON: those induced in this folder, or else the shipped ones. With no gold: the bundled reference
    list where it fits, and otherwise cross-validation on the lexicon's seeds.
    """
    from affectkit.api.evaluation import evaluate

    results = evaluate(**options.bundled(given))
    if as_json:
        print_json([result.to_json() for result in results])
    else:
        print_results(results, by_category)


@click.group()
def experiment() -> None:
    """Run a published experiment."""


@experiment.command()
@click.option("--lang", metavar="L", default="fr", show_default=True, help="Language of the corpus.")
@click.option("--gold", metavar="NAME|FILE", default="fr-pitel", show_default=True, help="Words with their poles.")
@options.evidence
@options.as_json
def pitel(as_json: bool, **given: Any) -> None:
    """Pitel and Grefenstette's three methods by two seed sizes, with the 44 axes as classes."""
    from affectkit.api.evaluation import pitel_experiment

    results = pitel_experiment(**options.bundled(given))
    if as_json:
        print_json([result.to_json() for result in results])
    else:
        print_comparison(results, [("axis@1", "precision"), *((f"axis@{depth}", "f1") for depth in (1, 3, 10))])


@click.command()
@click.argument("word")
@options.lexicon
@options.lang()
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="How many axes to show.")
@options.columns
@options.encoding
@options.as_json
def lookup(as_json: bool, **given: Any) -> None:
    """Show a word's best axes, each with its pole.

    Without --lexicon: the newest lexicon induced in this folder, or else a shipped one.
    """
    from affectkit.api.lexicons import lookup

    entry = lookup(**options.bundled(given))
    if as_json:
        print_json(asdict(entry))
        return
    click.echo(f"{click.style(entry.word, bold=True)} in {entry.lexicon}")
    rows = [
        [each.axis, each.label, f"{each.score:.3f}", "█" * round(20 * min(1, abs(each.score)))]
        for each in entry.placements
    ]
    has_axes = any(each.axis != each.label for each in entry.placements)
    print_table(
        ["axis", "pole", "score", ""] if has_axes else ["category", "score", ""], [row[not has_axes :] for row in rows]
    )


COMMANDS: list[click.Command] = [evaluate, experiment, lookup]
