"""Reviewing a lexicon: the local page, and decisions in files."""

import logging
import sys
import webbrowser
from pathlib import Path

from threadpoolctl import threadpool_limits

from affectkit.api.lexicons import load
from affectkit.api.plans import Inputs, gather, plan_from_record
from affectkit.api.seed_sets import load_seeds
from affectkit.core.decisions import Decisions, Merge, merge
from affectkit.core.errors import AffectkitError, log
from affectkit.core.lexicon import Lexicon
from affectkit.core.seeds import Seeds
from affectkit.core.workers import core_count
from affectkit.formats.decision_file import decisions_path, editing_decisions, read_decisions, write_decisions
from affectkit.formats.documents import Reading
from affectkit.formats.files import PathLike, is_remote
from affectkit.formats.word_table import Columns
from affectkit.inducers import registry
from affectkit.inducers.fused_space import FusedSpace
from affectkit.review.learner import Learner
from affectkit.review.queue_file import write_queue
from affectkit.review.workbench import Workbench
from affectkit.text.language import get_language


def open_workbench(source: PathLike, lang: str | None = None, columns: Columns = Columns()) -> Workbench:
    """Decisions on a shipped lexicon go to the current folder, and others beside their file."""
    lexicon = load(source, lang, columns, reviewed=False)
    return Workbench(lexicon, decisions_path(source if Path(source).is_file() else f"{lexicon.language}-{source}.tsv"))


def make_learner(lexicon: Lexicon) -> Learner:
    """The fused method on the lexicon's own evidence or, where that is gone, on what the language has."""
    if lexicon.language is None:
        raise AffectkitError("its language is not recorded. Give it with --lang.")
    record = lexicon.record
    seeds = Seeds.from_record(record["seeds"]) if "method" in record else load_seeds(lexicon, lexicon.language)
    if all(category.rated for category in seeds.categories.values()):
        raise AffectkitError("it holds ratings, and accepting or rejecting a word gives no rating.")
    try:
        evidence = plan_from_record(record, lexicon.language).evidence
    except AffectkitError as error:
        if "method" in record:
            log.warning(f"Learning without the lexicon's own corpus: {error}")
        evidence = gather(get_language(lexicon.language), Inputs())
    seeds = seeds.with_stems_expanded(evidence.known_words)
    inducer = registry.create("fused", **(record["settings"] if record.get("method") == "fused" else {}))
    space = inducer.prepare(evidence, seeds)
    assert isinstance(space, FusedSpace)
    return Learner(inducer, space, seeds.matchable(space.vocabulary.find))


def start_learning(bench: Workbench) -> None:
    space = bench.lexicon.record.get("space", {})
    paths = [file["path"] for file in space.get("corpus", [])]
    corpus = [path for path in paths if not is_remote(path) and Path(path).is_absolute() and Path(path).is_file()]
    settings = space.get("settings", {})
    reading = Reading(**{name: settings[name] for name in vars(Reading()) if name in settings})
    bench.start(lambda: make_learner(bench.lexicon), corpus, reading)


def serve_review(
    lexicon: PathLike, lang: str | None = None, *, port: int = 0, browser: bool = True, columns: Columns = Columns()
) -> None:
    """Serve the review page on loopback until interrupted. Port 0 takes any free one."""
    from waitress import create_server

    from affectkit.review.server import HOST, create_app

    bench = open_workbench(lexicon, lang, columns)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(create_app(bench), host=HOST, port=port, threads=6, max_request_body_size=2_000_000)
    except OSError as error:
        raise AffectkitError(f"port {port} cannot be used: {error.strerror}. Choose another with --port.") from error
    address = f"http://{HOST}:{server.effective_port}/"
    print(f"Reviewing at {address}\nDecisions are saved in {bench.path}. Stop with Ctrl-C.", flush=True)
    start_learning(bench)
    if browser:
        webbrowser.open(address)
    # Relearning must leave the page a core, and its turn with the interpreter.
    sys.setswitchinterval(0.0003)
    try:
        with threadpool_limits(max(1, core_count() - 1), user_api="blas"):
            server.run()
    finally:
        bench.stop()


def export_queue(lexicon: PathLike, output: PathLike, lang: str | None = None, top: int = 50) -> None:
    """Write each category's next words to a spreadsheet with an empty `decision` column."""
    if Path(output).exists():
        raise AffectkitError(f"{output} exists, and may hold decisions. Write to another file.")
    bench = open_workbench(lexicon, lang)
    if bench.decisions() or not bench.lexicon.is_induced:
        try:
            bench.learner = make_learner(bench.lexicon)
            bench.relearn()
        except AffectkitError as error:
            log.warning(f"The queue cannot learn, and holds no new words: {error}")
    write_queue(bench, output, top)


def import_decisions(
    lexicon: PathLike, file: PathLike, lang: str | None = None, encoding: str | None = None, replace: bool = False
) -> Merge:
    """Add a filled-in queue to a lexicon's decisions. Where they disagree, the earlier stays unless `replace` is on."""
    bench = open_workbench(lexicon, lang)
    incoming: Decisions = {}
    for (word, name), accepted in read_decisions(file, encoding).items():
        incoming[bench.spelling(word), bench.lexicon.categories[bench.lexicon.position(name)]] = accepted
    with editing_decisions(bench.path) as decisions:
        merged = merge(decisions, incoming)
        decisions |= incoming if replace else merged.decisions
    return merged


def merge_decisions(
    first: PathLike, second: PathLike, output: PathLike | None = None, encoding: str | None = None
) -> Merge:
    """Join two people's decisions. Words on which they disagree are listed and left undecided."""
    merged = merge(read_decisions(first, encoding), read_decisions(second, encoding))
    if output is not None:
        if Path(output).exists():
            raise AffectkitError(f"{output} exists, and may hold decisions. Write to another file.")
        write_decisions(merged.decisions, output)
    return merged
