"""The decisions file: a sorted TSV beside the lexicon, one line a decision, so that it diffs well."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from affectkit.core.decisions import Decisions
from affectkit.core.errors import AffectkitError
from affectkit.formats.entries import tidy
from affectkit.formats.files import PathLike, replacing, stem_of, writing
from affectkit.formats.spreadsheet import guarded, unguard
from affectkit.formats.table import find_column, fitted, open_table

HEADER = ("word", "category", "decision")
_ACCEPT = ("accept", "accepted", "a", "yes", "y", "x", "1", "true", "oui", "ja", "sí", "si")
_REJECT = ("reject", "rejected", "r", "no", "n", "0", "false", "non", "nein")


def decisions_path(lexicon: PathLike) -> Path:
    return Path(lexicon).with_name(f"{stem_of(lexicon)}.decisions.tsv")


def read_decisions(path: PathLike, encoding: str | None = None) -> Decisions:
    """A decisions file, or an exported queue with its `decision` column filled in."""
    with open_table(path, encoding) as table:
        header = next(table.rows)[1]
        columns = [find_column(name, header, path) for name in HEADER]
        rows = list(fitted(table, len(header)))
    cells = (unguard(pl.Series([row[column] for _, row in rows], dtype=pl.String)) for column in columns)
    decisions: Decisions = {}
    lines: dict[tuple[str, str], int] = {}
    for (line, _), word, category, verdict in zip(rows, *cells, strict=True):
        key, answer = (tidy(word), tidy(category)), verdict.strip().lower()
        if not answer or (word, category, verdict) == HEADER:
            continue
        if answer not in _ACCEPT + _REJECT or not all(key):
            raise AffectkitError(f"{path}, line {line}: expected a word, a category, and accept or reject.")
        if decisions.setdefault(key, answer in _ACCEPT) != (answer in _ACCEPT):
            raise AffectkitError(f"{path}: lines {lines[key]} and {line} disagree about '{key[0]}'. Remove one.")
        lines[key] = line
    return decisions


def write_decisions(decisions: Decisions, path: PathLike) -> None:
    """Returns only once the file would survive a power cut."""
    rows = [(word, category, "accept" if accepted else "reject") for (word, category), accepted in decisions.items()]
    frame = pl.DataFrame(rows, dict.fromkeys(HEADER, pl.String), orient="row").sort("category", "word")
    with replacing(path) as temporary, open(temporary, "wb") as stream:
        stream.write(guarded(frame).write_csv(separator="\t").encode())
        stream.flush()
        os.fsync(stream.fileno())
    if os.name == "posix":
        folder = os.open(Path(path).resolve().parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)


@contextmanager
def editing_decisions(path: Path) -> Iterator[Decisions]:
    """The decisions on disk now, written back afterwards, with other writers held off in between."""
    from filelock import FileLock

    with writing(path), FileLock(path.with_name(f".{path.name}.lock")):
        decisions = read_decisions(path) if path.exists() else {}
        yield decisions
        write_decisions(decisions, path)
