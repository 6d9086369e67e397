"""Lays very long HTML out a stretch at a time, so that memory does not grow with its pages.

A user's CSS may count, choose pages, or point to other ones. So each stretch is told what
WeasyPrint would have known by then, and all are laid out again until what they point to stays put.
Each starts with a lead page that carries the page counters and the running heads, and is dropped.
"""

import gc
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from types import SimpleNamespace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator.render.html import Html
from generator.render.job import Job
from generator.render.layout import Layout
from generator.render.pango import weasyprint
from generator.render.stretches import PLACE, Stretches, stretches_of

Counters = dict[str, list[int]]  # each with its values, from the outermost element inwards

_MOST_ROUNDS = 8  # as many as WeasyPrint takes to settle its page numbers
_TEXT_PARTS = ("content", "text", "before", "after", "first-letter")
_LEAD_STYLE = "break-after: page !important; display: block !important; page: lead !important"
_LEAD_CSS = "@page lead {{ counter-increment: none !important; counter-reset: {} !important }}"


class _Handover(NamedTuple):
    """How things stand at the end of a stretch."""

    pages: int
    page_counters: Counters
    counters: Counters
    strings: dict[str, Any]
    running_elements: dict[str, Any]


@dataclass(frozen=True)
class _Target:
    """What CSS can ask about an element that a link points to. It stands in for its box."""

    cached_counter_values: Counters
    page_counters: Counters
    texts: dict[str, str]

    def extract_text(self, part: str) -> str:
        return self.texts[part]


@dataclass
class _Whole:
    """What a round over all the stretches has shown."""

    pages: int = 0
    targets: dict[str, _Target] = field(default_factory=dict)
    # Those of `position: fixed`, which every page repeats, for each stretch.
    fixed_boxes: list[list[Any]] = field(default_factory=list, compare=False)


class _LeadPageShared(Exception):
    """A user's CSS has put some of the document on a lead page, where it would be lost."""


def layout_of_any_length(html: Html, job: Job, **options: Any) -> Layout:
    if stretches := stretches_of(html.text):
        with suppress(_LeadPageShared):
            return _LongLayout(html, stretches, job, **options)
    return Layout(html, job, **options)


class _LongLayout(Layout):
    """Its pages are empty, but have their links and bookmarks. Their print is kept as PDFs."""

    def __init__(self, html: Html, stretches: Stretches, job: Job, **options: Any) -> None:
        self._stretches = stretches
        super().__init__(html, job, **options)

    def _lay_out(self) -> None:
        known = _Whole()
        for _ in range(_MOST_ROUNDS):
            found = self._lay_out_round(known)
            if found == known:
                break
            known = found

    def _lay_out_round(self, known: _Whole) -> _Whole:
        job = replace(self._job, notices=[])
        found, before = _Whole(), _Handover(0, {"page": [0]}, {}, {}, {})
        pages: list[Any] = []
        self._prints: list[bytes] = []
        self._families: set[str] = set()
        self._notices = job.notices
        for number, text in enumerate(self._stretches):
            html = replace(self.html, text=text, families=[])
            stretch = _Stretch(html, job, number, before, known, self._options)
            if stretch.better_end is not None:
                self._stretches.end_latest_before(stretch.better_end)
            found.targets = stretch.targets | found.targets
            found.fixed_boxes.append(stretch.fixed_boxes)
            before = stretch.handover
            pages += [_emptied(page) for page in stretch.pages][: before.pages - len(pages)]
            if known.pages:  # the first round only finds the stretches' ends, and the numbers
                self._prints.append(stretch.print_alone())
                self._families |= stretch.printed_families()
            if not number:
                self.document = stretch.document.copy([])
            del stretch
            gc.collect()
        self.document.pages, found.pages = pages, len(pages)
        return found

    def printed_families(self) -> set[str]:
        return self._families

    def pdf(self) -> bytes:
        from generator.render.pdf_files import with_print_of

        self._job.notices.extend(self._notices)
        return with_print_of(super().pdf(), self._prints)


def _emptied(page: Any) -> Any:
    """Gives a page without its boxes, which hold on to the whole of their stretch."""
    links = [
        (sort, to, area, box if sort == "attachment" else SimpleNamespace())
        for sort, to, area, box in page.links
    ]
    kept = {key: it for key, it in vars(page).items() if key != "_page_box"}
    return SimpleNamespace(**kept | {"links": links, "paint": lambda stream, scale: None})


