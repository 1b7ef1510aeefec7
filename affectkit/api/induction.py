"""Inducing a lexicon."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from affectkit.api.lexicons import refuse_overwriting, save, with_decisions
from affectkit.api.plans import Inputs, Plan, gather, plan_from_record, read_config
from affectkit.api.seed_sets import SeedsLike, default_seed_set, load_seeds
from affectkit.core.decisions import Decisions, seeds_with
from affectkit.core.errors import AffectkitError, log, some
from affectkit.core.lexicon import Lexicon
from affectkit.formats.decision_file import decisions_path, read_decisions
from affectkit.formats.documents import Reading
from affectkit.formats.entries import tidy
from affectkit.formats.files import PathLike, Paths, as_list
from affectkit.formats.list_files import read_words
from affectkit.formats.word_table import Columns
from affectkit.inducers import registry
from affectkit.spaces.encoder import DEFAULT_MODEL
from affectkit.spaces.space import StoredSpace
from affectkit.text.language import get_language

DEFAULT_OUTPUT = "{lang}-{method}.tsv"


def plan(
    lang: str | None = None,
    seeds: SeedsLike | None = None,
    method: str | None = None,
    *,
    seeds_lang: str | None = None,
    config: PathLike | None = None,
    settings: Mapping[str, Any] | None = None,
    corpus: Paths | None = None,
    space: PathLike | StoredSpace | None = None,
    vectors: PathLike | None = None,
    polarity: PathLike | None = None,
    synonyms: Paths | None = None,
    antonyms: Paths | None = None,
    words: PathLike | Iterable[str] | None = None,
    data: PathLike | None = None,
    columns: Columns = Columns(),
    reading: Reading = Reading(),
    space_settings: Mapping[str, Any] | None = None,
    raw: bool = False,
    min_count: int | None = None,
    jobs: int | None = None,
) -> Plan:
    """Resolve the options of `induce` into an inducer, its seeds and its evidence."""
    configured = read_config(config)
    settings = {**(settings or {}), **({"raw": True} if raw else {})}
    space_settings = {**(space_settings or {}), **({"min_count": min_count} if min_count else {})}
    paths = {"space": space.store.folder if isinstance(space, StoredSpace) else space, "vectors": vectors}
    places: dict[str, Any] = {
        key: str(path) for key, path in (paths | {"polarity": polarity, "data": data}).items() if path
    }
    lists = {"corpus": corpus, "synonyms": synonyms, "antonyms": antonyms}
    places |= {key: as_list(files) for key, files in lists.items() if files}
    if "record" in configured:
        if any((seeds, method, seeds_lang, settings, words)):
            raise AffectkitError("a lexicon's record fixes the method, settings and seeds, so give no others with it.")
        return plan_from_record(configured["record"], configured["record"]["language"], jobs, places)
    if lang is None and isinstance(seeds, str | Path) and Path(seeds).is_file() and not seeds_lang:
        lang = load_seeds(seeds, "und", columns).language
    if lang is None:
        raise AffectkitError("give the language with --lang, as in --lang fr.")
    language = get_language(lang)
    if method and configured.get("method", method) != method:
        raise AffectkitError(f"the config {config} is for the method '{configured['method']}', not '{method}'.")
    name = method or configured.get("method", registry.DEFAULT)
    inducer = registry.create(name, **{**configured.get("settings", {}), **settings})
    if unused := [
        f"--{key}" for key in ("polarity", "synonyms", "antonyms") if key in places and key not in inducer.uses
    ]:
        log.warning(f"The method {name} makes no use of {some(unused)}.")
    if space_settings and not corpus:
        log.warning(f"Settings of the space have no effect without --corpus: {some(space_settings)}.")

    source_code = get_language(seeds_lang or lang).code
    chosen = seeds if seeds is not None else configured.get("seeds") or default_seed_set(source_code, inducer.name)
    loaded = load_seeds(chosen, source_code, columns, data)
    if loaded.language and get_language(loaded.language).code != source_code:
        raise AffectkitError(f"the seeds {loaded.name} are in '{loaded.language}'. Add --seeds-lang {loaded.language}.")

    listed = read_words(words, reading.encoding) if isinstance(words, str | Path) else words
    inputs = Inputs(
        words=None if listed is None else [tidy(word) for word in listed if word.strip()],  # type: ignore[union-attr]
        reading=asdict(reading),
        space_settings={**configured.get("space", {}), **space_settings},
        **places,
    )
    evidence = gather(language, inputs, jobs)
    if source_code != language.code:
        from affectkit.inducers.translation import carry_seeds

        loaded = carry_seeds(
            loaded, get_language(source_code), evidence, getattr(inducer.settings, "encoder", DEFAULT_MODEL)
        )
    return Plan(inducer, loaded.with_stems_expanded(evidence.known_words), evidence)


def induce(
    lang: str | None = None,
    seeds: SeedsLike | None = None,
    method: str | None = None,
    *,
    output: PathLike | None = None,
    decisions: PathLike | None = None,
    uncertainty: bool = False,
    save_vectors: PathLike | None = None,
    **options: Any,
) -> Lexicon:
    """Build a graded dictionary from seeds. The other options are those of `plan`, as in `affectkit induce`."""
    planned = plan(lang, seeds, method, **options)
    if output == DEFAULT_OUTPUT:
        output = DEFAULT_OUTPUT.format(lang=planned.evidence.language.code, method=planned.inducer.name)
    if output is not None:
        given = [options.get(name) for name in ("words", "polarity", "vectors")] + [seeds, decisions]
        refuse_overwriting(output, [*as_list(options.get("corpus")), *(p for p in given if isinstance(p, str | Path))])
    return run(planned, output, decisions, uncertainty, save_vectors)


def run(
    planned: Plan,
    output: PathLike | None = None,
    decisions: PathLike | None = None,
    uncertainty: bool = False,
    save_vectors: PathLike | None = None,
) -> Lexicon:
    beside = [decisions_path(output)] if output is not None and decisions_path(output).is_file() else []
    decided: Decisions = dict(planned.decisions)
    names = {name.casefold(): name for name in planned.seeds.categories}
    for path in as_list(beside) + as_list(decisions):
        decided |= {
            (word, names.get(name.casefold(), name)): verdict for (word, name), verdict in read_decisions(path).items()
        }
        log.info(f"Honouring the decisions in {path}.")
    if strangers := {name for _, name in decided} - set(planned.seeds.categories):
        log.warning(f"Decisions on categories that the seeds lack are not used: {some(sorted(strangers))}.")
    language = planned.evidence.language
    seeds = seeds_with(planned.seeds, decided, language.normalise)
    space = planned.inducer.prepare(planned.evidence, seeds)
    then, now = planned.source_versions, space.record.get("source_versions", {})
    if changed := [
        f"{name} was {version}, and is {now.get(name)}" for name, version in then.items() if now.get(name) != version
    ]:
        raise AffectkitError(f"the lexicon cannot be made again: {'; '.join(changed)}.")
    lexicon = planned.inducer.induce(seeds, planned.evidence, uncertainty, space)
    if decided:
        lexicon = with_decisions(lexicon, decided)
        # The record keeps the seeds as given, so that a decision which is later undone leaves no trace.
        kept = {"seeds": planned.seeds.to_record(), "decisions": [[*key, verdict] for key, verdict in decided.items()]}
        lexicon = replace(lexicon, record=lexicon.record | kept)
    if save_vectors is not None:
        from affectkit.formats.vector_file import write_vector_file
        from affectkit.spaces.linalg import unit

        write_vector_file(space.vocabulary.words, unit(space.vectors()), save_vectors)
    if output is not None:
        save(lexicon, output)
        log.info(f"Wrote {output}. Words: {len(lexicon):,}. Categories: {len(lexicon.categories)}.")
    return lexicon
