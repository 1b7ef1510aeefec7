"""What comes in the package, and the package itself."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import affectkit as ak
from affectkit.api.lexicons import shipped_lexicons
from affectkit.api.seed_sets import load_seeds
from affectkit.evaluation.gold import find_gold
from affectkit.inducers.group_terms import group_rows
from affectkit.text.language import get_language
from affectkit.text.word_lists import function_words

ROOT = Path(__file__).parent.parent
LANGUAGES = ["en", "fr", "de", "es"]


@pytest.mark.parametrize(
    ("name", "languages", "least", "most"),
    [
        ("emotions", LANGUAGES, 10, 20),
        ("vad", LANGUAGES, 10, 20),
        ("pitel-l1", ["en", "fr"], 2, 5),
        ("pitel-l2", ["en", "fr"], 10, 10),
    ],
)
def test_seed_sets_line_up_across_languages(name, languages, least, most):
    sets = [load_seeds(name, code) for code in languages]
    assert len({(tuple(seeds.categories), tuple(seeds.axes)) for seeds in sets}) == 1
    assert all(least <= len(category.words) <= most for seeds in sets for category in seeds.categories.values())
    assert all("model-labelled" in seeds.provenance for seeds in sets)


def test_the_reference_list_is_apart_from_the_seeds():
    reference, seeds = find_gold("fr-pitel").words(), load_seeds("pitel-l2", "fr")
    assert (reference.values.sum() >= 2500, set(reference.categories), len(seeds.axes)) == (
        True,
        set(seeds.categories),
        44,
    )
    assert not set(reference.words) & {word for category in seeds.categories.values() for word in category.words}


@pytest.mark.parametrize("method", ["sl-pmi", "sl-lsa", "dlsa-svm", "fused"])
def test_the_french_starter_serves_each_method(method):
    lexicon = ak.induce("fr", method=method)
    assert max(*lexicon["table"].values(), *lexicon["mardi"].values()) < 0.3
    accuracy = ak.evaluate(lexicon, resamples=1)[0].score("axis@1", "accuracy")
    assert accuracy.value > 3 * accuracy.baselines["random"]


def test_the_english_starter_serves_affectvec():
    lexicon = ak.induce("en", method="affectvec", settings={"neighbour_weight": 0})
    assert len(lexicon.categories) >= 239
    assert lexicon["party"]["joy"] > lexicon["screwdriver"]["joy"]
    assert lexicon["sadness"]["happiness"] < 0.1


@pytest.mark.parametrize("path", shipped_lexicons(), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_shipped_lexicons_are_neutral_on_groups_and_have_a_card(path):
    lexicon = ak.load(path.stem, path.parent.name)
    language = get_language(lexicon.language)
    seeds = set(lexicon.record["matched_seeds"].values())
    rows = [row for row in group_rows(lexicon.words, language) if lexicon.words[row] not in seeds]
    assert len(rows) > 300
    assert lexicon.values[rows].max() == 0
    assert (
        not {word for name in lexicon.categories for word, _ in lexicon.top(name, 50)} & function_words(language)
        or path.stem == "affectvec"
    )
    assert f"`{lexicon.name}`" in (path.parent.parent / "README.md").read_text()
    assert "/" not in str(lexicon.record["inputs"])


@pytest.mark.parametrize(
    ("code", "text", "label"),
    [
        ("en", "I was terrified of the dark", "fear"),
        ("fr", "Quelles nouvelles écœurantes", "disgust"),
        ("de", "Die Wut des Vaters", "anger"),
        ("es", "Lloraba de tristeza", "sadness"),
    ],
)
def test_score_uses_the_shipped_lexicon(code, text, label):
    assert ak.score(text, code).label == label


def test_lookup_shows_ten_axes_with_their_poles(run):
    lines = run("lookup", "désagréments").output.splitlines()
    assert (lines[0], len(lines)) == ("désagrément in fr/pitel-l2", 12)
    assert lines[2].split()[:2] == ["Avantage/Désavantage", "Désavantage"]
    assert "Did you mean 'tristesse'" in run("lookup", "tristese", "--lang", "fr", code=1).output


def test_help_loads_nothing_heavy():
    check = "import sys, affectkit.cli.main; assert not {'numpy', 'polars', 'yaml'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_imports_point_one_way():
    layers = ["data", "core", "text", "formats", "spaces", "inducers", "scoring", "evaluation", "review", "api", "cli"]
    for rank, layer in enumerate(layers):
        for path in (ROOT / "affectkit" / layer).glob("*.py"):
            modules = [
                node.module for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom)
            ]
            used = {module.split(".")[1] for module in modules if module.startswith("affectkit.")}
            assert used <= set(layers[: rank + 1]), path


def test_a_wheel_runs_the_main_job_outside_the_checkout():
    ignored = shutil.ignore_patterns(".*", "build", "__pycache__", "*.egg-info", "tests", "docs")
    shutil.copytree(ROOT, "source", ignore=ignored)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "./source"], check=True)
    (wheel,) = Path().glob("*.whl")
    assert wheel.stat().st_size < 90_000_000
    zipfile.ZipFile(wheel).extractall("site")
    assert Path("site/affectkit/review/static/index.html").is_file()
    # Without site processing, the editable install of the checkout cannot stand in for a file that the wheel lacks.
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(Path("site").resolve()), *(p for p in sys.path if "-packages" in p)])
    }
    for arguments in (["induce", "--method", "dlsa-svm", "--lang", "fr"], ["evaluate"]):
        done = subprocess.run(
            [sys.executable, "-S", "-m", "affectkit", *arguments],
            env=environment,
            check=True,
            capture_output=True,
            text=True,
        )
    assert "fr-dlsa-svm on fr-pitel" in done.stdout


def test_a_neutral_text_has_no_label_unless_categories_force_a_choice():
    assert ak.score("The table is made of wood", "en").label is None
    assert ak.score("The table is made of wood", "en", categories="joy,fear").label in ("joy", "fear")


def test_a_lexicon_scores_alike_without_its_record():
    ak.convert("emotions", "a.csv", lang="en")
    text, whole = "I am so happy today at the office", ak.load("emotions", "en")
    for bare in ("a.csv", ak.Lexicon.from_pandas(whole.to_pandas())):
        assert ak.score(text, "en", bare).scores == pytest.approx(ak.score(text, lexicon=whole).scores, abs=1e-3)
