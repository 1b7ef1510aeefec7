"""The report's plots, as SVG whose text is drawn by the browser, so that every script shows."""

import base64
import io
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

PALETTE = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#882255", "#999933", "#666666")
_DASHES = ("-", "--", "-.", ":")
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "affectkit",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9aa3b2",
    "figure.constrained_layout.use": True,
}
_WIDTH = 9


def _as_image(draw: Callable[..., Figure]) -> Callable[..., str]:
    @wraps(draw)
    def render(*arguments: Any) -> str:
        out = io.BytesIO()
        with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")
            draw(*arguments).savefig(out, format="svg", metadata={"Date": None, "Creator": None})
        return "data:image/svg+xml;base64," + base64.b64encode(out.getvalue()).decode()

    return render


def _short(labels: Sequence[str]) -> list[str]:
    printable = ("".join(c if c.isprintable() else " " for c in label) for label in labels)
    return [label if len(label) <= 28 else label[:27] + "…" for label in printable]


@_as_image
def word_map(points: np.ndarray, words: list[str], groups: list[int], labels: list[str]) -> Figure:
    figure = Figure((_WIDTH, 7))
    axes = figure.subplots()
    spread = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    # Half-way to evenly spaced ranks, so that tight groups leave room for their words.
    spread = (spread + np.argsort(np.argsort(spread, axis=0), axis=0) / len(spread)) / 2
    axes.scatter(
        spread[:, 0], spread[:, 1], c=[PALETTE[group % 10] for group in groups], s=22, alpha=0.25, linewidths=0
    )
    centres = [
        (np.median(spread[np.array(groups) == group], axis=0), labels[group], group) for group in dict.fromkeys(groups)
    ]
    placed: list[tuple[float, float, float]] = []
    for number, ((x, y), text, group) in enumerate([*centres, *zip(spread, words, groups, strict=True)]):
        is_title, text = number < len(centres), _short([text])[0]
        half = (0.0055 if is_title else 0.0042) * len(text) * (1 if text.isascii() or text < "\u2e80" else 2)
        if all(abs(x - a) > half + other or abs(y - b) > 0.026 for a, b, other in placed):
            placed.append((x, y, half))
            style: Any = (
                {"weight": "bold", "color": PALETTE[group % 10], "size": 10}
                if is_title
                else {"size": 7.5, "color": "#1c2330"}
            )
            axes.text(x, y + 0.008, text, ha="center", **style)
    axes.set_axis_off()
    return figure


@_as_image
def distributions(values: np.ndarray, labels: list[str]) -> Figure:
    columns = min(5, len(labels))
    rows = -(-len(labels) // columns)
    figure = Figure((_WIDTH, 1.4 * rows + 0.4))
    grid = figure.subplots(rows, columns, squeeze=False, sharey=True).ravel()
    edges = np.histogram_bin_edges(values[np.isfinite(values)], 25)
    for number, (axes, label) in enumerate(zip(grid, _short(labels), strict=False)):
        counts = np.histogram(values[:, number], edges)[0]
        axes.stairs(np.log10(1 + counts), edges, fill=True, color=PALETTE[number % 10])
        axes.set_yticks([0, 2, 4], ["0", "100", "10k"])
        axes.set_title(label, size=9)
    for axes in grid[len(labels) :]:
        axes.set_axis_off()
    return figure


@_as_image
def heatmap(table: np.ndarray, rows: list[str], columns: list[str], legend: str) -> Figure:
    figure = Figure((_WIDTH, min(11, 1.8 + 0.36 * len(rows))))
    axes = figure.subplots()
    figure.colorbar(axes.imshow(table, cmap="Blues", aspect="auto", interpolation="none"), label=legend, shrink=0.8)
    size = 9 if max(table.shape) <= 30 else 6
    axes.set_yticks(range(len(rows)), _short(rows), size=size)
    axes.set_xticks(range(len(columns)), _short(columns), rotation=45, ha="right", size=size)
    for (row, column), value in np.ndenumerate(table) if len(columns) <= 14 else []:
        is_dark = value > table.min() + 0.6 * np.ptp(table)
        axes.text(
            column, row, f"{value:.2f}", ha="center", va="center", size=8, color="white" if is_dark else "#1c2330"
        )
    return figure


@_as_image
def intervals(names: list[str], scores: np.ndarray, measure: str) -> Figure:
    """`scores` has a row of value, low and high for each name."""
    figure = Figure((_WIDTH, 0.9 + 0.35 * len(names)))
    axes = figure.subplots()
    axes.hlines(range(len(names)), scores[:, 1], scores[:, 2], color=PALETTE[1])
    axes.plot(scores[:, 0], range(len(names)), "o", color=PALETTE[1])
    axes.set_yticks(range(len(names)), _short(names))
    axes.set(
        xlabel=f"{measure}, with its 95% interval", xlim=(min(0, np.nanmin(scores)), 1), ylim=(len(names) - 0.5, -0.5)
    )
    axes.grid(axis="x", color="#e1e5ec")
    return figure


@_as_image
def arc(positions: np.ndarray, values: np.ndarray, labels: list[str], colours: list[int], unit: str) -> Figure:
    figure = Figure((_WIDTH, 3.4))
    axes = figure.subplots()
    lines = [
        axes.plot(positions, values[:, n], _DASHES[n % 4], color=PALETTE[colour % 10])[0]
        for n, colour in enumerate(colours)
    ]
    axes.set(xlabel=unit, ylabel="score")
    figure.legend(lines, _short(labels), loc="outside right upper", frameon=False)
    return figure
