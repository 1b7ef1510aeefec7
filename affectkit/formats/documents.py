"""Finding users' documents, and streaming those that are rows of a table."""

import glob
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import polars as pl

from affectkit.core.errors import AffectkitError, log, some
from affectkit.formats.files import PathLike, is_remote, open_binary, reading, suffix_of
from affectkit.formats.table import EXCEL, JSON_LINES, cell_text, find_column, fitted, json_records, open_table

T = TypeVar("T")
TABLES = (".csv", ".tsv", ".parquet", ".json", *JSON_LINES, *EXCEL)
BATCH_CHARACTERS = 4_000_000
BATCH_ROWS = 50_000
_IN_FOLDERS = ("", ".txt", ".text", ".md", ".conllu", ".xml", *(suffix for suffix in TABLES if suffix != ".json"))
TEXT_HEADINGS = ("text", "texte", "texto", "testo", "tweet", "content", "body", "sentence", "message", "comment")


@dataclass(frozen=True)
class Reading:
    """How to read documents from files."""

    text_column: str | None = None
    encoding: str | None = None
    unit: str | None = None
    """What a document of a text file is: `line`, `paragraph` (up to a blank line) or `file`."""
    header: bool = True


def find_files(paths: Iterable[PathLike]) -> list[str]:
    """The files that these files, folders, globs and URLs name, each once."""
    found: dict[str, str] = {}
    for path in map(str, paths):
        for file in _files_of(path):
            found.setdefault(file if is_remote(file) else str(Path(file).resolve()), file)
    return list(found.values())


def _files_of(path: str) -> list[str]:
    if is_remote(path):
        import fsspec

        if path.startswith("http") or not glob.has_magic(path):
            return [path]
        with reading(path):
            return sorted(file.full_name for file in fsspec.open_files(path))
    if Path(path).is_dir():
        files = sorted(
            file
            for file in Path(path).rglob("*")
            if file.is_file() and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
        )
        files = [file for file in files if not _is_our_output(file)]
        if skipped := [file.name for file in files if suffix_of(file) not in _IN_FOLDERS]:
            log.warning(f"{path}: files that are not text or tables are left out: {some(skipped, 5)}.")
        if len(skipped) == len(files):
            raise AffectkitError(f"the folder {path} holds no text files.")
        return [str(file) for file in files if suffix_of(file) in _IN_FOLDERS]
    if Path(path).exists():
        return [path]
    matches = sorted(glob.glob(path, recursive=True))
    if not matches:
        raise AffectkitError(f"no file matches {path}." if glob.has_magic(path) else f"{path} does not exist.")
    return [file for match in matches for file in _files_of(match)]


def _is_our_output(file: Path) -> bool:
    """A lexicon or a table of scores with its record, which an earlier run may have left among the texts."""
    record = file if file.suffix == ".json" else Path(f"{file}.json")
    if file.name.endswith((".decisions.tsv", ".uncertainty.tsv", ".uncertainty.parquet")):
        return True
    if not (record.is_file() and record.with_suffix("").is_file()):
        return False
    return b'"affectkit":' in record.read_bytes()


