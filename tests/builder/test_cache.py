import os
import subprocess
import sys

import pytest
from PIL import Image

import generator
from generator import limits
from generator.builder import cache, unchanged
from generator.builder.cache import MemoryCache
from generator.builder.kit import KIT
from generator.builder.loading import load_all
from generator.problems import Problems
from generator.render.job import RenderError
from generator.render.workers import Workers
from generator.settings import Overrides
from tests.pdfs import Pdf

HANDOUT = "kind: handout\nsections: [{}, {{image: map.png}}]"


@pytest.fixture
def build(write, tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "map.png")

    def build_text(text="Hello", **options):
        files = generator.build(write(HANDOUT.format(text)), output=tmp_path / "out", **options)
        return [file.read_bytes() for file in sorted(files, reverse=True)]  # the PDF first

    return build_text


def entries(tmp_path):
    return list((tmp_path / "out" / ".cache").iterdir())


def test_an_unchanged_source_is_rebuilt_without_weasyprint(build, tmp_path):
    cold = build()
    (tmp_path / "out" / "source.pdf").unlink()
    code = (
        "import generator, sys; generator.build('source.yaml', output='out'); print(*sys.modules)"
    )
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, check=True
    )
    assert b"weasyprint" not in result.stdout
    assert (tmp_path / "out" / "source.pdf").read_bytes() == cold[0]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_build_leaves_no_temporary_file(write, tmp_path, jobs):
    sources = [write("kind: handout\nsections: [Hello]", name) for name in ("a.yaml", "b.yaml")]
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, "-m", "generator", "build", *sources, "--jobs", jobs]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}, check=True)
    assert not list(scratch.iterdir())


def test_compiled_templates_serve_every_language_and_may_be_damaged(write, tmp_path):
    def page(language):
        source = write(f"kind: characters\nlanguage: {language}\nblank: 1")
        command = [sys.executable, "-m", "generator", "build", source, "--format", "html"]
        kept = {"PYTHONPYCACHEPREFIX": str(tmp_path / "compiled"), "PYTHONDONTWRITEBYTECODE": ""}
        subprocess.run([*command, "-o", tmp_path], env=os.environ | kept, check=True)
        return (tmp_path / "source.html").read_bytes()

    german = page("de")
    files = list((tmp_path / "compiled").rglob("*.cache"))
    saved = [file.stat().st_mtime_ns for file in files]
    english = page("en")
    assert files
    assert [file.stat().st_mtime_ns for file in files] == saved
    for file in files:
        file.write_bytes(file.read_bytes()[:20])
    assert page("en") == english != german


def test_no_cache_lays_out_again(build, monkeypatch):
    build()
    monkeypatch.setattr(
        "generator.builder.runner.render_job", lambda *arguments: {".pdf": b"afresh"}
    )
    assert build()[0].startswith(b"%PDF")
    assert build(cache=False) == [b"afresh"]


def test_a_change_to_any_kinds_layout_code_is_never_missed(write, tmp_path, monkeypatch):
    monkeypatch.setattr(generator, "__file__", str(tmp_path / "__init__.py"))
    keys = set()
    for code in ("GAP = 1", "GAP = 2"):
        write(code, "kinds/cards/layout.py")
        keys.add(cache._installation.__wrapped__())
    assert len(keys) == 2


def test_a_change_of_text_picture_or_template_is_never_missed(build, write, tmp_path):
    seen = [build(), build("Goodbye")]
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "map.png")
    seen.append(build())
    for css in ("p { color: red }", "p { color: tan }"):
        seen.append(build(templates=write(css, "mine/styles/handout.css").parents[1]))
    assert len({files[0] for files in seen}) == 5


def test_an_unchanged_source_is_not_rolled_again(build, monkeypatch):
    cold = build("'[[d1000]]'")
    monkeypatch.setattr(unchanged, "load_document", None)
    assert build("'[[d1000]]'") == cold
    with pytest.raises(generator.SourceError):
        build("'[[d1000]]'", seed=5)


