"""Turns repeated `style` attributes into classes.

WeasyPrint works a style out once for all elements that are alike, but never inside one that has a
`style` or an `id`.
"""

import re
from collections import Counter

from generator.render.optimise import Shortcut

_STYLED = re.compile(r'(<\w+[^<>]*?) style="([\w #%+,./:;-]+)"([^<>]*>)')
_OUTRANKING = ":not(#none)"  # an id lets the class beat other rules, as the attribute did
_STYLE_ELEMENT = re.compile(r"<style[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_SELECTOR = re.compile(r"(?:\A|(?<=[{};]))([^{};]*+)\{")
# A selector with an id may rank between the two, and one may test for either attribute.
_TELLS_THEM_APART = re.compile(r"#|\[\s*(?:style|class)\b", re.IGNORECASE)


class SharedStyles(Shortcut):
    """Its result is plain HTML and CSS, so all that can go wrong is checked beforehand."""

    def apply(self, text: str) -> str | None:
        head, end, body = text.partition("</head>")
        # A page's CSS does not reach into a drawing.
        if "<svg" in body or (self.job.has_own_styles and _could_tell(text)):
            return None
        uses = Counter(style for _, style, _ in _STYLED.findall(body))
        repeated = [style for style, count in uses.items() if count > 1]
        classes = {style: f"shared-{number}" for number, style in enumerate(repeated)}

        def shared(found: re.Match[str]) -> str:
            tag, name = found[1] + found[3], classes.get(found[2])
            if name and ' class="' in tag:
                return tag.replace(' class="', f' class="{name} ', 1)
            if name and "class" not in tag:
                return f'{found[1]} class="{name}"{found[3]}'
            return found[0]

        css = "".join(f".{name}{_OUTRANKING} {{ {style} }}\n" for style, name in classes.items())
        return f"{head}<style>\n{css}</style>{end}{_STYLED.sub(shared, body)}" if css else None


def _could_tell(text: str) -> bool:
    """Whether any rule on the page might treat a class otherwise than the attribute."""
    sheets = _STYLE_ELEMENT.findall(text)
    return any(_TELLS_THEM_APART.search(rule) for css in sheets for rule in _SELECTOR.findall(css))
