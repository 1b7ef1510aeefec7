"""Applying a lexicon to texts and files."""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import polars as pl

from affectkit import __version__
from affectkit.api.lexicons import DEFAULT_LEXICON, LexiconLike, load, refuse_overwriting
from affectkit.core.errors import unknown
from affectkit.core.lexicon import Lexicon, listed
from affectkit.core.workers import start_workers
from affectkit.formats.decision_file import decisions_path
from affectkit.formats.document_rows import Batch, document_batches, write_rows
from affectkit.formats.documents import Reading, find_files, in_batches
from affectkit.formats.files import PathLike, Paths, as_list, write_text
from affectkit.formats.lexicon_file import FORMAT_VERSION, record_path
from affectkit.formats.word_table import Columns
from affectkit.scoring.scorer import Scorer, TextScore, as_series
from affectkit.scoring.tables import Segments, score_frame


def scorer(
    lexicon: LexiconLike | None = None,
    lang: str | None = None,
    categories: Sequence[str] = (),
    exact: bool = False,
    measure: str | None = None,
    weights: str | None = None,
    columns: Columns = Columns(),
) -> Scorer:
    """A scorer to call on one text after another. The default lexicon is the shipped `emotions`."""
    source = lexicon if isinstance(lexicon, Lexicon) else str(lexicon or DEFAULT_LEXICON)
    files = [Path(source), decisions_path(source)] if isinstance(source, str) and Path(source).is_file() else []
    stamp = tuple(file.stat().st_mtime_ns for file in files if file.is_file())
    return _scorer(source, stamp, lang, tuple(listed(categories)), exact, measure, weights, columns)


@lru_cache(maxsize=4)
def _scorer(
    source: str | Lexicon,
    _stamp: tuple[int, ...],
    lang: str | None,
    categories: tuple[str, ...],
    exact: bool,
    measure: str | None,
    weights: str | None,
    columns: Columns,
) -> Scorer:
    return Scorer(load(source, lang, columns), categories, exact, measure, weights)


def score(
    texts: str | Iterable[str | None],
    lang: str | None = None,
    lexicon: LexiconLike | None = None,
    *,
    by: str | Segments | None = None,
    explain: bool = False,
    **options: Any,
) -> TextScore | pl.DataFrame:
    """One text gives a TextScore. Several, or one cut into segments, give a polars table with a row each."""
    applied = scorer(lexicon, lang, **options)
    if isinstance(texts, str) and not (by or explain):
        return applied(texts)
    series = as_series([texts] if isinstance(texts, str) else texts)
    sizes = series.str.len_bytes().fill_null(0)
    batches = [series[rows[0] : rows[-1] + 1] for rows in in_batches(enumerate(sizes))] or [series]
    numbered = pl.DataFrame({"document": range(len(series))} if by else {})
    starts = [0, *pl.Series(map(len, batches)).cum_sum()]
    pairs = [(numbered.slice(start, len(batch)), batch) for start, batch in zip(starts, batches, strict=False)]
    return pl.concat(_scored(applied, lambda: pairs, by, explain))


def score_files(
    files: Paths,
    output: PathLike | None = None,
    lang: str | None = None,
    lexicon: LexiconLike | None = None,
    *,
    by: str | Segments | None = None,
    explain: bool = False,
    reading: Reading = Reading(),
    jobs: int | None = None,
    scheduler: str | None = None,
    texts: Sequence[str] = (),
    **options: Any,
) -> None:
    """Stream documents to a table with a row each, in input order. `-` is standard input, and `texts` replace files."""
    applied = scorer(lexicon, lang, **options)
    typed = pl.Series("text", texts, pl.String)
    with with_standard_input(as_list(files), reading) as paths:

        def batches() -> Iterable[Batch]:
            return [(typed.to_frame(), typed)] if texts else document_batches(paths, reading)

        if output is not None:
            refuse_overwriting(output, [*find_files(paths), *([lexicon] if isinstance(lexicon, str | Path) else [])])
        write_rows(_scored(applied, batches, by, explain, jobs, scheduler), output)
    if output not in (None, "-"):
        source = applied.lexicon.name if isinstance(lexicon, Lexicon) else str(lexicon or DEFAULT_LEXICON)
        record = {
            "format": FORMAT_VERSION,
            "scored_with": str(Path(source).resolve()) if Path(source).is_file() else source,
            "language": applied.language.code,
            "categories": applied.categories,
            "exact": applied.exact,
            "measure": applied.measure,
            "weights": applied.weights,
            "text_column": reading.text_column,
            "affectkit": __version__,
        }
        write_text(record_path(str(output)), json.dumps(record, ensure_ascii=False, indent=1) + "\n")


def read_texts(files: Paths, reading: Reading = Reading()) -> Iterator[str]:
    with with_standard_input(as_list(files), reading) as paths:
        for _, texts in document_batches(paths, reading):
            yield from texts.cast(pl.String).fill_null("")


def _scored(
    applied: Scorer,
    batches: Callable[[], Iterable[Batch]],
    by: str | Segments | None,
    explain: bool,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[pl.DataFrame]:
    if by not in (None, "sentence", "window") and not isinstance(by, Segments):
        raise unknown("segment", str(by), ("sentence", "window"))
    if applied.weights == "tfidf":
        applied = applied.with_idf(texts.cast(pl.String) for _, texts in batches())
    segments = Segments(by) if isinstance(by, str) else by
    with start_workers(jobs, scheduler) as workers:
        yield from workers.map(score_frame, ((applied, *batch, segments, explain) for batch in batches()), "Scoring")


@contextmanager
def with_standard_input(paths: list[str], reading: Reading) -> Iterator[list[str]]:
    """Standard input is copied to a file, since finding its encoding and columns takes more than one pass."""
    if "-" not in paths:
        yield paths
        return
    with tempfile.TemporaryDirectory() as folder:
        start = sys.stdin.buffer.read(1 << 16)
        copy = Path(folder, "stdin.jsonl" if reading.text_column and start.lstrip().startswith(b"{") else "stdin")
        with open(copy, "wb") as stream:
            stream.write(start)
            shutil.copyfileobj(sys.stdin.buffer, stream)
        yield [str(copy) if path == "-" else path for path in paths]
