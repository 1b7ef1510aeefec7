"""Gold sets: those declared in `configs/gold.yaml`, read as they were published, or any file of the user's."""

import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import polars as pl

from affectkit.core.errors import AffectkitError, unknown
from affectkit.core.lexicon import Lexicon
from affectkit.data import shipped, shipped_config
from affectkit.formats.documents import TABLES, TEXT_HEADINGS, Reading, frames_of
from affectkit.formats.files import PathLike, checksum, suffix_of
from affectkit.formats.registry import read_dictionary
from affectkit.formats.table import find_column
from affectkit.formats.word_table import Columns, heading_role

REFERENCE = "fr-pitel"


@dataclass(frozen=True)
class Gold:
    name: str
    paths: list[Path]
    task: str = "words"
    """`words`, `similarity`, `labels` or `intensity`."""
    language: str | None = None
    declaration: dict[str, Any] = field(default_factory=dict)
    columns: Columns = field(default_factory=Columns)

    @property
    def tag(self) -> str:
        return f"{self.name}@{checksum(self.paths[0])[:6]}"

    def words(self) -> Lexicon:
        lexicon = read_dictionary(self.paths[0], self.columns)
        names = list(self.declaration.get("values", lexicon.categories))
        return replace(lexicon, categories=names, language=self.language or lexicon.language, name=self.name)


def declared() -> dict[str, dict[str, Any]]:
    return shipped_config("gold")


def find_gold(name: PathLike, data: PathLike | None = None, columns: Columns = Columns()) -> Gold:
    if Path(name).is_file():
        return _labelled_table(Path(name), columns) or Gold(Path(name).name, [Path(name)], columns=columns)
    entry = declared().get(str(name).lower())
    if entry is None:
        raise unknown("gold set or file", str(name), declared())
    if "bundled" in entry:
        paths = [shipped("configs") / entry["bundled"]]
    else:
        paths = [_locate(str(name), file, sha256, data, entry["credit"]) for file, sha256 in entry["files"].items()]
    layout = Columns(entry.get("word"), entry.get("category"), tuple(entry.get("values", {}).values()))
    return Gold(str(name).lower(), paths, entry.get("task", "words"), entry["language"], entry, layout)


def _labelled_table(path: Path, columns: Columns) -> Gold | None:
    """A table with a column of texts and one of labels, and none of words."""
    if columns.word or suffix_of(path) not in set(TABLES) - {".json"}:
        return None
    reading = Reading(encoding=columns.encoding)
    header = next(frames_of(path, reading)).columns
    text = next((name for name in header if name.lower() in TEXT_HEADINGS), None)
    label = next((name for name in header if heading_role(name) == "category"), None)
    label = header[find_column(columns.category, header, path)] if text and columns.category else label
    if not (text and label) or "word" in map(heading_role, header):
        return None
    table = pl.concat(frames_of(path, reading)).select(pl.col(text, label).cast(pl.String).str.strip_chars())
    rows = [(words or "", name.lower()) for words, name in table.iter_rows() if name]
    if not rows:
        raise AffectkitError(f"{path} holds no labelled texts.")
    return Gold(path.name, [path], "labels", declaration={"rows": rows, "labels": {name: name for _, name in rows}})


def _locate(name: str, file: str, sha256: str, data: PathLike | None, credit: str) -> Path:
    found = sorted(Path(data).rglob(file)) if data else []
    for path in found:
        if checksum(path) == sha256:
            return path
    if found:
        raise AffectkitError(
            f"{found[0]} is not the published file of '{name}': its SHA-256 differs. "
            "To use it anyway, give its path to --gold."
        )
    place = f"{data} does not hold it" if data else "Name the folder that holds it with --data"
    raise AffectkitError(f"the gold set '{name}' ({credit}) needs the file {file}. {place}.")


def in_half(text: str, half: str | None) -> bool:
    """Settings are tuned on the items whose CRC-32 is even, so the odd half is a fair test."""
    return half is None or zlib.crc32(text.encode()) % 2 == (half == "odd")
