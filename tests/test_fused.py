from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from conftest import LANG, NEUTRAL, PLANTED

import affectkit as ak
from affectkit.api.induction import plan
from affectkit.inducers.kernels import FeatureSet, ridge_inverse, weigh_sources
from affectkit.inducers.matching import match_seeds
from affectkit.spaces import lexical, wordnet
from affectkit.spaces.linalg import unit

TEST_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def test_cross_validation_favours_the_source_that_knows():
    random = np.random.default_rng(0)
    targets = np.eye(3, dtype=np.float32)[np.arange(60) % 3]
    tables = {
        "telling": unit(np.hstack([targets, random.normal(0, 0.4, (60, 5))])),
        "noise": unit(random.normal(size=(60, 8))),
    }
    weights = weigh_sources(FeatureSet(tables, {"telling": 1, "noise": 1}), targets, 0.5)
    assert weights["telling"] > weights["noise"]


def test_rejections_equal_a_regression_that_includes_them(space, seeds):
    joy = replace(seeds.categories["joy"], rejected=["bliss", "joyctxa"])
    planned = plan(
        LANG, replace(seeds, categories=seeds.categories | {"joy": joy}), space=space, settings={"weigh": False}
    )
    fused = planned.inducer.prepare(planned.evidence, planned.seeds)
    matched = match_seeds(planned.seeds, fused.vocabulary, "")
    fit = planned.inducer._fit(matched, fused)
    examples = fit.features.take(fit.rows)
    targets = np.isin(fit.rows, list(matched.members["joy"]))
    direct = ridge_inverse(examples.kernel(examples), planned.inducer.settings.ridge) @ targets
    assert fit.coefficients[:, 0] == pytest.approx(direct, abs=1e-3)
    assert not fit.coefficients[-2:, 1:].any()


def test_a_phrase_is_a_seed(space):
    lexicon = ak.induce(LANG, {"joy": ["mirth glee"], "fear": ["dread panic"]}, space=space)
    assert lexicon["elation"]["joy"] > 2 * lexicon["elation"]["fear"]
    assert "mirth glee" in lexicon


def test_a_thesaurus_places_words_that_the_corpus_lacks(space, seeds, write, monkeypatch, run):
    write("thesauri/th_xx_XX_v2.dat", "UTF-8\nfroyd|1\n(noun)|mirth|glee|dread (antonym)\n")
    monkeypatch.setenv("AFFECTKIT_THESAURI", str(Path("thesauri").resolve()))
    lexicon = ak.induce(LANG, seeds, space=space, words=["froyd"], output="out.tsv")
    assert lexicon["froyd"]["joy"] > 3 * lexicon["froyd"]["fear"]
    monkeypatch.setenv("AFFECTKIT_THESAURI", "nowhere")
    assert "source '" in run("induce", "--config", "out.tsv.json", code=1).output


def test_a_run_names_its_sources_and_those_that_would_help(run, space, write):
    write("s.yaml", "categories: {joy: [mirth, glee]}")
    output = run("induce", "--lang", LANG, "--space", space, "--seeds", "s.yaml").output
    assert "Sources: space, spelling." in output
    assert "pip install 'affectkit[encoder]'" in output
    assert wordnet.DOWNLOAD in output


@pytest.fixture
def toy_wordnets(write, monkeypatch):
    """Three synsets, named in English and in the toy language."""
    english = {"joy": "happiness", "sadness": "sorrow", "fear": "terror"}
    root = "nltk/corpora"
    for part in ("verb", "adj", "adv"):
        write(f"{root}/wordnet/data.{part}", "")
        write(f"{root}/wordnet/index.{part}", "")
    pointers = ["001 ! 00000002 n 0101", "001 ! 00000001 n 0101", "000"]
    lines = [
        f"{n:08} 12 n 02 {a} 0 {b} 0 {pointers[n - 1]} | a feeling of {b}\n"
        for n, (a, b) in enumerate(english.items(), 1)
    ]
    write(f"{root}/wordnet/data.noun", "  licence text\n" + "".join(lines))
    write(
        f"{root}/wordnet/index.noun",
        "".join(f"{w} n 1 0 1 0 {n:08}\n" for n, pair in enumerate(english.items(), 1) for w in pair),
    )
    write(
        f"{root}/omw-1.4/toy/wn-data-xx.tab",
        "".join(f"{n:08}-n\txx:lemma\t{w}\n" for n, words in enumerate(PLANTED.values(), 1) for w in words[:2]),
    )
    monkeypatch.setenv("NLTK_DATA", str(Path("nltk").resolve()))
    monkeypatch.setenv("AFFECTKIT_CACHE", str(Path("cache").resolve()))
    cached = (wordnet.princeton, wordnet.senses, lexical.sense_table)
    for function in cached:
        function.cache_clear()
    yield
    for function in cached:
        function.cache_clear()


def test_wordnets_give_pairs(toy_wordnets):
    from affectkit.spaces.relations import wordnet_pairs
    from affectkit.text.language import get_language

    synonyms, antonyms = wordnet_pairs(get_language(LANG))
    assert synonyms == [("dread", "panic"), ("glee", "mirth"), ("gloom", "sorrow")]
    assert ("gloom", "mirth") in antonyms


