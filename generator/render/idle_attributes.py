"""Drops attributes that only a browser reads, since WeasyPrint is slow to parse each one."""

import re

_TAG = re.compile(r"<(?:img|td) [^<>]*>")
_IDLE = {"alt": ' alt=""', "title": ' title="[^"]*"', "data-weekday": ' data-weekday="[^"]*"'}
_BROWSER_STYLES = re.compile(r'<style media="screen.*?</style>', re.DOTALL)


def without_idle_attributes(html: str) -> str:
    """Any that a stylesheet mentions stay."""
    head, end, body = html.partition("</head>")
    mentioned = re.findall(r"(?:\[|attr\()\s*([\w-]+)", _BROWSER_STYLES.sub("", head))
    idle = re.compile("|".join(found for name, found in _IDLE.items() if name not in mentioned))
    return head + end + _TAG.sub(lambda tag: idle.sub("", tag[0]), body)
