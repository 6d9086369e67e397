"""Which of the system's libraries are used, and which are done without."""

import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from fontTools.ttLib import TTFont

import generator
from generator.render.pango import PangoMissing, weasyprint

# os.add_dll_directory is only on Windows, and WeasyPrint calls it wherever it is.
AS_ON_WINDOWS = """
import json, os, sys, sysconfig
from generator.render.pango import weasyprint, PangoMissing
sysconfig.get_config_vars()
sys.base_prefix, seen = sys.argv[1], []
os.add_dll_directory = lambda folder: seen.append([folder, os.environ["PATH"]])
try:
    weasyprint()
except PangoMissing:
    pass
print(json.dumps([seen, os.environ["PATH"]]))
"""


def folders_searched(prefix):
    command = [sys.executable, "-c", AS_ON_WINDOWS, prefix]
    home = Path(generator.__file__).parents[1]
    return json.loads(subprocess.run(command, capture_output=True, check=True, cwd=home).stdout)


def test_on_windows_a_conda_environments_pango_is_the_only_one_looked_for(write, tmp_path):
    folder = str(write("", "Library/bin/pango-1.0-0.dll").parent)
    seen, path_afterwards = folders_searched(tmp_path)
    assert [folder, folder] in seen
    assert "msys64" not in str(seen)
    assert path_afterwards == os.environ["PATH"]


def test_on_windows_any_other_python_still_looks_in_msys2(tmp_path):
    seen, _ = folders_searched(tmp_path)
    assert ["C:\\msys64\\ucrt64\\bin", os.environ["PATH"]] in seen


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_without_pango_the_way_that_needs_no_administrator_is_named(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert "Miniforge, as its docs/install.md describes" in str(PangoMissing())


def test_fonts_are_cut_down_without_the_systems_harfbuzz_subset(printed, monkeypatch):
    # Left to itself, WeasyPrint would now warn, and use fontTools.
    monkeypatch.setattr(weasyprint().pdf.fonts, "harfbuzz_subset", None)
    pdf = printed("kind: handout\ntitle: Inn\nsections: [Żółw]")
    assert "Żółw" in pdf.text
    with pikepdf.open(pdf.path) as document:
        files = [
            font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()
            for font in document.pages[0].Resources.Font.as_dict().values()
        ]
    assert files
    for font in (TTFont(BytesIO(file)) for file in files):
        outlines = [name for name in font.getGlyphOrder() if font["glyf"][name].numberOfContours]
        assert 0 < len(outlines) < 40
