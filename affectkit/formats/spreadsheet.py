"""Writing tables that people open in a spreadsheet, where their text must stay text."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from affectkit.core.errors import AffectkitError

# A cell that starts with +, - or @ is common in real text, and can act only through a function call or a pipe.
_FORMULA = r"'*\s*(?:=|[+\-@](?s:.)*(?:\w\(|\|))"
_EXCEL_ROWS, _EXCEL_COLUMNS, _EXCEL_CELL = 1_048_576, 16_384, 32_767


def guard(cells: pl.Series) -> pl.Series:
    """Put an apostrophe before each cell that a spreadsheet would run."""
    suspects = cells.str.contains(r"^['\s=+\-@]").fill_null(False).arg_true()
    return (
        cells.clone().scatter(suspects, cells[suspects].str.replace(f"^({_FORMULA})", "'${1}"))
        if len(suspects)
        else cells
    )


def unguard(cells: pl.Series) -> pl.Series:
    return cells.str.replace(f"^'({_FORMULA})", "${1}")


def guarded(frame: pl.DataFrame) -> pl.DataFrame:
    safe = frame.with_columns(guard(column) for column in frame if column.dtype == pl.String)
    return safe.rename(dict(zip(frame.columns, guard(pl.Series(frame.columns)), strict=True)))


def write_excel(frames: Iterable[pl.DataFrame], path: Path) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    options = {"constant_memory": True, "nan_inf_to_errors": True, "remove_timezone": True}
    try:
        with Workbook(path, {**options, "default_date_format": "yyyy-mm-dd hh:mm:ss"}) as book:
            sheet = book.add_worksheet()
            sheet.add_write_handler(str, _write_text)
            sheet.add_write_handler(int, _write_integer)
            sheet.freeze_panes(1, 0)
            written = 0
            for frame in frames:
                if written + frame.height >= _EXCEL_ROWS or frame.width > _EXCEL_COLUMNS:
                    raise AffectkitError(f"Excel holds at most {_EXCEL_ROWS - 1:,} rows. Write CSV or Parquet.")
                rows = frame.with_columns(pl.col(pl.Float32).cast(pl.Float64).round(6)).iter_rows()
                for row in rows if written else (frame.columns, *rows):
                    sheet.write_row(written, 0, row)
                    written += 1
    except FileCreateError as error:
        raise error.args[0] from None


def _write_integer(sheet: Any, row: int, column: int, number: int, *_: object) -> int:
    """Excel keeps 15 digits of a number, which would merge the ids of posts."""
    return (
        sheet.write_number(row, column, number)
        if abs(number) < 10**15
        else sheet.write_string(row, column, str(number))
    )


def _write_text(sheet: Any, row: int, column: int, text: str, *_: object) -> int:
    if len(text) > _EXCEL_CELL:
        raise AffectkitError(f"row {row + 1} has a cell past Excel's {_EXCEL_CELL:,} characters. Write CSV or Parquet.")
    return sheet.write_string(row, column, text) if text else 0
