"""Tables of words, long (word, category, weight) or wide (word, then a column a category), as a Lexicon."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import polars as pl

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Axis, Lexicon
from affectkit.formats.entries import Entries, parse_number, report_conflicts, tidy
from affectkit.formats.files import PathLike, stem_of
from affectkit.formats.spreadsheet import unguard
from affectkit.formats.table import Row, find_column, fitted, open_table

_HEADINGS = {
    "word": "word words term terms entry dicterm token lemma seed seeds mot mots terme lemme wort begriff palabra "
    "termino parola g-word wordstem lemma#pos",
    "category": "category categories emotion emotions affectdimension affect class label pole categorie classe "
    "kategorie categoria emocion emozione",
    "weight": "weight score value strength rating intensity emotion-intensity-score association "
    "poids valeur gewicht peso",
    "axis": "axis axe achse eje",
    "pos": "pos",
    "row number": "id no. no nr index #",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "--", ".")
_TOTALS = ("total", "totals", "sum", "somme", "summe", "gesamt", "suma")
_LARGEST_WEIGHT, _FEW_ROWS = 10, 4
_SEPARATORS = re.compile(r"\s*[,;]\s*")
_MARKS = ("x", "true", "yes", "✓")


@dataclass(frozen=True)
class Columns:
    """Which columns of a table hold what, by name or by number from 1, where its header does not say."""

    word: str | None = None
    category: str | None = None
    values: tuple[str, ...] = ()
    encoding: str | None = None


@dataclass(frozen=True)
class _Sheet:
    path: PathLike
    header: list[str]
    has_header: bool
    lines: list[int]
    cells: list[pl.Series]

    def find(self, wanted: str | None, role: str) -> int | None:
        if wanted:
            return find_column(wanted, self.header, self.path)
        found = [column for column, name in enumerate(self.header) if heading_role(name) == role]
        return found[0] if found else None

    def ambiguous(self, doubt: str, option: str) -> AffectkitError:
        names = self.header if self.has_header else [f"{n} ('{c[0]}')" for n, c in enumerate(self.cells, 1)]
        return AffectkitError(f"{self.path}: cannot tell {doubt}. Its columns are: {some(names, 70)}. Use {option}.")


def read_word_table(path: PathLike, columns: Columns = Columns(), wide: bool = False) -> Lexicon:
    """`record["layout"]` tells a wide table from a long one, since only wide ratings are regression targets.

    `wide` is for formats that fix the layout: a header, the word first, and then only categories.
    """
    sheet = _read_sheet(path, columns, wide)
    everything = range(len(sheet.header))
    if wide:
        return _wide(sheet, 0, [column for column in everything[1:] if sheet.header[column]])
    textual = [c for c in everything if not _holds_values(sheet.cells[c], sheet.header[c])]
    if columns == Columns(encoding=columns.encoding) and _holds_lists(sheet, textual):
        return _lists(sheet)
    word = sheet.find(columns.word, "word")
    category = None if columns.values and not columns.category else sheet.find(columns.category, "category")
    if category is not None and category not in textual and not columns.category and len(everything) > 3:
        category = None
    if word is None or (category is None and not columns.values):
        word, category = _guess_roles(sheet, textual, word, category)
    numeric = [find_column(name, sheet.header, path) for name in columns.values] or [
        c for c in everything if c not in (*textual, word, category) and _is_named_data(sheet, c)
    ]
    if category is not None:
        weight = numeric[0] if columns.values else sheet.find(None, "weight")
        if weight is None and len(numeric) > 1:
            raise sheet.ambiguous("which column holds the weights", "--value-columns")
        return _long(sheet, word, category, _unnamed_weights(sheet, numeric) if weight is None else weight)
    if not numeric:
        raise sheet.ambiguous("which column holds the categories or ratings", "--category-column or --value-columns")
    if unused := [sheet.header[c] for c in textual if c != word and not columns.values]:
        log.warning(f"{path}: columns that hold text and not ratings are left out: {some(unused)}.")
    return _wide(sheet, word, numeric)


def _unnamed_weights(sheet: _Sheet, numeric: list[int]) -> int | None:
    """A column of numbers under another heading may as well hold frequencies or years, which run far higher."""
    if not numeric or not sheet.has_header:
        return next(iter(numeric), None)
    name = sheet.header[numeric[0]]
    if np.nanmax(np.abs(_checked_numbers(sheet, numeric[0])), initial=0) > _LARGEST_WEIGHT:
        log.warning(f"{sheet.path}: the column '{name}' is left out. If it holds weights, give --value-columns {name}.")
        return None
    log.info(f"{sheet.path}: the column '{name}' is read as weights.")
    return numeric[0]


def _holds_lists(sheet: _Sheet, textual: list[int]) -> bool:
    """Whether each column is a list of words: none repeats its cells, as a column of categories would."""
    if len(sheet.header) == 1:
        return bool(textual)
    used = [column for column in sheet.cells if (column != "").any()]
    if sheet.has_header or not 1 < len(used) == len(textual) < len(sheet.lines):
        return False
    lists = [column.filter(column != "") for column in used]
    is_packed = all(len(own) > 1 and own.equals(column.head(len(own))) for own, column in zip(lists, used, strict=True))
    # Two full columns of a few rows could as well give one word for each category.
    is_clear = len(lists) > 2 or len(lists[0]) != len(lists[1]) or len(sheet.lines) > _FEW_ROWS
    return is_packed and is_clear and all(own.n_unique() > 0.9 * len(own) for own in lists)


def _lists(sheet: _Sheet) -> Lexicon:
    """A lone list takes the file's name, and each of several is named by its first cell."""
    entries, is_lone = Entries(sheet.path), len(sheet.cells) == 1
    for column in map(unguard, sheet.cells):
        for line, word in list(zip(sheet.lines, column, strict=True))[not is_lone :]:
            if word:
                entries.add(word, stem_of(sheet.path) if is_lone else column[0], line)
    log.info(f"{sheet.path} is read as a list of words for {'' if is_lone else 'each of '}{some(entries.categories)}.")
    return entries.lexicon(record={"layout": "long"})


