"""Remembers where each text broke, and how tall a line of each style is.

WeasyPrint asks Pango afresh every time: three times for a table's cell, once more for each trial
of a column, and again for the same words elsewhere. Some of the remembered answers are checked.
"""

from collections.abc import Callable
from copy import copy
from functools import cache
from operator import itemgetter
from typing import Any

from generator.render.marks import Mark
from generator.render.optimise import Shortcut

# All that WeasyPrint's `split_first_line` and `strut` read of a style.
STYLE_KEYS = (
    *("direction", "font_family", "font_feature_settings", "font_kerning", "font_size"),
    *("font_language_override", "font_stretch", "font_style", "font_variant_alternates"),
    *("font_variant_caps", "font_variant_east_asian", "font_variant_ligatures"),
    *("font_variant_numeric", "font_variant_position", "font_variation_settings", "font_weight"),
    *("hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone", "hyphens", "lang"),
    *("letter_spacing", "line_height", "overflow_wrap", "tab_size", "text_decoration_line"),
    *("white_space", "word_break", "word_spacing"),
)
_values_of = itemgetter(*STYLE_KEYS)
_MOST_LINES = 20_000  # about 15 MB
_CHECK_EVERY = 50
_ROUNDING = 0.01  # CSS pixels


class RememberedLines(Shortcut):
    def apply(self, text: str) -> str | None:
        memory = line_memory()
        self.stand_ins = {
            "layout.inline.split_first_line": memory.split_first_line,
            "layout.preferred.split_first_line": memory.split_first_line,
            "layout.inline.strut": memory.strut,
        }
        return text if memory.is_sound else None

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        return line_memory().is_sound


class _LineMemory:
    """Its methods stand in for WeasyPrint's functions. It serves one set of fonts at a time."""

    def __init__(self) -> None:
        self.is_sound = True
        self._fonts: Any = None
        self._styles: dict[str, object] = {}
        self._struts: dict[object, Any] = {}
        self._lines: dict[tuple[Any, ...], Any] = {}
        self._uses = 0

    def _token(self, style: Any) -> object:
        """Gives what all styles that set text alike have in common."""
        try:
            return style.line_token
        except AttributeError:
            if style.font_config is not self._fonts or len(self._lines) > _MOST_LINES:
                self._fonts, self._styles, self._struts, self._lines = style.font_config, {}, {}, {}
            style.line_token = self._styles.setdefault(repr(_values_of(style)), object())
            return style.line_token

    def strut(self, usual: Callable[[Any], Any], style: Any) -> Any:
        token = self._token(style)
        if token not in self._struts:
            self._struts[token] = usual(style)
        return self._struts[token]

    def split_first_line(
        self, usual: Callable[..., Any], text: str, style: Any, *arguments: Any, **options: Any
    ) -> Any:
        _, width, *more = arguments
        whole = (text, self._token(style), more[0])
        key = (*whole, width, *more, *options.items())
        line = self._lines.get(key)
        # Text that once fitted on a line fits in any line that is as wide as it.
        if not line and (unbroken := self._lines.get(whole)):
            line = unbroken if width is None or unbroken[3] < width - _ROUNDING else None
        self._uses += bool(line)
        if not line or self._uses % _CHECK_EVERY == 0:
            fresh = usual(text, style, *arguments, **options)
            self.is_sound &= not line or (line[0].text, *line[1:]) == (fresh[0].text, *fresh[1:])
            line = self._lines[key] = fresh
            if fresh[2] is None and fresh[0].text == text:
                self._lines[whole] = fresh
        layout = copy(line[0])  # drawing changes it
        layout.max_width = width
        return layout, *line[1:]


@cache
def line_memory() -> _LineMemory:
    return _LineMemory()
