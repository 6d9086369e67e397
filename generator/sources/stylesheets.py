"""Reads a user's CSS file, and finds the other files that it names."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator import limits
from generator.problems import Place, Problems, error_at
from generator.sources.text import decode, read_bytes


def read_stylesheet(path: Path, problems: Problems) -> tuple[str, dict[str, Place]]:
    """The CSS with each address written `url("...")`, and where each address stands."""
    import tinycss2

    tokens = tinycss2.parse_component_value_list(decode(read_bytes(path), path), skip_comments=True)
    addresses: dict[str, Place] = {}
    for token in _walk(tokens, path, 0):
        place = Place(path, token.source_line)
        if token.type == "at-keyword" and token.lower_value in ("import", "font-face"):
            advice = "paste its rules here" if token.lower_value == "import" else "use `text_font`"
            problems.error(place, f"@{token.lower_value} is not read; {advice}")
        elif token.type == "error":
            problems.error(place, f"this is not CSS: {token.message}")
        elif (address := _address(token)) and not address.startswith("data:"):
            addresses.setdefault(address, place)
            if token.type == "url":
                token.representation = f'url("{address}")'
            else:
                token.name, token.arguments = (
                    "url",
                    [tinycss2.ast.LiteralToken(0, 0, f'"{address}"')],
                )
    return tinycss2.serialize(tokens), addresses


def _walk(tokens: Iterable[Any], path: Path, depth: int) -> Iterator[Any]:
    for token in tokens:
        if depth > limits.NESTING:
            raise error_at(Place(path, token.source_line), "this is nested too deep; flatten it")
        yield token
        inside = getattr(token, "content", None) or getattr(token, "arguments", [])
        yield from _walk(inside, path, depth + 1)


def _address(token: Any) -> str:
    if token.type == "function" and token.lower_name == "url":
        return "".join(part.value for part in token.arguments if part.type == "string")
    return token.value if token.type == "url" else ""
