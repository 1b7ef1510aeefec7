"""Documents to score, as batches of rows, and the tables that scored rows are written to."""

import codecs
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

import polars as pl

from affectkit.core.errors import AffectkitError
from affectkit.formats.documents import (
    BATCH_CHARACTERS,
    BATCH_ROWS,
    TABLES,
    Reading,
    find_files,
    in_batches,
    table_batches,
    unused_name,
)
from affectkit.formats.files import PathLike, open_text, read_text, replacing, suffix_of
from affectkit.formats.spreadsheet import guarded, write_excel
from affectkit.formats.table import JSON_LINES

Batch = tuple[pl.DataFrame, pl.Series]
"""The columns to keep, and the text of each row."""


def document_batches(paths: list[str], options: Reading) -> Iterator[Batch]:
    """A document is a row of a table, a file of a folder, or a line of a text file. All batches share columns."""
    files = find_files(paths)
    unit = options.unit or ("file" if any(Path(path).is_dir() for path in paths) else "line")
    if unit == "file" and not any(suffix_of(file) in TABLES for file in files):
        for batch in in_batches(((file, text := read_text(file, options.encoding)), len(text)) for file in files):
            names, contents = zip(*batch, strict=True)
            yield pl.DataFrame({"file": names}), pl.Series("text", contents)
        return
    if len(files) == 1:
        yield from _file_batches(files[0], options, unit)
        return
    firsts = [next(_file_batches(file, options, unit))[0].head(0) for file in files]
    template = pl.concat(firsts, how="diagonal_relaxed")
    file_column = unused_name("file", template.columns)
    for file in files:
        for frame, texts in _file_batches(file, options, unit):
            aligned = pl.concat([template, frame], how="diagonal_relaxed")
            yield aligned.insert_column(0, pl.Series(file_column, [file] * len(texts), pl.String)), texts


def _file_batches(file: str, options: Reading, unit: str) -> Iterator[Batch]:
    if suffix_of(file) in TABLES or options.text_column:
        for frame, column in table_batches(file, options):
            if frame[column].dtype.is_nested():
                raise AffectkitError(f"{file}: the column '{column}' holds lists or records, not text.")
            yield frame, frame[column]
        return
    done = 0
    for pieces in _text_units(file, options.encoding, unit):
        for start in range(0, max(1, len(pieces)), BATCH_ROWS):
            texts = pl.Series("text", pieces[start : start + BATCH_ROWS], pl.String)
            yield pl.DataFrame([pl.int_range(done + 1, done + len(texts) + 1, eager=True).alias(unit), texts]), texts
            done += len(texts)


def _text_units(file: str, encoding: str | None, unit: str) -> Iterator[list[str]]:
    yield []
    if unit == "file":
        yield [read_text(file, encoding)]
        return
    with open_text(file, encoding) as stream:
        while piece := stream.read(BATCH_CHARACTERS) + stream.readline():
            if unit == "line":
                yield piece.removesuffix("\n").split("\n")
            else:
                rest = "".join(iter(lambda: line if (line := stream.readline()).strip() else "", ""))
                yield [text.strip() for text in re.split(r"\n\s*\n", piece + rest) if text.strip()]


def write_rows(frames: Iterable[pl.DataFrame], output: PathLike | None, for_excel: bool = False) -> None:
    """Stream rows to a file in the format of its extension, or to standard output as TSV.

    `for_excel` starts delimited text with the mark that makes Excel read it as UTF-8.
    """
    if output is None or output == "-":
        _write_delimited(frames, sys.stdout.buffer, "\t")
        return
    suffix = Path(output).suffix.lower()
    if suffix not in (".tsv", ".txt", ".csv", ".xlsx", ".parquet", *JSON_LINES):
        raise AffectkitError(f"cannot write {output}. Use .tsv, .csv, .xlsx, .parquet or .jsonl.")
    with replacing(output) as temporary:
        if suffix == ".xlsx":
            write_excel(map(_flat, frames), temporary)
        elif suffix == ".parquet":
            with tempfile.TemporaryDirectory(dir=temporary.parent, prefix=".parts-") as folder:
                parts: list[Path] = []
                for frame in frames:
                    parts.append(Path(folder, str(len(parts))))
                    frame.write_ipc(parts[-1])
                pl.scan_ipc(parts, glob=False).sink_parquet(temporary)
        else:
            with open(temporary, "wb") as stream:
                if suffix in JSON_LINES:
                    for frame in frames:
                        frame.write_ndjson(stream)
                else:
                    stream.write(codecs.BOM_UTF8 if for_excel else b"")
                    _write_delimited(frames, stream, "," if suffix == ".csv" else "\t")


def _flat(frame: pl.DataFrame) -> pl.DataFrame:
    """Lists and records, which Parquet input may hold, as JSON text."""
    nested = [name for name, dtype in frame.schema.items() if dtype.is_nested()]
    encoded = (
        pl.struct(pl.col(name).alias("v")).struct.json_encode().str.slice(5).str.head(-1).alias(name) for name in nested
    )
    return frame.with_columns(encoded) if nested else frame


def _write_delimited(frames: Iterable[pl.DataFrame], stream: IO[bytes], separator: str) -> None:
    for number, frame in enumerate(frames):
        guarded(_flat(frame)).write_csv(stream, separator=separator, include_header=not number, float_scientific=False)
    stream.flush()
