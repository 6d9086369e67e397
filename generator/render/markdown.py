"""Users' Markdown as HTML, with boxes and figures. Raw HTML but `<br>` is printed as text."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator.language import say, term
from generator.names import TIMES_STAR
from generator.picture_options import read_picture_words

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"[*_`\[\]<\\&~\n]")
_WEB_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_TIMES = re.compile(TIMES_STAR)
_CHANCE = re.compile(r"\d{1,3}-in-\d{1,3}")
_LINE_BREAK = re.compile(r"<br */?>\n?", re.IGNORECASE)
_HEADED_FLOAT = re.compile(r'<h\d[ >][^\n]*\n<figure class="(?:left|right)\b.*?</figure>')

_BOX = re.compile(r"\[!([^\[\]|\n]++)[^\[\]\n]*+\][+-]? *+([^\n]*+)\n?")
_READ_ALOUD = re.compile(r"quote|cite|read.*|descripti\w+|boxed.*|flavou?r|narrat\w+")
_UNTITLED = ("note", "secret", "statblock")
_WHOLE_BOX = 600  # letters; a longer box may break across columns
_WHOLE_STAT_BOX = 1800


def _parser() -> "MarkdownIt":
    return _parser_with(say("“{quotation}”"), say("‘{quotation}’"))


@lru_cache(maxsize=16)
def _parser_with(*quotations: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    quotes = [mark for it in quotations for mark in it.partition("{quotation}")[::2]]
    options = {"typographer": True, "quotes": quotes}
    parser = MarkdownIt("js-default", options).disable("replacements")
    parser.inline.ruler.before("autolink", "line_break", _line_break)
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.core.ruler.after("block", "boxes", _boxes)
    return parser


def _line_break(state: Any, is_silent: bool) -> bool:
    if found := _LINE_BREAK.match(state.src, state.pos, state.posMax):
        if not is_silent:
            state.push("hardbreak", "br", 0)
        state.pos = found.end()
    return bool(found)


def _times(state: Any, is_silent: bool) -> bool:
    """The stars in `2d6*10 gold and 1d4*100 silver` multiply, and are no emphasis."""
    if found := _TIMES.match(state.src, state.pos):
        state.pending += "" if is_silent else "*"
        state.pos += 1
    return bool(found)


def _boxes(state: Any) -> None:
    """Turns each quotation that starts `[!type] Title` into a box, whose title is a heading."""
    tokens: list[Token] = state.tokens
    for index in reversed(range(len(tokens) - 3)):
        quote, first, words = tokens[index : index + 3]
        is_quotation = (quote.type, words.type) == ("blockquote_open", "inline")
        if not is_quotation or not (found := _BOX.match(words.content)):
            continue
        name, title = found[1].strip().lower(), found[2].strip()
        is_read_aloud = bool(_READ_ALOUD.fullmatch(name))
        if not (title or is_read_aloud or name in _UNTITLED):
            title = term(name.replace("-", " ").capitalize(), "box")
        letters = sum(len(token.content) for token in _inside(tokens, index))
        is_long = letters > (_WHOLE_STAT_BOX if name == "statblock" else _WHOLE_BOX)
        look = "read" if is_read_aloud else name if name in _UNTITLED else "note"
        quote.attrSet("class", f"box {look}-box{' long-box' * is_long}")
        words.content = words.content[found.end() :]
        head = [_raw(_referee_only())] if name == "secret" else []
        if title:
            head += [
                first.copy(type="heading_open", tag="h4", attrs={"class": "box-title"}),
                words.copy(content=title, children=[]),
                tokens[index + 3].copy(type="heading_close", tag="h4"),
            ]
        tokens[index + 1 : index + (1 if words.content else 4)] = head


def _inside(tokens: list["Token"], opening: int) -> Iterator["Token"]:
    depth = 1
    for index in range(opening + 1, len(tokens)):
        if not (depth := depth + tokens[index].nesting):
            return
        yield tokens[index]


def _referee_only() -> str:
    return f'<p class="label mark">{escape(say("Referee only"))}</p>\n'


def _raw(html: str) -> "Token":
    from markdown_it.token import Token

    return Token("html_block", "", 0, content=html)


def inline(text: str) -> Markup:
    """Renders one line, which may have emphasis, code and links."""
    plain = _APOSTROPHE.sub("’", text)
    if not _MARKUP.search(plain) and "'" not in plain and '"' not in plain:
        return escape(plain)
    return _html(_parser().parseInline(text), lambda address: None)


def blocks(
    text: str,
    picture_url: Callable[[str], str | None],
    anchor: str = "",
    breaks: bool = False,
    figures: bool = False,
) -> Markup:
    """Renders paragraphs, lists, tables, boxes and pictures.

    With an `anchor`, headings have the ids of `headings`, and with `figures` a paragraph of
    pictures is drawn with their captions and options.
    """
    tokens = _parser().parse(text)
    for number, token in enumerate(token for token in tokens if token.type == "heading_open"):
        if anchor:
            token.attrSet("id", f"{anchor}-{number}")
    for index, token in enumerate(tokens):
        if token.tag == "h1":  # the document's title is the only first-level heading
            token.tag = "h2"
        elif token.type == "ordered_list_open" and "start" in token.attrs:
            # WeasyPrint ignores `start`.
            token.attrSet("style", f"counter-reset: list-item {int(token.attrs['start']) - 1}")
        elif token.type == "thead_open" and not any(it.content for it in _inside(tokens, index)):
            token.attrSet("style", "display: none")
    _mark_items(tokens)
    if figures:
        _draw_figures(tokens, picture_url)
    for token in (child for block in tokens for child in block.children or []):
        if breaks and token.type == "softbreak":
            token.type = "hardbreak"
    # WeasyPrint would leave a heading behind when the picture that floats under it moves on.
    html = _html(tokens, picture_url)
    return Markup(_HEADED_FLOAT.sub(lambda found: f'<div class="keep">{found[0]}</div>', html))


def _mark_items(tokens: list["Token"]) -> None:
    """Keeps a list's numbers where they skip, as a map's key may, and a tick box for a bullet."""
    last: dict[int, int] = {}  # by depth
    for index, token in enumerate(tokens):
        if token.type == "ordered_list_open":
            last.pop(token.level + 1, None)
        elif token.type == "list_item_open" and token.info:
            number, usual = int(token.info), last.get(token.level, int(token.info) - 1) + 1
            if number > usual:
                token.attrSet("style", f"counter-increment: list-item {number - usual + 1}")
            last[token.level] = max(number, usual)
        elif token.type == "list_item_open" and any(
            it.content.startswith(("☐", "☑")) for it in tokens[index + 2 : index + 3]
        ):
            token.attrSet("style", "list-style: none; text-indent: -1.1em")


def _draw_figures(tokens: list["Token"], picture_url: Callable[[str], str | None]) -> None:
    for index, token in enumerate(tokens):
        if token.type == "paragraph_open" and (figures := _figures(tokens[index + 1], picture_url)):
            token.hidden = tokens[index + 2].hidden = True
            tokens[index + 1] = _raw(figures)


def _figures(paragraph: "Token", picture_url: Callable[[str], str | None]) -> str:
    """Draws a paragraph that holds nothing but pictures. Several stand side by side."""
    parts = [it for it in paragraph.children or [] if it.type == "image" or it.content.strip()]
    drawn = []
    for part in parts:
        if part.type != "image" or not (url := picture_url(str(part.attrs["src"]))):
            return ""
        words = read_picture_words(part.content)
        width = min(words.width or 100, 100 // len(parts) - 2) if len(parts) > 1 else words.width
        marks = _referee_only() if words.is_secret else ""
        caption = f"<figcaption>{inline(words.caption)}</figcaption>" if words.caption else ""
        place = "beside" if len(parts) > 1 else words.position or "middle"
        style = f' style="width: {width}%"' if width else ""
        drawn.append(
            f'<figure class="{place}{" sized" if width else ""}"{style}>'
            f'<img src="{url}" alt="{escape(words.caption)}">{caption}{marks}</figure>'
        )
    return f'<div class="figure-row">{"".join(drawn)}</div>' if len(drawn) > 1 else "".join(drawn)


def headings(text: str, anchor: str) -> list[Mapping[str, str | int]]:
    """Lists each heading's `id`, `level` and `title`, for a contents list."""
    may_have_any = "#" in text or "\n" in text or "[!" in text
    found = _outline(text, _parser()).headings if may_have_any else []
    return [
        {"id": f"{anchor}-{number}", "level": level, "title": title}
        for number, (level, title) in enumerate(found)
    ]


