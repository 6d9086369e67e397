"""Lays a document out again until its boxes hold their text and no page is nearly empty.

A template marks a box that must not overflow with the id `box-NAME`, ends its content with an
empty element `end-NAME`, and sets the content smaller as `fit(NAME, last_step)` grows from 0.
A template that flows ends with an element `document-end`.
"""

from typing import Any

from generator.render.job import Job
from generator.render.markup import fill
from generator.render.pdf import Layout
from generator.render.themes import TIGHTEST

_NEARLY_EMPTY = 0.4  # of the sheet's height, with its top margin


def fitted(template: str, job: Job, **options: Any) -> Layout:
    """`options` are WeasyPrint's."""
    layout = _with_boxes_fitted(template, job, 0, options)
    if _ends_nearly_empty(layout):
        for tightness in range(1, TIGHTEST + 1):
            tighter = _with_boxes_fitted(template, job, tightness, options)
            if len(tighter.pages) < len(layout.pages):
                layout = tighter
                break
    for name in layout.overflowing():
        job.warn(f"the text in {name} does not fit its box; shorten it, or use larger paper")
    return layout


def _with_boxes_fitted(template: str, job: Job, tightness: int, options: dict[str, Any]) -> Layout:
    steps: dict[str, int] = {}
    while True:
        layout = Layout(fill(template, job, steps, tightness), job, **options)
        smaller = {
            name: steps.get(name, 0) + 1
            for name in layout.overflowing()
            if steps.get(name, 0) < layout.filled.last_steps.get(name, 0)
        }
        if not smaller:
            return layout
        steps |= smaller


def _ends_nearly_empty(layout: Layout) -> bool:
    return any(
        page.anchors["document-end"][1] < page.height * _NEARLY_EMPTY
        for page in layout.pages[1:]
        if "document-end" in page.anchors
    )
