"""Formats that are plain lists of ratings: NRC's three layouts, VADER, AffectVec, word2vec, CSV and Excel."""

import re
from dataclasses import replace

import numpy as np
import polars as pl

from affectkit.core.lexicon import Lexicon
from affectkit.formats.files import PathLike, replacing, stem_of, write_text
from affectkit.formats.lexicon_file import DECIMALS, to_frame
from affectkit.formats.spreadsheet import guarded, write_excel
from affectkit.formats.trees import members, number
from affectkit.formats.vector_file import read_vector_file, write_vector_file
from affectkit.formats.word_table import Columns, read_word_table

VADER_ROW = re.compile(r'[\t;,|] ?"?\[[-0-9, ]*\]"?[\t;,| ]*$')
"""A row that ends in its raters' list of ratings."""


def read_vader(path: PathLike, columns: Columns) -> Lexicon:
    table = read_word_table(path, replace(columns, word="1", category=None, values=("2",)))
    return replace(table, categories=["valence"], graded=True)


def write_vader(lexicon: Lexicon, path: PathLike) -> None:
    write_text(path, "".join(f"{w}\t{number(v)}\t0\t[]\n" for w, v in members(lexicon, lexicon.categories[0])))


def write_emolex(lexicon: Lexicon, path: PathLike) -> None:
    rows = zip(lexicon.words, lexicon.values.astype(int).tolist(), strict=True)
    lines = (
        f"{word}\t{name}\t{mark}\n"
        for word, marks in rows
        for name, mark in zip(lexicon.categories, marks, strict=True)
    )
    write_text(path, "".join(lines))


def write_intensity(lexicon: Lexicon, path: PathLike) -> None:
    lines = (f"{word}\t{name}\t{number(v)}\n" for name in lexicon.categories for word, v in members(lexicon, name))
    write_text(path, "word\temotion\temotion-intensity-score\n" + "".join(lines))


def _table(lexicon: Lexicon) -> pl.DataFrame:
    frame = to_frame(lexicon, None if lexicon.graded else lexicon.values.astype(np.int8))
    return frame.insert_column(1, pl.Series("POS", lexicon.parts_of_speech)) if lexicon.parts_of_speech else frame


def write_wide(lexicon: Lexicon, path: PathLike, first: str = "word", separator: str = "\t") -> None:
    """Only CSV is quoted, and only CSV starts with the mark that makes Excel read UTF-8."""
    is_csv = separator == ","
    with replacing(path) as temporary:
        guarded(_table(lexicon).rename({"word": first})).write_csv(
            temporary,
            separator=separator,
            include_bom=is_csv,
            quote_style="necessary" if is_csv else "never",
            float_precision=DECIMALS,
            float_scientific=False,
        )


def write_workbook(lexicon: Lexicon, path: PathLike) -> None:
    with replacing(path) as temporary:
        write_excel([_table(lexicon)], temporary)


def read_word2vec(path: PathLike, columns: Columns) -> Lexicon:
    words, matrix = read_vector_file(path)
    names = [f"dim{column}" for column in range(1, matrix.shape[1] + 1)]
    lexicon = Lexicon([word.replace("_", " ").strip() or word for word in words], names, matrix, name=stem_of(path))
    return replace(lexicon, record={"layout": "wide"})


def write_word2vec(lexicon: Lexicon, path: PathLike) -> None:
    write_vector_file(lexicon.words, np.nan_to_num(lexicon.values).round(DECIMALS), path)
