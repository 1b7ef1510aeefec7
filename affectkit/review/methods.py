"""A paragraph on how a lexicon was made, with its references, for a paper's methods section."""

from pathlib import Path

from affectkit.core.lexicon import Lexicon
from affectkit.evaluation.gold import declared
from affectkit.evaluation.results import Result

_PITEL, _AFFECTVEC = "Pitel and Grefenstette, 2008", "Raji and de Melo, 2020"
_VADER, _WORDNET, _OMW, _ENCODER = (
    "Hutto and Gilbert, 2014",
    "Fellbaum, 1998",
    "Bond and Foster, 2013",
    "Reimers and Gurevych, 2020",
)
_REFERENCES = {
    _PITEL: "Pitel, G. and Grefenstette, G. (2008). Semi-automatic building method for a multidimensional affect "
    "dictionary for a new language. In Proceedings of LREC 2008.",
    _AFFECTVEC: "Raji, S. and de Melo, G. (2020). What sparks joy: The AffectVec emotion database. In Proceedings of "
    "The Web Conference 2020.",
    _VADER: "Hutto, C. J. and Gilbert, E. (2014). VADER: A parsimonious rule-based model for sentiment analysis of "
    "social media text. In Proceedings of ICWSM 2014.",
    _WORDNET: "Fellbaum, C., editor (1998). WordNet: An Electronic Lexical Database. MIT Press.",
    _OMW: "Bond, F. and Foster, R. (2013). Linking and extending an open multilingual wordnet. "
    "In Proceedings of ACL 2013.",
    _ENCODER: "Reimers, N. and Gurevych, I. (2020). Making monolingual sentence embeddings multilingual using "
    "knowledge distillation. In Proceedings of EMNLP 2020.",
}
_METHODS = {
    "sl-pmi": f"pointwise mutual information with the seeds (SL-PMI; {_PITEL})",
    "sl-lsa": f"mean cosine with the seeds in a latent semantic space (SL-LSA; {_PITEL})",
    "dlsa-svm": f"support vector machines on diversified latent semantic spaces (dLSA+SVM; {_PITEL})",
    "affectvec": f"cosine with the seeds in word vectors retrofitted for affect ({_AFFECTVEC})",
    "fused": "kernel ridge regression on several sources of evidence",
}
_SOURCES = {
    "space": "distributional vectors",
    "vectors": "pretrained word vectors",
    "spelling": "character n-grams",
    "thesaurus": "a thesaurus",
    "retrofit": "vectors averaged over synonyms",
    "wordnet": f"wordnet relations ({_WORDNET}; {_OMW})",
    "translations": "English vectors of wordnet senses",
    "encoder": f"a multilingual text encoder ({_ENCODER})",
}


def methods_paragraph(lexicon: Lexicon, results: list[Result]) -> tuple[str, list[str]]:
    record = lexicon.record
    size = f"{len(lexicon):,} terms in {len(lexicon.categories)} categories"
    if "method" not in record:
        return f"We used the dictionary {lexicon.name}, which has {size}. How it was made is not recorded.", []
    space, seeds = record["space"], record["seeds"]
    sources = [_SOURCES[name] for name in space.get("source_versions", {})]
    listed = "a rated list" if record["inputs"]["polarity"] else f"VADER ({_VADER})"
    sources += [f"polarity estimated from {listed}"] * bool(space.get("polarity"))
    sentences = [
        f"We induced a dictionary of {size} with affectkit {record['affectkit']}, "
        f"from {len(record['matched_seeds']):,} seed words, by {_METHODS.get(record['method'], record['method'])}"
        + (f": {', '.join(sources)}." if sources else "."),
        f"The seeds were carried by machine from the language '{seeds['carried_from']}'."
        if seeds["carried_from"]
        else seeds["provenance"],
    ]
    if "tokens" in space:
        files = ", ".join(Path(file["path"]).name for file in space["corpus"][:3])
        sentences.append(f"The corpus had {space['tokens']:,} tokens in {len(space['corpus']):,} files ({files}).")
    if not record["settings"].get("raw"):
        sentences.append("Listed words for groups of people were set to neutral.")
    if record.get("decisions"):
        sentences.append(f"{len(record['decisions']):,} review decisions override the predictions.")
    for result in results[:1]:
        score, credit = result.headline, declared().get(result.gold, {}).get("credit")
        sentences.append(
            f"On {result.gold}{f' ({credit})' if credit else ''}, {score.metric} ({score.group}) was {score.value:.2f} "
            f"(95% bootstrap interval {score.low:.2f} to {score.high:.2f}), with {result.coverage:.0%} "
            f"of {result.total:,} {result.unit} covered and no word scored while it served as a seed."
        )
    paragraph = " ".join(filter(None, sentences))
    return paragraph, sorted(reference for citation, reference in _REFERENCES.items() if citation in paragraph)
