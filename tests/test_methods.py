"""The mathematics of Pitel's methods, and what surrounds all inducers."""

import math
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import LANG

import affectkit as ak
from affectkit.api.induction import plan
from affectkit.data import shipped
from affectkit.inducers import registry
from affectkit.inducers.matching import match_seeds
from affectkit.spaces.space import open_space


def test_sl_pmi_is_the_slides_formula(corpus, space):
    documents = [text.split() for text in corpus.read_text().split("\n\n")]

    def meetings(word, other=None):
        windows = (
            d[max(0, at - 3) : at] + d[at + 1 : at + 4] for d in documents for at, each in enumerate(d) if each == word
        )
        return sum(len(window) if other is None else window.count(other) for window in windows)

    opened = open_space(space)
    matched = match_seeds(ak.Seeds.from_words({"joy": ["mirth", "glee"]}), opened.vocabulary, "")
    scores = registry.create("sl-pmi", window=3, epsilon=0.5).likeness(matched.rows, matched.shares(), opened)
    for word in ("bliss", "dread"):
        terms = [
            math.log2((0.5 + meetings(word, c) ** 2) / (0.5 + meetings(word) * meetings(c))) for c in ("mirth", "glee")
        ]
        assert scores[opened.vocabulary.find(word), 0] == pytest.approx(sum(terms) / 2, abs=1e-3)


def test_sl_lsa_is_the_mean_cosine(write):
    write("v.txt", "north 0 2\neast 3 0\nbetween 1 1\nsouth 0 -1\n")
    planned = plan(LANG, {"up": ["north", "east"]}, "sl-lsa", vectors="v.txt", settings={"centre": False})
    space = planned.inducer.prepare(planned.evidence, planned.seeds)
    likeness = planned.inducer.likeness(match_seeds(planned.seeds, space.vocabulary, ""), space)
    assert likeness[:, 0] == pytest.approx([0.5, 0.5, math.sqrt(0.5), -0.5], abs=1e-6)


@pytest.mark.parametrize("preset", sorted(path.stem for path in (shipped("configs") / "presets").glob("*.yaml")))
def test_presets_run(preset, space, seeds):
    lexicon = ak.induce(LANG, seeds, config=preset, space=space)
    assert lexicon["elation"]["joy"] > lexicon["elation"]["sadness"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--lang", "fr", "--method", "svm"], "affectvec, dlsa-svm, fused, sl-lsa, sl-pmi"),
        (["--lang", "fr", "--seeds", "pitel"], "emotions, pitel-l1, pitel-l2, vad"),
        (["--lang", "qq"], "de, en, es, fr"),
        (["--lang", "de", "--method", "sl-lsa"], "Known: en, fr"),
        (["--lang", "fr", "--method", "sl-lsa", "--set", "windw=5"], "Did you mean 'window'"),
        (["--lang", "fr", "--method", "sl-lsa", "--set", "window=wide"], "whole number"),
        (["--lang", "fr", "--method", "sl-pmi", "--set", "window=5"], "only the window ±10"),
        (["--lang", "fr", "--vectors", "fr_core_news_xl"], "python -m spacy download fr_core_news_xl"),
    ],
)
def test_mistakes_are_told_with_the_way_out(run, arguments, message):
    assert message in run("induce", *arguments, code=1).output


def test_a_plug_in_joins_through_its_entry_point(write, monkeypatch, space, seeds):
    write("site/flat-1.dist-info/METADATA", "Name: flat\nVersion: 1\n")
    write("site/flat-1.dist-info/entry_points.txt", "[affectkit.inducers]\nflat = flat_inducer:Flat\n")
    write(
        "site/flat_inducer.py",
        "import numpy as np\nfrom affectkit.inducers.contract import Inducer\n"
        "class Flat(Inducer):\n    name = 'flat'\n"
        "    def score(self, seeds, space):\n"
        "        return np.full((len(space.vocabulary), len(seeds.members)), 0.25)\n",
    )
    monkeypatch.syspath_prepend("site")
    assert np.all(ak.induce(LANG, seeds, "flat", space=space).values == 0.25)
    del sys.modules["flat_inducer"]


def test_a_record_says_when_its_corpus_has_changed(corpus, seeds, write):
    ak.induce(LANG, seeds, "sl-lsa", corpus=write("a.txt", corpus.read_text()), output="out.tsv")
    write("a.txt", corpus.read_text() + " more")
    with pytest.raises(ak.AffectkitError, match=r"have changed.*a\.txt"):
        ak.induce(config="out.tsv.json")


def test_an_output_never_replaces_the_seeds(run, write, space):
    write("mine.tsv", "word\tcategory\nmirth\tjoy\ndread\tfear\n")
    assert (
        "also an input"
        in run("induce", "--lang", LANG, "--space", space, "--seeds", "mine.tsv", "-o", "mine.tsv", code=1).output
    )
    assert "mirth\tjoy" in Path("mine.tsv").read_text()


def test_a_failed_write_leaves_the_earlier_lexicon(space, seeds, monkeypatch):
    import polars as pl

    lexicon = ak.induce(LANG, seeds, "sl-lsa", space=space, output="out.tsv")
    before = {path: path.read_bytes() for path in Path().iterdir()}

    def full_disk(self, path, **options):
        Path(path).write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(pl.DataFrame, "write_csv", full_disk)
    with pytest.raises(ak.AffectkitError, match="No space left"):
        ak.save(lexicon.take([0]), "out.tsv")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
