"""Spaces: what is learnt about words once, with no seeds, from a corpus or from pretrained vectors."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from affectkit.core.errors import AffectkitError, some
from affectkit.core.settings import setting
from affectkit.spaces.cache import cached_arrays, key_of, pack_words, unpack_words
from affectkit.spaces.linalg import reduce_dimensions, to_eight_bits
from affectkit.spaces.store import Store
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from affectkit.spaces.counts import TokenFile

WIDTHS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30)
SHAPES = ("left", "right", "symmetric")
COMPACT_WINDOW = 10
REDUCED_DIMENSIONS = 512


@dataclass(frozen=True)
class SpaceSettings:
    min_count: int = 0
    """The fewest occurrences of a word that is kept. 0 picks 10, or less for a small corpus."""
    max_words: int = setting(150_000, least=2)
    dimensions: int = setting(300, least=1, most=2000)
    contexts: int = setting(5000, least=2, most=20_000)
    basis_words: int = setting(3000, least=2, most=20_000)


class Space:
    """One vector a word. Spaces built from a corpus add windows and counts."""

    def __init__(self, vocabulary: Vocabulary, signature: np.ndarray, record: dict[str, Any]) -> None:
        self.vocabulary = vocabulary
        self.signature = signature
        """All that the space knows of each word. Only the direction of a row has a meaning."""
        self.record = record
        """Its name, checksum and origin, for the lexicons made from it."""
        self.proper_names = np.zeros(len(vocabulary), bool)
        self.group_terms: list[str] = []
        """Translated words for groups of people, in a language that has no list of its own."""

    @property
    def name(self) -> str:
        return self.record["name"]

    def vectors(self) -> np.ndarray:
        """The signature in a few hundred dimensions."""
        return self.signature

    def lsa(self, window: int) -> np.ndarray:
        return self.signature

    def cooccurrences(self, rows: np.ndarray, window: int) -> tuple[np.ndarray, np.ndarray]:
        """How often each given word meets each word within ±window, and every word's total of meetings."""
        raise AffectkitError(f"{self.name} holds vectors and no co-occurrence counts. Give a corpus with --corpus.")

    def phrases(self) -> list[str]:
        return []


class StoredSpace(Space):
    def __init__(self, store: Store) -> None:
        self.store = store
        table = pl.read_parquet(store.file("vocabulary.parquet"), glob=False)
        vocabulary = Vocabulary.of_normalised(table["word"].to_list(), get_language(store.manifest["language"]))
        super().__init__(vocabulary, store.array("signature.npy"), store.record())
        self.proper_names = table["name"].to_numpy()
        self.frequencies = table["count"].to_numpy()


class FullSpace(StoredSpace):
    """The 42 LSA spaces side by side, and the corpus as token ids."""

    def vectors(self) -> np.ndarray:
        def reduce() -> dict[str, np.ndarray]:
            return {"vectors": to_eight_bits(reduce_dimensions(self.signature, REDUCED_DIMENSIONS))}

        return cached_arrays("reduced", key_of(self.record["checksum"], REDUCED_DIMENSIONS), reduce)["vectors"]

    def lsa(self, window: int) -> np.ndarray:
        if window not in WIDTHS:
            raise AffectkitError(
                f"there is no LSA space for window {window}. Choose from {some(map(str, WIDTHS), 20)}."
            )
        spaces = self.signature.reshape(len(self.vocabulary), len(SHAPES), len(WIDTHS), -1)
        return spaces[:, SHAPES.index("symmetric"), WIDTHS.index(window)]

    @cached_property
    def token_file(self) -> TokenFile:
        from affectkit.spaces.counts import TokenFile

        return TokenFile(self.store.file("tokens.npy"), len(self.vocabulary))

    def cooccurrences(self, rows: np.ndarray, window: int) -> tuple[np.ndarray, np.ndarray]:
        size = len(self.vocabulary)

        def count_totals() -> dict[str, np.ndarray]:
            return {"totals": self.token_file.count_rings(np.arange(size), (window,), 0).sum((1, 2, 3), np.int64)}

        totals = cached_arrays("totals", key_of(self.record["checksum"], window), count_totals)["totals"]
        return self.token_file.count_window(rows, window, size)[:, :size], totals

    def phrases(self) -> list[str]:
        def find() -> dict[str, np.ndarray]:
            from affectkit.spaces.collocations import find_collocations

            return {"phrases": pack_words(find_collocations(self))}

        return unpack_words(cached_arrays("phrases", key_of(self.record["checksum"]), find)["phrases"])


class CompactSpace(StoredSpace):
    """A projection of the signature, with the LSA space and pruned counts of one window."""

    def lsa(self, window: int) -> np.ndarray:
        self._check_window(window)
        return self.store.array("lsa.npy")

    def cooccurrences(self, rows: np.ndarray, window: int) -> tuple[np.ndarray, np.ndarray]:
        from scipy.sparse import csr_array

        self._check_window(window)
        with np.load(self.store.file("counts.npz")) as stored:
            bounds, totals, size = stored["bounds"], stored["totals"], len(self.vocabulary)
            columns = np.cumsum(stored["column_steps"], dtype=np.int64) % size
            half = csr_array((stored["counts"], columns, bounds), shape=(size, size))
        counts = (half[rows] + half[:, rows].T).toarray()
        counts[np.arange(len(rows)), rows] //= 2
        return counts, totals

    def phrases(self) -> list[str]:
        return self.store.file("phrases.txt").read_text(encoding="utf-8").splitlines()

    def _check_window(self, window: int) -> None:
        if window != COMPACT_WINDOW:
            raise AffectkitError(
                f"{self.name} is a compact space, which keeps only the window ±{COMPACT_WINDOW}. "
                f"For ±{window}, give a corpus or a space built without --compact."
            )


def open_space(folder: Path, name: str | None = None) -> StoredSpace:
    store = Store(folder, name)
    return {"full": FullSpace, "compact": CompactSpace}.get(store.manifest["kind"], StoredSpace)(store)
