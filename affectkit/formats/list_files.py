"""Lists of words and of word pairs, one a line."""

import re

from affectkit.core.errors import AffectkitError
from affectkit.formats.entries import tidy
from affectkit.formats.files import PathLike, read_text, suffix_of
from affectkit.formats.table import EXCEL, fitted, open_table
from affectkit.formats.word_table import heading_role


def read_words(path: PathLike, encoding: str | None = None) -> list[str]:
    """One word or phrase a line, or the column of words in a table."""
    if suffix_of(path) in (".csv", ".tsv", ".parquet", *EXCEL):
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
    """Two words a line, parted by a tab, comma, semicolon or space, or PPDB's `label ||| word ||| word` lines."""
    pairs = []
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        if "|||" in line:
            fields = line.split("|||")[1:3]
        else:
            fields = [field.strip(' "') for field in re.split(r"[\t,;]", line) if field.strip()]
            fields = fields if len(fields) > 1 else " ".join(fields).split()
        if len(fields) == 2:
            pairs.append((tidy(fields[0]), tidy(fields[1])))
        elif fields and not line.startswith("#"):
            raise AffectkitError(f"{path}, line {number}: expected two words, and found {len(fields)}.")
    if not pairs:
        raise AffectkitError(f"{path} lists no pairs of words.")
    return pairs
