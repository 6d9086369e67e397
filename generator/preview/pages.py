"""The preview's own pages: a document with its controls, and a folder's list."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator import bundled, limits
from generator.builder.discovery import Found
from generator.builder.excerpts import excerpts
from generator.papers import PAPERS
from generator.preview.studio import Proof, View

STATIC = Path(__file__).parent / "static"
_JINJA = Environment(loader=FileSystemLoader(STATIC), autoescape=True, undefined=StrictUndefined)


def view_of(source: Found, query: Mapping[str, str]) -> View:
    """A setting that makes no sense is left to the source."""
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


def document_page(name: str, view: View, proof: Proof, in_folder: bool) -> str:
    data = proof.document.copies.referee if proof.document else None
    return _JINJA.get_template("document.html").render(
        title=data["title"] if data else name,
        version=proof.version,
        name=name,
        in_folder=in_folder,
        view=view,
        proof=proof,
        excerpts=excerpts(proof.problems),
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
