"""Turns repeated `style` attributes into classes, for WeasyPrint's eyes only.

It works a style out once for all elements that are alike, but never inside one with a `style` or
an `id`.
"""

import re
from collections import Counter

_STYLED = re.compile(r'(<\w+[^<>]*?) style="([\w #%+,./:;-]+)"([^<>]*>)')
_OUTRANKING = ":not(#none)"  # WeasyPrint ranks the attribute with an id

_TAG = re.compile(r"<(?:img|td) [^<>]*>")
_IDLE = {"alt": ' alt=""', "title": ' title="[^"]*"', "data-weekday": ' data-weekday="[^"]*"'}
_BROWSER_STYLES = re.compile(r'<style media="screen.*?</style>', re.DOTALL)


def with_shared_styles(html: str) -> str:
    head, end, body = html.partition("</head>")
    if "<svg" in body:  # a page's CSS does not reach into a drawing
        return html
    uses = Counter(style for _, style, _ in _STYLED.findall(body))
    repeated = [style for style, count in uses.items() if count > 1]
    classes = {style: f"shared-{number}" for number, style in enumerate(repeated)}

    def shared(found: re.Match[str]) -> str:
        tag, name = found[1] + found[3], classes.get(found[2])
        if name and ' class="' in tag:
            return tag.replace(' class="', f' class="{name} ', 1)
        return f'{found[1]} class="{name}"{found[3]}' if name and "class" not in tag else found[0]

    css = "".join(f".{name}{_OUTRANKING} {{ {style} }}\n" for style, name in classes.items())
    return f"{head}<style>\n{css}</style>{end}{_STYLED.sub(shared, body)}" if css else html


def without_idle_attributes(html: str) -> str:
    """Any that a stylesheet mentions stay."""
    head, end, body = html.partition("</head>")
    mentioned = re.findall(r"(?:\[|attr\()\s*([\w-]+)", _BROWSER_STYLES.sub("", head))
    idle = re.compile("|".join(found for name, found in _IDLE.items() if name not in mentioned))
    return head + end + _TAG.sub(lambda tag: idle.sub("", tag[0]), body)
