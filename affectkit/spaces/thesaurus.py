"""Synonyms from LibreOffice's thesauri (MyThes files)."""

import os
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse

from affectkit.formats.files import read_bytes, read_text
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.text.language import Language, get_language
from affectkit.text.vocabulary import Vocabulary

_NOT_SYNONYM = re.compile(r"\((?:Oberbegriff|Unterbegriff|generic term|[Aa]nt[oó]n[iy]m\w*|Gegen\w+|pojęcie \w+)\)")
_NOTE = re.compile(r"\([^()]*\)")


@dataclass(frozen=True)
class Thesaurus:
    vocabulary: Vocabulary
    links: sparse.csr_array
    """How strongly two words are synonyms. Symmetric."""


def install_command(language: Language) -> str:
    return f"apt install mythes-{language.code} (or put its th_*.dat file in the folder named by AFFECTKIT_THESAURI)"


def thesaurus_file(language: Language) -> Path | None:
    given = os.environ.get("AFFECTKIT_THESAURI")
    folders = [given] if given else [f"{sys.prefix}/share/mythes", "/usr/share/mythes", "/usr/share/myspell"]
    files = [path for folder in folders for path in sorted(Path(folder).glob(f"th_{language.code}_*.dat"))]
    home = [path for path in files if f"_{language.code.upper()}" in path.name]
    return next(iter(home or files), None)


@cache
def load_thesaurus(path: Path, code: str) -> Thesaurus:
    language = get_language(code)
    stored = cached_arrays("thesauri", key_of(path.name, path.stat().st_size), lambda: _parse(path, language))
    words = unpack_words(stored["words"])
    links = sparse.csr_array((stored["data"], stored["indices"], stored["indptr"]), shape=(len(words),) * 2)
    return Thesaurus(Vocabulary.of_normalised(words, language), links)


def _parse(path: Path, language: Language) -> dict[str, np.ndarray]:
    encoding = read_bytes(path).partition(b"\n")[0].decode("ascii", "ignore").strip()
    ids: dict[str, int] = {}

    @cache
    def id_of(term: str) -> int:
        word = language.normalise(_NOTE.sub("", term))
        return -1 if not word or word.count(" ") > 2 or _NOT_SYNONYM.search(term) else ids.setdefault(word, len(ids))

    heads, synonyms, weights = [], [], []
    head, senses = -1, 0
    for fields in (line.split("|") for line in read_text(path, encoding).split("\n")[1:]):
        if len(fields) == 2 and fields[1].strip().isdecimal():
            head, senses = id_of(fields[0]), max(1, int(fields[1]))
        elif head >= 0:
            group = [other for other in map(id_of, fields[1:]) if other not in (-1, head)]
            heads += [head] * len(group)
            synonyms += group
            weights += [senses**-0.5] * len(group)
    links = sparse.csr_array((np.array(weights, np.float32), (heads, synonyms)), shape=(len(ids),) * 2)
    links = (links + links.T).tocsr()
    return {"words": pack_words(ids), "data": links.data, "indices": links.indices, "indptr": links.indptr}