class _Outline(NamedTuple):
    headings: list[tuple[int, str]]
    links: list[tuple[str, str]]


@lru_cache(maxsize=4096)  # a book's texts are asked about several times, and again at each edit
def _outline(text: str, parser: "MarkdownIt") -> _Outline:
    tokens = parser.parse(text)
    titles = (pair for pair in pairwise(tokens) if pair[0].type == "heading_open")
    pairs = (pair for block in tokens for pair in pairwise(block.children or []))
    links = (
        (_heading_of(link), words.content) for link, words in pairs if link.type == "link_open"
    )
    return _Outline(
        [(max(int(tag.tag[1]), 2), _words(words)) for tag, words in titles],
        [link for link in links if link[0]],
    )


def _words(line: "Token") -> str:
    parts = (it for it in line.children or [] if it.type != "image")
    return "".join(" " if it.type == "hardbreak" else it.content for it in parts).strip()


def heading_links(text: str) -> list[tuple[str, str]]:
    """Gives the heading that each link names, with the link's first words."""
    return _outline(text, _parser()).links if "#" in text and "](" in text else []


def _heading_of(link: "Token") -> str:
    address = str(link.attrs["href"])
    return unquote(address[1:]) if address.startswith("#") else ""


def _html(tokens: list["Token"], picture_url: Callable[[str], str | None]) -> Markup:
    for token in (child for block in tokens for child in block.children or []):
        if token.type == "link_open" and not _WEB_LINK.match(str(token.attrs["href"])):
            # A link to a file leads nowhere from paper, and only a whole page knows its headings.
            token.attrs = {"data-to": heading} if (heading := _heading_of(token)) else {}
        elif token.type == "image":
            if url := picture_url(str(token.attrs["src"])):
                token.attrSet("src", url)
            else:
                token.type, token.content = "text", read_picture_words(token.content).caption
        elif token.type == "code_inline" and _CHANCE.fullmatch(token.content):
            whole = f'<span style="white-space: nowrap">{token.content}</span>'
            token.type, token.content = "html_inline", f"<code>{whole}</code>"
    parser = _parser()
    return Markup(parser.renderer.render(tokens, parser.options, {}))
