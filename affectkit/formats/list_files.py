"""Lists of words and of word pairs, one a line."""

from collections.abc import Iterator
from itertools import chain

from affectkit.core.errors import AffectkitError
from affectkit.formats.entries import parse_number, tidy
from affectkit.formats.files import PathLike, open_text, read_text, suffix_of
from affectkit.formats.table import EXCEL, Row, fitted, open_table
from affectkit.formats.word_table import heading_role

_TABLES = (".csv", ".tsv", ".parquet", *EXCEL)


def read_words(path: PathLike, encoding: str | None = None) -> list[str]:
    """One word or phrase a line, or the column of words in a table."""
    if suffix_of(path) in _TABLES:
        with open_table(path, encoding) as table:
            rows = [cells for _, cells in fitted(table, table.width)]
        column = next((n for n, heading in enumerate(rows[0]) if heading_role(heading) == "word"), None)
        lines = [cells[column or 0] for cells in rows[column is not None :]]
    else:
        lines = read_text(path, encoding).split("\n")
    words = [tidy(line) for line in lines if line.strip()]
    if not words:
        raise AffectkitError(f"{path} lists no words.")
    return words


def read_pairs(path: PathLike, encoding: str | None = None) -> list[tuple[str, str]]:
    """Two words a row, with any numbers beside them, or PPDB's `label ||| word ||| word` lines."""
    pairs: list[tuple[str, str]] = []
    for number, words in _rows_of_pairs(path, encoding):
        if len(words) == 2:
            pairs.append((tidy(words[0]), tidy(words[1])))
        elif words and not words[0].startswith("#") and (pairs or not _is_heading(words)):
            raise AffectkitError(f"{path}, line {number}: expected two words, and found {len(words)}.")
    if not pairs:
        raise AffectkitError(f"{path} lists no pairs of words.")
    return pairs


def _rows_of_pairs(path: PathLike, encoding: str | None) -> Iterator[Row]:
    if suffix_of(path) not in _TABLES:
        with open_text(path, encoding) as lines:
            if "|||" in (first := next((line for line in lines if line.strip()), "")):
                yield from enumerate((line.split("|||")[1:3] for line in chain([first], lines)), 1)
                return
    with open_table(path, encoding) as table:
        for number, cells in table.rows:
            filled = [cell for cell in cells if cell.strip()]
            words = filled if len(filled) > 1 else " ".join(filled).split()
            yield number, words[:2] + [word for word in words[2:] if parse_number(word) is None]


def _is_heading(cells: list[str]) -> bool:
    return heading_role(cells[0].rstrip(" _1")) == "word"
