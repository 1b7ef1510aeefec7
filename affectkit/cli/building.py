"""Commands that build: `induce` and `space build`."""

from typing import Any

import click

from affectkit.cli import options
from affectkit.core.errors import log


@click.command()
@options.lang()
@options.output("Where to write the lexicon.  [default: <lang>-<method>.tsv]")
@click.option("--seeds-lang", metavar="L", help="Language of the seeds, where it is not that of the lexicon.")
@options.seeding
@click.option("--polarity", metavar="NAME|FILE", help="vader, sentiwordnet, or any list rated for valence.")
@click.option("--synonyms", metavar="FILE", multiple=True, help="Pairs of synonyms, one a line.")
@click.option("--antonyms", metavar="FILE", multiple=True, help="Pairs of antonyms, one a line.")
@click.option("--words", metavar="FILE", help="Give rows for just these words, one a line.")
@click.option("--decisions", metavar="FILE", help="Review decisions to honour, besides those beside the output.")
@click.option("--uncertainty", is_flag=True, help="Also write each score's spread over resampled seeds.")
@click.option("--raw", is_flag=True, help="Keep the scores of words for groups of people, prejudice included.")
@click.option("--save-vectors", metavar="FILE", help="Also write the method's word vectors, for gensim.")
def induce(output: str | None, **given: Any) -> None:
    """Build a graded dictionary from seed words."""
    from affectkit.api import induction

    induction.induce(output=output or induction.DEFAULT_OUTPUT, **options.bundled(given))


@click.group()
def space() -> None:
    """Learn from a corpus once, for any seeds later."""


@space.command()
@click.argument("corpus", metavar="PATH...", nargs=-1, required=True)
@options.lang(required=True)
@options.output("Folder to write.", required=True, metavar="DIR")
@click.option("--compact", is_flag=True, help="Keep a small projection, and counts for the window ±10 alone.")
@options.corpus_settings
@options.scheduler
def build(**given: Any) -> None:
    """Count a corpus and fit its 42 LSA spaces."""
    from affectkit.api.spaces import build_space

    arguments = options.bundled(given)
    built = build_space(settings=arguments.pop("space_settings"), **arguments)
    log.info(f"Wrote {given['output']}: {len(built.vocabulary):,} words, {built.signature.shape[1]:,} dimensions.")


COMMANDS: list[click.Command] = [induce, space]
