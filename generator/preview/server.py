"""Answers the browser, on loopback only, with a document and its controls or a folder's list."""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator import bundled, limits
from generator.builder.discovery import Found
from generator.builder.loading import excerpts
from generator.papers import PAPERS
from generator.preview.builds import Preview, Previews, View
from generator.settings import fresh_seed

_LOOPBACK = "127.0.0.1"
_HTML = "text/html; charset=utf-8"
_POLICY = "default-src 'self'; frame-ancestors 'none'; form-action 'self'; base-uri 'none'"
_BUILT = re.compile(r"/built/(\w+)(?:/(\d{1,6})\.png|\.pdf)")
_STATIC_TYPES = {"/preview.js": "text/javascript", "/preview.css": "text/css"}

STATIC = Path(__file__).parent / "static"
_JINJA = Environment(loader=FileSystemLoader(STATIC), autoescape=True, undefined=StrictUndefined)


class _Reply(NamedTuple):
    body: bytes
    media_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    header: tuple[str, str] | None = None


_NOT_FOUND = _Reply(b"There is no such page here.", status=HTTPStatus.NOT_FOUND)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, previews: Previews, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.previews = previews
        self.url = f"http://{_LOOPBACK}:{self.server_port}/"
        # A web page could reach us through a name of its own that points at loopback.
        self.host_names = {f"{name}:{self.server_port}" for name in (_LOOPBACK, "localhost")}


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        if self.headers.get("Host", "").lower() in self.server.host_names:
            address = urlsplit(self.path)
            reply = _answer(self.server.previews, address.path, dict(parse_qsl(address.query)))
        else:
            reply = _Reply(
                b"The preview answers to its own address only.", status=HTTPStatus.FORBIDDEN
            )
        with suppress(ConnectionError):  # the browser has moved on
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.media_type)
            self.send_header("Content-Length", str(len(reply.body)))
            self.send_header("Content-Security-Policy", _POLICY)
            self.send_header("X-Content-Type-Options", "nosniff")
            self.send_header(*reply.header or ("Cache-Control", "no-store"))
            self.end_headers()
            self.wfile.write(reply.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks for its version several times a second, which would flood the terminal."""


def _answer(previews: Previews, route: str, query: dict[str, str]) -> _Reply:
    if route in _STATIC_TYPES:
        return _Reply((STATIC / route[1:]).read_bytes(), _STATIC_TYPES[route])
    if built := _BUILT.fullmatch(route):
        return _built(previews, built[1], built[2])
    if route not in ("/", "/version"):
        return _NOT_FOUND
    if query.pop("roll", None):
        location = "/?" + urlencode(query | {"seed": fresh_seed()})
        return _Reply(b"", status=HTTPStatus.SEE_OTHER, header=("Location", location))
    sources = previews.sources()
    name = query.get("source") if previews.path.is_dir() else next(iter(sources), None)
    if name not in sources:
        if route == "/version":
            return _Reply(folder_version(sources).encode())
        return (
            _Reply(folder_page(previews.path, sources).encode(), _HTML) if not name else _NOT_FOUND
        )
    view = view_of(sources[name], query)
    preview = previews.preview(view)
    if route == "/version":
        return _Reply(preview.version.encode())
    return _Reply(document_page(name, view, preview, previews.path.is_dir()).encode(), _HTML)


def _built(previews: Previews, version: str, page: str | None) -> _Reply:
    preview = previews.built(version)
    if preview and page is None:
        saved_as = f"attachment; filename*=UTF-8''{quote(preview.name, safe='')}.pdf"
        return _Reply(preview.pdf, "application/pdf", header=("Content-Disposition", saved_as))
    if preview and page and 1 <= int(page) <= len(preview.sizes):
        picture = previews.picture(preview, int(page) - 1)
        return _Reply(picture, "image/png", header=("Cache-Control", "private, max-age=3600"))
    return _NOT_FOUND


def view_of(source: Found, query: Mapping[str, str]) -> View:
    """Reads the controls from an address. A setting that makes no sense is left to the source."""
    seed, paper, theme = (query.get(key, "") for key in ("seed", "paper", "theme"))
    return View(
        source,
        seed=int(seed)
        if seed.isdecimal() and len(seed) < 20 and int(seed) <= limits.SEED
        else None,
        paper=paper if paper in PAPERS else None,
        theme=theme if theme in bundled.theme_names() else None,
        players=query.get("copy") == "players",
    )


def document_page(name: str, view: View, preview: Preview, in_folder: bool) -> str:
    data = preview.document.copies.referee if preview.document else None
    return _JINJA.get_template("document.html").render(
        title=data["title"] if data else name,
        version=preview.version,
        name=name,
        in_folder=in_folder,
        view=view,
        preview=preview,
        excerpts=excerpts(preview.problems),
        data=data,
        papers=PAPERS,
        themes=bundled.theme_names(),
    )


def folder_version(sources: Mapping[str, Found]) -> str:
    return sha256(repr(list(sources)).encode()).hexdigest()[:20]


def folder_page(folder: Path, sources: Mapping[str, Found]) -> str:
    return _JINJA.get_template("folder.html").render(
        title=folder.resolve().name, version=folder_version(sources), names=list(sources)
    )
