"""The sources that are timed, as YAML text."""

import re
from itertools import islice, product
from pathlib import Path
from random import Random

from PIL import Image

_SORTS = "Marsh Iron Grey Hedge Salt Ember Moon Bog Tin Storm Ash Thorn".split()  # noqa: SIM905
_TRADES = "Archer Rider Witch Pikeman Scout Knight Sapper Piper Warden".split()  # noqa: SIM905
_SYMBOLS = "🐍🐸🏹🐎🔥🌙"
_ABILITIES = [
    ("Slither", "Pays no extra speed for difficult terrain."),
    ("Mire", "In place of an attack, turn one space within range into difficult terrain."),
    ("Brace", "If it has not moved this turn, add 1 to its defence until its next turn begins."),
    ("Rally", "Once in a battle, a friend within 2 spaces may move again."),
]
_FLAVOURS = ["Smells worse than the eel.", "Was here before the water.", "Paid by the yard."]


def deck(designs: int, copies: int = 1, edited: int | None = None) -> str:
    """Every card has an emblem, four stats, a cost, flavour and up to two abilities."""
    lines = ["kind: cards", "title: The Great Muster", "units:"]
    names = islice(product(range(1, designs + 1), _SORTS, _TRADES), designs)
    for number, (company, sort, trade) in enumerate(names):
        flavour = "Has second thoughts." if number == edited else _FLAVOURS[number % 7 % 3]
        lines += [
            f"  - name: {sort} {trade} {company}",
            f"    count: {copies}",
            f"    symbol: {_SYMBOLS[number % len(_SYMBOLS)]}",
            f"    flavour: {flavour}",
            f"    atk: {1 + number % 5}",
            f"    def: {1 + number // 5 % 4}",
            f"    rng: {1 + number // 20 % 6}",
            f"    spd: {1 + number % 7 % 4}",
            "    abilities:",
        ]
        for name, text in (_ABILITIES * 2)[number % 4 :][: number % 3]:
            lines.append(f'      - {{name: {name}, cost: 1, text: "{text}"}}')
    return "\n".join(lines) + "\n"


def weather(years: int) -> str:
    return (
        "kind: weather\ntitle: The Long Years\nseed: 7\n"
        f"start: 1 January 2001\nend: 31 December {2000 + years}\n"
    )


def party(members: int) -> str:
    return f"kind: characters\ntitle: The Company\nseed: 7\nroll: {members}\n"


def handout(sections: int, contents: bool) -> str:
    """Two columns of titled prose, with a roll table after every fourth section."""
    lines = ["kind: handout", "title: The Gazetteer", f"contents: {str(contents).lower()}"]
    lines += ["columns: 2", f"tables: [{{id: trades, rows: [{', '.join(_TRADES[:6])}]}}]"]
    lines.append("sections:")
    sentences = [text for _, text in _ABILITIES] + _FLAVOURS
    for number, (sort, trade) in enumerate(islice(product(_SORTS, _TRADES), sections)):
        text = " ".join((sentences * 4)[number % 7 :][: 8 + number % 13])
        lines.append(f'  - {{title: The {sort} {trade}, text: "{text}"}}')
        if number % 4 == 3:
            lines.append("  - table: trades")
    return "\n".join(lines) + "\n"


