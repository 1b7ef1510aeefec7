"""Entries in the style of the Clairvoyance affect lexicon: `"word" pos "class" centrality intensity`."""

import re
from dataclasses import replace

import numpy as np

from affectkit.core.errors import AffectkitError
from affectkit.core.lexicon import Lexicon
from affectkit.formats.entries import Entries, parse_number
from affectkit.formats.files import PathLike, read_text, write_text
from affectkit.formats.trees import number
from affectkit.formats.word_table import Columns

_QUOTED = r'["“]((?:[^"“”\\]|\\.)+)["”]'
ENTRY = re.compile(rf"\s*{_QUOTED}\s+(\w+)\s+{_QUOTED}\s+(\S+)\s+(\S+)\s*")
UNKNOWN_TAG = "x"


def read_clairvoyance(path: PathLike, columns: Columns) -> Lexicon:
    entries, centralities = Entries(path), {}
    for line_number, line in enumerate(read_text(path, columns.encoding).split("\n"), 1):
        if not line.strip():
            continue
        found = ENTRY.fullmatch(line)
        centrality, intensity = map(parse_number, found.groups()[3:]) if found else (None, None)
        if not found or centrality is None or intensity is None:
            raise AffectkitError(f'{path}, line {line_number}: expected "word" tag "class" centrality intensity.')
        word, name = (re.sub(r"\\(.)", r"\1", found[group]) for group in (1, 3))
        centralities[entries.add(word, name, line_number, intensity, found[2])] = centrality
    lexicon = entries.lexicon(graded=True)
    table = np.full(lexicon.values.shape, np.nan, np.float32)
    table[tuple(zip(*centralities, strict=True))] = list(centralities.values())
    return replace(lexicon, centrality=table)


def write_clairvoyance(lexicon: Lexicon, path: PathLike) -> None:
    def quoted(text: str) -> str:
        return '"' + re.sub(r'(["“”\\])', r"\\\1", text) + '"'

    assert lexicon.centrality is not None
    tags = lexicon.parts_of_speech or [""] * len(lexicon)
    lines = [
        f"{quoted(lexicon.words[row])} {tags[row] or UNKNOWN_TAG} {quoted(lexicon.categories[column])} "
        f"{number(float(lexicon.centrality[row, column]))} {number(float(lexicon.values[row, column]))}\n"
        for row, column in zip(*np.nonzero(np.nan_to_num(lexicon.values)), strict=True)
    ]
    write_text(path, "".join(lines))
