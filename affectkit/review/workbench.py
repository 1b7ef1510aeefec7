"""The state of a review: the lexicon, the decisions on disk, and a model that relearns in the background."""

import os
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from affectkit.core.decisions import Decisions, lexicon_with
from affectkit.core.errors import AffectkitError, log
from affectkit.core.lexicon import Lexicon
from affectkit.formats.decision_file import editing_decisions, read_decisions
from affectkit.formats.documents import Reading
from affectkit.formats.entries import tidy
from affectkit.review.examples import Examples
from affectkit.review.learner import Learner, estimated_precision, priorities, queue, tally
from affectkit.text.language import get_language
from affectkit.text.vocabulary import Vocabulary

MAX_WORD_LENGTH = 200
_PAUSE_SECONDS = 0.7
"""Decisions that come within this time of the first are learnt as one batch."""


class ConflictError(AffectkitError):
    """Another tab or program has decided this word since the page showed it."""


@dataclass(frozen=True)
class Change:
    word: str
    category: str
    before: bool | None
    after: bool | None


@dataclass(frozen=True)
class _Model:
    scores: Lexicon
    ranking: Lexicon
    version: int


class Workbench:
    def __init__(self, lexicon: Lexicon, decisions_file: Path) -> None:
        self.lexicon, self.path = lexicon, decisions_file
        self.language = get_language(lexicon.language or "und")
        self.examples = Examples(self.language)
        self.notice, self.is_learning = "", False
        self.learner: Learner | None = None
        self._vocabulary = Vocabulary(lexicon.words, self.language)
        self._known = _known_members(lexicon)
        self._uncertain = lexicon if lexicon.uncertainty is not None else None
        self._model = _Model(lexicon, priorities(lexicon), 0)
        self._decisions: Decisions = {}
        self._stamp: tuple[int, ...] | None = None
        self._changed, self._stopped, self._lock = threading.Event(), threading.Event(), threading.Lock()
        self.decisions()

    def decisions(self) -> Decisions:
        """What is on disk, which another program may have changed."""
        with self._lock:
            status = self.path.stat() if self.path.exists() else None
            stamp = (status.st_mtime_ns, status.st_size, status.st_ino) if status else None
            if stamp != self._stamp:
                self._decisions, self._stamp = read_decisions(self.path) if stamp else {}, stamp
                self._changed.set()
            return self._decisions

    def decide(self, changes: list[Change]) -> list[Change]:
        """Apply all the changes or none. They are on disk when this returns."""
        spelt = [replace(change, word=self.spelling(change.word)) for change in changes]
        with editing_decisions(self.path) as decisions:
            for change in spelt:
                key = (change.word, self.lexicon.categories[self.lexicon.position(change.category)])
                if decisions.get(key) not in (change.before, change.after):
                    raise ConflictError(f"'{change.word}' was decided elsewhere meanwhile. That decision stands.")
                if change.after is None:
                    decisions.pop(key, None)
                else:
                    decisions[key] = change.after
        self._changed.set()
        return spelt

    def spelling(self, word: str) -> str:
        typed = self.language.normalise(tidy(word))
        if not 0 < len(typed) <= MAX_WORD_LENGTH:
            raise AffectkitError(f"a word must have from 1 to {MAX_WORD_LENGTH} characters.")
        row = self._vocabulary.rows.get(typed)
        return typed if row is None else self.lexicon.words[row]

    def start(self, make_learner: Callable[[], Learner], corpus: list[str], reading: Reading) -> None:
        self.is_learning = True
        _in_background(self._keep_learning, make_learner)
        _in_background(self._collect_examples, corpus, reading)

    def stop(self) -> None:
        self._stopped.set()
        self._changed.set()

    def _keep_learning(self, make_learner: Callable[[], Learner]) -> None:
        try:
            self.learner = make_learner()
            self.relearn()
            if self._uncertain is None:
                _in_background(self._estimate_uncertainty)
            while self._changed.wait() and not self._stopped.wait(_PAUSE_SECONDS):
                self.relearn()
        except AffectkitError as error:
            self.notice, self.is_learning = f"The queue cannot learn, but decisions are saved: {error}", False
            log.warning(self.notice)

    def relearn(self) -> None:
        assert self.learner
        self.is_learning = True
        self.decisions()
        self._changed.clear()
        scores = self._in_scope(self.learner.relearn(self.decisions()))
        self._model = _Model(scores, priorities(scores), self._model.version + 1)
        self.is_learning = False

    def _in_scope(self, learnt: Lexicon) -> Lexicon:
        """An induced lexicon keeps its own words. An imported one is there to be extended, with any word."""
        assert self.learner
        if "method" not in self.lexicon.record or learnt.words == self.lexicon.words:
            return learnt
        rows = self.learner.space.vocabulary.find_all(self.lexicon.words)
        return replace(learnt.take(rows), words=self.lexicon.words, values=learnt.values[rows] * (rows >= 0)[:, None])

    def _estimate_uncertainty(self) -> None:
        assert self.learner
        learnt = Lexicon(
            self.learner.space.vocabulary.words, self._model.scores.categories, spread := self.learner.uncertainty()
        )
        self._uncertain = replace(learnt, uncertainty=spread)

    def _collect_examples(self, corpus: list[str], reading: Reading) -> None:
        try:
            for _ in self.examples.collect(corpus, reading, set(self.lexicon.words)):
                while (self.is_learning or self._changed.is_set()) and not self.notice and not self._stopped.is_set():
                    self._stopped.wait(0.2)
                if self._stopped.is_set():
                    return
        except AffectkitError as error:
            log.warning(f"No example sentences: {error}")

    def present(self) -> Lexicon:
        """The dictionary as it stands: the decisions, over what the fused method has learnt from them."""
        scores, lexicon = self._model.scores, self.lexicon
        if lexicon.record.get("method") == "fused" and scores.categories == lexicon.categories:
            lexicon = replace(lexicon, values=scores.values)
        rows, normalise = self._vocabulary.rows, self.language.normalise
        return lexicon_with(lexicon, self.decisions(), lambda word: rows.get(normalise(word), -1))

    def revision(self) -> tuple[Any, ...]:
        self.decisions()
        return self._model.version, self._stamp

    def state(self) -> dict[str, Any]:
        counts = tally(self.decisions(), self.lexicon.categories)
        opposite = {pole: other for axis in self.lexicon.axes for pole, other in (axis, axis[::-1])}
        categories = [
            {
                "id": name,
                "label": self.lexicon.label(name),
                "opposite": opposite.get(name),
                "rejected": rejected,
                "accepted": accepted,
                "precision": estimated_precision(rejected, accepted) if rejected + accepted else None,
            }
            for name, (rejected, accepted) in counts.items()
        ]
        return {
            "name": self.lexicon.name,
            "language": self.lexicon.language,
            "words": len(self.lexicon),
            "file": self.path.name,
            "categories": categories,
            "version": self._model.version,
            "learning": self.is_learning or (self.learner is not None and self._changed.is_set() and not self.notice),
            "notice": self.notice,
        }

    def pairs(self, category: str | None, count: int, search: str = "", decided: bool = False) -> list[tuple[str, str]]:
        """The queue, the words already decided, or those that a search finds, each with a category."""
        model, decisions = self._model, self.decisions()
        names = [name for name in model.ranking.categories if category in (None, name)]
        typed = self.language.normalise(search)
        if decided:
            return sorted(key for key in decisions if category in (None, key[1]) and key[1] in self.lexicon.categories)[
                :count
            ]
        if not typed:
            return queue(model.ranking, decisions, self._known, names, count)
        words = dict.fromkeys([*model.scores.words, *(word for word, _ in decisions)])
        found = sorted(
            (word for word in words if typed in word.lower()), key=lambda w: (not w.startswith(typed), len(w))
        )
        return [
            (word, category or next(iter(self._scores(word)), self.lexicon.categories[0])) for word in found[:count]
        ]

    def _scores(self, word: str) -> dict[str, float]:
        scores = self._model.scores
        named = {name: value for name, value in scores[word].items() if not np.isnan(value)} if word in scores else {}
        return dict(sorted(named.items(), key=lambda item: -item[1]))

    def describe(self, pairs: list[tuple[str, str]]) -> list[dict[str, Any]]:
        decisions, uncertain = self.decisions(), self._uncertain
        nearest: dict[tuple[str, str], list[str]] = {}
        for name in dict.fromkeys(name for _, name in pairs) if self.learner else []:
            words = [word for word, each in pairs if each == name]
            known = [
                *sorted(self._known.get(name, ())),
                *(w for (w, each), ok in decisions.items() if ok and each == name),
            ]
            assert self.learner
            nearest |= {
                (word, name): near for word, near in zip(words, self.learner.nearest(words, known[:300]), strict=True)
            }
        described = []
        for word, name in pairs:
            scores, spread = self._scores(word), None
            if uncertain and uncertain.uncertainty is not None and word in uncertain and name in uncertain.categories:
                spread = float(uncertain.uncertainty[uncertain.rows[word], uncertain.position(name)])
            described.append(
                {
                    "word": word,
                    "category": name,
                    "score": scores.get(name, 0.0),
                    "uncertainty": spread,
                    "decision": decisions.get((word, name)),
                    "is_seed": word in self._known.get(name, ()),
                    "nearest": nearest.get((word, name), []),
                    "rivals": [[rival, value] for rival, value in scores.items() if rival != name][:3],
                    "examples": self.examples.of(word),
                }
            )
        return described


def _in_background(job: Callable[..., None], *arguments: Any) -> None:
    def run() -> None:
        # The page comes first. Only Linux lets one thread give way without the rest of its process.
        if sys.platform == "linux":
            os.nice(10)
        job(*arguments)

    threading.Thread(target=run, daemon=True).start()


def _known_members(lexicon: Lexicon) -> dict[str, set[str]]:
    """The words that need no review: an induced lexicon's seeds, or an imported dictionary's own entries."""
    if "seeds" not in lexicon.record:
        marked = np.nan_to_num(lexicon.values).T != 0
        is_sparse = marked.mean() < 0.5 or not lexicon.graded
        return {
            name: {lexicon.words[row] for row in np.flatnonzero(rows)}
            for name, rows in zip(lexicon.categories, marked, strict=True)
            if is_sparse
        }
    matches = lexicon.record.get("matched_seeds", {})
    categories = lexicon.record["seeds"]["categories"]
    return {
        name: {matches.get(word, word) for word in each["words"]}
        for name, each in categories.items()
        if not each["rated"]
    }
