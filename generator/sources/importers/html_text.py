"""Rewrites the HTML in a card's text as the plain marks that a cell may hold."""

import html
import re
from itertools import count

from generator.sources.importers.markdown.secrets import with_secret_sections
from generator.sources.importers.tables import markdown_table
from generator.sources.text import tidied

_BLOCKS = "p|div|h[1-6]|[ou]l|li|table|thead|tbody|tfoot|caption|t[rdh]|blockquote|center"
_IN_LINE = "b|strong|i|em|u|a|span|font|small|big|su[bp]"
_ATTRIBUTES = r"(?:\s[^<>]*+)?"
# Any other tag that speaks of a secret stays, so that it can be seen to hide nothing.
_TAG = re.compile(rf"(?i)<(/?)({_BLOCKS}|{_IN_LINE}|hr)(?![^<>]*secret){_ATTRIBUTES}/?>")
# What a browser would not show is secret.
_UNSEEN = re.compile(
    r"""(?i)<(\w++)(?=(?:[^<>"]|"[^<>"]*+")*?\shidden[\s=>]|[^<>]*?display: *none)[^<>]*+>"""
)
_NUMBERED_LIST = re.compile(r"(?is)<ol>(?:(?!</?[ou]l\b).)*+</ol>")
_END_TAG = re.compile(rf"(?i)</(?:{_BLOCKS}|{_IN_LINE})>")
_WHOLLY_HTML = re.compile(rf"(?is)<(?:{_BLOCKS}){_ATTRIBUTES}>.*</(?:{_BLOCKS})>")
_ROW = re.compile(r"(?i)<tr\b[^<>]*+>")
_CELL = re.compile(r"(?i)<t[dh]\b[^<>]*+>")
_TABLE = re.compile(r"(?is)<table\b[^<>]*+>((?:(?!</?table).)*+)</table>")
DESCRIBED_PICTURE = re.compile(r'(?i)<img\b(?![^<>]*secret)[^<>]*?\salt="([^"<>]++)"[^<>]*+>')
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_EMPHASISED = re.compile(
    rf"(?i)<(b|strong|i|em){_ATTRIBUTES}>((?:(?!</?(?:\1|{_BLOCKS})\b)[\s\S])*+)</\1>"
)


def has_html(text: str) -> bool:
    """Only a closing tag counts, since `<b>` alone may well be a game's own sign."""
    return "</" in text and bool(_END_TAG.search(text))


def is_wholly_html(text: str) -> bool:
    return bool(_WHOLLY_HTML.fullmatch(text))


def without_html(text: str) -> str:
    """Keeps paragraphs, lists, tables and emphasis. A tag that is not known stays as typed."""
    text = with_secret_sections(_UNSEEN.sub(r'<\1 class="secret">', text))
    text = DESCRIBED_PICTURE.sub(r"\1", text).replace("&nbsp;", "\N{NO-BREAK SPACE}")
    if re.search(rf"(?i)<(?:{_BLOCKS})\b", text):
        text = re.sub(r">\s*\n\s*", "> ", text)
    text = _NUMBERED_LIST.sub(_numbered, re.sub(r"(?i)(?<=\d)<sup>(?=\d)", "^", text))
    text = _TAG.sub(lambda it: it[0] * (it[2].lower() not in ("span", "font")), text)
    text = _TAG.sub(_mark_for, _TABLE.sub(_table, _EMPHASISED.sub(_emphasised, text)))
    lines = (" ".join(line.split()) for line in tidied(html.unescape(text)).split("\n"))
    text = re.sub(r"(?m)^(-|###|\d+\.)\n+", r"\1 ", "\n".join(lines))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def table_text(rows: list[list[str]]) -> str:
    """A Markdown table whose first row is its header."""
    cells = [[" ".join(cell.replace("|", "¦").split()) for cell in row] for row in rows]
    return markdown_table(cells, [])


def _emphasised(found: re.Match[str]) -> str:
    return with_emphasis(_EMPHASISED.sub(_emphasised, found[2]), found[1])


def with_emphasis(inside: str, tag: str) -> str:
    """Markdown's marks must touch their words, so any spaces go outside them."""
    mark, words = _EMPHASIS[tag.lower()], inside.strip()
    return inside.replace(words, f"{mark}{words}{mark}", 1) if words else inside


def _numbered(found: re.Match[str]) -> str:
    numbers = count(1)
    return re.sub(r"(?i)<li>", lambda _: f"\n{next(numbers)}. ", found[0])


def _table(found: re.Match[str]) -> str:
    if "<section" in found[1].lower():  # a secret's tag may stand outside any cell
        return found[1]
    caption, *rows = _ROW.split(found[1])
    cells = [[_TAG.sub(" ", cell) for cell in _CELL.split(row)[1:]] for row in rows]
    return f"\n\n{caption}\n\n{table_text(cells)}\n\n" if any(cells) else found[1]


def _mark_for(tag: re.Match[str]) -> str:
    is_end, name = bool(tag[1]), tag[2].lower()
    if re.fullmatch(_IN_LINE, name):
        return ""
    if name == "li":
        return "" if is_end else "\n- "
    return "\n\n### " if re.fullmatch(r"h\d", name) and not is_end else "\n\n"
