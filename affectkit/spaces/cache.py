"""The cache on disk. Every entry can be rebuilt, so a damaged one is."""

import hashlib
import json
import os
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_dir

from affectkit import __version__
from affectkit.formats.files import replacing

Arrays = dict[str, np.ndarray]
UNREADABLE = (OSError, ValueError, EOFError, KeyError, NotImplementedError, zipfile.BadZipFile)


def cache_folder(kind: str) -> Path:
    return Path(os.environ.get("AFFECTKIT_CACHE") or user_cache_dir("affectkit")) / kind


def key_of(*parts: Any) -> str:
    return hashlib.sha256(json.dumps([__version__, parts], sort_keys=True, default=str).encode()).hexdigest()[:24]


def pack_words(words: Iterable[str]) -> np.ndarray:
    return np.frombuffer("".join(f"{word}\n" for word in words).encode(), np.uint8)


def unpack_words(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def save_arrays(path: Path, arrays: Arrays) -> None:
    with replacing(path) as temporary:
        np.savez(temporary, allow_pickle=False, **arrays)


def load_arrays(path: Path) -> Arrays | None:
    """The arrays, or None if the file is missing or fails the checksums of its zip container."""
    try:
        with open(path, "rb") as stream, np.load(stream) as stored:
            return dict(stored)
    except UNREADABLE:
        return None


def cached_arrays(kind: str, key: str, compute: Callable[[], Arrays]) -> Arrays:
    path = cache_folder(kind) / f"{key}.npz"
    arrays = load_arrays(path)
    if arrays is None:
        arrays = compute()
        save_arrays(path, arrays)
    return arrays
