"""Sets CSS columns in WeasyPrint's place, with fewer trials.

WeasyPrint sets every page's columns twice. To even out the last ones it makes them a little deeper
and sets them again until all fits, which may take dozens of trials. Here a full page is set once,
and the last columns take a few trials, so they may be a line more or less even than WeasyPrint's.
Lengths are CSS pixels.
"""

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import Any, NamedTuple

from generator.render.marks import Mark
from generator.render.optimise import Shortcut
from generator.render.pango import weasyprint

_HAIR = 0.5
_EVEN_ENOUGH = 0.6  # times the type size
_FEW_LINES = 4  # likewise
_MOST_TRIALS = 8
_TOP = 57  # the usual top margin, which a cover lacks
_PICTURE = "picture"  # counted among the letters
_GENERATED = ("::before", "::after", "::marker")  # their words can change with the page


class QuickColumns(Shortcut):
    def apply(self, text: str) -> str | None:
        self._given: dict[Any, Counter[str]] = {}  # what each element with columns has to show
        self.stand_ins = {
            "layout.block.columns_layout": self._columns_layout,
            "layout.block.float_layout": _float_layout,
        }
        return text

    def _columns_layout(
        self, usual: Callable[..., Any], context: Any, box: Any, *arguments: Any
    ) -> Any:
        if not _is_plain(context, box):
            return usual(context, box, *arguments)
        if box.element not in self._given:
            self._given[box.element] = _letters(box)
        return _set_columns(context, box, *arguments)

    def check_layout(self, pages: list[Any], marks: list[Mark]) -> bool:
        """Fails unless every letter and picture is in a column once, above the page's foot."""
        shown: dict[Any, Counter[str]] = {element: Counter() for element in self._given}
        for page in pages if shown else ():
            area = page._page_box
            for box in area.descendants(placeholders=True):
                if box.is_column and box.element in shown:
                    shown[box.element] += _letters(box, area.content_box_y() + area.height)
        return shown == self._given


def _float_layout(
    usual: Callable[..., Any], context: Any, box: Any, *arguments: Any, **options: Any
) -> Any:
    """Keeps a float whole in columns, where the rest of a broken one would be lost."""
    if not context.in_column:
        return usual(context, box, *arguments, **options)
    whole, _ = usual(context, box, *arguments[:-1], -inf, **options)
    tallest = min(context.style_for.initial_page_sizes["area"][1], context.page_bottom - _TOP)
    if whole.margin_height() > tallest and _letters(box).keys() - {_PICTURE}:
        box.style = box.style.copy()  # no column can hold it, so it stops floating
        box.style.update(float="none", width="auto", break_inside="auto")
        context.has_new_blocks = True
    return whole, None


def _letters(box: Any, above: float = inf) -> Counter[str]:
    """Counts what is in a box, but for the hyphens and tables' headers that layout may add."""
    sorts = weasyprint().formatting_structure.boxes
    texts, pictures, waiting = [], 0, [box]
    while waiting:
        box = waiting.pop()
        if box.element_tag.endswith(_GENERATED) or getattr(box, "position_y", 0) > above:
            continue
        if isinstance(box, sorts.TextBox):
            texts.append(box.text)
        elif hasattr(box, "replacement"):
            pictures += 1
        elif not (getattr(box, "is_header", False) or getattr(box, "is_footer", False)):
            waiting += box.children
    return Counter(filter(str.isalnum, "".join(texts))) + Counter({_PICTURE: pictures})


class _Columns(NamedTuple):
    boxes: list[Any]  # empty if they must all start on the next page
    resume_at: Any  # where the next page takes up the content, or None if it is all here
    next_page: Any
    absolute_boxes: list[Any]
    fixed_boxes: list[Any]
    broken_floats: dict[Any, Any]

    @property
    def depths(self) -> list[float]:
        return [box.margin_height() for box in self.boxes]


