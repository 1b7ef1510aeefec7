"""Every test runs in its own folder, with a private cache and none of the machine's optional sources."""

import logging
import os
import random
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

_HOME = tempfile.TemporaryDirectory()
os.environ.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
os.environ.update(HOME=_HOME.name, AFFECTKIT_CACHE=_HOME.name, AFFECTKIT_THESAURI=_HOME.name, AFFECTKIT_ENCODER="off")
os.environ.pop("NLTK_DATA", None)

settings.register_profile(
    "quick", max_examples=40, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

PLANTED = {
    "joy": "mirth glee cheer bliss rapture elation".split(),
    "sadness": "gloom sorrow woe grief dolour anguish".split(),
    "fear": "dread panic terror alarm fright horror".split(),
}
NEUTRAL = [f"{a}{b}{c}" for a in ("ta", "ko", "mi", "ru", "ve") for b in ("bl", "st", "nd", "rk") for c in "aeiou"]
LANG = "xx"
"""A language that no library knows."""


def toy_text(documents=900):
    """Each emotion's words share contexts of their own, and neutral words occur in ten other topics."""
    chance = random.Random(0)
    topics = [words + [f"{name}ctx{letter}" for letter in "abcdef"] for name, words in PLANTED.items()]
    topics += [NEUTRAL[start::10] for start in range(10)]
    return "\n\n".join(
        " ".join(chance.choice(topics[number % len(topics)] if chance.random() < 0.7 else NEUTRAL) for _ in range(40))
        for number in range(documents)
    )


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    logging.getLogger("affectkit").handlers.clear()


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "toy.txt"
    path.write_text(toy_text())
    return path


@pytest.fixture(scope="session")
def space(corpus):
    import affectkit as ak

    ak.build_space(corpus, LANG, corpus.parent / "space", settings={"dimensions": 14})
    return corpus.parent / "space"


@pytest.fixture
def seeds():
    from affectkit import Seeds

    return Seeds.from_words({name: words[:3] for name, words in PLANTED.items()}, [("joy", "sadness")])


@pytest.fixture
def write():
    def write_file(name, content, encoding="utf-8"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return name

    return write_file


@pytest.fixture
def run():
    """Run a command, which must exit with `code` and never with a traceback."""
    from affectkit.cli.main import main

    def run_command(*arguments, code=0, stdin=None):
        result = CliRunner().invoke(main, [str(each) for each in arguments], input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run_command