def heading_role(heading: str) -> str | None:
    plain = unicodedata.normalize("NFKD", heading.strip().casefold()).encode("ascii", "ignore").decode()
    return _ROLES.get(plain) or ("word" if {"word", "words"} & set(plain.split()) else None)


def _read_sheet(path: PathLike, columns: Columns, has_header: bool) -> _Sheet:
    with open_table(path, columns.encoding) as table:
        rows = [row for row in fitted(table, table.width) if any(row[1])]
    count = 1 if has_header else _count_header_rows(rows, columns)
    headings = [[tidy(cell) for cell in cells] for _, cells in rows[:count]]
    header = [" ".join(filter(None, parts)) for parts in zip(*headings, strict=True)]
    if count > 1 and all(headings[-1]) and len(set(headings[-1])) == len(header):
        header = headings[-1]
    body = [row for row in rows[count:] if not count or row[1] != rows[0][1]]
    if not body:
        raise AffectkitError(f"{path} has a header and no entries.")
    cells = [pl.Series(column).str.strip_chars() for column in zip(*(cells for _, cells in body), strict=True)]
    names = header or [f"column{number}" for number in range(1, table.width + 1)]
    return _Sheet(path, names, bool(count), [line for line, _ in body], cells)


def _count_header_rows(rows: list[Row], columns: Columns) -> int:
    first = rows[0][1]
    has_numbers = [any(parse_number(cell) is not None for cell in cells) for _, cells in rows[:50]]
    named = {name.casefold() for name in (columns.word, columns.category) if name and not name.isdecimal()}
    roles = {heading_role(cell) for cell in first} - {None}
    if named & {cell.strip().casefold() for cell in first} or heading_role(first[0]) == "word" or len(roles) > 1:
        # A headerless list may start with the entry `word`, but then a rating stands beside it.
        return int(not has_numbers[0] or len(first) > 3 or len(roles) > 1)
    if has_numbers[0]:
        return 0
    if sum(has_numbers) > len(has_numbers) / 2:
        return min(has_numbers.index(True), 3) if "" in first else 1
    marked = any(cell.strip().lower() in _MARKS for _, cells in rows[1:50] for cell in cells[1:])
    return int(bool(roles) or marked)


