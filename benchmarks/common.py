"""What the benchmarks share: timing a process, and printing Markdown tables."""

import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass

AFFECTKIT = [sys.executable, "-m", "affectkit", "--quiet"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(command: list[object], **environment: object) -> Cost:
    """Wall time and peak resident memory of a fresh process."""
    variables = os.environ | {name: str(value) for name, value in environment.items()}
    # A child starts with its parent's peak memory, so a small process stands between the two.
    launcher = [sys.executable, __file__, *map(str, command)]
    return Cost(*map(float, subprocess.run(launcher, env=variables, check=True, stdout=subprocess.PIPE).stdout.split()))


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    shown = (
        f"{cell:.3f}".replace("0.", ".", abs(cell) < 1) if isinstance(cell, float) else str(cell) for cell in cells
    )
    print("| " + " | ".join(shown) + " |", flush=True)


if __name__ == "__main__":
    start = time.perf_counter()
    subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
    print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000)
