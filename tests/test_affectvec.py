import numpy as np
import pytest
from conftest import LANG
from gensim.models import KeyedVectors

import affectkit as ak
from affectkit.formats.vector_file import read_vector_file
from affectkit.spaces.linalg import unit
from affectkit.spaces.retrofit import APART, TOGETHER, Term, loss_and_gradient, neighbour_pairs, sample_opposites

NAMES = "good bad glad merry hot cold warm tepid".split()


def test_the_gradient_agrees_with_a_numerical_one():
    random = np.random.default_rng(0)
    vectors = random.normal(size=(7, 4))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    pairs = np.array([(a, b) for a in range(7) for b in range(a)])
    kinds = [(0.0, APART, 1.0), (1.0, TOGETHER, 0.5), (-1.0, APART, 2.0), (0.25, TOGETHER, 1.5)]
    terms = [Term.of(pairs[number::4], *kind) for number, kind in enumerate(kinds)]

    def objective(points):
        cosines = (lambda rows: rows @ rows.T)(points / np.linalg.norm(points, axis=1, keepdims=True))
        return sum(t.weight * np.maximum(0, t.sign * (cosines[tuple(t.pairs.T)] - t.targets)).sum() for t in terms)

    loss, gradient = loss_and_gradient(vectors, terms)
    steps = 1e-6 * np.eye(vectors.size).reshape(-1, *vectors.shape)
    assert loss == pytest.approx(objective(vectors))
    assert gradient.ravel() == pytest.approx(
        [(objective(vectors + s) - objective(vectors - s)) / 2e-6 for s in steps], abs=1e-5
    )


@pytest.mark.parametrize(
    ("term", "pair", "direction"),
    [
        ("opposite", ("good", "bad"), -1),
        ("synonym", ("glad", "merry"), 1),
        ("antonym", ("hot", "cold"), -1),
        ("neighbour", ("hot", "warm"), 1),
    ],
)
def test_each_term_moves_its_pairs(write, term, pair, direction):
    axes = np.eye(9)
    rows = [
        axes[0] + 0.6 * axes[1],
        axes[0] - 0.6 * axes[1],
        axes[2],
        axes[3],
        axes[4] + 0.5 * axes[5],
        axes[4] - 0.5 * axes[5],
    ]
    rows += [axes[4] + 0.3 * axes[5] + 0.1 * axes[6], axes[7]]
    write("v.txt", "".join(f"{name} {' '.join(map(str, row))}\n" for name, row in zip(NAMES, rows, strict=True)))
    inputs = {
        "vectors": "v.txt",
        "polarity": write("polarity.tsv", "word\tvalence\ngood\t1\nbad\t-1\n"),
        "synonyms": write("synonyms.txt", "glad merry\n"),
        "antonyms": write("antonyms.txt", "[JJ] ||| hot ||| cold ||| score\n"),
    }

    def cosine(**settings):
        ak.induce(
            LANG,
            {"good": ["good"]},
            "affectvec",
            settings={"extend_polarity": False, **settings},
            save_vectors="out.bin",
            **inputs,
        )
        return KeyedVectors.load_word2vec_format("out.bin", binary=True).similarity(*pair)

    assert direction * (cosine() - cosine(**{f"{term}_weight": 0})) > 0.03


def test_opposites_are_drawn_only_from_pairs_far_enough_apart():
    polarity = np.array([0.9, 0.1, 0, -0.1, -0.35, -0.8])
    pairs = sample_opposites(polarity, 0.4, 50, np.random.default_rng(0))
    assert {tuple(sorted(pair)) for pair in pairs.tolist()} == {(0, 3), (0, 4), (0, 5), (1, 4), (1, 5)}


def test_neighbours_are_all_pairs_within_the_radius():
    vectors = unit(np.random.default_rng(0).normal(size=(700, 8)))
    expected = np.argwhere(np.tril(vectors @ vectors.T, -1) > 0.85)
    assert sorted(neighbour_pairs(vectors, 0.15)[0].tolist()) == expected.tolist()


def test_an_inventory_drops_and_names_an_emotion_that_the_vectors_lack(write, caplog):
    write("v.txt", "joy 1 0\nfear 0 1\nparty 2 -1\n")
    lexicon = ak.induce(
        LANG, {name: [name] for name in ("joy", "fear", "ennui")}, config="plain-cosine", vectors="v.txt"
    )
    assert lexicon["party"] == pytest.approx({"joy": 2 / 5**0.5, "fear": 0}, abs=1e-6)
    assert "ennui" in caplog.text


def test_a_word_outside_the_vectors_takes_its_neighbours_in_a_second_space(write, space):
    write(
        "v.txt",
        "mirth 1 0\nglee 1 0.1\ndread 0 1\n"
        + "".join(f"joyctx{c} 1 0\nfearctx{c} 0 1\n" for c in "abcdef")
        + "cheer 1 0\nbliss 1 0\n",
    )
    lexicon = ak.induce(
        LANG,
        {"joy": ["mirth"], "fear": ["dread"]},
        config="plain-cosine",
        vectors="v.txt",
        space=space,
        words=["elation"],
    )
    assert lexicon["elation"]["joy"] > 0.9 > 0.1 > lexicon["elation"]["fear"]


def binary(key, *numbers):
    return key + b" " + np.array(numbers, "<f4").tobytes() + b"\n"


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        (b"calm 0.5 -1.0\n1999 0 2\n", ["calm", "1999"]),
        ("2 2\ncalme\xa0! 0.5 -1 \n\xa0 0 2 \n".encode(), ["calme\xa0!", "\xa0"]),
        (b"2 2\n" + binary(b"calm", 0.5, -1) + binary(b"dread", 0, 2), ["calm", "dread"]),
    ],
)
def test_vector_files(write, content, keys):
    words, matrix = read_vector_file(write("vectors", content))
    assert (words, matrix.tolist()) == (keys, [[0.5, -1], [0, 2]])


def test_a_key_cut_inside_a_character_is_reported(write, caplog):
    assert read_vector_file(write("v.bin", b"2 2\n" + binary(b"col\xc3", 1, 2) + binary(b"joie", 3, 4)))[0] == ["joie"]
    assert "col\ufffd" in caplog.text


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (b"3 3\na 1 2 3\nb 1 2", "line 3"),
        (b"a 1 2 3\nb 1", "line 2"),
        (b"3 2\na 1 2\n", "line 2"),
        (b"2 2\n" + binary(b"a", 1, 2) + b"b \0\0", "byte 19"),
        (b"hello there\n", "line 1"),
    ],
)
def test_a_truncated_file_says_where(write, content, place):
    with pytest.raises(ak.AffectkitError, match=place):
        read_vector_file(write("v.vec", content))
