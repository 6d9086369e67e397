"""Rewrites the markup within a paragraph, a heading or a cell as our Markdown and inline rolls."""

import html
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from generator.engine.dice import looks_like_roll
from generator.names import name_key
from generator.picture_options import PictureWords, read_picture_words
from generator.problems import Place
from generator.sources.hidden_text import SECRET_END, SECRET_START, passages
from generator.sources.importers.links import Links
from generator.sources.importers.markdown.dice_roller import ROLLER, read_roller, without_echoes
from generator.sources.importers.markdown.pictures import Pictures
from generator.sources.importers.markdown.syntax import BREW_CLASSES, Dialect
from generator.sources.importers.nested_rolls import cue, nested_roll
from generator.sources.importers.tables import FIGURES_AS_MATHS, FoundTable, is_dice

# What the Homebrewery and GM Binder put round a page. Ours has its own.
FURNITURE = re.compile(
    r"(?<![\w:-])(?:page-?number|footnote|toc|artist|watermark|logo|banner|watercolor\d*)(?![\w:-])"
)
ARTICLE = re.compile(r"^an? +", re.IGNORECASE)
OUR_PICTURE = re.compile(r"!\[([^\[\]]*+)\]\(([^()]*+)\)")
_OUR_LINK = re.compile(r"\[([^\[\]]*+)\]\((?:<[^<>]*+>|[^()]*+)\)")
_MARKS = re.compile(r"\\(\W)|`|(?<![\w*])[*_]++(?! )|(?<![ *_])[*_]++(?!\w)")
_ADDRESS = r"\(\s*+(<[^<>]*+>|(?:[^()]|\([^()]*+\))*+)[^()]*+\)"
_STYLE = r"""(?:(?: (?=\{[^{}]*[:=]))?\{(?!\{)((?:"[^"]*+"|[^{}\n])*+)\}(?!\}))?"""
# Obsidian's tag starts with a letter or an emoji, and is no colour such as #fff.
_EMOJI = "\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff"
_NOTE_TAG = rf"#(?![0-9a-fA-F]{{3,8}}\b)(?![\d/-])[\w/{_EMOJI}-]{{2,}}+"
_PICTURE_ENDING = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|avif|bmp)(?:#.*)?$", re.IGNORECASE)
_MARKUP = re.compile(
    r"(?P<code>``.+?``|`[^`]++`)|(?P<escaped>\\[^\w\s|])"
    r"|(?P<wiki>!?\[\[[^\[\]]++\]\])"
    r"|\[(?P<linked_picture>!\[[^\[\]]*+\]\([^()]*+\))\]\([^()]*+\)"
    rf"|(?P<picture>!\[[^\[\]]*+\](?:{_ADDRESS}|\[[^\[\]]*+\])?{_STYLE})"
    r"|\[\^(?P<footnote>[^\[\]\s]++)\]:?|\$\[(?P<variable>[^\[\]]++)\]"
    rf"|(?P<link>\[(?:[^\[\]]|\[[^\[\]]*+\])*+\](?:{_ADDRESS}|\[[^\[\]]*+\])?)"
    r"|(?P<tag></?[a-zA-Z][\w-]*+(?:\s[^<>=]*+=[^<>]*+|\s*+)/?>)"
    r"|==(?=\S)(?P<highlight>[^=\n]++)(?<=\S)=="
    r"|(?P<icon>:(?:(?:df|ei|gi|fa[srb]?)_\w+|[A-Z][a-z]{1,2}(?:[A-Z0-9][a-z0-9]*+)++):)"
    r"|(?P<site_tag>\{\{[<%][^{}\n]*[>%]\}\}|\{%[^{}\n]*%\}|\{: ?[.#a-z][^{}\n]*+\})"
    rf"|(?P<note_tag>(?<!\S){_NOTE_TAG}(?: ++{_NOTE_TAG}){{0,20}}+ *+$)"
    r"|(?P<block_id> \^(?!\d{1,3}$)[\w-]+$)"
)
_PICTURE = re.compile(rf"!\[([^\[\]]*+)\](?:{_ADDRESS}|\[([^\[\]]*+)\])?{_STYLE}")
_LINK = re.compile(rf"\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\](?:{_ADDRESS}|\[([^\[\]]*+)\])?")
_LINK_TITLE = re.compile(r"""(?<!\s)\s++["'].*""", re.DOTALL)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_SIDE = re.compile(r"(?:float *: *|align=|wrap|#)(left|right)\b", re.IGNORECASE)
_WIDTH = re.compile(r"(?<![\w-])width *[:=] *(\d{1,4})(%?)")
_BREW_COLUMN_PIXELS = 325
_SPAN = re.compile(rf"\{{\{{({BREW_CLASSES})\s?((?:[^{{}}]|\{{[^{{}}]*+\}}(?!\}}[^}}]))*+)\}}\}}")
_STRAY_BRACES = re.compile(rf"""\{{\{{{BREW_CLASSES}|\}}\}}|(?<=[*)\]])\{{[^{{}}\s]*+\}}""")
_TERM = re.compile(r"(?m)^([^\n:]*+(?::(?!:)[^\n:]*+)*+)::[ \t]*")
_SUPERSCRIPT = re.compile(r"\^\^?([^\s^\[\]]++)\^\^?")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TAGS = {
    **dict.fromkeys(("b", "strong", "mark", "summary", "dt"), "**"),
    **dict.fromkeys(("i", "em", "cite", "figcaption"), "*"),
    **dict.fromkeys(("s", "del", "strike"), "~~"),
    **dict.fromkeys(("br", "hr", "p", "ul", "ol", "dl", "dd", "tr"), "<br>"),
    **dict.fromkeys(("u", "a", "span", "font", "sub", "sup", "small", "big", "code", "kbd"), ""),
    **dict.fromkeys(("abbr", "ins", "link", "li", "picture", "source", "wbr", "nobr"), ""),
    **dict.fromkeys(("div", "aside", "section", "article", "details", "center", "figure"), " "),
    **dict.fromkeys(("blockquote", "table", "thead", "tbody", "td", "th"), " "),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "**"),
}
_UNPRINTED = {"icon": "icons", "site_tag": "a web site's tags", "note_tag": "tags"}
_CONTENTS = re.compile(r"\A.*+\n *+(?=\{: ?toc\})")  # Jekyll puts its contents in place of the line
_FIELD = re.compile(r"(?m)^(\w[\w ]{0,30}):: ")  # of Obsidian's Dataview
_QUERY = re.compile(r"\$= ?dv\.|= ?(?:this|\[\[[^\]]*+\]\])\.")  # likewise
_LOOSE_EMPHASIS = re.compile(r"(?is)(<(b|strong|i|em)>)(\s*+)((?:\s*+[^<\s])*+)(\s*+)(</\2>)")
# As in **Bite: **Two
_LOOSE_LABEL = re.compile(r"(?<![^\s>])\*\*(\w[^*]{0,60}?)(?:\s|<br>)++\*\*(?=\w|$)")
_BRACKETS_IN_CAPTION = re.compile(r"(!\[[^\[\]]++)\[([^\[\]]*+)\]")
_OUTER_BREAKS = re.compile(r"^(?:\s|<br>)++|(?<![\s>])(?:\s|<br>)++$")
_LABEL = re.compile(r"\*\*|__|\w[\w ]{0,20}::? |\w{1,3}(?:[-–]\d+)? [-–] |\d+[-–]\d+ ")
_ENDS_SENTENCE = re.compile(r"""[.!?:…][*_"”')\]]*$""")
_LONGEST_CODE = 500
_OPTION = re.compile(r"left|right|cent(?:er|re)|wide|page|cover|banner|[wh]s?m\w*|[wh]tiny|\d+\S*")
_SHORT_LINE = 40
_WRAPPED_LINES = range(50, 125)  # letters


