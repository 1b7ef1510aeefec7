"""The `seeds` commands."""

from dataclasses import asdict
from typing import Any

import click

from affectkit.cli import options
from affectkit.cli.printing import print_json, print_table


@click.group()
def seeds() -> None:
    """Draft, extend and check seed words."""


def _with_file(given: dict[str, Any]) -> dict[str, Any]:
    arguments = options.bundled(given)
    arguments["seeds"] = arguments.pop("file") or arguments["seeds"]
    return arguments


@seeds.command()
@options.lang(required=True)
@click.option("--from", "source_lang", metavar="L", default="en", show_default=True, help="Language to translate from.")
@click.option("--seeds", metavar="NAME|FILE", help="The seed set to start from.  [default: that language's default]")
@options.output("File to write.  [default: seeds/<lang>/<name>.yaml]")
@options.evidence
def init(**given: Any) -> None:
    """Draft a seed file for a new language from existing categories and axes."""
    from affectkit.api.seed_work import init_seeds

    path = init_seeds(**options.bundled(given))
    click.echo(f"Wrote the draft {path}. Read it, then run: affectkit seeds check {path} --lang {given['lang']}")


@seeds.command()
@click.argument("file", required=False)
@options.lang()
@options.seeding
@options.as_json
def check(as_json: bool, **given: Any) -> None:
    """Find unmatched, conflicting and misplaced seeds, and poles that cannot be told apart.

    Exits with 1 if `induce` would refuse the seeds.
    """
    from affectkit.api.seed_work import check_seeds

    report = check_seeds(**_with_file(given))
    if as_json:
        print_json(asdict(report))
        raise SystemExit(report.has_errors)
    guessed = {word: f"{word} (did you mean {guess}?)" for word, guess in report.suggestions.items()}
    sections = {
        "No usable seed": (["category"], [[name] for name in report.empty]),
        "In both poles of an axis": (
            ["word", "axis"],
            [[word, "/".join(axis)] for word, axis in report.conflicts.items()],
        ),
        "Unmatched": (
            ["category", "words"],
            [[name, ", ".join(guessed.get(w, w) for w in words[:30])] for name, words in report.unmatched.items()],
        ),
        "In several categories": (
            ["word", "categories"],
            [[word, ", ".join(names)] for word, names in report.shared.items()],
        ),
        "Misplaced when left out": (
            ["word", "listed in", "looks like"],
            [
                [each.word, f"{each.category} {each.score:.2f}", f"{each.rival} {each.rival_score:.2f}"]
                for each in report.misplaced
            ],
        ),
        "Hard to tell apart": (
            ["categories", "seeds confused"],
            [[f"{a}, {b}", f"{share:.0%}"] for a, b, share in report.confused],
        ),
    }
    for title, (header, rows) in sections.items():
        if rows:
            click.secho(title, bold=True)
            print_table(header, rows)
    found = "" if report.accuracy is None else f" Left out in turn, {report.accuracy:.0%} find their own category."
    click.echo(f"Checked {report.seeds:,} seeds.{found}")
    raise SystemExit(report.has_errors)


@seeds.command()
@click.argument("file", required=False)
@options.lang()
@options.categories("Suggest for these categories only.")
@click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="Words for each category.")
@options.seeding
@options.as_json
def suggest(as_json: bool, **given: Any) -> None:
    """Propose more seeds, from synonyms and neighbours of the present ones."""
    from affectkit.api.seed_work import suggest_seeds

    suggestions = suggest_seeds(**_with_file(given))
    if as_json:
        print_json(suggestions)
    else:
        print_table(["category", "suggestions"], [[name, ", ".join(words)] for name, words in suggestions.items()])


COMMANDS: list[click.Command] = [seeds]
