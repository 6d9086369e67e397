"""Rewrites HTML as our Markdown, and records what had to be left out."""

import html
import re

from generator.problems import Place, Problems
from generator.sources.hidden_text import rewrite_passages, without_comments
from generator.sources.importers.html_text import with_emphasis
from generator.sources.importers.trees import left_out
from generator.sources.text import tidied

_TAG = re.compile(
    r"</?(p|br|hr|div|li|[ou]l|h[1-6]|t[rdh]|table|tbody|thead|section|blockquote"
    r"|b|strong|i|em|u|a|span|font|su[bp]|small|code|img)(?:\s[^<>]*+)?/?>",
    re.IGNORECASE,
)
_IN_LINE = {"b", "strong", "i", "em", "u", "a", "span", "font", "sub", "sup", "small", "code"}
_PAIR = re.compile(r"(?is)<(b|strong|i|em)(?:\s[^<>]*+)?>((?:(?!</?\1\b).)*+)</\1>")


class Links:
    """Rewrites texts, and records the links and pictures that had to be left out."""

    def __init__(self) -> None:
        self.omitted: dict[tuple[str, str], dict[str, Place]] = {}

    def leave_out(self, what: str, name: str, place: Place, advice: str = "") -> None:
        self.omitted.setdefault((what, advice), {}).setdefault(name, place)

    def report(self, problems: Problems) -> None:
        for (what, advice), places in self.omitted.items():
            left_out(what, places, min(places.values()), problems, advice)

    def without_html(self, text: str, place: Place) -> str:
        """Turns HTML into Markdown. Only the tags of a secret passage stay."""
        return rewrite_passages(without_comments(text), lambda part: self._as_markdown(part, place))

    def _as_markdown(self, text: str, place: Place) -> str:
        def replaced(tag: re.Match[str]) -> str:
            name = tag[1].lower()
            if name == "img":
                address = re.search(r"src=[\"']?([^\"'>]+)", tag[0])
                self.leave_out("pictures", address[1] if address else "img", place)
            if name == "li" and not tag[0].startswith("</"):
                return " • "
            return "" if name in _IN_LINE else " "

        def emphasised(pair: re.Match[str]) -> str:
            inside = _TAG.sub(replaced, _PAIR.sub(emphasised, pair[2])).replace("&nbsp;", " ")
            return with_emphasis(inside, pair[1])

        text = _TAG.sub(replaced, _PAIR.sub(emphasised, text))
        return " ".join(tidied(html.unescape(text)).split())
