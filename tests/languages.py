"""A pseudo-language, in which any word that bypasses the catalogue stands out by its letters."""

import json
import re
from functools import cache
from html.parser import HTMLParser

import generator
from generator.language import catalogue
from generator.sources.files import bundled_files
from generator.sources.nodes import Mapping, Scalar

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _GREEK + _GREEK.upper())
# Two letters or more, the d of a die, or markup that shows. Any other letter is a label.
_WORD = re.compile(r"[A-Za-z]{2,}|(?<![A-Za-z])d(?=\d)|<[a-z]|\*\*|&#")
_EMPTY_TAGS = ("br", "col", "hr", "img", "input", "link", "meta", "wbr")


def pseudo(wording):
    if not isinstance(wording, str):
        return {form: pseudo(text) for form, text in wording.items()}
    return re.sub(
        r"\{\w+\}|([^{]+)", lambda it: it[0].translate(_LETTERS if it[1] else {}), wording
    )


def stray_words(source, allowed=()):
    """The English left on the pages of `source`, a path, with some words round each.

    Write the source's own names and texts in Greek or Cyrillic letters, or list them as `allowed`.
    The bundled games' names are allowed, and so is what a page marks as `lang="en"`.
    """
    words = {phrase: pseudo(wording) for phrase, wording in catalogue("en").items()}
    text = source.read_text("utf-8")
    copy = source.with_name(f"пример{source.suffix}")
    copy.write_text(f"{text}\nlanguage: de\nwords: {json.dumps(words)}\n", "utf-8")
    found = {}
    for file in generator.build(copy, output=source.parent / "pseudo", formats="html"):
        html = file.read_text("utf-8")
        known = list(allowed)
        if any(pseudo(credit) in html for credit in ("Arabadzhi", "Hoffman")):
            known += [text for text in _bundled_texts() if text[0].isupper()]
        for line in _Text(html).lines:
            for name in sorted((it for it in known if it in line), key=len, reverse=True):
                line = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", "…", line)
            if _WORD.search(line):
                found[re.sub(r"\d+", "0", line)] = line
    return list(found.values())


@cache
def _bundled_texts():
    def texts(node):
        if isinstance(node, Scalar):
            return [node.text]
        parts = [it.value for it in node.entries] if isinstance(node, Mapping) else node.items
        return [text for part in parts for text in texts(part)]

    files = (*bundled_files("itdr/**/*.yaml"), *bundled_files("giant-cat/**/*.yaml"))
    # Their sections have headings like our own labels, and print only inside `lang="en"`.
    named = (file for file in files if file.place.file.parent.name != "sections")
    return {text for file in named for text in texts(file) if text}


class _Text(HTMLParser):
    """What a reader sees or hears of a page, but for what is marked as English."""

    def __init__(self, html):
        super().__init__()
        self.lines, self._open = [], [("", False)]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        is_english = named["lang"] == "en" if "lang" in named else self._open[-1][1]
        if not is_english:
            keys = ("alt", "title", "aria-label", "data-label", "placeholder")
            self.lines += [named[key] for key in keys if named.get(key)]
        if tag not in _EMPTY_TAGS:
            self._open.append((tag, is_english))

    def handle_endtag(self, tag):
        while any(name == tag for name, _ in self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data):
        tag, is_english = self._open[-1]
        if tag == "style":
            quoted = re.findall(r'(?<![\w-])content: *"([^"]*)"', data)
            self.lines += [re.sub(r"\\[0-9a-f]{1,6} ?", " ", text) for text in quoted]
        elif not is_english and data.strip():
            self.lines.append(" ".join(data.split()))
