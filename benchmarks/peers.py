"""Python peers, each from a text file to a written table.

Usage: python benchmarks/peers.py liwc|nrclex|nrclex-tokens|vader DICTIONARY TEXTS.txt OUTPUT.tsv
"""

import csv
import os
import re
import sys
from collections import Counter

peer, dictionary, texts, output = sys.argv[1:]
words_of = re.compile(r"\w+").findall

if peer == "liwc":
    import liwc

    parse, names = liwc.load_token_parser(dictionary)

    def score(text):
        return Counter(name for word in words_of(text.lower()) for name in parse(word))

elif peer.startswith("nrclex"):
    from nrclex import NRCLex

    model, names = (
        NRCLex(dictionary),
        ["anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust"],
    )

    def score(text):
        if peer == "nrclex":
            model.load_raw_text(text)
        else:
            model.load_token_list(words_of(text.lower()))
        return model.raw_emotion_scores

else:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    score, names = (
        SentimentIntensityAnalyzer(os.path.abspath(dictionary)).polarity_scores,
        ["neg", "neu", "pos", "compound"],
    )

with open(texts, encoding="utf-8") as lines, open(output, "w", encoding="utf-8", newline="") as stream:
    writer = csv.writer(stream, delimiter="\t")
    writer.writerow(names)
    for scores in map(score, lines):
        writer.writerow([scores.get(name, 0) for name in names])
