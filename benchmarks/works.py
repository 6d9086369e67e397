"""Each function times one sort of work in an empty folder, and gives rows of results."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from shutil import rmtree
from typing import NamedTuple

from benchmarks import printers, sources
from benchmarks.timing import Command, Cost, largest_process, medians, timed


class Row(NamedTuple):
    work: str
    ours: Cost
    other: str
    theirs: Cost


def _build(folder: Path, text: str, formats: str = "pdf", ending: str = ".yaml") -> Cost:
    source = folder / f"source{ending}"
    source.write_text(text, encoding="utf-8")
    return timed(printers.dicepress("build", source, "-o", folder / "out", "--format", formats))


def _cold(folder: Path, text: str, ending: str = ".yaml") -> Callable[[], Cost]:
    return _with_no_cache(folder, lambda: _build(folder, text, ending=ending))


def _with_no_cache(folder: Path, build: Callable[[], Cost]) -> Callable[[], Cost]:
    def trial() -> Cost:
        rmtree(folder / "out", ignore_errors=True)
        return build()

    return trial


def _side_by_side(
    kind: str, text: str, folder: Path, runs: int, **after_ours: Callable[[], Cost]
) -> dict[str, Cost]:
    """Where we print a players' copy too, so does every other program."""
    _build(folder, text, "pdf,html,json")
    pages = sorted((folder / "out").rename(folder / "given").glob("*.html"))
    trials = {
        "ours": _cold(folder, text),
        **after_ours,
        "Chromium": lambda: timed(*map(printers.chromium, pages)),
        "Typst": lambda: timed(*(printers.typst(kind, p.with_suffix(".json")) for p in pages)),
    }
    costs = medians(trials, runs)
    costs["WeasyPrint"] = timed(*map(printers.weasyprint, pages))  # once, as it takes so long
    return costs


def _rows(work: str, costs: dict[str, Cost]) -> Iterator[Row]:
    for other in ("Chromium", "WeasyPrint", "Typst"):
        yield Row(work, costs["ours"], other, costs[other])


def copies(folder: Path, runs: int) -> Iterator[Row]:
    costs = _side_by_side("cards", sources.deck(60, copies=18), folder, runs)
    yield from _rows("1,080 cards of 60 designs", costs)


def cards(folder: Path, runs: int) -> Iterator[Row]:
    edits = (sources.deck(1080, edited=300 * run % 1080) for run in range(1, runs + 1))
    costs = _side_by_side(
        "cards", sources.deck(1080), folder, runs, edit=lambda: _build(folder, next(edits))
    )
    yield from _rows("1,080 different cards", costs)
    yield Row("The same, after editing one", costs["edit"], "the cold build", costs["ours"])


def layouts(folder: Path, runs: int) -> Iterator[Row]:
    plain = sources.deck(540)
    corners = "{top-left: points, bottom-left: atk, bottom-right: def}"
    laid_out = f"{plain}layouts: {{default: {{corners: {corners}}}}}\n"
    costs = medians({"with": _cold(folder, laid_out), "without": _cold(folder, plain)}, runs)
    yield Row("540 cards with a layout", costs["with"], "the same without", costs["without"])


def weather(folder: Path, runs: int) -> Iterator[Row]:
    costs = _side_by_side("weather", sources.weather(years=10), folder, runs)
    yield from _rows("120 months of weather, both copies", costs)


def kit(folder: Path, runs: int) -> Iterator[Row]:
    demo = printers.dicepress("demo", "-o", folder / "out")
    cold = _with_no_cache(folder, lambda: timed(demo))
    costs = medians({"cold": cold, "again": lambda: timed(demo)}, runs)
    yield Row("The kit, nothing changed", costs["again"], "the cold build", costs["cold"])


def first_kit(folder: Path, runs: int) -> Iterator[Row]:
    """Needs this project's git history, and installs the first release in `folder`."""
    old = printers.first_release(folder)
    arguments: Command = ["build", folder / "first" / "data" / "kit", "-o", folder / "out"]
    trials = {
        "ours": _with_no_cache(folder, lambda: timed(printers.dicepress(*arguments))),
        "first": _with_no_cache(folder, lambda: timed([old, *arguments])),
    }
    costs = medians(trials, runs)
    yield Row("The first release's 26 examples", costs["ours"], "that release", costs["first"])


def reference(folder: Path, runs: int) -> Iterator[Row]:
    text = (Path(__file__).parent.parent / "data/kit/rules-reference.yaml").read_text("utf-8")
    _build(folder, text, "html")
    page = (folder / "out" / "source.html").rename(folder / "given.html")
    trials = {"ours": _cold(folder, text), "Chromium": lambda: timed(printers.chromium(page))}
    costs = medians(trials, runs + 2)
    yield Row("The rules reference", costs["ours"], "Chromium", costs["Chromium"])


