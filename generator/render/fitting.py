"""Lays a template out until it fits its pages.

WeasyPrint drops overflowing text in silence, so `fitted_layout` lays a document out again until
its boxes hold their text and no page is nearly empty. A template marks a box that must not
overflow with the id `box-NAME`, ends its content with an empty element `end-NAME`, and sets the
content smaller as `fit(NAME, last_step)` grows from 0. A template that flows ends with an element
`document-end`. A piece of one ends with `chapter-end`, and keeps its type size but may set its
lines closer, if `fit("chapter-end", 1)` is 1.
"""

from typing import Any

from generator.render.html import fill_template
from generator.render.job import Job
from generator.render.layout import Layout
from generator.render.long_layout import layout_of_any_length
from generator.render.themes import TIGHTEST

_NEARLY_EMPTY = 0.4  # of the sheet's height, with its top margin
_TOP_MARGIN, _GAIN_ON_A_PAGE = 0.06, 0.05  # likewise; the second is from setting lines closer
_FEW_PAGES = 6  # in a longer document, a page must be half as full to be worth saving


def fitted_layout(template: str, job: Job, css: str = "", **options: Any) -> Layout:
    """Fills a template and lays it out, again if it does not fit.

    `css` comes after every other stylesheet, and `options` are WeasyPrint's.
    """
    layout = _with_boxes_fitted(template, job, css, 0, options)
    for tightness in range(1, TIGHTEST + 1):
        # A long document can lose a whole page, and still end on a nearly empty one.
        share = _NEARLY_EMPTY if len(layout.pages) <= _FEW_PAGES else _NEARLY_EMPTY / 2
        if not _ends_above(layout, "document-end", share):
            break
        tighter = _with_boxes_fitted(template, job, css, tightness, options)
        if len(tighter.pages) < len(layout.pages):
            layout = tighter
    gain = min(_GAIN_ON_A_PAGE * (len(layout.pages) - 1), _NEARLY_EMPTY / 2)
    if _ends_above(layout, "chapter-end", _TOP_MARGIN + gain):
        closer = _with_boxes_fitted(template, job, css, 0, options, "chapter-end")
        layout = closer if len(closer.pages) < len(layout.pages) else layout
    for name in layout.overflowing():
        job.warn(f"the text in {name} does not fit its box; shorten it, or use larger paper")
    return layout


def _with_boxes_fitted(
    template: str, job: Job, css: str, tightness: int, options: dict[str, Any], *stepped: str
) -> Layout:
    steps = dict.fromkeys(stepped, 1)
    while True:
        html = fill_template(template, job, steps, tightness)
        layout = layout_of_any_length(html.with_css(css) if css else html, job, **options)
        smaller = {
            name: steps.get(name, 0) + 1
            for name in layout.overflowing()
            if steps.get(name, 0) < layout.html.last_steps.get(name, 0)
        }
        if not smaller:
            return layout
        steps |= smaller


def _ends_above(layout: Layout, end: str, share: float) -> bool:
    pages = (page for page in layout.pages[1:] if end in page.anchors)
    return any(page.anchors[end][1] < page.height * share for page in pages)
