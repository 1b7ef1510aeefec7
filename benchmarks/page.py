"""How soon the review page shows a decision as saved, in Chromium, and how long relearning takes.

Usage: python benchmarks/page.py LEXICON.tsv
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import AFFECTKIT
from playwright.sync_api import sync_playwright

from affectkit.api.reviewing import make_learner, open_workbench

PRESS = """key => new Promise(done => {
  const start = performance.now();
  const observer = new MutationObserver(() => done(performance.now() - start));
  observer.observe(document.getElementById("saved"), {childList: true});
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
})"""

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    # A copy, so that these decisions do not join the user's own.
    for suffix in ("", ".json"):
        shutil.copy(sys.argv[1] + suffix, folder)
    lexicon = Path(folder, Path(sys.argv[1]).name)
    with subprocess.Popen([*AFFECTKIT, "review", lexicon, "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.stdout.readline().split()[-1])
        page.wait_for_selector(".chip", timeout=120_000)
        delays = []
        for key in "aar" * 14:
            delays.append(page.evaluate(PRESS, key))
            time.sleep(0.4)
        server.kill()
    print(
        f"A decision shows as saved in {statistics.median(delays):.0f} ms (median), and {max(delays):.0f} ms at most."
    )

    bench = open_workbench(lexicon)
    bench.learner = make_learner(bench.lexicon)
    start = time.perf_counter()
    bench.relearn()
    print(f"Relearning {bench.lexicon!r} takes {time.perf_counter() - start:.2f} s.")
