import hashlib
import json
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import cohen_kappa_score

import affectkit as ak
from affectkit.core.metrics import cohen_kappa, correlations, resample_counts
from affectkit.evaluation import gold as gold_sets

POLES = ["joy", "sadness", "calm", "fear"]
LEXICON = ak.Lexicon(
    ["glad", "grim", "still", "seed"],
    POLES,
    [[0.9, 0.1, 0.2, 0], [0.6, 0.5, 0, 0.1], [0, 0.1, 0.8, 0.2], [1, 0, 0, 0]],
    "en",
    axes=[("joy", "sadness"), ("calm", "fear")],
    record={"seeds": ak.Seeds.from_words({"joy": ["seed"]}).to_record()},
)
GOLD = (
    "word\tcategory\nglad\tjoy\nGlad\tjoy\ngrim\tsadness\ngrim\tfear\nstill\tcalm\nabsent\tjoy\nseed\tjoy\nseeds\tjoy\n"
)


def test_categorical_scores_worked_out_by_hand(write):
    (result,) = ak.evaluate(LEXICON, write("gold.tsv", GOLD))
    assert (result.covered, result.total, result.seeds_left_out) == (3, 4, 2)
    # Three guesses, two right, of five gold pairs. F1 is 1/2 for joy, 1 for calm and 0 for the others.
    expected = {"precision": 2 / 3, "recall": 2 / 5, "f1": 1 / 2, "macro_f1": 1.5 / 4, "accuracy": 2 / 4}
    assert {metric: result.score("pole@1", metric).value for metric in expected} == pytest.approx(expected)
    assert result.score("pole@3", "recall").value == pytest.approx(4 / 5)
    assert result.score("axis@1", "precision").value == 1
    assert result.score("pole@1", "accuracy").baselines == pytest.approx({"random": 5 / 16, "majority": 2 / 4})
    assert result.by_category["joy"] == {"precision": 0.5, "recall": 0.5, "f1": 0.5, "gold": 2}
    assert "seed_words=excluded oov=wrong" in result.signature


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1, max_size=20))
def test_correlations_on_each_resample_agree_with_scipy(pairs):
    x, y = np.array([*pairs, *((n, n * n % 7) for n in range(12))], float).T
    counts = resample_counts(len(x), 3)
    for measure, reference in zip(
        correlations("", x, y, counts), (stats.pearsonr, stats.spearmanr, stats.kendalltau), strict=True
    ):
        assert measure.estimates == pytest.approx([reference(x.repeat(c), y.repeat(c))[0] for c in counts.astype(int)])


def test_kappa_agrees_with_scikit_learn():
    first, second = np.random.default_rng(0).random((2, 50)) < [[0.3], [0.6]]
    assert cohen_kappa(first, first | second) == pytest.approx(cohen_kappa_score(first, first | second))


def test_valence_is_one_pole_minus_the_other_and_lexicons_share_resamples(write):
    random = np.random.default_rng(0)
    words, ratings = [f"w{'a' * n}" for n in range(50)], random.normal(size=50)
    write("gold.csv", "word,valence\nunknown,1\n" + "".join(f"{w},{r}\n" for w, r in zip(words, ratings, strict=True)))
    line = ratings + random.normal(size=50)
    first = ak.Lexicon(words, ["positive", "negative"], np.column_stack([line.clip(0), (-line).clip(0)]))
    one, same = ak.evaluate([first, replace(first, values=first.values * 2)], "gold.csv")
    score = one.score("valence", "pearson")
    assert score.low < score.value == pytest.approx(np.corrcoef(line, ratings)[0, 1], abs=1e-5)
    assert (one.covered, one.total) == (50, 51)
    assert same.score("valence", "pearson").difference.high == pytest.approx(0, abs=1e-6) != score.high - score.low


def test_json_for_scripts(run, write):
    ak.save(LEXICON, "l.tsv")
    (result,) = json.loads(run("evaluate", "l.tsv", "--gold", write("gold.tsv", GOLD), "--json").stdout)
    assert (result["coverage"], result["scores"][0]["metric"]) == (0.75, "precision")


@pytest.fixture
def declare(write, monkeypatch):
    def declare_file(name, text, **fields):
        write(f"data/deep/{name}.txt", text)
        entry = {
            "language": "en",
            "credit": "a test",
            "files": {f"{name}.txt": hashlib.sha256(text.encode()).hexdigest()},
            **fields,
        }
        monkeypatch.setattr(gold_sets, "declared", lambda: {name: entry})

    return declare_file


def test_a_declared_set_is_found_under_the_data_folder_and_verified(declare, write):
    declare("toy", GOLD)
    assert ak.evaluate(LEXICON, "toy", data="data")[0].total == 4
    with pytest.raises(ak.AffectkitError, match=r"toy\.txt.*--data"):
        ak.evaluate(LEXICON, "toy")
    write("data/deep/toy.txt", GOLD + "x\tjoy\n")
    with pytest.raises(ak.AffectkitError, match="SHA-256"):
        ak.evaluate(LEXICON, "toy", data="data")


def test_text_labels(declare):
    text = "tale.agree\n1@4@So glad.\n2@6@Grim.\n3@6@Nothing.\n4@4@glad@home\n"
    declare("tales", text, task="labels", layout="alm", labels={"4": "joy", "6": "sadness"})
    (result,) = ak.evaluate(LEXICON, "tales", data="data")
    assert (result.score("uniform", "accuracy").value, result.covered, result.total) == (0.5, 3, 4)


def test_word_similarity(declare, write):
    declare("pairs", "a\tb\tscore\nx\ty\t9\nx\tz\t1\ny\tz\t4\nx\tmissing\t2\n", task="similarity", rating="3")
    (result,) = ak.evaluate(gold="pairs", data="data", vectors=write("v.txt", "x 1 0\ny 2 1\nz 0 1\n"))
    assert (result.score("similarity", "spearman").value, result.covered) == (pytest.approx(1), 3)


@pytest.mark.skipif(not find_spec("torch"), reason="needs the torch extra")
def test_affect_vectors_help_the_network_when_word_vectors_say_nothing(declare, write):
    words = ["glad", "grim", "still"]
    declare(
        "tweets",
        "".join(f"{n}\tday {words[n % 3]}\tjoy\t{(0.9, 0.5, 0.1)[n % 3] + n % 7 / 100}\n" for n in range(300)),
        task="intensity",
        layout="tweets",
    )
    write("v.txt", "day 1 0\n" + "".join(f"{word} 0 1\n" for word in words))
    _, helped = ak.evaluate(LEXICON, "tweets", data="data", vectors="v.txt", resamples=5)
    assert helped.score("joy", "pearson").value > 0.9


def test_a_table_of_labelled_texts_is_a_gold_set(write):
    gold = write("texts.csv", "id,Text,label\n1,so glad,Joy\n2,all still,calm\n3,a grim day,sadness\n4,a desk,joy\n")
    (result,) = ak.evaluate(LEXICON, gold)
    assert (result.headline.value, result.covered, result.total) == (0.5, 3, 4)
