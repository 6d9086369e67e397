"""Turns a cell's text into Markdown that prints what was typed.

Marks that nobody types by accident keep their meaning: emphasis round whole words, a list or table
of several lines, links, boxes and secret passages. Any other is escaped, if it would be misread.
"""

import re
from collections.abc import Iterator
from html.entities import html5
from itertools import pairwise

from generator.sources.hidden_text import secret_spans, without_comments

_TYPED_LINE_END = re.compile(r"(?<!\\)(?:\\r)?\\n(?:ewline\b ?)?")
_BREAK = re.compile(r"</br>|<br */?>", re.IGNORECASE)
_BREAK_AT_LINE_END = re.compile(r"<br> *+(?=\n)")
_MAY_BE_MISREAD = re.compile(r"[\n*_~`\\&<\]]|^[-+#>\d]")

_BULLET = re.compile(r" *[-*] ")
_WORDED_BULLET = re.compile(r" *[-*] +[*_\"“'‘(\[{]*[^\W\d_]")
_BULLET_AFTER_BREAK = re.compile(r"<br>(?= ?[-*] )")
_NUMBERED = re.compile(r"(\d{1,9})[.)] +\S")
_ITEM = re.compile(r"( *(?:[-*]|\d{1,9}[.)]) +)(.*)")
_TABLE_RULE = re.compile(r"(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*+\|?")
_HEADING = re.compile(r"#{2,6} +\**[^\W\d_a-z]")
_DIVIDER = re.compile(r"-{3,}|\*{3,}")
_BOX = re.compile(r"(?m)^[ >]*> *\[!")
# A cell with fenced code, or with quotations nested very deep, is left as the Markdown that it is.
_ONLY_MARKDOWN = re.compile(r"(?ms)^```\w*\n.{,20000}?^```$|^(?: *+>){20}")
_SECRET_TAG = re.compile(r"</?section\b[^<>]*+>", re.IGNORECASE)
# It ends where a backslash is needed. For the players, a line starts after its secret passage.
_BLOCK_MARK = re.compile(
    r"(?:<section[^<>]*+>.*?</section> *)?"
    r"(?:\d{1,9}(?=[.)](?: |$))|\[[^\[\]]++\](?=:)"
    r"|(?=[-+*](?: |$)|#{1,6}(?: |$)|>|[|: ]*+[-=][-=|: ]*+$|[*_][*_ ]{2,}+$|~~~|```))"
)

_INLINE = re.compile(
    r"""(?P<kept>\\?\[\[[^\[\]\n]++\]\]|</?section\b[^<>]*+>|!\[[^\[\]]*+\]\([^()]*+\)
        |\]\((?:https?://|mailto:|\#)[^()\s]*+|<(?:https?://|mailto:)[^\s<>]++>
        |(?<![\w`])`[^`\n]++`(?![\w`]))
    |(?P<run>\*++|_++|~{2,}+|`++)
    |(?P<sign>\\(?=[!-/:-@\[-`{-~\n])|(?<=\])\((?=[^()\s]*+(?:\)|\ ["']))
        |<(?=[A-Za-z][\w+.-]{1,31}:[^\s<>]*+>|[^\s<>@]++@[\w.-]++>))
    |&(?P<entity>\#?\w{1,32};)""",
    re.VERBOSE,
)
_NOT_AFTER_OPENING = " \n/\\,;:)]}=^|"
_FIRST_UNSPACED_SCRIPT = "\u2e80"  # Chinese and Japanese have no spaces to end a word with


def with_line_ends(cell: str) -> str:
    r"""Turns each `\n` that was typed for a line end into one."""
    return _TYPED_LINE_END.sub("\n", cell)


def lines_of(cell: str) -> list[str]:
    """Splits at each line end, however it was typed."""
    return _BREAK.sub("\n", with_line_ends(cell)).split("\n")


def as_line(cell: str) -> str:
    """Converts text that is printed without paragraphs or lists, such as a labelled value."""
    text = _tidied(cell)
    if _BOX.search(text):  # a secret one is found by its lines
        return text
    return _keeping_secrets(text, _inline(_joined(text.split("\n"))))


