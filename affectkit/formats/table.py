"""The one reader of tables: delimited text as people save it, Excel, Parquet and JSON Lines.

Every cell is a string, so `null` and `true` stay words.
"""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from affectkit.core.errors import AffectkitError, log, some
from affectkit.formats.files import MAX_WHOLE_BYTES, PathLike, open_text, read_bytes, read_text, suffix_of

Row = tuple[int, list[str]]
"""A line number and the cells that start on it."""
EXCEL = (".xlsx", ".xlsm", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 500

csv.field_size_limit(100_000_000)


@dataclass
class Table:
    path: PathLike
    rows: Iterator[Row]
    """Rows from the first that is no title. Blank rows are kept only in a table of one column."""
    width: int


@contextmanager
def open_table(path: PathLike, encoding: str | None = None, has_titles: bool = True) -> Iterator[Table]:
    """`has_titles` skips what stands above the header, so it must be off where the first row is data."""
    if suffix_of(path) in EXCEL:
        yield _without_titles(path, _excel_rows(path), has_titles)
    elif suffix_of(path) == ".parquet":
        frame = read_parquet(path)
        rows = ([cell_text(cell) for cell in row] for row in frame.iter_rows())
        yield Table(path, enumerate(chain([frame.columns], rows), 1), frame.width)
    else:
        with open_text(path, encoding) as lines:
            yield _without_titles(path, _delimited_rows(path, lines), has_titles)


def cell_text(value: Any) -> str:
    if value is None:
        return ""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict | bool) else str(value)


def read_parquet(path: PathLike) -> Any:
    import polars as pl

    try:
        return pl.read_parquet(io.BytesIO(read_bytes(path)))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise AffectkitError(f"{path} is not a whole Parquet file: {error}") from error


def json_records(path: PathLike, encoding: str | None = None) -> Iterator[tuple[int, dict[str, Any]]]:
    if suffix_of(path) == ".json" and (text := read_text(path, encoding)).lstrip().startswith("["):
        try:
            items = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise AffectkitError(f"{path} is not valid JSON ({error}).") from None
        yield from enumerate((item if isinstance(item, dict) else {"text": item} for item in items), 1)
        return
    with open_text(path, encoding) as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise AffectkitError(f"{path}, line {number}: not valid JSON ({error}).") from None
            if not isinstance(record, dict):
                raise AffectkitError(f"{path}, line {number}: expected a JSON object, one a line.")
            yield number, record


def fitted(table: Table, width: int) -> Iterator[Row]:
    """The rows left, padded to `width` since some programs drop empty cells at the end. A longer row is damaged."""
    short: list[str] = []
    for number, cells in table.rows:
        if len(cells) != width:
            if any(cell.strip() for cell in cells[width:]):
                raise AffectkitError(
                    f"{table.path}, line {number}: {len(cells)} cells where the table has {width} columns. "
                    "Put quotes around any cell that holds the separator."
                )
            if 0 < len(cells) < width and len(short) < 5:
                short.append(f"line {number}")
            cells = (cells + [""] * width)[:width]
        yield number, cells
    if short:
        log.warning(f"{table.path}: some rows end early, and their last cells count as empty. See {some(short)}.")


def find_column(wanted: str, header: list[str], path: PathLike) -> int:
    """The column with this name, in any case, or with this number counted from 1."""
    for names, name in ((header, wanted), ([cell.strip().casefold() for cell in header], wanted.strip().casefold())):
        if name in names:
            return names.index(name)
    if wanted.isdecimal() and 1 <= int(wanted) <= len(header):
        return int(wanted) - 1
    raise AffectkitError(f"{path} has no column '{wanted}'. Its columns are: {some(header, 70)}.")


def _parse(lines: Iterable[str], delimiter: str, quoted: bool) -> Any:
    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    return csv.reader(lines, delimiter=delimiter, quoting=quoting, strict=True, skipinitialspace=delimiter == ",")


