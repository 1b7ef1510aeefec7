"""Commands that correct and show a dictionary: `review`, `decisions` and `report`."""

import math
from typing import Any

import click

from affectkit.cli import options
from affectkit.cli.printing import print_table


@click.command()
@click.argument("lexicon")
@options.lang()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Port on 127.0.0.1.  [default: any free one]")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@options.columns
@options.encoding
def review(no_browser: bool, **given: Any) -> None:
    """Correct a lexicon in a local page that learns from each decision."""
    from affectkit.api.reviewing import serve_review

    serve_review(browser=not no_browser, **options.bundled(given))


@click.group()
def decisions() -> None:
    """Review in a spreadsheet, and merge two people's decisions."""


@decisions.command()
@click.argument("lexicon")
@options.lang()
@options.output("A .csv, .tsv or .xlsx file.", required=True)
@click.option("--top", type=click.IntRange(1), default=50, show_default=True, help="Words for each category.")
def export(**given: Any) -> None:
    """Write the review queue, with a column in which to type accept or reject."""
    from affectkit.api.reviewing import export_queue

    export_queue(**given)
    click.echo(f"Wrote {given['output']}.", err=True)


def _print_merge(merged: Any, first: str, second: str) -> None:
    verdicts = {True: ["accept", "reject"], False: ["reject", "accept"]}
    if merged.disagreements:
        print_table(
            ["word", "category", first, second], [[*key, *verdicts[each]] for key, each in merged.disagreements.items()]
        )
    kappa = "" if math.isnan(merged.kappa) else f" Cohen's kappa: {merged.kappa:.3f}."
    click.echo(
        f"{len(merged.decisions):,} decisions. Both decided {merged.shared:,} words, "
        f"and disagree on {len(merged.disagreements):,}.{kappa}"
    )


@decisions.command("import")
@click.argument("lexicon")
@click.argument("file")
@options.lang()
@options.encoding
@click.option("--replace", is_flag=True, help="Let the file's decisions take the place of earlier ones.")
def import_(**given: Any) -> None:
    """Add the decisions of a filled-in queue. Where they disagree with earlier ones, those stay."""
    from affectkit.api.reviewing import import_decisions

    merged = import_decisions(**given)
    _print_merge(merged, "replaced" if given["replace"] else "kept", given["file"])
    if merged.disagreements and not given["replace"]:
        click.echo("To let the file's decisions win, add --replace.", err=True)


@decisions.command()
@click.argument("first")
@click.argument("second")
@options.output("Where to write the decisions that are not in dispute.")
@options.encoding
def merge(**given: Any) -> None:
    """Join two decisions files, and list their disagreements and their agreement."""
    from affectkit.api.reviewing import merge_decisions

    _print_merge(merge_decisions(**given), given["first"], given["second"])


@click.command()
@click.argument("sources", metavar="FILE...", nargs=-1, required=True)
@options.output("The HTML file to write.", required=True)
@options.lang()
@click.option("--gold", metavar="NAME|FILE", help="For lexicons: what to measure them on.")
@options.data
@options.lexicon
@click.option("--group-column", metavar="NAME", help="For scored texts: the column that groups them.")
@options.columns
@options.encoding
def report(**given: Any) -> None:
    """Write one self-contained HTML file on a lexicon, or on a table from `score`."""
    from affectkit.api.reporting import report

    report(**options.bundled(given))
    click.echo(f"Wrote {given['output']}.", err=True)


COMMANDS: list[click.Command] = [review, decisions, report]
