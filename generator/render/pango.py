"""Starts WeasyPrint quickly and with fonts of our choosing, or says what the machine lacks."""

import atexit
import gc
import io
import logging
import os
import shutil
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from generator.render.subsetting import subset_font

_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango",
    "zypper": "sudo zypper install libpango-1_0-0",
}
_HOMEBREW_LIBRARIES = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
# A colour emoji font would override ours, and many printers cannot draw it.
_SYSTEM_FONTS = """<include ignore_missing="yes">{file}</include>
<selectfont><rejectfont><pattern><patelt name="color"><bool>true</bool></patelt></pattern>
</rejectfont></selectfont>"""

_OBJECTS = 600_000  # more than a piece of a document makes; under 100 MB


class PangoMissing(Exception):
    """PDFs cannot be made on this machine. The message says how to fix that."""

    def __str__(self) -> str:
        return f"PDFs need the Pango library, which is missing. {_advice()}"


def _advice() -> str:
    with_miniforge = "dicepress with Miniforge, as its docs/install.md describes"
    if sys.platform == "win32":
        return f"To get it, install {with_miniforge}"
    if sys.platform == "darwin":
        return f"To install it, run: brew install pango (or install {with_miniforge})"
    found = (command for tool, command in _INSTALL_COMMANDS.items() if shutil.which(tool))
    return f"To install it, run: {next(found, _INSTALL_COMMANDS['apt-get'])}"


@contextmanager
def environment_variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before


@contextmanager
def _private_fonts(with_system_fonts: bool) -> Iterator[None]:
    """Hides the system's fonts unless they are needed, so every machine gives the same bytes."""
    system = _SYSTEM_FONTS.format(file=escape(os.environ.get("FONTCONFIG_FILE", "fonts.conf")))
    with tempfile.TemporaryDirectory(prefix="dicepress-") as folder:
        settings = system if with_system_fonts else f"<cachedir>{escape(folder)}</cachedir>"
        path = Path(folder, "dicepress.conf")
        path.write_text(f"<fontconfig>{settings}</fontconfig>", encoding="utf-8")
        with environment_variable("FONTCONFIG_FILE", str(path)):
            yield


@contextmanager
def _conda_libraries() -> Iterator[None]:
    """Sends WeasyPrint to a conda environment's Pango on Windows, and to no other.

    It finds conda's libraries by their names on PATH, and the ones that they need in its own list
    of folders. On Linux and macOS, conda's Python looks in its own environment first.
    """
    folder = Path(sys.base_prefix, "Library", "bin")
    with ExitStack() as stack:
        if (folder / "pango-1.0-0.dll").exists():
            for name in ("PATH", "WEASYPRINT_DLL_DIRECTORIES"):
                stack.enter_context(environment_variable(name, str(folder)))
        yield


@cache
def weasyprint() -> Any:
    """Imports WeasyPrint, late because that is slow. Raises PangoMissing."""
    if sys.platform == "darwin":  # Python does not look among Homebrew's libraries by itself
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _HOMEBREW_LIBRARIES)
    try:
        with (
            _conda_libraries(),
            _private_fonts(with_system_fonts=False),
            deferred_collection(),
            redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
        ):
            import weasyprint
    except OSError as error:
        raise PangoMissing from error
    weasyprint.pdf.fonts.Font.subset = subset_font
    return weasyprint


@cache
def _scratch_folder() -> str:
    folder = tempfile.mkdtemp(prefix="dicepress-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@contextmanager
def scratch_cleared_at_exit() -> Iterator[None]:
    """Sends WeasyPrint's copies of fonts to a folder that is removed at exit."""
    before, tempfile.tempdir = tempfile.tempdir, _scratch_folder()
    try:
        yield
    finally:
        tempfile.tempdir = before


def font_configuration(with_system_fonts: bool) -> Any:
    configuration = weasyprint().text.fonts.FontConfiguration
    with _private_fonts(with_system_fonts):
        return configuration()


@contextmanager
def deferred_collection() -> Iterator[None]:
    """Puts off collecting garbage. Imports and layout make many objects, and free few."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS, 1, 1)
    try:
        yield
    finally:
        gc.set_threshold(*before)


@contextmanager
def collected_warnings() -> Iterator[list[logging.LogRecord]]:
    """Collects WeasyPrint's warnings, which it would otherwise keep to itself."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign,assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield records
    finally:
        logger.removeHandler(handler)