def _set_columns(context: Any, box: Any, *arguments: Any) -> Any:
    """Takes and gives what WeasyPrint's `columns_layout` does."""
    bottom_space, resume_at, parent, page_is_empty, absolute, fixed, margins, *styles = arguments
    setter = _Setter(context, box, bottom_space, resume_at, parent, margins, styles)
    context.in_column = context.has_new_blocks = True
    while context.has_new_blocks:
        context.has_new_blocks = False  # until `_float_layout` makes one of a float
        columns = setter.set(setter.room, page_is_empty)
    if columns.resume_at is None and setter.count > 1 and box.style["column_fill"] == "balance":
        columns = _evened(setter, columns.depths, page_is_empty)
    context.in_column, context.broken_out_of_flow = False, columns.broken_floats
    if not columns.boxes:
        return None, (0, None), {"break": "any", "page": None}, [], False
    absolute += columns.absolute_boxes
    fixed += columns.fixed_boxes
    deepest = max(columns.depths)
    for column in columns.boxes:
        column.height = deepest
    setter.box.children, setter.box.height = columns.boxes, min(deepest, setter.room)
    return setter.box, columns.resume_at, columns.next_page, [], False


def _is_plain(context: Any, box: Any) -> bool:
    style = box.style
    return bool(
        box.children
        and (style["height"], style["direction"], style["position"]) == ("auto", "ltr", "static")
        and not box.min_height
        and not (context.footnotes or context.current_page_footnotes)
        and not any(child.style["column_span"] == "all" for child in box.children)
    )


class _Setter:
    """Sets what is left of one box's content in the columns of one page, as often as asked."""

    def __init__(
        self,
        context: Any,
        box: Any,
        bottom_space: float,
        resume_at: Any,
        parent: Any,
        margins: list[float],
        first_styles: list[Any],
    ) -> None:
        from weasyprint.layout.block import block_level_width, collapse_margin
        from weasyprint.layout.percent import percentage

        self._context, self._parent, self._first_styles = context, parent, first_styles
        self._content, self._start, self._bottom_space = box.children, resume_at, bottom_space
        self._broken_floats = context.broken_out_of_flow
        self.box = box = box.copy_with_children(())
        box.position_y += collapse_margin(margins)
        block_level_width(box, parent)
        self.room: float = context.page_bottom - bottom_space - box.content_box_y()
        style = box.style
        gap = style["column_gap"]
        self._gap = style["font_size"] if gap == "normal" else percentage(gap, style, box.width)
        counts = [] if style["column_count"] == "auto" else [style["column_count"]]
        if style["column_width"] != "auto":
            counts.append(int((box.width + self._gap) // (style["column_width"] + self._gap)))
        self.count: int = max(min(counts), 1)
        self._width = max(box.width - (self.count - 1) * self._gap, 0) / self.count

    def set(self, depth: float, must_fill: bool) -> _Columns:
        """Sets the columns to `depth`, but lets the last one have all the room.

        With `must_fill`, each takes something, even if it has to break what should stay whole.
        """
        from weasyprint.layout.block import block_box_layout
        from weasyprint.layout.column import _create_column_box

        found = _Columns([], self._start, None, [], [], dict(self._broken_floats))
        self._context.broken_out_of_flow = found.broken_floats
        for index in range(self.count):
            column = _create_column_box(
                self.box, self._parent, self._content, self._width, self.box.content_box_y()
            )
            column.position_x += index * (self._width + self._gap)
            space = self._bottom_space + (self.room - depth) * (index < self.count - 1)
            column, resume_at, next_page, *_ = block_box_layout(
                *(self._context, column, space, found.resume_at, self._parent, must_fill),
                *(found.absolute_boxes, found.fixed_boxes, None, *self._first_styles, False, None),
            )
            if column is None:
                return _Columns([], {0: None}, None, [], [], self._broken_floats)
            found.boxes.append(column)
            found = found._replace(resume_at=resume_at, next_page=next_page)
            if resume_at is None:
                break
        return found


def _evened(setter: _Setter, filled: list[float], page_is_empty: bool) -> _Columns:
    """Gives the shallowest columns that hold what those of the depths `filled` did."""
    em = setter.box.style["font_size"]
    enough, deepest = setter.room, max(filled)
    depth = too_shallow = sum(filled) / setter.count
    for _ in range(_MOST_TRIALS):
        trial = setter.set(depth, must_fill=False)
        if trial.resume_at is None and max(trial.depths) <= deepest + _HAIR:
            deepest = max(trial.depths)
            enough = min(max(depth, deepest + _HAIR), setter.room)
        if deepest > depth:
            too_shallow = depth
        gap = deepest - too_shallow
        if gap <= _EVEN_ENOUGH * em:
            break
        depth = too_shallow + (gap - _HAIR if gap < _FEW_LINES * em else gap / setter.count)
    # No trial can be kept, since each moves the pictures of those before it.
    columns = setter.set(enough, page_is_empty)
    return columns if columns.resume_at is None else setter.set(setter.room, page_is_empty)
