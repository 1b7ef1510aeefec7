"""The accuracy figures of docs/quality.md.

Usage: python benchmarks/quality.py DATA [pitel|emotaix|english|texts|carried|shipped|ablation|prejudice]...
"""

import logging
import re
import sys
from pathlib import Path

import numpy as np
from common import heading, row

import affectkit as ak
from affectkit.api.seed_sets import load_seeds
from affectkit.evaluation.gold import find_gold
from affectkit.inducers.group_terms import group_rows
from affectkit.spaces.polarity import vader
from affectkit.text.language import get_language

DATA = Path(sys.argv[1])
NOVELS = [DATA / "corpora/fr/eltec.txt.xz", DATA / "corpora/fr/eltec-ext1.txt.xz"]
PLAIN = {"fr": {"sources": "space,spelling,polarity"}, "en": {"sources": "space,spelling,polarity"}}
"""The sources that an installation with no extra has."""


def emotaix_scores(method, half=None, **options):
    """Macro-F1, accuracy and accuracy on new stems, with 5 and then 20 seeds, each the mean of three splits."""
    scores = []
    for size in (5, 20):
        for split in "abc":
            seeds, gold, new_stems = (
                DATA / f"emotaix-splits/k{size}-{split}.{kind}.tsv" for kind in ("seeds", "gold", "gold-new-stems")
            )
            lexicon = ak.induce("fr", seeds, method, words=ak.load(gold).words, **options)
            for part in [None, "odd"] if half else [None]:
                whole, new = (ak.evaluate(lexicon, each, half=part, resamples=1)[0] for each in (gold, new_stems))
                scores.append([whole.score("pole@1", "macro_f1").value, whole.headline.value, new.headline.value])
    means = np.array(scores).reshape(2, 3, -1, 3).mean(axis=1)
    return [" / ".join(f"{value:.3f}".lstrip("0") for value in triple) for triple in means.reshape(-1, 3)]


def emotaix():
    heading("Method", "Evidence", "5 seeds", "odd half", "20 seeds", "odd half")
    for method in ("sl-pmi", "sl-lsa", "dlsa-svm"):
        row(method, "36 million tokens", *emotaix_scores(method, True, corpus=NOVELS))
        row(method, "starter", *emotaix_scores(method, True))
    row("fused", "plain install", *emotaix_scores("fused", True, settings=PLAIN["fr"]))
    row("fused", "all sources", *emotaix_scores("fused", True))


def pitel():
    from affectkit.api.evaluation import pitel_experiment

    for name, corpus in (("novels", NOVELS), ("Europarl", [DATA / "corpora/fr/europarl.txt.xz"])):
        results = pitel_experiment(corpus=corpus)
        keys = [("axis@1", "precision"), *((f"axis@{depth}", "f1") for depth in (1, 3, 10))]
        heading(f"{name}, {results[0].coverage:.0%} covered", *(" ".join(key) for key in keys))
        for result in results:
            row(result.lexicon, *(result.score(*key).value for key in keys))
        for baseline in ("random", "majority"):
            row(baseline, *(results[0].score(*key).baselines[baseline] for key in keys))


def correlations(lexicon, gold, groups):
    whole, odd = (ak.evaluate(lexicon, gold, data=DATA, half=half, resamples=1)[0] for half in (None, "odd"))
    pairs = [
        f"{whole.score(g, 'pearson').value:.3f} ({odd.score(g, 'pearson').value:.3f})".replace("0.", ".")
        for g in groups
    ]
    return [*pairs, f"{whole.coverage:.1%}"]


def english():
    vad = load_seeds("vad", "en").categories
    behind_tone = {*vader(), *vad["excited"].words, *vad["calm"].words}
    for gold, seeds, groups in (
        ("nrc-ail", "emotions", ["overall", "anger", "fear", "joy", "sadness"]),
        ("warriner", "vad", ["valence", "arousal", "dominance"]),
    ):
        heading(gold, *groups, "coverage")
        words = find_gold(gold, DATA).words().words
        for name, settings in (("all sources", {}), ("plain install", PLAIN["en"])):
            row(name, *correlations(ak.induce("en", seeds, words=words, settings=settings), gold, groups))
        unseen = [word for word in words if word.lower() not in behind_tone]
        row("words outside VADER", *correlations(ak.induce("en", seeds, words=unseen), gold, groups))


