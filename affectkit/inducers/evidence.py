"""What an inducer may learn from, apart from the seeds."""

from dataclasses import dataclass, field
from typing import Any

from affectkit.core.errors import AffectkitError
from affectkit.core.seeds import Seeds
from affectkit.spaces.common_words import common_words
from affectkit.spaces.relations import Pairs
from affectkit.spaces.space import Space
from affectkit.spaces.starters import starter_languages
from affectkit.spaces.vectors import WordVectors
from affectkit.text.language import Language


@dataclass(frozen=True, eq=False)
class Evidence:
    language: Language
    space: Space | None = None
    """The space of the user's corpus, or else the language's starter space."""
    vectors: WordVectors | None = None
    polarity: dict[str, float] | None = None
    """From -1 to 1."""
    synonyms: Pairs | None = None
    antonyms: Pairs | None = None
    words: list[str] | None = None
    """The only words that the user wants rows for."""
    record: dict[str, Any] = field(default_factory=dict)

    def known_words(self) -> list[str]:
        """The words of the user's corpus or vectors, or else those of the starter space and of today's language."""
        space = self.space
        if space is not None and not space.record.get("starter"):
            return space.vocabulary.words
        if self.vectors is not None:
            return [self.vectors.vocabulary.words[row] for row in self.vectors.common]
        if space is not None and space.record["kind"] == "vectors":
            return space.vocabulary.words
        return list(dict.fromkeys([*common_words(self.language), *(space.vocabulary.words if space else [])]))

    def main_space(self, seeds: Seeds) -> Space:
        """The one space that a published method works on: the given vectors, or else the corpus's."""
        if self.vectors is not None:
            wanted = [word for category in seeds.categories.values() for word in category.words]
            return self.vectors.as_space([*wanted, *(self.words or [])])
        if self.space is None:
            raise AffectkitError(
                f"there is no starter space for the language '{self.language.code}'. "
                f"Known: {', '.join(starter_languages())}. Give --corpus, --space or --vectors."
            )
        return self.space
