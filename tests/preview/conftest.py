from threading import Event

import pytest

from generator.builder.runner import JobRunner
from tests.browsers import open_browser, open_page


@pytest.fixture(scope="module")
def browser():
    with open_browser() as chromium:
        yield chromium


@pytest.fixture
def page(browser):
    with open_page(browser, viewport={"width": 1100, "height": 700}) as opened:
        yield opened


@pytest.fixture
def layout(monkeypatch, serve):
    """After `layout.clear()`, every build waits for `layout.set()`."""
    may_go_on, render = Event(), JobRunner.render

    def held_render(*arguments):
        may_go_on.wait()
        return render(*arguments)

    monkeypatch.setattr(JobRunner, "render", held_render)
    may_go_on.set()
    yield may_go_on
    may_go_on.set()


@pytest.fixture
def write(write, tmp_path):
    """Saves a file at one stroke, so that no preview reads half of it."""

    def save(text, name="source.yaml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        return write(text, ".draft").replace(tmp_path / name)

    return save
