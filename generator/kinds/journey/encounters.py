"""Encounter checks: which a leg has, their rolls, and the figures of the creatures that are met."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from generator.engine.dice import Chance
from generator.engine.streams import Stream
from generator.engine.tables import Table
from generator.games.itdr.travel import TravelRules
from generator.kinds.journey.model import EncountersModel, WatchModel
from generator.kinds.kind import Context
from generator.language import dice, percent, say, term
from generator.names import name_key
from generator.plain_data import Data
from generator.problems import Place
from generator.tables.data import table_data

_NO_TABLE = "none"
_USUAL_CHANCE = Chance(1, 6)
_MOST_WATCHES = 12
_MOST_PRINTED_ROWS = 200  # of all the tables together


def _is_at_night(watch: str) -> bool:
    return any(name_key(word) in name_key(watch) for word in ("night", term("night", "typed")))


class Watch(NamedTuple):
    """One of a day's checks."""

    name: str
    table: Table | None  # without one, the referee looks up what is met
    chance: Chance
    signs: int  # how many further results of the same die find only signs
    is_by_default: bool

    @property
    def is_night(self) -> bool:
        return _is_at_night(self.name)


class WatchReader:
    """`bundled` are the bundled game's figures, if it is played."""

    def __init__(self, bundled: TravelRules | None, context: Context) -> None:
        self._bundled = bundled
        self._context = context

    def read(self, layers: Sequence[EncountersModel]) -> list[Watch]:
        """Joins what a leg, its terrain and the like say. The first to state a thing decides it."""
        names = self._names(layers)
        watches = []
        for name in names:
            models = [it for layer in layers for it in (_of_watch(layer, name), layer) if it]
            if watch := self._watch(name, models):
                watches.append(watch)
        return watches

    def _names(self, layers: Sequence[EncountersModel]) -> list[str]:
        holder = next((layer for layer in layers if layer.watches), None)
        if holder is None or not holder.watches:
            return ["day", "night"]
        names = list(dict.fromkeys(holder.watches))
        if len(names) == 1 and names[0].isascii() and names[0].isdigit() and len(names[0]) < 4:
            names = [f"watch {number + 1}" for number in range(int(names[0]))]
        if len(names) > _MOST_WATCHES:
            self._context.problems.error(
                holder.at("watches"), f"a day has {_MOST_WATCHES} watches at most"
            )
        return names[:_MOST_WATCHES]

    def _watch(self, name: str, models: list[WatchModel]) -> Watch | None:
        tables, problems = self._context.tables, self._context.problems
        with_table = next((it for it in models if it.table), None)
        chance: Chance | None = next((it.chance for it in models if it.chance), None)
        with_signs = next((it for it in models if it.signs), None)
        table = None
        if with_table is None:
            # Where only the other watch has a table, a chance for both is not meant for this one.
            has_tables = any(_has_a_table(it) for it in models if isinstance(it, EncountersModel))
            own_chance = any(it.chance for it in models if not isinstance(it, EncountersModel))
            if chance is None or (has_tables and not own_chance):
                return None
        elif name_key(with_table.table) == _NO_TABLE and with_table.table not in tables:
            return None
        else:
            table = tables.find(with_table.table, with_table.at("table"))
        signs, is_by_default = 0, chance is None and self._bundled is not None
        if chance is None and (rules := self._bundled):
            chance = Chance(rules.meeting_on, rules.encounter_die)
            signs = max(rules.signs_on - rules.meeting_on, 0)
        chance = chance or _USUAL_CHANCE
        if chance.sides == 1:  # never, or always
            return Watch(name, table, chance, 0, False) if chance.successes else None
        if with_signs and with_signs.signs:
            signs = with_signs.signs.successes
            if signs and chance.sides != with_signs.signs.sides:
                problems.error(
                    with_signs.at("signs"),
                    "signs are found on the same die as a meeting; "
                    f"write it like 1-in-{chance.sides}",
                )
        return (
            Watch(name, table, chance, signs, is_by_default) if chance.successes or signs else None
        )


def _of_watch(layer: EncountersModel, name: str) -> WatchModel | None:
    """Gives what is said of one watch. `day` and `night` also serve watches with other names."""
    named = layer.watches if isinstance(layer.watches, dict) else {}
    own = next((it for key, it in named.items() if name_key(key) == name_key(name)), None)
    return own or (layer.night if _is_at_night(name) else layer.day)


def _has_a_table(layer: EncountersModel) -> bool:
    named = layer.watches.values() if isinstance(layer.watches, dict) else ()
    return any(it and it.table for it in (layer.day, layer.night, *named))