def _numbers(cells: pl.Series, heading: str) -> tuple[pl.Series, pl.Series]:
    """A column's values, where a mark counts as 1, and which of its cells are unreadable."""
    values = cells.cast(pl.Float32, strict=False)
    if values.has_nulls():
        spelt = {cell: _value(cell, heading) for cell in cells.filter(values.is_null()).unique()}
        values = values.fill_null(cells.replace_strict(spelt, default=None, return_dtype=pl.Float32))
    unread = ~values.is_finite().fill_null(False)
    if unread.any():
        unread &= ~cells.str.to_lowercase().is_in(_MISSING)
    return values, unread


def _value(cell: str, heading: str) -> float | None:
    if cell.lower() in (*_MARKS, heading.lower()):
        return 1
    return 0 if cell.lower() in ("false", "no") else parse_number(cell)


def _holds_values(cells: pl.Series, heading: str) -> bool:
    sample = cells.filter(cells != "").head(200)
    return _numbers(sample, heading)[1].sum() <= len(sample) / 2


def _is_named_data(sheet: _Sheet, column: int) -> bool:
    name = sheet.header[column]
    if name and (column or heading_role(name) != "row number"):
        counts_rows = column == 0 and sheet.cells[0].head(3).to_list() in (["0", "1", "2"], ["1", "2", "3"])
        return sheet.has_header or not counts_rows
    return False


def _guess_roles(sheet: _Sheet, textual: list[int], word: int | None, category: int | None) -> tuple[int, int | None]:
    """Words hardly repeat, and categories do."""
    free = [c for c in textual if c not in (word, category) and heading_role(sheet.header[c]) not in ("axis", "pos")]
    variety = {c: sheet.cells[c].n_unique() for c in free}
    if word is None:
        if len(free) == 1 or (len(free) == 2 and category is None and not sheet.has_header):
            word = free[-1] if variety[free[-1]] > 2 * variety[free[0]] else free[0]
        elif len(free) == 2 and category is None and max(variety.values()) >= 2 * min(variety.values()):
            word = max(free, key=variety.__getitem__)
        else:
            raise sheet.ambiguous("which column holds the words", "--word-column")
        free.remove(word)
    has_ratings = sheet.has_header and any(
        _is_named_data(sheet, c) and heading_role(sheet.header[c]) != "weight" and c not in textual
        for c in range(len(sheet.header))
    )
    if category is None and len(free) == 1 and not has_ratings:
        category = free[0]
        if not sheet.has_header and variety[category] == len(sheet.lines) > 1:
            raise sheet.ambiguous("which column holds the categories, since none repeats", "--category-column")
        is_unknown_header = (sheet.cells[category] == sheet.cells[category][0]).sum() == 1
        if not sheet.has_header and is_unknown_header and len(textual) == len(sheet.header):
            raise sheet.ambiguous("whether the first row is a header", "--word-column and --category-column")
    return word, category


def _checked_numbers(sheet: _Sheet, column: int) -> np.ndarray:
    values, unread = _numbers(sheet.cells[column], sheet.header[column])
    if unread.any():
        row = int(unread.arg_true()[0])
        raise AffectkitError(
            f"{sheet.path}, line {sheet.lines[row]}: '{sheet.cells[column][row]}' "
            f"in column '{sheet.header[column]}' is not a number."
        )
    return values.to_numpy()


def _terms(sheet: _Sheet, column: int) -> tuple[list[str], list[str]]:
    """The words, and their parts of speech where the table has them."""
    words = [tidy(word) for word in unguard(sheet.cells[column])]
    if sheet.header[column].lower() == "lemma#pos":
        return [word.rpartition("#")[0] for word in words], [word.rpartition("#")[2] for word in words]
    tags = sheet.find(None, "pos")
    is_tagged = tags is not None and not _holds_values(sheet.cells[tags], "pos")
    return words, sheet.cells[tags].to_list() if tags is not None and is_tagged else [""] * len(words)