def as_paragraphs(cell: str) -> str:
    text = _tidied(cell)
    if not _MAY_BE_MISREAD.search(text) or _ONLY_MARKDOWN.search(text):
        return text
    return _keeping_secrets(text, _blocks(text.split("\n"), bool(_BOX.search(text))))


def labelled(label: str, text: str) -> str:
    """Puts a label in bold before a text that is already Markdown."""
    # A list, table, box or heading must start its line.
    between = "\n\n" if _ITEM.match(text) or text.startswith(("|", ">", "#")) else " "
    return f"**{as_line(label)}:**{between}{text}"


def _tidied(cell: str) -> str:
    """Comments go first, so that one on a line of its own leaves no gap."""
    text = _BREAK.sub("<br>", with_line_ends(without_comments(cell)))
    return _BREAK_AT_LINE_END.sub("", text).strip()


def _keeping_secrets(typed: str, converted: str) -> str:
    """A secret box in an odd place, such as inside a list, matters more than any lost sign."""
    return converted if len(secret_spans(converted)) >= len(secret_spans(typed)) else typed


def _blocks(typed: list[str], has_box: bool) -> str:
    lines = [
        piece.rstrip()
        for line in typed
        for piece in (_BULLET_AFTER_BREAK.split(line) if _BULLET.match(line) else [line])
    ]
    blocks: list[str] = []
    prose: list[str] = []
    at = 0
    while at < len(lines):
        block, length = _block_at(lines, at, has_box) if lines[at] else ("", 1)
        if block is None:
            prose += lines[at : at + length]
        else:
            blocks += [_paragraph(prose), block]
            prose = []
        at += length
    return "\n\n".join(filter(None, [*blocks, _paragraph(prose)]))


def _block_at(lines: list[str], at: int, has_box: bool) -> tuple[str | None, int]:
    """Gives the block that starts at a line, or None for prose, and how many lines it takes."""
    line, following = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
    if has_box and line.lstrip().startswith(">"):
        quoted = _up_to_gap(lines, at)
        inside = _blocks([re.sub(r"^ *> ?", "", each) for each in quoted], has_box)
        return "\n".join(f"> {each}" if each else ">" for each in inside.split("\n")), len(quoted)
    if has_box and line.startswith("[!") and not at:  # the line with a box's name and title
        return _inline(line), 1
    if "|" in line and _TABLE_RULE.fullmatch(following.strip()):
        rows = _up_to_gap(lines, at)
        return "\n".join("|".join(map(_inline, row.split("|"))) for row in rows), len(rows)
    if _HEADING.match(line):
        return _inline(line), 1
    is_between_gaps = 0 < at < len(lines) - 1 and not (lines[at - 1] or following)
    if is_between_gaps and _DIVIDER.fullmatch(line):
        return line, 1
    if _ITEM.match(line):
        items = _list_lines(lines, at)
        return _list(items) if _is_list(items) else None, len(items)
    return None, 1


def _up_to_gap(lines: list[str], start: int) -> list[str]:
    stop = next((at for at in range(start, len(lines)) if not lines[at]), len(lines))
    return lines[start:stop]


def _list_lines(lines: list[str], start: int) -> list[str]:
    """The lines that start as this one does, with any that are indented under them."""
    mark, stop = _BULLET if _BULLET.match(lines[start]) else _NUMBERED, start + 1
    for at in range(stop, len(lines)):
        if mark.match(lines[at]) or (lines[at].startswith("  ") and lines[at - 1]):
            stop = at + 1
        elif lines[at] and not (mark is _NUMBERED and _BULLET.match(lines[at])):
            break
    return lines[start:stop]