def book(chapters: int, edited: int | None = None) -> str:
    """Markdown with twelve rooms to a chapter, each with a link. The `edited` one is longer."""
    known = " ".join([text for _, text in _ABILITIES] + _FLAVOURS).lower()
    vocabulary, random = [*re.findall(r"[a-z]+", known), "underground", "lamplighter"], Random(1)
    names = [f"{sort} {trade}" for sort, trade in product(_SORTS, _TRADES)]
    rooms = [f"{at + 1}. The {names[at * 7 % len(names)]}" for at in range(12 * chapters)]
    blocks = ["---\ncolumns: 2\ncover: true\n---", "# The Long Stair"]
    for at, room in enumerate(rooms):
        # No sentence comes twice, since dicepress would remember where its lines break.
        picks = (random.choices(vocabulary, k=random.randint(6, 16)) for _ in range(22))
        words = [f"{' '.join(each).capitalize()}." for each in picks]
        door = rooms[(at + (1 if at % 3 else 29)) % len(rooms)]
        blocks += [f"## Level {at // 12 + 1}", " ".join(words[17:])] * (at % 12 == 0)
        blocks += [f"### {room}", f"> {' '.join(words[:3])}", " ".join(words[3 : 8 + at % 9])]
        blocks += [" ".join(words[17:20])] * (at == edited)
        blocks.append(f"- **Treasure.** {words[16]}\n- **Exit.** A door leads to [[#{door}]].")
        if at % 4 == 3:
            rows = (
                f"| {roll + 1} | {' '.join(random.choices(vocabulary, k=6))} |" for roll in range(6)
            )
            blocks.append("\n".join([f"| d6 | Found in room {at + 1} |", "|---|---|", *rows]))
    return "\n\n".join(blocks) + "\n"


COUNTING_CSS = """
body { counter-reset: chapter }
h2 { counter-increment: chapter }
h2::before { content: counter(chapter, upper-roman) ". " }
@page :left { margin-left: 10mm; margin-right: 20mm }
"""


def army(points: int) -> str:
    """A BattleScribe roster with a different squad for each hundred points."""

    def profile(name: str, sort: str, **cells: object) -> str:
        tags = (f'<characteristic name="{key}">{it}</characteristic>' for key, it in cells.items())
        inside = f"<characteristics>{''.join(tags)}</characteristics>"
        return f'<profile name="{name}" typeName="{sort}">{inside}</profile>'

    squads = []
    for at, (trade, sort) in enumerate(islice(product(_TRADES, _SORTS), points // 100)):
        profiles = [profile(f"{sort} {trade}", "Unit", M=5 + at % 3, T=4, SV="3+", W=2, LD="6+")]
        profiles += [
            profile(f"{sort} {arm}", "Weapons", Range=6 * n, A=n + at % 2, BS="3+", S=4, AP=-n, D=1)
            for n, arm in enumerate(("pistol", "bow", "mortar"), start=1)
        ]
        profiles += [
            profile(f"{sort} {name}", "Abilities", Description=f"{text} {_FLAVOURS[at % 3]}")
            for name, text in _ABILITIES[at % 2 :][:3]
        ]
        squads.append(
            f'<selection name="{sort} {trade}s" type="unit" number="1">'
            f"<profiles>{''.join(profiles)}</profiles>"
            f'<selections><selection name="{sort} {trade}" type="model" number="5"/></selections>'
            '<costs><cost name="pts" value="100"/></costs></selection>'
        )
    force = f'<force name="Host"><selections>{"".join(squads)}</selections></force>'
    return f'<roster name="The Host" gameSystemName="Long War"><forces>{force}</forces></roster>'


def photo(seed: int) -> Image.Image:
    """12 megapixels with detail at every scale, which as a JPEG take 4 MB, as a phone's do."""
    random = Random(seed)
    picture = Image.new("RGB", (1, 1))
    for width, strength in ((8, 1), (60, 0.3), (500, 0.15), (4000, 0.08)):
        size = (width, width * 3 // 4)
        noise = Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1]))
        picture = Image.blend(picture.resize(size, Image.Resampling.BILINEAR), noise, strength)
    return picture


def photo_deck(cards: int, folder: Path) -> str:
    """Every card has a photo of its own, which is saved in `folder`."""
    lines = ["kind: cards", "title: The Painted Army", "units:"]
    for number, (sort, trade) in enumerate(islice(product(_SORTS, _TRADES), cards)):
        photo(number).save(folder / f"photo-{number}.jpg", quality=91)
        lines.append(f"  - {{name: {sort} {trade}, picture: photo-{number}.jpg}}")
    return "\n".join(lines) + "\n"
