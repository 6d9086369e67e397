"""Parses a page into a tree of blocks, with rules for what Obsidian and the Homebrewery add."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from generator.problems import Place
from generator.sources.hidden_text import classes_in, is_secret_class
from generator.sources.nodes import check_tree_size

RULER = re.compile(r"(?m)^[> ]*+(?=[^|\n]*+\|)\|?(?:[ \t]*+:?[-–—]++:?[ \t]*+\|?)++[ \t]*+$")
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]*+\]\]|`[^`]*+`|[^|])*+")
_WRAPPERS = "div|aside|section|article|details|center|figure|blockquote"
_OPENING = re.compile(rf"<({_WRAPPERS})\b([^<>]*+)>[ \t]*|\{{\{{", re.IGNORECASE)
_CLOSING = re.compile(rf"</({_WRAPPERS})>[ \t]*|\}}\}}[ \t]*", re.IGNORECASE)
_TAG = re.compile(rf"<(/?)({_WRAPPERS})\b[^<>]*+>|\{{\{{|\}}\}}", re.IGNORECASE)
BREW_CLASSES = r"""(?:"[^"\n]*+"|[^\s{}"])*+"""
_CONTAINER = re.compile(r":{3,}+(?: *+([a-zA-Z][\w-]*+|\{[^{}]*+\})(.*))?")
_BREW_OPENING = re.compile(rf"({BREW_CLASSES})[ \t]*")
_ELEMENT = re.compile(r"<(style|script|iframe|svg|table|h[1-6])\b", re.IGNORECASE)
_HTML_ROW = re.compile(r"<tr\b", re.IGNORECASE)
_HTML_CELL = re.compile(r"(<t[dh]\b[^<>]*+>)", re.IGNORECASE)
_SPANS = re.compile(r"""(?i)\b(row|col)span *= *["']?([1-9]\d?)\b""")
_TABLE_TAG = re.compile(r"</?(?:t[dhr]|thead|tbody|tfoot|table)\b[^<>]*+>", re.IGNORECASE)
_COLUMN_WIDTH = re.compile(r"(?<=-)\d+%(?=-)")
_DEFINITION = re.compile(r"[$!]?\[(?!\^)([^\[\]]++)\]:[ \t]*+(.*)")
_ADDRESS = re.compile(r"""<?([^\s<>]*[./#][^\s<>]*)>?(?: +["'(].*)?""")
_LABELS = re.compile(r"\[([^\[\]]++)\]")
_CAPTION = re.compile(r"<caption\b[^<>]*+>([^<]*+)", re.IGNORECASE)
FOOTNOTE = re.compile(r"[> ]*+(\[\^[^\[\]\s]++\]):")
_CALLOUT = re.compile(r"\[!([^\[\]\n]++)\][+-]? *+([^\n]*+)\n?")
_PAGE_BREAK = re.compile(r"\\page(?:break\w*)?(?: *\{.*\})?")
# Column breaks, spacing, styles for the block above, and Obsidian's block ids.
_LAYOUT = re.compile(r"\\column(?:break)?|:+|\{[^{}]*\}|\^[\w-]+|(?:<br */?> *)+|<link\b.*>")
_COMMAND = re.compile(r"\\[a-z]{2,}+\*?(?:\{[\w.\\]*+\})*+")  # of a typesetter, such as \newpage
_TIGHT_HEADING = re.compile(r"(#{1,6})([^#\s].*)")
_FENCE = re.compile(r"(?m)^```.*")
_EMPTY_FENCE = re.compile(r"(?m)(?<=\n\n)```++ *+(\n\s*+)```++ *+$")
_UNRULED_TABLE = re.compile(r"(?m)^(?:\n\|.*\| *+$){3,}+")
_SPACED_TABLE = re.compile(
    r"(?<=\n\n) *+\w.*+\n *+-{3,}+(?: ++-{3,}+){1,20}+ *+(?:\n *+[^\s>].*+)++"
)
_ADMONITION = re.compile(r"(?:(?:title|collapse|icon|color):.*\n)*")
_MOST_HEADER_ROWS = 3
_MOST_SPANNED = 20  # columns