def link_target(text: str) -> str:
    """Gives the key of the table that `note#^id`, `a mood` or `finds: Goods` may roll on."""
    return name_key(re.split(r"[#^]", text.partition("|")[0].removesuffix("\\"))[-1])


@dataclass
class Inline:
    """One page's rewriting. `own` is the id of the table that holds a text, and None in prose."""

    path: Path
    dialect: Dialect
    is_ours: bool
    is_obsidian: bool  # so its line breaks count, and its tags do not print
    links: Links
    pictures: Pictures
    tables: Mapping[str, FoundTable] = field(default_factory=dict)  # by id
    secret_tables: Container[str] = ()
    units: Container[str] = ()
    headings: Container[str] = ()
    anchors: Mapping[str, str] = field(default_factory=dict)  # the heading that each HTML id marks
    _footnotes: dict[str, int] = field(default_factory=dict)

    def prose(self, text: str, place: Place) -> str:
        text = _CONTENTS.sub("", text)
        lines = [line.lstrip() for line in text.split("\n")]
        # Whoever indents some lines and not others is setting out notes, a line to each.
        indents = {len(line) - len(line.lstrip()) for line in text.split("\n")[1:]}
        is_outline = len(indents) > 1 and "<" not in text and "](" not in text
        ends = ["<br>" if is_outline or self._is_own_line(*it) else "\n" for it in pairwise(lines)]
        text = "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))
        return self.rewritten(text, place, None).replace("<br>\n", "<br>")

    def _is_own_line(self, line: str, following: str) -> bool:
        """Whether a line was ended on purpose, and not just wrapped."""
        if (
            line.endswith(("\\", "  ", "<br>"))
            or line.rfind("<") > line.rfind(">")
            or line.count("`") % 2
        ):
            return False
        is_ended = bool(_ENDS_SENTENCE.search(line))
        if following.startswith("•") or (self.dialect.is_brew and "::" in line + following):
            return True
        if _LABEL.match(following) and (_LABEL.match(line) or is_ended):
            return is_ended or len(line) not in _WRAPPED_LINES or following.startswith(line[:2])
        if re.fullmatch(r"\*\*[^*]+\*\*:?", line):
            return True
        is_wrapped = len(line) in _WRAPPED_LINES and not is_ended
        is_short = len(line) < _SHORT_LINE
        return (is_short or (self.is_obsidian and not is_wrapped)) and not following[:1].islower()

    def cell(self, text: str, place: Place, own: str) -> str:
        """A roll table's result is plain enough to be shown on the command line too."""
        return " ".join(
            html.unescape(self.rewritten(text, place, own).replace("<br>", " ")).split()
        )

    def plain(self, text: str, place: Place) -> str:
        """A title has no markup at all."""
        words = OUR_PICTURE.sub("", self.rewritten(text, place, None)).replace("<br>", " ")
        words = _MARKS.sub(lambda mark: mark[1] or "", _OUR_LINK.sub(r"\1", words))
        return " ".join(html.unescape(words).split())

    def rewritten(self, text: str, place: Place, own: str | None) -> str:
        if self.dialect.is_brew:
            text = self._without_spans(text, place)
        parts = (
            f"{SECRET_START}{self._passage(part.text, place, own)}{SECRET_END}"
            if part.is_secret
            else self._passage(part.text, place, own)
            for part in passages(text)
        )
        return _OUTER_BREAKS.sub("", "".join(parts))

    def _passage(self, text: str, place: Place, own: str | None) -> str:
        text = _BRACKETS_IN_CAPTION.sub(r"\1(\2)", _LOOSE_EMPHASIS.sub(r"\3\1\4\6\5", text))

        def replaced(found: re.Match[str]) -> str:
            at = place._replace(line=place.line + text.count("\n", 0, found.start()))
            name = next(name for name, words in found.groupdict().items() if words is not None)
            if name == "note_tag" and not self.is_obsidian:
                return found[0]
            return self._replacement(name, found[name], at, own, found[0])

        text = _outside_code(_LOOSE_LABEL, lambda found: f"**{found[1]}** ", text)
        if not self.is_ours:
            text = _outside_code(FIGURES_AS_MATHS, lambda found: found[1], text)
        text = without_echoes(text) if own is None else text
        text = _MARKUP.sub(replaced, text)
        if self.dialect.is_brew:
            text = _outside_code(_STRAY_BRACES, lambda found: "", text)
            text = _outside_code(_TERM, _term, text.replace("<br>", "<br>\n"))
            text = _outside_code(_SUPERSCRIPT, lambda found: found[1].translate(_RAISED), text)
        return _FIELD.sub(r"**\1:** ", text)

    def _without_spans(self, text: str, place: Place) -> str:
        def content(span: re.Match[str]) -> str:
            if furniture := FURNITURE.search(span[1].lower()):
                self.links.leave_out("page decorations", furniture[0], place)
            is_secret = "secret" in span[1].split(",")
            return "" if furniture else SECRET_START * is_secret + span[2] + SECRET_END * is_secret

        for _ in range(4):  # the innermost go first
            text = _outside_code(_SPAN, content, text)
        return text

    def _code(self, code: str, place: Place, own: str | None) -> str:
        if not self.is_ours and _QUERY.match(code.strip("`")):
            self.links.leave_out("Dataview's queries", code.strip("`"), place)
            return ""
        roller = ROLLER.fullmatch(code)
        return self._roller(roller[1], place, own) if roller else code

    def _replacement(self, name: str, words: str, place: Place, own: str | None, whole: str) -> str:
        match name:
            case "code":
                return self._code(words, place, own)
            case "wiki":
                return self._wiki(words, place, own)
            case "picture" | "linked_picture":
                return self._markdown_picture(words, place, own)
            case "link":
                return self._link(words, place, own)
            case "tag":
                return self._tag(words, place, own)
            case "footnote":
                number = self._footnotes.setdefault(words, len(self._footnotes) + 1)
                return str(number).translate(_RAISED)
            case "variable":
                return self.dialect.definitions.get(words.casefold(), whole)
            case "highlight":
                return f"**{self._passage(words, place, own).replace('**', '')}**"
            case "icon" | "site_tag" | "note_tag":
                self.links.leave_out(_UNPRINTED[name], words.strip(":"), place)
        return words if name == "escaped" else ""

    def _roller(self, formula: str, place: Place, own: str | None) -> str:
        """Dice Roller's button is a roll in a table's row, and elsewhere a cue for real dice."""
        roller = read_roller(formula)
        if not roller.table:
            if own is not None and roller.dice:
                return f"[[{roller.dice}]]"
            if not roller.dice and (own is not None or "[[" in formula):
                self.links.leave_out("rolls that only Dice Roller can make", roller.formula, place)
            return (own is None and roller.label) or f"`{roller.dice or roller.formula}`"
        table = self.tables.get(roller.table)
        is_elsewhere = not self._is_this_page(roller.note)
        if table is None or (is_elsewhere and roller.table == own):
            what = "rolls on other notes" if is_elsewhere else "rolls on blocks that are no tables"
            self.links.leave_out(what, roller.name, place, "they print as cues")
            return cue(roller.name if is_elsewhere else roller.table, roller.times, roller.column)
        if is_elsewhere:
            advice = "this page's table of the same id is rolled instead"
            self.links.leave_out("the notes that rolls name", roller.note, place, advice)
        columns = [name_key(it) for it in table.columns]
        has_column = not roller.column or name_key(roller.column) in columns
        if own is not None and has_column and roller.is_plain:
            return nested_roll(table.id, roller.times, roller.lookup, roller.column)
        if own is not None:
            self.links.leave_out("rolls that only Dice Roller can make", roller.formula, place)
        return self.cue(table.id, roller.times, roller.column)

    def cue(self, table: str, times: str, column: str) -> str:
        return self._about(table, cue(self.tables[table].title, times, column))

    def _is_this_page(self, note: str) -> bool:
        name = PurePosixPath(note).name.removesuffix(".md")
        return name_key(name) in ("", name_key(self.path.stem))

    def _about(self, table: str, words: str) -> str:
        return SECRET_START + words + SECRET_END if table in self.secret_tables else words

    def _wiki(self, link: str, place: Place, own: str | None) -> str:
        target, _, label = (part.strip(" \\") for part in link.strip("![]").partition("|"))
        if link.startswith("!") and _PICTURE_ENDING.search(target):
            options = read_picture_words(f"|{label}" if _is_options(label) else label)
            return self._picture(_styled(options, target), target, place, own)
        link = link.removeprefix("!")
        note, _, heading = target.partition("#")
        is_here = self._is_this_page(note)
        key = link_target(target)
        is_unit = name_key(target) in self.units
        if not label and (_is_roll(target) or (is_unit and (self.is_ours or own is not None))):
            return link
        is_bare = key == name_key(target) and not label
        if key in self.tables and key != own and (own is not None or is_bare):
            return f"[[{key}]]"
        table = ARTICLE.sub("", target).partition(":")[0]
        if name_key(table) in self.tables and name_key(table) != own and not label:
            return link
        if heading.startswith("^"):
            title = self.tables[key].title if key in self.tables else note or heading[1:]
            return label or self._about(key, title)
        if heading and is_here:
            return _heading_link(label or heading.rpartition("#")[2], heading)
        if self.is_ours and not label and not heading:
            return link
        # One slash may be part of a name, as in Enlarge/Reduce.
        words = label or heading.rpartition("#")[2] or re.sub(r"^.*/.*[^\W\d]/", "", note)
        if is_here and not heading:
            return words
        if is_unit or name_key(target) in self.headings:
            return _heading_link(words, target)
        self.links.leave_out("links to other notes", label or target, place, "their words print")
        return words

    def _link(self, link: str, place: Place, own: str | None) -> str:
        found = _LINK.fullmatch(link)
        assert found is not None
        label, address, reference = found.groups()
        if address is None:
            address = self.dialect.definitions.get((reference or label).casefold())
        if address is None:  # just words in brackets
            return f"[{self._passage(label, place, own)}]{link[len(label) + 2 :]}"
        label, address = self._passage(label, place, own), _bare_address(address)
        if re.match(r"(?i)https?://|mailto:", address):
            return f"[{label}]({quote(address, safe='%/:?#&=+@,;~!$*')})"
        file, _, heading = unquote(address).partition("#")
        key = link_target(heading)
        if heading.startswith("^") and own is not None and key in self.tables and key != own:
            return f"[[{key}]]"
        is_here = PurePosixPath(file).stem in ("", self.path.stem)
        is_page_number = self.dialect.is_brew and re.fullmatch(r"p\d+", heading)
        if heading and is_here and not is_page_number and not heading.startswith("^"):
            return _heading_link(label, self.anchors.get(heading, heading))
        return label

    def _tag(self, tag: str, place: Place, own: str | None) -> str:
        name = re.split(r"[\s/>]", tag.lstrip("</").lower())[0]
        if name == "img":
            given = {it[0].lower(): "".join(it[1:]) for it in _ATTRIBUTE.findall(tag)}
            style = " ".join(f"{key}={value}" for key, value in given.items() if key != "src")
            words = self._sized(read_picture_words(""), style)
            return self._picture(words, given.get("src", ""), place, own)
        if name == "li" and not tag.startswith("</"):
            return "<br>• "
        if name not in _TAGS and self.dialect.is_brew:
            self.links.leave_out("unknown tags", tag, place)
        return _TAGS.get(name, "" if self.dialect.is_brew else tag)

    def _markdown_picture(self, picture: str, place: Place, own: str | None) -> str:
        found = _PICTURE.fullmatch(picture)
        assert found is not None
        alt, address, reference, style = found.groups()
        if address is None:
            address = self.dialect.definitions.get((reference or alt).casefold())
        if address is None:
            return picture
        # The Homebrewery shows no captions, so those words were never meant to be read.
        words = read_picture_words(alt)
        words = words._replace(caption="") if self.dialect.is_brew and "|" not in alt else words
        words = self._sized(_styled(words, address), style or "")
        return self._picture(words, _bare_address(address), place, own)

    def _sized(self, words: PictureWords, style: str) -> PictureWords:
        words = _styled(words, style)
        if width := _WIDTH.search(style):
            pixels = int(width[1]) * 100 // _BREW_COLUMN_PIXELS if self.dialect.is_brew else None
            size = f"{pixels}%" if pixels and not width[2] else "".join(width.groups())
            words = words._replace(width=read_picture_words(f"|{size}").width)
        return words

    def _picture(self, words: PictureWords, address: str, place: Place, own: str | None) -> str:
        if own is not None:
            self.links.leave_out("pictures in roll tables", address, place)
            return "" if words.is_secret else words.caption
        path = self.pictures.find(address, place)
        return f"![{words}]({quote(path)})" if path else ""


