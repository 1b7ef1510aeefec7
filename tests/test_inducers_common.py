"""What a caller may expect of any inducer, shown on a toy corpus with planted answers."""

import copy
from dataclasses import replace

import numpy as np
import pytest
from conftest import LANG, NEUTRAL, PLANTED

import affectkit as ak
from affectkit.inducers import registry


@pytest.fixture(params=registry.names())
def induce(request, space):
    return lambda seeds, **options: ak.induce(LANG, seeds, request.param, space=space, **options)


def with_words(seeds, name, words):
    return replace(seeds, categories=seeds.categories | ak.Seeds.from_words({name: words}).categories)


def test_planted_words_rank_highest_in_their_own_category(induce, seeds):
    lexicon = induce(seeds)
    for name, words in PLANTED.items():
        assert [max(lexicon[word], key=lexicon[word].get) for word in words[3:]] == [name] * 3


def test_every_word_gets_a_score_from_0_to_1_and_neutral_ones_low(induce, seeds):
    lexicon = induce(seeds)
    assert (sum(" " not in word for word in lexicon.words), lexicon.categories, lexicon.axes) == (
        136,
        list(PLANTED),
        [("joy", "sadness")],
    )
    assert 0 <= lexicon.values.min() <= lexicon.values.max() <= 1
    neutral = np.array([max(lexicon[word].values()) for word in NEUTRAL])
    assert np.median(neutral) < 0.2
    assert np.percentile(neutral, 95) < min(lexicon[words[-1]][name] for name, words in PLANTED.items())


def test_a_lone_category_works(induce):
    lexicon = induce({"fear": PLANTED["fear"][:3]})
    assert set(PLANTED["fear"]) <= {word for word, _ in lexicon.top("fear", 14)}


def test_order_of_seeds_does_not_matter_and_inputs_stay_unchanged(induce, seeds):
    before = copy.deepcopy(seeds)
    assert np.array_equal(induce(seeds).values, induce(with_words(seeds, "joy", PLANTED["joy"][2::-1])).values)
    assert seeds == before


def test_an_unmatched_seed_is_named_and_does_not_weaken_its_pole(induce, seeds, caplog):
    lexicon = induce(with_words(seeds, "joy", [*PLANTED["joy"][:3], "blisss"]))
    assert lexicon.record["unmatched_seeds"] == {"joy": ["blisss"]}
    assert "blisss (did you mean bliss?)" in caplog.text
    assert np.array_equal(lexicon.values, induce(seeds).values)


def test_a_pole_without_a_matched_seed_is_named(induce, seeds):
    with pytest.raises(ak.AffectkitError, match=r"pole 'joy'.*zzz"):
        induce(with_words(seeds, "joy", ["zzz"]))


def test_a_word_in_both_poles_is_refused_but_may_be_on_two_axes(induce, seeds):
    with pytest.raises(ak.AffectkitError, match=r"'Mirth'.*joy/sadness"):
        induce(with_words(seeds, "sadness", ["gloom", "Mirth"]))
    assert "fear" in induce(with_words(seeds, "fear", ["dread", "gloom"])).categories


def test_ratings_are_a_regression_target(induce, write):
    rated = {
        **dict.fromkeys(PLANTED["joy"][:4], 9),
        **dict.fromkeys(PLANTED["sadness"][:4], 1),
        **dict.fromkeys(NEUTRAL[:30], 5),
    }
    lexicon = induce(
        write("rated.tsv", "word\tPleasant\n" + "".join(f"{word}\t{value}\n" for word, value in rated.items()))
    )
    assert lexicon["elation"]["Pleasant"] > 0.65 > np.median(lexicon.values) > 0.35 > lexicon["anguish"]["Pleasant"]


def test_requested_words_come_as_typed(induce, seeds, caplog):
    lexicon = induce(seeds, words=["Bliss", "qqq", "dread panic"])
    assert lexicon.words == ["Bliss", "dread panic"]
    assert lexicon["Bliss"] == pytest.approx(induce(seeds)["bliss"], abs=0.05)
    assert "qqq" in caplog.text


@pytest.mark.parametrize("name", ["out.tsv", "out.parquet"])
def test_a_lexicon_survives_saving_and_is_made_again_from_its_record(induce, seeds, name):
    lexicon = induce(seeds, output=name, uncertainty=True)
    loaded = ak.load(name)
    assert (loaded.words, loaded.axes, loaded.language) == (lexicon.words, lexicon.axes, LANG)
    assert np.allclose(loaded.values, lexicon.values, atol=6e-5)
    assert np.allclose(loaded.uncertainty, lexicon.uncertainty, atol=6e-5)
    assert loaded.uncertainty.max() > 0.0002
    assert np.array_equal(ak.induce(config=f"{name}.json").values, lexicon.values)


def test_decisions_beside_the_output_win(induce, seeds, write):
    write("out.decisions.tsv", "word\tcategory\tdecision\nbliss\tjoy\treject\nglee\tjoy\treject\nnovel\tfear\taccept\n")
    lexicon = induce(seeds, output="out.tsv")
    assert (lexicon["bliss"]["joy"], lexicon["glee"]["joy"], lexicon["novel"]["fear"]) == (0, 0, 1)


def test_a_seed_with_a_small_weight_pulls_less(induce):
    full, slight = (induce({"joy": {"mirth": 1, "glee": 1, "dread": weight}}) for weight in (1, 0.1))
    assert slight["panic"]["joy"] < full["panic"]["joy"]
