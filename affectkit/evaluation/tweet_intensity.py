"""Table 5 of Raji and de Melo (2020): does a CNN+LSTM rate tweets better when it is also given affect vectors?"""

import copy
from typing import Any

import numpy as np

from affectkit.core.errors import require
from affectkit.core.lexicon import Lexicon
from affectkit.core.metrics import Measure, correlations, resample_counts
from affectkit.core.workers import progress
from affectkit.evaluation.gold import Gold
from affectkit.evaluation.labelled_texts import LabelledText, read_labelled_texts
from affectkit.evaluation.results import Result, signature, summarise
from affectkit.spaces.vectors import load_vectors
from affectkit.text.language import get_language
from affectkit.text.tokens import term_tokens
from affectkit.text.vocabulary import Vocabulary

RANDOM_STATES = (0, 1, 2)
_LENGTH, _BATCH, _MOST_EPOCHS, _PATIENCE = 32, 32, 15, 2


def evaluate_intensity(lexicons: list[Lexicon], source: str, gold: Gold, resamples: int) -> list[Result]:
    """The first result is for the word vectors alone. Each score is the mean over three splits and initialisations."""
    language = get_language(gold.language or "en")
    tweets = read_labelled_texts(gold)
    tokens = [[language.normalise(token) for token in term_tokens(tweet.text, language)][-_LENGTH:] for tweet in tweets]
    words = ["", *sorted({token for each in tokens for token in each})]
    number = {word: position for position, word in enumerate(words)}
    ids = np.array([[0] * (_LENGTH - len(each)) + [number[token] for token in each] for each in tokens])

    vectors = load_vectors(source, language)
    regular = vectors.of(words)
    tables: dict[str, tuple[Lexicon | None, np.ndarray]] = {vectors.record["name"]: (None, regular)}
    for lexicon in lexicons:
        rows = Vocabulary(lexicon.words, language).find_all(words)
        affect = np.nan_to_num(lexicon.values[rows]) * (rows >= 0)[:, None]
        tables[f"{vectors.record['name']} + {lexicon.name}"] = (
            lexicon,
            np.hstack([regular, affect]),
        )

    measures = {name: _mean_over_runs(table, ids, tweets, resamples) for name, (_, table) in tables.items()}
    first = next(iter(measures.values()))
    conditions = {"gold": gold.tag, "split": "70/10/20", "runs": len(RANDOM_STATES), "resamples": resamples}
    return [
        Result(
            name,
            gold.name,
            len(tweets),
            len(tweets),
            0,
            summarise(measures[name], first),
            signature(lexicon, **conditions),
            "tweets",
        )
        for name, (lexicon, _) in tables.items()
    ]


def _mean_over_runs(table: np.ndarray, ids: np.ndarray, tweets: list[LabelledText], resamples: int) -> list[Measure]:
    labels = np.array([tweet.label for tweet in tweets])
    ratings = np.array([tweet.intensity for tweet in tweets], np.float32)
    runs: dict[str, list[np.ndarray]] = {}
    for emotion, state in progress([(str(e), s) for e in np.unique(labels) for s in RANDOM_STATES], "Training"):
        rows = np.random.default_rng(state).permutation(np.flatnonzero(labels == emotion))
        train, validation, test = np.split(rows, [int(0.7 * len(rows)), int(0.8 * len(rows))])
        predicted = _train(table, ids, ratings, (train, validation, test), state)
        pearson = correlations(emotion, predicted, ratings[test], resample_counts(len(test), resamples), ("pearson",))
        runs.setdefault(emotion, []).append(pearson[0].estimates)
    means = {emotion: np.mean(estimates, axis=0) for emotion, estimates in runs.items()}
    means["overall"] = np.mean(list(means.values()), axis=0)
    return [Measure(emotion, "pearson", estimates) for emotion, estimates in means.items()]


def _train(
    table: np.ndarray, ids: np.ndarray, ratings: np.ndarray, split: tuple[np.ndarray, ...], state: int
) -> np.ndarray:
    """Predictions for the test rows, from the epoch that does best on the validation rows."""
    torch = require("torch", "torch", "The tweet intensity task")
    torch.manual_seed(state)
    nn, (train, validation, test) = torch.nn, split
    convolution = nn.Sequential(
        nn.Dropout(0.3), nn.Conv1d(table.shape[1], 64, 5, padding=2), nn.ReLU(), nn.MaxPool1d(4)
    )
    model = nn.ModuleList([convolution, nn.LSTM(64, 100, batch_first=True), nn.Linear(100, 1)])
    embedded, targets = torch.from_numpy(table.astype(np.float32)), torch.from_numpy(ratings - ratings[train].mean())

    def predict(layers: Any, rows: np.ndarray) -> Any:
        pooled = layers[0](embedded[ids[rows]].transpose(1, 2)).transpose(1, 2)
        return layers[2](layers[1](pooled)[0][:, -1])[:, 0]

    optimiser, random = torch.optim.Adam(model.parameters(), 1e-3), np.random.default_rng(state)
    best = model
    losses: list[float] = []
    while len(losses) < _MOST_EPOCHS and (not losses or len(losses) - 1 - np.argmin(losses) < _PATIENCE):
        model.train()
        for batch in np.array_split(random.permutation(train), max(1, len(train) // _BATCH)):
            optimiser.zero_grad()
            nn.functional.mse_loss(predict(model, batch), targets[batch]).backward()
            optimiser.step()
        with torch.no_grad():
            losses.append(float(nn.functional.mse_loss(predict(model.eval(), validation), targets[validation])))
        best = copy.deepcopy(model) if losses[-1] == min(losses) else best
    with torch.no_grad():
        return predict(best, test).numpy()
