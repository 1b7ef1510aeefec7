"""A simulated reviewer who answers from EMOTAIX: how many decisions does it take to find correct words?

The reviewer sees the whole vocabulary, and rejects every word that EMOTAIX does not put in the category.

Usage: python benchmarks/review.py DATA
"""

import logging
import sys
from pathlib import Path

import numpy as np
from common import heading, row

import affectkit as ak
from affectkit.api.reviewing import make_learner
from affectkit.review.learner import priorities, queue

DATA = Path(sys.argv[1])
GOALS, BATCH, MOST_DECISIONS = (100, 200, 300), 20, 40_000


def decisions_needed(next_words, gold):
    decisions, found, needed = {}, 0, {}
    while len(needed) < len(GOALS) and len(decisions) < MOST_DECISIONS:
        for pair in next_words(decisions):
            decisions[pair] = pair in gold
            found += pair in gold
            if found in GOALS:
                needed.setdefault(found, len(decisions))
    return [needed.get(goal, MOST_DECISIONS) for goal in GOALS]


def simulate(split):
    seeds, gold = (DATA / f"emotaix-splits/k5-{split}.{kind}.tsv" for kind in ("seeds", "gold"))
    gold = ak.load(gold)
    pairs = {(gold.words[word], gold.categories[name]) for word, name in np.argwhere(gold.values)}
    lsa, fused = (ak.induce("fr", seeds, method) for method in ("sl-lsa", "fused"))
    known = {name: set(each["words"]) for name, each in fused.record["seeds"]["categories"].items()}
    learner = make_learner(fused)

    def fixed(ranking):
        order = queue(ranking, {}, known, ranking.categories, MOST_DECISIONS)
        return lambda decisions: order[len(decisions) : len(decisions) + BATCH]

    def learning(decisions):
        return queue(priorities(learner.relearn(decisions)), decisions, known, fused.categories, BATCH)

    return [decisions_needed(each, pairs) for each in (fixed(lsa), fixed(priorities(fused)), learning)]


logging.getLogger("affectkit").setLevel(logging.ERROR)
means = np.mean([simulate(split) for split in "abc"], axis=0)
heading("Decisions to find", *(f"{goal} correct words" for goal in GOALS))
for name, needed in zip(("sl-lsa, fixed ranking", "fused, fixed ranking", "fused, learning queue"), means, strict=True):
    row(name, *(f"{each:,.0f}" for each in needed))
