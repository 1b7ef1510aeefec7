"""Commands that put a dictionary to work: `score` and `convert`."""

import sys
from collections.abc import Iterable
from itertools import cycle
from typing import Any

import click

from affectkit.cli import options

# Okabe and Ito's palette, in terminal colours: readable with any kind of colour vision.
_COLOURS = (166, 32, 36, 175, 214, 74, 142, 98, 131, 66)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option("--text", "texts", multiple=True, metavar="TEXT", help="Score this text instead of files.")
@options.lang()
@options.lexicon
@options.categories("Score only these categories.")
@options.output("A .tsv, .csv, .xlsx, .parquet or .jsonl file.  [default: standard output]")
@click.option("--exact", is_flag=True, help="No lemmas, negation or intensifiers, as in LIWC and quanteda.")
@click.option(
    "--measure",
    type=click.Choice(["mean", "sum", "count", "percent"]),
    help="[default: mean, or percent if unweighted]",
)
@click.option(
    "--weights", type=click.Choice(["emotive", "uniform", "tfidf"]), help="[default: emotive if fused, else uniform]"
)
@click.option("--unit", type=click.Choice(["line", "paragraph", "file"]), help="What a document of a text file is.")
@click.option("--by", type=click.Choice(["sentence", "window"]), help="A row for each part of each document.")
@click.option("--window", type=click.IntRange(1), metavar="N", help="Words in a window.  [default: 200]")
@click.option(
    "--step", type=click.IntRange(1), metavar="N", help="Words between two windows.  [default: half a window]"
)
@click.option("--explain", is_flag=True, help="Show the words behind each score; in a terminal, in colour.")
@options.documents
@options.columns
@options.jobs
@options.scheduler
def score(files: tuple[str, ...], texts: tuple[str, ...], window: int | None, step: int | None, **given: Any) -> None:
    """Score documents: lines of a text file, files of a folder, or rows of a table. `-` is standard input."""
    from affectkit.api import scoring
    from affectkit.scoring.tables import Segments

    if files and texts:
        raise click.UsageError("give files or --text, not both.")
    if not files and not texts and sys.stdin.isatty():
        raise click.UsageError("give files to score, or --text 'a sentence'.")
    arguments = options.bundled(given)
    if (window or step) and arguments["by"] == "sentence":
        raise click.UsageError("give --by sentence or --window, not both.")
    if window or step:
        arguments["by"] = Segments("window", window or Segments.size, step)
    paths = list(files) or ["-"]
    if arguments["explain"] and not (arguments["output"] or arguments["by"]) and sys.stdout.isatty():
        applied = scoring.scorer(
            **{
                key: arguments[key]
                for key in ("lexicon", "lang", "categories", "exact", "measure", "weights", "columns")
            }
        )
        _print_in_colour(applied, texts or scoring.read_texts(paths, arguments["reading"]))
    else:
        scoring.score_files([] if texts else paths, texts=texts, **arguments)


def _print_in_colour(scorer: Any, texts: Iterable[str]) -> None:
    from affectkit.scoring.tables import highlighted

    colours = dict(zip(scorer.categories, cycle(_COLOURS)))
    # Control characters in a document must not reach the terminal.
    printable = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160)], " ")
    for text in (each.translate(printable) for each in texts):
        parts = highlighted(scorer, text)
        for part in parts:
            style = (
                {"fg": colours.get(part["category"]), "bold": True, "strikethrough": part["negated"]}
                if "note" in part
                else {}
            )
            click.secho(part["text"], nl=part is parts[-1], **style)
        notes = "; ".join(part["note"] for part in parts if "note" in part)
        label = scorer(text).label
        heading = click.style(label, fg=colours[label], bold=True) if label else "no label"
        click.echo(f"  {heading}  {click.style(notes, dim=True)}\n")


@click.command()
@click.argument("source", metavar="FILE")
@click.option("--to", metavar="FORMAT", help="Format to write.  [default: from the output's extension]")
@click.option("--from", "source_format", metavar="FORMAT", help="Format to read, if it is not recognised.")
@options.output("File to write.", required=True)
@options.lang()
@options.categories("Write only these categories.")
@click.option(
    "--threshold", type=float, metavar="X", help="Keep scores of at least this.  [default: 0.5 if unweighted]"
)
@click.option("--top", type=click.IntRange(1), metavar="N", help="Keep each category's N best words.")
@click.option("--expand/--no-expand", default=None, help="Add inflected forms.  [default: for induced lexicons]")
@options.columns
@options.encoding
def convert(**given: Any) -> None:
    """Write a dictionary, or a shipped lexicon, in another tool's format.

    Formats: liwc, dicx, quanteda, yoshikoder, wordstat, nrc-emolex, nrc-intensity, nrc-vad, vader, word2vec,
    affectvec, clairvoyance, excel, csv, tsv, parquet.
    """
    from affectkit.api.lexicons import convert

    convert(**options.bundled(given))
    click.echo(f"Wrote {given['output']}.", err=True)


COMMANDS: list[click.Command] = [score, convert]
