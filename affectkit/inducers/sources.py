"""The sources of evidence that the fused method can draw on, and how to install those that are missing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

import numpy as np
from scipy import sparse

from affectkit.core.errors import install_command
from affectkit.inducers.evidence import Evidence
from affectkit.spaces import encoder, lexical, thesaurus, wordnet
from affectkit.spaces.linalg import unit
from affectkit.spaces.space import Space
from affectkit.spaces.vectors import WordVectors, load_vectors
from affectkit.text.inflection import installed_model, spacy_model
from affectkit.text.language import Language
from affectkit.text.word_lists import function_words

Features: TypeAlias = np.ndarray | sparse.csr_array
WEIGHTS = {
    "space": 1.5,
    "vectors": 1.0,
    "spelling": 1.5,
    "thesaurus": 0.5,
    "retrofit": 0.6,
    "wordnet": 0.4,
    "translations": 0.5,
    "encoder": 0.8,
}
"""Each source's weight before cross-validation on the seeds adjusts it."""
ACROSS_LANGUAGES = ("wordnet", "translations", "encoder")
_SYNONYM_SHARE = np.float32(0.4)
_PRUNED_WEIGHT = 0.3
"""spaCy's medium models share 20,000 vectors among all their words."""
_SPACY_LANGUAGES = "ca da de el en es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk zh"
_THESAURUS_LANGUAGES = "ar bg ca cs da de es fr hu id is it lv pl pt ro ru sk sl sv uk"


@dataclass(frozen=True)
class Source:
    name: str
    version: str
    """What the features were made from. A lexicon records it."""
    features: Callable[[list[str]], Features]
    """A row for each word, of zeros where the source does not know it."""
    weight: float


def available_sources(evidence: Evidence, encoder_model: str) -> tuple[list[Source], dict[str, str]]:
    """The sources at hand, and the command that would add each missing one."""
    language, space = evidence.language, evidence.space
    sources, missing = [], {}

    def add(name: str, version: str, features: Callable[[list[str]], Features], factor: float = 1) -> None:
        sources.append(Source(name, version, features, WEIGHTS[name] * factor))

    if space is not None:
        add("space", space.record["checksum"], lambda words: _from_space(words, space))
    # The English starter space already is spaCy's vectors.
    has_vectors = space is not None and space.record["kind"] == "vectors"
    if (vectors := evidence.vectors) is not None:
        add("vectors", vectors.record["checksum"], lambda words: _from_vectors(words, vectors))
    elif not has_vectors and (model := installed_model(language)):
        factor = _PRUNED_WEIGHT if model.endswith("md") else 1
        add("vectors", model, lambda words: _from_vectors(words, load_vectors(model, language)), factor)
    elif not has_vectors and language.code in _SPACY_LANGUAGES.split():
        missing["vectors"] = f"python -m spacy download {spacy_model(language, 'lg')}"
    add("spelling", "n-grams", lambda words: lexical.spelling(words, language))
    if path := thesaurus.thesaurus_file(language):
        load = partial(thesaurus.load_thesaurus, path, language.code)
        add("thesaurus", path.name, lambda words: lexical.synonyms(words, load()))
        if (dense := sources[0]).name != "spelling":
            add("retrofit", f"{path.name} on {dense.version}", lambda words: _retrofitted(words, load(), dense))
    elif language.code in _THESAURUS_LANGUAGES.split():
        missing["thesaurus"] = missing["retrofit"] = thesaurus.install_command(language)
    shared, lacking = shared_sources(language, encoder_model)
    return sources + shared, missing | lacking


def shared_sources(language: Language, encoder_model: str) -> tuple[list[Source], dict[str, str]]:
    """The sources whose features mean the same in every language."""
    sources, missing = [], {}
    if files := wordnet.wordnet_files(language):
        version = "WordNet 3.0" if language.code == "en" else " ".join(file.name for file in files)
        meanings = Source(
            "translations", version, partial(lexical.meanings, language=language), WEIGHTS["translations"]
        )
        sources += [
            Source("wordnet", version, lambda words: lexical.related_synsets(words, language), WEIGHTS["wordnet"]),
            _with_synonyms(meanings, language),
        ]
    elif wordnet.nltk_folder("extended_omw") is None:
        missing["wordnet"] = missing["translations"] = wordnet.DOWNLOAD
    if encoder.is_installed():
        sources.append(
            Source("encoder", encoder_model, lambda words: encoder.encode(words, encoder_model), WEIGHTS["encoder"])
        )
    else:
        missing["encoder"] = install_command("encoder")
    return sources, missing


def _with_synonyms(source: Source, language: Language) -> Source:
    """A word's synonyms tell which of its senses is the usual one, and stand in where the source lacks it."""
    path = thesaurus.thesaurus_file(language)
    if path is None:
        return source

    def features(words: list[str]) -> np.ndarray:
        borrowed = _retrofitted(words, thesaurus.load_thesaurus(path, language.code), source)
        return unit(source.features(words)) + _SYNONYM_SHARE * unit(borrowed)

    return replace(source, version=f"{source.version} {path.name}", features=features)


def _from_space(words: list[str], space: Space) -> np.ndarray:
    def of(listed: list[str]) -> np.ndarray:
        rows = space.vocabulary.find_all(listed)
        return vectors[rows] * (rows >= 0)[:, None]

    vectors = space.vectors()
    return _with_phrases(words, of, space.vocabulary.language)


def _retrofitted(words: list[str], synonyms: thesaurus.Thesaurus, dense: Source) -> np.ndarray:
    """Each word's vector moved to the mean of its synonyms', which gives rare words the evidence of common ones."""
    weights = lexical.synonyms(words, synonyms)
    used = np.unique(weights.indices)
    return weights[:, used] @ unit(dense.features([synonyms.vocabulary.words[row] for row in used]))


def _from_vectors(words: list[str], vectors: WordVectors) -> np.ndarray:
    return _with_phrases(words, vectors.of, vectors.vocabulary.language)


def _with_phrases(words: list[str], of: Callable[[list[str]], np.ndarray], language: Language) -> np.ndarray:
    """A phrase or compound that has no vector of its own gets the mean of its content words'."""
    table = unit(of(words))
    for row in np.flatnonzero(~table.any(axis=1)):
        parts = words[row].replace("-", " ").replace("'", "' ").split()
        if len(parts) > 1 and (content := [part for part in parts if part not in function_words(language)]):
            table[row] = unit(of(content)).mean(axis=0)
    return table
