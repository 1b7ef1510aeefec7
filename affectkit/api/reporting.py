"""Writing a report."""

from itertools import dropwhile
from pathlib import Path
from typing import Any

import polars as pl

from affectkit.api.evaluation import evaluate
from affectkit.api.lexicons import LexiconLike, load, refuse_overwriting
from affectkit.api.scoring import scorer
from affectkit.api.seed_work import leave_seeds_out
from affectkit.core.errors import AffectkitError, log
from affectkit.core.lexicon import Lexicon
from affectkit.evaluation.results import Result
from affectkit.evaluation.seed_checks import misplaced_seeds
from affectkit.formats.documents import TABLES, TEXT_HEADINGS, Reading, frames_of
from affectkit.formats.files import PathLike, stem_of, suffix_of, write_text
from affectkit.formats.lexicon_file import read_record, record_path
from affectkit.formats.table import find_column
from affectkit.formats.word_table import Columns
from affectkit.review.report import ScoredTexts, SeedFindings, lexicon_report, texts_report


def report(
    sources: LexiconLike | list[LexiconLike],
    output: PathLike,
    *,
    lang: str | None = None,
    gold: PathLike | None = None,
    data: PathLike | None = None,
    lexicon: LexiconLike | None = None,
    group_column: str | None = None,
    columns: Columns = Columns(),
) -> None:
    """Write one HTML file on a table from `score`, or on a lexicon. Further lexicons are measured beside the first."""
    first, *others = sources if isinstance(sources, list | tuple) else [sources]
    refuse_overwriting(output, [source for source in (first, *others) if not isinstance(source, Lexicon)])
    if not isinstance(first, Lexicon) and _holds_scores(first):
        if others:
            raise AffectkitError("a report on scored texts takes one table. Score the files together.")
        write_text(output, _on_texts(first, lang, lexicon, group_column))
        return
    lexicons = [load(source, lang, columns) for source in (first, *others)]
    write_text(output, lexicon_report(lexicons[0], _measured(lexicons, gold, data), _seed_findings(lexicons[0])))


def _measured(lexicons: list[Lexicon], gold: PathLike | None, data: PathLike | None) -> list[Result]:
    try:
        return evaluate(lexicons, gold, data=data)
    except AffectkitError as error:
        if gold:
            raise
        log.info(f"The report has no measure of quality: {error}")
        return []


def _seed_findings(lexicon: Lexicon) -> SeedFindings:
    if lexicon.rated or "method" not in lexicon.record:
        return SeedFindings(note="This dictionary records no lists of seed words.")
    try:
        space, matched, held_out = leave_seeds_out(lexicon)
    except AffectkitError as error:
        return SeedFindings(note=f"The seeds were not checked: {error}")
    return SeedFindings(misplaced_seeds(matched, held_out, space.vocabulary))


def _added(name: str, header: list[str]) -> str | None:
    """The column that `score` added under this name, with the prefix that it gets where the name was taken."""
    return next((column for column in (f"affect_{name}", name) if column in header), None)


def _holds_scores(path: PathLike) -> bool:
    if record_path(path).is_file():
        return "scored_with" in read_record(record_path(path))
    if not Path(path).is_file() or suffix_of(path) not in TABLES:
        return False
    header = next(frames_of(path, Reading())).columns
    return all(_added(name, header) for name in ("label", "tokens", "matches"))


def _is_whole_or_large(numbers: pl.Series) -> bool:
    return bool((numbers != 0).any() and ((numbers % 1 == 0).all() or (numbers > 100).any()))


def _on_texts(path: PathLike, lang: str | None, lexicon: LexiconLike | None, group: str | None) -> str:
    table = pl.concat(frames_of(path, Reading()))
    record: dict[str, Any] = read_record(record_path(path)) if record_path(path).is_file() else {}
    header = table.columns
    if not len(table) or not _added("label", header):
        raise AffectkitError(f"{path} holds no scored rows.")
    label = str(_added("label", header))
    before_label = [name for name in header[: header.index(label)] if not table[name].dtype.is_nested()]
    numbers = {
        name: table[name].cast(pl.String).str.replace(",", ".").cast(pl.Float64, strict=False) for name in before_label
    }
    numeric = [name for name, column in numbers.items() if not column.null_count()]
    last_other = max([-1, *(n for n, name in enumerate(before_label) if name not in numeric)])
    # With no record, the scores are the numbers just before `label`, less any of the user's own that lead them.
    labels, trailing = set(table[label].cast(pl.String)), before_label[last_other + 1 :]
    guessed = dropwhile(lambda name: name not in labels and _is_whole_or_large(numbers[name]), trailing)
    found = {name: _added(name, numeric) for name in record.get("categories") or list(guessed) or trailing}
    categories = {name: column for name, column in found.items() if column}
    if not categories:
        raise AffectkitError(f"{path} has no columns of scores before `label`.")
    table = table.with_columns(numbers[column] for column in categories.values())

    segment = next(filter(None, (_added(name, numeric) for name in ("window", "sentence"))), None)
    headings = [(record.get("text_column") or "").lower(), *TEXT_HEADINGS]
    text = (
        _added("text", header)
        if segment
        else next((name for each in headings for name in header if name.lower() == each), None)
    )
    if group is None:
        usable = [name for name in before_label if name not in (*numeric, text)]
        group = next((name for name in usable if 1 < table[name].n_unique() <= max(12, 30 * (name == "file"))), None)
    else:
        group = header[find_column(group, header, path)]

    applied = None
    if lexicon is not None or lang or record:
        try:
            applied = scorer(
                lexicon or record.get("scored_with"),
                lang or record.get("language"),
                list(categories),
                record.get("exact", False),
            )
        except AffectkitError as error:
            log.warning(f"Passages are not highlighted: {error}")
    return texts_report(ScoredTexts(stem_of(path), table, categories, text, segment, group), applied)
