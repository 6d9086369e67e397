"""The units that a source can name: its own, those of the files it uses, and its game's."""

from functools import cached_property
from typing import NamedTuple

from generator import limits
from generator.engine.tables import Mention
from generator.names import name_key, nearest, quoted, suggestion
from generator.problems import Place
from generator.sources.files import YAML_ENDINGS, bundled_games
from generator.sources.importers.trees import parts
from generator.sources.importers.unit_file import file_name_in
from generator.sources.nodes import (
    Entry,
    Mapping,
    Node,
    Scalar,
    check_card_count,
    game_name,
    is_blank,
    is_game,
    items_of,
)
from generator.sources.reader import read
from generator.sources.scalars import read_whole_number
from generator.sources.source import Source, is_secret
from generator.units.abilities import KnownAbilities
from generator.units.changes import changed_unit, check_changes, names_under
from generator.units.files import UnitFiles
from generator.units.model import read_unit
from generator.units.profiles import Armoury, ProfileModel, read_profile, split_count
from generator.units.sums import Link, Sum, read_formulas
from generator.units.unit import Game, Profile, Unit, secret_names, summary
from generator.units.upgrades import Definitions

NO_GAME = "none"


class Listed(NamedTuple):
    """One item of a `units` list."""

    unit: Unit
    number: int
    place: Place


def public_units(listed: list[Listed]) -> list[Listed]:
    """Leaves out the secret units, and their names where they drive a vehicle."""
    hidden = secret_names(item.unit for item in listed)
    return [
        item._replace(unit=item.unit.without_driver(hidden))
        for item in listed
        if not item.unit.is_secret
    ]


