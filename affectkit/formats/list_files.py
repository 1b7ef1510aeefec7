"""Lists of words and of word pairs, one a line."""

import re

from affectkit.core.errors import AffectkitError
from affectkit.formats.entries import tidy
from affectkit.formats.files import PathLike, read_text


def read_words(path: PathLike, encoding: str | None = None) -> list[str]:
    words = [tidy(line) for line in read_text(path, encoding).split("\n") if line.strip()]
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