def texts():
    import polars as pl
    from nrclex import NRCLex

    from affectkit.evaluation.labelled_texts import read_labelled_texts

    heading("Texts", "`emotions`", "odd half", "On NRCLex's labels", "NRCLex")
    peer, lexicon = NRCLex(), ak.load("emotions", "en")
    for name in ("isear", "alm", "wassa"):
        whole, odd = (
            ak.evaluate(lexicon, name, data=DATA, half=half, resamples=1)[0].headline.value for half in (None, "odd")
        )
        shared = [each for each in read_labelled_texts(find_gold(name, DATA)) if each.label not in ("guilt", "shame")]
        labels, credit = sorted({each.label for each in shared}), []
        for each in shared:
            peer.load_token_list(re.findall(r"\w+", each.text.lower()))
            counts = np.array([peer.raw_emotion_scores.get(label, 0) for label in labels])
            # A tie, or no match at all, earns the peer what a guess among the tied labels would.
            credit.append((counts[labels.index(each.label)] == counts.max()) / (counts == counts.max()).sum())
        guesses = ak.score([each.text for each in shared], lexicon=lexicon, categories=labels)["label"]
        row(
            name,
            whole,
            odd,
            guesses.eq_missing(pl.Series([each.label for each in shared])).mean(),
            float(np.mean(credit)),
        )


def carried():
    heading("Gold", "valence", "arousal", "coverage")
    for name in ("fan", "bawl-r", "stadthagen", "sianipar", "cvaw"):
        gold = find_gold(name, DATA)
        lexicon = ak.induce(gold.language, "warriner", seeds_lang="en", data=DATA, words=gold.words().words)
        row(f"{name} ({gold.language})", *correlations(lexicon, name, ["valence", "arousal"]))


def shipped():
    heading("Lexicon", "Gold", "Pearson, or accuracy", "Coverage")
    for code, name, gold in (
        ("en", "emotions", "nrc-ail"),
        ("fr", "emotions", "feel"),
        ("de", "emotions", "denn-bawl"),
        ("es", "emotions", "stadthagen-emotions"),
        ("en", "vad", "warriner"),
        ("fr", "vad", "fan"),
        ("de", "vad", "bawl-r"),
        ("es", "vad", "stadthagen"),
        ("fr", "pitel-l2", "fr-pitel"),
        ("en", "affectvec", "nrc-ail"),
    ):
        (result,) = ak.evaluate(ak.load(name, code), gold, data=DATA, resamples=1)
        scores = [each for each in result.scores if each.metric == result.headline.metric]
        row(
            f"`{code}/{name}`",
            gold,
            ", ".join(f"{each.group} {each.value:.2f}" for each in scores),
            f"{result.coverage:.0%}",
        )


def ablation():
    heading("Without", "EMOTAIX, 5 seeds", "EMOTAIX, 20 seeds", "NRC-AIL", "Warriner valence")
    for source in (
        "",
        "space",
        "vectors",
        "spelling",
        "thesaurus",
        "retrofit",
        "wordnet",
        "translations",
        "encoder",
        "polarity",
    ):
        settings = {"without": source}
        tests = (("emotions", "nrc-ail"), ("vad", "warriner")) * (source not in ("vectors", "thesaurus", "retrofit"))
        english = [
            ak.evaluate(ak.induce("en", seeds, settings=settings), gold, data=DATA, resamples=1)[0].headline.value
            for seeds, gold in tests
        ]
        row(source or "nothing", *emotaix_scores("fused", settings=settings), *(english or ["", ""]))


def prejudice():
    heading("Language", "Terms", "Raw mean", "Raw, above 0.3", "Highest raw", "Default, highest")
    for code in ("en", "fr", "de", "es"):
        raw, default = (ak.induce(code, "emotions", settings={"raw": is_raw}) for is_raw in (True, False))
        rows = group_rows(raw.words, get_language(code))
        before, after = (each.select(["anger", "disgust", "fear"]).values[rows].max(axis=1) for each in (raw, default))
        row(
            code,
            len(rows),
            float(before.mean()),
            f"{(before > 0.3).mean():.1%}",
            float(before.max()),
            float(after.max()),
        )


logging.getLogger("affectkit").setLevel(logging.ERROR)
for task in sys.argv[2:] or ("pitel", "emotaix", "english", "texts", "carried", "shipped", "ablation", "prejudice"):
    globals()[task]()
