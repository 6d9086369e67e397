"""Decides how closely each sheet is set, and whether the rules of play fit on it.

A sheet starts at the first setting that should hold it, and moves on to the next while it
overflows. Lengths are in millimetres.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal, NamedTuple

from generator.kinds.characters.layout import SheetSizes, feature_entries
from generator.plain_data import Data

Fit = Callable[[str, int], int]  # a template's `fit`
Spacing = Literal["roomy", "close", "runs-on"]


class Setting(NamedTuple):
    """One way to set a sheet's main column."""

    spacing: Spacing
    spare: int  # 1 if each part ends in a line to write on
    rules: Literal["full", "brief", "none"]


WITH_RULES = [
    Setting("roomy", 1, "full"),
    Setting("roomy", 0, "full"),
    Setting("close", 0, "full"),
]
_WITHOUT_RULES = [
    Setting("roomy", 1, "brief"),
    Setting("roomy", 0, "brief"),
    Setting("close", 0, "brief"),
    Setting("close", 0, "none"),
    Setting("runs-on", 1, "brief"),
]

# The sizes of a sheet's parts, where the small text is of the usual size.
_LETTER, _TEXT_LINE = 1.33, 4.05  # the width of a letter of that text, and the height of its line
_ROOMY_TEXT = 1.22  # how many times larger a roomy sheet's Features are
_RULES_LETTERS = {"full": 1550, "brief": 380, "none": 50}
_SPELLBURN_LETTERS, _MAGIC_LETTERS = 300, 1100
_ROOMY_FRAME, _CLOSE_FRAME, _NARROW_FRAME = 122, 105, 81  # the name, the scores and the headings
_PET_HEADING = 12
_HOW_SHARE = 0.5  # of the column's width, for an attack's notes
_MOST_LINES_BESIDE = 2
_TOME_HEADINGS = 56  # the height of all on a tome's page but its rules and spells
_SPELL_GAP = 3


def _likely_height(who: Data | None, setting: Setting, sizes: SheetSizes) -> float:
    """Estimates the height of a main column. Laying out a hopeless one would only cost time."""

    def text(letters: int, scale: float = 1, share: float = 1) -> float:
        scale *= sizes.letter
        return ceil(letters * _LETTER * scale / (sizes.main * share)) * _TEXT_LINE * scale

    is_roomy = setting.spacing == "roomy" and not sizes.narrow
    frame = _NARROW_FRAME if sizes.narrow else _ROOMY_FRAME if is_roomy else _CLOSE_FRAME
    height = frame * (1 + sizes.letter) / 2  # about half of the frame is text
    height += text(_RULES_LETTERS[setting.rules]) + 3 * setting.spare * sizes.line
    pets = len(who["pets"]) if who else 1
    if pets or (setting.spare and setting.rules != "full"):
        height += _PET_HEADING + max(pets, 1) * sizes.line
    if not who:
        return height + (5 if sizes.narrow else 6 + setting.spare) * sizes.line
    paragraphs = [f"{who['background']} {who['background_text']}", who["notes"], *who["injuries"]]
    for entry in feature_entries(who):
        paragraphs += [f"{each['name']} {each['text']}" for each in (entry.feature, *entry.gifts)]
        paragraphs.append(", ".join(entry.fields))
    height += sum(text(len(each), _ROOMY_TEXT if is_roomy else 1) for each in paragraphs)
    for attack in who["attacks"]:
        letters = len("; ".join(attack["notes"]))
        if has_notes_below(attack, sizes):
            height += sizes.line + text(letters)
        else:
            height += max(text(letters, share=_HOW_SHARE), sizes.line)
    return height


def has_notes_below(attack: Data, sizes: SheetSizes) -> bool:
    """Whether an attack's notes are too long to stand beside its dice."""
    letters_to_a_line = sizes.main * _HOW_SHARE / (_LETTER * sizes.letter)
    return len("; ".join(attack["notes"])) > _MOST_LINES_BESIDE * letters_to_a_line


