from contextlib import ExitStack
from textwrap import dedent
from threading import Thread

import pytest
from hypothesis import settings

import generator
from generator.preview.builds import open_previews
from generator.preview.server import PreviewServer
from tests.pdfs import Pdf

# The same examples on every run, and no test that depends on the clock.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder, and gives its path."""

    def write_file(text, name="source.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def load(write):
    """A source's text to its data."""
    return lambda text, **options: generator.load(write(text), **options)


@pytest.fixture
def problems(write):
    """A source's text to its problems, each as `line: message` or `line: warning: message`."""
    return lambda text: [
        str(problem).removeprefix(f"{problem.file}:") for problem in generator.check(write(text))
    ]


@pytest.fixture
def printed(write, tmp_path):
    """A source's text or path to its PDF. Any warning fails the test, WeasyPrint's included."""

    def print_source(source, players=False, **options):
        path = write(source) if isinstance(source, str) else source
        output = tmp_path / "output"
        generator.build(path, output=output, **{"formats": "pdf", "strict": True, **options})
        return Pdf(output / f"{path.stem}{'-players' if players else ''}.pdf")

    return print_source


@pytest.fixture
def serve():
    """Starts a preview of a path on a free port, and gives the server."""
    with ExitStack() as stack:

        def start(path, templates=None):
            previews = stack.enter_context(open_previews(path, None, templates))
            server = stack.enter_context(PreviewServer(previews, 0))
            Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start
