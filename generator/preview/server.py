"""Answers the browser, on loopback only, with a document and its controls or a folder's list."""

import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from generator.preview.builds import OutdatedError, Previews
from generator.preview.pages import STATIC, DocumentPage, FolderPage
from generator.settings import fresh_seed

_LOOPBACK = "127.0.0.1"
_HTML = "text/html; charset=utf-8"
_POLICY = "default-src 'self'; frame-ancestors 'none'; form-action 'self'; base-uri 'none'"
_BUILT = re.compile(r"/built/(\w+)(?:/(\d{1,6})\.png|\.pdf)")
_STATIC_TYPES = {"/preview.js": "text/javascript", "/preview.css": "text/css"}


class _Reply(NamedTuple):
    body: bytes
    media_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    header: tuple[str, str] | None = None


_NOT_FOUND = _Reply(b"There is no such page here.", status=HTTPStatus.NOT_FOUND)


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, previews: Previews, port: int) -> None:
        # On Windows this option would let a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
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
    name = query.get("source", "") if previews.is_folder else previews.path.name
    source = previews.source(name) if name else None
    if source is None:
        page: FolderPage | DocumentPage = FolderPage(previews)
        if name and route == "/":
            return _NOT_FOUND
    else:
        at_once = route == "/version" and "at-once" in query
        try:
            page = DocumentPage(previews, name, source, query, at_once)
        except OutdatedError:
            return _Reply(b"outdated")  # so that the page can say that it is being rebuilt
    return _Reply(page.html().encode(), _HTML) if route == "/" else _Reply(page.version.encode())


def _built(previews: Previews, version: str, page: str | None) -> _Reply:
    preview = previews.built(version)
    if preview and page is None:
        saved_as = f"attachment; filename*=UTF-8''{quote(preview.name, safe='')}.pdf"
        return _Reply(preview.pdf, "application/pdf", header=("Content-Disposition", saved_as))
    if preview and page and 1 <= int(page) <= len(preview.sizes):
        picture = previews.picture(preview, int(page) - 1)
        return _Reply(picture, "image/png", header=("Cache-Control", "private, max-age=3600"))
    return _NOT_FOUND