class UnitRegistry:
    def __init__(self, game: Game, source: Source, link: Link) -> None:
        self.game = game
        self.link = link
        self.secret_mentions: set[Mention] = set()
        self.source = source
        self._lists: dict[int, tuple[Node, list[Node]]] = {}
        names = ("", NO_GAME, game.id)
        self._files = [file for file in source.files if name_key(game_name(file)) in names]
        self._files += [file for file in bundled_games() if file.text("id") == game.id]
        # In other games a sheet's Role or Models column stays a value, as their sources expect.
        self._has_squads = any(it.entry("profiles") or it.entry("upgrades") for it in self._files)
        self._has_squads |= game.is_rpg
        self._unit_files = UnitFiles(source, game, self._has_squads)

    def listed(self, holder: Mapping, key: str = "units") -> list[Listed]:
        """Reads the units listed under `key`, or in the file that it names, less faulty ones."""
        items = self._items(holder, key)
        _check_total_count(items)
        return [listed for item in items if (listed := self._read(item))]

    def find(self, name: str, place: Place) -> Unit | None:
        listed = self._read(Scalar(name, place))
        return listed.unit if listed else None

    @property
    def names(self) -> list[str]:
        return [nodes[0].text("name") for nodes in self._definitions.values()]

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._definitions

    def mention(self, name: str, place: Place) -> Mention | None:
        unit = self.find(name, place)
        if unit is None:
            return None
        found = Mention(unit.name, summary(unit, self.game), unit.is_secret)
        if found.is_secret:
            self.secret_mentions.add(found)
        return found

    def with_nodes(self, holder: Mapping, key: str) -> list[tuple[Node, Listed | None]]:
        """Gives each item under `key` as it is written, and as it is read."""
        return [(item, self._read(item)) for item in self._items(holder, key)]

    def all(self) -> list[Unit]:
        """Every unit that has a name to be found by, nearest file first."""
        found = (self._read(nodes[0]) for nodes in self._definitions.values())
        return [listed.unit for listed in found if listed]

    def _items(self, holder: Mapping, key: str) -> list[Node]:
        node = holder.get(key)
        if node is None:
            return []
        if id(node) not in self._lists:  # a spreadsheet is read only once
            # In any other list, such as a roster's `pool`, each item is one unit.
            may_name_files = key == "units" or isinstance(node, Scalar)
            items = self._unit_files.units_in(node) if may_name_files else items_of(node)
            if self._has_squads and not is_game(holder):
                items = [self._taking_its_namesake(item) for item in items]
            self._lists[id(node)] = (node, [item for item in items if not is_blank(item)])
        return self._lists[id(node)][1]

    def _taking_its_namesake(self, node: Node) -> Node:
        """A row with no stats takes the game's unit of its name. In YAML it may be a slip."""
        keys = ("unit", "profiles", "stat-lines", *(stat.key for stat in self.game.stats))
        name = node.entry("name") if isinstance(node, Mapping) else None
        if not isinstance(node, Mapping) or not name or any(map(node.entry, keys)):
            return node
        games = filter(is_game, self._files)
        units = (unit for game in games for unit in self._items(game, "units"))
        names = [unit.text("name") for unit in units if isinstance(unit, Mapping)]
        typed, is_yaml = node.text("name"), node.place.file.suffix.lower() in YAML_ENDINGS
        if is_yaml or name_key(typed) not in map(name_key, names):
            if meant := nearest(typed, names):
                self.source.problems.warn(
                    node.place,
                    f"this makes a new {quoted(typed)} with no stats; to take the game's unit, "
                    + (f"write `unit: {meant}`" if is_yaml else f"spell it {quoted(meant)}"),
                )
            return node
        others = [entry for entry in node.entries if entry is not name]
        return Mapping([Entry(Scalar("unit", node.place), name.value), *others], node.place)

    @cached_property
    def _definitions(self) -> dict[str, list[Mapping]]:
        found: dict[str, list[Mapping]] = {}
        for file in self._files:
            for node in self._items(file, "units"):
                if isinstance(node, Mapping) and node.text("name"):
                    found.setdefault(name_key(node.text("name")), []).append(node)
        return found

    @cached_property
    def known(self) -> Definitions:
        """What units may take by name. A game's own abilities come before any unit's."""
        problems = self.source.problems
        units = [node for nodes in self._definitions.values() for node in nodes]
        upgrades = _defined_under("upgrades", self._files)
        typed = (read(ProfileModel, it, problems) for it in _defined_under("profiles", self._files))
        tables = [table for table in typed if table]
        headed = [Profile(it.title, it.columns, ()) for it in tables if it.columns]
        rules = _with_text(_defined_under("abilities", self._files + upgrades))
        return Definitions(
            KnownAbilities(rules + _with_text(_defined_under("abilities", units)), problems),
            KnownAbilities(rules, problems),
            Armoury(read_profile(table, problems, headed) for table in tables),
            {name_key(node.text("name")): node for node in reversed(upgrades)},
        )

    @cached_property
    def secret_abilities(self) -> set[str]:
        """The abilities, by `name_key`, whose rules are taken from a secret unit."""
        units = (node for nodes in self._definitions.values() for node in nodes)
        is_hidden: dict[str, bool] = {}
        for holder in (*self._files, *units):
            for node in _with_text(_defined_under("abilities", [holder])):
                is_unit = not any(holder is file for file in self._files)
                is_kept_back = is_secret(holder) or self.source.is_secret(holder.place)
                is_hidden.setdefault(name_key(node.text("name")), is_unit and is_kept_back)
        return {name for name in is_hidden if is_hidden[name]}

    @cached_property
    def formulas(self) -> dict[str, Sum]:
        self.formulas = {}  # for any unit that a faulty formula names, while they are read
        return read_formulas(self.game, self.known.armoury, self.link, self.source.problems)

    def _read(self, node: Node) -> Listed | None:
        if isinstance(node, Scalar):
            node = Mapping([Entry(Scalar("unit", node.place), node)], node.place)
        if not isinstance(node, Mapping):
            self.source.problems.error(node.place, "a unit is a name, or keys with values")
            return None
        whole = self._merge_with_base(node, ())
        found = whole and read_unit(whole, self.game, self.known, self.formulas, self.source)
        if whole and found:
            self._check_unpaid_abilities(node, found[0])
            self._check_secret_abilities(node, found[0])
        return Listed(*found, node.place) if found else None

    def _merge_with_base(self, node: Mapping, outer: tuple[Mapping, ...]) -> Mapping | None:
        """Applies `node` to the unit that its `unit` key names, which may itself change another."""
        name, chain = node.text("unit"), (*outer, node)
        if not name:
            return node
        known = self._definitions.get(name_key(name), [])
        # Passing over the chain lets a unit change the bundled one whose name it keeps.
        base = next((each for each in known if not any(each is link for link in chain)), None)
        if base is None or len(chain) > limits.NESTING:
            self._report_unknown(name, node.place, is_circular=bool(known))
            return None
        whole = self._merge_with_base(base, chain)
        if whole is None:
            return None
        self._check_namesakes(base, known, node.place)
        check_changes(whole, node, self.game, self.source.problems)
        is_hidden = is_secret(whole) or self.source.is_secret(base.place)
        keeps_type = self._has_squads and not (self.game.is_bundled_wargame or is_hidden)
        return changed_unit(whole, node, self.game, keeps_type)

    def _check_namesakes(self, taken: Mapping, known: list[Mapping], place: Place) -> None:
        """Warns of two units of one name in one file. A nearer file's is meant to win."""
        first = taken.place
        twins = (each for each in known if each is not taken and not each.text("unit"))
        if twin := next((each for each in twins if each.place.file == first.file), None):
            self.source.problems.warn(
                place,
                f"{first.file.name} has a unit {quoted(taken.text('name'))} on line {first.line} "
                f"and another on line {twin.place.line}, and the first is taken; rename one",
            )

    def _report_unknown(self, name: str, place: Place, is_circular: bool) -> None:
        if is_circular:
            message = f"{quoted(name)} is made from itself; give it stats in place of `unit`"
        else:
            advice = "define it with `name`, or name its file under `use`"
            found = suggestion(name, self.names, advice)
            bare, count = split_count(name)
            if name_key(bare) in self._definitions:
                advice = f"write `{{unit: {bare}, count: {count}}}`"
            elif file_name_in(Scalar(name, place)) and not self.source.locate(name, place):
                return  # it was meant as a file, and `locate` has said what is wrong with it
            elif found.startswith("use one of"):
                advice = f"{found}; or {advice}"
            else:
                advice = found
            message = f"there is no unit {quoted(name)}; {advice}"
        self.source.problems.error(place, message)

    def _check_secret_abilities(self, node: Mapping, unit: Unit) -> None:
        named = (it for it in items_of(node.get("abilities")) if isinstance(it, Scalar))
        if unit.is_secret or any(map(is_secret, self.source.files[:1])):
            return
        for name in named:
            if name_key(name.text) in self.secret_abilities:
                self.source.problems.warn(
                    name.place,
                    f"the rules of {quoted(name.text)} come from a secret unit, and the players "
                    "will read them here; give this one a `text` of its own",
                )

    def _check_unpaid_abilities(self, node: Mapping, unit: Unit) -> None:
        """Warns of an ability's cost that stated points hide. A game's own units are priced."""
        games = filter(is_game, self._files)
        if self.game.is_bundled_wargame or any(
            file.place.file == node.place.file for file in games
        ):
            return
        cost, named = unit.cost, set(map(name_key, names_under("abilities", node, self.game)))
        for ability in cost.abilities if cost.worked_out is None or cost.difference < 0 else ():
            if ability.cost and name_key(ability.name) in named:
                self.source.problems.warn(
                    node.place,
                    f"{quoted(ability.name)} costs {ability.cost}, which is not added to the "
                    f"points of {quoted(unit.name)}; list it under `upgrades` to pay for it, or "
                    "give it `cost: 0` if the points include it",
                )


def _defined_under(key: str, holders: list[Mapping]) -> list[Mapping]:
    return [item for holder in holders for item in parts(holder, key)]


def _with_text(abilities: list[Mapping]) -> list[Mapping]:
    return [node for node in abilities if node.text("text")]


def _check_total_count(units: list[Node]) -> None:
    """Refuses counts that add up to too many cards, at the largest, which is the likeliest typo."""
    if not units:
        return
    counts = [*map(_count, units)]
    total, largest = sum(counts), max(counts)
    unit = units[counts.index(largest)]
    name = unit.text("name") or unit.text("unit") if isinstance(unit, Mapping) else ""
    check_card_count(
        total,
        unit.place,
        f"the counts add up to {total:,} cards, and {limits.CARDS:,} is the most; "
        f"is {largest:,} really how many of {quoted(name)} you want?",
    )


def _count(unit: Node) -> int:
    """A unit's count, or 0 if it is faulty: `read_unit` reports that."""
    try:
        count = read_whole_number(unit.text("count") or "1") if isinstance(unit, Mapping) else 1
    except ValueError:
        return 0
    return count if 0 <= count <= limits.CARDS else 0
