"""What the benchmarks share: timing a process, and printing Markdown tables."""

import os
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
    start = time.perf_counter()
    process = subprocess.Popen([str(part) for part in command], env=variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1000)


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    shown = (
        f"{cell:.3f}".replace("0.", ".", abs(cell) < 1) if isinstance(cell, float) else str(cell) for cell in cells
    )
    print("| " + " | ".join(shown) + " |", flush=True)