def test_seeds_and_ratings_cross_languages_through_wordnets(toy_wordnets, space, write):
    english = {"joy": ["joy", "happiness"], "fear": ["fear", "terror"]}
    lexicon = ak.induce(LANG, english, seeds_lang="en", space=space)
    assert set(lexicon.record["seeds"]["categories"]["joy"]["words"]) == {"mirth", "glee"}
    assert lexicon["horror"]["fear"] > 2 * lexicon["horror"]["joy"]
    rated = ak.induce(
        LANG, write("r.tsv", "word\tvalence\njoy\t9\nsadness\t1\nfear\t3\n"), seeds_lang="en", space=space
    )
    assert rated["elation"]["valence"] > rated["horror"]["valence"] > rated["anguish"]["valence"]


def test_a_drafted_seed_file_is_found_by_name(toy_wordnets, run, write, space):
    write("mine.yaml", "language: en\naxes: [[joy, sadness]]\ncategories: {joy: [joy], sadness: [sadness]}")
    arguments = ["seeds", "init", "--lang", LANG, "--seeds", "mine.yaml", "--space", space]
    run(*arguments)
    assert "is a draft" in run("induce", "--lang", LANG, "--seeds", "mine", "--space", space).output
    assert ak.load("xx-fused.tsv").axes == [("joy", "sadness")]
    assert "may hold your work" in run(*arguments, code=1).output


@pytest.mark.skipif(not find_spec("sentence_transformers"), reason="needs the encoder extra")
def test_the_encoder_serves_a_language_with_no_corpus_and_is_cached(monkeypatch):
    from affectkit.spaces import common_words, encoder

    monkeypatch.delenv("AFFECTKIT_ENCODER")
    monkeypatch.setenv("AFFECTKIT_CACHE", str(Path("cache").resolve()))
    monkeypatch.setattr(common_words, "_FORMS", 2500)
    english = {"joy": ["happy", "joy", "smile"], "fear": ["fear", "danger", "afraid"]}
    options = {
        "seeds_lang": "en",
        "settings": {"encoder": TEST_ENCODER, "without": "polarity"},
        "words": ["radosny", "przerażenie", "stół"],
    }
    lexicon = ak.induce("pl", english, **options)
    assert lexicon["radosny"]["joy"] > max(lexicon["radosny"]["fear"], lexicon["stół"]["joy"])
    assert lexicon["przerażenie"]["fear"] > max(lexicon["przerażenie"]["joy"], lexicon["stół"]["fear"])
    monkeypatch.setattr(encoder, "_load", None)
    assert np.array_equal(ak.induce("pl", english, **options).values, lexicon.values)


def test_check_finds_each_kind_of_bad_seed(space, run, write):
    words = {**PLANTED, "joy": [*PLANTED["joy"], "fearctxa", "gleee", "gloom"], "none": ["zzz"]}
    words |= {"one": NEUTRAL[0:40:10], "twin": NEUTRAL[40:80:10]}
    report = ak.check_seeds(LANG, ak.Seeds.from_words(words, [("joy", "sadness")]), space=space)
    assert (report.unmatched["joy"], report.suggestions["gleee"], report.empty) == (["gleee"], "glee", ["none"])
    assert report.conflicts == {"gloom": ["joy", "sadness"]}
    assert (report.misplaced[0].word, report.misplaced[0].rival) == ("fearctxa", "fear")
    assert [pair[:2] for pair in report.confused] == [("one", "twin")]
    write("s.yaml", "language: xx\ncategories: {joy: [mirth, glee], fear: [zzz]}")
    assert "No usable seed" in run("seeds", "check", "s.yaml", "--space", space, code=1).output


def test_suggestions_are_new_words_of_the_category(space, seeds):
    suggested = ak.suggest_seeds(LANG, seeds, space=space, top=4)["fear"]
    assert len(suggested) == 4
    assert all(word in PLANTED["fear"][3:] or word.startswith("fearctx") for word in suggested)


def test_without_gold_the_seeds_give_an_estimate(space):
    ak.induce(LANG, PLANTED, space=space, output="out.tsv")
    (result,) = ak.evaluate()
    assert (result.total, result.headline.value, result.gold) == (18, 1, "its own seeds (cross-validated)")


def test_words_for_groups_are_neutral_unless_raw_scores_are_asked_for(write):
    write("v.txt", "terror 1 0 0\nmuslims 1 0.1 0\nrefugee 1 0 0.1\ntable 0 1 0\nchair 0 0 1\n")
    options = {"seeds": {"fear": ["terror"]}, "method": "sl-lsa", "vectors": "v.txt"}
    default, raw = ak.induce("en", **options), ak.induce("en", **options, settings={"raw": True})
    assert (
        default["muslims"]["fear"]
        == default["refugee"]["fear"]
        == 0
        < min(raw["muslims"]["fear"], default["terror"]["fear"])
    )
    assert ak.induce("en", **options | {"seeds": {"migration": ["refugee"]}})["muslims"]["migration"] > 0


def test_a_negated_word_does_not_follow_its_stem():
    lexicon = ak.induce("en", {"expected": ["predictable", "foreseeable", "routine"], "food": ["bread", "soup"]})
    assert lexicon["unpredictable"]["expected"] < 0.5 * lexicon["predictably"]["expected"]


def test_requested_words_are_read_as_they_were_meant():
    lexicon = ak.induce("en", "emotions", words=["happpyyy", "soscary", "qzxvk"])
    assert lexicon.words == ["happpyyy", "soscary"]
    assert min(lexicon["happpyyy"]["joy"], lexicon["soscary"]["fear"]) > 0.4
