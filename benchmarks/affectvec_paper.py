"""The experiments of Raji and de Melo (2020), as docs/affectvec.md reports them.

Usage: python benchmarks/affectvec_paper.py DATA [words|tweets]...
"""

import logging
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from common import heading, row

import affectkit as ak
from affectkit.evaluation.gold import find_gold
from affectkit.evaluation.text_labels import evaluate_labels
from affectkit.spaces.polarity import sentiwordnet

DATA, VECTORS = Path(sys.argv[1]), "en_core_web_lg"
EMOTIONS = ["anger", "fear", "sadness", "joy"]
RUNS = {
    "Plain cosine": {"config": "plain-cosine"},
    "Equation 1 as printed, NRC valence": {"config": "affectvec-paper", "polarity": "nrc-vad"},
    "Default, SentiWordNet": {"polarity": "sentiwordnet"},
    "Default, VADER": {},
    "Default, NRC valence": {"polarity": "nrc-vad"},
    "Default, VADER, English starter": {"vectors": None},
    "Default, VADER, English novels": {"vectors": None, "corpus": DATA / "corpora/en/eltec.txt.xz"},
}


def induce(**options):
    return ak.induce("en", method="affectvec", data=DATA, **{"vectors": VECTORS, **options})


def baselines():
    scores = sentiwordnet()
    table = [[-score, -score, -score, score] for score in scores.values()]
    yield "SentiWordNet", ak.Lexicon(list(scores), EMOTIONS, table, "en")
    for name in ("depechemood", "nrc-emolex"):
        lexicon = find_gold(name, DATA).words()
        yield name, replace(lexicon.merged(lexicon.words), graded=True)


def words():
    vocabulary = set(next(DATA.rglob("vocabulary.txt")).read_text().split())
    gold = find_gold("nrc-ail", DATA).words()
    gold = gold.take([number for number, word in enumerate(gold.words) if word in vocabulary])
    lexicons, similarity = dict(baselines()), {}
    with tempfile.TemporaryDirectory() as folder:
        for name, options in RUNS.items():
            saved = Path(folder, "vectors.bin")
            lexicons[name] = induce(save_vectors=saved, **options)
            tasks = [(task, half) for task in ("simlex-999", "mturk-771") for half in (None, "odd")]
            results = [
                ak.evaluate(gold=task, vectors=saved, data=DATA, half=half, resamples=1)[0] for task, half in tasks
            ]
            similarity[name] = [result.score("similarity", "spearman").value for result in results]

    heading("Table 1", "SimLex-999", "odd half", "MTurk-771", "odd half")
    for name, scores in similarity.items():
        row(name, *scores)
    heading("Table 4", *EMOTIONS, "overall", "odd half", "coverage")
    for name, lexicon in lexicons.items():
        # Only the four emotion words are seeds of the columns that are scored.
        own = {"seeds": ak.Seeds.from_words({emotion: [emotion] for emotion in EMOTIONS}).to_record()}
        whole, odd = (
            ak.evaluate(replace(lexicon, record=own), gold, half=half, resamples=1)[0] for half in (None, "odd")
        )
        row(
            name,
            *(whole.score(each, "pearson").value for each in EMOTIONS),
            whole.headline.value,
            odd.headline.value,
            f"{whole.coverage:.1%}",
        )
    heading("Table 6: uniform / TF-IDF", "Alm", "ISEAR", "WASSA")
    for name, lexicon in list(lexicons.items())[1:]:
        results = [
            evaluate_labels([lexicon], find_gold(task, DATA), None, 1, exact=True)[0]
            for task in ("alm", "isear", "wassa")
        ]
        row(
            name,
            *(
                " / ".join(f"{each.score(w, 'accuracy').value:.3f}"[1:] for w in ("uniform", "tfidf"))
                for each in results
            ),
        )


def tweets():
    heading("Table 5", *EMOTIONS, "overall")
    for result in ak.evaluate(induce(polarity="nrc-vad"), "semeval-2018", vectors=VECTORS, data=DATA):
        row(result.lexicon, *(result.score(group, "pearson").value for group in (*EMOTIONS, "overall")))


logging.getLogger("affectkit").setLevel(logging.ERROR)
for task in sys.argv[2:] or ("words", "tweets"):
    globals()[task]()
