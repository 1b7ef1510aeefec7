"""A scikit-learn transformer from texts to their scores."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from affectkit.api.lexicons import LexiconLike
from affectkit.api.scoring import scorer
from affectkit.scoring.scorer import as_series


class AffectTransformer(TransformerMixin, BaseEstimator):
    """One feature a category. With `weights="tfidf"`, `fit` learns the weights from the training texts."""

    def __init__(
        self,
        lexicon: LexiconLike = "emotions",
        lang: str | None = None,
        categories: Sequence[str] = (),
        exact: bool = False,
        measure: str | None = None,
        weights: str | None = None,
    ) -> None:
        self.lexicon = lexicon
        self.lang = lang
        self.categories = categories
        self.exact = exact
        self.measure = measure
        self.weights = weights

    def fit(self, X: Any, y: Any = None) -> "AffectTransformer":
        plain = scorer(self.lexicon, self.lang, self.categories, self.exact, self.measure, self.weights)
        self.scorer_ = plain.with_idf([as_series(X)]) if self.weights == "tfidf" else plain
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return self.scorer_.batch(X).values

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.array(self.scorer_.categories, object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
