"""The command by which each program makes a PDF."""

import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.timing import Command

_FONTS = ("fontpkg_alegreya_sans", "fontpkg_cinzel", "fontpkg_fira_sans_condensed", "manimgx_fonts")
_FIRST_RELEASE = "cccdf56"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
_TYPST = (
    "import sys, typst; source, output, data, *fonts = sys.argv[1:]; "
    "typst.compile(source, output, root='/', font_paths=fonts, ignore_system_fonts=True, "
    "sys_inputs={'data': data})"
)


def dicepress(*arguments: str | Path) -> Command:
    return [sys.executable, "-m", "generator", *arguments]


def first_release(folder: Path) -> Path:
    """Unpacks that commit as `first`, installs it beside that, and gives its command."""
    archive, scripts = folder / "first.zip", folder / "venv" / "bin"
    git: Command = ["git", "-C", Path(__file__).parent.parent, "archive", "-o", archive]
    subprocess.run([*git, _FIRST_RELEASE], check=True)
    shutil.unpack_archive(archive, folder / "first")
    subprocess.run([sys.executable, "-m", "venv", scripts.parent], check=True)
    install: Command = [scripts / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, folder / "first"], check=True)
    return scripts / "dicepress"


def browser() -> str:
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSERS)), None)
    return found or sys.exit("Chromium is needed: install it, or set CHROMIUM to its path.")


def chromium(html: Path) -> Command:
    return [
        browser(),
        "--headless",
        *_QUIET,
        *["--no-sandbox"] * (os.geteuid() == 0),  # or it will not start as root
        f"--user-data-dir={mkdtemp(dir=html.parent)}",
        "--no-pdf-header-footer",
        f"--print-to-pdf={html.with_suffix('.chromium.pdf')}",
        html.as_uri(),
    ]


def weasyprint(html: Path) -> Command:
    return [sys.executable, "-m", "weasyprint", html, html.with_suffix(".weasyprint.pdf")]


def typst(kind: str, data: Path) -> Command:
    """`data` is our JSON of the document."""
    source = Path(__file__).with_name(f"{kind}.typ")
    fonts = [str(files(package)) for package in _FONTS]
    return [sys.executable, "-c", _TYPST, source, data.with_suffix(".typst.pdf"), data, *fonts]
