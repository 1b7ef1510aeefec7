"""Our own lexicon file: a TSV or Parquet table, and a JSON record beside it."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from affectkit import __version__
from affectkit.core.errors import AffectkitError, DamagedError, check_format_version, log
from affectkit.core.lexicon import Condition, Lexicon
from affectkit.formats.files import PathLike, checksum, read_text, replacing, stem_of, suffix_of
from affectkit.formats.spreadsheet import guarded, unguard
from affectkit.formats.table import read_parquet
from affectkit.formats.word_table import Columns, read_word_table

FORMAT_VERSION = 1
DECIMALS = 4
_BYTE = 255


def record_path(path: PathLike) -> Path:
    return Path(f"{path}.json")


def uncertainty_path(path: PathLike) -> Path:
    return Path(path).with_suffix(f".uncertainty{Path(path).suffix}")


def to_frame(lexicon: Lexicon, values: np.ndarray | None = None) -> pl.DataFrame:
    if "word" in lexicon.categories:
        raise AffectkitError("a category cannot be called 'word', the name of the first column. Rename it.")
    table = lexicon.values if values is None else values
    frame = pl.from_numpy(table, schema=lexicon.categories, orient="row")
    frame = frame.fill_nan(None) if table.dtype.kind == "f" and np.isnan(table).any() else frame
    return frame.insert_column(0, pl.Series("word", lexicon.words, pl.String))


def write_lexicon(lexicon: Lexicon, path: PathLike, eight_bit: bool = False) -> None:
    """`eight_bit` stores scores from 0 to 1 in 256 steps, for Parquet files that must be small."""
    if lexicon.parts_of_speech:
        lexicon = lexicon.merged(lexicon.words)
    if lexicon.uncertainty is not None:
        with replacing(uncertainty_path(path)) as table:
            _write_table(to_frame(lexicon, lexicon.uncertainty), table)
    with replacing(record_path(path)) as record, replacing(path) as table:
        _write_table(to_frame(lexicon, np.rint(lexicon.values * _BYTE).astype(np.uint8) if eight_bit else None), table)
        description = {
            **lexicon.record,
            "format": FORMAT_VERSION,
            "affectkit": lexicon.record.get("affectkit", __version__),
            "sha256": checksum(table),
            "words": len(lexicon),
            "language": lexicon.language,
            "axes": lexicon.axes,
            "labels": lexicon.labels,
            "graded": lexicon.graded,
            "wildcards": lexicon.wildcards,
            "parents": lexicon.parents,
            "conditions": [asdict(rule) for rule in lexicon.conditions],
            "has_uncertainty": lexicon.uncertainty is not None,
        }
        record.write_text(json.dumps(description, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    if lexicon.uncertainty is None:
        uncertainty_path(path).unlink(missing_ok=True)


def _write_table(frame: pl.DataFrame, path: Path) -> None:
    if suffix_of(path) == ".parquet":
        frame.write_parquet(path, compression_level=19 if frame.dtypes[-1] == pl.UInt8 else None)
    else:
        guarded(frame).write_csv(
            path, separator="\t", quote_style="never", float_precision=DECIMALS, float_scientific=False
        )


def read_record(path: PathLike) -> dict[str, Any]:
    try:
        record = json.loads(read_text(path, "utf-8"))
        version = record["format"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise DamagedError(
            f"{path} is damaged ({error!r}). Restore it, or delete it to open the table alone."
        ) from None
    check_format_version(version, FORMAT_VERSION, str(path))
    return record


def read_lexicon_file(path: PathLike, columns: Columns = Columns()) -> Lexicon:
    """Any table of words, with what its record says if it has one."""
    if not record_path(path).is_file():
        return read_word_table(path, columns)
    record = read_record(record_path(path))
    try:
        described = {key: record.pop(key) for key in ("language", "labels", "graded", "wildcards", "parents")}
        axes, size, is_untouched = record.pop("axes"), record["words"], record["sha256"] == checksum(path)
    except KeyError as error:
        raise DamagedError(f"{record_path(path)} is damaged: it lacks {error}.") from None
    if is_untouched and not columns.values:
        lexicon = _read_untouched(path)
        if record.get("has_uncertainty") and uncertainty_path(path).is_file():
            spread = _read_untouched(uncertainty_path(path))
            lexicon = replace(lexicon, uncertainty=spread.values if spread.words == lexicon.words else None)
    else:
        lexicon = read_word_table(path, columns)
        if not is_untouched:
            log.warning(f"{path} has changed since it was written with {size:,} words. It now has {len(lexicon):,}.")
    whole_axes = [(first, second) for first, second in axes if {first, second} <= set(lexicon.categories)]
    rules = [_condition(**each) for each in record.pop("conditions", [])]
    return replace(
        lexicon,
        conditions=[rule for rule in rules if rule.term in lexicon],
        axes=whole_axes,
        record=record,
        **described,
    )


def _read_untouched(path: PathLike) -> Lexicon:
    """The file is byte for byte what we wrote, so nothing about it has to be guessed."""
    if suffix_of(path) == ".parquet":
        frame = read_parquet(path)
    else:
        with open(path, encoding="utf-8", newline="\n") as lines:
            names = lines.readline().rstrip("\n").split("\t")
        schema = {"word": pl.String(), **dict.fromkeys(names[1:], pl.Float32())}
        frame = pl.read_csv(Path(path), separator="\t", quote_char=None, schema=schema, glob=False)
        frame.columns = unguard(pl.Series(names)).to_list()
        frame = frame.with_columns(unguard(frame["word"]))
    values = frame.drop("word").to_numpy(order="c")
    scores = values * np.float32(1 / _BYTE) if values.dtype == np.uint8 else values
    return Lexicon(frame["word"].to_list(), frame.columns[1:], scores, name=stem_of(path))


def _condition(after_categories: list[str], before_words: list[str], **outcomes: Any) -> Condition:
    return Condition(after_categories=tuple(after_categories), before_words=tuple(before_words), **outcomes)
