"""Finds the pictures that a Markdown text names, so that they are checked with the source."""

from urllib.parse import unquote

from generator.documents.context import Context
from generator.problems import Place


def markdown_pictures(text: str, place: Place, context: Context) -> dict[str, str]:
    """Each picture's address in the text, with the name by which a template asks for it."""
    if "![" not in text:
        return {}
    from markdown_it import MarkdownIt

    # Several lines of text start on the line after their key.
    first_line = place.line + ("\n" in text)
    found = {}
    for block in MarkdownIt("js-default").parse(text):
        line = first_line + (block.map[0] if block.map else 0)
        for token in block.children or []:
            if token.type == "image":
                address = str(token.attrs["src"])
                if name := context.picture(unquote(address), Place(place.file, line)):
                    found[address] = name
    return found