def _outside_code(
    pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str
) -> str:
    def changed(found: re.Match[str]) -> str:
        line = text[max(found.start() - _LONGEST_CODE, 0) : found.end()].rpartition("\n")[2]
        is_code = line.count("`") % 2 or line.removesuffix(found[0]).count("`") % 2
        return found[0] if is_code else change(found)

    return pattern.sub(changed, text)


def _is_roll(text: str) -> bool:
    first = ARTICLE.sub("", text).partition(" ")[0]
    return is_dice(text) or (looks_like_roll(first) and ("/" in text or text.endswith(first)))


def _is_options(label: str) -> bool:
    """Themes for Obsidian take words such as `cover hsmall` where a caption would stand."""
    return all(map(_OPTION.fullmatch, label.partition("|")[0].split()))


def _styled(words: PictureWords, style: str) -> PictureWords:
    side = _SIDE.search(style)
    return read_picture_words(f"{words}|{side[1]}") if side and not words.position else words


def _bare_address(address: str) -> str:
    return _LINK_TITLE.sub("", address).strip("<> \n").replace("\n", "")


def _heading_link(label: str, heading: str) -> str:
    return f"[{label}](<#{re.sub(r'[<>|]', ' ', heading)}>)"


def _term(found: re.Match[str]) -> str:
    term = found[1].strip()
    return f"{term if not term or '*' in term else f'**{term}**'} "
