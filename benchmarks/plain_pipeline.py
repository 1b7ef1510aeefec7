"""The baseline: dLSA+SVM as one would write it with spaCy, SciPy and scikit-learn.

Usage: python benchmarks/plain_pipeline.py SEEDS.yaml OUTPUT.tsv CORPUS.txt.xz...
"""

import lzma
import sys
from array import array
from collections import Counter

import numpy as np
import simplemma
import spacy
import yaml
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.svm import SVC
from sklearn.utils.extmath import randomized_svd

WIDTHS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30)
CONTEXTS, DIMENSIONS, MIN_COUNT = 3000, 300, 10


def read(paths):
    """Lemma ids, with -1 for rare words, and the document of each token."""
    tokenizer = spacy.blank("fr").tokenizer
    forms, tokens, documents, document = {}, array("i"), array("i"), 0
    for path in paths:
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            for line in tokenizer.pipe(line.strip() for line in lines):
                document += not len(line)
                ids = [
                    forms.setdefault(token.lower_, len(forms))
                    for token in line
                    if not (token.is_punct or token.is_space)
                ]
                tokens.extend(ids)
                documents.extend([document] * len(ids))
        document += 1
    lemmas = [simplemma.lemmatize(form, "fr").lower() for form in forms]
    counts = Counter()
    for lemma, count in zip(lemmas, np.bincount(tokens), strict=True):
        counts[lemma] += count
    words = [word for word, count in counts.most_common() if count >= MIN_COUNT]
    ids = {word: number for number, word in enumerate(words)}
    return words, np.array([ids.get(lemma, -1) for lemma in lemmas], np.int32)[tokens], np.array(documents)


def count(centres, contexts, same_document, size):
    kept = same_document & (centres >= 0) & (contexts >= 0) & (contexts < CONTEXTS)
    ones = np.ones(kept.sum(), np.float32)
    return sparse.csr_array((ones, (centres[kept], contexts[kept])), shape=(size, CONTEXTS))


def lsa(counts):
    cells = counts.tocoo()
    shares = counts.sum(axis=0) ** 0.75
    pmi = np.log(cells.data / counts.sum(axis=1)[cells.row] / (shares / shares.sum())[cells.col])
    kept = pmi > 0
    weights = sparse.csr_array((pmi[kept], (cells.row[kept], cells.col[kept])), shape=counts.shape)
    left, values, _ = randomized_svd(weights, DIMENSIONS, n_iter=2, random_state=0)
    vectors = normalize(left * np.sqrt(values))
    return normalize(vectors - vectors.mean(axis=0))


def main(seed_file, output, *paths):
    words, tokens, documents = read(paths)
    signature = np.empty((len(words), 3 * len(WIDTHS), DIMENSIONS), np.float32)
    left = right = sparse.csr_array((len(words), CONTEXTS), dtype=np.float32)
    for offset in range(1, WIDTHS[-1] + 1):
        same = documents[offset:] == documents[:-offset]
        left = left + count(tokens[offset:], tokens[:-offset], same, len(words))
        right = right + count(tokens[:-offset], tokens[offset:], same, len(words))
        if offset in WIDTHS:
            for shape, counts in enumerate((left, right, left + right)):
                signature[:, 3 * WIDTHS.index(offset) + shape] = lsa(counts)
    signature = normalize(signature.reshape(len(words), -1), copy=False)

    with open(seed_file, encoding="utf-8") as stream:
        categories = yaml.load(stream, yaml.BaseLoader)["categories"]
    rows = {word: row for row, word in enumerate(words)}
    seeds = [(rows[word], name) for name, entry in categories.items() for word in entry["words"] if word in rows]
    seed_rows, labels = (np.array(column) for column in zip(*seeds, strict=True))
    kernel = signature @ signature[seed_rows].T
    scores = [
        SVC(kernel="precomputed", class_weight="balanced")
        .fit(kernel[seed_rows], labels == name)
        .decision_function(kernel)
        for name in categories
    ]
    with open(output, "w", encoding="utf-8") as stream:
        print("word", *categories, sep="\t", file=stream)
        for word, row in zip(words, 1 / (1 + np.exp(-np.array(scores).T)), strict=True):
            print(word, *(f"{value:.4f}" for value in row), sep="\t", file=stream)


if __name__ == "__main__":
    main(*sys.argv[1:])
