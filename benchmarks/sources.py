"""The sources that are timed, as YAML text."""

from itertools import islice, product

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
