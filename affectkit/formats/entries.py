"""Gathering a dictionary's entries, in whatever order a file gives them, into a Lexicon."""

import math
import unicodedata
from typing import Any

import numpy as np

from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Lexicon
from affectkit.formats.files import PathLike, stem_of

MAX_CELLS = 200_000_000


def tidy(term: str) -> str:
    return " ".join(unicodedata.normalize("NFC", term).replace("\0", "").split())


def parse_number(text: str) -> float | None:
    """A finite number, with a decimal point or comma, or None."""
    try:
        number = float(unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if abs(number) < 1e30 and "_" not in text else None


def report_conflicts(path: PathLike, conflicts: list[tuple[str, list[int]]]) -> None:
    if conflicts:
        described = (f"'{term}' (lines {' and '.join(map(str, lines))})" for term, lines in conflicts)
        log.warning(f"{path} gives different values for {some(described, 8)}. Each gets their mean.")


class Entries:
    def __init__(self, path: PathLike) -> None:
        self.path = path
        self.categories: list[str] = []
        self._columns: dict[str, int] = {}
        self._rows: dict[tuple[str, str], int] = {}
        self._cells: dict[tuple[int, int], dict[float, int]] = {}
        self._graded = False

    def category(self, name: str) -> str:
        """Declare a category. Names that differ only in case are one, spelt as it first came."""
        return self.categories[self._column(name)]

    def term(self, term: str, part_of_speech: str = "") -> int:
        return self._rows.setdefault((tidy(term), part_of_speech), len(self._rows))

    def add(
        self, term: str, category: str, line: int, weight: float | None = None, part_of_speech: str = ""
    ) -> tuple[int, int]:
        if not term.strip() or not category.strip():
            missing = f"'{term.strip()}' has no category" if term.strip() else "the word is missing"
            raise AffectkitError(f"{self.path}, line {line}: {missing}.")
        cell = self.term(term, part_of_speech), self._column(category)
        self._graded |= weight not in (None, 0, 1)
        self._cells.setdefault(cell, {}).setdefault(1.0 if weight is None else weight, line)
        return cell

    def lexicon(self, **parts: Any) -> Lexicon:
        if not self._rows:
            raise AffectkitError(f"{self.path} has no entries.")
        if len(self._rows) * len(self.categories) > MAX_CELLS:
            raise AffectkitError(
                f"{self.path} has {len(self._rows):,} terms and {len(self.categories):,} categories, "
                f"past the limit of {MAX_CELLS:,} cells. Check that the right columns were read."
            )
        words, tags = (list(column) for column in zip(*self._rows, strict=True))
        graded = parts.pop("graded", self._graded)
        values = np.full((len(words), len(self.categories)), math.nan if graded else 0, np.float32)
        conflicts = []
        for cell, lines in self._cells.items():
            values[cell] = sum(lines) / len(lines) if graded else max(lines)
            if len(lines) > 1:
                conflicts.append((words[cell[0]], list(lines.values())))
        report_conflicts(self.path, conflicts)
        parts |= {"name": stem_of(self.path), "graded": graded, "parts_of_speech": tags if any(tags) else None}
        return Lexicon(words, self.categories, values, **parts)

    def _column(self, name: str) -> int:
        if name not in self._columns:
            key = tidy(name).casefold()
            if key not in self._columns:
                self._columns[key] = len(self.categories)
                self.categories.append(tidy(name))
            self._columns[name] = self._columns[key]
        return self._columns[name]
