import io
from contextlib import nullcontext
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

import generator
from generator.problems import Problems
from generator.sources.early_limits import check_yaml
from generator.sources.importers.spreadsheets import read_workbook

BOMB = "kind: handout\na0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def zipped(**members):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name.replace("_", "/"), text)
    return content.getvalue()


REFUSED = {
    "size": (lambda: "#" * 10_000_001, "limit of 10 MB"),
    "unpacked": (lambda: zipped(xl_sheet=" " * 10_000_001), "unpacked, this workbook is over"),
    "entities": (lambda: zipped(xl_sheet='<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
    "damaged": (lambda: zipped(xl_sheet="x")[:40], "damaged"),
    "other zip": (lambda: zipped(mimetype="ods"), "save it as XLSX"),
    "old excel": (lambda: b"\xd0\xcf\x11\xe0" + bytes(9), "save it as XLSX"),
    "binary": (lambda: b"ab\n\x01", "2: this line holds a control character"),
    "yaml nesting": (lambda: "kind: x\na: " + "[" * 5000, "2: this is nested over 40"),
    "json nesting": (lambda: "[" * 5000, "nested over 40"),
    "aliases": (lambda: BOMB, "aliases repeat over"),
    "cards": (lambda: "Name,Text\n" + "a,b\n" * 20_001, "20002: this deck is over the limit"),
    "json cards": (
        lambda: "[" + '{"Name": "a"},' * 100_001 + "{}]",
        "1: this deck is over the limit",
    ),
    "listed cards": (
        lambda: "kind: cards\nunits:\n" + "- a\n" * 20_001,
        "20003: this deck is over",
    ),
    "yaml values": (lambda: "kind: x\na:\n" + "- b: c\n" * 340_000, "1,000,000 values"),
    "json values": (lambda: {"a": [1] * 1_000_002}, "1,000,000 values"),
    "word": (lambda: zipped(word_document="x"), "a Word document"),
    "used files": (lambda: "kind: handout\nuse: [" + "a," * 201 + "]", "200 files at most"),
    "rows": (lambda: "d6,a\n" + "1,b\n" * 100_001, "100,000 rows"),
    "cells": (lambda: [{f"k{n}": 1} for n in range(1001)], "1,000,000 cells"),
    "no source": (lambda: {"name": "some-package", "version": "1"}, "found no deck"),
    "empty": (lambda: "", "found no deck"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_refused(save, heard, case):
    content, complaint = REFUSED[case]
    assert complaint in heard(save(content(), "source"))


def test_only_units_count_as_cards():
    text = "units:\n" + "- name: a\n  abilities:\n  - b\n" * 20_000 + "tables:\n- c\n"
    check_yaml(text, Path("deck.yaml"))
    with pytest.raises(generator.SourceError, match="60002: this deck"):
        check_yaml(text.replace("tables:\n", ""), Path("deck.yaml"))


@pytest.mark.parametrize(
    ("header", "rows", "refused"), [("Name", 5, False), ("Name", 6, True), ("d6", 6, False)]
)
def test_a_workbook_is_refused_from_its_first_rows(workbook, monkeypatch, header, rows, refused):
    monkeypatch.setattr("generator.limits.CARDS", 5)
    monkeypatch.setattr("generator.sources.importers.spreadsheets._TOP_ROWS", 5)
    monkeypatch.setattr(
        "generator.sources.importers.spreadsheets._visible_sheets", lambda *arguments: []
    )
    path = workbook(A=[["Imps"], [], [header, "Text"], *([n + 1, "Imp"] for n in range(rows))])
    expected = pytest.raises(generator.SourceError, match=":9: this deck is over")
    with expected if refused else nullcontext():
        read_workbook(path.read_bytes(), path, Problems())


def test_a_cell_far_out_in_a_workbook_is_refused(workbook, heard):
    path = workbook(A=[["Name"], ["Imp"]], change=lambda book: book["A"].cell(1_048_576, 9, "x"))
    assert "100,000 rows" in heard(path)


def test_a_picture_with_too_many_pixels(tmp_path, problems):
    Image.new("1", (8000, 7000)).save(tmp_path / "map.png")
    (found,) = problems("kind: handout\nsections:\n  - image: map.png")
    assert found.startswith('3: "map.png" has over 50 million pixels')


@pytest.mark.parametrize(
    "source",
    [
        "kind: handout\nsections: [Hi]\nuse: NAME.csv",
        "kind: cards\nunits: NAME.csv",
        "kind: handout\nsections: [{image: NAME.png}]",
        "Name,Picture\nImp,NAME.png",
    ],
)
@pytest.mark.parametrize(
    "way", ["../secret", "..\\secret", "{folder}/secret", "link", "door/secret"]
)
def test_nothing_is_read_from_outside_the_folder(tmp_path, write, source, way):
    write("Name,Text\nHidden,Words\n", "secret.csv")
    Image.new("1", (9, 9)).save(tmp_path / "secret.png")
    path = write(source.replace("NAME", way.format(folder=tmp_path)), "inside/source")
    for ending in ("csv", "png"):
        (path.parent / f"link.{ending}").symlink_to(tmp_path / f"secret.{ending}")
    (path.parent / "door").symlink_to(tmp_path)
    (problem,) = generator.check(path)
    assert "--root" in problem.message
    assert not problem.is_warning
    assert generator.check(path, root=tmp_path) == []


def test_files_may_use_each_other(write):
    write("kind: handout\nuse: a.yaml\ntables: [{id: b, rows: [x]}]", "b.yaml")
    assert (
        generator.check(write("kind: handout\nuse: b.yaml\nsections: [table: b]", "a.yaml")) == []
    )
