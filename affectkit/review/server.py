"""The review page's server. It answers only its own page, on loopback."""

import json
import tempfile
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, abort, jsonify, request, send_file

from affectkit.core.errors import AffectkitError
from affectkit.formats.export import export
from affectkit.formats.registry import FORMATS, format_named
from affectkit.review.queue_file import write_queue
from affectkit.review.workbench import Change, ConflictError, Workbench
from affectkit.scoring.scorer import Scorer
from affectkit.scoring.tables import highlighted

HOST = "127.0.0.1"
_PAGE = 40
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def create_app(bench: Workbench) -> Flask:
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=1_000_000)

    @app.before_request
    def refuse_other_sites() -> None:
        if request.headers.get("Origin", f"http://{request.host}") != f"http://{request.host}":
            abort(403)
        if request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/":
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(AffectkitError)
    def explain(error: AffectkitError) -> tuple[Response, int]:
        return jsonify(error=str(error)), 409 if isinstance(error, ConflictError) else 400

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/state")
    def state() -> dict[str, Any]:
        return {**bench.state(), "formats": list(FORMATS)}

    @app.get("/api/queue")
    def words() -> list[dict[str, Any]]:
        is_decided = request.args.get("view") == "decided"
        category, search = request.args.get("category") or None, request.args.get("search", "")
        return bench.describe(bench.pairs(category, 10 * _PAGE if is_decided else _PAGE, search, is_decided))

    @app.post("/api/decisions")
    def decide() -> dict[str, Any]:
        changes = bench.decide(_changes(request.get_json()))
        return {"changes": [vars(change) for change in changes], "state": bench.state()}

    @lru_cache(maxsize=1)
    def scorer(_revision: tuple[Any, ...]) -> Scorer:
        return Scorer(bench.present())

    @app.post("/api/highlight")
    def highlight() -> dict[str, Any]:
        text = request.get_json()
        if not isinstance(text, str):
            abort(400)
        applied = scorer(bench.revision())
        return {
            "parts": highlighted(applied, text),
            "scores": sorted(applied(text).scores.items(), key=lambda s: -s[1]),
        }

    @app.get("/api/export")
    def download() -> Response:
        with tempfile.TemporaryDirectory() as folder:
            if request.args.get("format") == "queue":
                path, notes = Path(folder, "queue.csv"), []
                write_queue(bench, path)
            else:
                name = format_named(request.args.get("format", "tsv"))
                path = Path(folder, f"reviewed{next(iter(FORMATS[name].suffixes), '.txt')}")
                notes = export(bench.present(), path, name, request.args.get("threshold", type=float))
            if path.suffix in (".tsv", ".parquet") and bench.lexicon.axes:
                notes.append("A download holds the table alone. `affectkit convert` keeps its axes too.")
            file_name = f"{bench.path.name.partition('.decisions')[0]}-{path.name}"
            response = send_file(BytesIO(path.read_bytes()), "application/octet-stream", True, "download")
        response.headers["X-Export"] = quote(json.dumps({"name": file_name, "notes": notes}))
        return response

    return app


def _changes(body: Any) -> list[Change]:
    try:
        changes = [Change(**each) for each in body]
    except TypeError:
        abort(400)
    for change in changes:
        is_text = isinstance(change.word, str) and isinstance(change.category, str)
        if not (is_text and all(isinstance(verdict, bool | None) for verdict in (change.before, change.after))):
            abort(400)
    return changes
