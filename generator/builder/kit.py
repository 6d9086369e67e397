"""The starter kit: every bundled example, its source, and a gallery that links them."""

from collections.abc import Callable
from pathlib import Path

import yaml

from generator import bundled
from generator.builder.build import Built, Progress, build_all
from generator.builder.cache import Cache, job_key
from generator.builder.output import write_files
from generator.builder.runner import job_for
from generator.problems import Problems
from generator.settings import BuildSettings

KIT = bundled.DATA / "kit"
_SOURCES = "sources"


def build_kit(
    settings: BuildSettings,
    problems: Problems,
    progress: Progress | None = None,
    on_written: Callable[[Built], None] = lambda entry: None,
) -> Path:
    """Builds the kit, copies its sources beside it, and gives the path of its gallery."""
    parts = yaml.load((bundled.DATA / "gallery.yaml").read_text("utf-8"), Loader=yaml.BaseLoader)
    built = build_all([KIT], settings, problems, progress, on_written)
    # A user may have edited these since the last time, so one that is there is left alone.
    absent = [
        path
        for path in sorted(KIT.iterdir())
        if not (settings.output / _SOURCES / path.name).exists()
    ]
    write_files(settings.output / _SOURCES, {path.name: path.read_bytes() for path in absent})
    data = {
        "title": "The Starter Kit",
        "subtitle": "Pages for your table, each made from one short file",
        "language": "en",
        "paper": "a4",
        "theme": settings.overrides.theme or "classic",
        "copy": None,
        "credits": sorted(
            {credit for entry in built for credit in entry.document.copies.referee["credits"]}
        ),
        "documents": [_entry(entry) for entry in built],
        "parts": parts,
    }
    pdfs = {file.name: file for entry in built for file in entry.files if file.suffix == ".pdf"}
    job, cache = job_for(data, pdfs, None), Cache(settings.output)
    key = job_key(job)
    if not (settings.cache and (files := cache.get(key))):
        from generator.render.pictures import gallery_page

        files = {"index.html": gallery_page(job)}
        if settings.cache:
            cache.put(key, files)
    return write_files(settings.output, files)[0]


def _entry(entry: Built) -> dict[str, object]:
    data = entry.document.copies.referee
    return {
        **{key: data[key] for key in ("title", "subtitle", "kind")},
        "prop": data.get("prop"),
        "name": entry.source.stem,
        "source": f"{_SOURCES}/{entry.source.name}",
        "source_text": entry.source.read_text("utf-8"),
        "files": [file.name for file in entry.files],
    }