@dataclass
class Block:
    """`type` is a paragraph, heading, fence, table, rule, page, rolls or styles.

    Or it has children, and is a list, item, quote, callout or wrapper.
    """

    type: str
    start: int  # the index of its first line
    stop: int
    text: str = ""  # its words, a fence's content or a callout's title
    # A heading's tag, a fence's language, an item's number, a callout's type, a wrapper's
    # classes, or a table's ruler.
    info: str = ""
    children: list["Block"] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    is_loose: bool = False

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Dialect:
    """What the rules need to know of a page, and the definitions that they find in it."""

    path: Path
    is_brew: bool
    lists: dict[int, int] = field(default_factory=dict)  # each rolled list's stop, by its start
    definitions: dict[str, str] = field(default_factory=dict)
    is_in_fence: bool = False
    has_cover: bool = False


def without_column_fences(text: str) -> str:
    """Blanks the Homebrewery's empty fences, which end a column, and any left open on a page."""

    def blanked(page: str) -> str:
        page = _EMPTY_FENCE.sub(r"\1", page)
        fences = [*_FENCE.finditer(page)]
        return page[: fences[-1].start()] + page[fences[-1].end() :] if len(fences) % 2 else page

    return "".join(map(blanked, re.split(r"(?m)(?=^\\page)", text)))


def with_piped_tables(text: str) -> str:
    """Rewrites, line for line, tables that lack the rule under their header, or Pandoc's bars."""

    def piped(table: re.Match[str]) -> str:
        header, ruler, *rows = table[0].split("\n")
        cuts = [gap.end() for gap in re.finditer("(?<=-) +(?=-)", ruler)]
        lines = [header, ruler, *(row for row in rows if row.strip("- "))]
        is_cut = any(re.fullmatch(r"\S\S", it[at - 1 : at + 1]) for it in lines for at in cuts)
        if is_cut or "|" in table[0] or "<" in table[0]:
            return table[0]
        spans = [*pairwise([0, *cuts, None])]
        cells = ([line[start:stop].strip() for start, stop in spans] for line in lines)
        return "\n".join(f"| {' | '.join(row)} |" for row in cells) + "\n" * (
            len(rows) + 2 - len(lines)
        )

    return _UNRULED_TABLE.sub(_ruled, _SPACED_TABLE.sub(piped, text))


def _ruled(table: re.Match[str]) -> str:
    """Its header moves up into the empty line, so that its rows keep their lines."""
    header, *rows = table[0].strip("\n").split("\n")
    if len({len(split_cells(it)) for it in (header, *rows)}) > 1 or any(map(RULER.match, rows)):
        return table[0]
    return "\n".join([header, "|-" * len(split_cells(header)) + "|", *rows])


def parse(text: str, dialect: Dialect) -> Block:
    page = _Tree(dialect.path).grown(_parser().parse(text, {"dialect": dialect}))
    has_new_boxes = "{{" in text
    for block in page.walk():
        if block.type == "fence" and block.info.startswith("ad-") and not dialect.is_in_fence:
            _open_admonition(block, replace(dialect, is_in_fence=True, lists={}))
        elif dialect.is_brew:
            _mark_old_boxes(block.children, has_new_boxes)
    return page


def _open_admonition(fence: Block, dialect: Dialect) -> None:
    """Obsidian's Admonition plugin writes a callout as a fence."""
    settings = _ADMONITION.match(fence.text)
    assert settings is not None
    title = re.search(r"(?m)^title: *(.*)", settings[0])
    body, top = (
        parse(fence.text[settings.end() :], dialect),
        fence.start + 1 + settings[0].count("\n"),
    )
    for block in body.walk():
        block.start, block.stop = block.start + top, block.stop + top
    fence.type, fence.info, fence.text = (
        "callout",
        fence.info[3:].lower(),
        title[1] if title else "",
    )
    fence.children = body.children


def _mark_old_boxes(blocks: list[Block], has_new_boxes: bool) -> None:
    """In the Homebrewery's older dialect a quotation is a note, and after a rule a stat block."""
    rules = 0
    for block in blocks:
        if block.type == "quote" and (rules or not has_new_boxes):
            look = ("note", "monster", "monster wide")[min(rules, 2)]
            block.type, block.info = "wrapper", f"div {look}"
        rules = rules + 1 if block.type == "rule" else 0


