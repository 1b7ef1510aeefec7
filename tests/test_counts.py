from pathlib import Path

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from affectkit.spaces import lsa
from affectkit.spaces.counts import LEFT, RIGHT, TokenFile
from affectkit.spaces.linalg import unit
from affectkit.spaces.space import WIDTHS

WORDS = 6
RARE, BOUNDARY = WORDS, WORDS + 1


def naive(documents, before, after, contexts):
    counts = np.zeros((WORDS, contexts), int)
    for document in documents:
        for at, word in enumerate(document):
            for other in document[max(0, at - before) : at] + document[at + 1 : at + 1 + after]:
                if word < WORDS and other < contexts:
                    counts[word, other] += 1
    return counts


@given(
    st.lists(st.lists(st.integers(0, RARE), max_size=70), min_size=1, max_size=4),
    st.integers(1, WORDS),
    st.integers(5, 90),
)
def test_every_window_equals_a_naive_count(documents, contexts, segment):
    np.save(
        "tokens.npy",
        np.array([token for document in documents for token in (*document, BOUNDARY)][:-1] or [RARE], np.uint16),
    )
    tokens = TokenFile(Path("tokens.npy"), WORDS, segment_tokens=segment)
    windows = tokens.count_rings(np.arange(WORDS), WIDTHS, contexts)[..., :contexts].cumsum(axis=2)
    for ring, width in enumerate(WIDTHS):
        assert (windows[:, LEFT, ring] == naive(documents, width, 0, contexts)).all()
        assert (windows[:, RIGHT, ring] == naive(documents, 0, width, contexts)).all()
        assert (
            tokens.count_window(np.arange(WORDS), width, contexts)[:, :contexts]
            == naive(documents, width, width, contexts)
        ).all()


def test_spaces_match_an_exact_svd_of_ppmi():
    random = np.random.default_rng(0)
    topics = random.gamma(0.3, size=(60, 4)) @ random.gamma(0.3, size=(4, 41))
    rings = random.poisson(20 * topics[:, None, None, :], (60, 2, len(WIDTHS), 41)).astype(np.uint32)
    shares = lsa.context_shares(rings.sum(axis=(0, 1, 2)), 40)
    fitted = [lsa.fit_shape([rings[:25], rings[25:]], shape, shares, 3) for shape in range(3)]
    projected = lsa.project(rings, shares, *lsa.quantise(np.stack([bases for bases, _ in fitted])))

    counts = rings[:, :, :10, :40].sum(axis=(1, 2))
    with np.errstate(divide="ignore"):
        ppmi = np.log(counts / counts.sum(axis=1, keepdims=True) / shares).clip(0)
    left, values, _ = np.linalg.svd(ppmi)
    exact, ours = unit(left[:, :3] * np.sqrt(values[:3])), unit(projected[:, 2, 9])
    assert np.abs(ours @ ours.T - exact @ exact.T).mean() < 0.03
    assert np.abs(projected[:, 2].astype(int) - fitted[2][1]).mean() < 1