def book(folder: Path, runs: int) -> Iterator[Row]:
    rooms = (5 + 47 * run % 110 for run in range(2 * runs))
    edits = (sources.book(10, edited=room) for room in rooms)

    def previewed() -> Cost:
        with ProcessPoolExecutor(1) as elsewhere:
            return elsewhere.submit(_preview, folder, sources.book(10), next(edits)).result()

    trials = {
        "cold": _cold(folder, sources.book(10), ".md"),
        "edit": lambda: _build(folder, next(edits), ending=".md"),
        "preview": previewed,
    }
    costs = medians(trials, runs)
    yield Row(
        "A book of 120 rooms, after editing one", costs["edit"], "the cold build", costs["cold"]
    )
    yield Row("The same edit in the preview", costs["preview"], "the cold build", costs["cold"])


def _preview(folder: Path, before: str, after: str) -> Cost:
    """Times a running preview from a save until it has the picture of a page."""
    from generator.preview.builds import View, open_previews

    source = folder / "previewed.md"
    with open_previews(source, None, None) as previews:
        for text in (before, after):
            source.write_text(text, encoding="utf-8")
            start = time.perf_counter()
            view = View(previews.sources()[source.name], None, None, None, players=False)
            previews.picture(previews.preview(view), 12)
        seconds = time.perf_counter() - start
    return Cost(seconds, largest_process())


def army(folder: Path, runs: int) -> Iterator[Row]:
    def trial(points: int) -> Callable[[], Cost]:
        (folder / f"{points}.ros").write_text(sources.army(points), encoding="utf-8")
        return _cold(folder, f"kind: roster\nunits: {points}.ros\ncards: true\n")

    costs = medians({"large": trial(2000), "small": trial(200)}, runs)
    work = "An imported army of 2,000 points, with its cards"
    yield Row(work, costs["large"], "200 points", costs["small"])


def small(folder: Path, runs: int) -> Iterator[Row]:
    trials = {
        "import": lambda: timed([sys.executable, "-c", "import weasyprint"]),
        "one": _cold(folder, sources.deck(9)),
        "two": _cold(folder, sources.deck(18)),
        "party": _cold(folder, sources.party(6)),
    }
    costs = medians(trials, runs + 2)
    yield Row("One sheet of cards", costs["one"], "importing WeasyPrint", costs["import"])
    yield Row("A party of six", costs["party"], "two sheets of cards", costs["two"])


def contents(folder: Path, runs: int) -> Iterator[Row]:
    trials = {
        "with": _cold(folder, sources.handout(60, contents=True)),
        "without": _cold(folder, sources.handout(60, contents=False)),
    }
    costs = medians(trials, runs)
    work = "A long handout with a contents list"
    yield Row(work, costs["with"], "the same without", costs["without"])


def photos(folder: Path, runs: int) -> Iterator[Row]:
    # Made elsewhere, since a process's peak memory starts at that of the one that began it.
    with ProcessPoolExecutor(1) as elsewhere:
        deck = elsewhere.submit(sources.photo_deck, 30, folder).result()
    trials = {"symbols": _cold(folder, sources.deck(30)), "photos": _cold(folder, deck)}
    costs = medians(trials, runs)
    megabytes = (folder / "out" / "source.pdf").stat().st_size / 1e6  # the photos were built last
    work = f"30 photos on cards, a PDF of {megabytes:.1f} MB"
    yield Row(work, costs["photos"], "30 cards with symbols", costs["symbols"])


def tenfold(folder: Path, runs: int) -> Iterator[Row]:
    for work, tenth, large, usual, ending in (
        ("10,800 different cards", "1,080", sources.deck(10_800), sources.deck(1080), ".yaml"),
        ("1,200 months of weather", "120", sources.weather(100), sources.weather(10), ".yaml"),
        ("A book of 1,200 rooms", "120", sources.book(100), sources.book(10), ".md"),
    ):
        trials = {"large": _cold(folder, large, ending), "usual": _cold(folder, usual, ending)}
        costs = medians(trials, 1)
        yield Row(work, costs["large"], tenth, costs["usual"])
    (folder / "own.css").write_text(sources.COUNTING_CSS, encoding="utf-8")
    styled = sources.book(100).replace("---\n", "---\nkind: handout\nstyle: {css: own.css}\n", 1)
    counted = _cold(folder, styled, ".md")()
    yield Row("That book, with CSS that counts", counted, "the same without", costs["large"])


WORKS = {
    work.__name__: work
    for work in (
        *(small, reference, book, contents, copies, cards, layouts, photos, army, weather),
        *(first_kit, kit, tenfold),
    )
}
