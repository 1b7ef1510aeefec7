"""Options that several commands share, so that each has one spelling."""

from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Any], Any]


def _all_of(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _split(_context: click.Context, _option: click.Parameter, value: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in (value or "").split(",") if name.strip())


def _assignments(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    if wrong := [value for value in values if "=" not in value]:
        raise click.BadParameter(f"write '{wrong[0]}' as NAME=VALUE.")
    return dict(value.split("=", 1) for value in values)


def lang(required: bool = False) -> Decorator:
    return click.option("--lang", metavar="L", required=required, help="Language, as an ISO 639 code such as fr.")


def output(help: str, required: bool = False, metavar: str = "FILE") -> Decorator:
    return click.option("-o", "--output", metavar=metavar, required=required, help=help)


def categories(help: str) -> Decorator:
    return click.option("--categories", metavar="A,B", callback=_split, help=help)


def assignments(name: str, target: str, help: str) -> Decorator:
    return click.option(name, target, metavar="NAME=VALUE", multiple=True, callback=_assignments, help=help)


lexicon = click.option("--lexicon", metavar="NAME|FILE", help="A shipped lexicon, or a dictionary in any format.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
data = click.option("--data", metavar="DIR", envvar="AFFECTKIT_DATA", help="Folder that holds published data sets.")
vectors = click.option("--vectors", metavar="NAME|FILE", help="A spaCy model, or a word2vec, GloVe or fastText file.")
jobs = click.option("--jobs", type=click.IntRange(1), metavar="N", help="Cores to use.  [default: all]")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
encoding = click.option("--encoding", metavar="NAME", help="Needed only if not UTF-8, UTF-16 or Windows-1252.")
columns = _all_of(
    click.option("--word-column", metavar="NAME", help="Column of a table that holds the words."),
    click.option("--category-column", metavar="NAME", help="Column of a table that holds the categories."),
    click.option("--value-columns", metavar="A,B", callback=_split, help="Columns that hold ratings or weights."),
)
documents = _all_of(
    click.option("--text-column", metavar="NAME", help="Column of a table or JSON Lines file that holds the text."),
    click.option("--no-header", is_flag=True, help="Tables of text have no header, and columns go by number."),
    encoding,
)
corpus_settings = _all_of(
    documents,
    click.option(
        "--unit", type=click.Choice(["paragraph", "line"]), help="Stop windows at blank lines or at each line."
    ),
    click.option(
        "--min-count", type=click.IntRange(1), metavar="N", help="Keep words seen this often.  [default: up to 10]"
    ),
    assignments("--set-space", "space_settings", "A setting of the space, such as dimensions=100."),
    jobs,
)
evidence = _all_of(
    click.option("--corpus", metavar="PATH", multiple=True, help="Text to learn from: a file, folder, glob or URL."),
    click.option("--space", metavar="DIR", help="A space made by `space build`."),
    vectors,
    corpus_settings,
)
seeding = _all_of(
    click.option(
        "--method", metavar="M", help="fused (the default), dlsa-svm, sl-lsa, sl-pmi, affectvec or a plug-in."
    ),
    click.option("--seeds", metavar="NAME|FILE", help="A shipped seed set, a seed file, a rated list or a dictionary."),
    click.option(
        "--config", metavar="NAME|FILE", help="A preset, a YAML file of settings, or a lexicon's JSON record."
    ),
    assignments("--set", "settings", "A setting of the method, such as window=5."),
    columns,
    evidence,
    data,
)


def bundled(options: dict[str, Any]) -> dict[str, Any]:
    """The options as the library takes them, with those on columns, documents and spaces gathered."""
    from affectkit.formats.documents import Reading
    from affectkit.formats.word_table import Columns

    given = dict(options)
    encoding = given.pop("encoding", None)
    if "word_column" in given:
        given["columns"] = Columns(
            given.pop("word_column"), given.pop("category_column"), given.pop("value_columns"), encoding
        )
    if "text_column" in given:
        given["reading"] = Reading(
            given.pop("text_column"), encoding, given.pop("unit", None), not given.pop("no_header")
        )
    if min_count := given.pop("min_count", None):
        given["space_settings"] = {**given["space_settings"], "min_count": min_count}
    return given
