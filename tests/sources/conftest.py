import json

import pytest
from openpyxl import Workbook

import generator
from generator.builder.converting import import_text
from generator.problems import Problems


@pytest.fixture
def save(tmp_path):
    """Writes bytes, text, or anything else as JSON, exactly as given."""

    def save_file(content, name):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent="\t")
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save_file


@pytest.fixture
def workbook(tmp_path):
    def save_workbook(name="book.xlsx", change=None, **sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        if change:
            change(book)
        book.save(tmp_path / name)
        return tmp_path / name

    return save_workbook


@pytest.fixture
def imported():
    """A file's data, which must also be that of the YAML that `import` makes of it."""

    def load_both(path):
        data = generator.load(path)
        rewritten = path.with_name("rewritten.yaml")
        rewritten.write_text(import_text(path, None, Problems()), encoding="utf-8")
        assert generator.load(rewritten) == data
        return data

    return load_both


@pytest.fixture
def heard():
    """A file's problems as one text, each starting with its line."""
    return lambda path: "\n".join(
        str(problem).removeprefix(f"{path}:") for problem in generator.check(path)
    )
