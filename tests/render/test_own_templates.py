import pytest

import generator
from tests.pdfs import Pdf

HANDOUT = "kind: handout\ntitle: The Inn\nsections: [Welcome]"


@pytest.fixture
def build(write, tmp_path):
    def build_with(template, name="handout.html", formats="html"):
        write(template, f"mine/{name}")
        options = {"templates": tmp_path / "mine", "formats": formats, "strict": True}
        return generator.build(write(HANDOUT), output=tmp_path / "output", **options)[0]

    return build_with


def test_a_template_can_extend_the_one_that_it_replaces(build):
    template = (
        '{% extends "bundled/handout.html" %}{% block masthead %}Visit {{ title }}{% endblock %}'
    )
    assert Pdf(build(template, formats="pdf")).text.startswith("Visit The Inn Welcome")


def test_one_stylesheet_can_be_replaced_alone(build):
    html = build("section { color: var(--accent) }", "styles/handout.css").read_text("utf-8")
    assert "section { color: #8c2a1c }" in html


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("a\n{% if %}", "handout.html:2: the template fails here"),
        ("a\n\n{{ titel }}", "handout.html:3: .*'titel' is undefined"),
        ("{{ icon.__self__._pictures }}", "handout.html:1: .*unsafe"),
        ("{% include '../source.yaml' %}", "there is no template"),
        ("{{ icon('../../README') }}", "there is no icon"),
    ],
)
def test_a_fault_in_a_template_is_reported_with_its_line(build, template, complaint):
    with pytest.raises(generator.SourceError, match=complaint):
        build(template)


@pytest.mark.parametrize(
    ("template", "too_much"),
    [
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "time"),
        ("{{ 9 ** (9 ** 9) }}", "time"),
        (
            "{% set x = [] %}{% for a in range(99) %}"
            "{{ x.append('x' * (9999999 + a)) }}{% endfor %}",
            "memory",
        ),
    ],
)
def test_a_runaway_template_is_stopped(build, template, too_much):
    with pytest.raises(generator.SourceError, match=f"stopped for taking too much {too_much}"):
        build(template)


def test_a_template_cannot_attach_or_link_to_a_file(build, write, tmp_path):
    private = write("private", "private.txt")
    with pytest.raises(generator.SourceError, match="only pictures that the source names"):
        build(f'<link rel="attachment" href="{private.as_uri()}"><p>a', formats="pdf")
    (tmp_path / "mine" / "link.html").symlink_to(private)
    with pytest.raises(generator.SourceError, match="link out of the templates folder"):
        build("{% include 'link.html' %}")
