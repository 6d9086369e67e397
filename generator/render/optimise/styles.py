"""Turns repeated `style` attributes into classes.

WeasyPrint works a style out once for all elements that are alike, but never inside one that has a
`style` or an `id`.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import Any

from generator.render.marks import Mark
from generator.render.optimise import Shortcut
from generator.render.pango import weasyprint

_STYLED = re.compile(r'(<\w+[^<>]*?) style="([\w #%+,./:;-]+)"([^<>]*>)')
_OUTRANKING = ":not(#none)"  # an id lets the class beat other rules, as the attribute did
_OUR_RANK, _IMPORTANT = (1, 1, 0), 4  # WeasyPrint's specificity, and its precedence
_STYLE_ELEMENT = re.compile(r"<style[^>]*>(.*?)</style>", re.DOTALL | re.IGNORECASE)
_SELECTOR = re.compile(r"(?:\A|(?<=[{};]))([^{};]*+)\{")
# A selector with an id may rank between the two, and one may test for either attribute.
_TELLS_THEM_APART = re.compile(r"#|\[\s*(?:style|class)\b", re.IGNORECASE)


class SharedStyles(Shortcut):
    def apply(self, text: str) -> str | None:
        head, end, body = text.partition("</head>")
        # A page's CSS does not reach into a drawing.
        if "<svg" in body or (self.job.has_own_styles and _could_tell(text)):
            return None
        uses = Counter(style for _, style, _ in _STYLED.findall(body))
        repeated = [style for style, count in uses.items() if count > 1]
        classes = {style: f"shared-{number}" for number, style in enumerate(repeated)}
        self._styles = {name: style for style, name in classes.items()}

        def shared(found: re.Match[str]) -> str:
            tag, name = found[1] + found[3], classes.get(found[2])
            if name and ' class="' in tag:
                return tag.replace(' class="', f' class="{name} ', 1)
            if name and "class" not in tag:
                return f'{found[1]} class="{name}"{found[3]}'
            return found[0]

        css = "".join(f".{name}{_OUTRANKING} {{ {style} }}\n" for style, name in classes.items())
        return f"{head}<style>\n{css}</style>{end}{_STYLED.sub(shared, body)}" if css else None

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        """Fails unless a class has set each property that its attribute would have set."""
        boxes = (box for page in pages for box in page._page_box.descendants(placeholders=True))
        for box in {id(box.style): box for box in boxes}.values():
            # The boxes of text and of `::before` name the element too, but have other styles.
            cascade = getattr(box.style, "cascaded", None)
            if cascade is None or box.element is None or box.element_tag != box.element.tag:
                continue
            style = self._styles.get(box.element.get("class", "").partition(" ")[0], "")
            if not all(_is_ours(cascade.get(name)) for name in _properties(style)):
                return False
        return True


@lru_cache(maxsize=256)
def _properties(style: str) -> list[str]:
    from tinycss2 import parse_blocks_contents

    declarations = weasyprint().css.preprocess_declarations("", parse_blocks_contents(style))
    return [name for name, _, _ in declarations]


def _is_ours(winner: Any) -> bool:
    """`!important` would have beaten the attribute too."""
    precedence, _, rank = winner[1] if winner else (0, 0, None)
    return bool(rank == _OUR_RANK or precedence >= _IMPORTANT)


def _could_tell(text: str) -> bool:
    """Whether any rule on the page might treat a class otherwise than the attribute."""
    sheets = _STYLE_ELEMENT.findall(text)
    return any(_TELLS_THEM_APART.search(rule) for css in sheets for rule in _SELECTOR.findall(css))
