"""Every dictionary format by name: how it is recognised, read and written, and what it can carry."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from affectkit.core.errors import unknown
from affectkit.core.lexicon import Lexicon
from affectkit.formats import clairvoyance, liwc, quanteda, rating_lists, wordstat, yoshikoder
from affectkit.formats.files import PathLike, open_text, suffix_of
from affectkit.formats.lexicon_file import read_lexicon_file, record_path, write_lexicon
from affectkit.formats.table import EXCEL
from affectkit.formats.word_table import Columns


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    read: Callable[[PathLike, Columns], Lexicon]
    write: Callable[[Lexicon, PathLike], None]
    features: str
    """What it carries, and `forms` if its readers match text word for word and so need every inflection."""
    wildcards: str = ""

    def carries(self, feature: str) -> bool:
        return feature in self.features.split()


def _read_table(path: PathLike, columns: Columns) -> Lexicon:
    lexicon = read_lexicon_file(path, columns)
    has_stems = "format" not in lexicon.record and any(re.search(r"\w\w\*$", word) for word in lexicon.words)
    return replace(lexicon, wildcards="*") if has_stems else lexicon


def _read_emolex(path: PathLike, columns: Columns) -> Lexicon:
    return _read_table(path, replace(columns, word="1", category="2"))


_TABLE = "weights categories names phrases zeros unrated"
_OURS = f"{_TABLE} nesting axes conditions"
FORMATS = {
    "tsv": Format((".tsv",), _read_table, write_lexicon, _OURS, "*?"),
    "parquet": Format((".parquet",), _read_table, write_lexicon, _OURS, "*?"),
    "csv": Format((".csv",), _read_table, partial(rating_lists.write_wide, separator=","), f"{_TABLE} pos", "*"),
    "excel": Format(EXCEL, _read_table, rating_lists.write_workbook, f"{_TABLE} pos", "*"),
    "liwc": Format((".dic",), liwc.read_dic, liwc.write_dic, "categories names phrases nesting conditions forms", "*"),
    "dicx": Format((".dicx",), liwc.read_dicx, liwc.write_dicx, "weights categories names phrases nesting forms", "*"),
    "quanteda": Format(
        (".yml", ".yaml"),
        quanteda.read_quanteda,
        quanteda.write_quanteda,
        "categories names phrases nesting forms",
        "*?",
    ),
    "yoshikoder": Format(
        (".ykd", ".yk3"),
        yoshikoder.read_yoshikoder,
        yoshikoder.write_yoshikoder,
        "weights categories names nesting unrated forms",
        "*",
    ),
    "wordstat": Format(
        (".cat",),
        wordstat.read_wordstat,
        wordstat.write_wordstat,
        "weights categories names phrases nesting unrated forms",
        "*?",
    ),
    "nrc-emolex": Format((), _read_emolex, rating_lists.write_emolex, "categories names phrases forms"),
    "nrc-intensity": Format((), _read_table, rating_lists.write_intensity, _TABLE),
    "nrc-vad": Format((), _read_table, partial(rating_lists.write_wide, first="Word"), _TABLE),
    "vader": Format((), rating_lists.read_vader, rating_lists.write_vader, "weights zeros unrated forms"),
    "word2vec": Format(
        (".vec", ".bin", ".w2v"),
        rating_lists.read_word2vec,
        rating_lists.write_word2vec,
        "weights categories phrases zeros",
    ),
    "affectvec": Format((), _read_table, rating_lists.write_wide, "weights categories names phrases zeros"),
    "clairvoyance": Format(
        (),
        clairvoyance.read_clairvoyance,
        clairvoyance.write_clairvoyance,
        "weights categories names phrases unrated pos centrality",
    ),
}
_ALIASES = {"dic": "liwc", "xlsx": "excel", "yaml": "quanteda", "yml": "quanteda", "ykd": "yoshikoder"} | {
    "cat": "wordstat",
    "emolex": "nrc-emolex",
    "nrc": "nrc-intensity",
}


def format_named(name: str) -> str:
    found = _ALIASES.get(name.lower(), name.lower())
    if found not in FORMATS:
        raise unknown("format", name, FORMATS)
    return found


def format_of_suffix(path: PathLike) -> str | None:
    return next((name for name, format in FORMATS.items() if suffix_of(path) in format.suffixes), None)


def read_dictionary(path: PathLike, columns: Columns = Columns(), format: str | None = None) -> Lexicon:
    """A dictionary in any format that we read, told by its extension or else by its first lines."""
    name = format_named(format) if format else "quanteda" if suffix_of(path) == ".json" else format_of_suffix(path)
    if not format and name in (None, "tsv") and not record_path(path).is_file():
        name = _format_of_content(path, columns.encoding)
    return FORMATS[name or "tsv"].read(path, columns)


def _format_of_content(path: PathLike, encoding: str | None) -> str:
    with open_text(path, encoding) as stream:
        lines = [line for line in stream.read(20_000).split("\n") if line.strip()]
    first, second, *_ = [*lines, "", ""]
    if first.strip() == "%":
        return "liwc"
    if first.lstrip().startswith(("<?xml", "<dictionary")):
        return "yoshikoder"
    if re.fullmatch(r"\d+ \d+\s*", first) and "\t" not in second:
        return "word2vec"
    if clairvoyance.ENTRY.fullmatch(first):
        return "clairvoyance"
    return "vader" if sum(bool(rating_lists.VADER_ROW.search(line)) for line in lines) > len(lines) / 3 else "tsv"
