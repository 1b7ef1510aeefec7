"""A space on disk: a folder of plain arrays, and a manifest with their checksums that is written last."""

import json
import os
import shutil
import uuid
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from affectkit import __version__
from affectkit.core.errors import AffectkitError, DamagedError, check_format_version
from affectkit.spaces.cache import key_of

FORMAT_VERSION = 1
MANIFEST = "space.json"
_FILES = {
    *(MANIFEST, "vocabulary.parquet", "signature.npy"),
    *("tokens.npy", "spellings.npz"),
    *("lsa.npy", "counts.npz", "phrases.txt"),
}


def crc_of(path: Path) -> int:
    crc = 0
    with open(path, "rb") as stream:
        while piece := stream.read(1 << 22):
            crc = zlib.crc32(piece, crc)
    return crc


class Store:
    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.folder, self._name = folder, name
        self._verified: set[str] = set()
        if not (folder / MANIFEST).is_file():
            raise DamagedError(f"{folder} is not a space: it has no {MANIFEST}. Make one with `affectkit space build`.")
        try:
            self.manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
            check_format_version(self.manifest["format"], FORMAT_VERSION, f"the space {folder}")
            self._crcs = dict(self.manifest["files"])
            self._summary = {key: self.manifest[key] for key in ("kind", "language", "checksum")}
        except (ValueError, KeyError, TypeError):
            raise self._damaged(MANIFEST) from None

    def file(self, name: str) -> Path:
        path = self.folder / name
        if name not in self._verified:
            if not path.is_file() or crc_of(path) != self._crcs.get(name):
                raise self._damaged(name)
            self._verified.add(name)
        return path

    def array(self, name: str) -> np.ndarray:
        return np.asarray(np.load(self.file(name), mmap_mode="r"))

    def verify(self) -> None:
        for name in self._crcs:
            self.file(name)

    def record(self) -> dict[str, Any]:
        origin: dict[str, Any] = {
            key: self.manifest[key] for key in ("corpus", "tokens", "settings") if key in self.manifest
        }
        return {"name": self._name or self.folder.name, **self._summary, **origin}

    def _damaged(self, name: str) -> DamagedError:
        return DamagedError(f"the space {self.folder} is damaged: {name} is not as it was written. Build it again.")


def check_replaceable(target: Path) -> None:
    """Publishing deletes the target, so it may hold nothing but an earlier space."""
    if not target.exists():
        return
    if not target.is_dir() or any(file.name not in _FILES for file in target.iterdir()):
        raise AffectkitError(f"{target} exists and holds something other than a space. Choose another folder.")


def publish(staged: Path, target: Path, manifest: dict[str, Any]) -> None:
    """Seal a finished folder and move it into place, so that no half-written space passes for a good one."""
    files = {file.name: crc_of(file) for file in sorted(staged.iterdir()) if file.name != MANIFEST}
    sealed = {"format": FORMAT_VERSION, "affectkit": __version__, **manifest, "files": files, "checksum": key_of(files)}
    (staged / MANIFEST).write_text(json.dumps(sealed, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    check_replaceable(target)
    earlier = target.with_name(f".{target.name}-{uuid.uuid4().hex[:8]}")
    if target.exists():
        os.replace(target, earlier)
    try:
        os.replace(staged, target)
    except BaseException:
        if earlier.exists():
            os.replace(earlier, target)
        raise
    shutil.rmtree(earlier, ignore_errors=True)
