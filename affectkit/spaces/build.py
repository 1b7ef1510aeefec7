"""Building a space from a corpus, in shards that survive an interruption."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from filelock import FileLock, Timeout

from affectkit.core.errors import AffectkitError, DamagedError, log, some
from affectkit.core.workers import Workers, start_workers
from affectkit.formats.corpus import BLOCK_CHARACTERS, corpus_blocks
from affectkit.formats.documents import Reading
from affectkit.formats.files import checksum, is_remote, replacing, writing
from affectkit.spaces import shards
from affectkit.spaces.cache import cache_folder, key_of, load_arrays, save_arrays
from affectkit.spaces.linalg import row_blocks
from affectkit.spaces.space import SHAPES, WIDTHS, SpaceSettings, StoredSpace, open_space
from affectkit.spaces.store import check_replaceable, publish
from affectkit.text.language import Language
from affectkit.text.word_lists import word_lists

_BLOCK_WORDS = 256
_FEWEST_WORDS, _TOKENS_TO_JUDGE = 10, 50_000
_FEWEST_CONTEXTS, _CONTEXT_COUNT = 1000, 15
_BASES = ("bases.npy", "scales.npy")


@dataclass(frozen=True)
class Recipe:
    """All that decides what a space holds."""

    files: list[str]
    language: Language
    reading: Reading = Reading()
    settings: SpaceSettings = SpaceSettings()

    def describe(self) -> dict[str, Any]:
        corpus = [
            {"path": path if is_remote(path) else str(Path(path).resolve()), "sha256": checksum(path)}
            for path in self.files
        ]
        return {
            "language": self.language.code,
            "corpus": corpus,
            "settings": asdict(self.settings) | asdict(self.reading),
        }


def _key(description: dict[str, Any]) -> str:
    contents = [(file["sha256"], Path(file["path"]).suffixes[-2:]) for file in description["corpus"]]
    return key_of(contents, description["language"], description["settings"], BLOCK_CHARACTERS)


def cached_space(recipe: Recipe, jobs: int | None = None, scheduler: str | None = None) -> StoredSpace:
    """The space of a corpus, built only if the cache has none for this content and these settings."""
    description = recipe.describe()
    folder = cache_folder("spaces") / _key(description)
    name = some((Path(path).name for path in recipe.files), 3)
    with _locked(folder):
        try:
            space = open_space(folder, name)
            space.store.verify()
        except DamagedError:
            shutil.rmtree(folder, ignore_errors=True)
            _build(recipe, description, folder, jobs, scheduler)
            space = open_space(folder, name)
    space.record["corpus"] = description["corpus"]
    return space


def build_space(
    recipe: Recipe, target: Path, compact: bool = False, jobs: int | None = None, scheduler: str | None = None
) -> StoredSpace:
    target = target.resolve()
    check_replaceable(target)
    with _locked(target):
        _build(recipe, recipe.describe(), target, jobs, scheduler, compact)
    return open_space(target)


@contextmanager
def _locked(target: Path) -> Iterator[None]:
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(cache_folder("locks") / f"{key_of(target)}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            log.info(f"Waiting for another run that is building {target}.")
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _build(
    recipe: Recipe,
    description: dict[str, Any],
    target: Path,
    jobs: int | None,
    scheduler: str | None,
    compact: bool = False,
) -> None:
    unfinished = target.resolve().with_name(f".{target.name}.unfinished")
    work = unfinished / _key(description)
    staged = work / "space"
    with writing(target):
        for stale in unfinished.glob("*"):
            if stale != work:
                shutil.rmtree(stale)
        if work.exists():
            log.info("Resuming an interrupted build.")
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir(parents=True)
        try:
            with start_workers(jobs, scheduler) as workers:
                vocabulary, tokens = _read_corpus(recipe, work, staged, workers)
                _write_signature(vocabulary["count"].to_numpy(), recipe.settings, work, staged, workers, jobs)
        except (AffectkitError, OSError):
            # Bad input would fail again, and a full disk needs the room back.
            shutil.rmtree(unfinished, ignore_errors=True)
            raise
        manifest = {"kind": "full", **description, "tokens": tokens, "words": len(vocabulary)}
        if compact:
            from affectkit.spaces.compact import write_compact

            publish(staged, work / "full", manifest)
            write_compact(open_space(work / "full"), staged)
            # A compact space is made to be passed on, so it names its corpus without the folders.
            named = [{**file, "path": Path(file["path"]).name} for file in description["corpus"]]
            manifest |= {"kind": "compact", "corpus": named}
        publish(staged, target, manifest)
        with suppress(OSError):
            shutil.rmtree(unfinished)


def _read_corpus(recipe: Recipe, work: Path, staged: Path, workers: Workers) -> tuple[pl.DataFrame, int]:
    paths: list[Path] = []

    def unfinished_shards() -> Iterator[tuple[Any, ...]]:
        for number, block in enumerate(corpus_blocks(recipe.files, recipe.reading)):
            paths.append(work / f"shard-{number}.npz")
            if load_arrays(paths[-1]) is None:
                yield block, recipe.language.code, paths[-1]

    list(workers.map(shards.write_shard, unfinished_shards(), "Reading"))
    words, length = shards.count_words(paths, recipe.language)
    tokens = int(words["count"].sum())
    min_count = recipe.settings.min_count or (10 if tokens >= 2_000_000 else 5 if tokens >= 200_000 else 2)
    vocabulary = words.filter(pl.col("count") >= min_count).head(recipe.settings.max_words)
    if len(vocabulary) < _FEWEST_WORDS:
        cause = f"only {len(vocabulary)} words occur {min_count} times or more" if tokens else "it holds no words"
        raise AffectkitError(f"the corpus {some(recipe.files, 5)} is too small to learn from: {cause}.")
    log.info(f"Read {tokens:,} tokens; {len(vocabulary):,} words occur {min_count} times or more.")
    grammar = word_lists(recipe.language).function_words
    if grammar and tokens > _TOKENS_TO_JUDGE and len(grammar.intersection(vocabulary["word"].head(30))) < 8:
        commonest = some(vocabulary["word"].head(6))
        log.warning(f"Is the corpus really in '{recipe.language.code}'? Its commonest words are {commonest}.")
    vocabulary.write_parquet(staged / "vocabulary.parquet")
    shards.write_tokens(paths, vocabulary["word"].to_list(), length, staged / "tokens.npy")
    shards.write_spellings(paths, staged / "spellings.npz")
    return vocabulary, tokens


def _write_signature(
    frequencies: np.ndarray, settings: SpaceSettings, work: Path, staged: Path, workers: Workers, jobs: int | None
) -> None:
    from affectkit.spaces import lsa
    from affectkit.spaces.counts import TokenFile

    size = len(frequencies)
    # Rare words are poor contexts, and leaving them out keeps a small corpus cheap.
    usable = min(size, max(3 * settings.dimensions, _FEWEST_CONTEXTS, int((frequencies >= _CONTEXT_COUNT).sum())))
    fitted = min(settings.basis_words, usable)
    shares = lsa.context_shares(frequencies, min(settings.contexts, usable))
    dimensions = min(settings.dimensions, len(shares) // 2, fitted // 2)
    if dimensions < settings.dimensions:
        log.warning(f"The corpus is too small for {settings.dimensions} dimensions a space, so each has {dimensions}.")
    tokens = TokenFile(staged / "tokens.npy", size, work)
    list(workers.map(_index_segment, [(tokens, start) for start in tokens.segments()], "Indexing"))

    first = work / "vectors-0.npz"
    if load_arrays(first) is None:
        # The commonest words hold most of the tokens, so their blocks are small enough to share out evenly.
        calls = [(np.arange(size)[rows], WIDTHS, len(shares)) for rows in row_blocks(fitted, 8)]
        counts = list(workers.map(tokens.count_rings, calls, "Counting"))
        with start_workers(1 if jobs == 1 else len(SHAPES)) as local:
            shapes = [(counts, shape, shares, dimensions) for shape in range(len(SHAPES))]
            bases, vectors = zip(*local.map(lsa.fit_shape, shapes, "Fitting"), strict=True)
        del counts, shapes
        for name, array in zip(_BASES, lsa.quantise(np.stack(bases)), strict=True):
            _save(work / name, array)
        save_arrays(first, {"vectors": np.stack(vectors, axis=1)})
        del bases, vectors

    rest = np.arange(fitted, size)
    blocks = [(tokens, rest[rows], shares, work) for rows in row_blocks(len(rest), _BLOCK_WORDS)]
    with open(staged / "signature.npy", "wb") as stream:
        header = {"descr": "|i1", "fortran_order": False, "shape": (size, len(SHAPES) * len(WIDTHS) * dimensions)}
        np.lib.format.write_array_header_1_0(stream, header)
        stream.write(np.load(first)["vectors"].data)
        for vectors in workers.map(_project_block, blocks, "Projecting"):
            stream.write(vectors.data)


def _save(path: Path, array: np.ndarray) -> None:
    with replacing(path) as temporary:
        np.save(temporary, array)


def _index_segment(tokens: Any, start: int) -> None:
    for path, array in zip(tokens.index_paths(start), tokens.index_segment(start), strict=True):
        _save(path, array)


def _project_block(tokens: Any, rows: np.ndarray, shares: np.ndarray, work: Path) -> np.ndarray:
    from affectkit.spaces.lsa import project

    path = work / f"vectors-{rows[0]}.npz"
    if (finished := load_arrays(path)) is not None:
        return finished["vectors"]
    bases = (np.asarray(np.load(work / name, mmap_mode="r")) for name in _BASES)
    vectors = project(tokens.count_rings(rows, WIDTHS, len(shares)), shares, *bases)
    save_arrays(path, {"vectors": vectors})
    return vectors
