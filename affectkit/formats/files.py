"""Opening users' files, and replacing outputs only once they are whole."""

import hashlib
import io
import lzma
import os
import uuid
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO

from affectkit.core.errors import AffectkitError

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
COMPRESSED = (".gz", ".bz2", ".xz", ".lzma", ".zip", ".zst")
MAX_WHOLE_BYTES = 500_000_000
"""The most that a file which is read whole, such as a dictionary, may expand to."""
_SAMPLE_BYTES = 1 << 20


def as_list(paths: Paths | None) -> list[str]:
    return [str(paths)] if isinstance(paths, str | os.PathLike) else [str(path) for path in paths or []]


def is_remote(path: PathLike) -> bool:
    return "://" in str(path)


def suffix_of(path: PathLike) -> str:
    """The lower-case extension that tells a file's format, looking through any compression."""
    name = PurePath(str(path).lower())
    return name.with_suffix("").suffix if name.suffix in COMPRESSED else name.suffix


def stem_of(path: PathLike) -> str:
    name = PurePath(path)
    return PurePath(name.stem).stem if name.suffix.lower() in COMPRESSED else name.stem


@contextmanager
def reading(path: PathLike) -> Iterator[None]:
    """Turn a failure to read `path` into a message that names it."""
    try:
        yield
    except FileNotFoundError:
        raise AffectkitError(f"{path} does not exist.") from None
    except UnicodeError as error:
        raise AffectkitError(f"{path} cannot be decoded ({error}). Name its encoding with --encoding.") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile) as error:
        if isinstance(error, BrokenPipeError):
            raise
        raise AffectkitError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.") from error


@contextmanager
def open_binary(path: PathLike) -> Iterator[IO[bytes]]:
    """A local or remote file, decompressed as its extension says."""
    with reading(path), ExitStack() as stack:
        extension = PurePath(str(path).lower()).suffix
        if not is_remote(path) and extension not in COMPRESSED:
            yield stack.enter_context(open(path, "rb"))
            return
        import fsspec

        try:
            system, inner = fsspec.core.url_to_fs(str(path))
        except (ImportError, ValueError) as error:
            raise AffectkitError(f"{path} cannot be opened: {error}") from error
        if extension == ".zip" and len(zipfile.ZipFile(stack.enter_context(system.open(inner))).namelist()) != 1:
            raise AffectkitError(f"{path} must hold exactly one file. Unpack it and give the folder.")
        compression = fsspec.utils.infer_compression(f"file{extension}")
        if extension in COMPRESSED and not compression:
            raise AffectkitError(f"{path} needs a decompressor. Run: pip install backports.zstd")
        yield stack.enter_context(system.open(inner, "rb", compression=compression))


def read_bytes(path: PathLike) -> bytes:
    with open_binary(path) as stream:
        data = bytearray()
        while piece := stream.read(1 << 24):
            data += piece
            if len(data) > MAX_WHOLE_BYTES:
                raise AffectkitError(f"{path} holds more than {MAX_WHOLE_BYTES // 10**6} MB, the limit for this file.")
    return bytes(data)


def _encoding_of(sample: bytes, path: PathLike) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False)
    # Text that is valid UTF-8 is UTF-8, however odd the library finds its characters.
    best = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if best is None or str(best).count("\0") > len(sample) / 20:
        raise AffectkitError(
            f"{path} is not text in UTF-8, UTF-16 or Windows-1252. If it is text, name its encoding with --encoding."
        )
    return best.encoding


def _text_stream(stream: IO[bytes], encoding: str) -> IO[str]:
    try:
        skips_mark = "utf_8_sig" if encoding.lower().replace("-", "_") in ("utf_8", "utf8") else encoding
        return io.TextIOWrapper(stream, skips_mark)
    except LookupError:
        raise AffectkitError(f"unknown encoding '{encoding}'. Examples: utf-8, latin-1, cp1251, shift_jis.") from None


@contextmanager
def open_text(path: PathLike, encoding: str | None = None) -> Iterator[IO[str]]:
    """A file as a stream of text whose line ends are all `\\n`."""
    with open_binary(path) as stream:
        if encoding is None:
            sample = stream.read(_SAMPLE_BYTES)
            stream.seek(0)
            if len(sample) == _SAMPLE_BYTES:
                # End the sample between two characters, whichever encoding it is in.
                sample = sample[: next((i for i in range(len(sample) - 2, 0, -2) if sample[i] < 0x80), None)]
            encoding = _encoding_of(sample, path)
        yield _text_stream(stream, encoding)


def read_text(path: PathLike, encoding: str | None = None) -> str:
    data = read_bytes(path)
    with reading(path):
        return _text_stream(io.BytesIO(data), encoding or _encoding_of(data, path)).read()


def checksum(path: PathLike) -> str:
    """SHA-256 of a local file's bytes. A remote file gives its server's version tag, to spare a download."""
    with reading(path):
        if is_remote(path):
            import fsspec

            system, inner = fsspec.core.url_to_fs(str(path))
            return str(system.ukey(inner))
        with open(path, "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def writing(path: PathLike) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AffectkitError(f"{path} cannot be written: {error.strerror or error}.") from error


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """A temporary path that takes the place of `path` only if the block succeeds."""
    target = Path(path).resolve()
    temporary = target.with_name(f".{uuid.uuid4().hex[:8]}-{target.name}")
    with writing(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not target.is_file():
            raise AffectkitError(f"{path} is not a regular file. Give the name of a file to write.")
        try:
            yield temporary
            os.replace(temporary, target)
        finally:
            temporary.unlink(missing_ok=True)


def write_text(path: PathLike, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="\n")