def _is_list(lines: list[str]) -> bool:
    """A list would lose the sign of `- 2 to hit`, and would renumber 1, 3, 6."""
    if _BULLET.match(lines[0]):
        bullets = [*filter(_BULLET.match, lines)]
        return len(bullets) > 1 and all(map(_WORDED_BULLET.match, bullets))
    numbers = [int(found[1]) for line in lines if (found := _NUMBERED.match(line))]
    return len(numbers) > 1 and all(after == before + 1 for before, after in pairwise(numbers))


def _list(lines: list[str]) -> str:
    items: list[tuple[str, list[str]]] = []
    for line in lines:
        found = _ITEM.match(line)
        if found and (_WORDED_BULLET.match(line) or not _BULLET.match(line)):
            items.append((found[1], [found[2]]))
        elif line:
            items[-1][1].append(line)
        else:
            items.append(("", []))
    return "\n".join(mark + _paragraph(words) for mark, words in items)


def _paragraph(lines: list[str]) -> str:
    text = _inline(_joined(lines))
    return "\n".join(map(_with_start_escaped, text.split("\n")))


def _joined(typed: list[str]) -> str:
    """Beside a secret passage the break is two spaces, which leave no trace when it is left out."""
    lines = [line.strip() for line in typed]
    pieces = lines[:1]
    for before, after in pairwise(lines):
        is_at_tag = _SECRET_TAG.match(after) or _SECRET_TAG.fullmatch(before, before.rfind("<"))
        pieces += ["  \n" if is_at_tag else "<br>", after]
    return "".join(pieces)


def _with_start_escaped(line: str) -> str:
    found = _BLOCK_MARK.match(line)
    return f"{line[: found.end()]}\\{line[found.end() :]}" if found else line


def _inline(text: str) -> str:
    """Escapes the signs that Markdown would swallow inside a line."""
    runs = [run for run in _INLINE.finditer(text) if run["run"] and _may_pair(run)]
    marks = "".join(run[0][0] for run in runs)
    paired = set(_emphasis(runs))
    # A mark that has no other of its sort to pair with prints as it is.
    escaped = {
        at
        for run in runs
        for at in range(*run.span())
        if at not in paired and marks.find(text[at]) != marks.rfind(text[at])
    }
    for found in _INLINE.finditer(text):
        entity = found["entity"] or ""
        if found["sign"] or entity in html5 or entity.startswith("#"):
            escaped.add(found.start())
    return "".join("\\" * (at in escaped) + letter for at, letter in enumerate(text))


def _neighbours(run: re.Match[str]) -> tuple[str, str]:
    text, start, stop = run.string, run.start(), run.end()
    return text[start - 1] if start else " ", text[stop : stop + 1] or " "


def _may_pair(run: re.Match[str]) -> bool:
    """Markdown leaves alone the star of `2 * 3` and the underscores of `a_b_c`."""
    before, after = _neighbours(run)
    if run[0][0] == "_" and before.isalnum() and after.isalnum():
        return False
    return run[0][0] == "`" or not (before.isspace() and after.isspace())


def _emphasis(runs: list[re.Match[str]]) -> Iterator[int]:
    """Gives the position of each mark that opens or closes emphasis that was meant."""
    waiting: dict[str, list[int]] = {"*": [], "_": [], "~": []}
    for run in runs:
        opened, (before, after) = waiting.get(run[0][0]), _neighbours(run)
        if opened is None or len(run[0]) > 3:
            continue
        is_bold = run[0].startswith("**")  # it may mark a part of a word, but is no power: 2**3
        is_in_a_word = _is_letter(after) or after in "([{" or before == "/"
        closes = not before.isspace() and (is_bold or not is_in_a_word)
        if is_bold:
            opens = not (after.isspace() or before.isdigit())
        else:
            opens = not (after in _NOT_AFTER_OPENING or _is_letter(before) or before in ")]}")
        if closes and opened and not (opens and before in "([{\"“'‘>"):
            for at in range(*run.span())[: len(opened)]:
                yield from (opened.pop(), at)
        elif opens:
            opened += range(*run.span())


def _is_letter(letter: str) -> bool:
    return letter.isalnum() and letter < _FIRST_UNSPACED_SCRIPT