def _long(sheet: _Sheet, word: int, category: int, weight: int | None) -> Lexicon:
    entries = Entries(sheet.path)
    weights = _checked_numbers(sheet, weight).tolist() if weight is not None else [np.nan] * len(sheet.lines)
    names = unguard(sheet.cells[category]).to_list()
    distinct = {name.casefold() for name in names}
    # A cell may list several categories or, where each category has one row, all its words.
    several = {n: parts for n in set(names) if distinct >= set(map(str.casefold, parts := _SEPARATORS.split(n)))}
    terms, tags = _terms(sheet, word)
    holds_lists = len(distinct) == len(names) and sum(bool(_SEPARATORS.search(t)) for t in terms) >= len(terms) / 2
    for term, tag, name, line, value in zip(terms, tags, names, sheet.lines, weights, strict=True):
        words = filter(None, _SEPARATORS.split(term)) if holds_lists and term else [term]
        for each, home in product(words, several.get(name, [name])):
            entries.add(each, home, line, None if np.isnan(value) else value, tag)
    poles: dict[str, list[str]] = {}
    if (axis := sheet.find(None, "axis")) is not None:
        for axis_name, name in dict.fromkeys(zip(sheet.cells[axis], names, strict=True)):
            members = poles.setdefault(axis_name.casefold(), [])
            if axis_name and entries.category(name) not in members:
                members.append(entries.category(name))
    axes: list[Axis] = []
    for axis_name, members in poles.items():
        if len(members) > 2:
            raise AffectkitError(f"{sheet.path}: the axis '{axis_name}' has more than two poles: {some(members)}.")
        axes += [(members[0], members[1])] if len(members) == 2 else []
    return entries.lexicon(axes=axes, record={"layout": "long"})


def _wide(sheet: _Sheet, word: int, numeric: list[int]) -> Lexicon:
    if not numeric:
        raise AffectkitError(f"{sheet.path} has no column of categories.")
    names = unguard(pl.Series(sheet.header)).gather(numeric).to_list()
    if repeated := {name for name in names if names.count(name) > 1}:
        raise AffectkitError(f"{sheet.path} has several columns named {some(sorted(repeated))}. Use --value-columns.")
    values = np.column_stack([_checked_numbers(sheet, column) for column in numeric])
    terms = list(zip(*_terms(sheet, word), strict=True))
    if terms[-1][0].lower() in _TOTALS and len(terms) > 2 and np.allclose(np.nansum(values[:-1], axis=0), values[-1]):
        log.warning(f"{sheet.path}, line {sheet.lines[-1]}: left out the row of totals.")
        terms.pop()
    rows_of: dict[tuple[str, str], list[int]] = {}
    for row, term in enumerate(terms):
        if not term[0]:
            raise AffectkitError(f"{sheet.path}, line {sheet.lines[row]}: the word is missing.")
        rows_of.setdefault(term, []).append(row)
    graded = not np.isin(np.nan_to_num(values), (0, 1)).all()
    merged = values[[rows[0] for rows in rows_of.values()]]
    conflicts = []
    for position, (term, rows) in enumerate(rows_of.items()):
        if len(rows) > 1:
            group = np.ma.masked_invalid(values[rows])
            merged[position] = (group.mean(0) if graded else group.max(0)).filled(np.nan)
            if graded and (group.max(0) != group.min(0)).any():
                conflicts.append((term[0], [sheet.lines[row] for row in rows]))
    report_conflicts(sheet.path, conflicts)
    words, tags = (list(column) for column in zip(*rows_of, strict=True))
    lexicon = Lexicon(words, names, merged, name=stem_of(sheet.path), graded=graded, record={"layout": "wide"})
    return replace(
        lexicon, values=merged if graded else np.nan_to_num(merged), parts_of_speech=tags if any(tags) else None
    )