class _Stretch(Layout):
    MAY_FINISH_THE_PDF = False  # boxes go from one stretch to another, so none may be a stand-in

    def __init__(
        self,
        html: Html,
        job: Job,
        number: int,
        before: _Handover,
        known: _Whole,
        options: dict[str, Any],
    ) -> None:
        self._number, self._before, self._known = number, before, known
        css = _LEAD_CSS.format(" ".join(_as_css(before.page_counters)))
        super().__init__(html.with_css(css), job, **options)

    def print_alone(self) -> bytes:
        """Gives a PDF of what the pages show, without their links, bookmarks or fields."""
        for page in self.pages:
            page.links, page.bookmarks, page.forms = [], [], {}
        return self.pdf()

    def _render(self, html: Any, fonts: Any) -> Any:
        """These are the steps of WeasyPrint's `Document._render`, with ours between them."""
        steps = weasyprint().document
        options = weasyprint().DEFAULT_OPTIONS | self._options
        styles, root = steps.CounterStyle(), html.etree_element
        root.insert(1, Element("lead-page", style=_LEAD_STYLE))
        context = steps.Document._build_layout_context(html, fonts, styles, {}, options)
        self._carry_counters(root, context.style_for)
        self._carry_targets(context.target_collector.target_lookup_items)
        box = steps.build_formatting_structure(
            *(root, context.style_for, context.get_image_from_uri, html.base_url),
            *(context.target_collector, styles, context.footnotes),
        )
        cut = [it for it in box.descendants() if _ends_a_cut_element(it)]
        pages = self._pages(html, box, context)
        kept, self.better_end = _last_clean_break(pages)
        self.handover = _Handover(
            self._before.pages + kept,
            _without_total(context.page_maker[kept + 1][3][1]),
            cut[0].cached_counter_values if cut else {},
            *map(_last_values, (context.string_set, context.running_elements)),
        )
        self.fixed_boxes = [it for page in pages[:kept] for it in page.fixed_boxes]
        self.targets = dict(_targets_in(context.target_collector.target_lookup_items))
        metadata = steps.DocumentMetadata(**steps.get_html_metadata(html))
        return steps.Document(
            [*map(steps.Page, pages)], metadata, html.url_fetcher, fonts, {}, None
        )

    def _carry_counters(self, root: Element, style_for: Any) -> None:
        style_for(root)["counter_set"] += (("pages", self._known.pages),)
        for innermost in root.findall(".//*[@data-goes-on]")[-1:]:
            values = tuple((name, it[-1]) for name, it in self._before.counters.items())
            style_for(innermost)["counter_set"] = values

    def _carry_targets(self, items: dict[str, Any]) -> None:
        for name, target in self._known.targets.items():
            if name not in items:
                items[name] = weasyprint().css.targets.TargetLookupItem("up-to-date")
                items[name].target_box = target
            # WeasyPrint lays a page out again unless this is as it finds it, with no total yet.
            items[name].cached_page_counter_values = target.page_counters | {"pages": [0]}

    def _pages(self, html: Any, box: Any, context: Any) -> list[Any]:
        before, known = self._before, self._known
        box.style["break_before"] = "right" if before.pages % 2 else "left"
        matches = context.style_for._page_type_match
        context.style_for._page_type_match = lambda selector, page: matches(
            selector, page._replace(index=page.index - 1 + before.pages)
        )
        # It lays every page out before it gives the first, and then adds their margins one by one.
        rounds = _MOST_ROUNDS if known.pages else 1
        pages = weasyprint().document.layout_document(html, box, context, rounds)
        lead = next(pages)
        if any(it.element_tag == "body" for it in lead.children[0].descendants()):
            raise _LeadPageShared
        others = known.fixed_boxes[: self._number] + known.fixed_boxes[self._number + 1 :]
        lead.fixed_boxes = [it for boxes in others for it in boxes]
        for store, values in (
            (context.string_set, before.strings),
            (context.running_elements, before.running_elements),
        ):
            for name, value in values.items():
                store[name][1] = [value]
        for *_, state, _ in context.page_maker:
            state[1]["pages"] = [known.pages]
        return [*pages]


def _last_clean_break(pages: list[Any]) -> tuple[int, int | None]:
    """Finds the last page that starts with a new block, for a cut there leaves no gap.

    Gives how many pages come before it, and the block's place. With none, it gives all the pages.
    """
    found: tuple[int, int | None] = len(pages), None
    seen = set()
    for number, page in enumerate(pages):
        is_at_top = number >= len(pages) / 2
        for box in _boxes_but_for_headers(page.children[0]):
            if (place := box.element.get(PLACE)) and place not in seen:
                seen.add(place)
                if is_at_top:
                    found, is_at_top = (number, int(place)), False
            is_at_top &= not (hasattr(box, "text") or hasattr(box, "replacement"))
    return found


def _boxes_but_for_headers(box: Any) -> Iterator[Any]:
    if not getattr(box, "is_header", False):
        yield box
        for child in box.children:
            yield from _boxes_but_for_headers(child)


def _without_total(counters: Counters) -> Counters:
    """WeasyPrint's count of `pages` is only that of one stretch."""
    return {name: values for name, values in counters.items() if name != "pages"}


def _as_css(counters: Counters) -> Iterator[str]:
    from tinycss2 import serialize_identifier

    return (f"{serialize_identifier(name)} {values[-1]}" for name, values in counters.items())


def _ends_a_cut_element(box: Any) -> bool:
    return bool(box.element_tag.endswith("::after") and "data-is-cut" in box.element.attrib)


def _last_values(store: dict[str, dict[int, list[Any]]]) -> dict[str, Any]:
    """WeasyPrint keeps each running head's values by the numbers of their pages."""
    return {name: it for name, by in store.items() for page in sorted(by) for it in by[page]}


def _targets_in(items: dict[str, Any]) -> Iterator[tuple[str, _Target]]:
    for name, item in items.items():
        if (box := item.target_box) and not isinstance(box, _Target):
            pages = _without_total(item.cached_page_counter_values)
            texts = {part: box.extract_text(part) for part in _TEXT_PARTS}
            yield name, _Target(box.cached_counter_values, pages, texts)