def test_every_source_of_the_kit_comes_out_of_the_cache_as_it_went_in(tmp_path, monkeypatch):
    def load_kit():
        return load_all([KIT], Overrides(), Problems(), load=unchanged.CachedLoader(tmp_path).load)

    fresh = load_kit()
    monkeypatch.setattr(unchanged, "load_document", None)
    assert load_kit() == fresh != {}


def test_a_change_to_a_used_file_or_to_what_a_name_means_is_never_missed(write, tmp_path):
    def printed():
        generator.build(tmp_path / "deck.yaml", output=tmp_path / "out", formats="pdf")
        return Pdf(tmp_path / "out" / "deck.pdf").text.casefold()

    write("kind: cards\ngame: none\nunits: sets/now.csv", "deck.yaml")
    write("Name,Text\nOtter,Swims.", "sets/first.csv")
    write("Name,Text\nHeron,Wades.", "sets/second.csv")
    link = tmp_path / "sets" / "now.csv"
    link.symlink_to("first.csv")
    assert "otter" in printed()
    write("Name,Text\nVole,Digs.", "sets/first.csv")
    assert "vole" in printed()
    link.unlink()
    link.symlink_to("second.csv")
    assert "heron" in printed()


@pytest.mark.parametrize("damage", [lambda _: b"", lambda whole: whole.replace(b"%PDF", b"%XYZ")])
def test_a_damaged_entry_is_rebuilt(build, tmp_path, damage):
    cold = build()
    for entry in entries(tmp_path):
        entry.write_bytes(damage(entry.read_bytes()))
    assert build() == cold


def test_the_cache_stays_within_its_limit(build, tmp_path, monkeypatch):
    build()
    largest = max(it.stat().st_size for it in entries(tmp_path))
    monkeypatch.setattr(limits, "CACHE_BYTES", largest * 2.5)
    for text in ("Two", "Three", "Four"):
        build(text)
    assert 1.5 < sum(it.stat().st_size for it in entries(tmp_path)) / largest <= 2.5


def test_the_cache_in_memory_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", 25)
    cache, files = MemoryCache(), {".pdf": b"0123456789"}
    for key in "ab":
        cache.put(key, files)
    cache.get("a")
    cache.put("c", files)
    assert [cache.get(key) for key in "abc"] == [files, None, files]


def test_only_a_large_source_that_has_changed_starts_a_worker_early(write, tmp_path, monkeypatch):
    early, warm_up = [], Workers.warm_up
    monkeypatch.setattr(Workers, "warm_up", lambda *it: early.append(warm_up(*it)))
    deck = "kind: cards\nunits: [{unit: Medic Guy, count: 501}]\n"
    small, large = write(deck, "small.yaml"), write(deck + "# padding\n" * 6000, "large.yaml")
    for source, total in ((small, 0), (large, 1), (large, 1)):
        (pdf,) = generator.build(source, output=tmp_path / "out", formats="pdf", jobs=2)
        assert len(early) == total
        assert len(Pdf(pdf).pages) == 56  # nine to a sheet


def test_several_changed_sources_start_a_worker_each(write, tmp_path, monkeypatch):
    counts = []
    monkeypatch.setattr(Workers, "warm_up", lambda self, count: counts.append(count))
    for name in "ab":
        write("kind: handout\nsections: [Hello]", f"in/{name}.yaml")
    for _ in range(2):
        generator.build(tmp_path / "in", output=tmp_path / "out", formats="pdf", jobs=2)
        assert counts == [2]


def test_a_dead_worker_is_a_clear_error_and_is_replaced():
    with Workers(1) as workers:
        with pytest.raises(RenderError, match="died"):
            workers.call(os._exit, 9)
        assert workers.call(divmod, 7, 2) == (3, 1)


def test_a_worker_imports_nothing_from_the_current_folder(write, tmp_path, monkeypatch):
    write("raise SystemExit(1)", "pickle.py")
    monkeypatch.chdir(tmp_path)
    with Workers(1) as workers:
        assert workers.call(abs, -1) == 1
