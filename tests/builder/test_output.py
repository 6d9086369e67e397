import errno
from pathlib import Path

import pytest

import generator
from generator.render.pango import PangoMissing

SOURCE = "kind: handout\nsections: [{}]"
SECRET = SOURCE.format("Open, {text: Hidden, secret: true}")


@pytest.fixture
def rebuild(write, tmp_path):
    """Builds once, and gives a function that rebuilds after an edit and shows what is there."""
    output = tmp_path / "output"
    generator.build(write(SOURCE.format("Before")), output=output, formats="html,json")

    def contents():
        return {path.name: path.read_bytes() for path in output.iterdir() if path.is_file()}

    before = contents()

    def fails_with(error):
        with pytest.raises(error) as raised:
            generator.build(write(SOURCE.format("After")), output=output, formats="html,json")
        assert contents() == before
        return str(raised.value)

    return fails_with


def fail_on_second_draft(monkeypatch, error):
    real_open = Path.open

    def opening(path, *arguments, **options):
        if path.name.endswith("-1.part"):
            raise error
        return real_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", opening)


def test_a_full_disk_leaves_earlier_output_whole(rebuild, monkeypatch):
    fail_on_second_draft(monkeypatch, OSError(errno.ENOSPC, "No space left on device"))
    assert "the disk is full" in rebuild(generator.SourceError)


def test_an_interrupt_leaves_earlier_output_whole(rebuild, monkeypatch):
    fail_on_second_draft(monkeypatch, KeyboardInterrupt())
    rebuild(KeyboardInterrupt)


def test_a_locked_file_is_named(rebuild, monkeypatch):
    def locked(path, target):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "replace", locked)
    assert "source.json: it is locked" in rebuild(generator.SourceError)


def test_a_link_in_the_output_folder_is_replaced_not_followed(write, tmp_path):
    elsewhere = write("precious", "elsewhere.txt")
    (tmp_path / "output").mkdir()
    (tmp_path / "output" / "source.json").symlink_to(elsewhere)
    generator.build(write(SOURCE.format("Hello")), output=tmp_path / "output", formats="json")
    assert elsewhere.read_text() == "precious"


def test_a_source_is_never_overwritten(write, tmp_path):
    text = '{"kind": "handout", "sections": ["Hello"]}'
    source = write(text, "notes.json")
    with pytest.raises(generator.SourceError, match="would overwrite"):
        generator.build(source, output=tmp_path, formats="json")
    assert source.read_text() == text


@pytest.mark.parametrize("other", ["more/Inn.yaml", "inn-players.yaml"])
def test_two_sources_may_not_write_one_file(write, tmp_path, other):
    write(SECRET, "inn.yaml")
    write(SOURCE.format("Hello"), other)
    with pytest.raises(generator.SourceError, match="would both write"):
        generator.build(tmp_path, output=tmp_path / "output", formats="json")
    assert not (tmp_path / "output").exists()


def test_without_pango_html_is_written_and_the_cure_is_named(write, tmp_path, monkeypatch):
    def missing():
        raise PangoMissing

    monkeypatch.setattr("generator.render.layout.weasyprint", missing)
    source = write(SOURCE.format("Hello"))
    files = generator.build(source, output=tmp_path / "output", formats="pdf")
    assert [file.name for file in files] == ["source.html"]
    assert "Hello" in files[0].read_text(encoding="utf-8")
    with pytest.raises(generator.SourceError, match=r"To install it, run: .*pango"):
        generator.build(source, output=tmp_path / "output", strict=True)
