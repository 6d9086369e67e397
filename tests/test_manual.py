"""The manual's examples work, and it leaves no key or command out."""

import inspect
import re
from pathlib import Path

import pytest

import generator
from generator.cli import dicepress
from generator.document import Document
from generator.kinds import KINDS, find_kind
from generator.kinds.weather import WeatherSettings
from generator.sources.models import keys_of

HOME = Path(__file__).parents[1]
PAGES = [HOME / "README.md", *sorted((HOME / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
# A block that is a file which other examples need starts with a comment that names it.
FILE_NAME = re.compile(r"(?:#|/\*|\{#) ([\w/-]+\.\w+)(?: \*/| #\})?\n")
# What shows that a block is a whole example, and not a few lines of one.
EXAMPLES = {"python": "import generator", "yaml": r"(?m)^kind:", "markdown": r"^---\n"}


def blocks_of(page):
    return [block[1:] for block in BLOCK.findall(page.read_text(encoding="utf-8"))]


def examples():
    for page in PAGES:
        for number, (language, text) in enumerate(blocks_of(page)):
            if language in EXAMPLES and re.search(EXAMPLES[language], text):
                yield pytest.param(page, language, text, id=f"{page.stem}-{number}")


@pytest.mark.parametrize(("page", "language", "text"), list(examples()))
def test_example(page, language, text, write, tmp_path, monkeypatch):
    for other in [*PAGES, page]:
        for sort, block in blocks_of(other):
            if name := FILE_NAME.match(block):
                write(block if sort != "csv" else block[name.end() :], name[1])
    monkeypatch.chdir(tmp_path)
    if language == "python":
        exec(text, {})
        assert list(Path("output").glob("*.pdf"))
    else:
        templates = "templates" if page.stem == "templates" else None
        source = write(text, "example.md") if language == "markdown" else write(text)
        assert generator.build(source, formats="pdf", strict=True, templates=templates)


# The pages that describe keys which several kinds share.
SHARED_PAGES = {Document: "sources", WeatherSettings: "weather"}


@pytest.mark.parametrize("kind", KINDS)
def test_every_key_of_a_kind_is_on_that_kinds_page(kind):
    model, missing = find_kind(kind).model, []
    for key in keys_of(model).values():
        owner = next(it for it in model.__mro__ if key.attribute in inspect.get_annotations(it))
        page = HOME / "docs" / f"{SHARED_PAGES.get(owner, kind)}.md"
        if not re.search(f"`{key.name}[`:]", page.read_text(encoding="utf-8")):
            missing.append(f"{page.name}: {key.name}")
    assert missing == []


def test_every_command_and_option_is_in_the_manual():
    page = (HOME / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in dicepress.commands.items():
        assert f"`{name}" in page
        for option in command.params:
            assert not option.opts[0].startswith("-") or any(flag in page for flag in option.opts)


def prose_of(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def links_of(page):
    """Each link's file, and the heading that it names there, if any."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", re.sub(r"`[^`]*`", "", prose_of(page)))
    return [((page.parent / (name or page.name)).resolve(), anchor) for name, anchor in links]


def anchors_of(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, HOME / "CONTRIBUTING.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links_of(page)
        if not path.exists() or (anchor and anchor not in anchors_of(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {path for path, _ in links_of(PAGES[0])}


def test_every_picture_is_on_a_page():
    pictures = {path.resolve() for path in (HOME / "docs" / "pictures").iterdir()}
    assert pictures <= {path for page in PAGES for path, _ in links_of(page)}
