"""Pretrained word vectors as a Space: from a file, an installed spaCy model, or one of our own spaces."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import regex

from affectkit.core.errors import AffectkitError, unknown
from affectkit.formats.files import checksum
from affectkit.formats.vector_file import read_vector_file
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.spaces.space import Space, open_space
from affectkit.text.frequencies import word_frequencies
from affectkit.text.inflection import spacy_model
from affectkit.text.language import Language
from affectkit.text.vocabulary import Vocabulary

VOCABULARY_SIZE = 80_000
_KEYS_READ = 500_000
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:['’\-_\xa0][\p{L}\p{N}][\p{L}\p{M}]*)*")
_EMOTICON = regex.compile(r"._.")


@dataclass(frozen=True, eq=False)
class WordVectors:
    """Every word that a source knows, normalised and commonest first."""

    vocabulary: Vocabulary
    rows: np.ndarray
    """Each word's row of `matrix`. Words may share one."""
    lower_case: np.ndarray
    """Whether the source has the word in lower case, which tells it from a name."""
    matrix: np.ndarray
    record: dict[str, str]

    def of(self, words: Iterable[str], exact: bool = False) -> np.ndarray:
        """A vector for each word, or zeros."""
        found = self.vocabulary.find_all(words, exact)
        return np.where(found[:, None] >= 0, self.matrix[self.rows[found]], 0).astype(np.float32)

    @cached_property
    def common(self) -> np.ndarray:
        is_word = self.lower_case | self.vocabulary.language.capitalised_nouns
        return np.flatnonzero(is_word)[:VOCABULARY_SIZE]

    def as_space(self, extra_words: Iterable[str] = ()) -> Space:
        """The commonest lower-case words, and any of `extra_words` that the source knows."""
        extra = self.vocabulary.find_all(extra_words)
        kept = np.union1d(self.common, extra[extra >= 0])
        vocabulary = Vocabulary.of_normalised([self.vocabulary.words[row] for row in kept], self.vocabulary.language)
        return Space(vocabulary, np.asarray(self.matrix[self.rows[kept]]), dict(self.record))


def installed_models() -> list[str]:
    return sorted(entry.name for entry in entry_points(group="spacy_models"))


def load_vectors(source: str, language: Language) -> WordVectors:
    if Path(source).is_file():
        return _from_file(source, language)
    if Path(source).is_dir():
        space = open_space(Path(source))
        return WordVectors(
            space.vocabulary, np.arange(len(space.vocabulary)), ~space.proper_names, space.vectors(), space.record
        )
    if source in installed_models():
        return _from_model(source, language)
    if regex.fullmatch(r"[a-z]{2,3}_core_\w+", source):
        raise AffectkitError(f"the spaCy model {source} is not installed. Run: python -m spacy download {source}")
    raise unknown("vector file or spaCy model", source, installed_models())


def _index(keys: list[str], rows: Iterable[int], language: Language) -> dict[str, np.ndarray]:
    chosen: dict[str, tuple[int, bool]] = {}
    for key, row in zip(keys, rows, strict=True):
        if _WORD.fullmatch(key) and not _EMOTICON.fullmatch(key):
            word, is_lower = language.normalise(key.replace("_", " ")), key == key.lower()
            if word not in chosen:
                chosen[word] = (row, is_lower)
            elif is_lower and not chosen[word][1] and not language.capitalised_nouns:
                # A lower-case key is the common word, and takes its own place in the order of frequency.
                del chosen[word]
                chosen[word] = (row, True)
    if not chosen:
        raise AffectkitError("the vectors hold no words.")
    kept, lower_case = zip(*chosen.values(), strict=True)
    return {"words": pack_words(chosen), "rows": np.array(kept), "lower_case": np.array(lower_case)}


def _assemble(index: dict[str, np.ndarray], matrix: np.ndarray, language: Language, **record: str) -> WordVectors:
    vocabulary = Vocabulary.of_normalised(unpack_words(index["words"]), language)
    return WordVectors(vocabulary, index["rows"], index["lower_case"], matrix, {"kind": "vectors", **record})


def _from_file(path: str, language: Language) -> WordVectors:
    def read() -> dict[str, np.ndarray]:
        keys, matrix = read_vector_file(path, _KEYS_READ)
        return {**_index(keys, range(len(keys)), language), "matrix": matrix}

    sha256 = checksum(path)
    stored = cached_arrays("vectors", key_of(sha256, language.code), read)
    return _assemble(stored, stored["matrix"], language, name=Path(path).name, checksum=sha256)


def _from_model(name: str, language: Language) -> WordVectors:
    spec = find_spec(name)
    assert spec and spec.origin
    package = Path(spec.origin).parent
    meta = json.loads((package / "meta.json").read_bytes())
    if meta["lang"] != language.code:
        raise AffectkitError(f"{name} holds vectors for '{meta['lang']}', and the language is '{language.code}'.")
    if meta["vectors"]["keys"] <= 0:
        raise AffectkitError(
            f"{name} has no table of word vectors. Run: python -m spacy download {spacy_model(language, 'lg')}"
        )
    folder = package / f"{name}-{meta['version']}" / "vocab"

    def read() -> dict[str, np.ndarray]:
        from spacy.vocab import Vocab

        vocab = Vocab().from_disk(folder, exclude=["lookups"])
        table = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        # spaCy's rows are in no order of frequency.
        frequency = word_frequencies(language)
        keys = sorted(table, key=lambda key: -frequency.get(key.casefold(), 0))
        return _index(keys, map(table.__getitem__, keys), language)

    version = f"{name}-{meta['version']}"
    matrix = np.asarray(np.load(folder / "vectors", mmap_mode="r"))
    return _assemble(cached_arrays("vectors", key_of(version), read), matrix, language, name=name, checksum=version)
