"""A real Dask cluster of two worker processes on loopback."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from conftest import LANG, toy_text
from distributed import Client, LocalCluster

import affectkit as ak
from affectkit.formats import corpus as corpus_stream
from affectkit.spaces import build

SETTINGS = {"dimensions": 4, "basis_words": 40}


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as started:
        yield started


def test_one_thread_two_and_a_cluster_that_loses_a_worker_agree(cluster, corpus, seeds, monkeypatch):
    monkeypatch.setattr(build, "corpus_blocks", lambda *arguments: corpus_stream.corpus_blocks(*arguments, 2000))
    with Client(cluster) as client:
        victim = next(iter(client.run(os.getpid).values()))

    def kill_in_mid_run():
        while len(list(Path().glob(".cluster.unfinished/*/shard-*"))) < 10:
            time.sleep(0.002)
        os.kill(victim, signal.SIGKILL)

    killer = threading.Thread(target=kill_in_mid_run, daemon=True)
    killer.start()
    runs = {"cluster": {"scheduler": cluster.scheduler_address}, "one": {"jobs": 1}, "two": {"jobs": 2}}
    spaces = [ak.build_space(corpus, LANG, name, settings=SETTINGS, **options) for name, options in runs.items()]
    assert not killer.is_alive()
    assert len({space.record["checksum"] for space in spaces}) == 1
    for name in runs:
        ak.induce(LANG, seeds, "sl-pmi", space=name, output=f"{name}.tsv")
    assert len({Path(f"{name}.tsv").read_bytes() for name in runs}) == 1


def test_scoring_on_a_cluster_equals_scoring_here(cluster, run, write):
    write("words.dic", "%\n1\tjoy\n%\nmirth\t1\ngl*\t1\n")
    arguments = ["score", write("a.txt", toy_text(50)), "--lang", LANG, "--lexicon", "words.dic"]
    assert run(*arguments, "--scheduler", cluster.scheduler_address).stdout == run(*arguments).stdout


def test_a_killed_build_resumes_to_the_same_space(write):
    write("a.txt", toy_text(3000))
    command = [sys.executable, "-m", "affectkit", "space", "build", "a.txt", "--lang", LANG, "-o"]
    process = subprocess.Popen([*command, "killed"])
    while not list(Path().glob(".killed.unfinished/*/shard-0.npz")):
        time.sleep(0.002)
    process.kill()
    process.wait()
    assert not Path("killed").exists()
    assert "Resuming" in subprocess.run([*command, "killed"], check=True, capture_output=True, text=True).stderr
    subprocess.run([*command, "straight"], check=True)
    assert Path("killed/space.json").read_text() == Path("straight/space.json").read_text()