def is_cramped(sizes: SheetSizes) -> bool:
    """Whether the paper is so small, or the text so large, that no sheet has room for the rules."""
    return sizes.narrow or sizes.letter > 1


def main_setting(
    who: Data | None, number: int, sizes: SheetSizes, room_height: float, fit: Fit
) -> Setting:
    """Gives the setting that a sheet's main column has reached."""
    *fitted, runs_on = _WITHOUT_RULES if is_cramped(sizes) else WITH_RULES + _WITHOUT_RULES
    likely = [each for each in fitted if _likely_height(who, each, sizes) <= room_height]
    settings = [*(likely or fitted[-1:]), runs_on]
    last = len(settings) - 1
    # A user's copy of the sheet's template may count more steps for the same box.
    return settings[min(fit(f"main-{number}", last), last)]


class Leaf(NamedTuple):
    """A page, or half of one. Rules that several share belong to nobody, and have the number 0."""

    kind: Literal["sheet", "tome", "rules"]
    who: Data | None
    number: int
    with_magic: bool = False  # whether the rules include those that a tome has no room for


def _is_mystic(who: Data | None) -> bool:
    """Whether the game's rules of casting apply; a user's own caster may follow others."""
    return bool(who and who["tome"] and any(each["name"] == "Mystic" for each in who["features"]))


def leaves_by_page(
    characters: Sequence[Data],
    blank: int,
    half_size: bool,
    sizes: SheetSizes,
    room_height: float,
    fit: Fit,
) -> list[list[Leaf]]:
    """Lists the leaves on each page. A tome follows its owner, and blank sheets come last.

    The rules follow any sheet that has no room for them. Small sheets are chosen to save paper,
    so they share one leaf of rules at the end.
    """
    leaves = []
    for number, who in enumerate([*characters, *[None] * blank], start=1):
        leaves.append(Leaf("sheet", who, number))
        if not sizes.narrow and main_setting(who, number, sizes, room_height, fit).rules != "full":
            leaves.append(Leaf("rules", who, number, is_cramped(sizes) and _is_mystic(who)))
        if who and who["tome"]:
            leaves.append(Leaf("tome", who, number))
    if leaves and sizes.narrow:
        leaves.append(Leaf("rules", None, 0, any(map(_is_mystic, characters))))
    return on_pages(leaves, half_size)


def on_pages(leaves: list[Leaf], half_size: bool) -> list[list[Leaf]]:
    step = 2 if half_size else 1
    return [leaves[first : first + step] for first in range(0, len(leaves), step)]


class TomeSetting(NamedTuple):
    spacing: Spacing
    effect_lines: int  # the lines to write a spell's effect on
    blank_spells: int  # enough to fill a page, which drops those that do not fit
    has_higher_circles: bool  # if so, the player chooses the circle of an unwritten spell


def tome_setting(
    who: Data, number: int, sizes: SheetSizes, room_height: float, fit: Fit
) -> TomeSetting:
    """Gives the setting that a tome has reached. An effect gets two lines if there is room."""
    casting = [each["text"] for each in who["features"] if "spells" in each["grants"]]
    letters = sum(map(len, set(casting)))
    if _is_mystic(who):
        letters += _SPELLBURN_LETTERS + (0 if is_cramped(sizes) else _MAGIC_LETTERS)
    rules = letters * _LETTER * _TEXT_LINE * sizes.letter**2 / sizes.width
    spells = len(who["tome"]["cantrips"]) + len(who["tome"]["spells"])
    height = rules + _TOME_HEADINGS * sizes.letter + spells * (3 * sizes.line + _SPELL_GAP)
    settings: list[tuple[Spacing, int]] = [
        ("roomy", 2 if height < room_height else 1),
        ("close", 1),
        ("runs-on", 2),
    ]
    spacing, lines = settings[fit(f"tome-{number}", len(settings) - 1)]
    return TomeSetting(spacing, lines, sizes.lines_to_a_page // (1 + lines), len(casting) > 1)