@cache
def _parser() -> MarkdownIt:
    # People indent prose, and no adventure means that as code.
    parser = MarkdownIt("js-default").disable(["inline", "code", "table", "reference"])
    interrupts = {"alt": ["paragraph", "blockquote", "list"]}
    for rule in (_rolled_list, _tags, _container, _one_line, _table):
        parser.block.ruler.before("fence", rule.__name__, rule, interrupts)  # type: ignore[arg-type]
    return parser


def _line(state: StateBlock, index: int) -> str:
    return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]].rstrip()


def _push(state: StateBlock, block: Block) -> bool:
    state.push("block", "", 0).meta = {"block": block}
    state.line = block.stop
    return True


def _go_on_from(state: StateBlock, position: int) -> bool:
    """Has the parser take what follows a tag for the start of a line."""
    while state.eMarks[state.line] < position:
        state.line += 1
    state.bMarks[state.line], state.tShift[state.line] = position, 0
    state.sCount[state.line] = state.blkIndent
    return True


def _rolled_list(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    stop = state.env["dialect"].lists.get(start)
    return bool(stop) and (is_silent or _push(state, Block("rolls", start, min(stop, end))))


def _tags(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Reads the tags that start a line, and then the block that follows them on it."""
    is_found = False
    while _wrapper(state, start, is_silent) or _element(state, start, end, is_silent):
        if is_silent:
            return True
        is_found, start = True, state.line
    if is_found and (state.isEmpty(start) or start >= end):
        state.line = start + 1
    elif is_found:
        any(rule(state, start, end, False) for rule in state.md.block.ruler.getRules(""))
    return is_found


def _wrapper(state: StateBlock, start: int, is_silent: bool) -> bool:
    """Reads an opening or closing tag at the start of a line. `_Tree` pairs them."""
    position = state.bMarks[start] + state.tShift[start]
    opening, closing = (tag.match(state.src, position) for tag in (_OPENING, _CLOSING))
    is_braces = state.src.startswith(("{{", "}}"), position)
    if not (found := opening or closing) or (is_braces and not state.env["dialect"].is_brew):
        return False
    line = _line(state, start)
    if opening and is_braces and line.count("{{") <= line.count("}}"):
        return False  # a span
    if is_silent:
        return True
    tag, classes = (found[1] or "{").lower(), ""
    if opening and is_braces:
        found = _BREW_OPENING.match(state.src, found.end()) or found
        classes = found[1].replace(",", " ")
    elif opening:
        classes = " ".join(classes_in(found[2]))
    state.push("opening" if opening else "closing", tag, 0).meta = {
        "block": Block("wrapper", start, start + 1, info=f"{tag} {classes}".lower())
    }
    state.line = start
    return _go_on_from(state, found.end())


def _container(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Reads the `::: note` and the `:::` that many web sites put round a box."""
    found = _CONTAINER.fullmatch(_line(state, start))
    if not found or state.env["dialect"].is_brew:
        return False
    if is_silent:
        return True
    classes = " ".join(re.findall(r"[\w-]+", found[1] or "")).lower()
    state.push("opening" if found[1] else "closing", ":", 0).meta = {
        "block": Block("wrapper", start, start + 1, (found[2] or "").strip("[] "), f": {classes}")
    }
    state.line = start + 1
    return True


def _element(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Reads an HTML table or heading, or an element whose content is not text."""
    position = state.bMarks[start] + state.tShift[start]
    if not (found := _ELEMENT.match(state.src, position)):
        return False
    tag, unclosed = found[1].lower(), state.env.setdefault("unclosed", set())
    closing = None if tag in unclosed else re.compile(f"(?i)</{tag}> *").search(state.src, position)
    if not closing:
        unclosed.add(tag)
    if not closing or closing.start() > state.eMarks[end - 1] or is_silent:
        return bool(closing) and is_silent
    content = re.sub(r"(?m)^[> \t]+", "", state.src[position : closing.start()]).partition(">")[2]
    block = Block("styles", start, start + content.count("\n") + 1, info=f"<{tag}>")
    if tag == "table":
        block.rows = _html_rows(content)
        block.type, block.info = "table" if block.rows else "styles", ""
        block.text = caption[1].strip() if (caption := _CAPTION.search(content)) else ""
    elif tag.startswith("h"):
        block.type, block.info, block.text = "heading", tag, " ".join(content.split())
    _push(state, block)
    state.line = start
    return _go_on_from(state, closing.end())


def _html_rows(table: str) -> list[list[str]]:
    """A cell that spans several is repeated in each, unless it is a heading or fills its row."""
    rows: list[list[str]] = []
    held: dict[int, tuple[str, int]] = {}  # by column, a tall cell and the row that it ends before
    for parts in filter(None, (_HTML_CELL.split(it)[1:] for it in _HTML_ROW.split(table)[1:])):
        cells = {at: text for at, (text, stop) in held.items() if len(rows) < stop}
        column = 0
        for tag, content in zip(parts[::2], parts[1::2], strict=True):
            text = " ".join(_TABLE_TAG.sub("", content).split())
            spans = {way.lower(): int(count) for way, count in _SPANS.findall(tag)}
            is_once = tag[2] in "hH" or len(parts) == 2
            for more in range(spans.get("col", 1) if column < _MOST_SPANNED else 1):
                while column in cells:
                    column += 1
                cells[column] = "" if more and is_once else text
                if "row" in spans and column < _MOST_SPANNED:
                    held[column] = (text * (tag[2] in "dD"), len(rows) + spans["row"])
        rows.append([cells.get(at, "") for at in range(max(cells) + 1)])
    return rows


def _one_line(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    line, dialect = _line(state, start), state.env["dialect"]
    block = Block("layout", start, start + 1)
    if FOOTNOTE.match(line):
        return is_silent  # it ends a paragraph, and starts another
    if _PAGE_BREAK.fullmatch(line):
        block.type = "page"
    elif _COMMAND.fullmatch(line) and not _LAYOUT.fullmatch(line):
        block.type, block.info = "styles", line
    elif dialect.is_brew and (heading := _TIGHT_HEADING.fullmatch(line)):
        block.type, block.info, block.text = "heading", f"h{len(heading[1])}", heading[2]
    elif found := _DEFINITION.fullmatch(line):
        address = _ADDRESS.fullmatch(found[2])
        uses = state.env.get("uses") or state.env.setdefault(
            "uses", Counter(_LABELS.findall(state.src.casefold()))
        )
        is_used = uses[found[1].casefold()] > 1 and (address or f"$[{found[1]}]" in state.src)
        if not is_used and not (address and "://" in address[1]):
            return False  # someone's name, and what they say
        dialect.definitions.setdefault(found[1].casefold(), address[1] if address else found[2])
    elif not _LAYOUT.fullmatch(line) or (line.startswith("{") and not dialect.is_brew):
        return False
    return is_silent or _push(state, block)


def _table(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Reads a table as people type one: its rows and its ruler need not agree in length."""
    ruler = start
    while ruler < min(start + _MOST_HEADER_ROWS, end - 1) and "|" in _line(state, ruler):
        ruler += 1
        if RULER.match(_COLUMN_WIDTH.sub("", _line(state, ruler))):
            break
    else:
        return False
    first = _line(state, start)
    if re.match(r"[>#]|[-*+] ", first) or (ruler > start + 1 and not first.startswith("|")):
        return False
    if is_silent:
        return True
    stop = ruler + 1
    while stop < end and "|" in _line(state, stop) and not _line(state, stop).startswith(">"):
        stop += 1
    rows = [split_cells(_line(state, index)) for index in range(start, stop) if index != ruler]
    return _push(state, Block("table", start, stop, info=_line(state, ruler), rows=rows))


class _Tree:
    """Nests the parser's tokens, and the wrappers among them, which people often fail to close."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._open = [Block("wrapper", 0, 0, info="page")]
        self._closed: set[int] = set()  # wrappers that end as soon as all inside them has

    def grown(self, tokens: list[Token]) -> Block:
        for index, token in enumerate(tokens):
            start, stop = token.map or (0, 0)
            if token.type == "opening":
                self._enter(token.meta["block"])
            elif token.type == "closing":
                self._close(token.tag)
            elif token.type == "block":
                self._add(token.meta["block"])
            elif token.type == "inline":
                self._add_words(tokens[index - 1], Block("paragraph", start, stop, token.content))
            elif token.type in ("fence", "hr"):
                type_ = "fence" if token.type == "fence" else "rule"
                self._add(Block(type_, start, stop, token.content, token.info.strip()))
            elif token.tag in ("ul", "ol", "li", "blockquote"):
                self._nest(token, start, stop)
        return self._open[0]

    def _nest(self, token: Token, start: int, stop: int) -> None:
        if token.nesting > 0:
            type_ = {"li": "item", "blockquote": "quote"}.get(token.tag, "list")
            self._enter(Block(type_, start, stop, info=token.info))
            return
        while (block := self._open.pop()).type == "wrapper":
            pass
        if block.type == "quote":
            _as_callout(block)
        self._leave_closed()

    def _enter(self, block: Block) -> None:
        check_tree_size(0, len(self._open), Place(self._path, block.start + 1))
        self._add(block)
        self._open.append(block)

    def _add(self, block: Block) -> None:
        # The Homebrewery draws each page alone, so nothing stays open past its end.
        ends_page = block.type == "page" and not any(map(is_secret_wrapper, self._open))
        while ends_page and len(self._open) > 1 and self._open[-1].type == "wrapper":
            self._open.pop()
        self._open[-1].children.append(block)
        for holder in self._open:
            holder.stop = max(holder.stop, block.stop)

    def _add_words(self, opening: Token, block: Block) -> None:
        if opening.type == "heading_open":
            block.type, block.info = "heading", opening.tag
        elif not opening.hidden and self._open[-1].type == "item":
            self._open[-2].is_loose = True
        self._add(block)
        unclosed: list[str] = []
        for tag in _TAG.finditer(block.text):
            name = (tag[2] or "{").lower()
            if not tag[1] and tag[0] != "}}":
                unclosed.append(name)
            elif name in unclosed:
                unclosed.remove(name)
            else:
                self._close(name)
        for name in unclosed:
            self._enter(Block("wrapper", block.stop, block.stop, info=name))

    def _close(self, tag: str) -> None:
        for block in (it for it in reversed(self._open[1:]) if id(it) not in self._closed):
            if block.type == "wrapper" and block.info.split()[0] == tag:
                self._closed.add(id(block))
                break
        self._leave_closed()

    def _leave_closed(self) -> None:
        while id(self._open[-1]) in self._closed:
            self._open.pop()


def is_secret_wrapper(block: Block) -> bool:
    return block.type == "wrapper" and is_secret_class(block.info.split())


def with_secret_lines(holder: Block, lines: set[int]) -> Block:
    """Puts each run of blocks that touch these lines into a secret wrapper."""

    def is_secret(block: Block) -> bool:
        span = range(block.start, block.stop)
        return block.start in lines or (not block.children and not lines.isdisjoint(span))

    runs, holder.children = groupby(holder.children, is_secret), []
    for is_hidden, run in runs:
        blocks = [*run]
        if is_hidden and holder.type == "list":
            holder.children += [replace(it, children=[_hidden(it.children, it)]) for it in blocks]
        elif is_hidden:
            holder.children.append(_hidden(blocks, blocks[0]))
        else:
            holder.children += [with_secret_lines(block, lines) for block in blocks]
    return holder


def _hidden(blocks: list[Block], first: Block) -> Block:
    stop = max(block.stop for block in (first, *blocks))
    return Block("wrapper", first.start, stop, info="section secret", children=blocks)


def _as_callout(quote: Block) -> None:
    first = quote.children[0] if quote.children else quote
    if first.type in ("paragraph", "heading") and (found := _CALLOUT.match(first.text)):
        quote.type, quote.info, quote.text = "callout", found[1].strip().lower(), found[2].strip()
        first.text, first.start = first.text[found.end() :], first.start + 1
        quote.children[:1] = [first] if first.text else []


def split_cells(line: str) -> list[str]:
    text = line.strip("> \t").removeprefix("|")
    cells, position = [], 0
    while position < len(text) and (cell := _CELL.match(text, position)):
        cells.append(cell[0].strip().replace("\\|", "|"))
        position = cell.end() + 1
    return cells
