"""A plan is all that one induction needs. It is made from the user's options, or again from a lexicon's record."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from affectkit.api.spaces import build_space
from affectkit.core.decisions import Decisions
from affectkit.core.errors import AffectkitError, some, unknown
from affectkit.core.seeds import Seeds
from affectkit.data import shipped
from affectkit.evaluation.gold import declared, find_gold
from affectkit.formats.documents import Reading, find_files
from affectkit.formats.files import PathLike, checksum, is_remote, suffix_of
from affectkit.formats.lexicon_file import read_record
from affectkit.formats.list_files import read_pairs
from affectkit.formats.registry import read_dictionary
from affectkit.formats.yaml_file import read_yaml
from affectkit.inducers import registry
from affectkit.inducers.contract import Inducer
from affectkit.inducers.evidence import Evidence
from affectkit.spaces import polarity
from affectkit.spaces.space import Space, open_space
from affectkit.spaces.starters import starter_space
from affectkit.spaces.vectors import load_vectors
from affectkit.text.language import Language, get_language

_CONFIG_KEYS = ("description", "method", "settings", "space", "seeds")


@dataclass(frozen=True)
class Inputs:
    """Where the evidence is, in a form that JSON can hold."""

    corpus: list[str] = field(default_factory=list)
    space: str | None = None
    vectors: str | None = None
    polarity: str | None = None
    synonyms: list[str] = field(default_factory=list)
    antonyms: list[str] = field(default_factory=list)
    words: list[str] | None = None
    data: str | None = None
    reading: dict[str, Any] = field(default_factory=dict)
    space_settings: dict[str, Any] = field(default_factory=dict)

    def absolute(self) -> "Inputs":
        def resolved(path: str | None, always: bool = False) -> Any:
            is_local = path and not is_remote(path) and (always or Path(path).exists())
            return str(Path(path or "").resolve()) if is_local else path

        lists: dict[str, Any] = {
            name: [resolved(path, True) for path in getattr(self, name)] for name in ("corpus", "synonyms", "antonyms")
        }
        single = {name: resolved(getattr(self, name)) for name in ("space", "vectors", "polarity", "data")}
        return replace(self, **lists, **single)


@dataclass(frozen=True)
class Plan:
    inducer: Inducer
    seeds: Seeds
    evidence: Evidence
    decisions: Decisions = field(default_factory=dict)
    source_versions: dict[str, str] = field(default_factory=dict)
    """When a lexicon is made again, the sources that it had."""


def read_config(config: PathLike | None) -> dict[str, Any]:
    """A preset by name, a YAML file of settings, or the JSON record of a lexicon."""
    if config is None:
        return {}
    presets = {path.stem: path for path in (shipped("configs") / "presets").glob("*.yaml")}
    path = Path(config) if Path(config).is_file() else presets.get(str(config))
    if path is None:
        raise unknown("config file or preset", str(config), presets)
    if suffix_of(path) in (".json", ".tsv", ".parquet"):
        record = read_record(path if suffix_of(path) == ".json" else f"{path}.json")
        if "method" not in record:
            raise AffectkitError(f"{path} does not record an induced lexicon.")
        return {"record": record}
    data = read_yaml(path)
    for key, value in data.items():
        if key not in _CONFIG_KEYS:
            raise unknown(f"key in {path}:", key, _CONFIG_KEYS)
        if isinstance(value, dict) != (key in ("settings", "space")) and value != "":
            raise AffectkitError(f"{path}: `settings` and `space` hold `name: value` lines, and other keys one value.")
    return {key: value for key, value in data.items() if value}


def gather(language: Language, inputs: Inputs, jobs: int | None = None) -> Evidence:
    encoding = inputs.reading.get("encoding")
    pairs = {
        kind: [pair for path in paths for pair in read_pairs(path, encoding)] if paths else None
        for kind, paths in (("synonyms", inputs.synonyms), ("antonyms", inputs.antonyms))
    }
    ratings = _polarity(inputs, language)
    vectors = load_vectors(inputs.vectors, language) if inputs.vectors else None
    space = _space(language, inputs, jobs)
    files = [*inputs.synonyms, *inputs.antonyms, *filter(None, [inputs.polarity])]
    checksums = {Path(path).name: checksum(path) for path in files if Path(path).is_file()}
    checksums |= {"vectors": vectors.record["checksum"]} if vectors else {}
    if space:
        corpus = [] if not inputs.corpus else space.record["corpus"]
        checksums |= {file["path"]: file["sha256"] for file in corpus} or {"space": space.record["checksum"]}
    record = {"inputs": asdict(inputs.absolute()), "checksums": checksums}
    return Evidence(language, space, vectors, ratings, pairs["synonyms"], pairs["antonyms"], inputs.words, record)


def _space(language: Language, inputs: Inputs, jobs: int | None) -> Space | None:
    if inputs.corpus and inputs.space:
        raise AffectkitError("give --corpus or --space, not both.")
    if inputs.corpus:
        reading = Reading(**inputs.reading)
        return build_space(inputs.corpus, language.code, reading=reading, settings=inputs.space_settings, jobs=jobs)
    if not inputs.space:
        return starter_space(language.code)
    space = open_space(Path(inputs.space))
    if space.vocabulary.language != language:
        raise AffectkitError(f"{inputs.space} is a space for '{space.record['language']}', not '{language.code}'.")
    return space


def _polarity(inputs: Inputs, language: Language) -> dict[str, float] | None:
    source = inputs.polarity
    if source is None:
        return None
    if Path(source).is_file():
        return polarity.from_lexicon(read_dictionary(source), language)
    if source.lower() in polarity.BUILT_IN:
        return polarity.BUILT_IN[source.lower()]()
    if source in declared():
        return polarity.from_lexicon(find_gold(source, inputs.data).words(), language)
    raise unknown("polarity file or list", source, [*polarity.BUILT_IN, "nrc-vad", "warriner"])


def plan_from_record(
    record: Mapping[str, Any], language: str | None, jobs: int | None = None, moved: Mapping[str, Any] | None = None
) -> Plan:
    """The plan that made a lexicon, or an error that says what is missing or has changed.

    `moved` gives the new places of some inputs, whose content must still be the same.
    """
    try:
        inputs = Inputs(**{entry.name: record["inputs"][entry.name] for entry in fields(Inputs)} | dict(moved or {}))
        settings, used = dict(record["settings"]), record["space"].get("source_versions")
        if used:
            settings["sources"] = [*used, *["polarity"] * record["space"]["polarity"]]
        seeds, method = Seeds.from_record(record["seeds"]), record["method"]
    except (KeyError, TypeError) as error:
        raise AffectkitError(f"the lexicon's record does not say how it was made ({error!r}).") from None
    try:
        # A changed corpus is told before any time goes into its space.
        files = find_files(inputs.corpus)
    except AffectkitError as error:
        raise AffectkitError(f"{error} If the lexicon's corpus has moved, give its new place with --corpus.") from error
    then = record["checksums"]
    _refuse_changes([file for file in files if checksum(file) not in then.values()])
    evidence = gather(get_language(language or "und"), inputs, jobs)
    now = evidence.record["checksums"]
    _refuse_changes([name for a, b in ((then, now), (now, then)) for name in a if a[name] not in b.values()])
    decisions = {(word, name): verdict for word, name, verdict in record.get("decisions", [])}
    return Plan(registry.create(method, **settings), seeds, evidence, decisions, used or {})


def _refuse_changes(inputs: list[str]) -> None:
    if inputs:
        changed = some(dict.fromkeys(inputs))
        raise AffectkitError(f"the lexicon cannot be made again, since these inputs have changed: {changed}.")
