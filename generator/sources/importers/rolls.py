"""Tells rolls and dice from other text. What they come to is for the rules to say."""

import re

DASH = "[-‐‑‒–—―−]"
_NUMBER = rf"{DASH}?\d{{1,9}}(?:\.0+)?"
_SPAN = (
    rf"(?:[<>]=? ?|[≤≥] ?)?{_NUMBER}"
    rf"(?: ?(?:{DASH}{{1,2}}|to|\.\.) ?{_NUMBER}| ?\+|{DASH}(?= |$)"
    r"| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under))?"
)
ROLLS = rf"{_SPAN}(?:, ?{_SPAN}){{0,99}}"
_ROLLS = re.compile(rf"{ROLLS}\.?", re.IGNORECASE)

_POOL = r"(?:\d+ ?[x×*] ?)?\d*d(?:\d+|%)(?: ?(?:k|d|keep |drop )(?:highest|lowest|h|l) ?\d*)?"
_TERM = rf"{_POOL}(?: ?[x×*] ?\d+)?"
_DICE = rf"{_TERM}(?: ?(?:\+|{DASH}) ?(?:{_TERM}|\d+))*"
_ONLY_DICE = re.compile(_DICE, re.IGNORECASE)
_DICE_IN_TEXT = re.compile(rf"(?<!\w){_DICE}(?!\w)", re.IGNORECASE)
_ROLL_WORDS = re.compile(r"(?:\b(?:rolls?|rolled|die|dice|range|on|a|score|total)\b|\W)+", re.I)
_LONGEST_HEADING = 200

_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"
_WRITTEN_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}\.?(?:[-./ ]+\d+)?|{_MONTH}[-./ ]+\d+(?:, \d+)?", re.IGNORECASE
)
_NUMBERED_DATE = re.compile(r"\d{1,4}([-./])\d\d?\1\d{1,4}(?:[ T][\d:]+)?")
DATE_ADVICE = (
    "a spreadsheet turns a range such as 1-4 into one; "
    "format the column as text and type the range again"
)


def bare(cell: str) -> str:
    """A cell without its emphasis, or the marks that keep a spreadsheet from making it a date."""
    return " ".join(cell.replace("**", "").split()).strip("*_`'\"= ")


def is_rolls(cell: str) -> bool:
    return len(cell) < _LONGEST_HEADING and bool(_ROLLS.fullmatch(bare(cell)))


def is_date(cell: str) -> bool:
    return bool(_WRITTEN_DATE.fullmatch(cell) or _NUMBERED_DATE.fullmatch(cell))


def is_dice(text: str) -> bool:
    return len(text) < _LONGEST_HEADING and bool(_ONLY_DICE.fullmatch(text))


def split_die(heading: str) -> tuple[str, str]:
    """`Weather (2d6)` as its die and the words that remain."""
    found = _DICE_IN_TEXT.search(heading) if len(heading) < _LONGEST_HEADING else None
    if not found:
        return "", heading
    before = re.sub(r"(?i)[(\[]?\s*(?:\broll|\bdice:)?\s*$", "", heading[: found.start()])
    after = heading[found.end() :].lstrip(")]")
    die = re.sub(r"(?<!\d)d00\b", "d100", found[0].lower())
    return die, " ".join(f"{before} {after}".split()).strip(" :,-–—`")


def heads_rolls(cell: str) -> bool:
    """Whether a heading, such as `d20`, `Roll` or `dice: 2d6`, says that rolls stand under it."""
    if not cell or len(cell) >= _LONGEST_HEADING:
        return False
    die, words = split_die(bare(cell))
    if die:
        return words.lower() in ("", "result") or bool(_ROLL_WORDS.fullmatch(words))
    return bool(_ROLL_WORDS.fullmatch(words) and re.search("(?i)roll|dic?e|range", words))