def _regularity(sample: list[str], delimiter: str, quoted: bool) -> float:
    """The share of the sample's lines that fall into rows of the commonest width above one."""
    reader = _parse(sample, delimiter, quoted)
    lines_by_width: Counter[int] = Counter()
    previous = 0
    try:
        for cells in reader:
            lines_by_width[len(cells)] += reader.line_num - previous
            previous = reader.line_num
    except csv.Error:
        # Tab-separated files often hold bare quotes. Elsewhere, reading will name the damaged line.
        if delimiter in "\t|" and reader.line_num < _SAMPLE_LINES:
            return 0
    split = [lines for width, lines in lines_by_width.items() if width > 1]
    return (max(split) + sum(split)) / 2 / (lines_by_width.total() - lines_by_width[0]) if split else 0


def _delimited_rows(path: PathLike, lines: Iterator[str]) -> Iterator[Row]:
    sample = list(islice(lines, _SAMPLE_LINES))
    dialects = [(delimiter, True) for delimiter in _DELIMITERS] + [("\t", False), ("|", False)]
    body = [line for line in sample if not line.startswith(("#", "sep="))] or sample
    fits = {dialect: _regularity(body, *dialect) for dialect in dialects}
    # Tabs and semicolons are rare inside cells, while commas are common in text and decimals.
    dialect = max(dialects, key=lambda each: fits[each] * (1 if each[0] in "\t;" else 0.7))
    if is_one_column := fits[dialect] < 0.4:
        dialect = ("\t", suffix_of(path) == ".csv")
    reader = _parse(chain(sample, lines), *dialect)
    number = 1
    try:
        for cells in reader:
            # A table pasted from a chat or a wiki comes between code fences.
            if is_one_column or cells != ["```"]:
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise AffectkitError(f"{path}, line {number}: a quoted cell is not closed properly ({error}).") from None


def _excel_rows(path: PathLike) -> Iterator[Row]:
    """The first sheet that holds a table. Those with the same header follow it, told apart by a column `sheet`."""
    import zipfile

    import fastexcel

    data = read_bytes(path)
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
            if size > 4 * MAX_WHOLE_BYTES:
                raise AffectkitError(f"{path} expands to more than {4 * MAX_WHOLE_BYTES // 10**9} GB, the limit.")
        book = fastexcel.read_excel(data)
        loaded = (book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string") for name in book.sheet_names)
        sheets = {sheet.name: sheet.to_polars().fill_null("") for sheet in loaded if sheet.height > 1}
    except (fastexcel.FastExcelError, zipfile.BadZipFile) as error:
        raise AffectkitError(f"{path} is not a readable workbook: {str(error).splitlines()[0]}") from error
    header = next((frame.row(0) for frame in sheets.values()), ())
    alike = [name for name, frame in sheets.items() if frame.row(0) == header]
    alike = alike if len(set(header)) == len(header) else alike[:1]
    if others := [name for name in sheets if name not in alike]:
        log.warning(f"{path}: only {some(alike)} is read. Sheets with other columns are left out: {some(others)}.")
    for name in alike:
        for number, row in enumerate(sheets[name].iter_rows(), 1):
            if len(alike) == 1:
                yield number, list(row)
            elif any(row) and (number > 1 or name == alike[0]):
                yield number, [*row, name if number > 1 else "sheet"]


def _filled(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _without_titles(path: PathLike, rows: Iterator[Row], has_titles: bool) -> Table:
    sample = list(islice(rows, _SAMPLE_LINES))
    used = [cells for _, cells in sample if _filled(cells)]
    if not used:
        raise AffectkitError(f"{path} is empty.")
    several = [cells for cells in used if _filled(cells) > 1]
    if not several:
        start = next(index for index, (_, cells) in enumerate(sample) if _filled(cells))
        return Table(path, chain(sample[start:], rows), len(used[0]))
    # The later of two equally common widths is the table's, since titles come first.
    width = Counter(len(cells) for cells in reversed(several)).most_common(1)[0][0]
    for start, (_, cells) in enumerate(sample):  # noqa: B007
        is_comment = bool(cells) and cells[0].startswith("# ")
        has_unnamed_index = len(cells) == width == 2 and not cells[0] and bool(cells[1])
        if len(cells) >= width and (_filled(cells) > 1 or has_unnamed_index) and not is_comment:
            break
    kept = (row for row in chain(sample[start * has_titles :], rows) if "".join(row[1]).strip())
    return Table(path, kept, len(cells))
