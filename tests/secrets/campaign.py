"""A campaign with a source of every kind, in which each secret text is a word of its own."""

import json
from random import Random

import yaml

SEED = 86_420_975  # every source has it, and no players' page may
SECRET, PUBLIC = "qzhid", "qzopen"  # what the marks begin with


class Campaign:
    """Writes the sources. `seed` decides which things are secret, their order, and the layouts."""

    def __init__(self, folder, seed):
        self.folder, self.random = folder, Random(seed)
        self.secrets = []  # for the referee alone
        self.comments = []  # for nobody
        self.public = []
        self.count = 0
        folder.mkdir()
        kinds = (self.handouts, self.other_tools, self.units, self.dates, self.whole_files)
        for kind in (*kinds, self.creatures, self.adventure):
            kind()

    def mark(self, secret=True, marks=None):
        self.count += 1
        letters = "".join("abcdeghkmn"[int(digit)] for digit in f"{self.count:03}")
        marks = (self.secrets if secret else self.public) if marks is None else marks
        marks.append((SECRET if secret else PUBLIC) + letters)
        return marks[-1]

    def comment(self):
        return self.mark(marks=self.comments)

    def passage(self):
        """Public text around all that can be hidden inside a text."""
        return (
            f'{self.mark(False)} <section class="secret">{self.mark()}</section> '
            f"%%{self.comment()}%% <!-- {self.comment()} -->"
        )

    def mixed(self, *makers):
        """One secret and one public thing from each maker, and another of either, shuffled."""
        things = [
            make(secret) | ({"secret": True} if secret else {})
            for make in makers
            for secret in (True, False, self.random.random() < 0.5)
        ]
        self.random.shuffle(things)
        return things

    def picture(self, secret):
        name = f"{self.mark(secret)}.svg"
        (self.folder / name).write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 30">'
            f'<text y="20">{self.mark(secret)}</text></svg>'
        )
        return name

    def write(self, name, kind, **keys):
        look = {"paper": self.random.choice(["a4", "letter"])}
        source = {"kind": kind, "seed": SEED, **look, **keys}
        (self.folder / f"{name}.yaml").write_text(yaml.safe_dump(source, sort_keys=False))

    def table(self, tables, secret, depth=1):
        nested = f" [[{self.table(tables, secret, depth - 1)}]]" if depth else ""
        texts = {key: self.mark(secret) for key in ("id", "title", "note")}
        tables.append(texts | {"rows": [self.mark(secret) + nested]})
        return texts["id"]

    def handouts(self):
        tables, hoard = [], []
        sections = self.mixed(
            lambda s: {"title": self.mark(s), "text": f"## {self.mark(s)}\n![]({self.picture(s)})"},
            lambda s: {"table": self.table(tables, s)},
            lambda s: {"image": self.picture(s), "title": self.mark(s)},
            lambda s: {"section": "light", "title": self.mark(s)},
            lambda s: {"market": {"settlement": "town", "goods": [self.goods(s)]}},
        )
        sections += [
            {"roll": self.table(tables, True), "secret": True},
            self.passage(),
            f'Look. <section class="secret">![]({self.picture(True)})</section>',
            {"table": "door"},
            {"table": self.table(hoard, True)},
            {"roll": self.table(hoard, True)},
        ]
        behind = f'<section class="secret">[[{self.table(tables, True)}]]</section>'
        tables.append({"id": "door", "rows": [self.passage(), f"A door. {behind}"]})
        self.table(tables, True)  # which no section prints
        self.write("hoard", "handout", secret=True, title=self.mark(), tables=hoard)
        layout = {"columns": self.random.choice([1, 2]), "booklet": self.random.random() < 0.5}
        self.write(
            "handout", "handout", use="hoard.yaml", contents=True, tables=tables, **layout,
            sections=sections,
        )  # fmt: skip

    def goods(self, secret):
        return {"name": self.mark(secret), "price": "3g"}

    def other_tools(self):
        table = "|d2|Result|\n|-|-|\n|1|{}|\n|2|{}|\n"
        commented_out = table.format(self.comment(), self.comment())
        (self.folder / "note.md").write_text(
            f"# Note\n\n{self.passage()}\n\n%%\n{commented_out}%%\n\n"
            + table.format(self.passage(), self.mark(False))
        )
        (self.folder / "plot.md").write_text(
            f"---\nsecret: true\n---\n# {self.mark()}\n\n{table.format(self.mark(), self.mark())}"
        )
        results = [{"description": f"<p>{self.passage()}</p>", "range": [1, 2]}]
        foundry = {"name": "Road", "description": self.passage(), "formula": "1d2"}
        (self.folder / "foundry.json").write_text(json.dumps(foundry | {"results": results}))
        (self.folder / "sheet.csv").write_text(
            f"Name,Text,Secret\n{self.mark()},{self.mark()},yes\n{self.mark(False)},x,no\n"
        )

    def adventure(self):
        mark, picture = self.mark, self.picture

        def part():
            hidden = mark()
            return (
                f"### {hidden}\n\n{mark()} ![{mark()}]({picture(True)})\n\n"
                f"|d2|{mark()}|\n|-|-|\n|1|{mark()}|\n|2|{mark()}|\n\n- {mark()}\n\n"
                f"```statblock\nname: {mark()}\nac: {mark()}\n```\n\n[[#{hidden}]]"
            )

        def quoted(text, start="> "):
            return start + text.replace("\n", f"\n{start}")

        table = f"|d2|Result|\n|-|-|\n|1|{mark(False)}|\n|2|{self.passage()}|"
        parts = [
            quoted(f"[!secret] {mark()}\n{part()}"),
            f"- {mark(False)}\n" + quoted(f"[!GM]- {mark()}\n{part()}", "  > "),
            quoted(f"[!note] {mark(False)}\n" + quoted(f"[!info|dm] {mark()}\n{part()}")),
            f'{mark(False)} <section class="secret">{mark()}\n\n{part()}\n\n'
            f"{mark()}</section> {mark(False)}",
            f'<div class="secret">\n{part()}\n\\page\n{mark()}\n</div>\n\n{table}',
            f"````ad-secret\n{part()}\n````",
            f"> [!secret] {mark()}\n\n{table}",
            f'{mark(False)} <span class="secret">{mark()}</span>',
            f"![{mark(False)}]({picture(False)}) ![{mark()}|secret]({picture(True)})",
            f"![{mark()}|page|secret]({picture(True)})",
            f"{mark(False)} [[gems]]\n\n> [!secret]\n> |d1|x|\n> |-|-|\n> |1|{mark()}|\n> ^gems",
        ]
        self.random.shuffle(parts)
        front = f"---\nkind: handout\ncover: true\nseed: {SEED}\n---\n"
        (self.folder / "adventure.md").write_text(front + "\n\n".join(parts))
        letter = f"{self.passage()}\n\n> [!secret]\n> {mark()}"
        self.write("letter", "handout", prop="letter", sections=[letter])

    def unit(self, secret):
        texts = {key: self.mark(secret) for key in ("name", "flavour", "text")}
        ability = {"name": self.mark(secret), "text": self.mark(secret)}
        stats = {"atk": 2, "def": 2, "rng": 1, "spd": 2}
        return texts | stats | {"abilities": [ability], "picture": self.picture(secret)}

    def units(self):
        cards = self.mixed(lambda s: self.unit(s) | {"back": self.mark(s)})
        cards.append({"name": "Chest", "text": self.passage()})
        self.write("cards", "cards", backs="duplex", units=cards)
        self.write("only-secrets", "cards", units=[self.unit(True) | {"secret": True}])
        stats = ["atk", "def", "rng", "spd"]
        self.write("game", "game", stats=stats, points="atk", units=self.mixed(self.unit))
        lair = self.unit(True)
        self.write("lair", "roster", secret=True, title=self.mark(), units=[lair])
        self.write("foes", "roster", limit=99, opponent="lair.yaml", units=self.mixed(self.unit))
        own = self.mixed(self.unit)
        driver = next(unit["name"] for unit in own if unit.get("secret"))
        own += [lair["name"], self.unit(False) | {"type": "vehicle", "points": 5, "driver": driver}]
        extras = {"cards": True, "counters": True, "opponent": "foes.yaml"}
        self.write("roster", "roster", limit=99, use="lair.yaml", **extras, units=own)
        rules = self.mixed(lambda s: {"name": self.mark(s), "text": self.mark(s)})
        squads = self.mixed(self.squad)
        self.write("squads", "roster", game="none", cards=True, army_rules=rules, units=squads)

    def creatures(self):
        beasts = self.mixed(lambda s: {"name": self.mark(s), "hp": 2, "gear": [self.mark(s)]})
        hidden = next(beast["name"] for beast in beasts if beast.get("secret"))
        recipe = {"name": f"{self.mark()} [[d100]]", "values": {self.mark(): self.mark()}}
        stats = [{"key": "hp", "roll": "d6"}]
        self.write("rpg", "game", secret=True, stats=stats, character=recipe)
        tables = [{"id": self.mark(), "rows": [f"[[{hidden}]]"]}]
        sections = [{"unit": "all"}, {"table": tables[0]["id"]}, {"npcs": 2}]
        self.write(
            "bestiary",
            "handout",
            use="rpg.yaml",
            units=beasts,
            tables=tables,
            contents=True,
            sections=sections,
        )
        self.write("faces", "cards", use="rpg.yaml", units=[{"name": self.mark(False)}], npcs=2)

    def squad(self, secret):
        def marks(*keys):
            return {key: self.mark(secret) for key in keys}

        table = marks("title") | {"columns": [self.mark(secret)], "rows": marks(self.mark(secret))}
        upgrade = marks("name", "gear") | {"cost": 2}
        lists = {
            "profiles": [table],
            "upgrades": [upgrade],
            "gear_abilities": [marks("name", "text")],
        }
        return marks("name", "role", "keywords", "gear") | lists | {"models": 3, "points": 9}

    def events(self):
        days = iter(self.random.sample(range(1, 9), 3))
        return self.mixed(lambda s: {"date": f"{next(days)} Thaw", "name": self.mark(s)})

    def dates(self):
        moons = self.mixed(lambda s: {"name": self.mark(s), "cycle": 4})
        self.write(
            "calendar", "calendar", id="world", year=1, weekdays=["Sun", "Moon", "Star", "Void"],
            months=[{"name": "Thaw", "days": 12}], moons=moons, events=self.events(),
            views=["year", "month", "list"],
        )  # fmt: skip
        world = {"use": "calendar.yaml", "calendar": "world", "start": "1 Thaw 1"}
        tables, before = [], len(self.secrets)
        daily = [{"table": self.table(tables, True)}]
        encounters = self.table(tables, True)
        self.unprinted = set(self.secrets[before:])  # only what is rolled from them is printed
        self.write(
            "weather", "weather", **world, days=12, events=self.events(), daily=daily, tables=tables
        )
        leg = {"to": self.mark(False), "miles": 200, "encounters": encounters}
        self.write("journey", "journey", **world, legs=[leg], events=self.events(), tables=tables)
        self.journey_from_secret_files(world)

    def journey_from_secret_files(self, world):
        mark, sky = self.mark, self.mark()
        self.write(
            "moor-secret", "weather", **world, secret=True, days=12, regions={mark(): "a"},
            climates=[{"id": "a", "sky": "t"}], tables=[{"id": "t", "rows": [sky]}],
            skies={sky: {"effect": mark(), "icon": self.picture(True)}},
            events=[{"every": "2 days", "name": mark()}],
        )  # fmt: skip
        self.write("band-secret", "characters", secret=True, characters=[mark()])
        self.write(
            "rules-secret", "game", secret=True, stats=["grit"], travel={"pace": 9, "notes": mark()}
        )
        self.write(
            "crossing", "journey", weather="moor-secret.yaml", party="band-secret.yaml",
            use="rules-secret.yaml", legs=[{"to": mark(False), "miles": 40}],
            pins=[{"days": 1, "note": mark(), "encounter": mark()}],
        )  # fmt: skip

    def whole_files(self):
        for secret in (True, False):
            name = "{}-secret" if secret else "{}"
            keys = {"secret": secret}
            people = [{"name": self.mark(secret)} for _ in range(2)]
            self.write(name.format("characters"), "characters", **keys, characters=people)
            items = [{"structure": "wall", "material": "wood", "name": self.mark(secret)}]
            self.write(name.format("estimate"), "estimate", **keys, items=items)
            self.write(name.format("battlefield"), "battlefield", **keys, title=self.mark(secret))
