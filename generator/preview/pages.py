"""The preview's own pages. Everything on one follows from its address and the files."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator import bundled
from generator.builder.discovery import Found
from generator.builder.loading import excerpts
from generator.papers import PAPERS
from generator.preview.builds import Previews, View
from generator.preview.seeds import Trial, is_rolled, trial_of
from generator.settings import seed_in

STATIC = Path(__file__).parent / "static"
_JINJA = Environment(loader=FileSystemLoader(STATIC), autoescape=True, undefined=StrictUndefined)
# While a seed is tried, `was.FILE=SEED` in the address lets us see that a file's seed was edited.
_WAS = "was."


def view_of(source: Found, query: Mapping[str, str]) -> View:
    """Reads the controls from an address. A setting that makes no sense is left to the source."""
    seed, paper, theme = (query.get(key, "") for key in ("seed", "paper", "theme"))
    return View(
        source,
        seed=seed_in(seed),
        paper=paper if paper in PAPERS else None,
        theme=theme if theme in bundled.theme_names() else None,
        players=query.get("copy") == "players",
    )


class DocumentPage:
    """A source's pages with their controls and notices. Making one builds what it needs."""

    def __init__(
        self, previews: Previews, name: str, source: Found, query: Mapping[str, str], at_once: bool
    ) -> None:
        self._previews = previews
        self._name = name
        self._view = view = view_of(source, query)
        self._preview = previews.preview(view, at_once)
        self._stated = {
            key.removeprefix(_WAS): seed
            for key, text in query.items()
            if key.startswith(_WAS) and (seed := seed_in(text)) is not None
        }
        self._trial: Trial | None = None
        if view.seed is not None and (document := self._preview.document):
            trial = trial_of(source, document, view.seed, self._stated, previews.folder)
            if trial.is_over(self._stated):
                self._view = replace(view, seed=None)
                self._preview = previews.preview(self._view, at_once)
            else:
                self._trial, self._stated = trial, trial.stated

    @property
    def version(self) -> str:
        """Changes whenever the page does."""
        if self._trial and self._trial.in_step:  # the build knows nothing of those files
            return _digest((self._preview.version, self._trial))
        return self._preview.version

    def html(self) -> str:
        preview = self._preview
        shown = (preview.has_failed and self._previews.last_good(self._view)) or preview
        data = shown.document.copies.referee if shown.document else None
        return _JINJA.get_template("document.html").render(
            title=data["title"] if data else self._name,
            version=self.version,
            address=self._address(self._view),
            address_without_seed=self._address(replace(self._view, seed=None)),
            name=self._name,
            in_folder=self._previews.is_folder,
            view=self._view,
            preview=preview,
            shown=shown,
            excerpts=excerpts(preview.problems),
            is_for_everyone=data and not data["copy"],
            is_withheld=self._view.players and shown.document and shown.document.is_secret,
            is_rolled=shown.document and is_rolled(shown.document),
            trial=self._trial,
            papers=PAPERS,
            themes=bundled.theme_names(),
        )

    def _address(self, view: View) -> str:
        keys = {
            "source": self._name,
            "paper": view.paper,
            "theme": view.theme,
            "copy": "players" if view.players else None,
            "seed": view.seed,
        }
        if view.seed is not None:
            keys |= {_WAS + name: seed for name, seed in self._stated.items()}
        return "/?" + urlencode({key: value for key, value in keys.items() if value is not None})


class FolderPage:
    """The list of a folder's sources."""

    def __init__(self, previews: Previews) -> None:
        self._title = previews.folder.resolve().name
        self._names = list(previews.sources())
        self.version = _digest(self._names)

    def html(self) -> str:
        return _JINJA.get_template("folder.html").render(
            title=self._title, version=self.version, address="/", names=self._names
        )


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:20]
