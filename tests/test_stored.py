"""Files in each released format version open whole. `stored/` is only ever added to."""

import shutil
from pathlib import Path

import pytest
from conftest import LANG, PLANTED

import affectkit as ak
from affectkit.api.seed_sets import load_seeds


@pytest.fixture(autouse=True, params=sorted((Path(__file__).parent / "stored").iterdir()), ids=lambda path: path.name)
def stored(request, own_folder):
    shutil.copytree(request.param, ".", dirs_exist_ok=True)


def test_seeds_keep_weights_labels_and_axes():
    seeds = load_seeds("seeds.yaml", LANG)
    assert seeds.categories["sadness"].words == {"gloom": 1, "sorrow": 1, "woe": 0.5}
    assert (seeds.categories["joy"].label, seeds.axes) == ("Joy", [("joy", "sadness")])


@pytest.mark.parametrize("name", ["lexicon.tsv", "lexicon.parquet"])
def test_lexicons_keep_scores_and_records(name):
    lexicon = ak.load(name, reviewed=False)
    assert (len(lexicon), lexicon.language, lexicon.axes) == (136, LANG, [("joy", "sadness")])
    assert lexicon["grief"] == pytest.approx({"joy": 0.3256, "sadness": 0.8, "fear": 0.3274}, abs=1e-4)
    assert lexicon.record["method"] == "sl-lsa"


def test_decisions_and_uncertainty_still_apply():
    lexicon = ak.load("lexicon.tsv")
    assert (lexicon["tabla"]["fear"], lexicon["bliss"]["joy"]) == (1, 0)
    assert lexicon.uncertainty[lexicon.rows["alarm"], 0] == pytest.approx(0.0026)


@pytest.mark.parametrize("folder", ["space", "compact"])
@pytest.mark.parametrize("method", ["sl-pmi", "sl-lsa", "dlsa-svm"])
def test_spaces_serve_new_inductions(folder, method):
    lexicon = ak.induce(LANG, "seeds.yaml", method, space=folder)
    for name, words in PLANTED.items():
        assert max(lexicon.categories, key=lexicon[words[-1]].get) == name


def test_a_record_still_runs():
    assert ak.induce(config="lexicon.tsv.json").words == ak.load("lexicon.tsv").words
