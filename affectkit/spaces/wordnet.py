"""Princeton WordNet and the wordnets linked to it, from NLTK's data folders."""

import os
import re
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path

import numpy as np

from affectkit.data import shipped_config
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.text.language import Language, get_language

DOWNLOAD = "python -m nltk.downloader wordnet omw-1.4 extended_omw"
_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
RELATIONS = {"!": 0, "&": 1, "+": 2, "\\": 2, "@": 3, "^": 1, "$": 1, "=": 2, ">": 2}
ANTONYM, SIMILAR, DERIVED, HYPERNYM = range(4)


def nltk_folder(name: str) -> Traversable | None:
    """A corpus of NLTK's, zipped or not, in the places where its downloader puts them.

    Importing NLTK to ask takes longer than a whole cached induction.
    """
    roots = [*os.environ.get("NLTK_DATA", "").split(os.pathsep), Path.home(), os.environ.get("APPDATA")]
    roots += [Path(prefix, sub) for prefix in (sys.prefix, "/usr", "/usr/local") for sub in ("", "share", "lib")]
    for root in map(Path, filter(None, roots)):  # type: ignore[arg-type]
        for corpora in (root / "corpora", root / "nltk_data" / "corpora"):
            if (corpora / name).is_dir():
                return corpora / name
            if (corpora / f"{name}.zip").is_file():
                return zipfile.Path(corpora / f"{name}.zip", f"{name}/")
    return None


@dataclass(frozen=True)
class Princeton:
    synsets: np.ndarray
    """Sorted codes: an offset times four, plus the part of speech."""
    links: np.ndarray
    """Rows of synset, relation, synset."""
    glosses: np.ndarray
    antonyms: list[tuple[str, str]]


@dataclass(frozen=True)
class Senses:
    """One row for each sense of each word."""

    words: list[str]
    synsets: np.ndarray
    """Rows of `Princeton.synsets`."""
    weights: np.ndarray


def _code(offset: str, part_of_speech: str) -> int:
    return int(offset) * 4 + "nvar".index("a" if part_of_speech == "s" else part_of_speech)


def _lines(file: Traversable) -> Iterator[str]:
    return (line for line in file.read_text(encoding="utf-8").split("\n") if line[:1] not in ("", " ", "#"))


@cache
def princeton() -> Princeton | None:
    folder = nltk_folder("wordnet")
    if folder is None:
        return None
    stored = cached_arrays("wordnet", key_of("princeton"), lambda: _parse_princeton(folder))
    antonyms = unpack_words(stored["antonyms"])
    return Princeton(
        stored["synsets"], stored["links"], stored["glosses"], list(zip(antonyms[::2], antonyms[1::2], strict=True))
    )


def _parse_princeton(folder: Traversable) -> dict[str, np.ndarray]:
    lemmas, glosses, pointers = {}, {}, []
    for tag, name in _FILES.items():
        for line in _lines(folder / f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            code, end = _code(fields[0], tag), 4 + 2 * int(fields[3], 16)
            lemmas[code] = [re.sub(r"\(\w+\)$", "", lemma).replace("_", " ").lower() for lemma in fields[4:end:2]]
            glosses[code] = gloss.partition('; "')[0].strip()
            for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
                symbol, offset, target_tag, words = fields[start : start + 4]
                if symbol in RELATIONS:
                    pointers.append((code, RELATIONS[symbol], _code(offset, target_tag), int(words, 16)))
    synsets, links = np.array(sorted(lemmas)), np.array(pointers)[:, :3]
    links[:, ::2] = np.searchsorted(synsets, links[:, ::2])
    antonyms = (
        word
        for source, relation, target, words in pointers
        if relation == ANTONYM and words
        for word in (lemmas[source][(words >> 8) - 1], lemmas[target][(words & 255) - 1])
    )
    return {
        "synsets": synsets,
        "links": np.unique(links, axis=0).astype(np.int32),
        "glosses": pack_words(glosses[code] for code in synsets),
        "antonyms": pack_words(antonyms),
    }


def wordnet_files(language: Language) -> list[Traversable]:
    """The installed files that link this language's words to synsets."""
    folder = nltk_folder("wordnet")
    if folder is None or language.code == "en":
        return [folder / f"index.{name}" for name in _FILES.values()] if folder else []
    codes = shipped_config("wordnets").get(language.code, language.code).split()
    roots = filter(None, map(nltk_folder, ("omw-1.4", "extended_omw")))
    projects = [project for root in roots for project in root.iterdir() if project.is_dir()]
    names = [f"wn-{kind}-{code}.tab" for code in codes for kind in ("data", "wikt")]
    candidates = (project / name for project in projects for name in names)
    return sorted((file for file in candidates if file.is_file()), key=str)


@cache
def senses(code: str) -> Senses | None:
    language, english = get_language(code), princeton()
    files = wordnet_files(language)
    if english is None or not files:
        return None

    def parse() -> dict[str, np.ndarray]:
        weights: dict[tuple[str, int], float] = {}
        for file in files:
            for word, synset, weight in _english_senses(file) if code == "en" else _linked_senses(file):
                key = language.normalise(word.replace("_", " ")), synset
                weights[key] = weights.get(key, 0) + weight
        known = set(english.synsets.tolist())
        kept = [key for key in weights if key[1] in known and key[0]]
        return {
            "words": pack_words(word for word, _ in kept),
            "synsets": np.searchsorted(english.synsets, [synset for _, synset in kept]).astype(np.int32),
            "weights": np.array([weights[key] for key in kept], np.float32),
        }

    stored = cached_arrays("wordnet", key_of(code, [file.name for file in files]), parse)
    return Senses(unpack_words(stored["words"]), stored["synsets"], stored["weights"])


def _english_senses(index: Traversable) -> Iterator[tuple[str, int, float]]:
    """The index lists a word's senses commonest first."""
    for fields in map(str.split, _lines(index)):
        for rank, offset in enumerate(fields[-int(fields[2]) :], 1):
            yield fields[0], _code(offset, fields[1]), 1 / rank


def _linked_senses(table: Traversable) -> Iterator[tuple[str, int, float]]:
    for fields in (line.split("\t") for line in _lines(table)):
        if len(fields) > 2 and fields[1].endswith("lemma") and re.fullmatch(r"\d{8}-[nvasr]", fields[0]):
            # The Chinese wordnet joins a word to its particle with a plus.
            yield fields[2].partition("+")[0], _code(*fields[0].split("-")), 1.0
