"""Co-occurrence counts for any window, from a corpus stored as token ids.

With V words, ids 0 to V-1 are the words, commonest first; V is any rarer token; V+1 parts two documents.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

SEGMENT_TOKENS = 1 << 25
LEFT, RIGHT = 0, 1
_LOOK_AHEAD = 4


@intrinsic
def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    """Ask the processor to fetch `array[index]`. A word's occurrences lie far apart, so each would wait for memory."""

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, *[cgutils.int32_t] * 3])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, *map(cgutils.int32_t, (0, 3, 1))])

    return numba.void(array, numba.int64), generate


@numba.njit(nogil=True, cache=True)
def index_positions(tokens: np.ndarray, start: int, stop: int, words: int) -> tuple[np.ndarray, np.ndarray]:
    """Word `w` occurs at `start + positions[bounds[w]:bounds[w + 1]]`."""
    bounds = np.zeros(words + 3, np.int64)
    for i in range(start, stop):
        bounds[tokens[i] + 1] += 1
    bounds = np.cumsum(bounds)
    filled = bounds.copy()
    positions = np.empty(stop - start, np.int32)
    for i in range(start, stop):
        positions[filled[tokens[i]]] = i - start
        filled[tokens[i]] += 1
    return positions, bounds


@numba.njit(nogil=True, cache=True)
def _add_rings(
    tokens: np.ndarray,
    start: int,
    positions: np.ndarray,
    bounds: np.ndarray,
    rows: np.ndarray,
    ring_of: np.ndarray,
    rings: np.ndarray,
) -> None:
    boundary = len(bounds) - 2
    other = rings.shape[3] - 1
    for n, word in enumerate(rows):
        left, right = rings[n, LEFT], rings[n, RIGHT]
        places = positions[bounds[word] : bounds[word + 1]]
        for number, at in enumerate(places):
            centre = start + at
            ahead = start + places[min(number + _LOOK_AHEAD, len(places) - 1)]
            for offset in (-len(ring_of), 0, len(ring_of)):
                _prefetch(tokens, ahead + offset)
            for step in range(min(len(ring_of), centre)):
                token = tokens[np.uint64(centre - 1 - step)]
                if token == boundary:
                    break
                left[ring_of[step], np.uint64(min(token, other))] += 1
            for step in range(min(len(ring_of), len(tokens) - centre - 1)):
                token = tokens[np.uint64(centre + 1 + step)]
                if token == boundary:
                    break
                right[ring_of[step], np.uint64(min(token, other))] += 1


@dataclass(frozen=True)
class TokenFile:
    """Counting goes a segment at a time and maps the file anew for each, so memory does not follow its length."""

    path: Path
    words: int
    index: Path | None = None
    """A folder that keeps each segment's positions, for those who count many times."""
    segment_tokens: int = SEGMENT_TOKENS

    def tokens(self) -> np.ndarray:
        return np.asarray(np.load(self.path, mmap_mode="r"))

    def segments(self) -> range:
        return range(0, len(self.tokens()), self.segment_tokens)

    def index_segment(self, start: int) -> tuple[np.ndarray, np.ndarray]:
        tokens = self.tokens()
        return index_positions(tokens, start, min(start + self.segment_tokens, len(tokens)), self.words)

    def index_paths(self, start: int) -> list[Path]:
        return [self.index / f"{name}-{start}.npy" for name in ("positions", "bounds")] if self.index else []

    def count_rings(self, rows: np.ndarray, widths: tuple[int, ...], contexts: int) -> np.ndarray:
        """Counts by row, side, ring and context word.

        Ring k holds the distances above `widths[k - 1]` up to `widths[k]`, so a window is a sum of rings.
        The last column gathers every token that is not among the `contexts` commonest words.
        """
        ring_of = np.searchsorted(widths, np.arange(1, widths[-1] + 1)).astype(np.uint16)
        rings = np.zeros((len(rows), 2, len(widths), contexts + 1), np.uint32)
        for start in self.segments():
            stored = [np.asarray(np.load(path, mmap_mode="r")) for path in self.index_paths(start)]
            positions, bounds = stored or self.index_segment(start)
            positions.flags.writeable = bounds.flags.writeable = False  # One compiled variant serves both.
            _add_rings(self.tokens(), start, positions, bounds, np.asarray(rows, np.int64), ring_of, rings)
        return rings

    def count_window(self, rows: np.ndarray, width: int, contexts: int) -> np.ndarray:
        """Counts of each context word within `width` tokens on either side of each row's word."""
        return self.count_rings(rows, (width,), contexts).sum(axis=(1, 2), dtype=np.uint32)
