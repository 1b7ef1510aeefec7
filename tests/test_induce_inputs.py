"""Seeds, corpora and options as people give them to `induce`."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import LANG, PLANTED

import affectkit as ak
from affectkit.formats.list_files import read_words
from affectkit.text.language import get_language

SMALL = {"dimensions": 14}


def test_python_seeds_take_the_shapes_of_a_seed_file(space):
    plain = ak.induce(LANG, {"joy": ["mirth", "glee"], "7": ["dread"]}, "sl-lsa", space=space)
    frame = pd.DataFrame({"joy": ["mirth", "glee"], 7: ["dread", np.nan]})
    whole = {"categories": dict(frame.items()), "axes": [("joy", "7")]}
    shaped = ak.induce(LANG, whole, "sl-lsa", space=space, raw=True)
    assert (shaped.axes, shaped.values.tolist()) == ([("joy", "7")], plain.values.tolist())
    with pytest.raises(ak.AffectkitError, match="words by category"):
        ak.induce(LANG, ["mirth"], space=space)


def test_a_built_space_serves_as_it_is(corpus, seeds):
    built = ak.build_space(corpus, LANG, settings=SMALL)
    assert set(PLANTED["fear"]) <= set(ak.induce(LANG, seeds, "sl-lsa", space=built).words)


def test_options_that_do_nothing_are_named(space, seeds, write, caplog):
    ak.induce(LANG, seeds, "sl-lsa", space=space, synonyms=write("pairs.txt", "mirth glee\n"), min_count=3)
    assert "makes no use of --synonyms" in caplog.text
    assert "no effect without --corpus: min_count" in caplog.text


def test_a_lexicon_among_the_texts_is_not_read_and_its_corpus_may_move(corpus, seeds):
    shutil.copy(corpus, "a.txt")
    first, second = (ak.induce(LANG, seeds, "sl-lsa", corpus=".", space_settings=SMALL, output="a.tsv") for _ in "12")
    Path("a.txt").rename("b.txt")
    moved = ak.induce(config="a.tsv.json", corpus="b.txt")
    assert first.values.tolist() == second.values.tolist() == moved.values.tolist()


def test_an_earlier_uncertainty_does_not_outlive_its_lexicon(space, seeds):
    ak.induce(LANG, seeds, "sl-lsa", space=space, uncertainty=True, output="a.tsv")
    ak.induce(LANG, {"other": ["dread"]}, "sl-lsa", space=space, output="a.tsv")
    assert not Path("a.uncertainty.tsv").exists()


def test_words_may_come_in_a_table(write):
    assert read_words(write("a.csv", "n;Word\n3;happy\n5;fed up\n")) == ["happy", "fed up"]
    assert read_words(write("a.txt", "word\nwell, well\n")) == ["word", "well, well"]


def test_three_letter_codes_keep_the_rules_of_their_language():
    assert [get_language(code).code for code in ("fra", "ger", "haw")] == ["fr", "de", "haw"]


def test_categories_that_are_no_emotions_keep_to_their_subject():
    seeds = {"health": ["doctor", "hospital", "illness", "nurse"], "time": ["Monday", "January", "yesterday", "hour"]}
    lexicon = ak.induce("en", seeds)
    assert lexicon["physician"]["health"] > 0.5 > lexicon["killers"]["health"]
    assert lexicon["tomorrow"]["time"] > 0.5 > lexicon["tomorrow"]["health"]