def check_data(watch: Watch, seed: int, day: int) -> Data:
    """Rolls one check."""
    stream = Stream(seed, "journey", "encounter", day, name_key(watch.name))
    roll, outcome, result = watch.chance.roll(stream), "nothing", None
    if roll <= watch.chance.successes + watch.signs:
        outcome = "meeting" if watch.chance.succeeds_on(roll) else "signs"
        result = watch.table.roll(stream.branch(name_key(watch.table.id))) if watch.table else None
    if watch.chance.sides == 1:  # the table's own roll is the only one
        roll, outcome = result.roll if result else 0, "event"
    return {
        "watch": watch.name,
        "roll": roll,
        "outcome": outcome,
        "text": result.text if result else None if outcome == "nothing" else "",
        "by_default": watch.is_by_default,
    }


def check_runs(checks: Sequence[Data]) -> list[list[Data]]:
    """Splits a day's checks, in their order, into runs that find something and runs that do not."""
    return [list(run) for _, run in groupby(checks, key=lambda check: check["text"] is None)]


class Creatures:
    """Finds the units that an encounter's words name."""

    def __init__(self, context: Context, place: Place) -> None:
        self._units = context.units_if_any()
        self._place = place
        names = self._units.names if self._units else []
        # The longest first, so that a giant rat is not also a rat.
        self._forms = {
            form.casefold(): name for name in sorted(names, key=len) for form in _forms_of(name)
        }
        choices = "|".join(map(re.escape, sorted(self._forms, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])")

    def added_to(self, checks: list[Data]) -> list[Data]:
        """Gives a day's checks with their `creatures`, each of which is listed once."""
        seen: set[str] = set()
        return [check | {"creatures": self._in_text(check["text"] or "", seen)} for check in checks]

    def _in_text(self, text: str, seen: set[str]) -> list[Data]:
        found = []
        for form in self._pattern.findall(text.casefold()) if self._forms else ():
            name = self._forms[form]
            unit = (
                self._units.mention(name, self._place) if self._units and name not in seen else None
            )
            seen.add(name)
            # `[[Stoat]]` puts the figures in the text itself.
            if unit and unit.summary not in text and f"[[{form}]]" not in text.casefold():
                found.append({"name": unit.name, "summary": unit.summary})
        return found


def _forms_of(name: str) -> list[str]:
    endings = (
        ("f", "ves"),
        ("fe", "ves"),
        ("y", "ies"),
        ("man", "men"),
        ("ouse", "ice"),
        ("s", ""),
    )
    changed = (name.removesuffix(one) + many for one, many in endings if name.endswith(one))
    return [*filter(None, changed), f"{name}s", f"{name}es", name]


def chance_text(chance: Chance) -> str:
    if chance.successes in (0, chance.sides):
        return say("always [chance]") if chance.successes else say("none [chance]")
    return percent(Fraction(chance.successes, 100)) if chance.sides == 100 else dice(chance)


def watch_name(name: str) -> str:
    """Words `day`, `night` or `watch 2`. Any other name is the user's own."""
    if numbered := re.fullmatch(r"watch (\d+)", name):
        return say("watch {number}", number=numbered[1])
    return term(name, "watch")


def watches_data(legs: Sequence[tuple[str, list[Watch]]]) -> list[Data]:
    """Lists the checks that a user has set, with the watches and the legs' ends that share each."""
    places: dict[tuple[tuple[str, ...], Watch], list[str]] = {}
    for place, watches in legs:
        names: dict[Watch, list[str]] = {}
        for watch in watches:
            if not watch.is_by_default:
                names.setdefault(watch._replace(name=""), []).append(watch.name)
        for check, times in names.items():
            places.setdefault((tuple(times), check), []).append(place)
    return [
        {
            "to": ends,
            "watches": times,
            "chance": chance_text(check.chance),
            "signs": chance_text(Chance(check.signs, check.chance.sides)) if check.signs else "",
            "table": check.table.title if check.table else "",
        }
        for (times, check), ends in places.items()
    ]


def tables_data(watches: Sequence[Watch]) -> Data:
    """Gives the `tables` of the checks that a user has set, and those that their rows roll on.

    A whole book of tables would bury the log, so the rest are only named, as `long_tables`.
    """
    tables = [*dict.fromkeys(it.table for it in watches if it.table and not it.is_by_default)]
    for table in tables:  # the list grows as the loop finds more
        tables += [it for it in dict.fromkeys(table.nested) if it not in tables]
    printed, left_out, room = [], [], _MOST_PRINTED_ROWS
    for table in tables:
        if len(table.rows) > room:
            left_out.append(table.title)
        else:
            printed.append(table_data(table))
            room -= len(table.rows)
    return {"tables": printed, "long_tables": left_out}
