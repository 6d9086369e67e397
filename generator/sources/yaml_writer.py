"""Writes nodes as tidy YAML, which reads back as the same nodes."""

import json
import re

from generator.sources.nodes import Mapping, Scalar, Sequence

_WIDTH = 100
_PLAIN = re.compile(r"(?:[^\s\-?:,\[\]{}#&*!|>'\"%@`~“„‘–—−‑•<]|-\d)[^\n\t]*")
_NOT_PLAIN = re.compile(r":(?:\s|$)|\s#|\s$|^null$")
_NOT_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")


def yaml_text(source: Mapping) -> str:
    lines: list[str] = []
    for entry in source.entries:
        block = _block(Mapping([entry], source.place), 0)
        lines += ["", *block, ""] if len(block) > 1 else block
    return re.sub(r"\n\n\n(?=\S)", "\n\n", "\n".join(lines)).strip() + "\n"


def _block(node: Mapping | Sequence, indent: int) -> list[str]:
    margin = " " * indent
    if isinstance(node, Mapping):
        pairs = [(f"{margin}{_scalar(key.text)}:", value) for key, value in node.entries]
    else:
        pairs = [(f"{margin}-", item) for item in node.items]
    lines = []
    for lead, value in pairs:
        if isinstance(value, Scalar):
            lines += _text(lead, value.text, indent + 2)
        elif (short := _one_line(value)) and len(lead) + len(short) < _WIDTH:
            lines.append(f"{lead} {short}")
        elif isinstance(node, Sequence):
            first, *rest = _block(value, indent + 2)
            lines += [f"{lead} {first.lstrip()}", *rest]
        else:
            lines += [lead, *_block(value, indent + 2)]
    return lines


def _text(lead: str, text: str, indent: int) -> list[str]:
    if "\n" not in text:
        return [f"{lead} {_scalar(text)}"]
    return [
        f"{lead} |",
        *(" " * indent + line if line else "" for line in text.strip().split("\n")),
    ]


def _one_line(node: Mapping | Sequence) -> str:
    """Writes a list or mapping of single values on one line, or gives "" if it needs a block.

    A table's rows stay a block, since they are easier to edit one under another.
    """
    values = node.items if isinstance(node, Sequence) else [entry.value for entry in node.entries]
    texts = [_scalar(value.text, bracketed=True) for value in values if isinstance(value, Scalar)]
    if len(texts) < len(values):
        return ""
    if isinstance(node, Sequence):
        return f"[{', '.join(texts)}]"
    keys = [_scalar(entry.key.text, bracketed=True) for entry in node.entries]
    if len(keys) == 1 or any(not key[0].isalpha() for key in keys):
        return ""
    return "{" + ", ".join(f"{key}: {text}" for key, text in zip(keys, texts, strict=True)) + "}"


def _scalar(text: str, bracketed: bool = False) -> str:
    is_plain = _PLAIN.fullmatch(text) and not _NOT_PLAIN.search(text)
    if is_plain and not (bracketed and (_NOT_IN_BRACKETS.search(text) or re.search("[“„‘]", text))):
        return text
    return json.dumps(text, ensure_ascii=False)
