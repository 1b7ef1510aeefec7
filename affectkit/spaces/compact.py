"""Shrinking a full space to one that is small enough to ship or send."""

from pathlib import Path

import numpy as np
from scipy.sparse import coo_array, vstack

from affectkit.spaces.linalg import row_blocks
from affectkit.spaces.space import COMPACT_WINDOW, StoredSpace

_PARTNERS = 60
"""How many of its most telling partners each word keeps."""


def write_compact(full: StoredSpace, folder: Path) -> None:
    folder.mkdir()
    (folder / "vocabulary.parquet").write_bytes(full.store.file("vocabulary.parquet").read_bytes())
    np.save(folder / "signature.npy", full.vectors())
    np.save(folder / "lsa.npy", np.ascontiguousarray(full.lsa(COMPACT_WINDOW)))
    (folder / "phrases.txt").write_text("".join(f"{phrase}\n" for phrase in full.phrases()), encoding="utf-8")
    _write_pruned_counts(full, folder / "counts.npz")


def _write_pruned_counts(full: StoredSpace, path: Path) -> None:
    size = len(full.vocabulary)
    blocks = []
    for rows in row_blocks(size, max(1, 60_000_000 // size)):
        counts, totals = full.cooccurrences(np.arange(size)[rows], COMPACT_WINDOW)
        strength = np.square(counts, dtype=np.float32) / np.maximum(totals, 1).astype(np.float32)
        rank = max(0, size - _PARTNERS)
        counts[strength < np.partition(strength, rank, axis=1)[:, rank, None]] = 0
        blocks.append(coo_array(counts))
    kept = vstack(blocks, format="csr")
    # Counts are symmetric, so half the matrix is enough, and steps between columns compress well.
    pairs = kept.maximum(kept.T).tocoo()
    lower = pairs.row >= pairs.col
    half = coo_array((pairs.data[lower], (pairs.row[lower], pairs.col[lower])), shape=pairs.shape).tocsr()
    half.sort_indices()
    steps = (np.diff(half.indices, prepend=0) % size).astype(np.min_scalar_type(size))
    np.savez_compressed(path, counts=half.data, column_steps=steps, bounds=half.indptr, totals=totals)
