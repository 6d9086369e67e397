"""Rewrites other tools' markup in a row's text as our Markdown and inline rolls."""

import html
import re
from collections.abc import Container

from generator.names import name_key
from generator.problems import Place, Problems
from generator.sources.hidden_text import rewrite_passages, without_comments
from generator.sources.importers.tables import is_dice
from generator.sources.importers.trees import left_out
from generator.sources.text import tidied

_TAG = re.compile(
    r"</?(p|br|hr|div|li|[ou]l|h[1-6]|t[rdh]|table|tbody|thead|section|blockquote"
    r"|b|strong|i|em|u|a|span|font|su[bp]|small|code|img)(?:\s[^<>]*+)?/?>",
    re.IGNORECASE,
)
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_IN_LINE = {"u", "a", "span", "font", "sub", "sup", "small", "code"}
_LOOSE_BOLD = re.compile(r"\*\*( ?)([^*]*?)( ?)\*\*")
_FOUNDRY_LINK = re.compile(r"[@&]\w{1,20}\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_FOUNDRY_ROLL = re.compile(r"\[\[(/\w+ )?((?:[^\[\]]|\[[^\[\]]*+\])++)\]\](?:\{([^{}]*+)\})?")
_OBSIDIAN_ROLL = re.compile(r"`dice[-+\w]*: ?([^`]++)`")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]++)(?:\|([^\[\]]*+))?\]\]")
_PICTURE = re.compile(r"!\[([^\[\]]*+)\](?:\(([^()]*+)\)|\[[^\[\]]*+\])?")
_PAGE_LINK = re.compile(r"\[([^\[\]]++)\]\((?!https?://)[^()]*+\)")
_CHANCE = re.compile(r"\d+-in-\d+")


class Links:
    """Rewrites texts, and records the links and pictures that had to be left out."""

    def __init__(self, tables: Container[str]) -> None:
        self.tables = tables  # the ids of those in the same file
        self.omitted: dict[str, dict[str, Place]] = {}

    def leave_out(self, what: str, name: str, place: Place) -> None:
        self.omitted.setdefault(what, {}).setdefault(name, place)

    def report(self, problems: Problems) -> None:
        for what, places in self.omitted.items():
            left_out(what, places, min(places.values()), problems)

    def roll_or_label(self, target: str, label: str, place: Place, own: str | None) -> str:
        """Returns a roll on `target` if the file has that table, and otherwise the link's words."""
        if own is not None and name_key(target) in self.tables and name_key(target) != own:
            return f"[[{name_key(target)}]]"
        self.leave_out("the targets of links", label or target, place)
        return label or target

    def without_html(self, text: str, place: Place) -> str:
        """Turns HTML into Markdown. Only the tags of a secret passage stay."""
        return rewrite_passages(without_comments(text), lambda part: self._as_markdown(part, place))

    def _as_markdown(self, text: str, place: Place) -> str:
        def replaced(tag: re.Match[str]) -> str:
            name = tag[1].lower()
            if name == "img":
                address = re.search(r"src=[\"']?([^\"'>]+)", tag[0])
                self.leave_out("pictures", address[1] if address else "img", place)
            return _EMPHASIS.get(name, "" if name in _IN_LINE else " ")

        text = " ".join(tidied(html.unescape(_TAG.sub(replaced, text))).split())
        return _LOOSE_BOLD.sub(lambda bold: f"{bold[1]}**{bold[2]}**{bold[3]}", text).strip()

    def from_foundry(self, text: str, place: Place, own: str | None) -> str:
        def roll(found: re.Match[str]) -> str:
            command, body, label = found[1] or "", found[2], found[3] or ""
            formula = re.sub(r"\[[^\[\]]*+\]", "", body.partition("#")[0]).strip()
            if is_dice(formula) and own is not None:
                same = not label or label.replace(" ", "").startswith(formula.replace(" ", ""))
                return f"[[{formula}]]{label[len(formula) :] if same else ' ' + label}"
            if not is_dice(formula):
                self.leave_out("the effects of commands", command + body, place)
            return label or formula

        text = _FOUNDRY_ROLL.sub(roll, self.without_html(text, place))
        return _FOUNDRY_LINK.sub(
            lambda link: self.roll_or_label(link[1], link[2], place, own), text
        )

    def from_markdown(self, text: str, place: Place, own: str | None) -> str:
        """Rewrites Obsidian's links and rolls.

        `own` is the id of the table that holds the text. It is None in prose, where nothing rolls.
        """

        def link(found: re.Match[str]) -> str:
            target = found[2].strip().removesuffix("\\")
            if found[1]:
                self.leave_out("pictures", target, place)
                return ""
            if is_dice(target) or _CHANCE.fullmatch(target):
                return target if own is None else found[0]
            table, colon, column = target.partition(":")
            if own is not None and colon and name_key(table) in self.tables:
                return f"[[{table}:{column}]]"
            return self.roll_or_label(re.split(r"[#^]", target)[-1], found[3] or "", place, own)

        def picture(found: re.Match[str]) -> str:
            self.leave_out("pictures", found[2] or found[1], place)
            return found[1]

        def roll(found: re.Match[str]) -> str:
            return found[1] if "[[" in found[1] else f"[[{found[1].partition('|')[0].strip()}]]"

        text = _WIKI_LINK.sub(link, _OBSIDIAN_ROLL.sub(roll, text))
        return _PAGE_LINK.sub(r"\1", _PICTURE.sub(picture, text))