def in_batches(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Group items, each given with its number of characters, into batches of bounded size."""
    batch: list[T] = []
    total = 0
    for item, size in sized:
        batch.append(item)
        total += size
        if total >= BATCH_CHARACTERS or len(batch) >= BATCH_ROWS:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def frames_of(path: PathLike, options: Reading) -> Iterator[pl.DataFrame]:
    """A table's rows in batches, with all their columns. There is always at least one batch."""
    if suffix_of(path) == ".parquet":
        return _parquet_batches(path)
    if suffix_of(path) in EXCEL:
        return _excel_batches(path, options)
    return (_json_batches if suffix_of(path) in (".json", *JSON_LINES) else _delimited_batches)(path, options)


def table_batches(path: PathLike, options: Reading) -> Iterator[tuple[pl.DataFrame, str]]:
    """Each batch with the name of its column of text."""
    for batch in frames_of(path, options):
        yield batch, _text_column(batch.columns, options.text_column, path)


def _text_column(header: list[str], wanted: str | None, path: PathLike) -> str:
    if wanted:
        if wanted.isdecimal() and wanted not in header:
            raise AffectkitError(f"{path}: give the text column's name ({some(header)}), or add --no-header.")
        return header[find_column(wanted, header, path)]
    known = [name for name in header if name.strip().lower() in TEXT_HEADINGS]
    plain = [name for name in known if name.strip().lower() == "text"]
    if len(known) == 1 or len(plain) == 1 or header == ["1"]:
        return (plain or known or header)[0]
    raise AffectkitError(
        f"{path}: cannot tell which column holds the text. Its columns are: {some(header, 70)}. Use --text-column."
    )


def unused_name(name: str, taken: Iterable[str]) -> str:
    used = {each.casefold() for each in taken}
    candidates = chain([name], (f"{name}_{number}" for number in range(2, len(used) + 3)))
    return next(candidate for candidate in candidates if candidate.casefold() not in used)


def _delimited_batches(path: PathLike, options: Reading) -> Iterator[pl.DataFrame]:
    with open_table(path, options.encoding, options.header) as table:
        headings = next(table.rows)[1] if options.header else [str(n) for n in range(1, table.width + 1)]
        header: list[str] = []
        for heading in headings:
            header.append(unused_name(heading.strip() or "unnamed", header))
        schema = dict.fromkeys(header, pl.String)
        yield pl.DataFrame(schema=schema)
        for rows in in_batches((cells, sum(map(len, cells))) for _, cells in fitted(table, len(header))):
            yield pl.DataFrame(list(zip(*rows, strict=True)), schema=schema, orient="col")


def _excel_batches(path: PathLike, options: Reading) -> Iterator[pl.DataFrame]:
    frame = pl.concat(_delimited_batches(path, options))
    typed = frame.with_columns(_typed(column) for column in frame)
    yield typed.head(0)
    yield from typed.iter_slices(BATCH_ROWS // 10)


def _typed(cells: pl.Series) -> pl.Series:
    """Numbers or dates where every cell is one, written in a way that loses nothing, as `007` would."""
    filled = cells.replace("", None)
    if filled.null_count() == len(cells):
        return cells
    if filled.str.contains(r"^-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?$").all():
        return filled.cast(pl.Float64 if filled.str.contains(".", literal=True).any() else pl.Int64)
    dates = filled.str.to_datetime("%Y-%m-%d %H:%M:%S", strict=False)
    if dates.null_count() > filled.null_count():
        return cells
    return dates.dt.date() if filled.str.ends_with("00:00:00").all() else dates


def _parquet_batches(path: PathLike) -> Iterator[pl.DataFrame]:
    try:
        with open_binary(path) as stream:
            scan = pl.scan_parquet(
                stream if is_remote(path) or Path(path).suffix != ".parquet" else Path(path), glob=False
            )
            yield scan.head(0).collect()
            yield from scan.collect_batches(chunk_size=BATCH_ROWS // 10)
    except pl.exceptions.PolarsError as error:
        raise AffectkitError(f"{path} is not a whole Parquet file: {error}") from error


def _json_batches(path: PathLike, options: Reading) -> Iterator[pl.DataFrame]:
    # A first pass finds every key, since a late record may bring a new one.
    kinds: dict[str, set[type]] = {}
    for _, record in json_records(path, options.encoding):
        for key, value in record.items():
            fits = not isinstance(value, int) or abs(value) < 2**63
            kinds.setdefault(key, set()).update([] if value is None else [type(value) if fits else str])
    if not kinds:
        raise AffectkitError(f"{path} is empty.")
    types: dict[frozenset[type], Any] = {
        frozenset([int]): pl.Int64,
        frozenset([float]): pl.Float64,
        frozenset([int, float]): pl.Float64,
        frozenset([bool]): pl.Boolean,
    }
    schema = {key: types.get(frozenset(found), pl.String) for key, found in kinds.items()}

    def column(records: list[dict[str, Any]], key: str) -> list[Any]:
        values = [record.get(key) for record in records]
        if schema[key] != pl.String:
            return values
        # JSON can spell half of a surrogate pair, which no encoding can store.
        return [None if value is None else cell_text(value).encode(errors="replace").decode() for value in values]

    sized = ((record, len(str(record))) for _, record in json_records(path, options.encoding))
    for records in in_batches(sized):
        yield pl.DataFrame({key: column(records, key) for key in schema}, schema=schema, strict=False)
